package game

import (
	"strings"

	"acdream/internal/game/chat"
	"acdream/internal/protocol/msg"
)

// Type takes a line that the player typed.
func (w *World) Type(line string) {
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
	case intent.Yes, intent.No:
		w.answerTyped(intent.Yes)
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
