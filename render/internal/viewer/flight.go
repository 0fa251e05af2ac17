package viewer

import (
	"math"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/ui/camera"
	"acdream/internal/ui/keymap"
	"acdream/messages"
)

const (
	flySpeed    = 25 // metres a second
	fastFactor  = 8
	turnDegrees = 90 // a second, by key
)

// flight is the state of the flying camera.
type flight struct {
	velocity mgl32.Vec3
	steered  bool    // velocity is the keys', and not an Aim's
	gear     float32 // speed doubles with each
	// clearance is owed until the ground's height is known.
	clearance float32
}

func (v *Viewer) aim(m messages.Aim) {
	v.camera = camera.At(m.Position)
	v.flight.velocity, v.flight.steered, v.flight.clearance = m.Velocity, false, m.Clearance
	if m.Jump {
		v.jump()
	}
}

func (v *Viewer) moveCamera(now time.Time, seconds float32) {
	if v.world.following() {
		v.follow(now, seconds)
		return
	}
	c, f := &v.controls, &v.flight
	v.camera.Turn(turnDegrees*seconds*c.Axis(keymap.TurnLeft, keymap.TurnRight), turnDegrees*seconds*c.Axis(keymap.LookDown, keymap.LookUp))
	right, ahead, _ := v.camera.Axes()
	wish := ahead.Mul(c.Axis(keymap.Back, keymap.Forward)).
		Add(right.Mul(c.Axis(keymap.StepLeft, keymap.StepRight))).Add(mgl32.Vec3{0, 0, c.Axis(keymap.Sink, keymap.Rise)})
	var by mgl32.Vec3
	switch {
	case wish.Len() > 0.01 && !v.fade.covers():
		speed := flySpeed * float32(math.Exp2(float64(f.gear)))
		if c.Held(keymap.OtherPace) {
			speed *= fastFactor
		}
		f.velocity, f.steered = wish.Normalize().Mul(speed), true
		by = f.velocity.Mul(seconds)
	case f.steered:
		f.velocity = mgl32.Vec3{}
	}
	// The relief only guesses, and the camera must end up in the same place whichever loads first.
	if v.fade.covers() && v.scene.Landblock(v.camera.Block()) == nil {
		return
	}
	v.camera.Fly(by, v.scene)

	if ground, known := v.camera.Ground(v.scene); known && f.clearance > 0 && !v.camera.Position().Indoors() {
		v.camera.Origin[2], f.clearance = max(v.camera.Origin[2], ground+f.clearance), 0
	}
	// Behind the fade, the view that the camera is lifted to is the one to load.
	if v.fade.covers() && v.camera.Origin != v.link.camera.Origin {
		v.link.urgent = true
	}
}

func (v *Viewer) velocity() mgl32.Vec3 {
	if v.world.following() {
		return v.world.velocity
	}
	return v.flight.velocity
}
