package far_test

import (
	"math"
	"testing"

	"acdream/internal/outdoors/far"
	"acdream/internal/outdoors/land"
)

func TestEveryStitchingCoversTheSquareOnce(t *testing.T) {
	tile := far.Tile{X: 3, Y: 4}
	for stitched := range far.AllEdges + 1 {
		all := triangles(tile, stitched)
		// The points lie on no line between two vertices.
		for x := 24.0131; x < 32; x += 0.5 {
			for y := 32.1073; y < 40; y += 0.25 {
				layers := 0
				for _, tri := range all {
					if _, over := tri.heightAt(x, y); over {
						if layers++; tri.area() < 0 {
							t.Fatalf("sides %04b: %v faces down", stitched, tri)
						}
					}
				}
				if layers != 1 {
					t.Fatalf("sides %04b: %d triangles over %v, %v", stitched, layers, x, y)
				}
			}
		}
	}
}

func TestATilesErrorAndBoundsHoldItsMesh(t *testing.T) {
	r, random := relief(), seeded()
	for i := range 150 {
		level := uint8(i % 6)
		last := (land.Blocks - 1) >> level
		tile := far.Tile{Level: level, X: uint32(random.IntN(last + 1)), Y: uint32(random.IntN(last + 1))}
		if i%5 == 0 { // where the map's edge cuts it short
			tile.X = uint32(last)
		}
		box, worst := r.Bounds(tile, 0), 0.0
		for _, tri := range triangles(tile, 0) {
			for x := min(tri[0].X, tri[1].X, tri[2].X); x <= max(tri[0].X, tri[1].X, tri[2].X); x++ {
				for y := min(tri[0].Y, tri[1].Y, tri[2].Y); y <= max(tri[0].Y, tri[1].Y, tri[2].Y); y++ {
					truth := r.At(int(x), int(y))
					if z, over := tri.heightAt(float64(x), float64(y)); over {
						worst = max(worst, math.Abs(z-float64(truth)))
					}
					if !box.Holds([3]float32{float32(x) * land.CellSize, float32(y) * land.CellSize, truth}) {
						t.Fatalf("%v does not hold vertex %d, %d of tile %v", box, x, y, tile)
					}
				}
			}
		}
		if stated := float64(r.Error(tile)); worst > stated+0.01 || r.Error(tile.Parent()) < r.Error(tile) {
			t.Errorf("tile %v is %.2f m out, says %.2f, and its parent %.2f", tile, worst, stated, r.Error(tile.Parent()))
		}
	}
}

func TestHeightsThatAreNoNumbersAreLevelled(t *testing.T) {
	heights := far.NewHeights(&[256]float32{float32(math.NaN()), float32(math.Inf(1)), 1e30, 12})
	heights.Set(0, &[81]uint8{0, 1, 2, 3})
	for y, want := range []float32{0, 0, 0, 12} {
		if got := heights.At(0, y); got != want {
			t.Errorf("vertex %d is at %v, want %v", y, got, want)
		}
	}
}
