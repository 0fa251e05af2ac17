// Package feature says what a feature of the game is, and what it may use.
//
// A feature is a struct in a package of its own, made from an [Env] and the
// object store. It never sees the router or another feature: it reads their
// views and sends their commands.
package feature

import (
	"time"

	"acdream/internal/asset/tables"
	"acdream/internal/game/object"
	"acdream/internal/protocol/msg"
	"acdream/messages/play"
)

// Feature is one part of the game. Features are called in the order of the router's list.
type Feature interface {
	// Handle is given every message from the server, after the object store.
	Handle(m msg.Message)
	// Do is offered each command that no earlier feature took. If it reports
	// true it has taken the command, and ends the request now or later.
	Do(c play.Command, r *Request) bool
	// View sets the feature's own fields of views, to a new value only if that
	// would differ. The fields of earlier features are up to date.
	View(views *play.Views)
	// Reset drops what is no longer true. Open requests and timers have been ended.
	Reset(why Reason)
}

// Reason says why a feature is reset.
type Reason uint8

// The reasons.
const (
	// LeftWorld is a log-off or a lost link. The last picture stays on screen,
	// and the server will describe the character again if it comes back.
	LeftWorld Reason = iota
	// NewCharacter follows it when the player is back at the character list.
	NewCharacter
)

// A Watcher is a feature that is told of each change to an object, as it is made.
type Watcher interface {
	Watch(o *object.Object, change object.Change)
}

// A Reader is a feature that looks things up in the data files' tables. They come
// once, perhaps after the server's first messages, and never if there are no files.
type Reader interface {
	Read(t *tables.Tables)
}

// Env is all that a feature can do besides reading objects.
type Env interface {
	Now() time.Time
	// After calls f once, after a while, unless the player leaves the world first.
	After(d time.Duration, f func())

	// InWorld reports whether the character is in a server's world.
	InWorld() bool
	// Act sends the body of a game action, and Send any other message. They
	// return play.NotInWorld if there is no server to take it.
	Act(body msg.Message) error
	Send(m msg.Message) error
	// Approach is for an action that the server may walk the player up to, and
	// goes just before it. It stops the player until the request ends. A new
	// movement key or another Approach cancels the request.
	Approach(r *Request)
	// Use sends an action that the server ends with a UseDone, and calls done with
	// its code if the request is still open. With no done, the code ends the request.
	Use(action msg.Message, r *Request, done func(code uint32))

	// Print adds a line to the chat.
	Print(line play.Line)
	Emit(e play.Event)

	// Views returns the features' views, to be read at once. Objects may be out
	// of date: use the store. It must not be called from View.
	Views() *play.Views
	// Do carries out another feature's command, and calls ended with its result.
	Do(c play.Command, ended func(error))
}

// Note tells the player something in the chat.
func Note(env Env, text string) {
	env.Print(play.Line{Kind: play.ClientLine, Type: msg.ChatSystem, Text: text})
}

// Warn is Note for what should catch the eye.
func Warn(env Env, text string) {
	env.Print(play.Line{Kind: play.ClientLine, Type: msg.ChatSystem, Text: text, Urgent: true})
}
