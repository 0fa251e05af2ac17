package convex

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/demo/kit/bsp"
	"acdream/internal/demo/town/room"
)

// A Building is a shell and its rooms, in its own space. As in the game, the
// shell is closed underneath, whatever lies below.
type Building struct {
	Shell      []Shape // which may touch, but not overlap
	Wall, Roof uint32  // the shell's surfaces
	Guard      uint32  // the house that keeps strangers out of every room, or 0

	cells []cell
}

type cell struct {
	shape    Shape
	surfaces room.Surfaces
	things   []dat.Stab
	portals  []portal
}

type portal struct {
	polygon bsp.Polygon // facing out of its cell
	to      int         // a cell, or room.Outdoors
	back    int         // the portal of that cell that leads here
	pane    uint32      // the surface that it is drawn in, or 0
}

// Add adds a room, and returns its number.
func (b *Building) Add(shape Shape, surfaces room.Surfaces) int {
	b.cells = append(b.cells, cell{shape: shape, surfaces: surfaces})
	return len(b.cells) - 1
}

// Furnish gives a room a static.
func (b *Building) Furnish(in int, model uint32, at dat.Frame) {
	b.cells[in].things = append(b.cells[in].things, dat.Stab{ID: model, Frame: at})
}

// Join opens each room to the next, wherever they touch.
func (b *Building) Join(rooms ...int) {
	for i := 1; i < len(rooms); i++ {
		from, to := rooms[i-1], rooms[i]
		b.link(from, to, shared(b.cells[from].shape, b.cells[to].shape))
	}
}

// JoinInTwo is Join with two portals, one above a height and one below.
func (b *Building) JoinInTwo(from, to int, z float32) {
	for _, half := range halves(shared(b.cells[from].shape, b.cells[to].shape), z) {
		b.link(from, to, half)
	}
}

func (b *Building) link(from, to int, opening bsp.Polygon) {
	near, far := &b.cells[from], &b.cells[to]
	near.portals = append(near.portals, portal{polygon: opening, to: to, back: len(far.portals)})
	far.portals = append(far.portals, portal{polygon: reversed(opening), to: from, back: len(near.portals) - 1})
}

// Exit opens to the outdoors each face of a room that looks one of these ways.
func (b *Building) Exit(from int, ways ...mgl32.Vec3) {
	for _, toward := range ways {
		b.Glaze(from, toward, 0)
	}
}

// Glaze is Exit with a portal that is drawn, in a surface.
func (b *Building) Glaze(from int, toward mgl32.Vec3, pane uint32) {
	c := &b.cells[from]
	c.portals = append(c.portals, portal{polygon: c.shape.facing(toward), to: room.Outdoors, pane: pane})
}

// ExitInTwo is Exit with two portals, one above a height and one below.
func (b *Building) ExitInTwo(from int, toward mgl32.Vec3, z float32) {
	c := &b.cells[from]
	for _, half := range halves(c.shape.facing(toward), z) {
		c.portals = append(c.portals, portal{polygon: half, to: room.Outdoors})
	}
}

// walls returns what is left of a room's faces round its portals, facing into it.
func (c *cell) walls() []bsp.Polygon {
	var holes []bsp.Polygon
	for _, p := range c.portals {
		holes = append(holes, p.polygon)
	}
	walls := slices.Clone(c.shape.without(holes))
	for i, wall := range walls {
		walls[i] = reversed(wall)
	}
	return walls
}

// outside returns what is left of the shell's faces round the rooms that open
// through it or stand on it, and round each other.
func (b *Building) outside() []bsp.Polygon {
	var faces []bsp.Polygon
	for i, shape := range b.Shell {
		holes := slices.Concat(slices.Delete(slices.Clone(b.Shell), i, i+1)...)
		for _, c := range b.cells {
			for _, face := range c.shape {
				if face.Normal()[2] > down || face[0][2] > 0 { // a floor leaves the underside whole
					holes = append(holes, face)
				}
			}
		}
		faces = append(faces, shape.without(holes)...)
	}
	return faces
}
