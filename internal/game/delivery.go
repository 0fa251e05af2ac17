package game

import (
	"encoding/json"
	"reflect"

	"acdream/internal/game/feature"
	"acdream/internal/protocol/msg"
	"acdream/messages/play"
)

// label gives the last message that a command has sent the command's text. If
// the server acknowledges that one, it has had them all.
func (e *environment) label(c play.Command, sentBefore int) {
	if len(e.out.Send) == sentBefore {
		return
	}
	text := textOf(c)
	if text == "" {
		return
	}
	if e.out.Texts == nil {
		e.out.Texts = map[msg.Message]string{}
	}
	e.out.Texts[e.out.Send[len(e.out.Send)-1]] = text
}

// textOf returns "" for a command whose loss nobody would mind.
func textOf(c play.Command) string {
	switch c := c.(type) {
	case play.Move, play.Face, play.Select, play.SelectNext:
		return ""
	case play.Type:
		return c.Line
	}
	fields, _ := json.Marshal(c) // only a NaN fails, and then the name is enough
	return reflect.TypeOf(c).Name() + " " + string(fields)
}

// Undelivered tells the player of a line or command that the server never acknowledged.
func (w *World) Undelivered(text string) {
	feature.Warn(&w.env, "This may not have reached the server: "+text)
	w.env.emit(Event{Kind: Undelivered, Line: play.Line{Text: text}})
}
