package wire

import (
	"errors"
	"time"
)

// The client's timing and limits.
const (
	// loginInterval outlasts a password check, which a second request would end.
	loginInterval = 2 * time.Second
	// LoginTimeout allows 20 requests. With 30% of packets lost each way, one
	// login in 2,000 needs more.
	LoginTimeout            = 40 * time.Second
	connectResponseInterval = 250 * time.Millisecond
	// handshakeTimeout is how long ACE waits for the ConnectResponse.
	handshakeTimeout  = 15 * time.Second
	keepAliveInterval = 2 * time.Second
	// secondPortInterval lets one packet be lost before a router that forgets
	// after 30 s closes the path from the server's second port.
	secondPortInterval = 12 * time.Second
	nakInterval        = 600 * time.Millisecond
	// ackGrace is how long before an ack a packet may have left and yet have
	// missed it. One that left earlier is sent again, unasked: ACE notices a
	// loss only when two more packets follow.
	ackGrace = 500 * time.Millisecond
	// SilenceTimeout is how long ACE keeps a session that it does not hear from.
	SilenceTimeout = 60 * time.Second
	// maxUnacked keeps within the packets that ACE takes past a gap.
	maxUnacked = 200
	// maxQueuedBytes bounds the messages that wait for room among those.
	maxQueuedBytes = 8 << 20
)

// Why a link dies, or takes no more.
var (
	ErrNoAnswer  = errors.New("the server does not answer")
	ErrHandshake = errors.New("the server answered, but not from its second port, which is one above the first")
	ErrSilence   = errors.New("the server has gone silent")
	ErrJammed    = errors.New("the server sent more unfinished messages than can be held")
	ErrBacklog   = errors.New("too many messages are waiting to be sent")
)

// Datagram is a packet and the server's port that it goes to or comes from.
type Datagram struct {
	Port Port
	Data []byte
}

// Outbound is the sending half of a client's link, for one connection. Tell it
// what to send and what was heard, then call Flush, and again at Deadline.
type Outbound struct {
	login   LoginRequest
	started time.Time
	heard   Report
	sender  *Sender   // nil until the ConnectRequest
	offered time.Time // when that came
	quality qualityMeter

	lastMessage  uint32
	carriers     []carrier // not yet acknowledged
	acknowledged uint32    // the last message
	queue        []Fragment
	queuedBytes  int
	resend       []uint32

	beatAt time.Time // when the next login, ConnectResponse or keep-alive is due
	nakAt  time.Time // the earliest time for another NAK
	// secondPortAt is when the second port was last sent something.
	secondPortAt time.Time
}

// A carrier is a packet, and the last message that had left whole with it.
type carrier struct{ packet, message uint32 }

// NewOutbound starts a connection.
func NewOutbound(now time.Time, account string, password Password) *Outbound {
	return &Outbound{
		login: LoginRequest{
			Version: ClientVersion, AuthType: AuthPassword, Timestamp: uint32(now.Unix()),
			Account: account, Password: password,
		},
		started: now,
		beatAt:  now,
	}
}

// Send queues a message, and keeps its data.
func (o *Outbound) Send(queue uint16, data []byte) error {
	if o.queuedBytes+len(data) > maxQueuedBytes {
		return ErrBacklog
	}
	o.lastMessage++
	for _, f := range (Message{o.lastMessage, queue, data}).Split() {
		o.queue = append(o.queue, f)
		o.queuedBytes += f.size()
	}
	return nil
}

// Hear takes the inbound half's report.
func (o *Outbound) Hear(r Report) {
	if r.Packets <= o.heard.Packets {
		return
	}
	if o.sender == nil {
		o.sender = NewSender(uint16(r.Connect.ClientID), r.Connect.ClientSeed)
		o.offered = r.HeardAt
		o.beatAt = r.HeardAt
	}
	if r.Accepted && !o.heard.Accepted {
		o.beatAt = r.HeardAt
		o.secondPortAt = r.HeardAt
	}
	o.sender.Acknowledge(r.Ack)
	for ; len(o.carriers) > 0 && o.carriers[0].packet <= r.Ack; o.carriers = o.carriers[1:] {
		o.acknowledged = o.carriers[0].message
	}
	if r.NAKs > o.heard.NAKs {
		o.resend = append(o.resend, r.NAK...)
	}
	if r.AckAt.After(o.heard.AckAt) {
		o.resend = append(o.resend, o.sender.SentBefore(r.AckAt.Add(-ackGrace))...)
	}
	o.heard = r
}

// Heard returns the latest report.
func (o *Outbound) Heard() Report { return o.heard }

// Delivered reports whether the server has acknowledged every message.
func (o *Outbound) Delivered() bool { return o.acknowledged == o.lastMessage }

// LastMessage returns the number of the message last given to Send. They count from 1.
func (o *Outbound) LastMessage() uint32 { return o.lastMessage }

// Acknowledged returns the number up to which the server has had every message.
func (o *Outbound) Acknowledged() uint32 { return o.acknowledged }

// RoundTrip returns the time that the last echo took, or zero.
func (o *Outbound) RoundTrip() time.Duration {
	if o.heard.EchoAt.IsZero() {
		return 0
	}
	sent := time.Duration(float64(o.heard.Echo) * float64(time.Second))
	return min(max(o.heard.EchoAt.Sub(o.started)-sent, 0), SilenceTimeout)
}

