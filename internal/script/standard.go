package script

import (
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

func init() {
	// By default one assignment to t[6e7] allocates a gigabyte. The setting is the library's only one.
	lua.MaxArrayIndex = 1 << 18
}

// newState returns a Lua with no way to files, programs or other code.
func newState() *lua.LState {
	l := lua.NewState(lua.Options{
		SkipOpenLibs: true, CallStackSize: 200, RegistrySize: 256, RegistryMaxSize: 1 << 16, RegistryGrowStep: 256,
	})
	for _, open := range []lua.LGFunction{lua.OpenBase, lua.OpenTable, lua.OpenString, lua.OpenMath} {
		l.Push(l.NewFunction(open))
		l.Call(0, 0)
	}
	allowed := strings.Fields(`_G _VERSION assert error getmetatable ipairs math next pairs pcall rawequal rawget rawset
		select setmetatable string table tonumber tostring type unpack xpcall`)
	l.G.Global.ForEach(func(name, _ lua.LValue) {
		if !slices.Contains(allowed, name.String()) {
			l.G.Global.RawSet(name, lua.LNil)
		}
	})
	boundText(l, "string", "rep", func(l *lua.LState) float64 { return float64(len(l.CheckString(1))) * float64(l.CheckNumber(2)) })
	boundText(l, "table", "concat", joinedLength)
	return l
}

// boundText refuses a call that would make too long a string, before it is made.
func boundText(l *lua.LState, library, name string, length func(*lua.LState) float64) {
	functions := l.GetGlobal(library)
	unbounded := l.GetField(functions, name).(*lua.LFunction).GFunction
	l.SetField(functions, name, l.NewFunction(func(l *lua.LState) int {
		if length(l) > maxText {
			l.RaiseError("%v", errTextTooLong())
		}
		return unbounded(l)
	}))
}

func joinedLength(l *lua.LState) (length float64) {
	list, separator := l.CheckTable(1), l.OptString(2, "")
	for i := range list.Len() {
		length += float64(len(lua.LVAsString(list.RawGetInt(i+1))) + len(separator))
	}
	return length
}
