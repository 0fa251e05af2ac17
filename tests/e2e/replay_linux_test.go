package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// replayFromPipe starts a replay of a capture that lasts until its writer is closed.
func (m *machine) replayFromPipe(args ...string) (*process, *os.File) {
	m.t.Helper()
	pipe := filepath.Join(m.home, "capture.jsonl")
	if err := syscall.Mkfifo(pipe, 0o600); err != nil {
		m.t.Fatal(err)
	}
	p := m.start("", append([]string{"replay", pipe}, args...)...)
	writer, err := os.OpenFile(pipe, os.O_WRONLY, 0) // which waits until replay has opened it
	if err != nil {
		m.t.Fatal(err)
	}
	m.t.Cleanup(func() { writer.Close() })
	return p, writer
}

func TestTheFirstInterruptEndsAReplay(t *testing.T) {
	t.Parallel()
	p, _ := newMachine(t).replayFromPipe()
	if err := p.cmd.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	if p.wait() == 0 {
		t.Error("a replay that was cut short gave exit status 0")
	}
}

// So its memory does not grow with the capture.
func TestReplayPrintsMessagesBeforeTheCaptureEnds(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	m.run("bot", "--server", "sandbox", "--capture", "session.jsonl")
	capture, err := os.ReadFile(filepath.Join(m.home, "session.jsonl"))
	if err != nil {
		t.Fatal(err)
	}
	p, writer := m.replayFromPipe("--json", "--messages")
	if _, err := writer.Write(capture); err != nil {
		t.Fatal(err)
	}
	until(t, "messages are printed", func() bool { return strings.HasPrefix(p.stdout.String(), `{"decoded":[{`) })
	writer.Close()
	if status := p.wait(); status != 0 {
		t.Errorf("exit status %d", status)
	}
}

func TestReplayListsInOneObjectAndFailsOnAFullDisk(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	m.run("bot", "--server", "sandbox", "--capture", "session.jsonl")
	type report struct {
		Messages int
		Decoded  []struct{ Name string }
	}
	if got := decode[report](t, m.run("replay", "session.jsonl", "--json", "--messages")); got.Messages == 0 || len(got.Decoded) != got.Messages {
		t.Errorf("%d of %d messages are listed", len(got.Decoded), got.Messages)
	}
	full, err := os.OpenFile("/dev/full", os.O_WRONLY, 0)
	if err != nil {
		t.Fatal(err)
	}
	defer full.Close()
	replay := m.command(binary, "replay", "session.jsonl")
	replay.Stdout = full
	if replay.Run() == nil {
		t.Error("the counts went nowhere, with exit status 0")
	}
}
