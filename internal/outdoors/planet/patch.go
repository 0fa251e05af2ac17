package planet

import (
	"context"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"acdream/internal/outdoors/far"
	"acdream/internal/outdoors/planet/geology"
)

const (
	// PatchTexels is the side of a patch's pictures. Their outer texels lie on its edges.
	PatchTexels = 2*tileTexels + 1
	// PatchVertices is the number of vertices of a patch's four tiles.
	PatchVertices = 4 * far.TileVertices
	// VertexBytes is the size of a Vertex.
	VertexBytes = 16
	// UnitsPerMetre is the precision of a Vertex.
	UnitsPerMetre = 1024
	// RepeatQuads is the distance, in the finest quads, at which a Vertex's U and V repeat.
	RepeatQuads = 1024
)

// Vertex is a corner of the ground or the sea, as the vertex shader reads it. Its
// place is in whole numbers, so taking the eye from it loses nothing anywhere.
type Vertex struct {
	Place [3]int32
	// U and V count the finest quads along the face, for the textures that repeat.
	U, V uint16
}

// Metres returns v's place.
func (v *Vertex) Metres() mgl64.Vec3 {
	return mgl64.Vec3{float64(v.Place[0]), float64(v.Place[1]), float64(v.Place[2])}.Mul(1.0 / UnitsPerMetre)
}

// Patch is the four children of a tile. It is immutable.
type Patch struct {
	Vertices []Vertex // far.TileVertices for each child
	// Colors and Slopes are pictures of the whole patch: see geology.Texels.
	Colors, Slopes []byte
	Children       [4]Bounds
}

// Wetness is how much of a tile is water.
type Wetness uint8

// The degrees of wetness.
const (
	Dry Wetness = iota
	Coast
	Sea
)

// NewPatch makes a tile's patch. The surface must have the tile's Fields.
func NewPatch(ctx context.Context, surface *geology.Surface, palette *far.Palette, t far.Tile) (*Patch, error) {
	dirs := grid(t, PatchTexels-1, 1)
	texels, err := surface.Paint(ctx, dirs, PatchTexels, Side(t.Level)/(PatchTexels-1), (*[33][3]uint8)(palette))
	if err != nil {
		return nil, err
	}
	p := &Patch{Vertices: make([]Vertex, 0, PatchVertices), Colors: texels.Colors, Slopes: texels.Slopes}
	for i := range p.Children {
		q := quarter{t.Child(i), i >> 1 * tileTexels, i & 1 * tileTexels, dirs, &texels}
		var heights [far.TileVertices]float64
		for v := range heights {
			x, y := v/(far.TileQuads+1), v%(far.TileQuads+1)
			dir := q.dir(x*quadTexels, y*quadTexels)
			heights[v] = surface.Height(dir)
			p.Vertices = append(p.Vertices, Vertex{
				Place: Fix(dir.Mul(SeaRadius(dir) + heights[v])), U: q.repeat(q.tile.X, x), V: q.repeat(q.tile.Y, y),
			})
		}
		p.Children[i] = q.bounds(&heights)
	}
	return p, nil
}

// Bytes is the memory that p holds.
func (p *Patch) Bytes() int64 {
	return int64(len(p.Vertices)*VertexBytes + len(p.Colors) + len(p.Slopes))
}

// Fix returns a place in the units of a Vertex.
func Fix(place mgl64.Vec3) (units [3]int32) {
	for i, metres := range place {
		units[i] = int32(math.Round(metres * UnitsPerMetre))
	}
	return units
}

// quarter is one child's part of a patch's texels.
type quarter struct {
	tile   far.Tile
	x0, y0 int
	dirs   []mgl64.Vec3
	texels *geology.Texels
}

func (q *quarter) dir(x, y int) mgl64.Vec3 { return q.dirs[(q.x0+x+1)*(PatchTexels+2)+q.y0+y+1] }

// repeat returns a vertex's U or V. Tiles too coarse for theirs to fit are too far away to need them.
func (q *quarter) repeat(tile uint32, vertex int) uint16 {
	return uint16(int(tile)*far.TileQuads<<q.tile.Level%RepeatQuads + vertex<<q.tile.Level)
}

// bounds compares the texels with the mesh of these heights.
func (q *quarter) bounds(heights *[far.TileVertices]float64) Bounds {
	const shore, texels = 128, (tileTexels + 1) * (tileTexels + 1)
	low, high, deviation := math.Inf(1), math.Inf(-1), 0.0
	water, open := 0, 0
	for x := range tileTexels + 1 {
		for y := range tileTexels + 1 {
			i := (q.x0+x)*PatchTexels + q.y0 + y
			height := float64(q.texels.Heights[i])
			mesh := between(heights[:], far.TileQuads, float64(x)/tileTexels, float64(y)/tileTexels)
			sea := SeaRadius(q.dir(x, y))
			low = min(low, sea+height, sea+mesh)
			high = max(high, sea+height, sea+mesh)
			deviation = max(deviation, math.Abs(height-mesh))
			if wet := q.texels.Colors[4*i+3]; wet >= shore {
				water++
				open += int(wet) / math.MaxUint8
			}
		}
	}
	side := Side(q.tile.Level)
	quad := side / far.TileQuads
	sag := quad * quad / (4 * Radius) // of a quad's diagonal, under the sphere
	unseen := geology.Unseen(side / tileTexels)
	b := Bounds{cone: q.cone(), low: low - unseen - sag, high: min(high+unseen, Radius+geology.MaxHeight)}

	// A picture is as much in error as a mesh once its texels show. Open sea has little to show.
	const landErrors, seaErrors, fewestWet = 48, 150, texels / 50
	b.Error = float32(max(deviation+sag, side/landErrors))
	switch {
	case open == texels:
		b.Wetness = Sea
		b.Error = float32(max(deviation+sag, side/seaErrors))
	case water >= fewestWet:
		b.Wetness = Coast
	}
	return b
}

func (q *quarter) cone() cone {
	axis, sin := q.dir(tileTexels/2, tileTexels/2), 0.0
	for i := range 4 {
		sin = max(sin, axis.Cross(q.dir(i>>1*tileTexels, i&1*tileTexels)).Len())
	}
	return cone{axis, sin, math.Sqrt(1 - sin*sin)}
}

// between returns the height at x and y, from 0 to 1, of a square mesh that is cut as far.Indices cuts it.
func between(heights []float64, quads int, x, y float64) float64 {
	i, j := min(int(x*float64(quads)), quads-1), min(int(y*float64(quads)), quads-1)
	s, t := x*float64(quads)-float64(i), y*float64(quads)-float64(j)
	west, east := heights[i*(quads+1)+j:], heights[(i+1)*(quads+1)+j:]
	if s > t {
		return west[0] + s*(east[0]-west[0]) + t*(east[1]-east[0])
	}
	return west[0] + t*(west[1]-west[0]) + s*(east[1]-west[1])
}
