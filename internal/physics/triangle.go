package physics

import "acdream/internal/geom"

// contact is an overlap between a sphere and a solid.
type contact struct {
	normal   vec     // the way out
	depth    float32 // how far that is; not positive if there is no overlap
	walkable bool    // the surface is one to stand on
	slope    vec     // the normal of that surface, which at an edge is not the way out
	edge     bool    // of a polygon
	terrain  bool
}

// perch is where a sphere comes to rest when lowered onto a solid.
type perch struct {
	z        float32 // of the sphere's centre
	normal   vec     // from the point that bears it to the centre
	slope    vec     // the normal of the surface, which at an edge is another
	walkable bool
	polygon  bool // and not a round or the terrain
}

// triangle is solid from its front only, as the game's physics polygons are.
type triangle struct {
	corners [3]vec
	normal  vec
	bounds  geom.Box
	give    float32 // metres of overlap to put up with: see vicinity.forgive
	outdoor bool    // it is in no room that was gathered: see exit
}

// touch returns the overlap with a sphere that has come from another centre.
func (t *triangle) touch(center, from vec, radius float32) contact {
	height := t.height(center)
	if height >= radius || height <= -radius || height < 0 && t.height(from) < 0 {
		return contact{}
	}
	walkable := t.normal[2] >= walkableZ
	away, onFace := t.fromEdge(center)
	distance := away.Len()
	if onFace || distance == 0 {
		return contact{normal: t.normal, depth: radius - height - t.give, walkable: walkable, slope: t.normal}
	}
	return contact{normal: away.Mul(1 / distance), depth: radius - distance - t.give, walkable: walkable, slope: t.normal, edge: true}
}

func (t *triangle) height(p vec) float32 {
	a, n := &t.corners[0], &t.normal
	return n[0]*(p[0]-a[0]) + n[1]*(p[1]-a[1]) + n[2]*(p[2]-a[2])
}

// fromEdge returns p less the nearest point of the triangle, if that is on an edge.
func (t *triangle) fromEdge(p vec) (away vec, onFace bool) {
	onFace = true
	from := t.corners[2]
	for _, to := range t.corners {
		edge, offset := to.Sub(from), p.Sub(from)
		from = to
		if edge.Cross(offset).Dot(t.normal) >= 0 {
			continue
		}
		offset = offset.Sub(edge.Mul(clamp(offset.Dot(edge)/edge.LenSqr(), 0, 1)))
		if onFace || offset.LenSqr() < away.LenSqr() {
			away, onFace = offset, false
		}
	}
	return away, onFace
}

// bear lowers a sphere onto the triangle from any height, at the centre's x and y.
func (t *triangle) bear(center vec, radius float32) (perch, bool) {
	const minUpward = 0.05 // anything steeper is a wall, which bears nothing
	if t.normal[2] < minUpward {
		return perch{}, false
	}
	best := perch{normal: t.normal, slope: t.normal, walkable: t.normal[2] >= walkableZ, polygon: true}
	center[2] += (radius - t.height(center)) / t.normal[2]
	if _, onFace := t.fromEdge(center); onFace {
		best.z = center[2]
		return best, true
	}
	found := false
	for i, from := range t.corners {
		if z, normal, ok := bearOnEdge(from, t.corners[(i+1)%3], center, radius); ok && (!found || z > best.z) {
			best.z, best.normal, found = z, normal, true
		}
	}
	return best, found
}

// bearOnEdge lowers a sphere onto a segment that is not vertical. It works in
// the segment's upright plane, which cuts the sphere in a circle.
func bearOnEdge(from, to, center vec, radius float32) (z float32, normal vec, ok bool) {
	edge, offset := to.Sub(from), level(center.Sub(from))
	run := level(edge).Len()
	along := offset.Dot(edge) / run
	circleSqr := radius*radius - (offset.LenSqr() - along*along)
	if !(circleSqr > 0) {
		return 0, vec{}, false
	}
	share := clamp((along+geom.Sqrt(circleSqr)*edge[2]/edge.Len())/run, 0, 1)
	normal = offset.Sub(level(edge).Mul(share))
	riseSqr := radius*radius - normal.LenSqr()
	if !(riseSqr > 0) {
		return 0, vec{}, false
	}
	normal[2] = geom.Sqrt(riseSqr)
	return from[2] + share*edge[2] + normal[2], normal.Mul(1 / radius), true
}
