// Package world is the actor round a client's game: it feeds the game what the
// server, streaming and the player say, steps it, and passes on what it wants.
package world

import (
	"time"

	"go.opentelemetry.io/otel/trace"

	"acdream/actors/internal/remote"
	"acdream/actors/internal/supervise"
	"acdream/internal/asset/tables"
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
	// Tables, if set, loads the data files' tables. Only its first call is slow.
	Tables func() (*tables.Tables, error)
	// Observe, if set, is told of each event in order, on the actor's thread.
	Observe func(messages.WorldEvent)
	// OnFeature, if set, is called from inside the game's features.
	OnFeature func()
	// Remote, if set, is given events, results and views for a program.
	Remote *remote.Remote
	// Scripts are sent every event.
	Scripts []messages.Address
	// ChatLogDir, if set, is where the chat may be logged, in a file named for the character and for Server.
	ChatLogDir, Server string
}

// State outlives the actor's restarts, and is lent to one incarnation at a time.
type State struct {
	config Config
	game   *game.World

	connection  int
	handled     uint64           // the Serial of the last ServerMessage, which may come twice
	unbegun     messages.Message // while the game catches up with the clock, ahead of it
	outbox      game.Output      // what is left to pass on
	toScripts   supervise.Outbox // events
	results     supervise.Outbox // which follow the events that they led to
	errands     []errand         // scripts' commands that may be under way
	wanted      bool             // render awaits a snapshot
	owed        bool             // and must have one even if nothing is new
	wakeAt      time.Time        // when a Tick will come; zero if none will
	tablesAsked bool
	chatLog     chatLog
	restarts    []time.Time // the recent ones

	cause    trace.SpanContext // of the login or teleport under way
	teleport teleportTrace

	counted game.Stats
	objects *telemetry.Gauge
	refused *telemetry.Counter
}

// NewState returns the state of an empty world.
func NewState(config Config) *State {
	return &State{
		config:  config,
		game:    newGame(config),
		objects: config.Telemetry.Gauge("world.objects", telemetry.Items),
		refused: config.Telemetry.Counter("world.refused"),
	}
}

func newGame(config Config) *game.World {
	return game.New(time.Now(), game.Config{
		Live: config.Live, Viewer: config.Viewer, Dats: config.Streaming, Clock: time.Now, OnFeature: config.OnFeature,
	})
}

// Spec describes the actor.
func (s *State) Spec() supervise.Spec {
	return supervise.Spec{Address: s.peer(messages.RoleWorld), New: func() supervise.Actor { return actor{s} }, Retry: costly}
}

// costly picks what nobody would say again: a teleport, a key let go.
func costly(m messages.Message) bool {
	switch m.(type) {
	case messages.ServerMessage, messages.LinkState, messages.Control, messages.LogOff,
		messages.Do, messages.Cancel, messages.WantViews, messages.ChatLogged, messages.TablesLoaded, messages.Undelivered, messages.DatsPatched:
		return true
	}
	return false
}

func (s *State) peer(role messages.Role) messages.Address {
	return messages.Address{Role: role, N: s.config.Client}
}

type actor struct{ *State }

func (a actor) Receive(ctx *supervise.Context, m messages.Message) {
	switch m := m.(type) {
	case messages.Stopping:
		return
	case messages.Started:
		a.start(ctx, m)
	default:
		a.unbegun = m
		a.game.Advance(time.Now())
	}
	// After a panic in a step, this is the message that was waiting behind it.
	if m := a.unbegun; m != nil {
		a.unbegun = nil
		a.handle(ctx, m)
	}
	a.pass(ctx)
	a.publish(ctx)
	if due := a.game.Deadline(); !due.IsZero() && (a.wakeAt.IsZero() || due.Before(a.wakeAt)) {
		a.wakeAt = due
		ctx.Wake(time.Until(due))
	}
}

func (a actor) handle(ctx *supervise.Context, m messages.Message) {
	switch m := m.(type) {
	case messages.Tick:
		a.wakeAt = time.Time{}
	case messages.LinkState:
		a.connection = m.Connection
		if m.Trace.IsValid() { // a login is under way
			a.cause = m.Trace
		}
		a.game.SetLink(m.LinkStatus)
	case messages.Undelivered:
		a.game.Undelivered(m.Text)
	case messages.DatsPatched:
		a.tablesAsked = false
		a.loadTables(ctx)
	case messages.SessionRestarted:
		a.game.SessionRestarted()
	case messages.ServerClock:
		a.game.SetClock(m.Seconds, m.At)
	case messages.ServerMessage:
		if m.Connection == a.connection && m.Serial != a.handled {
			a.handled = m.Serial
			a.game.Handle(m.Message)
		}
		ctx.Send(a.peer(messages.RoleReceiver), messages.Consumed{Serial: m.Serial})
	case messages.LogOff:
		if !m.IfIdle || a.game.Idle() {
			ctx.Send(a.peer(messages.RoleSession), m)
		}
	case messages.Resync:
		a.game.AskAgain()
	case messages.ModelLoaded:
		a.game.Dress(m.Key, m.Model, m.Err)
	case messages.Surroundings:
		a.surround(m)
	case messages.ChatLogged:
		a.chatLogged(ctx, m.Err)
	case messages.TablesLoaded:
		if m.Err != nil {
			a.game.SetTables(&tables.Tables{}, m.Err)
		} else {
			a.game.SetTables(a.config.Tables())
		}
	default:
		a.input(ctx, m)
	}
}

func (a actor) surround(m messages.Surroundings) {
	scene := physics.Scene{}
	for _, b := range m.Landblocks {
		scene[b.Block] = b.Solid
	}
	a.game.Surround(m.Centre, scene, m.Complete)
}