// Quality changes at most once for each keep-alive.
func (o *Outbound) Quality() Quality { return o.quality.latest }

// QuietSince returns when the server was last heard, or else first called.
func (o *Outbound) QuietSince() time.Time {
	if o.heard.Packets == 0 {
		return o.started
	}
	return o.heard.HeardAt
}

// Flush returns the datagrams that are due, or why the link is dead.
func (o *Outbound) Flush(now time.Time) ([]Datagram, error) {
	if err := o.check(now); err != nil {
		return nil, err
	}
	if !o.heard.Accepted {
		return o.handshake(now), nil
	}
	packets, _ := o.sender.Resend(now, o.resend)
	o.resend = nil
	if len(o.heard.Missing) > 0 && !now.Before(o.nakAt) {
		packets = append(packets, o.seal(now, Packet{Flags: FlagNAK, NAK: o.heard.Missing}))
		o.nakAt = now.Add(nakInterval)
	}
	for len(o.queue) > 0 && o.sender.Unacked() < maxUnacked {
		packets = append(packets, o.seal(now, Packet{Fragments: o.dequeue()}))
		whole := o.lastMessage
		if len(o.queue) > 0 {
			whole = o.queue[0].Sequence - 1
		}
		o.carriers = append(o.carriers, carrier{o.sender.last, whole})
	}
	if !now.Before(o.beatAt) {
		o.beatAt = now.Add(keepAliveInterval)
		o.quality.add(qualitySample{o.RoundTrip(), o.heard.Numbered, o.heard.Resent})
		// One more than maxUnacked, so that a full window does not stop the acks.
		if o.sender.Unacked() <= maxUnacked {
			packets = append(packets, o.seal(now, o.keepAlive(now)))
		}
	}
	datagrams := make([]Datagram, len(packets))
	for i, data := range packets {
		datagrams[i] = Datagram{FirstPort, data}
	}
	return o.keepSecondPortOpen(now, datagrams), nil
}

// keepSecondPortOpen needs no deadline of its own, as a keep-alive is never far
// off. ACE logs an error for any other packet there, or for one with an id.
func (o *Outbound) keepSecondPortOpen(now time.Time, datagrams []Datagram) []Datagram {
	interval := secondPortInterval
	if now.Sub(o.heard.HeardAt) > 2*keepAliveInterval {
		interval = keepAliveInterval // the path may have closed, and only this opens it
	}
	if now.Sub(o.secondPortAt) < interval {
		return datagrams
	}
	o.secondPortAt = now
	p := Packet{Flags: FlagCICMD}
	return append(datagrams, Datagram{SecondPort, p.Encode()})
}

// Deadline returns when Flush next has work, if nothing is sent or heard first.
func (o *Outbound) Deadline() time.Time {
	if o.heard.Accepted && len(o.heard.Missing) > 0 && o.nakAt.Before(o.beatAt) {
		return o.nakAt
	}
	return o.beatAt
}

// Disconnect returns the packet that frees the account, if there is a session.
func (o *Outbound) Disconnect(now time.Time) []Datagram {
	if o.sender == nil {
		return nil
	}
	// It gets no answer, so a second copy is the only guard against loss.
	d := Datagram{FirstPort, o.seal(now, Packet{Flags: FlagDisconnect})}
	return []Datagram{d, d}
}

func (o *Outbound) check(now time.Time) error {
	switch {
	case o.heard.Jammed:
		return ErrJammed
	case o.heard.Accepted && now.Sub(o.heard.HeardAt) >= SilenceTimeout:
		return ErrSilence
	case o.sender == nil && now.Sub(o.started) >= LoginTimeout:
		return ErrNoAnswer
	case o.sender != nil && !o.heard.Accepted && now.Sub(o.offered) >= handshakeTimeout:
		return ErrHandshake
	}
	return nil
}

// handshake repeats the current step. ACE ignores a ConnectResponse that comes
// while it checks the password, and does not ask again.
func (o *Outbound) handshake(now time.Time) []Datagram {
	if now.Before(o.beatAt) {
		return nil
	}
	if o.sender == nil {
		o.beatAt = now.Add(loginInterval)
		p := Packet{Flags: FlagLoginRequest, Login: o.login}
		return []Datagram{{FirstPort, p.Encode()}}
	}
	o.beatAt = now.Add(connectResponseInterval)
	return []Datagram{{SecondPort, o.seal(now, Packet{Flags: FlagConnectResponse, Cookie: o.heard.Connect.Cookie})}}
}

// keepAlive carries our ack in a numbered packet. A pure ack borrows the number
// of another packet, and if ACE holds it back, shuts out that packet's resend.
func (o *Outbound) keepAlive(now time.Time) Packet {
	return Packet{
		Flags:       FlagAck | FlagTimeSync | FlagEchoRequest,
		Ack:         o.heard.Received,
		TimeSync:    o.heard.Clock.Seconds + now.Sub(o.heard.Clock.At).Seconds(),
		EchoRequest: float32(now.Sub(o.started).Seconds()),
	}
}

func (o *Outbound) dequeue() []Fragment {
	n := Fit(o.queue)
	fragments := o.queue[:n:n]
	o.queue = o.queue[n:]
	for _, f := range fragments {
		o.queuedBytes -= f.size()
	}
	return fragments
}

func (o *Outbound) seal(now time.Time, p Packet) []byte {
	p.Time = uint16(now.Sub(o.started) / (time.Second / 2))
	return o.sender.Seal(now, p)
}
