package interior

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/geom"
)

const (
	maxCrossings = 64  // portals that one segment is followed through
	maxReach     = 256 // cells that one box is spread over
	maxGap       = 0.1 // metres between ill-fitting cells that a mover can cross
)

// Follow returns the cell that the segment from a, which is in cell from, to b
// ends in, going through portals. It takes no notice of walls.
func (g *Graph) Follow(from Index, a, b mgl32.Vec3) Index {
	var done float32
	for range maxCrossings {
		next, nearest := from, float32(2)
		portals := g.portalsOf(from)
		for i := range portals {
			if t, ok := portals[i].crossing(a, b); ok && t >= done && t < nearest {
				next, nearest = portals[i].To, t
			}
		}
		if next == from {
			break
		}
		// Two portals of a thin cell may be crossed in either order by rounding.
		from, done = next, nearest-slack/b.Sub(a).Len()
	}
	return from
}

// Track returns the cell of a mover that has gone from a, in cell from, to b. It
// returns false if the mover has left its room by no opening, and is in none nearby.
//
// Portals decide first, because the rooms of a dungeon may overlap in space.
func (g *Graph) Track(from Index, a, b mgl32.Vec3) (Index, bool) {
	cell := g.Follow(from, a, b)
	if cell != Outside {
		cell, ok := g.near(cell, b, (*Cell).holds)
		return cell, ok || g.Cells[cell].within(b, maxGap)
	}
	for i := range g.Entrances {
		if entry := g.Entrances[i].To; g.Cells[entry].within(b, -slack) {
			return entry, true
		}
	}
	return Outside, true
}

// AppendReach appends to dst the cell from and every cell that the box overlaps
// through portals from it. Outside is one of them if the box reaches outdoors.
func (g *Graph) AppendReach(dst []Index, from Index, b geom.Box) []Index {
	first := len(dst)
	dst = append(dst, from)
	for next := first; next < len(dst) && len(dst)-first < maxReach; next++ {
		portals := g.portalsOf(dst[next])
		for i := range portals {
			if p := &portals[i]; p.touches(b) && !slices.Contains(dst[first:], p.To) {
				dst = append(dst, p.To)
			}
		}
	}
	return dst
}
