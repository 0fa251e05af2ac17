// Package xvfb gives a test a virtual display of its own.
package xvfb

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"
)

// The size of the one screen.
const (
	Width  = 1280
	Height = 800
)

// Start returns the value for DISPLAY. With no window manager, windows open
// where they ask to, or else at the top left.
func Start(t *testing.T) string {
	t.Helper()
	display, _ := StartStoppable(t)
	return display
}

// StartStoppable is Start, and also returns what takes the display away.
func StartStoppable(t *testing.T) (display string, stop func()) {
	t.Helper()
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", fmt.Sprintf("%dx%dx24", Width, Height), "-nolisten", "tcp", "-noreset")
	out, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		t.Fatalf("starting Xvfb, which `make test` installs: %v", err)
	}
	stop = sync.OnceFunc(func() {
		_ = server.Process.Signal(os.Interrupt)
		_ = server.Wait()
	})
	t.Cleanup(stop)
	number, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		t.Fatalf("Xvfb named no display: %v", err)
	}
	return ":" + strings.TrimSpace(number), stop
}
