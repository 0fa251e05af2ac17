package keymap

import (
	"slices"
	"strings"
	"testing"

	"acdream/internal/ui/input"
)

func TestEachPresetGivesEveryActionItsKeys(t *testing.T) {
	for _, preset := range []string{"retail", "WASD"} {
		m, err := New(preset, nil)
		if err != nil {
			t.Fatal(err)
		}
		for _, a := range Actions() {
			usual := a.retail
			if preset != "retail" && a.wasd != "" {
				usual = a.wasd
			}
			keys := m.Keys(a.Name)
			if len(keys) != len(strings.Fields(usual)) {
				t.Errorf("%s: %s has %v of %q", preset, a.Name, keys, usual)
			}
			for _, key := range keys {
				if !slices.Contains(bindable(), key) || m.Command(key, false) != a.command {
					t.Errorf("%s: %s does not %s", preset, key, a.Name)
				}
			}
		}
	}
}

func TestAnOverrideTakesItsKeyFromTheActionThatHadIt(t *testing.T) {
	m, err := New("retail", map[string][]string{"Jump": {" w ", "keypad 5", "W"}, "use": {}, "map": {"n"}})
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string][]input.Key{"jump": {"W", "Keypad5"}, "forward": {input.Up}, "use": nil} {
		if got := m.Keys(name); !slices.Equal(got, want) {
			t.Errorf("%s has %v, want %v", name, got, want)
		}
	}
	if m.Command(input.Space, false) != None || m.Command("W", true) != Forward || m.Command("N", true) != ShowMap {
		t.Error("Space still jumps, or flight's keys are wrong")
	}
	if help := m.Help(false, true); !slices.Contains(help, HelpRow{Keys: "N", Action: "Map"}) {
		t.Errorf("the help is %v", help)
	}
}

func TestEachFaultIsNamedAndCostsOnlyItself(t *testing.T) {
	m, err := New("emacs", map[string][]string{
		"fly": {"G"}, "back": {"Hyper"}, "stop": {"esc"}, "examine": {"I"}, "use": {"I", "U"},
	})
	for _, want := range []string{`"emacs"`, `"fly"`, `back: there is no key called "Hyper"`, "stop: the Escape key", "use: I is already the key for examine"} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("the error lacks %q: %v", want, err)
		}
	}
	if got := []input.Key{m.First(Back), m.First(Stop), m.First(Examine), m.First(Use)}; !slices.Equal(got, []input.Key{"X", "S", "I", "U"}) {
		t.Errorf("the keys are %v", got)
	}
}
