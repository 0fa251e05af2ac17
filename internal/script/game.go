package script

import (
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"acdream/internal/script/api"
	"acdream/messages/play"
)

// openGame adds the table game, with a function for each command, and print.
func (s *Script) openGame() {
	functions := map[string]lua.LGFunction{"view": s.view, "on": s.on}
	for _, name := range api.CommandNames() {
		functions[name] = func(l *lua.LState) int { return s.do(l, name) }
	}
	addTable(s.state, "game", functions)
	s.state.SetGlobal("print", s.state.NewFunction(s.print))
}

// do returns true, or false and the reason. A command that is wrongly made is an error.
func (s *Script) do(l *lua.LState, name string) int {
	command, err := api.Command(name, commandFields(l, name))
	if err != nil {
		l.RaiseError("%v", err)
	}
	if refusal := s.ask(command, commandTime).err; refusal != nil {
		l.Push(lua.LFalse)
		l.Push(lua.LString(refusal.Error()))
		return 2
	}
	l.Push(lua.LTrue)
	return 1
}

// commandFields takes one table of named fields, or the fields in order.
func commandFields(l *lua.LState, command string) map[string]any {
	if l.GetTop() > 0 && l.Get(1) == l.GetGlobal("game") {
		l.RaiseError("write game.%s, with a dot and not a colon", command)
	}
	names := api.Fields(command)
	if record, ok := plainArgument(l, 1).(map[string]any); ok && l.GetTop() == 1 {
		return record
	}
	values := map[string]any{}
	if table, ok := l.Get(1).(*lua.LTable); ok && table.Len() == 0 && l.GetTop() == 1 {
		return values
	}
	if l.GetTop() > len(names) {
		l.RaiseError("%s takes at most these: %s", command, strings.Join(names, ", "))
	}
	for i := range l.GetTop() {
		values[names[i]] = plainArgument(l, i+1)
	}
	return values
}

func (s *Script) view(l *lua.LState) int {
	name := l.CheckString(1)
	views := s.ask(nil, viewTime).views
	view, err := api.View(&views, name)
	if err != nil {
		l.RaiseError("%v", err)
	}
	l.Push(toLua(l, view))
	return 1
}

func (s *Script) on(l *lua.LState) int {
	name := l.CheckString(1)
	if !slices.Contains(api.EventNames(), name) {
		l.RaiseError("there is no event called %q; there are %s", name, strings.Join(api.EventNames(), ", "))
	}
	s.handle(l, trigger{"event", name}, l.CheckFunction(2))
	return 0
}

func (s *Script) print(l *lua.LState) int {
	var words []string
	for i := range l.GetTop() {
		words = append(words, l.ToStringMeta(l.Get(i+1)).String())
	}
	s.ask(play.Print{Text: strings.Join(words, " ")}, commandTime)
	return 0
}
