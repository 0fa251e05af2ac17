// Package camera has the point of view and the two ways of moving it: flying
// freely, and chasing the player.
package camera

import (
	"cmp"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/outdoors/land"
)

const (
	// FieldOfView is the usual vertical one, in degrees.
	FieldOfView = 60
	// Near is the near plane's distance in metres. There is no far plane.
	Near     = 0.1
	maxPitch = 89
)

// Camera is an eye. It never rolls.
type Camera struct {
	Cell   uint32
	Origin mgl32.Vec3 // from the corner of Cell's landblock
	// Heading is in degrees clockwise from north, and Pitch in degrees up.
	Heading, Pitch float32
	// FieldOfView is the vertical one in degrees, or 0 for the usual.
	FieldOfView float32
	// Frame holds east, north and up, away from Dereth. The zero Frame is Dereth's own.
	Frame mgl32.Mat3
}

// At returns the camera that looks the way a position faces.
func At(p land.Position) Camera {
	forward := p.Rotation.Normalize().Rotate(mgl32.Vec3{0, 1, 0})
	c := Camera{Cell: p.Cell, Origin: p.Origin}
	c.Turn(land.HeadingOf(forward), mgl32.RadToDeg(float32(math.Asin(float64(mgl32.Clamp(forward[2], -1, 1))))))
	return c
}

// Position returns where c is, facing level along its heading.
func (c *Camera) Position() land.Position {
	return land.Position{Cell: c.Cell, Origin: c.Origin, Rotation: land.HeadingQuat(c.Heading)}
}

// Block returns the landblock that c is measured from.
func (c *Camera) Block() land.Block { return land.Block(c.Cell >> 16) }

// Turn turns c right and up, in degrees.
func (c *Camera) Turn(right, up float32) {
	c.Heading = float32(math.Mod(float64(c.Heading+right), 360))
	c.Pitch = mgl32.Clamp(c.Pitch+up, -maxPitch, maxPitch)
}

// Axes returns c's unit vectors.
func (c *Camera) Axes() (right, forward, up mgl32.Vec3) {
	sinH, cosH := math.Sincos(float64(mgl32.DegToRad(c.Heading)))
	sinP, cosP := math.Sincos(float64(mgl32.DegToRad(c.Pitch)))
	right = mgl32.Vec3{float32(cosH), float32(-sinH), 0}
	forward = mgl32.Vec3{float32(sinH * cosP), float32(cosH * cosP), float32(sinP)}
	right, forward = c.InWorld(right), c.InWorld(forward)
	return right, forward, right.Cross(forward)
}

// InWorld turns metres east, north and up from c into Dereth's axes.
func (c *Camera) InWorld(v mgl32.Vec3) mgl32.Vec3 {
	if c.Frame == (mgl32.Mat3{}) {
		return v
	}
	return c.Frame.Mul3x1(v)
}

// Focal is the distance to a screen that is 2 high.
func (c *Camera) Focal() float32 {
	return float32(1 / math.Tan(float64(cmp.Or(c.FieldOfView, FieldOfView))*math.Pi/360))
}

// Projection takes a point less the eye to clip space. Its depth is Near over
// the distance: floats are densest near 0, which is where perspective needs
// them, so one buffer resolves 0.1 m to 70 km.
func (c *Camera) Projection(aspect float32) mgl32.Mat4 {
	right, forward, up := c.Axes()
	return mgl32.Mat4FromRows(right.Mul(c.Focal()/aspect).Vec4(0), up.Mul(c.Focal()).Vec4(0), mgl32.Vec4{0, 0, 0, Near}, forward.Vec4(0))
}
