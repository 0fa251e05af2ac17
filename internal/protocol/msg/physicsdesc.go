package msg

import (
	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/outdoors/land"
)

// Flags of a [PhysicsDesc], one for each optional field, in wire order.
const (
	HasMovement               = 0x10000
	HasPlacement              = 0x20000
	HasPosition               = 0x8000
	HasMotionTable            = 0x2
	HasSoundTable             = 0x800
	HasEffectTable            = 0x1000
	HasSetup                  = 0x1
	HasParent                 = 0x20
	HasChildren               = 0x40
	HasScale                  = 0x80
	HasFriction               = 0x100
	HasElasticity             = 0x200
	HasTranslucency           = 0x40000
	HasVelocity               = 0x4
	HasAcceleration           = 0x8
	HasOmega                  = 0x10
	HasDefaultScript          = 0x2000
	HasDefaultScriptIntensity = 0x4000
)

// State is an object's physics state bits.
type State uint32

// The state bits that matter to a client.
const (
	Static            State = 0x1
	Ethereal          State = 0x4
	ReportsCollisions State = 0x8
	IgnoresCollisions State = 0x10
	NoDraw            State = 0x20
	Missile           State = 0x40
	AlignsToPath      State = 0x100 // it points the way that it flies
	Gravity           State = 0x400
	Lit               State = 0x800 // its Setup's lights are on
	Hidden            State = 0x4000
	EdgeSlide         State = 0x400000
)

// PhysicsDesc says where an object is, what it is made of and how it moves.
// An optional field counts only if Flags has its bit.
type PhysicsDesc struct {
	Flags                  uint32
	State                  State
	Movement               *MoveData // may be nil even with HasMovement
	Autonomous             bool
	Placement              uint32
	Position               land.Position
	MotionTable            uint32
	SoundTable             uint32
	EffectTable            uint32
	Setup                  uint32
	Parent                 Attachment
	Children               []Attachment
	Scale                  float32
	Friction               float32
	Elasticity             float32
	Translucency           float32
	Velocity               mgl32.Vec3
	Acceleration           mgl32.Vec3
	Omega                  mgl32.Vec3
	DefaultScript          uint32
	DefaultScriptIntensity float32
	Stamps                 Stamps
}

// Attachment names the other object of a parent and child, and where the child is held.
type Attachment struct {
	GUID     GUID
	Location uint32
}

func (m *Attachment) code(c *codec) {
	c.guid(&m.GUID)
	c.u32(&m.Location)
}

func (m *PhysicsDesc) code(c *codec) {
	c.u32s(&m.Flags, (*uint32)(&m.State))
	if m.Flags&HasMovement != 0 {
		m.codeMovement(c)
	}
	when(m.Flags, HasPlacement, &m.Placement, c.u32)
	when(m.Flags, HasPosition, &m.Position, c.pos)
	when(m.Flags, HasMotionTable, &m.MotionTable, c.u32)
	when(m.Flags, HasSoundTable, &m.SoundTable, c.u32)
	when(m.Flags, HasEffectTable, &m.EffectTable, c.u32)
	when(m.Flags, HasSetup, &m.Setup, c.u32)
	when(m.Flags, HasParent, &m.Parent, each[Attachment](c))
	when(m.Flags, HasChildren, &m.Children, func(s *[]Attachment) { records(c, s) })
	when(m.Flags, HasScale, &m.Scale, c.f32)
	when(m.Flags, HasFriction, &m.Friction, c.f32)
	when(m.Flags, HasElasticity, &m.Elasticity, c.f32)
	when(m.Flags, HasTranslucency, &m.Translucency, c.f32)
	when(m.Flags, HasVelocity, &m.Velocity, c.vec3)
	when(m.Flags, HasAcceleration, &m.Acceleration, c.vec3)
	when(m.Flags, HasOmega, &m.Omega, c.vec3)
	when(m.Flags, HasDefaultScript, &m.DefaultScript, c.u32)
	when(m.Flags, HasDefaultScriptIntensity, &m.DefaultScriptIntensity, c.f32)
	m.Stamps.code(c)
	c.align()
}

func (m *PhysicsDesc) codeMovement(c *codec) {
	c.sized(0, func(size uint32) {
		if size > 0 {
			m.Movement = new(MoveData)
		}
		end := c.position() + int(size)
		if m.Movement != nil {
			m.Movement.code(c)
		}
		if size > 0 {
			c.take(end - c.position())
		}
	})
	if m.Movement != nil {
		c.bool32(&m.Autonomous)
	}
}
