package physics

import "acdream/internal/geom"

// deepest returns the worst overlap of a sphere that has come from another centre,
// with or without what is outdoors.
func (v *vicinity) deepest(center, from vec, radius float32, outdoors bool) contact {
	var worst contact
	box := geom.BoxAround(center, radius)
	for i := range v.triangles {
		if t := &v.triangles[i]; (outdoors || !t.outdoor) && t.bounds.Overlaps(box) {
			if c := t.touch(center, from, radius); c.depth > worst.depth {
				worst = c
			}
		}
	}
	for i := range v.rounds {
		if c := v.rounds[i].touch(center, radius); (outdoors || !v.rounds[i].outdoor) && c.depth > worst.depth {
			worst = c
		}
	}
	for i := range v.fences {
		if c := v.fences[i].touch(center, radius); outdoors && c.depth > worst.depth {
			worst = c
		}
	}
	return worst
}

// forgive lets a sphere stay as deep in each solid as it already is, so that a
// body on which a door has closed, or into which a creature has walked, can
// leave but go no further in.
func (v *vicinity) forgive(center vec, radius float32) {
	const unforgiven = 0.99 * tolerance // any less, and it could work its way in, a little each step
	box := geom.BoxAround(center, radius)
	for i := range v.triangles {
		t := &v.triangles[i]
		if !t.bounds.Overlaps(box) {
			continue
		}
		// As if it came from the front, so that an overlap from behind counts too.
		depth := t.touch(center, t.corners[0].Add(t.normal), radius).depth
		switch {
		case depth <= tolerance:
		case t.height(center) < 0:
			t.give = maxMetres // the way out is through it
		default:
			t.give += depth - unforgiven
		}
	}
	for i := range v.rounds {
		r := &v.rounds[i]
		if depth := r.touch(center, radius).depth; depth > tolerance {
			r.give += depth - unforgiven
		}
	}
	for i := range v.fences {
		f := &v.fences[i]
		if depth := f.touch(center, radius).depth; depth > tolerance {
			f.give += depth - unforgiven
		}
	}
}

// perches calls visit with each place at which a sphere, lowered at the centre's x and y, meets a solid.
func (v *vicinity) perches(center vec, radius float32, visit func(p perch, outdoor bool)) {
	column := geom.BoxAround(center, radius)
	column.Min[2], column.Max[2] = v.box.Min[2], v.box.Max[2]
	for i := range v.triangles {
		if t := &v.triangles[i]; t.bounds.Overlaps(column) {
			if p, ok := t.bear(center, radius); ok {
				visit(p, t.outdoor)
			}
		}
	}
	for i := range v.rounds {
		if p, ok := v.rounds[i].bear(center, radius); ok {
			visit(p, v.rounds[i].outdoor)
		}
	}
}
