// Package session is the actor round the outbound half of a client's link. It
// opens the sockets, logs in, keeps the link alive and tells world how it stands.
package session

import (
	"context"
	"sync"
	"time"

	"acdream/actors/internal/supervise"
	"acdream/internal/game/chargen"
	"acdream/internal/protocol/login"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/wire"
	"acdream/messages"
	"acdream/telemetry"
)

// Config says where and as whom a client logs in.
type Config struct {
	Client int
	Dialer wire.Dialer
	Login  login.Config
	// Tables reads the tables for making characters.
	Tables func() (*chargen.Tables, error)
	// Streamed tells that streaming reads the files of Login's Overlay.
	Streamed  bool
	Telemetry *telemetry.Telemetry
}

// State outlives the actor's restarts, and is lent to one incarnation at a time.
type State struct {
	receiver, world messages.Address
	dialer          wire.Dialer
	unsent          *telemetry.Counter
	firstDial       time.Time // no socket is opened before it

	login    *login.Session
	told     login.Status // as world last heard it
	trace    loginTrace
	unpassed *messages.ServerMessage // taken, but not yet sent on to world
	outbox   supervise.Outbox

	tables  func() (*chargen.Tables, error)
	patches patches

	dialed  int          // the last connection that a socket was sought for
	socket  *wire.Socket // nil until Dialed, and after hanging up
	hangUp  context.CancelFunc
	holding sync.WaitGroup
}

// NewState returns the state of a client's session.
func NewState(config Config) *State {
	return &State{
		receiver:  messages.Address{Role: messages.RoleReceiver, N: config.Client},
		world:     messages.Address{Role: messages.RoleWorld, N: config.Client},
		dialer:    config.Dialer,
		firstDial: time.Now().Add(config.Login.Stagger),
		unsent:    config.Telemetry.Counter("link.messages_unsent"),
		login:     login.New(time.Now(), config.Login),
		trace:     loginTrace{hub: config.Telemetry, server: config.Dialer.Server},
		tables:    config.Tables,
		patches:   newPatches(config.Login.Overlay, config.Streamed),
		hangUp:    func() {},
	}
}

// Spec describes the actor.
func (s *State) Spec() supervise.Spec {
	return supervise.Spec{
		Address: messages.Address{Role: messages.RoleSession, N: s.world.N},
		New:     func() supervise.Actor { return actor{s} },
		Retry:   repeatable,
	}
}

// repeatable picks what a login cannot do without. World drops a ServerMessage
// that is passed on twice.
func repeatable(m messages.Message) bool {
	switch m.(type) {
	case messages.Dialed, messages.ServerMessage, messages.LogOff, messages.WantCells:
		return true
	}
	return false
}

// Close frees the account and the socket. Call it once the actor has stopped for
// good: Stopping cannot tell that from a restart further up the tree.
func (s *State) Close() {
	now := time.Now()
	s.login.Close(now)
	_ = s.write(s.login.Flush(now)) // failing that, the server times us out
	s.trace.end(nil)
	s.hangUp()
	s.holding.Wait()
}

// write sends all that it can, and returns the last failure.
func (s *State) write(datagrams []wire.Datagram) (err error) {
	for _, d := range datagrams {
		if failed := s.socket.Write(d); failed != nil {
			err = failed
		}
	}
	return err
}

type actor struct{ *State }

func (a actor) Receive(ctx *supervise.Context, m messages.Message) {
	now, current := time.Now(), a.login.Status().Connection
	switch m := m.(type) {
	case messages.Started:
		a.passOn(ctx)
		if m.Restart {
			ctx.Send(a.world, messages.SessionRestarted{})
		}
		a.listen(ctx)
	case messages.Tick:
		a.listen(ctx)
	case messages.Dialed:
		if m.Connection == current && a.login.Status().Linked() {
			a.socket = m.Socket
			a.login.Opened(now, m.Err)
			a.listen(ctx)
		}
	case messages.Heard:
		if m.Connection == current {
			if clock := m.Report.Clock; clock != a.login.Heard().Clock {
				ctx.Send(a.world, messages.ServerClock(clock))
			}
			a.login.Hear(now, m.Report)
			a.listen(ctx)
		}
	case messages.ServerMessage:
		a.unpassed = &m
		if m.Connection == current {
			a.login.Handle(now, m.Message)
			a.takeCell(ctx, now, m.Message)
		}
		a.passOn(ctx)
	case messages.SendMessage:
		a.send(ctx, m)
	case messages.LogOff:
		if m.ToList {
			a.login.Leave(now)
		} else {
			a.login.LogOff(now)
		}
	case messages.WantCells:
		a.patches.fetcher.Want(m.Block, m.Urgent)
	case messages.Reconnect:
		a.login.Reconnect(now, "a fault in acdream needs a fresh start")
	case messages.WantLinkState:
		a.tell(ctx)
		a.repeat(ctx)
	default:
		if !a.choose(ctx, now, m) {
			return
		}
	}
	a.step(ctx, now)
}

