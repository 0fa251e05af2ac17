package keymap

import (
	"cmp"
	"strings"
	"testing"
)

func TestNoTwoActionsShareAUsualKeyOrAName(t *testing.T) {
	for preset, usual := range map[string]func(Action) string{
		"retail": func(a Action) string { return a.retail },
		"wasd":   func(a Action) string { return cmp.Or(a.wasd, a.retail) },
	} {
		owners := map[string]string{}
		for _, a := range Actions() {
			for _, key := range strings.Fields(usual(a)) {
				if parsed, err := parseKey(key); err != nil || string(parsed) != key {
					t.Errorf("%s: %s has a key %q that the settings file could not name: %v", preset, a.Name, key, err)
				}
				if owners[key] != "" {
					t.Errorf("%s: %s is the key for both %s and %s", preset, key, owners[key], a.Name)
				}
				owners[key] = a.Name
			}
			if found, _ := find(a.Name); found != a {
				t.Errorf("two actions are called %s", a.Name)
			}
		}
	}
}
