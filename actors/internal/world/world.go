// Package world is the actor round a client's game: it feeds the game what the
// server, streaming and the player say, steps it, and passes on what it wants.
package world

import (
	"time"

	"go.opentelemetry.io/otel/trace"

	"acdream/actors/internal/supervise"
	"acdream/internal/game"
	"acdream/internal/physics"
	"acdream/messages"
	"acdream/telemetry"
)

// Config says which other actors a world has to do with.
type Config struct {
	Client    int
	Live      bool // there is a session
	Viewer    bool // render shows this world
	Streaming bool // streaming serves this world
	Telemetry *telemetry.Telemetry
	// Observe, if set, is told of each event in order, on the actor's thread.
	Observe func(messages.WorldEvent)
}

// State outlives the actor's restarts, and is lent to one incarnation at a time.
type State struct {
	config Config
	game   *game.World

	connection int
	handled    uint64 // the Serial of the last ServerMessage, which may come twice
	wanted     bool   // render awaits a snapshot
	owed       bool   // and must have one even if nothing is new
	waking     bool   // a Tick is on its way

	cause    trace.SpanContext // of the login or teleport under way
	teleport telemetry.Span

	counted game.Stats
	objects *telemetry.Gauge
	refused *telemetry.Counter
}

// NewState returns the state of an empty world.
func NewState(config Config) *State {
	return &State{
		config:  config,
		game:    game.New(time.Now(), game.Config{Live: config.Live, Viewer: config.Viewer, Dats: config.Streaming, Clock: time.Now}),
		objects: config.Telemetry.Gauge("world.objects", telemetry.Items),
		refused: config.Telemetry.Counter("world.refused"),
	}
}

// Spec describes the actor.
func (s *State) Spec() supervise.Spec {
	return supervise.Spec{Address: s.peer(messages.RoleWorld), New: func() supervise.Actor { return actor{s} }, Retry: repeatable}
}

// repeatable picks what nobody would say again: a teleport, a key let go.
func repeatable(m messages.Message) bool {
	switch m.(type) {
	case messages.ServerMessage, messages.LinkState, messages.Control, messages.LogOff:
		return true
	}
	return false
}

func (s *State) peer(role messages.Role) messages.Address {
	return messages.Address{Role: role, N: s.config.Client}
}

type actor struct{ *State }

func (a actor) Receive(ctx *supervise.Context, m messages.Message) {
	if _, ok := m.(messages.Stopping); ok {
		return
	}
	a.game.Advance(time.Now())
	switch m := m.(type) {
	case messages.Started:
		// A panic may have lost a question, an answer or the timer.
		a.wanted, a.owed, a.waking = a.config.Viewer, true, false
		a.game.AskAgain()
		if m.Restart {
			ctx.Send(a.peer(messages.RoleSession), messages.WantLinkState{})
		}
	case messages.Tick:
		a.waking = false
	case messages.LinkState:
		a.connection = m.Connection
		if m.Trace.IsValid() { // a login is under way
			a.cause = m.Trace
		}
		a.game.SetLink(m.LinkStatus)
	case messages.SessionRestarted:
		a.game.RepeatArrival()
	case messages.ServerClock:
		a.game.SetClock(m.Seconds, m.At)
	case messages.ServerMessage:
		ctx.Send(a.peer(messages.RoleReceiver), messages.Consumed{Serial: m.Serial})
		if m.Connection == a.connection && m.Serial != a.handled {
			a.game.Handle(m.Message)
			a.handled = m.Serial
		}
	case messages.LogOff:
		ctx.Send(a.peer(messages.RoleSession), m)
	case messages.Resync:
		a.game.AskAgain()
	case messages.ModelLoaded:
		a.game.Dress(m.Key, m.Model, m.Err)
	case messages.Surroundings:
		a.surround(m)
	default:
		a.input(m)
	}
	a.pass(ctx, a.game.Take())
	a.publish(ctx)
	if wait, ok := a.game.NextStep(); ok && !a.waking {
		a.waking = true
		ctx.Wake(wait)
	}
}

// input takes what comes from the player's side.
func (a actor) input(m messages.Message) {
	switch m := m.(type) {
	case messages.WantSnapshot:
		a.wanted, a.owed = true, a.owed || m.Now
	case messages.Arrived:
		a.game.Arrived(m.Arrival)
	case messages.Control:
		a.game.Control(m.Keys)
	case messages.Typed:
		a.game.Type(m.Line)
	case messages.Use:
		a.game.Use(m.GUID)
	case messages.Examine:
		a.game.Examine(m.GUID)
	case messages.Answer:
		a.game.Answer(m.Prompt, m.Yes)
	case messages.Face:
		a.game.Face(m.Heading)
	case messages.Place:
		a.game.Place(m.Position, m.KeepHeight)
	case messages.Fly:
		a.game.Fly()
	}
}

func (a actor) surround(m messages.Surroundings) {
	scene := physics.Scene{}
	for _, b := range m.Landblocks {
		scene[b.Block] = b.Solid
	}
	a.game.Surround(m.Centre, scene, m.Complete)
}

// pass carries out what the game wants.
func (a actor) pass(ctx *supervise.Context, out game.Output) {
	session := a.peer(messages.RoleSession)
	for _, m := range out.Send {
		ctx.Send(session, messages.SendMessage{Connection: a.connection, Message: m})
	}
	for _, e := range out.Events {
		a.trace(e)
		if a.config.Observe != nil {
			a.config.Observe(e)
		}
	}
	if len(out.Sounds) > 0 {
		ctx.Send(messages.Audio, messages.PlaySounds{Cues: out.Sounds})
	}
	if out.Follow != nil {
		ctx.Send(messages.Streaming, messages.Follow{Position: *out.Follow, Cause: a.cause})
	}
	for _, look := range out.Models {
		ctx.Send(messages.Streaming, messages.WantModel{Look: look, Cause: a.cause})
	}
}

// trace makes one trace of each teleport. A login's is session's.
func (a actor) trace(e game.Event) {
	switch e.Kind {
	case game.Departed:
		a.teleport.Bool("interrupted", true).End()
		a.teleport = a.config.Telemetry.Root("teleport")
		a.cause = a.teleport.Context()
	case game.Entered, game.Teleported:
		a.teleport.String("landblock", e.Position.Block().String()).Fail(e.Err).End()
		a.teleport, a.cause = telemetry.Span{}, trace.SpanContext{}
	case game.LinkChanged:
		a.teleport.Bool("interrupted", true).End()
		a.teleport = telemetry.Span{}
	case game.Heard:
	}
}

func (a actor) publish(ctx *supervise.Context) {
	if a.wanted && (a.owed || a.game.Changed()) {
		ctx.Send(messages.Render, messages.Snapshot{WorldSnapshot: a.game.Snapshot(), Cause: a.cause})
		a.wanted, a.owed = false, false
	}
	// Every client adds to the same gauge.
	if stats := a.game.Stats(); stats != a.counted {
		a.objects.Add(int64(stats.Objects - a.counted.Objects))
		a.refused.Add(int64(stats.Refused - a.counted.Refused))
		a.counted = stats
	}
}
