package script

import (
	lua "github.com/yuin/gopher-lua"

	"acdream/internal/script/api"
	"acdream/internal/script/profile"
	"acdream/messages/play"
)

// readProfile reads the file that the first argument names, or raises an error.
func readProfile[T any](s *Script, l *lua.LState, read func([]byte) (T, error)) T {
	name := l.CheckString(1)
	text, err := s.readFile(name)
	if err != nil {
		l.RaiseError("%s", s.explain(name, err))
	}
	result, err := read(text)
	if err != nil {
		l.RaiseError("%s: %v", name, err)
	}
	s.wait(s.now.Add(fileTime))
	return result
}

// route returns a .nav file as data.
func (s *Script) route(l *lua.LState) int {
	l.Push(toLua(l, api.Plain(readProfile(s, l, profile.ReadRoute))))
	return 1
}

// loot returns a .utl file as a function that judges an item, and the rules that it cannot honour.
func (s *Script) loot(l *lua.LState) int {
	loot := readProfile(s, l, profile.ReadLoot)
	l.Push(l.NewFunction(func(l *lua.LState) int { return s.judge(l, loot) }))
	l.Push(toLua(l, api.Plain(loot.Unsupported)))
	return 2
}

// judge appraises an item that is carried or in the open chest. It returns a verdict, or nil and the reason.
func (s *Script) judge(l *lua.LState, loot *profile.Loot) int {
	guid := play.GUID(l.CheckInt64(1))
	err := s.ask(play.Appraise{GUID: guid}, commandTime).err
	views := s.ask(nil, viewTime).views
	subject := profile.Subject{
		Item: views.Inventory.Find(guid), Appraisal: views.Appraisals.Find(guid), Character: views.Character, Inventory: views.Inventory,
	}
	if err == nil && (subject.Item == nil || subject.Appraisal == nil) {
		err = play.Refusal("That is neither carried nor in the open chest.")
	}
	if err != nil {
		l.Push(lua.LNil)
		l.Push(lua.LString(err.Error()))
		return 2
	}
	l.Push(toLua(l, api.Plain(loot.Judge(subject))))
	return 1
}
