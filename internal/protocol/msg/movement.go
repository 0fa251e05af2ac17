package msg

import "github.com/go-gl/mathgl/mgl32"

// Movement changes what an object is doing.
type Movement struct {
	GUID                           GUID
	Instance, Stamp, ServerControl Stamp
	Autonomous                     bool // a player's own move, passed on
	Data                           MoveData
}

func (m *Movement) code(c *codec) {
	c.guid(&m.GUID)
	c.stamps(&m.Instance, &m.Stamp, &m.ServerControl)
	c.bool8(&m.Autonomous)
	c.align()
	m.Data.code(c)
}

// MoveType says which fields of a [MoveData] count.
type MoveType uint8

// The kinds of movement.
const (
	MoveByState    MoveType = 0
	MoveToObject   MoveType = 6
	MoveToPosition MoveType = 7
	TurnToObject   MoveType = 8
	TurnToHeading  MoveType = 9
)

// maxGestures bounds one motion state, which is kept for as long as its object is.
const maxGestures = 127

// sticksToTarget is the option that adds a target to MoveByState.
const sticksToTarget = 0x1

// The bits of an [Order] that matter to a client.
const (
	MayWalk         = 0x1
	MayRun          = 0x2
	MayCharge       = 0x10
	UseFinalHeading = 0x40
	MoveAway        = 0x100
	MoveTowards     = 0x200
	BetweenSpheres  = 0x400
)

// MoveData is a motion state or an order to move or turn. Its stances and
// commands are the low 16 bits of their ids.
type MoveData struct {
	Type    MoveType
	Options uint8
	Stance  uint16
	State   MotionState // for MoveByState
	Target  GUID        // for the types that name an object, and for sticking
	Order   Order       // for the other types
}

// Order is where to go or which way to face, and how.
type Order struct {
	Cell                                    uint32
	Origin                                  mgl32.Vec3
	Bits                                    uint32
	StopDistance, MinDistance, FailDistance float32
	Speed, RunThreshold, Heading, RunRate   float32
	TargetHeading                           float32 // for TurnToObject, if the target is unknown
}

func (m *MoveData) code(c *codec) {
	c.u8((*uint8)(&m.Type))
	c.u8(&m.Options)
	c.u16(&m.Stance)
	o := &m.Order
	switch m.Type {
	case MoveByState:
		m.State.code(c)
		when(uint32(m.Options), sticksToTarget, &m.Target, c.guid)
	case MoveToObject:
		c.guid(&m.Target)
		fallthrough
	case MoveToPosition:
		c.u32(&o.Cell)
		c.vec3(&o.Origin)
		c.u32(&o.Bits)
		c.f32s(&o.StopDistance, &o.MinDistance, &o.FailDistance, &o.Speed, &o.RunThreshold, &o.Heading, &o.RunRate)
	case TurnToObject:
		c.guid(&m.Target)
		c.f32(&o.TargetHeading)
		fallthrough
	case TurnToHeading:
		c.u32(&o.Bits)
		c.f32s(&o.Speed, &o.Heading)
	default:
		c.failf("movement type %d", m.Type)
	}
}

// MotionState is what an object does until told otherwise. A command of zero
// is none. Left and backwards are right and forwards at a negative speed.
type MotionState struct {
	Stance, Forward, Sidestep, Turn        uint16
	ForwardSpeed, SidestepSpeed, TurnSpeed float32
	Gestures                               []Gesture
}

func (m *MotionState) code(c *codec) {
	const countShift = 7
	commands := [...]struct {
		mask  uint32
		field *uint16
	}{{0x1, &m.Stance}, {0x2, &m.Forward}, {0x8, &m.Sidestep}, {0x20, &m.Turn}}
	speeds := [...]struct {
		mask  uint32
		field *float32
	}{{0x4, &m.ForwardSpeed}, {0x10, &m.SidestepSpeed}, {0x40, &m.TurnSpeed}}

	bits := uint32(len(m.Gestures)) << countShift
	for _, command := range commands {
		bits |= bit(*command.field != 0, command.mask)
	}
	for _, speed := range speeds {
		bits |= bit(*speed.field != 1, speed.mask)
	}
	c.u32(&bits)
	for _, command := range commands {
		when(bits, command.mask, command.field, c.u16)
	}
	for _, speed := range speeds {
		set(c, speed.field, 1)
		when(bits, speed.mask, speed.field, c.f32)
	}
	if bits>>countShift > maxGestures {
		c.failf("%d gestures are past the limit of %d", bits>>countShift, maxGestures)
		return
	}
	items(c, &m.Gestures, int(bits>>countShift), each[Gesture](c))
	c.align()
}

// Gesture is a command that plays once, such as a wave or a blow.
type Gesture struct {
	Command uint16
	Counter uint16 // 15 bits; the top bit is set if a client started it
	Speed   float32
}

func (m *Gesture) code(c *codec) {
	c.u16(&m.Command)
	c.u16(&m.Counter)
	c.f32(&m.Speed)
}

var movementKinds = []kind{
	define[Movement](fromServer, 0xF74C, queueWorld),
}
