package figure

import (
	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/asset/anim"
	"acdream/internal/game/object"
	"acdream/internal/outdoors/land"
	"acdream/internal/physics"
	"acdream/internal/protocol/msg"
)

const (
	stickSteps = 30 // a second
	stickGapM  = 0.3
	// maxStickStepM is a step at five times the running speed.
	maxStickStepM = 5 * 4 * physics.TickSeconds
	maxBackStepM  = 4 * physics.TickSeconds
)

// A stick keeps an attacker at its target for a moment after each blow. The
// server sends no position meanwhile: each client moves the attacker itself.
type stick struct {
	target msg.GUID
	steps  int // that are left
}

func stickTo(target msg.GUID) stick { return stick{target, stickSteps} }

// pull replaces a step's move with one that faces the target and closes the gap, or backs out of it.
func (s *stick) pull(step *anim.Step, f, target *Figure) {
	s.steps--
	if target == nil || target == f || target.Object.Where != object.Standing {
		s.steps = 0
		return
	}
	at := f.Object.At
	ahead := object.Way(at, target.Object.At)
	ahead[2] = 0
	gapM := ahead.Len() - f.radiusM() - target.radiusM() - stickGapM
	if ahead.Len() < stickGapM { // too near to have a direction
		ahead = at.Rotation.Rotate(mgl32.Vec3{0, 1, 0})
	}
	step.Turn = land.HeadingQuat(degreesTo(at, land.HeadingOf(ahead)))
	// A step moves before it turns, and by more for a larger body.
	move := ahead.Normalize().Mul(mgl32.Clamp(gapM, -maxBackStepM, maxStickStepM) / f.Object.Scale)
	step.Move = at.Rotation.Inverse().Rotate(move)
}
