package script

import (
	"fmt"
	"math"
	"strings"
	"time"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/pm"
)

const (
	// quickSteps of matching take well under a second.
	quickSteps = 1e7
	// maxCopied bytes take some seconds. The library's gsub copies the whole text for each match.
	maxCopied = 1e10
	// clockEvery is how often a rehearsal looks at the time.
	clockEvery = 10 * time.Millisecond
)

// boundPatterns keeps a search from holding the script for ever. The library cannot interrupt
// one, and a script that never returns would keep its client from logging off.
func (s *Script) boundPatterns() {
	library := s.state.GetGlobal("string")
	original := func(name string) *lua.LFunction { return s.state.GetField(library, name).(*lua.LFunction) }
	find := original("find")
	match := original("match")
	gmatch := original("gmatch")
	checkFirst(s.state, "string", "gsub", checkReplacements)
	for name, search := range map[string]*lua.LFunction{"find": find, "match": match, "gmatch": gmatch, "gfind": gmatch, "gsub": gmatch} {
		checkFirst(s.state, "string", name, func(l *lua.LState) { s.trySearch(l, search) })
	}
}

// trySearch first runs a search that might be slow in a Lua of its own, which can be abandoned.
func (s *Script) trySearch(l *lua.LState, search *lua.LFunction) {
	text, pattern := l.CheckString(1), l.CheckString(2)
	repeats := 0
	for _, sign := range []string{"*", "+", "-", "?", "%b"} {
		repeats += strings.Count(pattern, sign)
	}
	if math.Pow(float64(len(text)+1), float64(repeats+1)) < quickSteps {
		return
	}
	arguments := []lua.LValue{lua.LString(text), lua.LString(pattern)}
	for i := 3; i <= l.GetTop(); i++ {
		arguments = append(arguments, l.Get(i))
	}
	done := make(chan struct{})
	go func() {
		defer close(done)
		apart := lua.NewState(lua.Options{SkipOpenLibs: true, CallStackSize: 4, RegistrySize: 128})
		_ = apart.CallByParam(lua.P{Fn: search, Protect: true}, arguments...) // the real call reports an error
	}()
	for s.config.Clock().Sub(s.limits.resumed) <= maxRun {
		select {
		case <-done:
			return
		case <-time.After(clockEvery):
		}
	}
	s.fail(fmt.Errorf("%s the pattern %.60q took too long to match", s.where(l), pattern))
	l.RaiseError("the script was stopped")
}

// checkReplacements counts gsub's matches, if there could be too many.
func checkReplacements(l *lua.LState) {
	text := l.CheckString(1)
	length := float64(len(text))
	each := float64(len(lua.LVAsString(l.Get(3))))
	if (length+1)*each <= maxText && length*length <= maxCopied {
		return
	}
	found, _ := pm.Find(l.CheckString(2), []byte(text), 0, l.OptInt(4, -1)) // gsub reports a bad pattern
	matches := float64(len(found))
	if matches*each > maxText {
		l.RaiseError("%v", errTextTooLong())
	}
	if matches*length > maxCopied {
		l.RaiseError("gsub has too many matches in so long a text: take it a line at a time")
	}
}
