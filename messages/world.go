package messages

import (
	"go.opentelemetry.io/otel/trace"

	"acdream/internal/game"
	"acdream/internal/physics"
	"acdream/internal/protocol/msg"
)

// What the world's messages carry.
type (
	// WorldSnapshot is the player, the objects and the chat at one moment.
	WorldSnapshot = game.Snapshot
	// WorldEvent is something that a player would notice.
	WorldEvent = game.Event
	// Keys is what a player is holding down.
	Keys = physics.Keys
	// GUID names an object of the world.
	GUID = msg.GUID
)

// WantSnapshot asks for one Snapshot, as soon as there is anything new. Asking
// again before the answer adds nothing. From render to world.
type WantSnapshot struct {
	// Now asks for one even if nothing is new, as render must when it starts.
	Now bool
}

// Snapshot answers WantSnapshot. World also sends one unasked when it starts, in
// case it lost the question. From world to render.
type Snapshot struct {
	*WorldSnapshot
	// Cause is the login or teleport under way, if any.
	Cause trace.SpanContext
}

// Arrived tells that a snapshot's destination is on screen with the player in
// it, which ends portal space. It may be repeated. From render to world.
type Arrived struct{ Arrival uint64 }

// Control tells that the held keys have changed. From render to world.
// It is a Do of play.Move that needs no span.
type Control struct{ Keys Keys }

// Typed is a line of chat, or a command. From anyone to world.
// It is short for a Do of play.Type.
type Typed struct{ Line string }

// Use uses a door, a portal or the like. From render to world.
//
// Deprecated: send a Do of play.Use.
type Use struct{ GUID GUID }

// Examine asks what the server can tell of an object. From render to world.
//
// Deprecated: send a Do of play.Examine.
type Examine struct{ GUID GUID }

// Answer closes a snapshot's prompt, by its number. From render to world.
//
// Deprecated: send a Do of play.Answer.
type Answer struct {
	Prompt uint64
	Yes    bool
}

// Face turns the player to a heading, in degrees clockwise from north. From
// render to world.
type Face struct{ Heading float32 }

// Place puts the offline player on the ground at a position, making one if
// there is none. From render to world.
type Place struct {
	Position   Position
	KeepHeight bool // and fall from there
}

// Fly removes the offline player. From render to world.
type Fly struct{}

func (WantSnapshot) message() {}
func (Snapshot) message()     {}
func (Arrived) message()      {}
func (Control) message()      {}
func (Typed) message()        {}
func (Use) message()          {}
func (Examine) message()      {}
func (Answer) message()       {}
func (Face) message()         {}
func (Place) message()        {}
func (Fly) message()          {}
