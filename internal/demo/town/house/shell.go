// Package house builds the demo's houses, and the rooms of those that can be entered.
package house

import (
	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/demo/kit"
	"acdream/internal/demo/town/material"
)

type vec = mgl32.Vec3

// Measures that all houses share, in metres.
const (
	bayM        = material.BayM
	jettyM      = 0.35 // how far timbered storeys overhang the ground floor
	eavesM      = 0.5
	roofThickM  = 0.22
	DoorWidthM  = 1.8
	DoorHeightM = 2.5
)

// A Design is the outside of a house. It stands on the origin with its door in the -y wall.
type Design struct {
	BaysX, BaysY, Storeys int
	GableFront            bool    // the ridge runs along y
	Pitch                 float32 // the roof's rise for each metre
	Jettied, Dormers      bool
	Enterable             bool // the doorway is a portal
	DoorBay               int

	Lower, Upper                              material.Wall
	Footing, Gable, Roof, Chimney, Trim, Hood uint32
	Door, Glass, Shutter, Flowers, Opening    uint32
}

// Vary returns the nth of an endless series of designs for a footprint.
func Vary(set *material.Set, n, baysX, baysY, storeys int) Design {
	d := Design{
		BaysX: baysX, BaysY: baysY, Storeys: storeys, DoorBay: (baysX - 1) / 2,
		GableFront: n%3 != 1 && baysX <= baysY+1, Pitch: 0.85 + 0.1*float32(n%4), Jettied: storeys > 1, Dormers: n%4 != 3,
		Lower: material.Pick(set.Masonry, 7*n), Upper: material.Pick(set.Timber, 5*n),
		Footing: material.Pick(set.Masonry, 7*n+5).Near, Chimney: material.Pick(set.Masonry, 3*n+16).Near,
		Roof: material.Pick(set.Roof, 5*n), Trim: material.Pick(set.Plank, 3*n+4), Hood: material.Pick(set.Roof, 5*n+6),
		Door: material.Pick(set.Door, 3*n), Glass: material.Pick(set.Glass, n), Shutter: material.Pick(set.Shutter, n),
		Flowers: material.Pick(set.Flowers, n), Opening: set.Opening,
	}
	d.Gable = material.Pick(set.Timber, 5*n+9).Near // the same plaster, braced otherwise
	switch {
	case n%7 == 5:
		d.Upper, d.Jettied, d.Gable = d.Lower, false, material.Pick(set.Plank, n)
	case storeys == 1 && n%2 == 0:
		d.Lower, d.Gable = d.Upper, material.Pick(set.Plank, n)
	}
	return d
}

// Size returns the width and depth of the ground floor.
func (d Design) Size() (x, y float32) { return float32(d.BaysX) * bayM, float32(d.BaysY) * bayM }

// DoorX returns where along the front wall the middle of the door is.
func (d Design) DoorX() float32 { return (float32(d.DoorBay) + 0.5 - float32(d.BaysX)/2) * bayM }

// How much of a house a degrade level has.
type detail int

const (
	outline detail = iota
	plain
	full
)

// Build adds the house to a catalog and returns its GfxObj.
func (d Design) Build(c *kit.Catalog) uint32 {
	return c.GfxObj(kit.Shape{
		Mesh: d.mesh(full), Solid: d.solid(), MaxM: 48,
		Far: []kit.Level{{Mesh: d.mesh(plain), MaxM: 64}, {Mesh: d.mesh(outline), MaxM: 390}},
	})
}

func (d Design) mesh(level detail) *kit.Mesh {
	var m kit.Mesh
	p := m.Pen(d.Trim).Tile(bayM, bayM)
	for side := range 4 {
		w := d.wall(p, side)
		if level == outline {
			w.storeys(d.Lower.Far, d.Upper.Far, false)
			continue
		}
		w.storeys(d.Lower.Near, d.Upper.Near, true)
		w.openings(level)
		if level == full {
			w.footing()
		}
	}
	d.roof(p).draw(level)
	return &m
}

// solid leaves out the floors, so that nothing of the shell crosses the stairs inside.
func (d Design) solid() *kit.Mesh {
	var m kit.Mesh
	for side := range 4 {
		d.wall(m.Pen(0), side).storeys(0, 0, true)
	}
	d.roof(m.Pen(0)).solid()
	return &m
}

func (d Design) jetty() float32 {
	if d.Jettied {
		return jettyM
	}
	return 0
}

// A wall is one side of a house, drawn in the plane y = 0 and seen from -y.
type wall struct {
	Design
	pen   kit.Pen
	front bool
	bays  int
	half  float32 // of its length
}

func (d Design) wall(p kit.Pen, side int) wall {
	bays, deep := d.BaysX, d.BaysY
	if side%2 == 1 {
		bays, deep = deep, bays
	}
	return wall{d, p.Turn(90*float32(side)).Move(0, -float32(deep)*bayM/2, 0), side == 0, bays, float32(bays) * bayM / 2}
}

