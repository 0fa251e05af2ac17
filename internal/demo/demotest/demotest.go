// Package demotest opens the demo world for tests.
package demotest

import (
	"os"
	"path/filepath"
	"testing"

	"acdream/dat"
	"acdream/internal/demo"
	"acdream/internal/testworld/dattest"
)

// Open opens the demo world until the test ends. It shares the game's own cached
// copy, because generating one takes seconds.
func Open(tb testing.TB) *dat.Set {
	tb.Helper()
	cache, err := os.UserCacheDir()
	if err != nil {
		tb.Fatal(err)
	}
	dir, err := demo.Ensure(filepath.Join(cache, "acdream"), nil)
	if err != nil {
		tb.Fatal(err)
	}
	return dattest.Open(tb, dir)
}
