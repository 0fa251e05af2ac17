package far_test

import (
	"math/rand/v2"
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/outdoors/far"
	"acdream/internal/outdoors/far/fartest"
	"acdream/internal/outdoors/ground"
	"acdream/internal/outdoors/land"
)

const (
	// mapCells is the side of the map without its padding.
	mapCells = land.Blocks * land.BlockCells
	ample    = 1 << 20 // patches
)

var (
	relief = sync.OnceValue(fartest.Relief)
	// twoPixels is the usual detail at 1280×720.
	twoPixels = far.Detail{Tolerance: 2.0 / 623, Distance: 70_000, Rings: 2}
)

func seeded() *rand.Rand { return rand.New(rand.NewPCG(1, 2)) }

func allAtHand(far.Tile) bool { return true }

// memberAt returns the tile that a cover draws over a landblock's place.
func memberAt(c *far.Cover, x, y int) far.Tile {
	t := far.Root
	for c.Split(t) {
		t = far.Tile{Level: t.Level - 1, X: uint32(x >> (t.Level - 1)), Y: uint32(y >> (t.Level - 1))}
	}
	return t
}

type triangle [3]ground.Vertex

// triangles returns what is drawn of a tile, leaving out those with no area.
func triangles(t far.Tile, stitched far.Edges) (all []triangle) {
	vertices := relief().Vertices(t.Parent())[t.Quarter()*far.TileVertices:]
	for indices := far.Indices(stitched); len(indices) > 0; indices = indices[3:] {
		if tri := (triangle{vertices[indices[0]], vertices[indices[1]], vertices[indices[2]]}); tri.area() != 0 {
			all = append(all, tri)
		}
	}
	return all
}

// area is in cells, and is positive for a triangle that faces up.
func (t triangle) area() float64 { return swept(t[0], t[1], float64(t[2].X), float64(t[2].Y)) }

func swept(a, b ground.Vertex, x, y float64) float64 {
	ax, ay := float64(a.X), float64(a.Y)
	return ((float64(b.X)-ax)*(y-ay) - (float64(b.Y)-ay)*(x-ax)) / 2
}

// heightAt is false for a point, in cells, that is not over t.
func (t triangle) heightAt(x, y float64) (z float64, over bool) {
	for i := range t {
		weight := swept(t[(i+1)%3], t[(i+2)%3], x, y) / t.area()
		if weight < 0 {
			return 0, false
		}
		z += weight * float64(t[i].Z)
	}
	return z, true
}

// surface is the terrain that a cover draws.
type surface struct {
	cover *far.Cover
	tiles map[far.Tile][]triangle
}

func newSurface(c *far.Cover) *surface { return &surface{c, map[far.Tile][]triangle{}} }

func (s *surface) of(t far.Tile) []triangle {
	if s.tiles[t] == nil {
		s.tiles[t] = triangles(t, s.cover.Stitches(t))
	}
	return s.tiles[t]
}

// heightOf returns a tile's height at a point on it, in cells.
func (s *surface) heightOf(t far.Tile, x, y float64) float64 {
	for _, tri := range s.of(t) {
		if z, over := tri.heightAt(x, y); over {
			return z
		}
	}
	panic("a tile has a hole")
}

// below reports whether a point, measured from a landblock, is under the surface.
func (s *surface) below(origin land.Block, p mgl32.Vec3) bool {
	x, y := float64(origin.X()*land.BlockCells)+float64(p[0])/land.CellSize, float64(origin.Y()*land.BlockCells)+float64(p[1])/land.CellSize
	if x < 0 || y < 0 || x >= mapCells || y >= mapCells {
		return false
	}
	t := memberAt(s.cover, int(x)/land.BlockCells, int(y)/land.BlockCells)
	return p[2] < relief().Bounds(t, origin).Max[2] && float64(p[2]) < s.heightOf(t, x, y)
}
