package physics

import (
	"acdream/internal/geom"
	"acdream/internal/interior"
)

// An exit is a portal from a room to the outdoors. From a room, the terrain,
// the shells and all that stands outdoors count only at an exit's plane: shells
// are closed underneath, and would otherwise bar the way to their cellars.
type exit struct {
	cell   *interior.Cell
	plane  *interior.Plane
	offset vec // of the cell's landblock
}

// takeExits keeps those of a room's exits whose planes cross the box.
func (v *vicinity) takeExits(c *interior.Cell, offset vec) {
	for i := range c.Portals {
		if p := &c.Portals[i]; p.To == interior.Outside && p.Plane.Cuts(v.box.Shift(offset.Mul(-1))) {
			v.exits = append(v.exits, exit{c, &p.Plane, offset})
		}
	}
}

// atExit reports whether a sphere is in a room, and within its radius of the plane of an exit of that room.
func (v *vicinity) atExit(center vec, radius float32) bool {
	for _, e := range v.exits {
		if p := center.Sub(e.offset); geom.Abs(e.plane.Distance(p)) < radius-tolerance && e.cell.Touches(p, radius) {
			return true
		}
	}
	return false
}

// meetsOutdoors reports whether the outdoors counts for the body, with its centre at target in a room.
func (m *mover) meetsOutdoors(in room, target vec) bool {
	head := m.body.spheres[1].Radius
	return in.outdoors() || m.atExit(target, m.radius) || head > 0 && m.atExit(target.Add(m.head), head)
}
