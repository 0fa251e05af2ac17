// Package game is the client's picture of the world: the player, the server's
// objects and the chat. A [World] is a plain state machine. It is told what
// happens and what time it is, and what it wants done is collected with
// [World.Take].
package game

import (
	"time"

	"acdream/internal/asset/model"
	"acdream/internal/asset/sound"
	"acdream/internal/game/chat"
	"acdream/internal/game/sheet"
	"acdream/internal/outdoors/land"
	"acdream/internal/physics"
	"acdream/internal/protocol/login"
	"acdream/internal/protocol/msg"
)

// Config says what a World has round it.
type Config struct {
	Live   bool // a server, which then owns the player
	Viewer bool // something that draws snapshots and calls Arrived
	Dats   bool // something that loads models and landblocks
	// Clock, if set, tells how long the steps are taking.
	Clock func() time.Time
}

// World is one client's game. It belongs to one goroutine.
type World struct {
	config Config
	now    time.Time
	out    Output
	dirty  bool // since the last snapshot

	link    login.Status
	clock   serverClock
	chat    chat.Log
	actions uint32 // sent in this stay
	sheet   sheet.Sheet

	dealings dealings
	prompted uint64 // numbers the prompts of all stays

	objects map[msg.GUID]*object
	early   []earlyMessage
	swept   time.Time
	refused int

	self    msg.GUID
	pilot   pilot
	journey journey

	wardrobe wardrobe
	scripts  map[uint64]script // by their look's key
	ground   ground
	ticks    physics.Clock
	stepped  time.Time // when the last step was due
	steps    uint64
}

// Output is what a World wants done, each list in order.
type Output struct {
	Send   []msg.Message // to the server
	Events []Event
	Sounds []sound.Cue
	Models []model.Look   // to be loaded and passed to Dress
	Follow *land.Position // round which to load landblocks; with no cell, there is no player
}

// New returns an empty world.
func New(now time.Time, config Config) *World {
	return &World{
		config: config, now: now, dirty: true,
		objects:  map[msg.GUID]*object{},
		wardrobe: wardrobe{asked: map[uint64]bool{}},
		scripts:  map[uint64]script{},
	}
}

// Take returns what has been wanted since the last call.
func (w *World) Take() Output {
	w.follow()
	w.askForModels()
	w.checkJourney()
	out := w.out
	w.out = Output{}
	return out
}

// Stats counts what a World holds.
type Stats struct {
	Objects int // at most MaxObjects
	Refused int // objects and early messages that there was no room for
}

// Stats returns the counts now.
func (w *World) Stats() Stats { return Stats{len(w.objects), w.refused} }

// SetLink takes the session's status. When that leaves the world, all comes to
// a stand and stays as it is until the player enters again.
func (w *World) SetLink(status login.Status) {
	if status == w.link {
		return
	}
	wasIn := w.inWorld()
	if status.NewsSince(w.link) {
		w.emit(Event{Kind: LinkChanged, Link: status})
	}
	w.link, w.dirty = status, true
	if wasIn && !w.inWorld() {
		w.journey.stage, w.dealings = settled, dealings{}
		for _, o := range w.objects {
			o.halt()
		}
	}
	if status.Phase == login.Choosing { // the next character starts afresh
		w.forgetAll()
		w.self, w.sheet, w.chat = 0, sheet.Sheet{}, chat.Log{}
	}
}

func (w *World) inWorld() bool { return w.link.Phase == login.InWorld }

// SetClock takes the server's clock, as it stood at a time of ours.
func (w *World) SetClock(seconds float64, at time.Time) {
	const maxSeconds = 1e11
	if seconds > 0 && seconds < maxSeconds {
		w.clock, w.dirty = serverClock{seconds, at}, true
	}
}

type serverClock struct {
	seconds float64
	at      time.Time
}

// Handle takes the server's next message.
func (w *World) Handle(m msg.Message) {
	m = msg.Body(m)
	w.dirty = true
	if w.handleObject(m) || w.handleEffect(m) {
		return
	}
	w.deal(m)
	if w.sheet.Apply(m) {
		w.pilot.ability = w.sheet.Ability()
	} else if line, ok := w.chat.Hear(m, w.self); ok {
		w.emit(Event{Kind: Heard, Line: line})
	}
}

// act sends a game action.
func (w *World) act(body msg.Message) {
	if w.inWorld() {
		w.actions++
		w.out.Send = append(w.out.Send, &msg.Action{Sequence: w.actions, Body: body})
	}
}
