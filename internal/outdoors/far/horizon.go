package far

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/geom"
	"acdream/internal/outdoors/land"
)

const (
	bearings = 512
	// Rings of distance grow by the square root of two from 32 m, to 65 km.
	rings         = 23
	firstRingLog2 = 5
	// clearance keeps the test off while the near plane may cut the ground.
	clearance = 0.5
	// cellRings is how near, in landblocks, each 48 m of ground counts by itself.
	cellRings = 3
)

// Horizon knows how high the drawn terrain reaches in each direction from an
// eye, at each distance. It is conservative: what it hides cannot be seen.
//
// It rests on one fact. The eye is above the ground, so a ray that passes
// below the ground's lowest point somewhere has already hit it.
type Horizon struct {
	// slopes holds the steepest ray that is sure to be stopped within a ring.
	slopes [rings][bearings]float32
	eye    mgl32.Vec3
	active bool
}

// Rest makes h hide nothing.
func (h *Horizon) Rest() { h.active = false }

// Survey finds the horizon that the tiles of a cover make within a view.
func (h *Horizon) Survey(r *Relief, c *Cover, view *View) {
	h.eye = view.Eye
	if h.active = aboveGround(r, c, view); !h.active {
		return
	}
	for b := range bearings {
		h.slopes[0][b] = -math.MaxFloat32
	}
	for i := 1; i < rings; i++ {
		h.slopes[i] = h.slopes[0]
	}
	h.survey(r, c, view, Root)
	for i := 1; i < rings; i++ {
		nearer, ring := &h.slopes[i-1], &h.slopes[i]
		for b, slope := range nearer {
			if slope > ring[b] {
				ring[b] = slope
			}
		}
	}
}

// aboveGround reports whether the eye is clear of every vertex round it.
func aboveGround(r *Relief, c *Cover, view *View) bool {
	x := view.Block.X()*land.BlockCells + int(math.Floor(float64(view.Eye[0]/land.CellSize)))
	y := view.Block.Y()*land.BlockCells + int(math.Floor(float64(view.Eye[1]/land.CellSize)))
	if x < 0 || y < 0 || x >= lastVertex || y >= lastVertex {
		return false
	}
	t := Tile{X: uint32(x / TileQuads), Y: uint32(y / TileQuads)}
	if !c.Split(t.Parent()) || c.Stitches(t) != 0 {
		return false
	}
	// The higher of the cell's two possible cuts, whichever is drawn.
	s := view.Eye[0]/land.CellSize - float32(x-view.Block.X()*land.BlockCells)
	u := view.Eye[1]/land.CellSize - float32(y-view.Block.Y()*land.BlockCells)
	sw, se, nw, ne := r.At(x, y), r.At(x+1, y), r.At(x, y+1), r.At(x+1, y+1)
	one := sw + min(s, u)*(ne-sw) + max(s-u, 0)*(se-sw) + max(u-s, 0)*(nw-sw)
	other := se + min(1-s, u)*(nw-se) + max(1-s-u, 0)*(sw-se) + max(s+u-1, 0)*(ne-se)
	return view.Eye[2] > max(one, other)+clearance
}

func (h *Horizon) survey(r *Relief, c *Cover, view *View, t Tile) {
	box := r.Bounds(t, view.Block)
	if _, onMap := t.Block(); !onMap || view.Frustum.Overlap(&box) == geom.Outside {
		return
	}
	switch {
	case c.Split(t):
		for i := range 4 {
			h.survey(r, c, view, t.Child(i))
		}
	case t.Level > 0:
		// A quarter's edges are edges of t's quads, stitched or not, so its
		// lowest true vertex is no higher than anything drawn over it.
		for i := range 4 {
			quarter := r.Bounds(t.Child(i), view.Block)
			h.raise(quarter.Min[0], quarter.Min[1], quarter.Max[0]-quarter.Min[0], quarter.Min[2])
		}
	default:
		cells := TileQuads / 2
		if t.Ring(view.Block) <= cellRings {
			cells = 2
		}
		for x := 0; x < TileQuads; x += cells {
			for y := 0; y < TileQuads; y += cells {
				low, _ := r.span(int(t.X)*TileQuads+x, int(t.Y)*TileQuads+y, cells)
				h.raise(box.Min[0]+float32(x*land.CellSize), box.Min[1]+float32(y*land.CellSize), float32(cells*land.CellSize), low)
			}
		}
	}
}

