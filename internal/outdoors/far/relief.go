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
	r.measure(Root)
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

func (r *Relief) measure(t Tile) extent {
	e := extent{low: math.MaxFloat32, high: -math.MaxFloat32}
	if t.Level == 0 {
		e.low, e.high = r.span(int(t.X)*TileQuads, int(t.Y)*TileQuads, TileQuads)
	} else {
		for i := range 4 {
			c := r.measure(t.Child(i))
			e = extent{min(e.low, c.low), max(e.high, c.high), max(e.err, c.err)}
		}
		// The levels that are always split have no use for an error of their own.
		if t.Level < baseLevel && e.high-e.low > e.err {
			e.err = max(e.err, r.deviation(t))
		}
		if t.Level >= baseLevel {
			e.err = e.high - e.low
		}
	}
	r.tiles[t.Index()] = e
	return e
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

// deviation compares every vertex under t with t's triangles, which are all
// cut from south-west to north-east.
func (h *Heights) deviation(t Tile) float32 {
	stride := 1 << t.Level
	step := 1 / float32(stride)
	x0, y0 := int(t.X)*TileQuads*stride, int(t.Y)*TileQuads*stride
	var worst float32
	for x := x0; x < x0+TileQuads*stride; x += stride {
		for y := y0; y < y0+TileQuads*stride; y += stride {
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
		}
	}
	return worst
}
