package viewer

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/outdoors/planet"
	"acdream/internal/ui/camera"
	"acdream/internal/ui/controls"
	"acdream/internal/ui/keymap"
	"acdream/messages"
	"acdream/render/internal/scene"
)

// In metres a second.
const (
	flySpeed  = 25
	runSpeed  = 8
	walkSpeed = 3

	fastFactor = 8
	// With a planet, the speed is at least this share of the height, and the fast pace adds less to it.
	speedPerMetre = 0.5
	fastHigh      = 3
)

// flight is the state of the flying camera.
type flight struct {
	velocity mgl32.Vec3 // east, north and up
	steered  bool       // velocity is the keys', and not an Aim's
	gear     float32    // speed doubles with each
	// clearance is owed until the ground's height is known.
	clearance float32
	trip      camera.Trip
	ascent    ascent
	// landedHome says that a camera on foot has come to Dereth, where it needs a body.
	landedHome bool
}

// swapTravel lands on the planet, or takes off from it.
func (f *flight) swapTravel() {
	f.trip.OnFoot = !f.trip.OnFoot
	f.clearance = 0
	f.ascent.rising = false
}

func (e *eye) aim(m messages.Aim) {
	e.Camera = camera.At(m.Position)
	e.flight = flight{velocity: m.Velocity, gear: e.flight.gear, clearance: m.Clearance}
	if p := m.Planet; p != nil {
		dir := planet.Toward(p.Latitude, p.Longitude)
		e.flight.trip.Go(&e.Camera, dir.Mul(planet.SeaRadius(dir)+p.Altitude), nil)
	}
	e.velocity = e.InWorld(m.Velocity)
}

// fly moves the camera as the keys ask, and reports false while it must wait for its landblock.
func (e *eye) fly(keys *controls.Keyboard, s *scene.Scene, faded bool, seconds float32) bool {
	f := &e.flight
	e.FieldOfView = float32(e.picture.FieldOfView)
	degrees := turnDegrees * seconds
	e.Turn(degrees*keys.Axis(keymap.TurnLeft, keymap.TurnRight), degrees*keys.Axis(keymap.LookDown, keymap.LookUp))
	var by mgl32.Vec3
	switch wish := e.wish(keys); {
	case wish.Len() > 0.01 && !faded:
		f.velocity = wish.Normalize().Mul(e.speed(keys.Held(keymap.OtherPace)))
		f.steered = true
		f.ascent.rising = false
		by = f.velocity.Mul(seconds)
	case f.ascent.rising && e.hasPlanet && !faded:
		f.velocity = f.ascent.step(&e.Camera, f.trip.Clearance, seconds)
		f.steered = true
		by = f.velocity.Mul(seconds)
	case f.steered:
		f.velocity = mgl32.Vec3{}
	}
	e.velocity = e.InWorld(f.velocity)

	if !f.trip.Away {
		f.trip.Place = planet.FromMap(e.Block(), e.Origin)
	}
	leaving := e.hasPlanet && !e.Position().Indoors() && !camera.AtHome(f.trip.Place.Add(planet.Widen(by)))
	switch {
	case f.trip.OnFoot:
		f.trip.Walk(&e.Camera, by, keys.Held(keymap.Rise), seconds, s.Contacts())
		f.landedHome = !f.trip.Away
	case e.hasPlanet && f.trip.Away || leaving:
		f.trip.Fly(&e.Camera, by, s.Contacts())
		e.clearPlanet(s)
	default:
		return e.flyAtHome(by, s, faded)
	}
	return true
}

// wish returns the way that the keys point: east, north and up.
func (e *eye) wish(keys *controls.Keyboard) mgl32.Vec3 {
	local := camera.Camera{Heading: e.Heading, Pitch: e.Pitch}
	rise := keys.Axis(keymap.Sink, keymap.Rise)
	if e.flight.trip.OnFoot {
		local.Pitch, rise = 0, 0
	}
	right, ahead, _ := local.Axes()
	return ahead.Mul(keys.Axis(keymap.Back, keymap.Forward)).Add(right.Mul(keys.Axis(keymap.StepLeft, keymap.StepRight))).Add(mgl32.Vec3{0, 0, rise})
}

func (e *eye) speed(otherPace bool) float32 {
	f := &e.flight
	low, high := float32(flySpeed), float32(0)
	if e.hasPlanet {
		high = speedPerMetre * float32(min(f.trip.Clearance, planet.Radius))
	}
	switch {
	case f.trip.OnFoot && otherPace:
		return walkSpeed
	case f.trip.OnFoot:
		return runSpeed
	case otherPace:
		low, high = low*fastFactor, high*fastHigh
	}
	gear := float32(math.Exp2(float64(f.gear)))
	return max(low*gear, high*min(gear, 2))
}

// clearPlanet lifts the camera by the clearance that it is owed, as the ground becomes known.
func (e *eye) clearPlanet(s *scene.Scene) {
	f := &e.flight
	if lack := f.clearance - float32(f.trip.Clearance); lack > 0.01 && !f.steered {
		f.trip.Fly(&e.Camera, mgl32.Vec3{0, 0, lack}, s.Contacts())
	}
	if f.steered {
		f.clearance = 0
	}
}

func (e *eye) flyAtHome(by mgl32.Vec3, s *scene.Scene, faded bool) bool {
	f := &e.flight
	f.trip, e.Frame = camera.Trip{}, mgl32.Mat3{}
	// The relief only guesses, and the camera must end up in the same place whichever loads first.
	if faded && s.Landblock(e.Block()) == nil {
		return false
	}
	e.Fly(by, s)
	ground, known := e.Ground(s)
	if !known || e.Position().Indoors() {
		return true
	}
	if f.clearance > 0 {
		e.Origin[2] = max(e.Origin[2], ground+f.clearance)
		f.clearance = 0
	}
	f.trip.Clearance = float64(e.Origin[2] - ground)
	return true
}
