package physics

import "acdream/internal/geom"

// floor is what a standing body rests on.
type floor struct {
	z        float32 // of the point that bears it: steps are measured from here
	normal   vec     // of the surface
	firm     bool    // there is floor under the body, and not just an edge at its side
	overhang float32 // 0 on a face, and more the further the body is past an edge
}

// reach is how far a body looks for its next floor.
type reach struct {
	up, down float32 // from its floor to a step
	ledge    float32 // from its floor to a polygon that it runs into the edge of
	slope    float32 // from its centre's height, along a slope
}

// stance is a place that one piece of a walk may end in.
type stance struct {
	center    vec
	room      room
	floor     floor
	supported bool
}

// settle finds the floor and the room at the target's x and y. It fails in no room, or under the terrain.
func (m *mover) settle(target vec, r reach) (stance, bool) {
	in, _ := m.track(m.room, m.center, target)
	s, ok := m.lower(target, in, r)
	end, found := m.track(m.room, m.center, s.center)
	if end.outdoors() && !in.outdoors() { // it has climbed out through a hatch
		s, ok = m.lower(target, room{}, r)
		end, found = m.track(m.room, m.center, s.center)
	}
	s.room = end
	// Indoors the ground may run above the floor.
	return s, found && (ok || !end.outdoors())
}

// lower sets the body on the highest floor in reach. It fails if the terrain is in the way.
func (m *mover) lower(target vec, in room, r reach) (stance, bool) {
	search := floorSearch{
		reach: r, radius: m.radius, lunge: m.lunge,
		z: target[2], floorZ: m.body.floor.z, steep: -maxMetres, best: stance{center: target},
	}
	m.perches(target, m.radius, func(p perch, outdoor bool) {
		if !outdoor || m.meetsOutdoors(in, vec{target[0], target[1], p.z}) {
			search.consider(p, p.z-p.normal[2]*m.radius)
		}
	})
	terrain, ok := m.ground(target)
	if !in.outdoors() {
		// A room may lie under the terrain, which so bears a body at an exit but never stops it.
		if ok && terrain.z < target[2]+m.radius && m.meetsOutdoors(in, vec{target[0], target[1], terrain.z}) {
			search.consider(terrain, terrain.z-m.radius)
		}
		return search.result(), true
	}
	if !ok {
		return search.best, false
	}
	if m.room.outdoors() {
		search.up = maxMetres // where water ends the terrain has steps, which stop nothing
	}
	search.consider(terrain, terrain.z-m.radius)
	s := search.result()
	intoSlope := !terrain.walkable && terrain.z > target[2]-r.down && target.Sub(m.center).Dot(terrain.normal) < 0
	return s, s.center[2] >= terrain.z-tolerance && (s.supported || !intoSlope)
}

// floorSearch picks a floor from all that lies above and below a body.
type floorSearch struct {
	reach
	radius, lunge float32 // the mover's
	z, floorZ     float32 // of the body's centre, and of the floor that it comes from
	steep         float32 // the highest perch under it that it would slide off
	best          stance
}

// consider takes a perch, and the height of the point that bears it.
func (f *floorSearch) consider(p perch, bearing float32) {
	if !p.walkable {
		if p.z <= f.z+tolerance {
			f.steep = max(f.steep, p.z)
		}
		return
	}
	step, gentle := bearing-f.floorZ, p.normal[2] >= walkableZ
	byStep := (step <= f.up+tolerance || p.polygon && step <= f.ledge+tolerance && f.catches(p, bearing)) && step >= -f.down-tolerance
	bySlope := gentle && geom.Abs(p.z-f.z) <= f.slope+tolerance
	if !byStep && !bySlope {
		return
	}
	s := &f.best
	s.floor.firm = s.floor.firm || gentle
	if !s.supported || p.z > s.center[2] {
		s.supported, s.center[2] = true, p.z
		s.floor.z, s.floor.normal, s.floor.overhang = bearing, p.slope, 1-p.normal.Dot(p.slope)
	}
}

// catches reports whether the sphere would touch a ledge's top, had it made the
// game's whole move into it. So a faster body climbs a higher ledge.
func (f *floorSearch) catches(p perch, bearing float32) bool {
	depth := min(f.radius*(1-level(p.normal).Len())*f.lunge, f.radius)
	return bearing-f.z <= geom.Sqrt(depth*(2*f.radius-depth))
}

// result returns the best stance, unless stepping down to it would pass through something steep.
func (f *floorSearch) result() stance {
	s := f.best
	if f.steep > s.center[2] && f.z-s.center[2] > f.radius/2 {
		s.supported, s.center[2] = false, f.z
	}
	return s
}