// raise adds a square of ground that is nowhere lower than z.
func (h *Horizon) raise(x, y, side, z float32) {
	f, ok := h.footprint(x, y, x+side, y+side)
	if !ok {
		return
	}
	rise := z - h.eye[2]
	slope := rise / f.far
	if rise < 0 {
		slope = rise / f.near
	}
	i := max(ringOf(f.far)+1, 0)
	if i >= rings {
		return
	}
	// Only the bearings that the square spans from side to side.
	ring := &h.slopes[i]
	for b := int(f.from) + 1; b < int(f.to); b++ {
		if slope > ring[b%bearings] {
			ring[b%bearings] = slope
		}
	}
}

// Hides reports whether all of a box is behind nearer terrain.
func (h *Horizon) Hides(box *geom.Box) bool {
	if !h.active {
		return false
	}
	f, ok := h.footprint(box.Min[0], box.Min[1], box.Max[0], box.Max[1])
	if !ok || ringOf(f.near) < 0 {
		return false
	}
	rise := box.Max[2] - h.eye[2] + clearance
	slope := rise / f.near
	if rise < 0 {
		slope = rise / f.far
	}
	ring := &h.slopes[min(ringOf(f.near), rings-1)]
	for b := int(f.from); b <= int(f.to); b++ {
		if !(slope < ring[b%bearings]) {
			return false
		}
	}
	return true
}

// ringOf returns the last ring that ends within a distance.
func ringOf(metres float32) int {
	const exponentShift, exponentBias = 23, 127
	return int(math.Float32bits(metres*metres)>>exponentShift) - exponentBias - 2*firstRingLog2
}

// footprint is how a rectangle of the map lies from the eye.
type footprint struct {
	from, to  float32 // bearings; to is the larger, even across the wrap
	near, far float32
}

// footprint is false if the eye is over the rectangle, or nearly.
func (h *Horizon) footprint(x0, y0, x1, y1 float32) (footprint, bool) {
	x0, y0, x1, y1 = x0-h.eye[0], y0-h.eye[1], x1-h.eye[0], y1-h.eye[1]
	nx, ny := geom.Gap(0, x0, x1), geom.Gap(0, y0, y1)
	fx, fy := geom.Abs(x0+x1)/2+(x1-x0)/2, geom.Abs(y0+y1)/2+(y1-y0)/2
	f := footprint{near: geom.Sqrt(nx*nx + ny*ny), far: geom.Sqrt(fx*fx + fy*fy)}
	if !(f.near > 1 && f.far < math.MaxFloat32) {
		return f, false
	}
	// The corners at the two ends, going anticlockwise.
	fromX, fromY, toX, toY := x0, y0, x1, y1
	switch {
	case y0 > 0:
		fromX, toX = x1, x0
	case y1 >= 0 && x0 > 0:
		toX = x0
	case y1 >= 0:
		fromX = x1
	}
	switch {
	case x1 < 0:
		fromY, toY = y1, y0
	case x0 <= 0 && y0 > 0:
		toY = y0
	case x0 <= 0:
		fromY = y1
	}
	if f.from, f.to = bearing(fromX, fromY), bearing(toX, toY); f.to < f.from-bearings/4 {
		f.to += bearings
	}
	return f, true
}

// bearing rises with the angle from east, from 0 to bearings, without the cost
// of an arctangent.
func bearing(x, y float32) float32 {
	t := x / (geom.Abs(x) + geom.Abs(y))
	if y < 0 {
		return (3 + t) * (bearings / 4)
	}
	return (1 - t) * (bearings / 4)
}
