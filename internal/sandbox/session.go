package sandbox

import (
	"cmp"
	"errors"
	"net/netip"
	"slices"
	"time"

	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/wire"
)

// ACE's timers.
const (
	firstPacketTimeout = 15 * time.Second
	sessionTimeout     = 60 * time.Second
	linger             = 2 * time.Second // after a session's last message
	ackInterval        = 2 * time.Second
	nakInterval        = time.Second
	timeSyncInterval   = 20 * time.Second
	keepSent           = 120 * time.Second
)

// A client whose clock gains more than maxDriftSeconds, and goes on gaining for
// maxFastEchoes in a row, is taken for a cheat.
const (
	maxDriftSeconds = 2
	maxFastEchoes   = 10
)

type phase uint8

const (
	handshaking phase = iota
	choosing          // a character
	playing
	ended
)

// A session is the server's end of one client's link.
type session struct {
	gate     *gate
	id       uint16
	offer    wire.ConnectRequest
	from, to netip.AddrPort // where its packets must come from, and where ours go
	port     int            // that ours leave from
	phase    phase
	account  *account
	player   *player
	patches  patchQueue

	in          *wire.Stream
	out         *wire.Sender
	unsent      []wire.Message
	nextMessage uint32

	opened, expires, acked, naked, synced time.Time
	echo                                  echoClock
}

func newSession(g *gate, from netip.AddrPort, id uint16) *session {
	offer := wire.ConnectRequest{
		ServerTime: g.clock(), Cookie: secret(), ClientID: uint32(id),
		ServerSeed: uint32(secret()), ClientSeed: uint32(secret()),
	}
	return &session{
		gate: g, id: id, offer: offer, from: from, to: from,
		in: wire.NewClientStream(offer.ClientSeed), out: wire.NewSender(serverID, offer.ServerSeed),
		opened: g.now, expires: g.now.Add(firstPacketTimeout), acked: g.now,
	}
}

func (s *session) receive(p *wire.Packet) {
	if s.phase == handshaking {
		return
	}
	if p.Flags.Has(wire.FlagNAK) && !p.Flags.Has(wire.FlagEncrypted) {
		if p.Key == 0 {
			s.resend(p.NAK)
		}
		return
	}
	err := s.in.Receive(s.gate.now, p)
	if errors.Is(err, wire.ErrTooEarly) || err == nil && p.Flags.Has(wire.FlagDisconnect) {
		s.gate.forget(s)
		return
	}
	if err != nil || s.phase == ended {
		return
	}
	s.expires = s.gate.now.Add(sessionTimeout)
	s.readHeaders(p)
	for m, ok := s.in.Next(); ok; m, ok = s.in.Next() {
		body, err := msg.DecodeClient(m.Data)
		if err != nil || !s.handle(body) {
			s.gate.tally.dropped.Add(1)
			s.gate.log.Debug("dropped a message", "from", s.from, "type", msg.Name(body), "error", err)
		}
	}
}

func (s *session) readHeaders(p *wire.Packet) {
	now := s.gate.now
	if p.Flags.Has(wire.FlagAck) {
		s.out.Acknowledge(p.Ack - 1)
	}
	// ACE has no timer for this, and lets a gap of one pass.
	if expected := s.in.Received() + 1; p.Sequence >= expected+2 && now.Sub(s.naked) >= nakInterval {
		s.naked = now
		s.write(wire.Packet{Flags: wire.FlagNAK, NAK: s.in.Missing()})
	}
	if p.Flags.Has(wire.FlagEchoRequest) {
		offset := s.gate.clock() - float64(p.EchoRequest)
		s.write(wire.Packet{
			Flags:        wire.FlagEchoResponse,
			EchoResponse: wire.EchoResponse{ClientTime: p.EchoRequest, Offset: float32(offset)},
		})
		if s.phase == playing && s.echo.runsFast(offset) {
			s.player.logOff()
		}
	}
}

// echoClock watches the offset between a client's clock and the server's.
type echoClock struct {
	first, drift float64
	growing      int
}

