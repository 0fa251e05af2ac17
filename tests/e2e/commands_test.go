package e2e

import (
	"encoding/hex"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func decode[T any](t *testing.T, text string) (value T) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatalf("%v in %q", err, text)
	}
	return value
}

func TestRefusalsNameTheirCause(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		env    string
		args   []string
		status int
		says   string
	}{
		{"", []string{"--radius", "26"}, 2, "0 to 25"},
		{"ACDREAM_STREAM_RADIUS=two", []string{"--demo"}, 2, "0 to 25"},
		{"", []string{"--time", "NaN"}, 2, "0 to 1"},
		{"", []string{"--degrade-bias", "-2"}, 2, "-1 to 1"},
		{"", []string{"--disable", "cull,fog"}, 2, `"fog"`},
		{"", []string{"--budget", "cache=64"}, 2, "cache=64MB"},
		{"", []string{"--size", "0x0"}, 2, "WIDTHxHEIGHT"},
		{"", []string{"--at", "Atlantis"}, 2, "Atlantis"},
		{"", []string{"bench", "marathon"}, 2, "flight"},
		{"", []string{"--demo"}, 1, "no display"},
		{"", []string{"--dat-dir", "nowhere", "--screenshot", "x.png"}, 1, "nowhere"},
		// It must refuse before it sends anything, and never bring the demo world to a server.
		{"ACDREAM_PASSWORD=x", []string{"--server", "127.0.0.1:1", "--account", "ann"}, 1, "--dat-dir"},
	} {
		m := newMachine(t)
		if c.env != "" {
			m.env = append(m.env, c.env)
		}
		p := m.start("", c.args...)
		if status := p.wait(); status != c.status || !strings.Contains(p.stderr.String(), c.says) {
			t.Errorf("%s %q: exit status %d, want %d and a word of %q", c.env, c.args, status, c.status, c.says)
		}
	}
}

func TestAnInheritedCollectorThatCannotBeUsedIsOnlyAWarning(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	m.env = append(m.env, "OTEL_EXPORTER_OTLP_ENDPOINT=unix://"+filepath.Join(m.home, "otel.sock"))
	bot := m.start("", "bot", "--server", "sandbox")
	if status := bot.wait(); status != 0 || strings.Count(bot.stderr.String(), "OTEL_EXPORTER_OTLP_ENDPOINT") != 1 {
		t.Errorf("exit status %d", status)
	}
}

func TestABotNamesASettingThatItIgnores(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	folder := filepath.Join(m.home, ".config", "acdream")
	err := errors.Join(os.MkdirAll(folder, 0o700), os.WriteFile(filepath.Join(folder, "settings.toml"), []byte("\nscriptdir = 'lua'"), 0o600))
	if err != nil {
		t.Fatal(err)
	}
	bot := m.start("", "bot", "--server", "sandbox")
	if status := bot.wait(); status != 0 || !strings.Contains(bot.stderr.String(), "line 2: scriptdir is not a setting") {
		t.Errorf("exit status %d", status)
	}
}

func TestVersionNamesTheRelease(t *testing.T) {
	t.Parallel()
	if got := newMachine(t).run("--version"); !regexp.MustCompile(`^acdream \d+\.\d+\.\d+( \(.+\))?\n$`).MatchString(got) {
		t.Errorf("--version printed %q", got)
	}
}

func TestWhereReadsALineAtATime(t *testing.T) {
	t.Parallel()
	p := newMachine(t).start("holtburg\r\nnowhere\n33.6E 42.1N\n", "where", "--json")
	status, lines := p.wait(), strings.Split(strings.TrimSpace(p.stdout.String()), "\n")
	if status != 1 || len(lines) != 3 {
		t.Fatalf("exit status %d, and %q", status, lines)
	}
	for i, line := range lines {
		got := decode[struct{ Map, Error string }](t, line)
		if bad := i == 1; bad != (got.Error != "") || !bad && got.Map != "42.1N, 33.6E" {
			t.Errorf("line %d gave %s", i+1, line)
		}
	}
}

func TestVerifyPassesTheDemoWorldAndFindsATruncatedFile(t *testing.T) {
	takeTurn(t)
	type result struct{ Records, Failed int }
	m := newMachine(t)
	if got := decode[result](t, m.run("dat", "verify", demoDir, "--json")); got.Records < 255*255 || got.Failed != 0 {
		t.Errorf("the demo world gave %+v", got)
	}

	cell, err := os.ReadFile(filepath.Join(demoDir, "client_cell_1.dat"))
	if err == nil {
		err = os.WriteFile(filepath.Join(m.home, "client_cell_1.dat"), cell[:len(cell)/2], 0o444)
	}
	if err == nil {
		err = os.Symlink(filepath.Join(demoDir, "client_portal.dat"), filepath.Join(m.home, "client_portal.dat"))
	}
	if err != nil {
		t.Fatal(err)
	}
	p := m.start("", "dat", "verify", m.home)
	if status := p.wait(); status != 1 || !strings.Contains(p.stdout.String()+p.stderr.String(), "client_cell_1.dat") {
		t.Errorf("half a file gave exit status %d", status)
	}
}

func TestABotsCaptureReplaysAndHoldsNoPassword(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	m.env = append(m.env, "ACDREAM_PASSWORD=opensesame")
	bot := m.start("Héllo\n", "bot", "--server", "sandbox", "--capture", "session.jsonl")
	if status, events := bot.wait(), bot.stdout.String(); status != 0 || !strings.Contains(events, `"in_world"`) || !strings.Contains(events, "Héllo") {
		t.Fatalf("exit status %d after %s", status, events)
	}
	got := decode[map[string]int](t, m.run("replay", "session.jsonl", "--json"))
	if got["objects"] == 0 || got["bad_checksums"]+got["unverified"]+got["malformed"] != 0 {
		t.Errorf("the replay counted %v", got)
	}
	capture, err := os.ReadFile(filepath.Join(m.home, "session.jsonl"))
	if err != nil || strings.Contains(string(capture), hex.EncodeToString([]byte("opensesame"))) {
		t.Errorf("the capture holds the password, or cannot be read: %v", err)
	}
}
