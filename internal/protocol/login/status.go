// Package login takes an account into the world and keeps it there: the dat
// check, the choice of character, refusals, reconnection and logging off. It is
// a state machine over the link's outbound half, and is given the time.
package login

import (
	"time"

	"acdream/internal/protocol/wire"
)

// Phase is how far a session has come.
type Phase string

// The phases, in their usual order.
const (
	Connecting Phase = "connecting" // finding the server, and the handshake
	Connected  Phase = "connected"  // the dat check and the character list
	Patching   Phase = "patching"   // the server is sending newer data
	Choosing   Phase = "choosing"   // the player is at the character list
	Entering   Phase = "entering"
	InWorld    Phase = "in_world" // the server has made the character
	LoggingOff Phase = "logging_off"
	LoggedOff  Phase = "logged_off"
	Failed     Phase = "failed"
)

// Status is what a player may be told of a session.
type Status struct {
	Phase Phase
	// Connection counts tries, from 1. What the server said holds within one.
	Connection int
	// Character is set from Entering on.
	Character string
	// Account is set while InWorld. It is as the server spells it, and not safe to show.
	Account string
	// Reason says why the session has Failed, why Entering takes long, or how far
	// Patching has come. It may hold the server's own text.
	Reason string
	// PatchPercent is set while Patching.
	PatchPercent int
	// RetryIn is how long after failing the next connection starts; 0 is never.
	RetryIn time.Duration
	// Lobby is set while Choosing.
	Lobby *Lobby
	// Warning is set while the server has been silent for 5 s or more, and the
	// session still waits for it. It is our own text.
	Warning string
	// Quality is set while InWorld. It may change every 2 s, which is not news.
	Quality wire.Quality
}

// NewsSince reports whether more than Quality has changed.
func (s Status) NewsSince(was Status) bool {
	was.Quality = s.Quality
	return s != was
}

// Over reports whether the session has ended for good.
func (s Status) Over() bool { return s.Phase == LoggedOff || s.Phase == Failed && s.RetryIn == 0 }

// Linked reports whether the session has a use for its socket.
func (s Status) Linked() bool { return s.Phase != LoggedOff && s.Phase != Failed }
