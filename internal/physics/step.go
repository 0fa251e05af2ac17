package physics

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/geom"
)

// Step advances a body by one Tick. move and turn are what its animation did in
// that time, as anim.Step gives them; in the air only the turn counts. A body
// whose landblock is not loaded does not move, and none enters such a landblock.
func (s *Space) Step(b *Body, move mgl32.Vec3, turn mgl32.Quat) {
	in, ok := s.scene.roomOf(b.position)
	if !ok || b.footing == unplaced {
		return
	}
	m := newMover(&s.vicinity, b, in)
	var travel vec
	if b.Grounded() {
		travel = uphill(level(b.position.Rotation.Rotate(move.Mul(b.scale))), b.floor.normal)
		travel = shorten(travel.Add(b.skid()), maxSpeed*TickSeconds)
		m.survey(s.scene, travel.Len(), true)
	} else {
		b.velocity = shorten(b.velocity, maxSpeed)
		m.survey(s.scene, (b.velocity.Len()+gravity*TickSeconds)*TickSeconds, false)
	}
	m.takeOccupants(s.occupants, b)
	m.takeBarriers()
	m.forgiveOverlaps()
	if b.Grounded() {
		m.walk(travel)
	} else {
		m.fly()
	}
	m.commit()
	if turn != mgl32.QuatIdent() { // rounding alone must not keep a body from rest
		b.position.Rotation = unit(b.position.Rotation.Mul(unit(turn)))
	}
}

// skid slows what is left of a body's speed on the ground, and returns how far it carries in this Tick.
func (b *Body) skid() vec {
	b.velocity = level(b.velocity).Mul(tickFriction)
	if b.velocity.Len() < minSkidSpeed {
		b.velocity = vec{}
	}
	return b.velocity.Mul(TickSeconds)
}

// mover is a body in the course of one step. It goes by the centre of the
// body's first sphere, as the game's cells do.
type mover struct {
	*vicinity
	body   *Body
	radius float32
	start  vec     // the centre as the step began
	head   vec     // from the centre to the second sphere's
	lunge  float32 // how many pieces of this walk the game would make in one move

	center vec
	room   room
}

func newMover(v *vicinity, b *Body, in room) mover {
	first := b.position.Rotation.Rotate(b.spheres[0].Center)
	second := b.position.Rotation.Rotate(b.spheres[1].Center)
	center := b.position.Origin.Add(first)
	return mover{
		vicinity: v, body: b, radius: b.spheres[0].Radius, head: second.Sub(first),
		start: center, center: center, room: in,
	}
}

// survey gathers all that the body could touch within some metres of travel.
func (m *mover) survey(scene Scene, metres float32, walking bool) {
	box := geom.BoxAround(m.center, m.radius)
	if radius := m.body.spheres[1].Radius; radius > 0 {
		box = box.Union(geom.BoxAround(m.center.Add(m.head), radius))
	}
	box = box.Grow(metres + m.radius/4) // a push may carry it a little further than it meant to go
	if walking {
		steps := float32(m.pieces(metres))
		box.Min[2] -= steps * m.body.stepDown
		box.Max[2] += steps * m.body.stepUp * ledgeShare
	}
	m.gather(scene, m.body.position.Block(), m.room, box)
}

// pieces returns how many moves a distance is cut into. At half the radius each,
// a move and the push that answers it cannot carry the centre through a wall.
func (m *mover) pieces(metres float32) int {
	return max(1, int(math.Ceil(float64(2*metres/m.radius))))
}

func (m *mover) forgiveOverlaps() {
	m.forgive(m.center, m.radius)
	if radius := m.body.spheres[1].Radius; radius > 0 {
		m.forgive(m.center.Add(m.head), radius)
	}
}

// overlap returns the body's worst overlap with its centre moved to target, in a room.
func (m *mover) overlap(in room, target vec) contact {
	outdoors := m.meetsOutdoors(in, target)
	worst := m.deepest(target, m.center, m.radius, outdoors)
	if radius := m.body.spheres[1].Radius; radius > 0 {
		if c := m.deepest(target.Add(m.head), m.center.Add(m.head), radius, outdoors); c.depth > worst.depth {
			c.walkable = false
			return c
		}
	}
	return worst
}

// ground returns how the terrain bears the body at the target's x and y, or false
// where it may not go. The terrain meets only the sphere's lowest point, as on the server.
func (m *mover) ground(target vec) (perch, bool) {
	set, local := m.under(target)
	if set == nil || set.terrain.AllWater() && set.block != m.origin {
		return perch{}, false
	}
	z, normal := set.terrain.Ground(local[0], local[1])
	z += m.radius - set.terrain.WaterDepth(local[0], local[1])
	return perch{z: z, normal: normal, slope: normal, walkable: normal[2] >= walkableZ}, true
}

// inReach reports whether the target is within what was surveyed, and too near to be past a wall.
func (m *mover) inReach(target vec) bool {
	return level(target.Sub(m.center)).LenSqr() < m.radius*m.radius &&
		m.box.Grow(-m.radius).Holds(vec{target[0], target[1], m.box.Center()[2]})
}

// commit stores where the mover has got to, unless that is off the map.
func (m *mover) commit() {
	b := m.body
	// By the distance moved, so that rounding cannot make a body at rest creep.
	if p, ok := m.position(m.room, b.position.Origin.Add(m.center.Sub(m.start))); ok {
		b.position.Cell, b.position.Origin = p.Cell, p.Origin
	}
}
