package physics

import "acdream/internal/geom"

// round is an upright cylinder or a sphere: all the points within pad of a
// cylinder. A sphere's cylinder is a point, and a cylinder's pad is zero.
type round struct {
	base           vec
	radius, height float32
	pad            float32
	slippery       bool    // a creature, which cannot be stood on
	give           float32 // metres of overlap to put up with: see vicinity.forgive
	outdoor        bool    // it is in no room that was gathered: see exit
}

func (r *round) bounds() geom.Box {
	across := vec{r.radius, r.radius, 0}
	return geom.Box{Min: r.base.Sub(across), Max: r.base.Add(across).Add(vec{0, 0, r.height})}.Grow(r.pad)
}

// outward returns the level direction from the axis to p, and p's distance from the axis.
func (r *round) outward(p vec) (vec, float32) {
	offset := level(p.Sub(r.base))
	distance := offset.Len()
	if distance == 0 {
		return vec{1, 0, 0}, 0
	}
	return offset.Mul(1 / distance), distance
}

// touch returns the overlap with a sphere.
func (r *round) touch(center vec, radius float32) contact {
	radius += r.pad - r.give
	outward, across := r.outward(center)
	away := outward.Mul(max(across-r.radius, 0))
	away[2] = center[2] - clamp(center[2], r.base[2], r.base[2]+r.height)
	distance := away.Len()
	if distance == 0 {
		return contact{normal: outward, depth: radius + r.radius - across}
	}
	normal := away.Mul(1 / distance)
	return contact{normal: normal, depth: radius - distance, walkable: r.walkable(normal), slope: up()}
}

// bear lowers a sphere onto the top from any height, at the centre's x and y.
func (r *round) bear(center vec, radius float32) (perch, bool) {
	radius += r.pad
	outward, across := r.outward(center)
	across = max(across-r.radius, 0)
	if across >= radius {
		return perch{}, false
	}
	normal := outward.Mul(across / radius)
	normal[2] = geom.Sqrt(1 - normal.LenSqr())
	return perch{z: r.base[2] + r.height + normal[2]*radius, normal: normal, slope: up(), walkable: r.walkable(normal)}, true
}

// walkable reports whether a body can stand where it touches from this
// direction. A cylinder's rim counts as its flat top, as a floor's edge does.
func (r *round) walkable(normal vec) bool {
	return !r.slippery && (normal[2] >= walkableZ || r.pad == 0 && normal[2] > 0)
}
