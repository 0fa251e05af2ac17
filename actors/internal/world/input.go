package world

import (
	"fmt"
	"strings"

	"acdream/messages"
	"acdream/messages/play"
	"acdream/telemetry"
)

// input takes what comes from the player's side.
func (a actor) input(m messages.Message) {
	switch m := m.(type) {
	case messages.Do:
		a.do(m)
	case messages.WantViews:
		if remote := a.config.Remote; remote != nil {
			remote.Show(m.ID, a.game.Views())
		}
	case messages.WantSnapshot:
		a.wanted = true
		a.owed = a.owed || m.Now
	case messages.Arrived:
		a.game.Arrived(m.Arrival)
	case messages.Place:
		a.game.Place(m.Position, m.KeepHeight)
	case messages.Fly:
		a.game.Fly()
	default:
		if c := commandOf(m); c != nil {
			a.do(messages.Do{Command: c})
		}
	}
}

// commandOf returns the command that a message is short for, or nil.
//
//nolint:staticcheck // the deprecated messages must keep working
func commandOf(m messages.Message) play.Command {
	switch m := m.(type) {
	case messages.Control:
		return play.Move(m.Keys)
	case messages.Face:
		return play.Face(m)
	case messages.Typed:
		return play.Type(m)
	case messages.Use:
		return play.Use(m)
	case messages.Examine:
		return play.Examine(m)
	case messages.Answer:
		return play.Answer(m)
	}
	return nil
}

// do carries out a command, in a span that lasts until its result.
func (a actor) do(m messages.Do) {
	span := a.commandSpan(m)
	a.game.Do(m.Command, m.ID == 0, func(result error) {
		// The reason is left out: it may quote what was typed.
		span.Bool("refused", result != nil).End()
		if remote := a.config.Remote; remote != nil && m.ID != 0 {
			remote.Finish(m.ID, result)
		}
	})
}

func (a actor) commandSpan(m messages.Do) telemetry.Span {
	switch m.Command.(type) {
	case play.Move, play.Face: // many a second, and never answered
		return telemetry.Span{}
	}
	name := strings.TrimPrefix(fmt.Sprintf("%T", m.Command), "play.")
	if m.Cause.IsValid() {
		return a.config.Telemetry.Child(m.Cause, "command").String("command", name)
	}
	return a.config.Telemetry.Root("command").String("command", name)
}
