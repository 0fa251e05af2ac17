package demo

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"acdream/dat"
)

// A fakeWorld stands in for the slow generator, and counts its runs.
type fakeWorld struct {
	dir    string
	writes atomic.Int32
}

func newFakeWorld(t testing.TB) *fakeWorld {
	return &fakeWorld{dir: filepath.Join(t.TempDir(), "not yet made", worldPrefix+"now")}
}

func (w *fakeWorld) write(dir string, _ Progress) error {
	w.writes.Add(1)
	err := os.Mkdir(dir, 0o755)
	for _, kind := range kinds() {
		err = errors.Join(err, os.WriteFile(filepath.Join(dir, kind.FileName()), []byte(banner), 0o644))
	}
	return err
}

func (w *fakeWorld) ensure(t testing.TB, wantWrites int32) {
	t.Helper()
	if err := ensure(w.dir, nil, w.write); err != nil || w.writes.Load() != wantWrites {
		t.Errorf("generated %d times with error %v, want %d", w.writes.Load(), err, wantWrites)
	}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestManyAtOnceGenerateOnce(t *testing.T) {
	w := newFakeWorld(t)
	var callers sync.WaitGroup
	for range 8 {
		callers.Go(func() { w.ensure(t, 1) })
	}
	callers.Wait()
}

func TestDamageIsRegenerated(t *testing.T) {
	for name, damage := range map[string]func(path string) error{
		"missing":     os.Remove,
		"cut short":   func(path string) error { return os.Truncate(path, 3) },
		"overwritten": func(path string) error { return os.WriteFile(path, []byte(strings.ToUpper(banner)), 0o644) },
		"unfinished":  func(path string) error { return os.Remove(filepath.Join(filepath.Dir(path), sealName)) },
	} {
		t.Run(name, func(t *testing.T) {
			w := newFakeWorld(t)
			w.ensure(t, 1)
			must(t, damage(filepath.Join(w.dir, dat.Cell.FileName())))
			w.ensure(t, 2)
			w.ensure(t, 2)
		})
	}
}

func TestFailedGenerationIsReportedAndRetried(t *testing.T) {
	w := newFakeWorld(t)
	full := errors.New("disk full")
	fail := func(dir string, _ Progress) error { return errors.Join(w.write(dir, nil), full) }
	if err := ensure(w.dir, nil, fail); !errors.Is(err, full) {
		t.Fatalf("got %v, want %v", err, full)
	}
	w.ensure(t, 2)
}

func TestOnlyUnusedWorldsAreRemoved(t *testing.T) {
	w := newFakeWorld(t)
	folders := []struct {
		name string
		idle time.Duration
		kept bool
	}{{worldPrefix + "old", 2 * unusedFor, false}, {worldPrefix + "running", 0, true}, {"saves", 2 * unusedFor, true}}
	for _, f := range folders {
		path, used := filepath.Join(w.dir, "..", f.name), time.Now().Add(-f.idle)
		must(t, errors.Join(os.MkdirAll(path, 0o755), os.Chtimes(path, used, used)))
	}
	w.ensure(t, 1)
	for _, f := range folders {
		if _, err := os.Stat(filepath.Join(w.dir, "..", f.name)); (err == nil) != f.kept {
			t.Errorf("%s: %v, want kept = %v", f.name, err, f.kept)
		}
	}
}

func TestVersionCoversEverySourceFile(t *testing.T) {
	must(t, fs.WalkDir(os.DirFS("."), ".", func(name string, _ fs.DirEntry, err error) error {
		if err == nil && strings.HasSuffix(name, ".go") {
			_, err = source.ReadFile(name)
		}
		return err
	}))
}

func BenchmarkEnsureCached(b *testing.B) {
	cache := b.TempDir()
	_, err := Ensure(cache, nil)
	for must(b, err); b.Loop(); must(b, err) {
		_, err = Ensure(cache, nil)
	}
}
