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
	checkFirst(l, "math", "random", checkRange)
	return l
}

// checkFirst has a function of the library check its arguments before it runs.
func checkFirst(l *lua.LState, library, name string, check func(*lua.LState)) {
	functions := l.GetGlobal(library)
	unchecked := l.GetField(functions, name).(*lua.LFunction)
	checked := l.NewFunction(func(l *lua.LState) int {
		check(l)
		return unchecked.GFunction(l)
	})
	checked.Upvalues = unchecked.Upvalues // gmatch has one
	l.SetField(functions, name, checked)
}

// checkRange spares a player Go's words for an empty range.
func checkRange(l *lua.LState) {
	least, most := 1, l.OptInt(1, 1)
	if l.GetTop() > 1 {
		least = most
		most = l.CheckInt(2)
	}
	if most < least {
		l.RaiseError("math.random: there is no number from %d to %d", least, most)
	}
}

// addTable adds a global table of functions. A misspelt one is an error that names it.
func addTable(l *lua.LState, name string, functions map[string]lua.LGFunction) {
	table := l.SetFuncs(l.NewTable(), functions)
	table.Metatable = l.SetFuncs(l.NewTable(), map[string]lua.LGFunction{"__index": func(l *lua.LState) int {
		l.RaiseError("%s has no %q", name, l.Get(2).String())
		return 0
	}})
	l.SetGlobal(name, table)
}

// boundText refuses a call that would make too long a string, before it is made.
func boundText(l *lua.LState, library, name string, length func(*lua.LState) float64) {
	checkFirst(l, library, name, func(l *lua.LState) {
		if length(l) > maxText {
			l.RaiseError("%v", errTextTooLong())
		}
	})
}

func joinedLength(l *lua.LState) (length float64) {
	list, separator := l.CheckTable(1), l.OptString(2, "")
	for i := range list.Len() {
		length += float64(len(lua.LVAsString(list.RawGetInt(i+1))) + len(separator))
	}
	return length
}