// passOn gives world the server's message, after the status that it led to.
// If a panic comes between, the next incarnation does.
func (a actor) passOn(ctx *supervise.Context) {
	if m := a.unpassed; m != nil {
		a.tell(ctx)
		a.unpassed = nil
		ctx.Send(a.world, *m)
	}
}

func (a actor) send(ctx *supervise.Context, m messages.SendMessage) {
	err := login.ErrNotInWorld
	switch {
	case m.Connection != a.login.Status().Connection:
	case m.Text != "":
		err = a.login.SendLine(m.Message, m.Text)
	default:
		err = a.login.Send(m.Message)
	}
	if err != nil && m.Text != "" {
		ctx.Send(a.world, messages.Undelivered{Text: m.Text})
	}
	if err != nil {
		a.unsent.Add(1)
		ctx.Log().Warn("a message was not sent", "actor", ctx.Self(), "message", msg.Name(m.Message), "error", err)
	} else if _, arrived := msg.Body(m.Message).(*msg.LoginComplete); arrived {
		a.trace.end(nil)
	}
}

// step does whatever the login's state now calls for. It works from that state
// alone, so it also makes good a step that a panic cut short.
func (a actor) step(ctx *supervise.Context, now time.Time) {
	a.fetchCells(ctx, now)
	if err := a.write(a.login.Flush(now)); err != nil {
		// As good as lost on the way: it is resent, or the link is found dead.
		ctx.Log().Debug("cannot send", "actor", ctx.Self(), "error", err)
	}
	a.tell(ctx)
	status := a.login.Status()
	switch {
	case !status.Linked():
		a.hangUp()
		a.socket = nil
	case status.Connection != a.dialed:
		a.dial(ctx, status.Connection)
	}
	if status.Over() {
		a.fetchCells(ctx, now) // no timer follows, and other clients may be waiting
	} else {
		ctx.Wake(a.login.Deadline().Sub(now))
	}
}

func (a actor) tell(ctx *supervise.Context) {
	a.tellPatched(ctx)
	for _, text := range a.login.TakeUndelivered() {
		a.outbox.Add(a.world, messages.Undelivered{Text: text})
	}
	a.outbox.Flush(ctx)
	status := a.login.Status()
	if status == a.told {
		return
	}
	a.trace.follow(status, a.login.RoundTrip())
	a.told = status
	a.repeat(ctx)
}

func (a actor) repeat(ctx *supervise.Context) {
	ctx.Send(a.world, messages.LinkState{LinkStatus: a.told, Trace: a.trace.root.Context()})
}

func (a actor) listen(ctx *supervise.Context) {
	if a.socket != nil {
		ctx.Send(a.receiver, messages.Listen{Connection: a.dialed, Socket: a.socket, Packets: a.login.Heard().Packets})
	}
}

// dial opens a socket on a goroutine, as looking a name up can block. The same
// goroutine closes it, so that it cannot leak with a lost message.
func (a actor) dial(ctx *supervise.Context, connection int) {
	a.hangUp()
	call, hangUp := context.WithCancel(context.Background())
	a.dialed, a.socket, a.hangUp = connection, nil, hangUp
	a.holding.Go(func() {
		select {
		case <-time.After(time.Until(a.firstDial)):
		case <-call.Done():
			return
		}
		socket, err := a.dialer.Dial(call)
		ctx.Send(ctx.Self(), messages.Dialed{Connection: connection, Socket: socket, Err: err})
		if err == nil {
			<-call.Done()
			socket.Close()
		}
	})
}
