package figure

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/game/object"
	"acdream/internal/outdoors/land"
	"acdream/internal/physics"
	"acdream/internal/protocol/msg"
)

const gravity = 9.8 // metres a second, each second

// fly moves a missile from cell to cell until it meets a wall or the ground. Only
// the server knows which creature it hits, and then stops or deletes it.
func (s *Set) fly(o *object.Object) {
	const slackM = 0.01
	if o.Velocity == (mgl32.Vec3{}) {
		return
	}
	stride := o.Velocity.Mul(physics.TickSeconds)
	if o.State&msg.Gravity != 0 {
		stride[2] -= gravity * physics.TickSeconds * physics.TickSeconds / 2
		o.Velocity[2] -= gravity * physics.TickSeconds
	}
	at := o.At
	at.Origin = at.Origin.Add(stride)
	if !msg.Plausible(at) {
		return
	}
	if scene := s.ground.Scene(); scene[at.Block()] != nil {
		reached := s.boom.Sweep(scene, o.At, mgl32.Vec3{}, stride)
		if object.Way(reached, at).Len() > slackM {
			o.Velocity = mgl32.Vec3{}
		}
		at = reached
	}
	if o.State&msg.AlignsToPath != 0 {
		at.Rotation = along(stride)
	}
	at, _ = at.Normalize()
	s.objects.Move(o, at)
}

// along returns the rotation that points an object's front along a way, with no roll.
func along(way mgl32.Vec3) mgl32.Quat {
	pitch := math.Atan2(float64(way.Z()), float64(way.Vec2().Len()))
	return land.HeadingQuat(land.HeadingOf(way)).Mul(mgl32.QuatRotate(float32(pitch), mgl32.Vec3{1, 0, 0}))
}

// burst reports whether an object is a spell that has hit. Its body is gone, but its particles still show.
func burst(o *object.Object) bool {
	return o.State&(msg.Missile|msg.NoDraw|msg.Hidden) == msg.Missile|msg.NoDraw
}
