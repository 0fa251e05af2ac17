package camera

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"acdream/internal/outdoors/land"
	"acdream/internal/outdoors/planet"
)

const (
	// homeCeiling is the height at which a flying camera leaves Dereth for the planet, in metres.
	homeCeiling = 3000
	// HighestMetres is as far from the sea as it can go.
	HighestMetres = 4 * planet.Radius

	// On foot, in metres and seconds.
	gravity   = 9.8
	jumpSpeed = 5
	// steepest is the rise in a metre that can be walked up, as in the game.
	steepest = 1.13
)

// Trip is a camera's place on the planet, which is kept in double precision.
type Trip struct {
	// Away says that the camera has left Dereth, and follows Place.
	Away  bool
	Place mgl64.Vec3
	// Clearance is its height above the ground, as far as that is known.
	Clearance float64
	// OnFoot says that it walks, and falls.
	OnFoot   bool
	climbing float64 // metres a second
	standing bool
}

// AtHome reports whether a place is in Dereth's own air.
func AtHome(place mgl64.Vec3) bool {
	const inside = 0.02 // where Fly stops
	return planet.OffMap(place) < -inside && planet.Altitude(place) < homeCeiling
}

// Go puts c at a place, facing as it does from north.
func (t *Trip) Go(c *Camera, place mgl64.Vec3, ground planet.Contacts) {
	height, _ := ground.Ground(place)
	altitude := mgl64.Clamp(planet.Altitude(place), height+EyeHeight, HighestMetres)
	dir := place.Normalize()
	// Rounding must not move a still camera, or streaming would have work in every frame.
	const roundingMetres = 1e-6
	if place = dir.Mul(planet.SeaRadius(dir) + altitude); place.Sub(t.Place).Len() > roundingMetres {
		t.Place = place
	}
	t.Clearance = altitude - height
	t.Away = !AtHome(t.Place)
	t.OnFoot = t.OnFoot && t.Away

	block, origin := planet.ToMap(t.Place)
	c.Cell = block.OutdoorCell(origin[0], origin[1])
	c.Origin = origin
	c.Frame = mgl32.Mat3{}
	if t.Away {
		for i, share := range planet.Frame(t.Place) {
			c.Frame[i] = float32(share)
		}
	}
}

// Fly moves c by so many metres east, north and up. A level course follows the planet round.
func (t *Trip) Fly(c *Camera, by mgl32.Vec3, ground planet.Contacts) {
	t.move(c, t.along(by), float64(by[2]), ground)
}

// along returns the place that is so many metres east and north, at the same altitude.
func (t *Trip) along(by mgl32.Vec3) mgl64.Vec3 {
	if by[0] == 0 && by[1] == 0 {
		return t.Place
	}
	frame := planet.Frame(t.Place)
	dir := t.Place.Add(frame.Mul3x1(mgl64.Vec3{float64(by[0]), float64(by[1]), 0})).Normalize()
	return dir.Mul(planet.SeaRadius(dir) + planet.Altitude(t.Place))
}

// move keeps the way that c looks, although north turns: over a pole it turns right round.
func (t *Trip) move(c *Camera, to mgl64.Vec3, rise float64, ground planet.Contacts) {
	from := planet.Frame(t.Place)
	if to != t.Place {
		sin, cos := math.Sincos(mgl64.DegToRad(float64(c.Heading)))
		ahead := planet.Frame(to).Transpose().Mul3x1(from.Mul3x1(mgl64.Vec3{sin, cos, 0}))
		c.Heading = land.HeadingOf(planet.Narrow(ahead))
	}
	t.Go(c, to.Add(from.Col(2).Mul(max(rise, -t.Clearance))), ground)
}

// Walk moves c over the ground by so many metres east and north. It stands still
// until the ground there is known exactly, and stops at a cliff.
func (t *Trip) Walk(c *Camera, by mgl32.Vec3, jump bool, seconds float32, ground planet.Contacts) {
	here, known := ground.Ground(t.Place)
	to := t.along(by)
	there, knownThere := ground.Ground(to)
	feet := planet.Altitude(t.Place) - EyeHeight
	stride := float64(by.Vec2().Len())
	if !knownThere || there > feet+steepest*stride {
		to = t.Place
		there = here
	}
	if jump && t.standing {
		t.climbing = jumpSpeed
	}
	const fastestFall = 55
	pull := max(gravity, t.Clearance/2.5) // or landing from orbit would take ten minutes
	t.climbing = max(t.climbing-pull*float64(seconds), -max(fastestFall, t.Clearance))
	rise := t.climbing * float64(seconds)
	// One who stands keeps to a slope on the way down, and does not hop from it.
	lands := feet+rise <= there || t.standing && t.climbing < 0 && feet-there <= steepest*stride
	t.standing = lands && known
	if lands {
		rise = there - feet
		t.climbing = 0
	}
	t.Clearance = feet + EyeHeight - min(here, there)
	t.move(c, to, rise, ground)
}
