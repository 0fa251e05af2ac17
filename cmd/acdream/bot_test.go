package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"acdream/internal/protocol/capture"
)

// runPiped runs a command line with no input, and returns its stdout and status.
func runPiped(t *testing.T, args ...string) (string, int) {
	t.Helper()
	return runFrom(t, os.DevNull, args...)
}

func runFrom(t *testing.T, input string, args ...string) (string, int) {
	t.Helper()
	out, err := os.Create(filepath.Join(t.TempDir(), "stdout"))
	if err != nil {
		t.Fatal(err)
	}
	defer out.Close()
	in, err := os.Open(input)
	if err != nil {
		t.Fatal(err)
	}
	defer in.Close()
	stdin, stdout := os.Stdin, os.Stdout
	defer func() { os.Stdin, os.Stdout = stdin, stdout }()
	os.Stdin, os.Stdout = in, out
	status := run(args)
	printed, err := os.ReadFile(out.Name())
	if err != nil {
		t.Fatal(err)
	}
	return string(printed), status
}

func TestRefusedBotSaysWhyAndLeavesACapture(t *testing.T) {
	file := filepath.Join(t.TempDir(), "capture.jsonl")
	events, status := runPiped(t, "bot", "--server", "sandbox", "--account", "ann", "--character", "Bob", "--capture", file)
	if status != exitFailed || !strings.Contains(events, `"event":"disconnected"`) || !strings.Contains(events, `it has \"Ann\"`) {
		t.Fatalf("status %d, events:\n%s", status, events)
	}

	report, status := runPiped(t, "replay", "--json", "--messages", file)
	var got struct {
		capture.Summary
		Decoded []capture.Listing
	}
	if err := json.Unmarshal([]byte(report), &got); err != nil || status != 0 ||
		got.Messages == 0 || len(got.Decoded) != got.Messages || got.BadChecksums+got.Unverified > 0 {
		t.Errorf("status %d, %v: %s", status, err, report)
	}
}

func TestEachSessionOfAFileRuns(t *testing.T) {
	file := filepath.Join(t.TempDir(), "sessions.jsonl")
	const sessions = `{"account": "ann", "character": "X"}` + "\r\n" + `{"account": "bob", "character": "X"}`
	if err := os.WriteFile(file, []byte(sessions), 0o600); err != nil {
		t.Fatal(err)
	}
	events, status := runPiped(t, "bot", "--server", "sandbox", "--sessions", file)
	if status != exitFailed || !strings.Contains(events, `it has \"Ann\"`) || !strings.Contains(events, `it has \"Bob\"`) {
		t.Errorf("status %d, events:\n%s", status, events)
	}
	if _, status := runPiped(t, "bot", "--server", "sandbox", "--sessions", file, "--account", "cy"); status != exitUsage {
		t.Errorf("with --account too, status %d", status)
	}
}
