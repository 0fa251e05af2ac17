package physics

import "acdream/internal/geom"

// A falling body that keeps to one height for longer than the top of any jump lasts is wedged.
const (
	stallTicks  = 15
	stallMetres = 0.05
)

// stall times how long an airborne body has been at about one height.
type stall struct {
	z     float32
	ticks int
}

// fly carries an airborne body through one Tick.
func (m *mover) fly() {
	b := m.body
	pieces := m.pieces((b.velocity.Len() + gravity*TickSeconds) * TickSeconds)
	seconds := TickSeconds / float32(pieces)
	for range pieces {
		gain := vec{0, 0, -gravity * seconds}
		piece := b.velocity.Add(gain.Mul(0.5)).Mul(seconds)
		b.velocity = b.velocity.Add(gain)
		if !m.drift(piece) {
			b.velocity[0], b.velocity[1] = 0, 0
			if !m.drift(vec{0, 0, piece[2]}) {
				b.velocity[2] = 0
			}
		}
		if b.footing == standing {
			return
		}
	}
	if geom.Abs(m.center[2]-b.stall.z) > stallMetres {
		b.stall = stall{z: m.center[2]}
	}
	if b.stall.ticks++; b.stall.ticks >= stallTicks {
		b.footing, b.velocity, b.floor = wedged, vec{}, floor{z: m.center[2] - m.radius}
	}
}

// drift makes one piece of a flight, bouncing off walls and landing on floors.
// It changes nothing and returns false if the body does not fit.
func (m *mover) drift(piece vec) bool {
	b := m.body
	target, velocity := m.center.Add(piece), b.velocity
	var landing contact
	for range maxPushes {
		in, c, ok := m.meet(target)
		if !ok || !m.inReach(target) {
			return false
		}
		if c.depth <= tolerance {
			m.center, m.room, b.velocity = target, in, velocity
			if landing.walkable {
				// What is left of the fall along the slope becomes a skid.
				b.footing, b.velocity = standing, level(velocity.Sub(landing.slope.Mul(velocity.Dot(landing.slope))))
				b.floor = floor{z: target[2] - landing.normal[2]*m.radius, normal: landing.slope, firm: landing.normal[2] >= walkableZ}
			}
			return true
		}
		into := velocity.Dot(c.normal)
		gentle := c.normal[2] >= walkableZ
		bounces := c.terrain && -into*elasticity >= minSkidSpeed
		switch {
		case into >= 0:
		case c.walkable && !bounces && (gentle || c.normal[2] > 0 && velocity[2] <= 0):
			landing = c
		default:
			velocity = c.rebound(velocity)
		}
		if c.walkable && gentle {
			target[2] += c.depth / c.normal[2] // straight up, as the game does
		} else {
			target = target.Add(c.normal.Mul(c.depth + skin))
		}
	}
	return false
}

// rebound returns a velocity after a bounce. As in the game, an edge turns it as
// a face would, so that no lip throws a body higher than it jumped.
func (c *contact) rebound(velocity vec) vec {
	normal := c.normal
	switch aside := level(normal); {
	case c.edge && velocity.Dot(c.slope) < 0:
		normal = c.slope
	case c.edge && aside.Len() > minSideways:
		normal = aside.Normalize()
	}
	return velocity.Sub(normal.Mul(min(velocity.Dot(normal), 0) * (1 + elasticity)))
}

// meet returns the room that the body is in with its centre moved to target, and
// its worst overlap there, the terrain included. It returns false where it may not go.
func (m *mover) meet(target vec) (room, contact, bool) {
	in, ok := m.track(m.room, m.center, target)
	worst := m.overlap(in, target)
	if !in.outdoors() {
		return in, worst, ok
	}
	terrain, ok := m.ground(target)
	if depth := (terrain.z - target[2]) * terrain.normal[2]; depth > worst.depth {
		worst = contact{normal: terrain.normal, depth: depth, walkable: terrain.walkable, slope: terrain.normal, terrain: true}
	}
	return in, worst, ok
}

// held reports whether something still keeps a wedged body from falling.
func (m *mover) held() bool {
	_, c, ok := m.meet(m.center.Sub(vec{0, 0, m.radius / 4}))
	return !ok || c.depth > tolerance
}
