package sandbox

import (
	"acdream/internal/asset/anim"
	"acdream/internal/outdoors/land"
	"acdream/internal/protocol/msg"
)

// An object is a thing in the world. Its description is kept up to date, so
// that it can be sent as it is to whoever comes near.
type object struct {
	msg.CreateObject
	itemState
	held     []*msg.CreateObject
	watchers []*player      // those who have been sent it
	props    msg.Properties // what appraisal shows
	stamps   map[stamped]uint8
	stance   anim.Command
}

func (o *object) position() land.Position { return o.Physics.Position }

func (o *object) broadcast(m msg.Message) {
	for _, p := range o.watchers {
		p.send(m)
	}
}

func (o *object) place(at land.Position, onGround bool) {
	stamps := &o.Physics.Stamps
	stamps.Position++
	o.Physics.Position = at
	update := &msg.UpdatePosition{
		GUID: o.GUID, Position: at,
		Instance: stamps.Instance, Stamp: stamps.Position, Teleport: stamps.Teleport, ForcePosition: stamps.ForcePosition,
	}
	if onGround {
		update.Flags = msg.OnGround
	}
	o.broadcast(update)
}

// move starts a movement, which is autonomous if a client began it.
func (o *object) move(data msg.MoveData, autonomous bool) {
	stamps := &o.Physics.Stamps
	stamps.Movement++
	if !autonomous {
		stamps.ServerControl++
	}
	o.broadcast(&msg.Movement{
		GUID: o.GUID, Autonomous: autonomous, Data: data,
		Instance: stamps.Instance, Stamp: stamps.Movement, ServerControl: stamps.ServerControl,
	})
	o.Physics.Movement = &data
	o.Physics.Autonomous = autonomous
}

func (o *object) setState(state msg.State) {
	stamps := &o.Physics.Stamps
	stamps.State++
	o.Physics.State = state
	o.broadcast(&msg.SetState{GUID: o.GUID, State: state, Instance: stamps.Instance, Stamp: stamps.State})
}

// short returns a command as a server sends it.
func short(c anim.Command) uint16 { return uint16(c) }

// doing returns the movement of keeping to one motion.
func (o *object) doing(c anim.Command) msg.MoveData {
	stance := short(o.stance)
	return msg.MoveData{Stance: stance, State: msg.MotionState{
		Stance: stance, Forward: short(c), ForwardSpeed: 1, SidestepSpeed: 1, TurnSpeed: 1,
	}}
}

// gesture plays a motion once.
func (o *object) gesture(c anim.Command) {
	const counterBits = 0x7FFF
	movement := o.doing(anim.Ready)
	movement.State.Gestures = []msg.Gesture{{Command: short(c), Counter: uint16(o.Physics.Stamps.Movement+1) & counterBits, Speed: 1}}
	o.move(movement, false)
}

// play makes a sound of the object's sound table.
func (o *object) play(sound uint32) { o.broadcast(&msg.Sound{GUID: o.GUID, Sound: sound, Volume: 1}) }

// distanceM returns the metres between two positions.
func distanceM(a, b land.Position) float32 { return b.OriginFrom(a.Block()).Sub(a.Origin).Len() }
