package script

import (
	"slices"
	"strings"
	"time"

	lua "github.com/yuin/gopher-lua"

	"acdream/internal/protocol/safetext"
	"acdream/internal/script/api"
)

const maxHandlers = 128

// openScript adds the table script: time, chat commands, a window and files.
func (s *Script) openScript() {
	addTable(s.state, "script", map[string]lua.LGFunction{
		"now": s.clock, "sleep": s.sleep, "after": s.after, "every": s.every,
		"command": s.command, "window": s.window,
		"load": s.load, "save": s.save, "read": s.read, "route": s.route, "loot": s.loot,
	})
}

func (s *Script) clock(l *lua.LState) int {
	l.Push(lua.LNumber(api.Seconds(s.now)))
	return 1
}

// delay reads the first argument as seconds.
func delay(l *lua.LState) time.Duration {
	const maxSeconds = 365 * 24 * 60 * 60
	seconds := float64(l.CheckNumber(1))
	if !(seconds >= 0 && seconds <= maxSeconds) {
		l.ArgError(1, "the seconds must be from 0 to a year")
	}
	return max(time.Duration(seconds*float64(time.Second)), minSleep)
}

func (s *Script) sleep(l *lua.LState) int {
	s.wait(s.now.Add(delay(l)))
	return 0
}

func (s *Script) after(l *lua.LState) int {
	wakeAt := s.now.Add(delay(l))
	s.begin(l.CheckFunction(2), lua.LNil).wakeAt = wakeAt
	return 0
}

// every calls a function, with a pause before each call, until it returns false.
func (s *Script) every(l *lua.LState) int {
	pause, call := delay(l), l.CheckFunction(2)
	loop := l.NewClosure(func(l *lua.LState) int {
		for {
			l.Push(call)
			l.Call(0, 1)
			if l.Get(-1) == lua.LFalse {
				return 0
			}
			l.Pop(1)
			s.wait(s.now.Add(pause))
		}
	}, call)
	s.begin(loop, lua.LNil).wakeAt = s.now.Add(pause)
	return 0
}

// handle adds a handler. One for a command or a button replaces the last.
func (s *Script) handle(l *lua.LState, t trigger, call *lua.LFunction) {
	if call.IsG {
		l.RaiseError("a handler must be a function of the script's own")
	}
	for _, h := range s.handlers {
		if h.trigger == t && t.kind != "event" {
			h.call = call
			return
		}
	}
	if len(s.handlers) == maxHandlers {
		l.RaiseError("it has more than %d handlers", maxHandlers)
	}
	s.handlers = append(s.handlers, &handler{trigger: t, call: call})
}

func (s *Script) command(l *lua.LState) int {
	name := strings.ToLower(strings.TrimPrefix(strings.TrimSpace(safetext.Name(l.CheckString(1))), "/"))
	if len(strings.Fields(name)) != 1 {
		l.ArgError(1, "a command's name is one word")
	}
	if name == "scripts" {
		l.RaiseError("/scripts cannot be replaced")
	}
	s.handle(l, trigger{"command", name}, l.CheckFunction(2))
	if !slices.Contains(s.shown.Commands, name) {
		s.shown.Commands = slices.Concat(s.shown.Commands, []string{name})
		s.publish()
	}
	return 0
}

// window takes a title and rows: each is a text, or a button as {label, function}.
// With no title it takes the window away.
func (s *Script) window(l *lua.LState) int {
	rows := l.OptTable(2, l.NewTable())
	s.shown.Title = l.OptString(1, "")
	s.shown.Lines = nil
	s.shown.Buttons = nil
	for i := range rows.Len() {
		row := rows.RawGetInt(i + 1)
		button, isButton := row.(*lua.LTable)
		if !isButton {
			s.shown.Lines = append(s.shown.Lines, row.String())
			continue
		}
		call, ok := button.RawGetInt(2).(*lua.LFunction)
		if !ok {
			l.ArgError(2, "a button is {label, function}")
		}
		label := safetext.Name(button.RawGetInt(1).String()) // as a press will name it
		if slices.Contains(s.shown.Buttons, label) {
			l.RaiseError("two buttons are called %q", label)
		}
		s.handle(l, trigger{"button", label}, call)
		s.shown.Buttons = append(s.shown.Buttons, label)
	}
	s.handlers = slices.DeleteFunc(s.handlers, func(h *handler) bool {
		return h.trigger.kind == "button" && !slices.Contains(s.shown.Buttons, h.trigger.name)
	})
	s.publish()
	return 0
}