func (e *echoClock) runsFast(offset float64) bool {
	if e.first == 0 {
		e.first = offset
	}
	drift := max(offset-e.first, e.first-offset)
	e.growing++
	if drift <= maxDriftSeconds || drift <= e.drift {
		e.growing = 0
	}
	e.drift = drift
	return e.growing >= maxFastEchoes
}

// handle reports whether the message came in its turn.
func (s *session) handle(m msg.Message) bool {
	switch s.phase {
	case choosing:
		return s.choose(m)
	case playing:
		if request, ok := m.(*msg.DDDRequest); ok {
			s.requestCell(request)
			return true
		}
		return s.player.handle(m)
	default:
		return false
	}
}

func (s *session) resend(nak []uint32) {
	datagrams, gone := s.out.Resend(s.gate.now, nak)
	for _, d := range datagrams {
		s.transmit(d)
	}
	if len(gone) > 0 && s.phase != ended {
		s.write(wire.Packet{Flags: wire.FlagReject, Reject: gone[:min(len(gone), wire.MaxNAK)]})
	}
}

func (s *session) beat() {
	now := s.gate.now
	if s.phase == handshaking {
		return
	}
	if s.phase != ended && now.Sub(s.synced) >= timeSyncInterval {
		s.syncTime()
		if old := s.out.SentBefore(now.Add(-keepSent)); len(old) > 0 {
			s.out.Acknowledge(slices.Max(old))
		}
	}
	if now.Sub(s.acked) > ackInterval-beat/2 {
		s.acked = now
		s.write(wire.Packet{Flags: wire.FlagAck, Ack: s.in.Received()})
	}
}

func (s *session) syncTime() {
	s.synced = s.gate.now
	s.write(wire.Packet{Flags: wire.FlagTimeSync, TimeSync: s.gate.clock()})
}

// send queues a message until the next flush.
func (s *session) send(m msg.Message) {
	if s.phase == ended {
		return
	}
	data, err := msg.Encode(m)
	if err != nil {
		s.gate.log.Warn("cannot send a message", "error", err)
		return
	}
	if len(s.unsent) == 0 {
		s.gate.unsent = append(s.gate.unsent, s)
	}
	s.unsent = append(s.unsent, wire.Message{Queue: msg.Queue(m), Data: data})
}

// flush sends the lower queues first, as ACE does, so an event can name an object before its CreateObject.
func (s *session) flush() {
	slices.SortStableFunc(s.unsent, func(a, b wire.Message) int { return cmp.Compare(a.Queue, b.Queue) })
	var fragments []wire.Fragment
	for _, m := range s.unsent {
		m.Sequence = s.nextMessage
		s.nextMessage++
		parts := m.Split()
		last := len(parts) - 1
		fragments = append(fragments, parts[last])
		fragments = append(fragments, parts[:last]...)
	}
	s.unsent = nil
	for len(fragments) > 0 {
		n := wire.Fit(fragments)
		s.write(wire.Packet{Fragments: fragments[:n]})
		fragments = fragments[n:]
	}
}

func (s *session) write(p wire.Packet) {
	p.Time = uint16(uint64(s.gate.clock()))
	s.transmit(s.out.Seal(s.gate.now, p))
}

func (s *session) transmit(datagram []byte) {
	// A datagram that cannot leave is as one lost on the way.
	_, _ = s.gate.ports[s.port].WriteToUDPAddrPort(datagram, s.to)
}

// end sends a last message. As ACE does, it sends no Disconnect.
func (s *session) end(last msg.Message) {
	s.send(last)
	s.release()
	s.expires = s.gate.now.Add(linger)
}

// release ends a session. As on ACE its account stays in use for a while, and
// its character stays in the world for longer.
func (s *session) release() {
	if s.phase == ended {
		return
	}
	s.phase = ended
	realm := s.gate.realm
	if a := s.account; a != nil {
		s.gate.log.Info("logged out", "account", a.name)
		realm.after(linger, func() { a.session = nil })
	}
	if p := s.player; p != nil {
		p.after(linger, p.beginLeaving)
		p.after(linger+logOutMotion, p.leave)
	}
}
