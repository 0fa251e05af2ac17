package far_test

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/outdoors/far"
	"acdream/internal/outdoors/land"
)

func TestAMountainShadesThePlainAsFarAsItsHeightSays(t *testing.T) {
	h := far.NewHeights(&[256]float32{1: 480})
	var high [81]uint8
	for i := range high {
		high[i] = 1
	}
	for b := range land.Block(0x8080).Window(4) {
		h.Set(b, &high)
	}
	// The plateau's edge is 18 texels from its middle. A sun that rises 1 in 5 throws its shadow 2,400 m, or 50 more.
	const middle = 0x80*4 + 2
	for _, way := range [][2]int{{1, 0}, {0, -1}, {-1, 1}} {
		level := mgl32.Vec2{float32(way[0]), float32(way[1])}
		lit := h.Shade(level.Vec3(0.2).Normalize())
		for texels, want := range map[int]uint8{-30: 255, 0: 255, 22: 0, 62: 0, 72: 255} {
			if got := lit[(middle-texels*way[0])*far.HalfSize+middle-texels*way[1]]; got != want {
				t.Errorf("with the sun towards %v, %d texels behind the middle get %d of it, want %d", way, texels, got, want)
			}
		}
	}
}
