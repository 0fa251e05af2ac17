// Package script runs one Lua script. A [Script] is a plain state machine: it is
// told of results, events and the time, and what it asks for is collected with
// [Script.Take].
package script

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"time"
	"unicode/utf8"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/parse"

	"acdream/internal/app/textfile"
	"acdream/internal/script/api"
	"acdream/messages/play"
)

// maxQueued calls may wait for one handler. More stop the script, as dropping
// them would lose a customer's tell without a word.
const maxQueued = 1024

// Config says what to run.
type Config struct {
	Name   string // the file's, such as "buff.lua"
	Source []byte
	// Folder is the only one that the script can read and write. It need not exist.
	Folder string
	// Character names whose data the script keeps.
	Character string
	// FirstID is where the numbers of its requests start.
	FirstID uint64
	// Clock times the script while it runs.
	Clock func() time.Time
}

// Request is a command to carry out, or with none a wish for the views. Its ID
// is 0 if nothing waits for the answer.
type Request struct {
	ID      uint64
	Command play.Command
}

// Script belongs to one goroutine at a time.
type Script struct {
	config Config
	state  *lua.LState
	limits limits
	now    time.Time
	err    error

	tasks    []*task
	running  *task
	handlers []*handler
	lastID   uint64
	nextAt   time.Time // when the next request may be answered
	out      []Request
	shown    play.Publish
}

// A handler is a function that is called for something that happens. It is not
// called again until it has returned.
type handler struct {
	trigger trigger
	call    *lua.LFunction
	queued  []any // the argument of each call to come
	task    *task // of the last call
}

type trigger struct {
	kind string // "event", "command" or "button"
	name string
}

// Start runs a script up to its first wait.
func Start(now time.Time, config Config) *Script {
	s := &Script{config: config, lastID: config.FirstID, shown: play.Publish{Owner: config.Name}}
	s.limits.script = s
	s.state = newState()
	s.boundPatterns()
	s.openGame()
	s.openScript()
	if line, ok := textfile.CheckUTF8(config.Source); !ok {
		s.fail(fmt.Errorf("%s:%d: this line %s", config.Name, line, notUTF8))
		return s
	}
	main, err := s.state.Load(bytes.NewReader(config.Source), config.Name)
	if err != nil {
		s.fail(s.syntaxError(err))
		return s
	}
	s.publish()
	s.begin(main, lua.LNil)
	s.Advance(now)
	return s
}

func (s *Script) syntaxError(err error) error {
	var wrapped *lua.ApiError
	var syntax *parse.Error
	var compile *lua.CompileError
	switch {
	case !errors.As(err, &wrapped):
	case errors.As(wrapped.Cause, &syntax) && syntax.Pos.Line == parse.EOF:
		last := bytes.Count(bytes.TrimRight(s.config.Source, "\r\n"), []byte("\n")) + 1
		return fmt.Errorf("%s:%d: %s at the end of the file", s.config.Name, last, syntax.Message)
	case syntax != nil && !utf8.ValidString(syntax.Token): // the library stops at a character's first byte
		return fmt.Errorf("%s:%d: a curly quote, a no-break space or an accent is outside a string: type the line afresh", s.config.Name, syntax.Pos.Line)
	case syntax != nil:
		return fmt.Errorf("%s:%d: %s near %s", s.config.Name, syntax.Pos.Line, syntax.Message, syntax.Token)
	case errors.As(wrapped.Cause, &compile):
		return fmt.Errorf("%s:%d: %s", s.config.Name, compile.Line, compile.Message)
	}
	return fmt.Errorf("%s: %w", s.config.Name, err)
}

// Err returns the error that has stopped the script, if one has. It names the file and line.
func (s *Script) Err() error { return s.err }

// Finished reports whether the script can never do anything more.
func (s *Script) Finished() bool {
	return s.err != nil || len(s.tasks) == 0 && len(s.handlers) == 0 && s.shown.Title == ""
}

func (s *Script) fail(err error) {
	if s.err == nil {
		s.err = err
	}
}

// Close ends every task. It must be called, as each has a goroutine.
func (s *Script) Close() {
	s.fail(errors.New("the script was stopped"))
	for _, t := range s.tasks {
		t.stop()
	}
	s.tasks = nil
}

// Interrupted reports whether a panic has cut a task short, which spoils the script.
func (s *Script) Interrupted() bool { return s.running != nil }

// Take returns the next thing that has been asked for, if there is one.
func (s *Script) Take() (r Request, ok bool) {
	if len(s.out) == 0 {
		return r, false
	}
	r = s.out[0]
	s.out = s.out[1:]
	return r, true
}

// Finish takes the result of a command.
func (s *Script) Finish(id uint64, result error) { s.answer(id, answer{err: result}) }

// Show takes the views that were asked for.
func (s *Script) Show(id uint64, views play.Views) { s.answer(id, answer{views: views}) }

func (s *Script) answer(id uint64, a answer) {
	for _, t := range s.tasks {
		if t.awaits == id {
			t.awaits = 0
			t.answer = a
		}
	}
}

// Hear takes an event.
func (s *Script) Hear(e play.Event) {
	switch e := e.(type) {
	case play.Commanded:
		if e.Owner == s.config.Name {
			s.queue(trigger{"command", e.Command}, e.Text)
		}
	case play.Pressed:
		if e.Owner == s.config.Name {
			s.queue(trigger{"button", e.Button}, nil)
		}
	}
	name, fields := api.Event(e)
	s.queue(trigger{"event", name}, fields)
}

func (s *Script) queue(t trigger, argument any) {
	for _, h := range s.handlers {
		switch {
		case h.trigger != t:
		case len(h.queued) == maxQueued:
			s.fail(fmt.Errorf("%s:%d: this handler has not returned, and %d more calls wait for it", s.config.Name, h.call.Proto.LineDefined, maxQueued))
		default:
			h.queued = append(h.queued, argument)
		}
	}
}

// Advance runs each task that is ready until it next waits.
func (s *Script) Advance(now time.Time) {
	s.now = now
	for _, h := range s.handlers {
		if h.ready() {
			h.task = s.begin(h.call, toLua(s.state, h.queued[0]))
			h.queued = h.queued[1:]
		}
	}
	for _, t := range slices.Clone(s.tasks) {
		if s.err == nil && t.awaits == 0 && !now.Before(t.wakeAt) {
			s.resume(t)
		}
	}
	s.tasks = slices.DeleteFunc(s.tasks, func(t *task) bool { return t.done })
}

func (h *handler) ready() bool { return len(h.queued) > 0 && (h.task == nil || h.task.done) }

// Deadline returns when Advance next has work, or zero.
func (s *Script) Deadline() (first time.Time) {
	if slices.ContainsFunc(s.handlers, (*handler).ready) {
		return s.now
	}
	for _, t := range s.tasks {
		if t.awaits == 0 && (first.IsZero() || t.wakeAt.Before(first)) {
			first = t.wakeAt
		}
	}
	return first
}
