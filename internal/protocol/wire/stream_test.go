package wire

import (
	"bytes"
	"errors"
	"math"
	"slices"
	"testing"
	"time"
)

const testSeed = 42

// streamRig feeds a Stream with a Sender's packets, in whatever order a test likes.
type streamRig struct {
	*Stream
	tb      testing.TB
	sender  *Sender
	now     time.Time
	message uint32
}

func newStreamRig(tb testing.TB) *streamRig {
	tb.Helper()
	return &streamRig{Stream: NewServerStream(testSeed), tb: tb, sender: NewSender(11, testSeed), now: time.Unix(1e9, 0)}
}

func (r *streamRig) seal(p Packet) []byte { return r.sender.Seal(r.now, p) }

// say returns the packets of a new message.
func (r *streamRig) say(text string) [][]byte {
	var datagrams [][]byte
	for _, f := range (Message{Sequence: r.message, Data: []byte(text)}).Split() {
		datagrams = append(datagrams, r.seal(Packet{Fragments: []Fragment{f}}))
	}
	r.message++
	return datagrams
}

func (r *streamRig) feed(want error, datagrams ...[]byte) {
	r.tb.Helper()
	for _, datagram := range datagrams {
		var p Packet
		if err := p.Decode(datagram); err != nil {
			r.tb.Fatal(err)
		}
		if err := r.Receive(r.now, &p); !errors.Is(err, want) {
			r.tb.Fatalf("packet %d: got %v, want %v", p.Sequence, err, want)
		}
	}
}

func (r *streamRig) expect(want ...string) {
	r.tb.Helper()
	var got []string
	for m, ok := r.Next(); ok; m, ok = r.Next() {
		got = append(got, string(m.Data))
	}
	if !slices.Equal(got, want) {
		r.tb.Fatalf("got messages %.20q, want %.20q", got, want)
	}
}

func TestStreamDeliversOnceAndInOrder(t *testing.T) {
	r := newStreamRig(t)
	long := string(bytes.Repeat([]byte("0123456789"), 100))
	first, second := r.say(long), r.say("short")
	r.feed(nil, second[0], first[2], first[0])
	r.expect()
	if got := r.Missing(); r.Received() != 2 || !slices.Equal(got, []uint32{3}) {
		t.Errorf("received %d, missing %v", r.Received(), got)
	}
	r.feed(nil, first[1])
	r.feed(ErrDuplicate, first...)
	r.expect(long, "short")
}

func TestCorruptPacketLeavesItsKeyForTheResend(t *testing.T) {
	r := newStreamRig(t)
	good := r.say("hello")[0]
	bad := bytes.Clone(good)
	bad[len(bad)-1]++
	r.feed(ErrChecksum, bad)
	r.feed(nil, good)
	r.expect("hello")
}

func TestPureAckRevealsALostLastPacket(t *testing.T) {
	r := newStreamRig(t)
	r.feed(nil, (&Packet{Sequence: math.MaxUint32, Flags: FlagAck}).Encode())
	r.say("lost")
	r.feed(nil, r.seal(Packet{Flags: FlagAck}))
	if got := r.Missing(); !slices.Equal(got, []uint32{2}) {
		t.Errorf("missing %v", got)
	}
}

func TestRejectedPacketsCostOnlyTheirMessages(t *testing.T) {
	r := newStreamRig(t)
	// More rejects in all than the window has keys.
	for range 3 {
		for range serverWindow / 2 {
			r.say("gone")
		}
		r.feed(nil, r.say("kept")...)
		for len(r.Missing()) > 0 {
			r.feed(nil, r.seal(Packet{Flags: FlagReject, Reject: r.Missing()}))
		}
		r.expect()
		r.now = r.now.Add(lostMessageWait)
		r.feed(nil, r.seal(Packet{Flags: FlagAck}))
		r.expect("kept")
	}
	if r.Lost() != 3*serverWindow/2 {
		t.Errorf("%d messages counted as lost", r.Lost())
	}
}

func TestFullStreamStopsAcknowledgingAndLosesNothing(t *testing.T) {
	r := newStreamRig(t)
	text := string(make([]byte, MaxFragmentData))
	var want []string
	for r.messages.held() <= MaxHeldBytes {
		r.feed(nil, r.say(text)...)
		r.sender.Acknowledge(r.Received())
		want = append(want, text)
	}
	acked, last := r.Received(), r.say("last")
	r.feed(ErrFull, last...)
	if r.Received() != acked || r.jammed() {
		t.Fatalf("received rose from %d to %d; jammed: %v", acked, r.Received(), r.jammed())
	}
	r.expect(want...)
	r.feed(nil, last...)
	r.expect("last")
}

func TestEndlessUnfinishedMessagesJamTheStream(t *testing.T) {
	r := newStreamRig(t)
	for i := uint32(0); !r.jammed(); i++ {
		if i > MaxHeldBytes/heldOverhead+1 {
			t.Fatal("no limit")
		}
		r.feed(nil, r.seal(Packet{Fragments: []Fragment{{Sequence: i, Count: math.MaxUint16}}}))
		r.sender.Acknowledge(r.Received())
	}
}

func TestPacketsPastTheWindowWait(t *testing.T) {
	r := newStreamRig(t)
	for range serverWindow {
		r.say("lost")
	}
	r.feed(ErrTooEarly, r.say("early")...)
	r.feed(nil, r.seal(Packet{Flags: FlagAck}))
	if n := len(r.Missing()); n != MaxNAK {
		t.Errorf("a NAK of %d numbers", n)
	}
}

// FuzzReassembly reads its input as fragments: message, index, count, data.
func FuzzReassembly(f *testing.F) {
	f.Add([]byte{1, 0, 1, 'c', 0, 1, 2, 'b', 0, 1, 3, 'x', 0, 0, 2, 'a'})
	f.Fuzz(func(t *testing.T, script []byte) {
		q := messageQueue{whole: map[uint32]Message{}}
		for ; len(script) >= 4; script = script[4:] {
			if script[1] < script[2] {
				q.add(Fragment{Sequence: uint32(script[0]), Index: uint16(script[1]), Count: uint16(script[2]), Data: script[3:4]})
			}
		}
		for last := -1; len(q.whole) > 0; {
			q.skip()
			m, _ := q.pop()
			if int(m.Sequence) <= last || len(m.Data) == 0 {
				t.Fatalf("message %d of %d bytes after %d", m.Sequence, len(m.Data), last)
			}
			last = int(m.Sequence)
		}
		if (q.held() == 0) != (len(q.partial) == 0) || q.held() < 0 {
			t.Errorf("%d bytes held for %d messages", q.held(), len(q.partial))
		}
	})
}
