// Package api gives package play's commands, views and events as plain data,
// which is how JSON and Lua see them. Names are play's, in snake case.
//
// Plain data is what encoding/json makes: nil, bool, float64, string, []any and
// map[string]any.
package api

//go:generate go run ./gen

import (
	"fmt"
	"reflect"
	"strings"
	"unicode"

	"acdream/messages/play"
)

// Name returns a Go name in snake case: SelectNext is select_next, and PKStatus is pk_status.
func Name(goName string) string {
	var name strings.Builder
	letters := []rune(goName)
	for i, r := range letters {
		rest := string(letters[i+1:])
		beginsWord := rest != "" && rest != "s" && unicode.IsLower(letters[i+1]) // but GUIDs is one word
		if i > 0 && unicode.IsUpper(r) && (!unicode.IsUpper(letters[i-1]) || beginsWord) {
			name.WriteByte('_')
		}
		name.WriteRune(unicode.ToLower(r))
	}
	return name.String()
}

// CommandNames lists the commands.
func CommandNames() []string { return names(commands()) }

// EventNames lists the events.
func EventNames() []string { return names(events()) }

func names[T any](values []T) (all []string) {
	for _, v := range values {
		all = append(all, Name(reflect.TypeOf(v).Name()))
	}
	return all
}

// fields returns a struct's fields in order, with those of an embedded struct in its place.
func fields(t reflect.Type) (all []reflect.StructField) {
	for _, f := range reflect.VisibleFields(t) {
		if f.IsExported() && !f.Anonymous {
			all = append(all, f)
		}
	}
	return all
}

func fieldNames(t reflect.Type) (all []string) {
	for _, f := range fields(t) {
		all = append(all, Name(f.Name))
	}
	return all
}

// Event returns an event's name and fields.
func Event(e play.Event) (string, map[string]any) {
	v := reflect.ValueOf(e)
	return Name(v.Type().Name()), record(v)
}

// View returns one view. "objects" is the list of other objects, and "player" the player's own.
func View(views *play.Views, name string) (any, error) {
	switch name {
	case "objects":
		return plain(reflect.ValueOf(views.Objects.Others)), nil
	case "player":
		return plain(reflect.ValueOf(views.Objects.Player)), nil
	}
	v := reflect.ValueOf(*views)
	for _, f := range fields(v.Type()) {
		if Name(f.Name) == name {
			return plain(v.FieldByIndex(f.Index)), nil
		}
	}
	return nil, fmt.Errorf("there is no view called %q; there are player, %s", name, strings.Join(fieldNames(v.Type()), ", "))
}
