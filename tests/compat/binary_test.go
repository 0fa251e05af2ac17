package compat

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"
)

var binaryDir string

func TestMain(m *testing.M) {
	var err error
	if binaryDir, err = os.MkdirTemp("", "acdream-compat"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(binaryDir)
	m.Run()
}

var buildBinary = sync.OnceValues(func() (string, error) {
	path := filepath.Join(binaryDir, "acdream.exe") // a name that every system runs
	if out, err := exec.Command("go", "build", "-ldflags=-s -w", "-o", path, "acdream/cmd/acdream").CombinedOutput(); err != nil {
		return "", fmt.Errorf("%w: %s", err, out)
	}
	return path, nil
})

// acdream returns a command for the real binary, with no settings and no keyring.
func acdream(t *testing.T, args ...string) *exec.Cmd {
	t.Helper()
	projectTree(t) // so that a change to any package runs the test again
	path, err := buildBinary()
	if err != nil {
		t.Fatal(err)
	}
	cache, err := os.UserCacheDir()
	if err != nil {
		t.Fatal(err)
	}
	home := t.TempDir()
	command := exec.CommandContext(t.Context(), path, args...)
	command.Env = []string{"HOME=" + home, "XDG_CACHE_HOME=" + cache, "DBUS_SESSION_BUS_ADDRESS=unix:path=" + filepath.Join(home, "no-bus")}
	return command
}

func output(t *testing.T, args ...string) []byte {
	t.Helper()
	command := acdream(t, args...)
	command.Stderr = t.Output()
	out, err := command.Output()
	if err != nil {
		t.Fatalf("acdream %v: %v", args, err)
	}
	return out
}
