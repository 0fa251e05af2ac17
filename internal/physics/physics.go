// Package physics moves bodies through the world as the game's servers expect.
//
// A loader builds an immutable Set for each landblock. A Space holds the loaded
// Sets and the solids that a server makes, and steps a Body through them, a
// Tick at a time. A Walker drives a Body from the keyboard, and a Boom keeps a
// camera out of walls.
//
// A body is at most two spheres. Each step copies the few triangles within its
// reach out of the dat records, then moves in pieces too short to cross one and
// pushes the spheres out of whatever they enter. The records' physics BSPs are
// not consulted, so nothing is derived from them or cached.
package physics

import (
	"math"
	"time"

	"github.com/go-gl/mathgl/mgl32"
)

// Tick is the time that one step covers.
const Tick = time.Second / 30

// TickSeconds is Tick in seconds.
const TickSeconds = float32(1.0 / 30)

// What the game dictates.
const (
	gravity       = 9.8        // m/s²
	maxSpeed      = 50         // m/s
	walkableZ     = 0.66417414 // the least upward part of a floor's normal: 48.4°
	walkableGrade = 1.1256     // the rise of that slope for each metre
	tickFriction  = 0.904966   // of a skid's speed, left after a Tick: 0.05 is left after a second
	minSkidSpeed  = 0.25       // m/s
	elasticity    = 0.05
	ledgeShare    = 1.5 // of its Setup's step, by which a body may be lifted onto a polygon
)

// What we chose.
const (
	tolerance   = 0.001 // metres by which a sphere may overlap a solid unnoticed
	skin        = 0.001 // metres of air left by a push
	minSideways = 0.1   // of a normal: a flatter ceiling or floor cannot push a body aside
	maxPushes   = 5     // to free one piece of a move
	maxMetres   = 1e5   // from its landblock's corner that anything may be
)

type vec = mgl32.Vec3

func up() vec { return vec{0, 0, 1} }

func level(v vec) vec { return vec{v[0], v[1], 0} }

// clamp is like mgl32.Clamp, but gives low for NaN.
func clamp(x, low, high float32) float32 {
	if !(x > low) {
		return low
	}
	return min(x, high)
}

// shorten returns v cut to a length, or zero if it has none that can be measured.
func shorten(v vec, length float32) vec {
	switch l := v.Len(); {
	case l <= length:
		return v
	case l <= math.MaxFloat32:
		return v.Mul(length / l)
	default:
		return vec{}
	}
}

// unit returns q at length 1, or no rotation if it has no direction.
func unit(q mgl32.Quat) mgl32.Quat {
	if l := q.Len(); l > 1e-6 && l < 1e6 {
		return q.Scale(1 / l)
	}
	return mgl32.QuatIdent()
}
