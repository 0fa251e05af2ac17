package interior

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/geom"
)

// Locate returns the cell that holds a free camera, or Outside if none does.
// hint, the cell that it was last in or Outside, saves searching them all.
func (g *Graph) Locate(hint Index, p mgl32.Vec3) Index { return g.search(hint, p, (*Cell).encloses) }

// LocateBody is Locate for a body, which needs no roof over it.
func (g *Graph) LocateBody(hint Index, p mgl32.Vec3) Index { return g.search(hint, p, (*Cell).holds) }

// A claim is a rule for whether a point is in a cell.
type claim func(*Cell, mgl32.Vec3) bool

func (g *Graph) search(hint Index, p mgl32.Vec3, claims claim) Index {
	if hint != Outside {
		if cell, ok := g.near(hint, p, claims); ok {
			return cell
		}
	}
	if !g.Bounds.Holds(p) {
		return Outside
	}
	for i := range g.Cells {
		if claims(&g.Cells[i], p) {
			return Index(i)
		}
	}
	return Outside
}

// near looks for p in a cell, then in those that it names.
func (g *Graph) near(cell Index, p mgl32.Vec3, claims claim) (Index, bool) {
	c := &g.Cells[cell]
	if claims(c, p) {
		return cell, true
	}
	for i := range c.Portals {
		if to := c.Portals[i].To; to != Outside && claims(&g.Cells[to], p) {
			return to, true
		}
	}
	for _, seen := range c.Visible {
		if claims(&g.Cells[seen], p) {
			return seen, true
		}
	}
	return cell, false
}

// holds is the game's rule: a cell with no portals holds no point.
func (c *Cell) holds(p mgl32.Vec3) bool { return len(c.Portals) > 0 && c.Contains(p) }

// encloses also asks for a polygon above p and one below, since a hull is
// convex and can take in open air.
func (c *Cell) encloses(p mgl32.Vec3) bool {
	if !c.holds(p) {
		return false
	}
	rotation := Matrix(c.Record.Position.Rotation)
	p = p.Sub(c.Record.Position.Origin)
	var above, below bool
	for _, polygons := range [...]dat.Map[uint16, dat.Polygon]{c.Structure.Polygons, c.Solid} {
		for i := 0; i < len(polygons) && (!above || !below); i++ {
			if rise, ok := c.riseTo(&polygons[i].Value, rotation, p); ok {
				above = above || rise >= -slack
				below = below || rise <= slack
			}
		}
	}
	return above && below
}

// riseTo returns how far a polygon is above p, if it is straight above or below
// it. p is measured from the cell's origin, along the landblock's axes.
func (c *Cell) riseTo(polygon *dat.Polygon, rotation mgl32.Mat3, p mgl32.Vec3) (float32, bool) {
	var first, last, normal mgl32.Vec3
	var left, right bool
	count := len(polygon.VertexIDs)
	for i := 0; count >= 3 && i <= count; i++ {
		vertex, ok := c.Structure.VertexArray.Vertices.Get(polygon.VertexIDs[i%count])
		if !ok {
			return 0, false
		}
		corner := rotation.Mul3x1(vertex.Origin).Sub(p)
		if i == 0 {
			first, last = corner, corner
		}
		turn := last.Cross(corner)
		margin := slack * corner.Sub(last).Len()
		left = left || turn[2] > margin
		right = right || turn[2] < -margin
		normal = normal.Add(turn)
		last = corner
	}
	const wall = 1e-3 // the upward share of a normal, below which nothing is over or under it
	if left && right || !(geom.Abs(normal[2]) > wall*normal.Len()) {
		return 0, false
	}
	return normal.Dot(first) / normal[2], true
}

// AppendOverlapped appends to dst the other cells that a static belongs to:
// those that its box is partly in, and that portals lead to from its own.
// Outside is one of them if the box passes the plane of a way out.
func (g *Graph) AppendOverlapped(dst []Index, own Index, b geom.Box) []Index {
	if own == Outside && !g.Bounds.Overlaps(b) {
		return dst
	}
	first := len(dst)
	for from, next := own, first; ; next++ {
		portals := g.portalsOf(from)
		for i := range portals {
			if p := &portals[i]; p.To != own && g.passes(p, b) && !slices.Contains(dst[first:], p.To) {
				dst = append(dst, p.To)
			}
		}
		if next == len(dst) || len(dst)-first >= maxReach {
			return dst
		}
		from = dst[next]
	}
}

// passes reports whether some of a box is in the cell behind a portal.
func (g *Graph) passes(p *Portal, b geom.Box) bool {
	if p.To == Outside {
		return p.Plane.Distance(b.Center())-p.Plane.spread(b) < -slack
	}
	c := &g.Cells[p.To]
	return c.Bounds.Overlaps(b.Grow(-slack)) && !slices.ContainsFunc(c.hull, func(plane Plane) bool {
		return plane.Distance(b.Center())+plane.spread(b) < slack
	})
}
