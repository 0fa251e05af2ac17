package sandbox

import (
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/demo/cast"
	"acdream/internal/interior"
	"acdream/internal/protocol/msg"
)

const (
	gravity = 9.8 // metres a second, each second
	// dodgeM is how far a creature must have moved, across the line of a shot, to be missed.
	dodgeM = 1.2
	// A spell that has hit stays this long, unseen, for its burst to play.
	burstTime = 5 * time.Second
	// overshootTime is how long one that has missed flies on.
	overshootTime = 500 * time.Millisecond

	flying = msg.Missile | msg.AlignsToPath | msg.ReportsCollisions
)

// A shot is an arrow or a bolt.
type shot struct {
	name     string
	setup    uint32
	spell    bool // it flies straight and bursts; an arrow falls and is deleted
	from, at *object
	speed    float32 // metres a second, measured level
	hit      func()  // is called on impact, unless the creature has died or stepped aside
}

// shoot creates a missile with a velocity. Each client flies it.
func (r *realm) shoot(s shot) {
	const handM, chestM, aheadM = 1.4, 1, 0.7
	aimedAt := s.at.position()
	start := facing(s.from.position(), aimedAt)
	ahead := start.Rotation.Rotate(mgl32.Vec3{0, 1, 0})
	start.Origin = start.Origin.Add(ahead.Mul(aheadM)).Add(mgl32.Vec3{0, 0, handM})
	start, _ = start.Normalize()
	way := aimedAt.OriginFrom(start.Block()).Sub(start.Origin)
	seconds := max(way.Dot(ahead)/s.speed, 0.05)

	o := newObject(r.newGUID(), s.name, s.setup, start)
	o.Physics.Flags |= msg.HasVelocity | msg.HasPlacement
	o.Physics.Placement = cast.InFlight
	o.Physics.State = flying | msg.Lit
	o.Physics.Velocity = ahead.Mul(s.speed)
	o.Physics.Velocity[2] = mgl32.Clamp((way.Z()+chestM)/seconds, -s.speed, s.speed)
	if !s.spell {
		o.Physics.State |= msg.Gravity
		o.Physics.Velocity[2] += gravity * seconds / 2
	}
	r.add(o)
	o.broadcast(&msg.PlayEffect{GUID: o.GUID, Script: cast.EffectLaunch, Intensity: 1})

	r.after(time.Duration(seconds*float32(time.Second)), func() {
		moved := s.at.position().OriginFrom(aimedAt.Block()).Sub(aimedAt.Origin)
		walledOff := !interior.InRange(s.from.position(), s.at.position(), r.room) || r.walledOff(s.from.position(), aimedAt)
		if walledOff || !r.alive(s.at) || moved.Cross(ahead).Len() > dodgeM {
			r.after(overshootTime, func() { r.remove(o) })
			return
		}
		if s.spell {
			r.burst(o)
		} else {
			r.remove(o)
		}
		s.hit()
	})
}

func (r *realm) burst(o *object) {
	stamps := &o.Physics.Stamps
	stamps.Vector++
	o.Physics.Velocity = mgl32.Vec3{}
	o.setState(msg.Missile | msg.Ethereal | msg.IgnoresCollisions | msg.NoDraw)
	o.broadcast(&msg.PlayEffect{GUID: o.GUID, Script: cast.EffectExplode, Intensity: 1})
	o.broadcast(&msg.VectorUpdate{GUID: o.GUID, Instance: stamps.Instance, Stamp: stamps.Vector})
	r.after(burstTime, func() { r.remove(o) })
}
