// Package keymap says which key does what: a preset, with a player's own
// choices laid over it.
package keymap

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"acdream/internal/ui/input"
)

// Map is a set of bindings. It is immutable.
type Map struct {
	keys           map[Command][]input.Key // on foot
	onFoot, flying map[input.Key]Command
	layout         input.Layout // nil for a US keyboard
}

// Default returns the game's own keys.
func Default() *Map { return build(false, nil) }

// New returns the preset "retail" or "wasd", with each action that overrides
// names given those keys, which no other action then has. The Map is usable even
// with an error, which names all that was passed over.
func New(preset string, overrides map[string][]string) (*Map, error) {
	wasd := strings.EqualFold(preset, "wasd")
	chosen, err := parse(overrides)
	if !wasd && !strings.EqualFold(preset, "retail") {
		err = errors.Join(fmt.Errorf("there is no set of keys called %q; the sets are retail and wasd", preset), err)
	}
	return build(wasd, chosen), err
}

func find(name string) (Action, bool) {
	listed := Actions()
	if i := slices.IndexFunc(listed, func(a Action) bool { return strings.EqualFold(a.Name, name) }); i >= 0 {
		return listed[i], true
	}
	return Action{}, false
}

// parse leaves an action as it was if none of the keys given for it can be had.
func parse(overrides map[string][]string) (map[Command][]input.Key, error) {
	var faults []error
	chosen, owners := map[Command][]input.Key{}, map[input.Key]string{}
	for _, name := range slices.Sorted(maps.Keys(overrides)) {
		action, ok := find(name)
		if !ok {
			faults = append(faults, fmt.Errorf("there is no action called %q", name))
			continue
		}
		var keys []input.Key
		for _, text := range overrides[name] {
			switch key, err := parseKey(text); {
			case err != nil:
				faults = append(faults, fmt.Errorf("%s: %w", name, err))
			case owners[key] == "":
				keys = append(keys, key)
				owners[key] = name
			case owners[key] != name:
				faults = append(faults, fmt.Errorf("%s: %s is already the key for %s", name, key, owners[key]))
			}
		}
		if len(keys) > 0 || len(overrides[name]) == 0 {
			chosen[action.command] = keys
		}
	}
	return chosen, errors.Join(faults...)
}

func build(wasd bool, chosen map[Command][]input.Key) *Map {
	m := &Map{keys: map[Command][]input.Key{}, onFoot: map[input.Key]Command{}, flying: map[input.Key]Command{}}
	for command, keys := range chosen {
		m.bind(command, keys...)
	}
	for _, a := range Actions() {
		usual := a.retail
		if _, own := chosen[a.command]; own {
			usual = ""
		} else if wasd {
			usual = cmp.Or(a.wasd, usual)
		}
		for key := range strings.FieldsSeq(usual) {
			m.bind(a.command, input.Key(key))
		}
		for _, key := range m.keys[a.command] {
			if a.Group == general {
				m.flying[key] = a.command
			}
		}
	}
	for command, keys := range flightKeys() {
		for _, key := range keys {
			m.flying[key] = command
		}
	}
	return m
}

// bind gives a command those of the keys that are still free.
func (m *Map) bind(command Command, keys ...input.Key) {
	for _, key := range keys {
		if m.onFoot[key] == None {
			m.onFoot[key] = command
			m.keys[command] = append(m.keys[command], key)
		}
	}
}

// Keys returns the keys of the action with a name.
func (m *Map) Keys(name string) []input.Key {
	action, _ := find(name)
	return slices.Clone(m.keys[action.command])
}

// First returns a command's main key on foot, or "" if it has none.
func (m *Map) First(c Command) input.Key {
	if keys := m.keys[c]; len(keys) > 0 {
		return keys[0]
	}
	return ""
}

// Command returns what a key does, which may be None.
func (m *Map) Command(key input.Key, flying bool) Command {
	if flying {
		return m.flying[key]
	}
	return m.onFoot[key]
}
