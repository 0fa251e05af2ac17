package wire

import (
	"errors"
	"math"
	"time"
)

// FirstSequence numbers each side's first packet after the handshake.
const FirstSequence = 2

// MaxNAK is the most numbers that one NAK may list.
const MaxNAK = 114

// Limits on what a Stream holds.
const (
	// serverWindow is how far past a gap a server's packets are taken: a login
	// burst is hundreds of packets, with no flow control.
	serverWindow = 4096
	// clientWindow is how far past a gap ACE takes a client's.
	clientWindow = 257
	// MaxHeldBytes bounds the messages that are unfinished or not yet taken.
	MaxHeldBytes = 16 << 20
	// lostMessageWait is how long a message is waited for once every packet is
	// accounted for and some were rejected. It outlasts the peer's ack interval,
	// by which a lost last packet would show.
	lostMessageWait = 3 * time.Second
)

// Why a Stream refuses a packet.
var (
	ErrChecksum  = errors.New("bad checksum")
	ErrDuplicate = errors.New("duplicate packet")
	// ErrTooEarly is for a packet too far past a gap.
	ErrTooEarly = errors.New("packet too far ahead")
	// ErrFull leaves the packet missing, to be asked for when there is room.
	ErrFull = errors.New("too many messages are waiting")
)

// Stream checks one peer's packets and turns them into its messages, each once
// and in order.
type Stream struct {
	keys     keyWindow
	messages messageQueue

	received uint32              // the highest number with no gap below it
	highest  uint32              // the highest that the peer is known to have used
	early    map[uint32]struct{} // received or rejected, past a gap

	rejected     bool // the peer has given up a packet, and so its messages
	stalledSince time.Time
	lost         int
}

// NewServerStream returns a Stream for what a server sends, given its seed.
func NewServerStream(seed uint32) *Stream { return newStream(seed, serverWindow, 0) }

// NewClientStream returns a Stream for what a client sends, within ACE's limits.
func NewClientStream(seed uint32) *Stream { return newStream(seed, clientWindow, 1) }

func newStream(seed uint32, window int, firstMessage uint32) *Stream {
	return &Stream{
		keys:     keyWindow{stream: NewKeyStream(seed), size: window},
		messages: messageQueue{next: firstMessage, whole: map[uint32]Message{}},
		received: FirstSequence - 1,
		highest:  FirstSequence - 1,
		early:    map[uint32]struct{}{},
	}
}

// Receive takes a packet, keeping its fragments' data. If the error is nil, the
// packet is sound and new, and the caller may act on its optional headers.
func (s *Stream) Receive(now time.Time, p *Packet) error {
	if p.Sequenced() {
		if err := s.admit(p); err != nil {
			return err
		}
	}
	if !s.verify(p) {
		return ErrChecksum
	}
	// An ack sent before any number was used carries the largest number.
	if p.Sequence != math.MaxUint32 && !p.Flags.Has(FlagDisconnect) {
		s.highest = max(s.highest, min(p.Sequence, s.horizon()))
	}
	if p.Sequenced() {
		for _, f := range p.Fragments {
			s.messages.add(f)
		}
		s.mark(p.Sequence)
	}
	s.giveUp(p.Reject)
	s.skipLost(now)
	return nil
}

func (s *Stream) horizon() uint32 { return s.received + uint32(s.keys.size) }

func (s *Stream) has(sequence uint32) bool {
	_, early := s.early[sequence]
	return early || sequence <= s.received
}

// admit runs before the key is looked at, since a key works only once.
func (s *Stream) admit(p *Packet) error {
	switch {
	case s.has(p.Sequence):
		return ErrDuplicate
	case p.Sequence > s.horizon():
		return ErrTooEarly
	case len(p.Fragments) > 0 && s.messages.held() > MaxHeldBytes:
		return ErrFull
	}
	return nil
}

func (s *Stream) verify(p *Packet) bool {
	if p.Flags.Has(FlagEncrypted) {
		return s.keys.use(p.Key)
	}
	return p.Key == 0
}

func (s *Stream) mark(sequence uint32) {
	if sequence != s.received+1 {
		s.early[sequence] = struct{}{}
		return
	}
	s.received++
	for s.has(s.received + 1) {
		s.received++
		delete(s.early, s.received)
	}
}

func (s *Stream) giveUp(rejected []uint32) {
	for _, sequence := range rejected {
		if sequence <= s.highest && !s.has(sequence) {
			s.mark(sequence)
			s.rejected = true
		}
	}
}

// skipLost steps over the messages of rejected packets. Nothing says which those
// were, so they are known by holding up the rest when no packet is missing.
func (s *Stream) skipLost(now time.Time) {
	if !s.rejected || s.received < s.highest {
		s.stalledSince = time.Time{}
		return
	}
	s.keys.forgetSkipped()
	switch {
	case !s.messages.stalled():
		s.stalledSince = time.Time{}
	case s.stalledSince.IsZero():
		s.stalledSince = now
	case now.Sub(s.stalledSince) >= lostMessageWait:
		s.lost += s.messages.skip()
		s.stalledSince = time.Time{}
	}
}

// Next takes the next message, if it is whole.
func (s *Stream) Next() (Message, bool) { return s.messages.pop() }

// Received returns the number to acknowledge: the highest with no gap below it.
func (s *Stream) Received() uint32 { return s.received }

// Missing lists the first packets that the peer has sent and we lack.
func (s *Stream) Missing() []uint32 {
	var missing []uint32
	for sequence := s.received + 1; sequence <= s.highest && len(missing) < MaxNAK; sequence++ {
		if !s.has(sequence) {
			missing = append(missing, sequence)
		}
	}
	return missing
}

// Lost counts the messages given up because the peer rejected their packets.
func (s *Stream) Lost() int { return s.lost }

// jammed reports whether the stream is full of messages that can never be taken.
func (s *Stream) jammed() bool { return s.messages.held() > MaxHeldBytes && !s.messages.ready() }
