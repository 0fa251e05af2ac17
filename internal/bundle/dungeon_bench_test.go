package bundle_test

import (
	"os"
	"path/filepath"
	"testing"

	"acdream/internal/bundle"
	"acdream/internal/dattest"
	"acdream/internal/demo"
	"acdream/internal/demo/places"
	"acdream/internal/land"
)

// BenchmarkFirstLoad loads a landblock of the demo world with no asset cached.
func BenchmarkFirstLoad(b *testing.B) {
	cache, err := os.UserCacheDir()
	if err != nil {
		b.Fatal(err)
	}
	dir, err := demo.Ensure(filepath.Join(cache, "acdream"), nil)
	if err != nil {
		b.Fatal(err)
	}
	dats := dattest.Open(b, dir)
	for name, block := range map[string]land.Block{"dungeon": places.DungeonBlock, "town": places.HoltburgBlock} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, _, err := bundle.NewSource(dats, 1<<30).Load(b.Context(), bundle.Job{Key: bundle.LandblockKey(block)}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
