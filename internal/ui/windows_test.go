package ui

import (
	"testing"

	"acdream/internal/ui/hud"
	"acdream/internal/ui/keymap"
)

func TestEachWindowIsWholeAndHasItsOwnNameAndKey(t *testing.T) {
	names, keys := map[string]bool{"": true}, map[keymap.Command]bool{}
	for _, w := range Windows(new(hud.Scene)) {
		if names[w.Name] || w.Key != keymap.None && keys[w.Key] || w.Place == nil || w.Layout == nil {
			t.Errorf("the window %q repeats a name or a key, or lacks a Place or a Layout", w.Name)
		}
		names[w.Name] = true
		keys[w.Key] = true
	}
}
