package compat

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/pelletier/go-toml/v2"

	"acdream/internal/app/settings"
)

// patience bounds each wait, and is long because the machine may be busy.
const patience = 3 * time.Minute

// losses lists what a decoded document held that another lacks or has otherwise.
func losses(path string, then, now any) (lost []string) {
	switch then := then.(type) {
	case map[string]any:
		table, _ := now.(map[string]any)
		for key, value := range then {
			if _, ok := table[key]; !ok {
				lost = append(lost, path+"."+key+" is gone")
				continue
			}
			lost = append(lost, losses(path+"."+key, value, table[key])...)
		}
	case []any:
		list, _ := now.([]any)
		if len(list) != len(then) {
			return []string{fmt.Sprintf("%s has %d items, and had %d", path, len(list), len(then))}
		}
		for i := range then {
			lost = append(lost, losses(fmt.Sprintf("%s[%d]", path, i), then[i], list[i])...)
		}
	default:
		if then != now {
			lost = append(lost, fmt.Sprintf("%s is %v, and was %v", path, now, then))
		}
	}
	return lost
}

func checkNothingLost(t *testing.T, unmarshal func([]byte, any) error, then, now []byte) {
	t.Helper()
	var before, after map[string]any
	if err := unmarshal(then, &before); err != nil {
		t.Fatal(err)
	}
	if err := unmarshal(now, &after); err != nil {
		t.Fatal(err)
	}
	delete(before, "version") // a file may be brought up to date
	for _, loss := range losses("", before, after) {
		t.Error(loss)
	}
}

func TestSettingsOpenWhole(t *testing.T) {
	forEachRelease(t, func(t *testing.T, dir string) {
		t.Helper()
		stored := readFile(t, dir, "settings.toml")
		file := filepath.Join(t.TempDir(), "settings.toml")
		if err := os.WriteFile(file, stored, 0o644); err != nil {
			t.Fatal(err)
		}
		loaded, err := settings.Load(file)
		if err != nil {
			t.Fatal(err)
		}
		understood, err := toml.Marshal(loaded)
		if err != nil {
			t.Fatal(err)
		}
		checkNothingLost(t, toml.Unmarshal, stored, understood)

		if err := settings.Update(file, func(s *settings.Settings) { s.Keys["forward"] = []string{"I"} }); err != nil {
			t.Fatal(err)
		}
		checkNothingLost(t, toml.Unmarshal, stored, readFile(t, file))
	})
}

func TestCapturesReplayAsTheyDid(t *testing.T) {
	forEachRelease(t, func(t *testing.T, dir string) {
		t.Helper()
		now := output(t, "replay", filepath.Join(dir, "capture.jsonl"), "--json", "--messages")
		checkNothingLost(t, json.Unmarshal, readFile(t, dir, "replay.json"), now)
	})
}

// In each release's file, ann plays her character, bob logs in to a second
// server with the password hunter2, and cy asks for a character that is not there.
func TestSessionsFilesRunWhole(t *testing.T) {
	forEachRelease(t, func(t *testing.T, dir string) {
		t.Helper()
		second, err := net.ListenPacket("udp", "127.0.0.1:0")
		if err != nil {
			t.Fatal(err)
		}
		defer second.Close()
		file := filepath.Join(t.TempDir(), "sessions.jsonl")
		sessions := bytes.Replace(readFile(t, dir, "sessions.jsonl"), []byte("SECOND_SERVER"), []byte(second.LocalAddr().String()), 1)
		if err := os.WriteFile(file, sessions, 0o600); err != nil {
			t.Fatal(err)
		}

		events := startBots(t, file)
		for awaited := map[botEvent]bool{{"in_world", "ann", "Ann", false}: true, {"disconnected", "cy", "", true}: true}; len(awaited) > 0; {
			var event botEvent
			if err := events.Decode(&event); err != nil {
				t.Fatalf("still waiting for %v: %v", awaited, err)
			}
			delete(awaited, event)
		}

		if err := second.SetReadDeadline(time.Now().Add(patience)); err != nil {
			t.Fatal(err)
		}
		login := make([]byte, 1024)
		if _, _, err := second.ReadFrom(login); err != nil || !bytes.Contains(login, []byte("bob")) || !bytes.Contains(login, []byte("hunter2")) {
			t.Errorf("the second server did not get bob's login: %v", err)
		}
	})
}

type botEvent struct {
	Event, Account, Character string
	Failed                    bool
}

// startBots runs a sessions file on a sandbox until the test ends.
func startBots(t *testing.T, file string) *json.Decoder {
	t.Helper()
	bots := acdream(t, "bot", "--json", "--server", "sandbox", "--sessions", file)
	bots.Env = append(bots.Env, "ACDREAM_PASSWORD=example")
	bots.Stderr = t.Output()
	if _, err := bots.StdinPipe(); err != nil { // left open, as its end logs the bots off
		t.Fatal(err)
	}
	events, err := bots.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := bots.Start(); err != nil {
		t.Fatal(err)
	}
	timeout := time.AfterFunc(patience, func() { events.Close() })
	t.Cleanup(func() {
		timeout.Stop()
		_ = bots.Wait() // killed with the test's context
	})
	return json.NewDecoder(events)
}
