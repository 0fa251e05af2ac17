package game

import (
	"errors"
	"reflect"
	"time"

	"acdream/internal/game/feature"
	"acdream/internal/protocol/login"
	"acdream/internal/protocol/msg"
	"acdream/messages/play"
)

// environment is the feature.Env of a World's features.
type environment struct {
	world   *World
	out     Output
	actions uint32 // sent in this stay

	requests feature.Requests
	running  *feature.Request // whose command is being routed
	uses     feature.Uses
	timers   feature.Timers
}

func (e *environment) Now() time.Time { return e.world.clock.now }

func (e *environment) After(d time.Duration, f func()) {
	e.timers.Add(e.Now().Add(d), func() {
		e.world.dirty = true
		f()
	})
	e.onFeature()
}

func (e *environment) onFeature() {
	if call := e.world.config.OnFeature; call != nil {
		call()
	}
}

func (e *environment) InWorld() bool { return e.world.link.Phase == login.InWorld }

func (e *environment) Act(body msg.Message) error {
	if e.InWorld() {
		e.actions++
	}
	return e.Send(&msg.Action{Sequence: e.actions, Body: body})
}

func (e *environment) Send(m msg.Message) error {
	if !e.InWorld() {
		return play.NotInWorld
	}
	e.out.Send = append(e.out.Send, m)
	e.onFeature()
	return nil
}

func (e *environment) Approach(r *feature.Request) { e.world.motion.Approach(r) }

func (e *environment) Use(action msg.Message, r *feature.Request, done func(code uint32)) {
	if !e.InWorld() {
		r.End(play.NotInWorld)
		return
	}
	e.uses.Add(r, done) // first: if a panic follows the sending, its UseDone must not end another
	_ = e.Act(action)
}

func (e *environment) endUse(m msg.Message) {
	if done, ok := m.(*msg.UseDone); ok {
		e.uses.Done(done.Code)
	}
}

func (e *environment) Print(line play.Line) { e.world.chat.Print(line) }

func (e *environment) Emit(happened play.Event) {
	e.emit(newEvent(happened, e.world.objects.Player()))
	e.onFeature()
}

func (e *environment) emit(event Event) {
	e.world.dirty = true
	e.out.Events = append(e.out.Events, event)
}

func (e *environment) Views() *play.Views {
	w := e.world
	for _, f := range w.features {
		if !w.faults.Lost(part{viewPart, reflect.TypeOf(f)}) {
			f.View(&w.views)
		}
	}
	return &w.views
}

func (e *environment) Do(c play.Command, ended func(error)) {
	r := e.requests.Begin(ended)
	if e.world.faults.Lost(part{commandPart, reflect.TypeOf(c)}) {
		r.End(play.Faulted)
	}
	e.world.route(c, r)
}

// tellRefusal tells the player why a command failed, unless they gave it up.
func (e *environment) tellRefusal(c play.Command, result error) {
	switch _, typed := c.(play.Type); {
	case result == nil, errors.Is(result, play.Cancelled):
	case typed: // the player is looking at the chat
		feature.Note(e, result.Error())
	default:
		feature.Warn(e, result.Error())
	}
}

// leave ends all that was waiting for the server.
func (e *environment) leave() {
	e.requests.EndAll(play.CutOff)
	e.actions = 0
	e.uses = feature.Uses{}
	e.timers = feature.Timers{}
}
