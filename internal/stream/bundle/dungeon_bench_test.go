package bundle_test

import (
	"testing"

	"acdream/internal/demo/demotest"
	"acdream/internal/demo/places"
	"acdream/internal/outdoors/land"
	"acdream/internal/stream/bundle"
)

// BenchmarkFirstLoad loads a landblock of the demo world with no asset cached.
func BenchmarkFirstLoad(b *testing.B) {
	dats := demotest.Open(b)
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
