package wire

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"
	"time"
)

// linkRig joins both halves of a link to a peer with ACE's habits: it acks every
// two seconds, never resends unasked, and NAKs only two packets past a loss.
type linkRig struct {
	tb     testing.TB
	now    time.Time
	in     Inbound
	out    *Outbound
	dead   error
	flight []flying
	// fate returns the delay of each copy of a packet that arrives.
	fate func(p *Packet, toServer bool) []time.Duration

	stream       *Stream
	sender       *Sender
	accepted     bool
	ackAt, nakAt time.Time
	said         uint32

	clientGot, serverGot []string
	secondPortGot        [][]byte
}

type flying struct {
	Datagram
	toServer bool
	due      time.Time
}

func arrives(*Packet, bool) []time.Duration { return []time.Duration{0} }

func newLinkRig(tb testing.TB) *linkRig {
	tb.Helper()
	now := time.Unix(1e9, 0)
	return &linkRig{
		tb: tb, now: now, fate: arrives, out: NewOutbound(now, "tester", NewPassword("secret")),
		stream: NewClientStream(1), sender: NewSender(11, 2),
	}
}

func (r *linkRig) decode(data []byte) *Packet {
	var p Packet
	if err := p.Decode(data); err != nil || len(data) > HeaderSize+MaxBody {
		r.tb.Fatalf("a datagram of %d bytes: %v", len(data), err)
	}
	return &p
}

func (r *linkRig) post(d Datagram, toServer bool) {
	for _, delay := range r.fate(r.decode(d.Data), toServer) {
		r.flight = append(r.flight, flying{d, toServer, r.now.Add(delay)})
	}
}

func (r *linkRig) reply(port Port, p Packet) { r.post(Datagram{port, r.sender.Seal(r.now, p)}, false) }

func (r *linkRig) serverSays(text string) {
	for _, f := range slices.Backward(Message{Sequence: r.said, Data: []byte(text)}.Split()) {
		r.reply(SecondPort, Packet{Fragments: []Fragment{f}})
	}
	r.said++
}

func (r *linkRig) clientSays(text string) {
	if err := r.out.Send(3, []byte(text)); err != nil {
		r.tb.Fatal(err)
	}
}

func (r *linkRig) serve(d Datagram) {
	p := r.decode(d.Data)
	if p.Flags.Has(FlagConnectResponse|FlagCICMD) != (d.Port == SecondPort) {
		r.tb.Fatalf("flags %#x went to the wrong port", p.Flags)
	}
	switch {
	case p.Flags.Has(FlagLoginRequest):
		r.reply(FirstPort, Packet{Flags: FlagConnectRequest, Connect: ConnectRequest{ClientSeed: 1, ServerSeed: 2}})
	case p.Flags.Has(FlagConnectResponse):
		if !r.accepted {
			r.accepted = true
			r.reply(SecondPort, Packet{Flags: FlagTimeSync, TimeSync: 2.8e8})
		}
	case p.Flags.Has(FlagCICMD):
		r.secondPortGot = append(r.secondPortGot, d.Data)
	default:
		r.serveNumbered(p)
	}
}

func (r *linkRig) serveNumbered(p *Packet) {
	if err := r.stream.Receive(r.now, p); errors.Is(err, ErrDuplicate) {
		return
	} else if err != nil {
		r.tb.Fatalf("the server refused packet %d: %v", p.Sequence, err)
	}
	r.sender.Acknowledge(p.Ack)
	resent, _ := r.sender.Resend(r.now, p.NAK)
	for _, data := range resent {
		r.post(Datagram{SecondPort, data}, false)
	}
	if p.Flags.Has(FlagEchoRequest) {
		r.reply(SecondPort, Packet{Flags: FlagEchoResponse, EchoResponse: EchoResponse{ClientTime: p.EchoRequest}})
	}
	if p.Sequenced() && p.Sequence > r.stream.Received()+2 && r.now.Sub(r.nakAt) > time.Second {
		r.nakAt = r.now
		r.reply(SecondPort, Packet{Flags: FlagNAK, NAK: r.stream.Missing()})
	}
	for m, ok := r.stream.Next(); ok; m, ok = r.stream.Next() {
		r.serverGot = append(r.serverGot, string(m.Data))
	}
}

