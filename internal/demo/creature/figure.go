package creature

import (
	"github.com/go-gl/mathgl/mgl32"
)

// personShoulderM is how far from the middle the shoulders are for which figures are written.
const personShoulderM = 0.205

// A figure is a biped's pose in the terms in which one would describe it. Lengths are in metres and
// angles in radians. The zero value stands at ease.
type figure struct {
	crouch, lunge float32 // the hips, down and forward
	lean, twist   float32 // the trunk, forward and to the left
	nod, look     float32 // the head, down and to the left
	stride        float32 // the left foot is so far ahead, and the right behind
	kick          vec     // moves the right foot
	left, right   hand
}

// A hand is placed as if the trunk were upright, and then goes where the trunk takes it.
type hand struct {
	at  vec // of the wrist; zero to hang
	aim vec // where a weapon in it points; zero for a straight wrist
}

func (h hand) mirrored() hand {
	h.at[0], h.aim[0] = -h.at[0], -h.aim[0]
	return h
}

// mirrored returns the figure with its arms and its twist exchanged.
func (f figure) mirrored() figure {
	f.left, f.right = f.right.mirrored(), f.left.mirrored()
	f.twist, f.look = -f.twist, -f.look
	return f
}

// both puts the right hand somewhere, and the left opposite it.
func (f figure) both(right hand) figure {
	f.left, f.right = right.mirrored(), right
	return f
}

func (b biped) strike(f figure) pose {
	p := b.stand(0)
	p.shift = p.shift.Add(vec{0, f.lunge, -f.crouch})
	p.turn(hips, -0.45*f.lean, 0, 0.3*f.twist)
	p.turn(chest, -0.55*f.lean, 0, 0.7*f.twist)
	p.turn(head, 0.4*f.lean-f.nod, 0, f.look-0.8*f.twist)
	for i, s := range sides() {
		foot := vec{s.sign * (0.03 + 0.3*f.stride), -s.sign * (0.03 + f.stride), 0}
		if s.sign > 0 {
			foot = foot.Add(f.kick)
		}
		p.plant(s.thigh, foot, foot.Z(), kneeForward)
		if h := [...]hand{f.left, f.right}[i]; h.at != (vec{}) {
			p.reach(s, h)
		}
	}
	return b.dressed(p, 0, 0)
}

// reach bends an arm, elbow down and out, to bring its hand as near to a place as it can.
func (p pose) reach(s side, h hand) {
	shoulder := p.rig[s.arm].joint
	upper := shoulder.Z() - p.rig[s.forearm].joint.Z()
	lower := p.rig[s.forearm].joint.Z() - p.rig[s.hand].joint.Z()
	d := h.at.Sub(vec{s.sign * personShoulderM, 0, shoulder.Z()})
	length := mgl32.Clamp(d.Len(), 0.1, upper+lower-0.002)
	along := d.Normalize()
	out := square(vec{s.sign * 0.45, -0.3, -1}, along)
	toElbow := (upper*upper - lower*lower + length*length) / (2 * length)
	elbow := along.Mul(toElbow).Add(out.Mul(sqrt(upper*upper - toElbow*toElbow)))

	hinge := out.Cross(along)
	hanging := func(direction vec) mgl32.Quat {
		z := direction.Normalize().Mul(-1)
		return axes(z.Cross(hinge), z)
	}
	arm, forearm := hanging(elbow), hanging(along.Mul(length).Sub(elbow))
	p.turns[s.arm] = arm
	p.turns[s.forearm] = arm.Inverse().Mul(forearm)
	if h.aim != (vec{}) {
		y := h.aim.Normalize()
		wrist := forearm.Rotate(vec{0, 0, 1}).Add(hinge.Cross(y).Mul(0.5))
		p.turns[s.hand] = forearm.Inverse().Mul(axes(y, square(wrist, y)))
	}
}

// square returns the unit vector nearest to v that is at right angles to a unit axis.
func square(v, axis vec) vec { return v.Sub(axis.Mul(v.Dot(axis))).Normalize() }

// axes returns the rotation that takes y and z to two unit vectors at right angles.
func axes(y, z vec) mgl32.Quat {
	return mgl32.Mat4ToQuat(mgl32.Mat3FromCols(y.Cross(z), y, z).Mat4()).Normalize()
}

// through goes from one figure by way of others, evenly spaced, and back.
func (b biped) through(frames int, home figure, figures ...figure) move {
	return b.into(frames, home, append(figures, home)...)
}

// into goes from one figure by way of others, evenly spaced, and ends in the last.
func (b biped) into(frames int, home figure, figures ...figure) move {
	keys := []key{{0, b.strike(home)}}
	for i, f := range figures {
		keys = append(keys, key{float32(i+1) / float32(len(figures)), b.strike(f)})
	}
	return keyed(frames, keys...)
}
