package wire

import (
	"errors"
	"slices"
	"time"
)

// Port is one of the two ports that a server uses.
type Port uint8

// A client sends all to the first port, but for its ConnectResponse and what keeps
// the path from the second open. The server starts on the first, and moves to the
// second once it has accepted the client.
const (
	FirstPort Port = iota
	SecondPort
)

// ErrNoSession is for a packet that comes before the ConnectRequest.
var ErrNoSession = errors.New("packet before the handshake")

// Clock is a reading of the server's clock.
type Clock struct {
	Seconds float64
	At      time.Time
}

// Report is all that the inbound half has learnt. Each replaces the one before,
// so any but the latest may be lost.
type Report struct {
	Packets  uint64 // sound packets so far; with none, the rest is unset
	HeardAt  time.Time
	Connect  ConnectRequest
	Denial   Denial // comes in place of Connect
	Accepted bool   // the second port has spoken
	Jammed   bool   // the server has sent more unfinished messages than are held

	Received uint32
	Missing  []uint32
	// Numbered counts the packets with a number of their own, and Resent those
	// of them that were lost the first time.
	Numbered, Resent uint64

	Ack   uint32
	AckAt time.Time
	NAK   []uint32
	NAKs  uint64 // how many have come: NAK is news when this has risen

	Clock  Clock
	Echo   float32 // our clock reading, as last returned
	EchoAt time.Time
}

// Inbound is the receiving half of a client's link. Its zero value awaits the
// ConnectRequest.
type Inbound struct {
	stream  *Stream
	packet  Packet
	report  Report
	refusal *Message
}

// Receive takes a datagram from the server, and keeps it. An error says why the
// datagram was dropped; the link goes on.
func (in *Inbound) Receive(now time.Time, from Port, datagram []byte) error {
	p := &in.packet
	if err := p.Decode(datagram); err != nil {
		return err
	}
	if in.stream == nil {
		return in.open(now, p)
	}
	if err := in.stream.Receive(now, p); err != nil {
		return err
	}
	r := &in.report
	r.Packets++
	r.HeardAt = now
	r.Accepted = r.Accepted || from == SecondPort
	if p.Sequenced() {
		r.Numbered++
	}
	if p.Flags.Has(FlagRetransmission) {
		r.Resent++ // what it says of the time is stale
	} else {
		r.note(now, p)
	}
	return nil
}

func (in *Inbound) open(now time.Time, p *Packet) error {
	switch {
	case p.Flags == FlagConnectRequest && p.Key == 0:
		in.stream = NewServerStream(p.Connect.ServerSeed)
		in.report = Report{Packets: 1, HeardAt: now, Connect: p.Connect, Clock: Clock{p.Connect.ServerTime, now}}
		return nil
	case p.Denial != NotDenied && p.Key == 0:
		in.report = Report{Packets: 1, HeardAt: now, Denial: p.Denial}
		return nil
	case len(p.Fragments) == 1 && p.Fragments[0].Count == 1 && p.Fragments[0].Sequence == 0:
		// A server that refuses us outright does so under a key we cannot know.
		in.refusal = &Message{Queue: p.Fragments[0].Queue, Data: p.Fragments[0].Data}
		return nil
	}
	return ErrNoSession
}

func (r *Report) note(now time.Time, p *Packet) {
	if p.Flags.Has(FlagAck) && p.Ack >= r.Ack {
		r.Ack = p.Ack
		r.AckAt = now
	}
	if p.Flags.Has(FlagNAK) {
		r.NAK = slices.Clone(p.NAK)
		r.NAKs++
	}
	if p.Flags.Has(FlagTimeSync) {
		r.Clock = Clock{p.TimeSync, now}
	}
	if p.Flags.Has(FlagEchoResponse) {
		r.Echo = p.EchoResponse.ClientTime
		r.EchoAt = now
	}
}

// Next takes the server's next message, if it has arrived.
func (in *Inbound) Next() (Message, bool) {
	if m := in.refusal; m != nil {
		in.refusal = nil
		return *m, true
	}
	if in.stream == nil {
		return Message{}, false
	}
	return in.stream.Next()
}

// Report returns what the outbound half needs to know. It shares no memory that
// will change.
func (in *Inbound) Report() Report {
	r := in.report
	if s := in.stream; s != nil {
		r.Received = s.Received()
		r.Missing = s.Missing()
		r.Jammed = s.jammed()
	}
	return r
}

// Lost counts the messages that the server could no longer resend.
func (in *Inbound) Lost() int {
	if in.stream == nil {
		return 0
	}
	return in.stream.Lost()
}
