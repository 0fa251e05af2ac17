// Package game routes between a server, a player and the game's features. A
// [World] is a plain state machine. It is told what happens and what time it is,
// and what it wants done is collected with [World.Take].
//
// It knows nothing of what a message or a command means: that is for the object
// store and the features, which features.go lists.
package game

import (
	"reflect"
	"time"

	"acdream/internal/fault"
	"acdream/internal/game/character"
	"acdream/internal/game/chat"
	"acdream/internal/game/feature"
	"acdream/internal/game/figure"
	"acdream/internal/game/motion"
	"acdream/internal/game/object"
	"acdream/internal/outdoors/land"
	"acdream/internal/protocol/login"
	"acdream/internal/protocol/msg"
	"acdream/messages/play"
)

// Config says what a World has round it.
type Config struct {
	Live   bool // a server, which then owns the player
	Viewer bool // something that draws snapshots and calls Arrived
	Dats   bool // something that loads models and landblocks
	// Clock, if set, tells how long the steps are taking.
	Clock func() time.Time
	// OnFeature, if set, is called inside a feature, each time that it has sent
	// a message, told of an event or set a timer.
	OnFeature func()
}

// World is one client's game. It belongs to one goroutine.
type World struct {
	config Config
	link   login.Status
	clock  clock
	env    environment
	dirty  bool // since the last snapshot
	faults fault.Ledger[part]

	handlers  []func(msg.Message) // each is given every message, in this order
	unhandled unhandled

	objects  *object.Store
	ground   figure.Ground
	figures  *figure.Set
	followed followed

	features []feature.Feature
	watchers []feature.Watcher
	views    play.Views
	// The features that the environment and the steps depend on.
	chat      *chat.Chat
	character *character.Character
	motion    *motion.Motion
}

// Output is what a World wants done, each list in order.
type Output struct {
	figure.Output
	Send   []msg.Message          // to the server
	Texts  map[msg.Message]string // the line or command that one of those ends
	Events []Event
	Follow *land.Position // round which to load landblocks; with no cell, there is no player
}

// New returns an empty world.
func New(now time.Time, config Config) *World {
	w := &World{config: config, dirty: true}
	w.clock.now = now
	w.env.world = w
	w.objects = object.NewStore(&w.ground, w.changed)
	w.objects.Unseen = !config.Viewer
	w.figures = figure.NewSet(w.objects, &w.ground, config.Viewer)
	w.chat = chat.New(&w.env, w.objects)
	w.character = character.New(&w.env)
	w.motion = motion.New(&w.env, w.objects, w.figures, motion.Config{Live: config.Live, Walks: config.Dats, Shown: config.Viewer && config.Dats})
	w.features = listFeatures(w, &w.env)
	w.handlers = append(w.handlers, w.objects.Handle, w.figures.Handle)
	for _, f := range w.features {
		w.handlers = append(w.handlers, f.Handle)
		if watcher, ok := f.(feature.Watcher); ok {
			w.watchers = append(w.watchers, watcher)
		}
		if typist, ok := f.(feature.Typist); ok {
			w.chat.Learn(typist.Verbs())
		}
	}
	w.handlers = append(w.handlers, w.env.endUse)
	w.Advance(now)
	w.Views()
	return w
}

// Handle takes the server's next message.
func (w *World) Handle(m msg.Message) {
	w.unhandled = unhandled{msg.Body(m), w.handlers}
	w.handOut()
}

// unhandled is a server's message, and the handlers that have yet to begin on it.
// After a panic in one, the others still get it.
type unhandled struct {
	message msg.Message
	by      []func(msg.Message)
}

func (w *World) handOut() {
	u := &w.unhandled
	if len(u.by) > 0 && w.faults.Enter(part{messagePart, reflect.TypeOf(u.message)}) {
		w.dirty = true
		for len(u.by) > 0 {
			handle := u.by[0]
			u.by = u.by[1:]
			handle(u.message)
		}
		w.faults.Leave()
	}
	*u = unhandled{}
}

func (w *World) changed(o *object.Object, change object.Change) {
	w.dirty = true
	w.figures.Watch(o, change)
	for _, watcher := range w.watchers {
		watcher.Watch(o, change)
	}
}

// Do carries out a command, and calls ended once with its result, now or later.
// If aloud, a refusal is also told in the chat. Ending the request cancels it.
func (w *World) Do(c play.Command, aloud bool, ended func(error)) *feature.Request {
	r := w.env.requests.Begin(func(result error) {
		ended(result)
		if aloud {
			w.env.tellRefusal(c, result)
		}
	})
	if !w.faults.Enter(part{commandPart, reflect.TypeOf(c)}) {
		r.End(play.Faulted)
		return r
	}
	w.env.running = r
	sent := len(w.env.out.Send)
	w.route(c, r)
	w.env.label(c, sent)
	w.env.running = nil
	w.faults.Leave()
	return r
}

func (w *World) route(c play.Command, r *feature.Request) {
	w.dirty = true
	for _, f := range w.features {
		if !r.Open() || f.Do(c, r) {
			return
		}
	}
	r.Refuse("That is not a command.")
}

// Idle reports whether every command has ended.
func (w *World) Idle() bool { return w.env.requests.Deadline().IsZero() }

// Views returns all that can be seen.
func (w *World) Views() play.Views {
	w.views.Objects = w.objects.View()
	for _, f := range w.features {
		if w.faults.Enter(part{viewPart, reflect.TypeOf(f)}) {
			f.View(&w.views)
			w.faults.Leave()
		}
	}
	return w.views
}

// SetLink takes the session's status. When that leaves the world, all comes to
// a stand and stays as it is until the player enters again.
func (w *World) SetLink(status login.Status) {
	if status == w.link {
		return
	}
	wasIn := w.env.InWorld()
	if status.NewsSince(w.link) {
		w.env.emit(Event{Kind: LinkChanged, Link: status})
	}
	w.link = status
	w.dirty = true
	if wasIn && !w.env.InWorld() {
		w.env.leave()
		w.objects.Halt()
		w.reset(feature.LeftWorld)
	}
	if status.Phase == login.Choosing {
		w.objects.Reset(0)
		w.reset(feature.NewCharacter)
	}
}

func (w *World) reset(why feature.Reason) {
	w.faults.Forgive()
	for _, f := range w.features {
		f.Reset(why)
	}
}

// Take returns what has been wanted since the last call.
func (w *World) Take() Output {
	w.follow()
	if w.config.Dats {
		w.figures.AskForModels()
	}
	w.motion.CheckArrival()
	out := w.env.out
	out.Output = w.figures.Take()
	w.env.out = Output{}
	return out
}

// Objects returns the object store, to be read at once.
func (w *World) Objects() *object.Store { return w.objects }

// Stats counts what a World holds.
type Stats struct {
	Objects int // at most object.MaxObjects
	Refused int // objects and early messages that there was no room for
}

// Stats returns the counts now.
func (w *World) Stats() Stats { return Stats{w.objects.Len(), w.objects.Refused()} }
