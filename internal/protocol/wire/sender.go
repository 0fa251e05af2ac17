package wire

import (
	"slices"
	"time"
)

// Sender numbers and checksums one side's packets, and keeps each until it is
// acknowledged. The caller sets the limit, by watching [Sender.Unacked].
type Sender struct {
	id   uint16
	keys *KeyStream
	last uint32       // the number last used
	kept []sentPacket // consecutive, ending at last
}

type sentPacket struct {
	Packet
	at time.Time
}

// NewSender returns a Sender that writes id in each header.
func NewSender(id uint16, seed uint32) *Sender {
	return &Sender{id: id, keys: NewKeyStream(seed), last: FirstSequence - 1}
}

// Seal fills in the packet's id, number and key, and returns its datagram.
// Fragments, time syncs and echoes are encrypted, and all else is clear.
func (s *Sender) Seal(now time.Time, p Packet) []byte {
	p.ID = s.id
	p.Iteration = 1
	if len(p.Fragments) > 0 {
		p.Flags |= FlagFragments
	}
	if p.Flags.Has(FlagFragments | FlagTimeSync | FlagEchoRequest | FlagEchoResponse) {
		p.Flags |= FlagEncrypted
		p.Key = s.keys.Next()
	}
	switch {
	case p.Sequenced():
		s.last++
		p.Sequence = s.last
		s.kept = append(s.kept, sentPacket{p, now})
	case p.Flags.Has(FlagAck | FlagNAK):
		p.Sequence = s.last
	}
	return p.Encode()
}

// Acknowledge forgets the packets up to a number, if that was ever used.
func (s *Sender) Acknowledge(sequence uint32) {
	if i, ok := s.find(sequence); ok {
		s.kept = slices.Delete(s.kept, 0, i+1)
	}
}

// Unacked counts the packets kept.
func (s *Sender) Unacked() int { return len(s.kept) }

// Resend answers a NAK, and lists the numbers that are not kept. It goes in
// ascending order, because ACE may drop a resend that overtakes another.
func (s *Sender) Resend(now time.Time, nak []uint32) (datagrams [][]byte, gone []uint32) {
	for _, sequence := range slices.Compact(slices.Sorted(slices.Values(nak))) {
		i, ok := s.find(sequence)
		if !ok {
			gone = append(gone, sequence)
			continue
		}
		p := &s.kept[i]
		p.Flags |= FlagRetransmission
		p.at = now
		datagrams = append(datagrams, p.Encode())
	}
	return datagrams, gone
}

// SentBefore lists the kept packets that last left before a time.
func (s *Sender) SentBefore(t time.Time) []uint32 {
	var sequences []uint32
	for i := range s.kept {
		if s.kept[i].at.Before(t) {
			sequences = append(sequences, s.kept[i].Sequence)
		}
	}
	return sequences
}

func (s *Sender) find(sequence uint32) (int, bool) {
	i := int64(len(s.kept)) - 1 - (int64(s.last) - int64(sequence))
	return int(i), i >= 0 && sequence <= s.last
}
