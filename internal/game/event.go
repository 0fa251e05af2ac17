package game

import (
	"errors"

	"acdream/internal/game/object"
	"acdream/internal/outdoors/land"
	"acdream/internal/protocol/login"
	"acdream/messages/play"
)

// EventKind says what happened, and so which fields of an [Event] are set.
type EventKind uint8

// The kinds of event.
const (
	LinkChanged EventKind = iota + 1 // Link
	Heard                            // Line
	Entered                          // the first arrival of a login: Position, Err
	Departed                         // the player has gone into portal space
	Teleported                       // a later arrival: Position, Err
	Played                           // only Play
	Undelivered                      // Line.Text
)

// Event is something that a player would notice.
type Event struct {
	Kind     EventKind
	Link     login.Status
	Line     play.Line
	Position land.Position
	Err      error // why the arrival cannot be shown
	// Play is the event as a feature told it. It is nil for LinkChanged and Undelivered.
	Play play.Event
}

func newEvent(happened play.Event, player *object.Object) Event {
	e := Event{Kind: Played, Play: happened}
	switch happened := happened.(type) {
	case play.Heard:
		e.Kind = Heard
		e.Line = happened.Line
	case play.Departed:
		e.Kind = Departed
	case play.Arrived:
		e.Kind = Teleported
		if happened.Login {
			e.Kind = Entered
		}
		if player != nil {
			e.Position = player.At
		}
		if happened.Trouble != "" {
			e.Err = errors.New(happened.Trouble)
		}
	}
	return e
}
