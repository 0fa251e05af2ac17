package settings

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"
)

const sample = `# mine
version = 1
dat_dir = "C:/Turbine/Asheron's Call"
colour = "green" # not known

[graphics]
radius = 5   # my card is old
bloom = true

[keys]
forward = [
  "I",
]

[servers."play.example:9000"]
name = "Café"
motto = "hi"
`

func fileWith(t *testing.T, text string) string {
	t.Helper()
	file := filepath.Join(t.TempDir(), "settings.toml")
	if err := os.WriteFile(file, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return file
}

func contents(t *testing.T, file string) string {
	t.Helper()
	text, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestLoadAsEditorsSaveIt(t *testing.T) {
	want := Default()
	want.DatDir, want.Graphics.Radius = "C:/Turbine/Asheron's Call", 5
	want.Keys["forward"], want.Servers["play.example:9000"] = []string{"I"}, Server{Name: "Café"}
	crlf := strings.ReplaceAll(sample, "\n", "\r\n")
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(crlf)
	for name, text := range map[string]string{
		"clean": sample, "CRLF and BOM": "\uFEFF" + crlf, "UTF-16": wide, "no last newline": strings.TrimSpace(sample),
		"capitals": strings.Replace(sample, "[graphics]", "[Graphics]\nQuality = ' Auto'", 1),
	} {
		file := fileWith(t, text)
		got, err := Load(file)
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", name, err, diff)
		}
		err = Update(file, func(s *Settings) { s.Graphics.Radius, s.Sound.Volume = 6, 7 })
		got, _ = Load(file)
		if err != nil || got.Graphics.Radius != 6 || got.Sound.Volume != 7 || got.DatDir != want.DatDir {
			t.Errorf("%s: after an update: %v, %+v", name, err, got)
		}
	}
}

func TestBrokenFileIsReportedAndKept(t *testing.T) {
	for text, want := range map[string]string{
		"\ndat_dir = \"C:\\Turbine\\Asheron's Call\"":  "with / for each",
		"\ndat_dir = 'C:\\Turbine\\Asheron's Call'":    "with / for each",
		"\ndat_dir = \"C:\\new\\test\"":                "with / for each",
		"[graphics]\nradius = 99":                      "graphics.radius must be from 0 to 25, not 99",
		"[graphics]\nview_distance = nan":              "from 100 to 70000, or 0",
		"[graphics]\nradius = 'far'":                   "graphics.radius has the wrong kind of value (string)",
		"[graphics]\nquality = 'ultra'":                "one of auto, software",
		"\nwindow = { ui_scale = 2 }":                  "window.ui_scale must be from 50",
		"\ndat_dir =\u00A0'a'":                         "no-break space",
		"\nversion = 2":                                "newer acdream",
		"\n[sound":                                     "line 2",
		"dat_dir = 'a'\ndat_dir = 'b'":                 "already",
		"\ndat_dir = 'Caf\xe9'":                        "UTF-8",
		"\n[servers.'http://play.example']\nname = ''": "HOST:PORT",
	} {
		file := fileWith(t, text)
		got, err := Load(file)
		if err == nil || !strings.Contains(err.Error(), file+", line 2: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want line 2 and %q", text, err, want)
		}
		if !cmp.Equal(got, Default()) {
			t.Errorf("%q: not the defaults: %+v", text, got)
		}
		if err := Update(file, func(s *Settings) { s.Sound.Volume = 1 }); err == nil || contents(t, file) != text {
			t.Errorf("%q: overwritten, with error %v", text, err)
		}
	}
}

func TestUpdateTouchesOnlyWhatChanges(t *testing.T) {
	for _, newline := range []string{"\n", "\r\n"} {
		file := fileWith(t, strings.ReplaceAll(sample, "\n", newline))
		err := Update(file, func(s *Settings) {
			s.Graphics.Radius = 7
			s.Graphics.Quality = "low"
			s.Window.VSync = false
			s.LastServer = "b:1"
			delete(s.Keys, "forward")
			s.Servers["play.example:9000"] = Server{Name: "Café", Account: "ann"}
			s.Servers["b:1"] = Server{Name: "B", DatDir: `D:\Asheron's Call`}
		})
		want := strings.ReplaceAll(`# mine
version = 1
dat_dir = "C:/Turbine/Asheron's Call"
colour = "green" # not known
last_server = 'b:1'

[graphics]
radius = 7   # my card is old
bloom = true
quality = 'low'

[keys]

[servers."play.example:9000"]
name = "Café"
motto = "hi"
account = 'ann'

[window]
vsync = false

[servers."b:1"]
name = 'B'
dat_dir = "D:\\Asheron's Call"
`, "\n", newline)
		if diff := cmp.Diff(want, contents(t, file)); err != nil || diff != "" {
			t.Errorf("%v\n%s", err, diff)
		}
		if err := Update(file, func(s *Settings) { clear(s.Servers) }); err != nil || strings.Contains(contents(t, file), "servers") {
			t.Errorf("servers remain: %v\n%s", err, contents(t, file))
		}
	}
}

func TestClientsSavingAtOnceLoseNothing(t *testing.T) {
	file := filepath.Join(t.TempDir(), "new", "settings.toml")
	var clients sync.WaitGroup
	for i := range 8 {
		clients.Go(func() {
			if err := Update(file, func(s *Settings) { s.Servers[fmt.Sprint("host", i)] = Server{} }); err != nil {
				t.Error(err)
			}
		})
	}
	clients.Wait()
	if s, err := Load(file); err != nil || len(s.Servers) != 8 || !strings.HasPrefix(contents(t, file), "version = 1\n") {
		t.Errorf("%v\n%s", err, contents(t, file))
	}
}

func TestUpdateSaysWhyItCannotSave(t *testing.T) {
	readOnly := fileWith(t, sample)
	if err := os.Chmod(readOnly, 0o444); err != nil {
		t.Fatal(err)
	}
	for file, want := range map[string]string{
		readOnly: "read-only",
		filepath.Join(fileWith(t, ""), "settings.toml"): "not a directory",
		fileWith(t, "sound = { volume = 3 }"):           "[heading]",
		fileWith(t, strings.Repeat("#\n", 1<<20)):       "limit of 1 MB",
	} {
		if err := Update(file, func(s *Settings) { s.Sound.Volume = 1 }); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzRewrite(f *testing.F) {
	f.Add([]byte(sample))
	f.Add([]byte("graphics.quality = 'low'\n[[old]]\nx = {a = 1}"))
	f.Fuzz(func(t *testing.T, text []byte) {
		s, err := parse(text)
		if err != nil {
			return
		}
		changed, err := rewrite(text, s, func(s *Settings) { s.Graphics.Radius = 9 })
		if err != nil {
			if !bytes.Contains(text, []byte("{")) {
				t.Errorf("refused %q: %v", text, err)
			}
			return
		}
		if s, err = parse(changed); err != nil || s.Graphics.Radius != 9 {
			t.Errorf("%q became %q: %v", text, changed, err)
		}
	})
}

func TestBadSyntaxIsToldInAPlayersWords(t *testing.T) {
	for text, want := range map[string]string{
		"dat_dir = C:/Turbine":      "put text in double quotes",
		"dat_dir = C:\\Turbine":     "in double quotes with / for each",
		"[graphics]\nquality = low": "put text in double quotes",
		"version = 1\rx = 2":        "carriage return alone",
		"```toml\nversion = 1":      "name = value",
		"version =\u00A01":          "no-break space",
	} {
		_, err := Load(fileWith(t, text))
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "U+") {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}
