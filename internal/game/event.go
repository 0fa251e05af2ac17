package game

import (
	"acdream/internal/game/chat"
	"acdream/internal/outdoors/land"
	"acdream/internal/protocol/login"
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
)

// Event is something that a player would notice.
type Event struct {
	Kind     EventKind
	Link     login.Status
	Line     chat.Line
	Position land.Position
	Err      error // why the arrival cannot be shown
}

func (w *World) emit(e Event) { w.out.Events = append(w.out.Events, e) }

// note tells the player something in the chat.
func (w *World) note(text string) {
	w.dirty = true
	w.emit(Event{Kind: Heard, Line: w.chat.Note(text)})
}
