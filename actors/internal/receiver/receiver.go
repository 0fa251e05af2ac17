// Package receiver is the actor round the inbound half of a client's link. It
// reads the socket, tells session what arrived, and hands it the server's
// messages, decoded and in order, as fast as world consumes them.
package receiver

import (
	"errors"
	"fmt"
	"time"

	"acdream/actors/internal/supervise"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/wire"
	"acdream/messages"
	"acdream/telemetry"
)

// credits is how many messages may be on their way to world. The rest wait in
// the link, which stops acknowledging when it is full.
const credits = 256

// maxMessageBytes bounds the memory behind each credit. Only a patch may be
// larger, and nothing follows it until it has been consumed.
const maxMessageBytes = 256 << 10

// State outlives the actor's restarts, and is lent to one incarnation at a time.
type State struct {
	session messages.Address
	count   counters

	connection int
	reader     *reader // nil before the first socket
	inbound    wire.Inbound
	asked      bool   // session awaits a Heard
	told       uint64 // how many packets session knows of

	serial, consumed uint64
	large            uint64 // the Serial of the last message past maxMessageBytes
}

type counters struct {
	overflowed, refused, lost, unknown, malformed *telemetry.Counter
}

// NewState returns the state of a client's receiver.
func NewState(client int, hub *telemetry.Telemetry) *State {
	return &State{
		session: messages.Address{Role: messages.RoleSession, N: client},
		count: counters{
			overflowed: hub.Counter("link.datagrams_overflowed"),
			refused:    hub.Counter("link.datagrams_refused"),
			lost:       hub.Counter("link.messages_lost"),
			unknown:    hub.Counter("link.messages_unknown"),
			malformed:  hub.Counter("link.messages_malformed"),
		},
	}
}

// Spec describes the actor.
func (s *State) Spec() supervise.Spec {
	return supervise.Spec{
		Address: messages.Address{Role: messages.RoleReceiver, N: s.session.N},
		New:     func() supervise.Actor { return actor{s} },
		Retry:   repeatable,
	}
}

// repeatable picks Listen. Session repeats it too, but at first only along with
// its login, which makes the server forget the answer that we have yet to read.
func repeatable(m messages.Message) bool {
	_, ok := m.(messages.Listen)
	return ok
}

// Close ends the reading. Call it once the actor has stopped for good.
func (s *State) Close() { s.reader.stop() }

type actor struct{ *State }

func (a actor) Receive(ctx *supervise.Context, m messages.Message) {
	switch m := m.(type) {
	case messages.Started:
		// What was on its way, in either direction, may have been lost.
		a.consumed, a.asked = a.serial, true
	case messages.Listen:
		a.listen(ctx, m)
	case messages.Consumed:
		a.consumed = max(a.consumed, min(m.Serial, a.serial))
	case messages.Readable:
	default:
		return
	}
	if a.reader != nil {
		a.read(ctx)
		a.report(ctx)
		a.deliver(ctx)
	}
}

func (a actor) listen(ctx *supervise.Context, m messages.Listen) {
	if m.Connection > a.connection {
		a.reader.stop()
		a.connection, a.inbound = m.Connection, wire.Inbound{}
		a.reader = startReader(m.Socket, a.count.overflowed, func() { ctx.Send(ctx.Self(), messages.Readable{}) })
	}
	a.asked, a.told = true, m.Packets
}

func (a actor) read(ctx *supervise.Context) {
	lost := a.inbound.Lost()
	for d := range a.reader.waiting {
		if err := a.inbound.Receive(time.Now(), d.Port, d.Data); err != nil {
			a.count.refused.Add(1)
			ctx.Log().Debug("dropped a datagram", "actor", ctx.Self(), "error", err)
		}
	}
	if lost = a.inbound.Lost() - lost; lost > 0 {
		a.count.lost.Add(int64(lost))
		ctx.Log().Warn("the server could not resend some messages", "actor", ctx.Self(), "messages", lost)
	}
}

func (a actor) report(ctx *supervise.Context) {
	if !a.asked {
		return
	}
	if report := a.inbound.Report(); report.Packets > a.told {
		a.asked = false
		ctx.Send(a.session, messages.Heard{Connection: a.connection, Report: report})
	}
}

// deliver takes each message before decoding it, so one that panics is gone.
func (a actor) deliver(ctx *supervise.Context) {
	for a.serial-a.consumed < credits && a.consumed >= a.large {
		m, ok := a.inbound.Next()
		if !ok {
			return
		}
		switch body, err := decode(m); {
		case errors.Is(err, msg.ErrUnknown):
			a.count.unknown.Add(1)
			ctx.Log().Debug("skipped a message", "actor", ctx.Self(), "error", err)
		case err != nil:
			a.count.malformed.Add(1)
			ctx.Log().Warn("dropped a message", "actor", ctx.Self(), "error", err)
		default:
			a.serial++
			if len(m.Data) > maxMessageBytes {
				a.large = a.serial
			}
			ctx.Send(a.session, messages.ServerMessage{Connection: a.connection, Serial: a.serial, Message: body})
		}
	}
}

func decode(m wire.Message) (msg.Message, error) {
	if len(m.Data) > maxMessageBytes && m.Queue != msg.Queue(&msg.DDDData{}) {
		return nil, fmt.Errorf("its %d bytes are past the limit of %d", len(m.Data), maxMessageBytes)
	}
	return msg.DecodeServer(m.Data)
}
