package settings

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
)

func louder(s *Settings) { s.Sound.Volume = 1 }

func unchanged(t *testing.T, file string) {
	t.Helper()
	if text, err := os.ReadFile(file); err != nil || string(text) != sample {
		t.Errorf("the file now holds %q; %v", text, err)
	}
}

func TestAFullDiskIsToldAndLosesNothing(t *testing.T) {
	file := fileWith(t, sample)
	var usual syscall.Rlimit
	if err := syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual); err != nil {
		t.Fatal(err)
	}
	// As on a full disk, a write gets part of the way.
	if err := syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 10, Max: usual.Max}); err != nil {
		t.Fatal(err)
	}
	err := Update(file, louder)
	if err := syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual); err != nil {
		t.Fatal(err)
	}
	if err == nil || !strings.Contains(err.Error(), "not saved") || !strings.Contains(err.Error(), syscall.EFBIG.Error()) {
		t.Errorf("got %v", err)
	}
	unchanged(t, file)
}

func TestAReadOnlyFolderIsToldAndStillRead(t *testing.T) {
	file := fileWith(t, sample)
	dir := filepath.Dir(file)
	t.Cleanup(func() { _ = os.Chmod(dir, 0o755) }) // or it could not be removed
	if err := errors.Join(os.Chmod(file, 0o644), os.Chmod(dir, 0o555), os.Chmod(filepath.Dir(dir), 0o755)); err != nil {
		t.Fatal(err)
	}
	if os.Getuid() == 0 { // whom no permission stops
		const nobody = 65534
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()
		_, _, _ = syscall.RawSyscall(syscall.SYS_SETFSUID, nobody, 0, 0)
		defer syscall.RawSyscall(syscall.SYS_SETFSUID, 0, 0, 0) //nolint:errcheck // it has no way to fail
	}
	if s, err := Load(file); err != nil || s.Graphics.Radius != 5 {
		t.Errorf("read %+v, %v", s.Graphics, err)
	}
	if err := Update(file, louder); !errors.Is(err, fs.ErrPermission) || !strings.Contains(err.Error(), dir) {
		t.Errorf("got %v", err)
	}
	unchanged(t, file)
}
