package far_test

import (
	"math/rand/v2"
	"testing"

	"acdream/internal/geom"
	"acdream/internal/outdoors/far"
	"acdream/internal/outdoors/ground"
)

// morphed is a vertex's height as far.vert finds it.
func morphed(v ground.Vertex, m *far.Morph) float32 {
	share := min(m.Shares[int(v.Mask)*far.MorphWidth+int(v.Texture)], m.Shares[int(v.MaskV)*far.MorphWidth+int(v.MaskU)])
	return v.Z - (256*float32(v.Normal[0])+float32(v.Normal[1]))/16*(1-float32(share)/255)
}

// coverDownTo splits some tiles, and all that they need.
func coverDownTo(tiles ...far.Tile) *far.Cover {
	var wanted []far.Want
	for level := far.RootLevel; level > 0; level-- {
		for _, t := range tiles {
			if int(t.Level) > level {
				continue
			}
			for int(t.Level) < level {
				t = t.Parent()
			}
			last := uint32(1)<<(far.RootLevel-level) - 1
			for x := max(t.X, 2) - 2; x <= min(t.X+2, last); x++ {
				for y := max(t.Y, 2) - 2; y <= min(t.Y+2, last); y++ {
					wanted = append(wanted, far.Want{Tile: far.Tile{Level: t.Level, X: x, Y: y}})
				}
			}
		}
	}
	return far.NewCover(wanted, func(far.Tile) bool { return true }, nil)
}

func TestASplitStartsOnItsParentsSurfaceAndEndsOnTheTrueGround(t *testing.T) {
	tile := far.Tile{Level: 4, X: 7, Y: 8}
	var m far.Morph
	m.Follow(coverDownTo(tile.Parent()), far.MorphSeconds)
	coarse := relief().Vertices(tile.Parent())[tile.Quarter()*far.TileVertices:]
	fine := relief().Vertices(tile)
	const side = far.TileQuads + 1
	var farthest float32
	for i, v := range fine {
		quarter, within := i/far.TileVertices, i%far.TileVertices
		x, y := quarter>>1*far.TileQuads+within/side, quarter&1*far.TileQuads+within%side
		want := (coarse[x/2*side+y/2].Z + coarse[(x+1)/2*side+(y+1)/2].Z) / 2
		if got := morphed(v, &m); geom.Abs(got-want) > 0.04 {
			t.Fatalf("vertex %d, %d starts at %v, and the parent there is at %v", x, y, got, want)
		}
		farthest = max(farthest, geom.Abs(v.Z-want))
	}
	if farthest < 1 {
		t.Fatalf("the tile is too flat to show anything: %v m", farthest)
	}

	frames := 0
	for cover := coverDownTo(tile); m.Follow(cover, far.MorphSeconds/5); {
		frames++
	}
	for _, v := range fine {
		if got := morphed(v, &m); got != v.Z || frames != 5 {
			t.Fatalf("after %d frames a vertex is at %v, and not %v", frames, got, v.Z)
		}
	}
}

func TestWhatIsShownStaysBalancedAndItsMeshesMeetHoweverTheCoverChanges(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 0))
	var m far.Morph
	lingered := false
	for range 20 {
		cover := coverDownTo(far.Tile{Level: 3, X: 10 + random.Uint32N(8), Y: 10 + random.Uint32N(8)})
		m.Follow(cover, far.MorphSeconds*random.Float64()/2)
		heights := map[[2]int16]float32{}
		for i := range uint32(32 * 32) {
			tile := far.Tile{Level: 3, X: i / 32, Y: i % 32}
			if !m.Shown.Split(tile) {
				if cover.Split(tile) {
					t.Fatalf("%v waits to be split", tile)
				}
				continue
			}
			lingered = lingered || !cover.Split(tile)
			if !m.Shown.Split(tile.Parent()) || m.Shown.Stitches(tile) != 0 {
				t.Fatalf("%v is split beside a tile two levels coarser", tile)
			}
			for _, v := range append(relief().Vertices(tile), relief().Vertices(tile.Parent())...) {
				at, z := [2]int16{v.X, v.Y}, morphed(v, &m)
				if other, shared := heights[at]; shared && other != z {
					t.Fatalf("vertex %v is at both %v and %v", at, z, other)
				}
				heights[at] = z
			}
		}
	}
	if !lingered {
		t.Error("no merge took any time")
	}
}
