package physics

import (
	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/asset/anim"
	"acdream/internal/geom"
	"acdream/internal/outdoors/land"
)

// chargeTicks is how long a jump takes to reach full power.
const chargeTicks = 30

// The metres a second that each motion, at speed 1, gives a body as it leaves the ground.
const (
	walkTakeOff     = 3.12
	runTakeOff      = 4
	sidestepTakeOff = 1.25
)

// Walker is a character that its player's keys move.
type Walker struct {
	Body    Body
	Player  *anim.Player // its stance and actions are the caller's to set
	Ability Ability

	charge int  // ticks for which the jump key has been held on the ground
	poised bool // the charge began at a standstill
	aloft  bool // the body was in the air at the last DropLinks
}

// Stride is what a Walker did in one Tick.
type Stride struct {
	anim.Step
	Jumped bool
	Jump   Jump // if it Jumped
}

// Jump is a take-off, as a server is told of it.
type Jump struct {
	Power    float32       // 0 to 1
	Velocity mgl32.Vec3    // in the character's own frame
	From     land.Position // where it left the ground
}

// Charge returns the power, 0 to 1, of the jump being charged.
func (w *Walker) Charge() float32 { return float32(w.charge) / chargeTicks }

// Poised reports whether a standing long jump is being charged. Until it is
// let go, the keys choose its direction and do not move the character.
func (w *Walker) Poised() bool { return w.poised }

// CancelJump drops the charge, so that letting go of the key does nothing.
func (w *Walker) CancelJump() { w.charge, w.poised = 0, false }

// Step advances the character by one Tick, with these keys held.
func (w *Walker) Step(space *Space, keys Keys) Stride {
	var stride Stride
	b, motion := &w.Body, keys.Motion(w.Ability.RunRate(1))
	switch {
	case !b.Grounded():
		w.CancelJump()
	case keys.Jump:
		w.poised = w.poised || w.charge == 0 && keys.Forward == 0 && keys.Sidestep == 0
		w.charge = min(w.charge+1, chargeTicks)
	case w.charge > 0:
		stride.Jumped, stride.Jump = true, w.jump(motion)
	}

	grounded := b.Grounded()
	w.DropLinks()
	switch {
	case !grounded:
		w.Player.Set(anim.State{Forward: anim.Drive{Command: anim.Falling, Speed: 1}, Turn: motion.Turn})
	case w.poised:
		w.Player.Set(anim.State{Turn: motion.Turn})
	default:
		w.Player.Set(motion)
	}
	stride.Step = w.Player.Step(TickSeconds)
	space.Step(b, stride.Move, stride.Turn)
	if grounded && !b.Grounded() && !w.poised {
		b.SetVelocity(b.position.Rotation.Rotate(w.takeOff(motion)))
	}
	return stride
}

// DropLinks ends the queued animations if the body has left the ground, or has
// landed, since the last call. Step calls it; so must whatever else moves the body.
func (w *Walker) DropLinks() {
	if aloft := w.Body.footing == airborne; aloft != w.aloft {
		w.aloft = aloft
		w.Player.Settle()
	}
}

func (w *Walker) jump(motion anim.State) Jump {
	j := Jump{Power: w.Charge(), Velocity: w.takeOff(motion), From: w.Body.position}
	j.Velocity[2] = geom.Sqrt(2 * gravity * w.Ability.JumpHeight(j.Power, 1))
	w.Body.SetVelocity(j.From.Rotation.Rotate(j.Velocity))
	w.CancelJump()
	return j
}

// takeOff returns the level velocity, in the character's frame, with which a motion leaves the ground.
func (w *Walker) takeOff(motion anim.State) vec {
	forward := float32(walkTakeOff)
	if motion.Forward.Command == anim.RunForward {
		forward = runTakeOff
	}
	v := vec{sidestepTakeOff * motion.Sidestep.Speed, forward * motion.Forward.Speed, 0}
	return shorten(v, runTakeOff*w.Ability.RunRate(1))
}
