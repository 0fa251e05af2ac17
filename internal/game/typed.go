package game

import (
	"strings"

	"acdream/internal/game/chat"
	"acdream/internal/login"
	"acdream/internal/wire/msg"
)

// maxHeldLines may be typed ahead.
const maxHeldLines = 4096

// typeAhead is input that waits for the player to be in the world. With no
// viewer it comes from a script, which cannot see when that is.
type typeAhead struct {
	lines  []string
	logOff bool
}

func (w *World) mustWait() bool {
	return w.config.Live && !w.config.Viewer && !w.link.Over() &&
		(!w.inWorld() || w.player() == nil || w.journey.stage != settled || w.stay != w.link.Connection)
}

// Type takes a line that the player typed.
func (w *World) Type(line string) {
	if len(w.typed.lines) == maxHeldLines {
		w.note("Too many lines are waiting, so this was not sent: " + line)
		return
	}
	w.typed.lines = append(w.typed.lines, line)
}

// LogOff asks for the session to end, behind all that was typed before.
func (w *World) LogOff() { w.typed.logOff = true }

func (w *World) workOffTyped() {
	t := &w.typed
	waiting := w.mustWait()
	for !waiting && len(t.lines) > 0 {
		line := t.lines[0]
		t.lines = t.lines[1:]
		w.run(line)
	}
	if t.logOff && len(t.lines) == 0 && (!waiting || w.link.Phase == login.Failed) {
		t.logOff, w.out.LogOff = false, true
	}
}

func (w *World) run(line string) {
	intent := w.chat.Interpret(line, w.self)
	player := w.player()
	switch {
	case intent.Answer != "":
		w.note(intent.Answer)
	case intent.Locate && player != nil:
		w.note("Your location is: " + player.position().String())
	case intent == chat.Intent{}:
	case !w.inWorld() || player == nil:
		w.note("You are not in a server's world, so that was not sent: " + line)
	case intent.Use != "":
		w.useNamed(intent.Use, player)
	case intent.Action != nil:
		w.act(intent.Action)
	default:
		w.out.Send = append(w.out.Send, intent.Room)
	}
}

func (w *World) useNamed(name string, player *object) {
	var nearest *object
	for _, o := range w.objects {
		if o.where == standing && o.leftView.IsZero() && strings.EqualFold(o.name, name) &&
			(nearest == nil || o.metresFrom(player) < nearest.metresFrom(player)) {
			nearest = o
		}
	}
	if nearest == nil {
		w.note("Nothing near you is called " + name + ".")
		return
	}
	w.Use(nearest.guid)
}

// Use asks the server to use an object.
func (w *World) Use(guid msg.GUID) {
	w.reportPosition() // the server judges the reach from where it last saw us
	w.act(&msg.Use{GUID: guid})
}
