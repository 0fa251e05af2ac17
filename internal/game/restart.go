package game

import (
	"path"
	"reflect"

	"acdream/internal/game/feature"
	"acdream/messages/play"
)

// A part is a piece of the world's work that can be given up if it keeps panicking.
type part struct {
	kind partKind
	of   reflect.Type // the message, the command or the feature
}

type partKind uint8

const (
	messagePart partKind = iota
	commandPart
	viewPart
)

func (p part) String() string {
	switch p.kind {
	case messagePart:
		return "the server's " + p.of.Elem().Name() + " messages are ignored"
	case commandPart:
		return "the " + p.of.Name() + " command is off"
	default:
		return "the view of " + path.Base(p.of.Elem().PkgPath()) + " is frozen"
	}
}

// Restarted follows a panic. It gives up the object, or the kind of message,
// command or view, that keeps causing them, and tells the player so. It reports
// false if that was the player's own figure, which the game cannot do without.
func (w *World) Restarted() bool {
	const apology = "Because of a fault in acdream, "
	w.env.running.End(play.Faulted)
	if p, lost := w.faults.Restarted(w.clock.now); lost {
		feature.Warn(&w.env, apology+p.String()+" until you log in again.")
	}
	o := w.figures.Restarted()
	if o != nil {
		feature.Warn(&w.env, apology+o.Name+" is no longer shown.")
	}
	if o != nil && o.GUID == w.objects.Self() {
		return false
	}
	w.handOut()
	return true
}

// Abandon ends every command that is waiting, in a world that is being thrown away.
func (w *World) Abandon() { w.env.requests.EndAll(play.Faulted) }

// SessionRestarted follows a panic in which something sent to the server may have been lost.
func (w *World) SessionRestarted() { w.motion.RepeatArrival() }
