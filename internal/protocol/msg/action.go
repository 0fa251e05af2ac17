package msg

import (
	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/outdoors/land"
)

// LoginComplete leaves portal space, after entering and after each teleport.
type LoginComplete struct{ empty }

// HoldRun is the hold key of a [RawMotion] that runs.
const HoldRun = 2

// RawMotion is the keys that a player holds. Its commands are whole ids. A
// field that is zero is not sent, which for a speed means 1.
type RawMotion struct {
	HoldKey, Stance         uint32
	Forward, Sidestep, Turn RawCommand
	Gestures                []Gesture
}

// RawCommand is the key held on one axis.
type RawCommand struct {
	Command, HoldKey uint32
	Speed            float32
}

func (m *RawMotion) code(c *codec) {
	const firstAxisShift, bitsPerAxis, countShift = 2, 3, 11
	axes := [...]*RawCommand{&m.Forward, &m.Sidestep, &m.Turn}
	bits := bit(m.HoldKey != 0, 0x1) | bit(m.Stance != 0, 0x2) | uint32(len(m.Gestures))<<countShift
	for i, a := range axes {
		bits |= (bit(a.Command != 0, 0x1) | bit(a.HoldKey != 0, 0x2) | bit(a.Speed != 0, 0x4)) << (firstAxisShift + bitsPerAxis*i)
	}
	c.u32(&bits)
	when(bits, 0x1, &m.HoldKey, c.u32)
	when(bits, 0x2, &m.Stance, c.u32)
	for i, a := range axes {
		present := bits >> (firstAxisShift + bitsPerAxis*i)
		when(present, 0x1, &a.Command, c.u32)
		when(present, 0x2, &a.HoldKey, c.u32)
		when(present, 0x4, &a.Speed, c.f32)
	}
	items(c, &m.Gestures, int(bits>>countShift), each[Gesture](c))
}

// MoveToState reports that the held keys have changed.
type MoveToState struct {
	Motion             RawMotion
	Position           land.Position
	Stamps             OwnStamps
	OnGround, LongJump bool
}

func (m *MoveToState) code(c *codec) {
	m.Motion.code(c)
	c.pos(&m.Position)
	m.Stamps.code(c)
	contact := uint8(bit(m.OnGround, 0x1) | bit(m.LongJump, 0x2))
	c.u8(&contact)
	set(c, &m.OnGround, contact&0x1 != 0)
	set(c, &m.LongJump, contact&0x2 != 0)
	c.align()
}

// AutonomousPosition reports where the player has got to.
type AutonomousPosition struct {
	Position land.Position
	Stamps   OwnStamps
	OnGround bool
}

func (m *AutonomousPosition) code(c *codec) {
	c.pos(&m.Position)
	m.Stamps.code(c)
	c.bool8(&m.OnGround)
	c.align()
}

// Jump reports a take-off.
type Jump struct {
	Power    float32    // 0 to 1
	Velocity mgl32.Vec3 // in the character's own frame
	Position land.Position
	Stamps   OwnStamps
}

func (m *Jump) code(c *codec) {
	c.f32(&m.Power)
	c.vec3(&m.Velocity)
	c.pos(&m.Position)
	m.Stamps.code(c)
}

// Ping asks for a [Pong].
type Ping struct{ empty }

// Pong answers [Ping]. At character selection it also comes unasked.
type Pong struct{ empty }

var actionKinds = []kind{
	action[LoginComplete](0x00A1),
	action[MoveToState](0xF61C),
	action[AutonomousPosition](0xF753),
	action[Jump](0xF61B),
	action[Ping](0x01E9),
	event[Pong](0x01EA),
}
