package world

import (
	"fmt"
	"slices"
	"strings"

	"acdream/actors/internal/supervise"
	"acdream/internal/game/feature"
	"acdream/messages"
	"acdream/messages/play"
	"acdream/telemetry"
)

// An errand is a script's command, which that script may cancel.
type errand struct {
	from    messages.Address
	request *feature.Request
}

// input takes what comes from the player's side.
func (a actor) input(ctx *supervise.Context, m messages.Message) {
	switch m := m.(type) {
	case messages.Do:
		if _, leaving := m.Command.(play.LogOff); leaving { // the session's business, and no feature's
			a.finish(m, nil)
			ctx.Send(a.peer(messages.RoleSession), messages.LogOff{ToList: a.config.Viewer})
		} else {
			a.do(m)
		}
	case messages.WantViews:
		if m.From.Role != "" {
			ctx.Send(m.From, messages.Views{ID: m.ID, Views: a.game.Views()})
		} else if remote := a.config.Remote; remote != nil {
			remote.Show(m.ID, a.game.Views())
		}
	case messages.Cancel:
		for _, e := range a.errands {
			if e.from == m.From {
				e.request.End(play.Cancelled)
			}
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
	request := a.game.Do(m.Command, m.ID == 0, func(result error) {
		// The reason is left out: it may quote what was typed.
		span.Bool("refused", result != nil).End()
		a.finish(m, result)
	})
	if m.From.Role != "" {
		a.errands = slices.DeleteFunc(a.errands, func(e errand) bool { return !e.request.Open() })
		a.errands = append(a.errands, errand{m.From, request})
	}
}

func (a actor) finish(m messages.Do, err error) {
	switch {
	case m.ID == 0:
	case m.From.Role != "":
		a.results.Add(m.From, messages.Result{ID: m.ID, Err: err})
	case a.config.Remote != nil:
		a.config.Remote.Finish(m.ID, err)
	}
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
