package e2e

import (
	"strings"
	"testing"
)

// The picture's deadline is left out: only a quiet machine can judge it.
func TestAShortSoakKeepsEveryPromise(t *testing.T) {
	t.Parallel() // it spends a minute waiting for a server that has restarted
	type result struct {
		Panics, Teleports int
		PanicsBy          map[string]map[string]int `json:"panics_by_actor_and_message"`
		MidHandler        int                       `json:"panics_in_mid_handler"`
		ServerRestarts    int                       `json:"server_restarts"`
		RecordsCorrupted  int                       `json:"records_corrupted"`
		Chat              struct{ Said int }
		Play              struct{ Kills, Sales, Comparisons int }
		Memory            []struct {
			GLObjects int `json:"gl_objects"`
		}
	}
	p := newMachine(t).withDisplay().start("", "bench", "soak", "--json", "--duration", "8s", "--panics", "60", "--recovery", "1h",
		"--size", "160x90", "--radius", "1", "--view-distance", "1000")
	<-p.done // it has a patience of its own for each step
	if status := p.wait(); status != 0 {
		t.Fatalf("exit status %d: %s", status, p.stdout.String())
	}
	got := decode[result](t, p.stdout.String())
	if got.Panics < 60 || got.MidHandler < 30 || got.Teleports == 0 || got.ServerRestarts != 1 || got.RecordsCorrupted == 0 || got.Chat.Said == 0 ||
		got.Play.Kills == 0 || got.Play.Sales == 0 || got.Play.Comparisons == 0 || len(got.Memory) != 2 || got.Memory[1].GLObjects == 0 {
		t.Errorf("it did not try everything: %+v", got)
	}
	for role := range strings.FieldsSeq("app render streaming loader audio client receiver session world script") {
		if got.PanicsBy[role]["Started"] == 0 {
			t.Errorf("%s never failed to start: %v", role, got.PanicsBy[role])
		}
	}
}

func TestAFullDiskGetsAMessage(t *testing.T) {
	takeTurn(t)
	const full, why = "/dev/full", "no space left on device"
	m := newMachine(t).withDisplay()
	shot := m.start("", "--demo", "--size", "64x36", "--radius", "0", "--disable", "far", "--screenshot", full)
	if status := shot.wait(); status != 1 || !strings.Contains(shot.stderr.String(), why) {
		t.Errorf("a screenshot gave exit status %d", status)
	}
	bot := m.start("hello\n", "bot", "--server", "sandbox", "--capture", full)
	if status := bot.wait(); status != 0 || strings.Count(bot.stderr.String(), why) != 1 || !strings.Contains(bot.stdout.String(), "hello") {
		t.Errorf("a capture gave exit status %d and %s", status, bot.stdout.String())
	}
}
