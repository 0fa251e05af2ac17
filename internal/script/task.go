package script

import (
	"errors"
	"fmt"
	"iter"
	"strings"
	"time"

	lua "github.com/yuin/gopher-lua"

	"acdream/messages/play"
)

const (
	maxTasks = 64
	// Each request takes at least this long, so that no loop can flood the server or the world.
	commandTime = 25 * time.Millisecond
	viewTime    = 2 * time.Millisecond
	// minSleep keeps a task that does nothing but sleep or spawn from spinning.
	minSleep = 10 * time.Millisecond
)

// A task is one call of a Lua function, which can wait. It is a Go coroutine, as
// Lua's own cannot wait inside pcall. A Go panic in it reaches the caller of Advance.
type task struct {
	thread *lua.LState
	next   func() (struct{}, bool)
	stop   func()
	yield  func(struct{}) bool
	done   bool

	wakeAt time.Time
	awaits uint64 // the request's ID; 0 for none
	answer answer
}

type answer struct {
	err   error
	views play.Views
}

// begin adds a task, which runs at the next Advance.
func (s *Script) begin(call *lua.LFunction, argument lua.LValue) *task {
	if len(s.tasks) >= maxTasks {
		place := s.config.Name + ":"
		if s.running != nil {
			place = s.where(s.running.thread)
		}
		s.fail(fmt.Errorf("%s it has more than %d timers and handlers under way at once", place, maxTasks))
	}
	t := &task{wakeAt: s.now}
	t.thread, _ = s.state.NewThread()
	t.thread.SetContext(&s.limits)
	t.next, t.stop = iter.Pull(func(yield func(struct{}) bool) {
		t.yield = yield
		t.thread.Push(call)
		t.thread.Push(argument)
		var failure *lua.ApiError
		if errors.As(t.thread.PCall(1, 0, t.thread.NewFunction(s.locate)), &failure) {
			s.fail(errors.New(failure.Object.String()))
		}
	})
	s.tasks = append(s.tasks, t)
	return t
}

// locate is Lua's error handler. It gives a place to an error that has none.
func (s *Script) locate(l *lua.LState) int {
	text := l.Get(1).String()
	if !strings.HasPrefix(text, s.config.Name+":") {
		text = s.where(l) + " " + text
	}
	l.Push(lua.LString(text))
	return 1
}

// where returns the file and line that a thread has reached, such as "buff.lua:7:".
func (s *Script) where(l *lua.LState) string {
	for level := 0; ; level++ {
		if _, ok := l.GetStack(level); !ok {
			return s.config.Name + ":"
		}
		if place := l.Where(level); strings.HasPrefix(place, s.config.Name) {
			return place
		}
	}
}

func (s *Script) resume(t *task) {
	s.running = t
	s.limits.steps = 0
	s.limits.resumed = s.config.Clock()
	_, waiting := t.next()
	t.done = !waiting
	s.running = nil
}

// wait lets other things happen until a time, and until any answer has come.
func (s *Script) wait(until time.Time) {
	t := s.running
	t.wakeAt = until
	if !t.yield(struct{}{}) {
		t.thread.RaiseError("the script was stopped")
	}
}

// ask sends a request, and waits for its answer.
func (s *Script) ask(c play.Command, least time.Duration) answer {
	t := s.running
	if s.nextAt.Before(s.now) {
		s.nextAt = s.now
	}
	s.lastID++
	s.nextAt = s.nextAt.Add(least)
	s.out = append(s.out, Request{s.lastID, c})
	t.awaits = s.lastID
	s.wait(s.nextAt)
	return t.answer
}

// publish tells the game what the script now shows. Only the latest is sent.
func (s *Script) publish() {
	for i, r := range s.out {
		if _, earlier := r.Command.(play.Publish); earlier && r.ID == 0 {
			s.out[i].Command = s.shown
			return
		}
	}
	s.out = append(s.out, Request{Command: s.shown})
}
