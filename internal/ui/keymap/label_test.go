package keymap

import (
	"cmp"
	"testing"

	"acdream/internal/ui/input"
)

type french struct{}

func (french) KeyLabel(key input.Key) string {
	return cmp.Or(map[input.Key]string{"Q": "A", "A": "Q", "W": "Z", "Z": "W", "M": ","}[key], string(key))
}

func TestKeysKeepTheirPlacesAndTakeTheLayoutsLabels(t *testing.T) {
	m := Default().LabelledBy(french{})
	if m.Command("W", false) != Forward || m.Hint(Forward) != "Z" || m.Hint(ShowMap) != "," {
		t.Errorf("forward is %q and the map %q", m.Hint(Forward), m.Hint(ShowMap))
	}
	if got := m.Help(true, false)[0].Keys; got != "Z  Q  S  D" {
		t.Errorf("the help says to fly with %q", got)
	}
}
