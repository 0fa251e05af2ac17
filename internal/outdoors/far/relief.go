package far

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/geom"
	"acdream/internal/outdoors/land"
)

const (
	// MapSize is the side of the map in cells, padded to a power of two.
	MapSize = land.BlockCells << RootLevel
	// gridSide is the side of the padded map in vertices.
	gridSide = MapSize + 1
)

// Heights is the height of every vertex of the map. Fill it with Set.
type Heights struct {
	table [256]float32
	grid  []uint8 // indices into table, at x*gridSide+y
}

// NewHeights returns a map that is level at the table's first height.
func NewHeights(table *[256]float32) *Heights {
	h := &Heights{table: *table, grid: make([]uint8, gridSide*gridSide)}
	for i, z := range h.table {
		if !(geom.Abs(z) < math.MaxInt16) {
			h.table[i] = 0
		}
	}
	return h
}

// Set copies in a landblock's height indices.
func (h *Heights) Set(b land.Block, indices *[81]uint8) {
	const side = land.BlockCells + 1
	for vx := range side {
		copy(h.column(b.X()*land.BlockCells + vx)[b.Y()*land.BlockCells:], indices[vx*side:][:side])
	}
}

// At returns the height of a vertex.
func (h *Heights) At(x, y int) float32 { return h.table[h.grid[x*gridSide+y]] }

func (h *Heights) column(x int) []uint8 { return h.grid[x*gridSide:][:gridSide] }

// pad repeats the map's last row and column out to MapSize.
func (h *Heights) pad() {
	for x := range gridSide {
		column := h.column(x)
		if x > lastVertex {
			copy(column, h.column(lastVertex))
		}
		for y := lastVertex + 1; y < gridSide; y++ {
			column[y] = column[lastVertex]
		}
	}
}

// Relief is the shape of the whole map, with what is known of each tile before
// its patch is built. It is immutable.
type Relief struct {
	*Heights
	tiles []extent
}

type extent struct {
	low, high float32
	err       float32 // the most that the tile or any below it is off the ground
}

// NewRelief measures every tile. It takes h over.
func NewRelief(h *Heights) *Relief {
	h.pad()
	r := &Relief{Heights: h, tiles: make([]extent, tileCount)}
	r.measure(Root, new([RootLevel + 1]quadErrors))
	return r
}

// Bytes is the memory that r holds.
func (r *Relief) Bytes() int64 { return int64(len(r.grid) + 12*len(r.tiles)) }

// Error returns how far t's mesh is from the true ground at most, in metres.
func (r *Relief) Error(t Tile) float32 { return r.tiles[t.Index()].err }

// Bounds returns t's box, measured from a landblock.
func (r *Relief) Bounds(t Tile, origin land.Block) geom.Box {
	x, y, side := t.corner(origin)
	e := &r.tiles[t.Index()]
	return geom.Box{Min: mgl32.Vec3{x, y, e.low}, Max: mgl32.Vec3{x + side, y + side, e.high}}
}

// quadErrors holds, for each quad of a tile, no less than how far it is off the ground.
type quadErrors [TileQuads][TileQuads]float32

// measure fills in the tiles from t down. Below baseLevel it leaves t's quads in byLevel.
func (r *Relief) measure(t Tile, byLevel *[RootLevel + 1]quadErrors) extent {
	e := extent{low: math.MaxFloat32, high: -math.MaxFloat32}
	if t.Level == 0 {
		e.low, e.high = r.span(int(t.X)*TileQuads, int(t.Y)*TileQuads, TileQuads)
		r.tiles[t.Index()] = e
		return e
	}
	quads := &byLevel[t.Level]
	*quads = quadErrors{}
	for i := range 4 {
		c := r.measure(t.Child(i), byLevel)
		e = extent{min(e.low, c.low), max(e.high, c.high), max(e.err, c.err)}
		if c.err > 0 {
			quads.takeQuarter(i, &byLevel[t.Level-1])
		}
	}
	switch {
	case t.Level >= baseLevel: // always split, so with no use for an error of its own
		e.err = e.high - e.low
	case e.high > e.low:
		e.err = r.deviation(t, quads, e.err)
	}
	r.tiles[t.Index()] = e
	return e
}

// takeQuarter gives each quad over a child the worst error of the four that it replaces.
func (q *quadErrors) takeQuarter(child int, finer *quadErrors) {
	const half = TileQuads / 2
	for x := range TileQuads {
		for y, err := range &finer[x] {
			if quad := &q[child>>1*half+x/2][child&1*half+y/2]; err > *quad {
				*quad = err
			}
		}
	}
}

// span returns the lowest and highest vertex of a square of cells.
func (h *Heights) span(x0, y0, cells int) (low, high float32) {
	low = h.At(x0, y0)
	high = low
	for x := x0; x <= x0+cells; x++ {
		for _, i := range h.column(x)[y0 : y0+cells+1] {
			if z := h.table[i]; z < low {
				low = z
			} else if z > high {
				high = z
			}
		}
	}
	return low, high
}

// deviation returns how far t's triangles are off the ground, or worst if that is
// more. quads holds its children's errors, and is left with its own.
//
// A quad is off by no more than its children are plus its gap to them, so only
// the few that could be the worst have all their vertices compared.
func (h *Heights) deviation(t Tile, quads *quadErrors, worst float32) float32 {
	stride := 1 << t.Level
	x0, y0 := int(t.X)*TileQuads*stride, int(t.Y)*TileQuads*stride
	for i := range quads {
		x := x0 + i*stride
		west, middle, east := h.column(x), h.column(x+stride/2), h.column(x+stride)
		for j := range &quads[i] {
			south := y0 + j*stride
			between, north := south+stride/2, south+stride
			sw, se, nw, ne := h.table[west[south]], h.table[east[south]], h.table[west[north]], h.table[east[north]]
			gap := largest(
				h.table[middle[between]]-(sw+ne)/2,
				h.table[middle[south]]-(sw+se)/2, h.table[middle[north]]-(nw+ne)/2,
				h.table[west[between]]-(sw+nw)/2, h.table[east[between]]-(se+ne)/2,
			)
			quads[i][j] += gap
			if gap > worst {
				worst = gap
			}
		}
	}
	for i := range quads {
		for j := range &quads[i] {
			if quads[i][j] > worst {
				quads[i][j] = h.quadDeviation(x0+i*stride, y0+j*stride, stride)
				worst = max(worst, quads[i][j])
			}
		}
	}
	return worst
}

// largest returns the greatest magnitude. It compares bits, as max on floats must look out for NaN.
func largest(a, b, c, d, e float32) float32 {
	bits := math.Float32bits
	return math.Float32frombits(max(bits(a)<<1, bits(b)<<1, bits(c)<<1, bits(d)<<1, bits(e)<<1) >> 1)
}

// quadDeviation compares every vertex under a quad with its triangles, which
// are cut from south-west to north-east.
func (h *Heights) quadDeviation(x, y, stride int) (worst float32) {
	step := 1 / float32(stride)
	sw, se, nw, ne := h.At(x, y), h.At(x+stride, y), h.At(x, y+stride), h.At(x+stride, y+stride)
	for i := range stride + 1 {
		z, rise := sw+float32(i)*step*(se-sw), step*(ne-se)
		for j, index := range h.column(x + i)[y : y+stride+1] {
			if d := geom.Abs(h.table[index] - z); d > worst {
				worst = d
			}
			if j == i {
				rise = step * (nw - sw)
			}
			z += rise
		}
	}
	return worst
}