// run lets time pass, until the link dies.
func (r *linkRig) run(d time.Duration) {
	for end := r.now.Add(d); r.now.Before(end) && r.dead == nil; r.now = r.now.Add(10 * time.Millisecond) {
		r.land()
		if r.accepted && !r.now.Before(r.ackAt) {
			r.ackAt = r.now.Add(2 * time.Second)
			r.reply(SecondPort, Packet{Flags: FlagAck, Ack: r.stream.Received()})
		}
		for m, ok := r.in.Next(); ok; m, ok = r.in.Next() {
			r.clientGot = append(r.clientGot, string(m.Data))
		}
		r.out.Hear(r.in.Report())
		var datagrams []Datagram
		datagrams, r.dead = r.out.Flush(r.now)
		for _, d := range datagrams {
			r.post(d, true)
		}
		if r.dead == nil && !r.out.Deadline().After(r.now) {
			r.tb.Fatal("the deadline has passed, so a caller would spin")
		}
	}
}

func (r *linkRig) land() {
	flight := r.flight
	r.flight = nil
	for _, f := range flight {
		switch {
		case f.due.After(r.now):
			r.flight = append(r.flight, f)
		case f.toServer:
			r.serve(f.Datagram)
		default:
			_ = r.in.Receive(r.now, f.Port, f.Data) // duplicates are expected
		}
	}
}

// dropFirst loses the first n packets that have a flag.
func (r *linkRig) dropFirst(n int, flag Flags) {
	r.fate = func(p *Packet, _ bool) []time.Duration {
		if p.Flags.Has(flag) && n > 0 {
			n--
			return nil
		}
		return []time.Duration{0}
	}
}

func TestLossDuplicationAndReordering(t *testing.T) {
	for seed := range uint64(3) {
		r := newLinkRig(t)
		random := rand.New(rand.NewPCG(seed, 0))
		r.fate = func(*Packet, bool) (delays []time.Duration) {
			for range [10]int{0, 2, 1, 1, 1, 1, 1, 1, 1, 1}[random.IntN(10)] {
				delays = append(delays, time.Duration(max(random.IntN(1000)-900, 0))*time.Millisecond)
			}
			return delays
		}
		r.run(10 * time.Second)
		var want []string
		for i := range 10_000 {
			text := strconv.Itoa(i) + string(make([]byte, i*i%7*100))
			want = append(want, text)
			r.clientSays(text)
			r.serverSays(text)
			if i%100 == 0 {
				r.run(time.Second)
			}
		}
		r.run(3 * time.Minute)
		if r.dead != nil || !slices.Equal(r.clientGot, want) || !slices.Equal(r.serverGot, want) {
			t.Errorf("seed %d: the client got %d and the server %d; link: %v", seed, len(r.clientGot), len(r.serverGot), r.dead)
		}
	}
}

func TestLostLastPacketArrivesWithinSeconds(t *testing.T) {
	r := newLinkRig(t)
	r.run(time.Second)
	r.dropFirst(2, FlagFragments)
	r.clientSays("up")
	r.serverSays("down")
	r.run(3 * time.Second)
	if !slices.Equal(r.serverGot, []string{"up"}) || !slices.Equal(r.clientGot, []string{"down"}) {
		t.Errorf("the server got %q and the client %q", r.serverGot, r.clientGot)
	}
}

func TestHandshakeSurvivesEachLostStep(t *testing.T) {
	for _, step := range []Flags{FlagLoginRequest, FlagConnectRequest, FlagConnectResponse, FlagTimeSync} {
		r := newLinkRig(t)
		r.dropFirst(3, step)
		r.clientSays("hello")
		r.run(handshakeTimeout + time.Second)
		if r.dead != nil || len(r.serverGot) != 1 {
			t.Errorf("losing %#x: the server got %q; link: %v", step, r.serverGot, r.dead)
		}
	}
}

func TestLoginRequestsLeaveTimeForThePasswordCheck(t *testing.T) {
	r := newLinkRig(t)
	var last time.Time
	tries := 0
	r.fate = func(*Packet, bool) []time.Duration {
		if r.now.Sub(last) < 2*time.Second {
			t.Errorf("only %v between tries", r.now.Sub(last))
		}
		last = r.now
		tries++
		return nil
	}
	r.run(time.Minute)
	if tries < 3 || !errors.Is(r.dead, ErrNoAnswer) {
		t.Errorf("%d tries, then %v", tries, r.dead)
	}
}

