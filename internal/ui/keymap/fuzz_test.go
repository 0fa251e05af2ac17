package keymap

import "testing"

func FuzzParseKey(f *testing.F) {
	for _, name := range []string{"w", " Keypad * ", "page up", "F12", "`"} {
		f.Add(name)
	}
	f.Fuzz(func(t *testing.T, name string) {
		key, err := parseKey(name)
		if err != nil {
			return
		}
		if again, err := parseKey(string(key)); again != key {
			t.Errorf("%q is %q, which is %q: %v", name, key, again, err)
		}
	})
}
