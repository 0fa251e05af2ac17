package creature

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
)

type vec = mgl32.Vec3

// A bone carries one part. Its joint is where that part's origin lies when the body stands straight.
type bone struct {
	parent int
	joint  vec
}

// A rig is a tree of bones with the first as its root, and each after its parent.
type rig []bone

// A pose turns each bone about its joint, relative to its parent, and shifts the root.
type pose struct {
	rig   rig
	shift vec
	turns []mgl32.Quat
}

func (r rig) rest() pose {
	p := pose{rig: r, turns: make([]mgl32.Quat, len(r))}
	for i := range p.turns {
		p.turns[i] = mgl32.QuatIdent()
	}
	return p
}

// turn sets a bone's angles in radians. Pitch swings a hanging limb forward, roll swings it to the left,
// and yaw is counter-clockwise from above.
func (p pose) turn(bone int, pitch, roll, yaw float32) { p.turns[bone] = angles(pitch, roll, yaw) }

func angles(pitch, roll, yaw float32) mgl32.Quat {
	return mgl32.QuatRotate(yaw, vec{0, 0, 1}).Mul(mgl32.QuatRotate(roll, vec{0, 1, 0})).Mul(mgl32.QuatRotate(pitch, vec{1, 0, 0}))
}

// frame places a bone in the body's space: the game's posing is flat.
func (p pose) frame(i int) dat.Frame {
	if i == 0 {
		return dat.Frame{Origin: p.rig[0].joint.Add(p.shift), Rotation: p.turns[0]}
	}
	return p.frameOn(p.frame(p.rig[i].parent), i)
}

func (p pose) frameOn(parent dat.Frame, i int) dat.Frame {
	b := p.rig[i]
	return dat.Frame{
		Origin:   parent.Origin.Add(parent.Rotation.Rotate(b.joint.Sub(p.rig[b.parent].joint))),
		Rotation: parent.Rotation.Mul(p.turns[i]).Normalize(),
	}
}

func (p pose) frames() []dat.Frame {
	frames := make([]dat.Frame, len(p.rig))
	frames[0] = p.frame(0)
	for i := 1; i < len(frames); i++ {
		frames[i] = p.frameOn(frames[p.rig[i].parent], i)
	}
	return frames
}

// toward returns the pose the fraction t of the way to another.
func (p pose) toward(o pose, t float32) pose {
	out := p.rig.rest()
	out.shift = p.shift.Add(o.shift.Sub(p.shift).Mul(t))
	for i, from := range p.turns {
		to := o.turns[i]
		if from.Dot(to) < 0 {
			to = to.Scale(-1)
		}
		out.turns[i] = mgl32.QuatNlerp(from, to, t)
	}
	return out
}

// Which way a knee points.
const (
	kneeForward  = 1
	kneeBackward = -1
)

// plant bends a leg, which is the bone thigh and the two after it, so that the foot is at an offset
// from where it rests and has the given pitch.
func (p pose) plant(thigh int, offset vec, footPitch, knee float32) {
	shin, foot := thigh+1, thigh+2
	upper, lower := p.rig[thigh].joint.Z()-p.rig[shin].joint.Z(), p.rig[shin].joint.Z()-p.rig[foot].joint.Z()
	hips := p.frame(p.rig[thigh].parent).Rotation
	d := hips.Inverse().Rotate(p.rig[foot].joint.Add(offset).Sub(p.frame(thigh).Origin))
	reach := min(d.Len(), upper+lower)
	opposite := func(side, a, b float32) float32 {
		return float32(math.Acos(float64(mgl32.Clamp((a*a+b*b-side*side)/(2*a*b), -1, 1))))
	}
	pitch := atan2(d.Y(), mgl32.Vec2{d.X(), d.Z()}.Len())
	p.turn(thigh, pitch+knee*opposite(lower, upper, reach), atan2(-d.X(), -d.Z()), 0)
	p.turn(shin, -knee*(math.Pi-opposite(reach, upper, lower)), 0, 0)
	p.turns[foot] = p.frame(shin).Rotation.Inverse().Mul(angles(footPitch, 0, 0))
}

// A gait is how a foot moves through one cycle.
type gait struct {
	frames int
	speed  float32 // m/s
	duty   float32 // the share of the cycle spent on the ground
	liftM  float32
}

// step returns how far ahead of its resting place a foot is, and how high. It lands at phase 0, and
// while it is down it moves back as fast as the body moves forward, so that it does not slide.
func (g gait) step(phase float32) (ahead, height float32) {
	phase -= float32(math.Floor(float64(phase)))
	travel := g.speed * float32(g.frames) / framesPerSecond * g.duty
	if phase < g.duty {
		return travel * (0.5 - phase/g.duty), 0
	}
	t := (phase - g.duty) / (1 - g.duty)
	return -travel / 2 * cos(t/2), g.liftM * sin(t/2) * (1.4 - 0.8*t)
}

// sin and cos take whole turns, as a cycle's phase is.
func sin(turns float32) float32  { return float32(math.Sin(2 * math.Pi * float64(turns))) }
func cos(turns float32) float32  { return sin(turns + 0.25) }
func sqrt(x float32) float32     { return float32(math.Sqrt(float64(x))) }
func atan2(y, x float32) float32 { return float32(math.Atan2(float64(y), float64(x))) }