// panel draws the ground floor from z0 up, with the image's bays starting at the wall's end.
func (w wall) panel(surface uint32, x0, x1, z0 float32) {
	x0, x1 = x0+w.half, x1+w.half
	w.pen.With(surface).Move(-w.half, 0, 0).Patch(vec{x0, 0, z0}, vec{x1, 0, z0}, vec{x1, 0, bayM}, vec{x0, 0, bayM})
}

// storeys draws the bare wall. Up close it has its doorway and the underside of its jetty.
func (w wall) storeys(lower, upper uint32, upClose bool) {
	if left, right := w.DoorX()-DoorWidthM/2, w.DoorX()+DoorWidthM/2; upClose && w.front && w.Enterable {
		w.panel(lower, -w.half, left, 0)
		w.panel(lower, right, w.half, 0)
		w.panel(lower, left, right, DoorHeightM)
	} else {
		w.panel(lower, -w.half, w.half, 0)
	}
	if w.Storeys == 1 {
		return
	}
	out, top := w.jetty(), float32(w.Storeys)*bayM
	x := w.half + out
	w.pen.With(upper).Tile(2*x/float32(w.bays), bayM).Face(vec{-x, -out, bayM}, vec{x, -out, bayM}, vec{x, -out, top}, vec{-x, -out, top})
	if upClose && w.Jettied {
		w.pen.Face(vec{-w.half, 0, bayM}, vec{w.half, 0, bayM}, vec{x, -out, bayM}, vec{-x, -out, bayM})
	}
}

// footing draws a battered course of stone along the ground.
func (w wall) footing() {
	const out, high = 0.14, 0.7
	course := func(foot0, top0, foot1, top1 float32) {
		w.pen.With(w.Footing).Patch(vec{foot0, -out, 0}, vec{foot1, -out, 0}, vec{top1, 0, high}, vec{top0, 0, high})
	}
	if !w.front {
		course(-w.half-out, -w.half, w.half+out, w.half)
		return
	}
	left, right := w.DoorX()-DoorWidthM/2, w.DoorX()+DoorWidthM/2
	course(-w.half-out, -w.half, left, left)
	course(right, right, w.half+out, w.half)
}

// openings draws the door and the windows, which are sparser at the sides and back.
func (w wall) openings(level detail) {
	for storey := range w.Storeys {
		out := w.jetty() * float32(min(storey, 1))
		for bay := range w.bays {
			x := (w.half + out) * (float32(2*bay+1)/float32(w.bays) - 1)
			at := w.pen.Move(x, -out, float32(storey)*bayM)
			switch {
			case w.front && storey == 0 && bay == w.DoorBay:
				w.door(at, level)
			case w.front || (bay+storey)%2 == 1:
				w.window(at, level, w.front && storey == min(1, w.Storeys-1))
			}
		}
	}
}

func (d Design) door(p kit.Pen, level detail) {
	if d.Enterable {
		p.With(d.Opening).Portal().Card(DoorWidthM, DoorHeightM)
	} else {
		p.With(d.Door).Move(0, -0.04, 0).Card(DoorWidthM, DoorHeightM)
	}
	if level == full {
		const x, out, low, high = DoorWidthM/2 + 0.4, 1.1, DoorHeightM + 0.05, bayM + 0.1
		p.With(d.Hood).TwoSided().Face(vec{-x, -out, low}, vec{x, -out, low}, vec{x, 0, high}, vec{-x, 0, high})
		for _, side := range []float32{-x + 0.15, x - 0.15} {
			p.TwoSided().Face(vec{side, 0, low - 0.6}, vec{side, 0.15 - out, low}, vec{side, 0, high - 0.05})
		}
	}
}

func (d Design) window(p kit.Pen, level detail, flowers bool) {
	const sill, width, height = 1.05, 1.05, 1.25
	p.With(d.Shutter).Move(0, -0.03, sill+0.03).Card(2*width, height-0.06)
	p.With(d.Glass).Move(0, -0.06, sill).Card(width, height)
	if level == full && flowers {
		const x, out = 0.65, 0.34
		box := p.With(d.Flowers).Tile(1, 1)
		box.Face(vec{-x, -out, sill - 0.08}, vec{x, -out, sill - 0.08}, vec{x, -0.06, sill + 0.25}, vec{-x, -0.06, sill + 0.25})
		p.Face(vec{-x, 0, sill - 0.45}, vec{x, 0, sill - 0.45}, vec{x, -out, sill - 0.08}, vec{-x, -out, sill - 0.08})
		box.Face(vec{x, -out, sill - 0.08}, vec{x, 0, sill - 0.45}, vec{x, -0.06, sill + 0.25})
		box.Face(vec{-x, 0, sill - 0.45}, vec{-x, -out, sill - 0.08}, vec{-x, -0.06, sill + 0.25})
	}
}
