// Package interior joins a landblock's rooms (EnvCells) into a graph, and
// answers what depends on its portals: which room a point is in, where a moving
// point ends up, which rooms an object or a light reaches, and which can be seen.
//
// Every point is measured from the corner of the graph's landblock, however far
// outside it the room lies. A Graph is immutable and safe for concurrent use.
package interior

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/geom"
)

// Index is a cell's place in Graph.Cells, or Outside.
type Index int32

// Outside stands for the outdoors wherever a cell is expected.
const Outside Index = -1

// slack is how far, in metres, a point may stray past a boundary and still count
// as within it. Neighbouring cells are placed by separate frames, so their shared
// planes differ by rounding.
const slack = 0.005

// Graph is the rooms of one landblock. The zero value has none.
type Graph struct {
	Cells     []Cell     // in order of id
	Buildings []Building // in the order of the LandblockInfo's
	Entrances []Portal   // every way in from outdoors
	Bounds    geom.Box   // holds every cell
}

// Cell is one room.
type Cell struct {
	ID          uint32
	Record      *dat.EnvCell
	Structure   *dat.CellStruct
	Solid       dat.Map[uint16, dat.Polygon] // those of its physics polygons that stop a body
	Bounds      geom.Box                     // of its vertices
	SeenOutside bool                         // from here the sky and the land exist
	Portals     []Portal
	Visible     []Index // the cells that can be seen from here, itself aside

	hull []Plane // the room is on the positive side of each
}

// Building is the part of the graph that belongs to one shell.
type Building struct {
	Entrances []Portal // from outdoors into its rooms
	Cells     []Index  // the rooms that can be seen through them
}

// Find returns the cell with this id, or Outside and false.
func (g *Graph) Find(id uint32) (Index, bool) {
	if len(g.Cells) == 0 {
		return Outside, false
	}
	// Ids nearly always run without a gap.
	if i := id - g.Cells[0].ID; i < uint32(len(g.Cells)) && g.Cells[i].ID == id {
		return Index(i), true
	}
	i, ok := slices.BinarySearchFunc(g.Cells, id, func(c Cell, id uint32) int { return cmp.Compare(c.ID, id) })
	if !ok {
		return Outside, false
	}
	return Index(i), true
}

// Contains reports whether p is in the room.
func (c *Cell) Contains(p mgl32.Vec3) bool { return c.within(p, slack) }

// Touches reports whether some of a sphere is in the room.
func (c *Cell) Touches(center mgl32.Vec3, radius float32) bool { return c.within(center, radius) }

// Inside returns p if it is in the room, or else a point of the room near it.
func (c *Cell) Inside(p mgl32.Vec3) mgl32.Vec3 {
	for _, plane := range c.hull {
		p = p.Sub(plane.Normal.Mul(min(plane.Distance(p), 0)))
	}
	for i := range p {
		p[i] = mgl32.Clamp(p[i], c.Bounds.Min[i], c.Bounds.Max[i])
	}
	return p
}

func (c *Cell) within(p mgl32.Vec3, margin float32) bool {
	for i, x := range p {
		if !(x >= c.Bounds.Min[i]-margin && x <= c.Bounds.Max[i]+margin) {
			return false
		}
	}
	for _, plane := range c.hull {
		if plane.Distance(p) < -margin {
			return false
		}
	}
	return true
}

// portalsOf returns the ways out of a cell, or out of the outdoors.
func (g *Graph) portalsOf(cell Index) []Portal {
	if cell == Outside {
		return g.Entrances
	}
	return g.Cells[cell].Portals
}
