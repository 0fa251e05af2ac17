package demo

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"
)

const (
	worldPrefix = "world-"
	lockName    = "generate.lock"
	sealName    = "seal.txt"
	// unusedFor is how long another version's world is spared, since a program may be about to open it.
	unusedFor = 10 * time.Minute
)

// Ensure returns a folder under cacheDir that holds the demo world, generating it first if it is missing,
// damaged or was made by another version. Any number of processes may call it at once: one generates and
// the others wait.
func Ensure(cacheDir string, progress Progress) (dir string, err error) {
	v, err := version()
	if err != nil {
		return "", err
	}
	dir = filepath.Join(cacheDir, worldPrefix+v)
	if err := ensure(dir, progress, Write); err != nil {
		return "", fmt.Errorf("cache the demo world: %w", err)
	}
	return dir, nil
}

// Cached returns the folder that Ensure would, or "" if the world has still to be generated.
func Cached(cacheDir string) string {
	v, err := version()
	dir := filepath.Join(cacheDir, worldPrefix+v)
	if err != nil || cacheDir == "" || !intact(dir) {
		return ""
	}
	return dir
}

func ensure(dir string, progress Progress, write func(dir string, progress Progress) error) error {
	defer sweep(dir)
	if intact(dir) {
		return nil
	}
	if err := os.MkdirAll(filepath.Dir(dir), 0o755); err != nil {
		return err
	}
	lock := flock.New(filepath.Join(filepath.Dir(dir), lockName))
	locked, err := lock.TryLock()
	if err == nil && !locked {
		progress.report("Waiting for another acdream to make it", 0)
		err = lock.Lock()
	}
	if err != nil {
		return err
	}
	defer lock.Close()
	if intact(dir) {
		return nil
	}
	if err := os.RemoveAll(dir); err != nil {
		return err
	}
	if err := write(dir, progress); err != nil {
		return err
	}
	return seal(dir)
}

// seal records the size and time of each file. The files are dated back first, so that even a write
// within the same tick of the clock shows, and they need never be read to be checked.
func seal(dir string) error {
	past := time.Now().Add(-time.Minute)
	for _, kind := range kinds() {
		if err := os.Chtimes(filepath.Join(dir, kind.FileName()), past, past); err != nil {
			return err
		}
	}
	listing, err := list(dir)
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, sealName), []byte(listing), 0o644)
}

func intact(dir string) bool {
	sealed, err := os.ReadFile(filepath.Join(dir, sealName))
	if err != nil {
		return false
	}
	listing, err := list(dir)
	return err == nil && listing == string(sealed)
}

func list(dir string) (string, error) {
	var listing strings.Builder
	for _, kind := range kinds() {
		info, err := os.Stat(filepath.Join(dir, kind.FileName()))
		if err != nil {
			return "", err
		}
		fmt.Fprintln(&listing, info.Name(), info.Size(), info.ModTime().UnixNano())
	}
	return listing.String(), nil
}

// sweep marks dir as in use and removes the worlds beside it that are not. A cache that cannot be
// tidied still works, so failures are left for the next time.
func sweep(dir string) {
	now := time.Now()
	_ = os.Chtimes(dir, now, now)
	entries, _ := os.ReadDir(filepath.Dir(dir))
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), worldPrefix) || entry.Name() == filepath.Base(dir) {
			continue
		}
		if info, err := entry.Info(); err == nil && now.Sub(info.ModTime()) > unusedFor {
			_ = os.RemoveAll(filepath.Join(filepath.Dir(dir), entry.Name()))
		}
	}
}
