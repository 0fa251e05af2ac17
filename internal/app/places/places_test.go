package places

import (
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func fileWith(t *testing.T, text string) string {
	t.Helper()
	file := filepath.Join(t.TempDir(), "windows.toml")
	if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return file
}

func TestAnUpdateKeepsWhatItDoesNotName(t *testing.T) {
	file := fileWith(t, "\uFEFFversion = 1\r\n[windows.radar]\r\nhidden = true\r\n[windows.chat]\r\nwidth = 500\r\nheight = 90\r\n")
	pack := Place{Moved: true, Right: true, X: 12, Y: 300}
	if err := Update(file, Set{"main pack": pack, "chat": {}}); err != nil {
		t.Fatal(err)
	}
	got, err := Load(file)
	if want := (Set{"radar": {Hidden: true}, "main pack": pack}); err != nil || !maps.Equal(got, want) {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
}

func TestAFileThatCannotBeReadIsNamedAndKept(t *testing.T) {
	for text, cause := range map[string]string{
		"version = 2\n[windows.radar]\nx = 'far'\n": "version 2",
		"[windows.radar\n":                          "line 1",
		"[windows.radar]\nx\u00A0= 4\n":             "no-break space",
		"[windows.radar]\nx = '4'\n":                "line 2: windows.radar.x has the wrong kind of value",
		"[windows.radar]\nhiden = true\n":           "line 2: windows.radar.hiden is not known",
		"[windows.radar]\rx = 4\r":                  "carriage return",
		"[windows.radar]\nx = 99999999\n":           "99999999",
	} {
		file := fileWith(t, text)
		err := Update(file, Set{"chat": {Hidden: true}})
		if err == nil || !strings.Contains(err.Error(), file) || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: the error is %v", text, err)
		}
		if after, _ := os.ReadFile(file); string(after) != text {
			t.Errorf("%q became %q", text, after)
		}
	}
}

func FuzzUpdate(f *testing.F) {
	f.Add("version = 1\n[windows.chat]\nmoved = true\nx = 4\nwidth = 300\n")
	f.Fuzz(func(t *testing.T, text string) {
		file := fileWith(t, text)
		before, unread := Load(file)
		if err := Update(file, nil); (err == nil) != (unread == nil) {
			t.Fatalf("it loaded with %v, and saved with %v", unread, err)
		}
		maps.DeleteFunc(before, func(_ string, p Place) bool { return p == Place{} })
		if after, _ := Load(file); !maps.Equal(before, after) {
			t.Errorf("a save made %v of %v", after, before)
		}
	})
}
