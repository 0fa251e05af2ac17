package interior

import (
	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/geom"
)

// Plane is the points p for which Normal·p + D is zero.
type Plane struct {
	Normal mgl32.Vec3
	D      float32
}

// Distance returns how far p is on the positive side.
func (pl *Plane) Distance(p mgl32.Vec3) float32 {
	return pl.Normal[0]*p[0] + pl.Normal[1]*p[1] + pl.Normal[2]*p[2] + pl.D
}

// Cuts reports whether the plane passes through a box.
func (pl *Plane) Cuts(b geom.Box) bool {
	return geom.Abs(pl.Distance(b.Center())) <= pl.spread(b)+slack
}

// spread returns how far a box reaches from its centre along the normal.
func (pl *Plane) spread(b geom.Box) float32 {
	n := pl.Normal
	return b.Half().Dot(mgl32.Vec3{geom.Abs(n[0]), geom.Abs(n[1]), geom.Abs(n[2])})
}

// Portal is one direction of an opening between two cells.
type Portal struct {
	To      Index
	Plane   Plane        // positive on the near side, away from To
	Polygon []mgl32.Vec3 // convex, wound either way; shared with the other direction
	Bounds  geom.Box
}

// reversed returns the same opening as seen from its far side, leading to the given cell.
func (p *Portal) reversed(to Index) Portal {
	return Portal{to, Plane{p.Plane.Normal.Mul(-1), -p.Plane.D}, p.Polygon, p.Bounds}
}

// crossing returns the fraction of the way from a to b at which the segment goes through the portal.
func (p *Portal) crossing(a, b mgl32.Vec3) (float32, bool) {
	da, db := p.Plane.Distance(a), p.Plane.Distance(b)
	if !(da >= -slack && db < 0 && db < da) {
		return 0, false
	}
	t := max(da, 0) / (da - db)
	return t, p.spans(a.Add(b.Sub(a).Mul(t)))
}

// spans reports whether a point of the portal's plane is within its polygon.
func (p *Portal) spans(point mgl32.Vec3) bool {
	if !p.Bounds.Overlaps(geom.BoxAround(point, 2*slack)) {
		return false
	}
	var left, right bool
	from := p.Polygon[len(p.Polygon)-1]
	for _, to := range p.Polygon {
		edge := to.Sub(from)
		side, margin := edge.Cross(point.Sub(from)).Dot(p.Plane.Normal), slack*edge.Len()
		left, right = left || side > margin, right || side < -margin
		from = to
	}
	return !left || !right
}

// touches reports whether the box may overlap the portal.
func (p *Portal) touches(b geom.Box) bool {
	if !p.Bounds.Overlaps(b) {
		return false
	}
	return p.Plane.Cuts(b)
}
