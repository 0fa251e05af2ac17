package camera

import (
	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/outdoors/land"
	"acdream/internal/physics"
)

// In metres, degrees and metres a second.
const (
	headHeight      = 1.6
	usualDistance   = 4.5
	usualPitch      = -14
	nearestDistance = 1
	furthestChase   = 40
	// Pushed in by a wall, the eye sees the player fade between these distances.
	inHead, inTheWay = 0.8, 2.2
	// catchUpSeconds is how long a steered body may take to be shown at its heading.
	catchUpSeconds = 0.15
	// springBack is how fast the eye returns once a wall no longer pushes it in.
	springBack = 8
)

// Chase follows a body from behind. The zero Chase is in the usual place.
type Chase struct {
	FirstPerson bool

	orbit, pitch, zoom float32 // from the usual
	pushedIn           float32
	lead, leadSeconds  float32 // a heading, and how much longer it holds
	boom               physics.Boom
}

// Orbit turns the view right and up, in degrees.
func (c *Chase) Orbit(right, up float32) {
	c.orbit += right
	c.pitch = mgl32.Clamp(c.pitch+up, -maxPitch-usualPitch, maxPitch-usualPitch)
}

// Lead looks along a heading that the body has been told to take. The eye does
// not wait for it, or the mouse would feel late.
func (c *Chase) Lead(heading float32) { c.orbit, c.lead, c.leadSeconds = 0, heading, catchUpSeconds }

// Zoom multiplies the distance.
func (c *Chase) Zoom(factor float32) {
	c.zoom = mgl32.Clamp((usualDistance+c.zoom)*factor, nearestDistance, furthestChase) - usualDistance
}

// Reset returns to the usual place.
func (c *Chase) Reset() { c.FirstPerson, c.orbit, c.pitch, c.zoom = false, 0, 0, 0 }

// Follow returns the camera for a body's feet, never through a wall from its
// head, and how opaque the body should be.
func (c *Chase) Follow(solids physics.Scene, feet land.Position, scale, seconds float32) (cam Camera, opacity float32) {
	heading := feet.Heading()
	if c.leadSeconds > 0 {
		heading, c.leadSeconds = c.lead, c.leadSeconds-seconds
	}
	cam.Turn(heading+c.orbit, usualPitch+c.pitch)
	wanted := usualDistance + c.zoom
	if c.FirstPerson {
		cam.Pitch, wanted = mgl32.Clamp(c.pitch, -maxPitch, maxPitch), 0
	}
	c.pushedIn = mgl32.Clamp(c.pushedIn-springBack*seconds, 0, wanted)

	_, forward, _ := cam.Axes()
	lift := mgl32.Vec3{0, 0, headHeight * scale}
	eye := c.boom.Sweep(solids, feet, lift, forward.Mul(c.pushedIn-wanted))
	distance := eye.OriginFrom(feet.Block()).Sub(feet.Origin.Add(lift)).Len()
	// Rounding alone must not hold the eye in, or it would never come to rest.
	if blocked := wanted - distance; blocked > c.pushedIn+0.01 {
		c.pushedIn = blocked
	}
	cam.Cell, cam.Origin = eye.Cell, eye.Origin
	if c.FirstPerson {
		return cam, 0
	}
	// One who zooms in means to see the body.
	whole := min(inTheWay, 0.9*wanted)
	return cam, mgl32.Clamp((distance-inHead)/(whole-inHead), 0, 1)
}
