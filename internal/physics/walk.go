package physics

import "math"

// walk carries a grounded body a level distance, following the floor.
func (m *mover) walk(travel vec) {
	b := m.body
	if b.footing == wedged && travel == (vec{}) && m.held() {
		return
	}
	pieces := m.pieces(travel.Len())
	piece := travel.Mul(1 / float32(pieces))
	m.lunge = float32(pieces) / float32(max(1, math.Ceil(float64(travel.Len()/m.radius))))
	for range pieces {
		s, ok := m.advance(piece)
		if !ok {
			return
		}
		m.center, m.room = s.center, s.room
		if !s.supported {
			b.footing, b.velocity, b.floor, b.stall = airborne, travel.Mul(1/TickSeconds), floor{}, stall{}
			return
		}
		b.footing, b.floor = standing, s.floor
	}
}

// uphill shortens a move up a slope, as the game does by pressing it onto the slope's plane.
func uphill(move, normal vec) vec {
	into := move.Dot(normal)
	if into >= 0 {
		return move
	}
	return level(move.Sub(normal.Mul(into)))
}

// advance finds where a piece of a walk ends. Walls deflect it by pushing. What
// cannot push (a drop, steep terrain, deep sea, the edge of what has loaded)
// is slid along by feeling to each side.
func (m *mover) advance(piece vec) (stance, bool) {
	s, ok := m.feel(piece)
	// Pushes out of a wedge can end behind where they began, and the body would shake.
	return s, ok && level(s.center.Sub(m.center)).Dot(piece) >= 0
}

// feel strides straight on, or else to one side.
func (m *mover) feel(piece vec) (stance, bool) {
	if s, ok := m.stride(piece); ok || piece == (vec{}) {
		return s, ok
	}
	for _, turn := range [...]struct{ cos, sin float32 }{{0.94, 0.342}, {0.707, 0.707}, {0.342, 0.94}} {
		ahead, aside := piece.Mul(turn.cos*turn.cos), vec{piece[1], -piece[0], 0}.Mul(turn.sin*turn.cos)
		right, rightOK := m.stride(ahead.Add(aside))
		left, leftOK := m.stride(ahead.Sub(aside))
		switch {
		case rightOK && leftOK: // met head on
			return m.stride(ahead)
		case rightOK:
			return right, true
		case leftOK:
			return left, true
		}
	}
	return stance{}, false
}

// stride tries one move: with a step up, and then without, in case there is no room on the step.
func (m *mover) stride(piece vec) (stance, bool) {
	b := m.body
	r := reach{up: b.stepUp, ledge: b.stepUp * ledgeShare, down: b.stepDown, slope: piece.Len() * walkableGrade}
	s, ok := m.fit(m.center.Add(piece), r)
	if !ok && s.floor.z > b.floor.z && s.supported {
		r.up, r.ledge = 0, 0
		s, ok = m.fit(m.center.Add(piece), r)
	}
	// Going along an edge is safe, although the floor beyond it has fallen out of reach.
	s.floor.firm = s.floor.firm || b.floor.firm && s.supported && s.floor.overhang <= b.floor.overhang
	overEdge := b.floor.firm && !s.floor.firm && piece != vec{}
	return s, ok && (!overEdge || b.Traits&EdgeSlide == 0)
}

// fit stands the body at the target, pushing it sideways out of what it overlaps there.
func (m *mover) fit(target vec, r reach) (s stance, ok bool) {
	for range maxPushes {
		if s, ok = m.settle(target, r); !ok {
			return s, false
		}
		c := m.overlap(s.room, s.center)
		if c.depth <= tolerance {
			return s, true
		}
		sideways := level(c.normal)
		if sideways.Len() < minSideways {
			break
		}
		if target = target.Add(sideways.Mul((c.depth + skin) / sideways.LenSqr())); !m.inReach(target) {
			break
		}
	}
	return s, false
}