func TestBlockedSecondPortIsNamed(t *testing.T) {
	r := newLinkRig(t)
	r.dropFirst(1000, FlagConnectResponse)
	r.run(time.Minute)
	if !errors.Is(r.dead, ErrHandshake) {
		t.Errorf("got %v", r.dead)
	}
}

func TestIdleLinkLivesAndASilentOneDies(t *testing.T) {
	r := newLinkRig(t)
	r.fate = func(*Packet, bool) []time.Duration { return []time.Duration{40 * time.Millisecond} }
	r.run(2 * time.Minute)
	if rtt := r.out.RoundTrip().Round(10 * time.Millisecond); r.dead != nil || rtt != 80*time.Millisecond {
		t.Fatalf("round trip %v; link: %v", rtt, r.dead)
	}
	if clock := r.in.Report().Clock.Seconds; clock != 2.8e8 || r.sender.Unacked() > 2 {
		t.Errorf("clock %v; the server still keeps %d packets", clock, r.sender.Unacked())
	}
	r.fate = func(*Packet, bool) []time.Duration { return nil }
	r.run(SilenceTimeout + time.Second)
	if !errors.Is(r.dead, ErrSilence) {
		t.Errorf("got %v", r.dead)
	}
}

func TestTheSecondPortGetsOnlyWhatACETakesThere(t *testing.T) {
	r := newLinkRig(t)
	r.run(time.Minute + time.Second)
	// No number, no id and no key. The checksum is the header's hash and the body's.
	want := []byte{
		0, 0, 0, 0, 0, 0, 0x40, 0, 0xE6, 0x70, 0x39, 0xBB, 0, 0, 0, 0, 8, 0, 0, 0,
		1, 0, 0, 0, 0, 0, 0, 0,
	}
	if len(r.secondPortGot) != 5 || !slices.Equal(r.secondPortGot[0], want) {
		t.Errorf("in a minute it got % X", r.secondPortGot)
	}
}

func TestQualityFollowsTheNetwork(t *testing.T) {
	r := newLinkRig(t)
	fragments, lossy := 0, true
	r.fate = func(p *Packet, _ bool) []time.Duration {
		if lossy && p.Flags.Has(FlagFragments) && !p.Flags.Has(FlagRetransmission) {
			fragments++
			if fragments%4 == 0 {
				return nil
			}
		}
		return []time.Duration{40 * time.Millisecond}
	}
	r.run(time.Second)
	for range 300 {
		r.serverSays("news")
		r.run(100 * time.Millisecond)
	}
	// A quarter of the messages are lost, and none of the 15 echoes.
	if q := r.out.Quality(); q.Ping != 80*time.Millisecond || q.LossPercent < 22 || q.LossPercent > 25 {
		t.Errorf("on a bad network: %+v", q)
	}
	lossy = false
	r.run(70 * time.Second)
	if q := r.out.Quality(); q != (Quality{Ping: 80 * time.Millisecond}) {
		t.Errorf("a minute later: %+v", q)
	}
}

func TestBacklogHasALimit(t *testing.T) {
	out := NewOutbound(time.Unix(1e9, 0), "tester", NewPassword("secret"))
	data := make([]byte, maxQueuedBytes/2+1)
	if first, second := out.Send(3, data), out.Send(3, data); first != nil || !errors.Is(second, ErrBacklog) {
		t.Errorf("got %v, then %v", first, second)
	}
}

// A stale acknowledgement also brings a lost packet again, but only after seconds.
func TestANAKIsAnsweredAtOnce(t *testing.T) {
	r := newLinkRig(t)
	r.run(time.Second)
	r.ackAt = r.now.Add(time.Hour)
	r.fate = func(*Packet, bool) []time.Duration { return nil }
	r.clientSays("lost")
	r.run(20 * time.Millisecond)
	r.fate = arrives
	for _, text := range []string{"one", "two", "three"} {
		r.clientSays(text)
		r.run(20 * time.Millisecond)
	}
	r.run(100 * time.Millisecond)
	if want := []string{"lost", "one", "two", "three"}; !slices.Equal(r.serverGot, want) {
		t.Errorf("the server got %q, want %q", r.serverGot, want)
	}
}
