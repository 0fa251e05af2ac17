package script

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	lua "github.com/yuin/gopher-lua"
)

// toLua converts plain data, as package api has it.
func toLua(l *lua.LState, data any) lua.LValue {
	switch data := data.(type) {
	case bool:
		return lua.LBool(data)
	case float64:
		return lua.LNumber(data)
	case string:
		return lua.LString(data)
	case []any:
		list := l.CreateTable(len(data), 0)
		for _, item := range data {
			list.Append(toLua(l, item))
		}
		return list
	case map[string]any:
		record := l.CreateTable(0, len(data))
		for _, name := range slices.Sorted(maps.Keys(data)) {
			record.RawSetString(name, toLua(l, data[name]))
		}
		return record
	}
	return lua.LNil
}

// plainArgument returns an argument as plain data, or raises an error.
func plainArgument(l *lua.LState, n int) any {
	left := maxText
	data, err := fromLua(l.Get(n), 0, &left)
	if err != nil {
		l.RaiseError("%v", err)
	}
	return data
}

// fromLua takes each value's size from what is left, so that no table can be unfolded for ever.
func fromLua(v lua.LValue, depth int, left *int) (any, error) {
	const maxDepth, valueBytes = 32, 8
	*left -= valueBytes + len(lua.LVAsString(v))
	if depth > maxDepth || *left < 0 {
		return nil, errors.New("that table holds itself, or over 1 MB")
	}
	switch v := v.(type) {
	case *lua.LNilType:
		return nil, nil
	case lua.LBool:
		return bool(v), nil
	case lua.LNumber:
		return float64(v), nil
	case lua.LString:
		return string(v), nil
	case *lua.LTable:
		return fromTable(v, depth, left)
	}
	return nil, fmt.Errorf("a %s is not data", v.Type())
}

func fromTable(t *lua.LTable, depth int, left *int) (any, error) {
	list, record := []any{}, map[string]any{}
	for key, value := t.Next(lua.LNil); key != lua.LNil; key, value = t.Next(key) {
		data, err := fromLua(value, depth+1, left)
		if err != nil {
			return nil, err
		}
		name, named := key.(lua.LString)
		switch {
		case named && len(list) == 0:
			record[string(name)] = data
		case key == lua.LNumber(len(list)+1) && len(record) == 0:
			list = append(list, data)
		default:
			return nil, fmt.Errorf("a table must be a list, or have only text for keys; use tostring on the key %v", key)
		}
	}
	if len(record) > 0 {
		return record, nil
	}
	return list, nil
}
