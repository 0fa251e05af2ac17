package camera

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/geom"
	"acdream/internal/outdoors/land"
	"acdream/internal/physics"
)

// In metres, degrees and metres a second.
const (
	headHeight      = 1.6
	usualDistance   = 4.8
	usualPitch      = -15
	nearestDistance = 1
	furthestChase   = 40
	// For each metre back, the eye is this much to the right and above the line
	// through the head, so that the body does not hide what is in front of it.
	aside, above = 0.19, 0.1
	// Pushed in by a wall, the eye loses the body at one distance and gets it back at the other.
	inHead, outOfHead = 0.6, 0.75
	// viewTilt is how much of its tilt the eye turns by. The rest keeps the way ahead in view.
	viewTilt = 0.7
	// A tracked target stays within trackDegrees of the middle of the view.
	trackDegrees, trackDegreesASecond = 20, 150
	// A foe within closeM is hidden even so, and the eye swings further round to see it.
	closeM, peekDegrees, peekDegreesASecond = 3, 25, 60
	// catchUpSeconds is how long a steered body may take to be shown at its heading.
	catchUpSeconds = 0.15
	// springBack is how fast the eye returns once a wall no longer pushes it in.
	springBack = 8
)

// Chase follows a body from behind. The zero Chase is in the usual place.
type Chase struct {
	FirstPerson bool
	// Centred puts the eye straight behind the body, and not over its shoulder.
	Centred bool

	orbit, pitch, zoom float32 // from the usual
	pushedIn           float32
	lead, leadSeconds  float32 // a heading, and how much longer it holds
	tracking           float32 // degrees of orbit that keep a target in view
	peeking            float32 // degrees of orbit that show a foe at arm's length
	inside             bool    // the eye is in the head
	tilt               tilt
	boom               physics.Boom
}

// Orbit turns the view right and up, in degrees.
func (c *Chase) Orbit(right, up float32) {
	c.orbit += right
	c.pitch = mgl32.Clamp(c.pitch+up, -maxPitch-usualPitch, maxPitch-usualPitch)
}

// Lead looks along a heading that the body has been told to take. The eye does
// not wait for it, or the mouse would feel late.
func (c *Chase) Lead(heading float32) {
	c.orbit = 0
	c.tracking = 0
	c.peeking = 0
	c.lead = heading
	c.leadSeconds = catchUpSeconds
}

// Track swings the eye round just enough to show a target, which lies some way
// from the body. Given no way, it swings back.
func (c *Chase) Track(feet land.Position, way mgl32.Vec3, seconds float32) {
	const nearestM = 0.5 // any nearer, its bearing leaps about
	var wanted float32
	if way.Vec2().Len() > nearestM && !c.FirstPerson {
		bearing := shortest(land.HeadingOf(way) - feet.Heading() - c.orbit)
		wanted = towards(bearing, 0, trackDegrees)
		if off := shortest(bearing - c.tracking); geom.Abs(bearing) > 180-trackDegrees {
			wanted = c.tracking + towards(off, 0, trackDegrees) // behind the body, either side will do
		}
	}
	c.tracking = shortest(c.tracking + towards(0, shortest(wanted-c.tracking), trackDegreesASecond*seconds))
}

// Peek swings the eye to see past the body to a foe that lies a short way from it.
// Given a long way or none, it swings back.
func (c *Chase) Peek(way mgl32.Vec3, seconds float32) {
	var wanted float32
	if metres := way.Len(); metres > 0 && metres < closeM && !c.FirstPerson && !c.Centred {
		wanted = -peekDegrees
	}
	c.peeking = towards(c.peeking, wanted, peekDegreesASecond*seconds)
}

func shortest(degrees float32) float32 { return float32(math.Remainder(float64(degrees), 360)) }

// Zoom multiplies the distance.
func (c *Chase) Zoom(factor float32) {
	c.zoom = mgl32.Clamp((usualDistance+c.zoom)*factor, nearestDistance, furthestChase) - usualDistance
}

// Reset returns to the usual place.
func (c *Chase) Reset() {
	c.FirstPerson = false
	c.orbit = 0
	c.pitch = 0
	c.zoom = 0
}

// Follow returns the camera for a body's feet, never through a wall from its
// head, and how opaque the body should be: wholly, or not at all.
func (c *Chase) Follow(solids physics.Scene, feet land.Position, scale, seconds float32) (cam Camera, opacity float32) {
	heading := feet.Heading()
	if c.leadSeconds > 0 {
		heading = c.lead
		c.leadSeconds -= seconds
	}
	cam.Turn(heading+c.orbit+c.tracking+c.peeking, usualPitch+c.pitch)
	lift := mgl32.Vec3{0, 0, headHeight * scale}
	if c.FirstPerson {
		cam.Pitch = mgl32.Clamp(c.pitch, -maxPitch, maxPitch)
		eye := c.boom.Sweep(solids, feet, lift, mgl32.Vec3{})
		cam.Cell = eye.Cell
		cam.Origin = eye.Origin
		return cam, 0
	}
	reach := func(tiltDegrees, metres float32) (eye land.Position, reachedM float32) {
		eye = c.boom.Sweep(solids, feet, lift, c.wayBack(cam, tiltDegrees).Mul(metres))
		return eye, eye.OriginFrom(feet.Block()).Sub(feet.Origin.Add(lift)).Len()
	}
	wanted := usualDistance + c.zoom
	c.pushedIn = mgl32.Clamp(c.pushedIn-springBack*seconds, 0, wanted)
	tiltDegrees := c.tilt.degrees
	eye, distance := reach(tiltDegrees, wanted-c.pushedIn)
	// Rounding alone must not hold the eye in, or it would never come to rest.
	if blocked := wanted - distance; blocked > c.pushedIn+0.01 {
		c.pushedIn = blocked
	}
	enoughM := min(roomyM, wanted)
	if cam.Pitch > 0 { // one who looks up means the eye to meet the floor
		enoughM = 0
	}
	c.tilt.follow(distance, enoughM, seconds, func(degrees float32) float32 {
		_, roomM := reach(degrees, enoughM)
		return roomM
	})
	cam.Cell = eye.Cell
	cam.Origin = eye.Origin
	cam.Turn(0, -viewTilt*tiltDegrees)
	c.inside = distance < inHead || c.inside && distance < outOfHead
	if c.inside {
		return cam, 0
	}
	return cam, 1
}

// wayBack is the way from the head to the eye of a view. A tilted eye is in a
// narrow place, and comes in from the shoulder.
func (c *Chase) wayBack(view Camera, tiltDegrees float32) mgl32.Vec3 {
	view.Turn(0, -tiltDegrees)
	right, forward, up := view.Axes()
	offset := max(0, 1-geom.Abs(tiltDegrees)/swings[1])
	way := up.Mul(above).Sub(forward)
	if !c.Centred {
		way = way.Add(right.Mul(aside * offset))
	}
	return way.Normalize()
}
