package msg

import (
	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/outdoors/land"
)

// CreateObject describes an object that has come into view.
type CreateObject struct {
	GUID    GUID
	ObjDesc ObjDesc
	Physics PhysicsDesc
	Weenie  WeenieDesc
}

func (m *CreateObject) code(c *codec) {
	c.guid(&m.GUID)
	m.ObjDesc.code(c)
	m.Physics.code(c)
	m.Weenie.code(c)
}

// UpdateObject describes a known object afresh.
type UpdateObject struct{ CreateObject }

// DescribeObject asks the server to describe an object again.
type DescribeObject struct{ GUID GUID }

func (m *DescribeObject) code(c *codec) { c.guid(&m.GUID) }

// PlayerCreate names the client's own character.
type PlayerCreate struct{ GUID GUID }

func (m *PlayerCreate) code(c *codec) { c.guid(&m.GUID) }

// DeleteObject ends one instance of an object.
type DeleteObject struct {
	GUID     GUID
	Instance Stamp
}

func (m *DeleteObject) code(c *codec) {
	c.guid(&m.GUID)
	c.stamp(&m.Instance)
	c.align()
}

// Flags of an [UpdatePosition].
const (
	WithVelocity  = 0x1
	WithPlacement = 0x2
	OnGround      = 0x4
	omitsW        = 0x8 // and the next three bits for x, y and z
)

// UpdatePosition says where an object is now.
type UpdatePosition struct {
	GUID                                     GUID
	Flags                                    uint32
	Position                                 land.Position
	Velocity                                 mgl32.Vec3
	Placement                                uint32
	Instance, Stamp, Teleport, ForcePosition Stamp
}

func (m *UpdatePosition) code(c *codec) {
	c.guid(&m.GUID)
	c.u32s(&m.Flags, &m.Position.Cell)
	c.vec3(&m.Position.Origin)
	q := &m.Position.Rotation
	for i, component := range [...]*float32{&q.W, &q.V[0], &q.V[1], &q.V[2]} {
		when(^m.Flags, omitsW<<i, component, c.f32)
	}
	when(m.Flags, WithVelocity, &m.Velocity, c.vec3)
	when(m.Flags, WithPlacement, &m.Placement, c.u32)
	c.stamps(&m.Instance, &m.Stamp, &m.Teleport, &m.ForcePosition)
}

// Plausible reports whether a position that a peer sent could be a place: on
// the map, within reach of its landblock, and facing some way.
func Plausible(p land.Position) bool {
	const maxMetres = 1e4 // the largest dungeons reach a tenth of this
	_, onMap := p.Normalize()
	_, blockOnMap := land.BlockAt(p.Block().X(), p.Block().Y())
	length := p.Rotation.Len()
	return onMap && blockOnMap && p.Cell != 0 && p.Origin.Len() <= maxMetres && length > 0.1 && length < 10
}

// VectorUpdate sets an object flying, as a jump does.
type VectorUpdate struct {
	GUID            GUID
	Velocity, Omega mgl32.Vec3
	Instance, Stamp Stamp
}

func (m *VectorUpdate) code(c *codec) {
	c.guid(&m.GUID)
	c.vec3(&m.Velocity)
	c.vec3(&m.Omega)
	c.stamps(&m.Instance, &m.Stamp)
}

// SetState replaces an object's state bits.
type SetState struct {
	GUID            GUID
	State           State
	Instance, Stamp Stamp
}

func (m *SetState) code(c *codec) {
	c.guid(&m.GUID)
	c.u32((*uint32)(&m.State))
	c.stamps(&m.Instance, &m.Stamp)
}

// PlayerTeleport puts the player in portal space. The destination follows in
// an [UpdatePosition].
type PlayerTeleport struct{ Teleport Stamp }

func (m *PlayerTeleport) code(c *codec) {
	c.stamp(&m.Teleport)
	c.align()
}

// ObjDescEvent changes an object's look.
type ObjDescEvent struct {
	GUID            GUID
	ObjDesc         ObjDesc
	Instance, Stamp Stamp
}

func (m *ObjDescEvent) code(c *codec) {
	c.guid(&m.GUID)
	m.ObjDesc.code(c)
	c.stamps(&m.Instance, &m.Stamp)
}

// ParentEvent puts one object in another's hand.
type ParentEvent struct {
	Parent, Child                 GUID
	Location, Placement           uint32
	ParentInstance, ChildPosition Stamp
}

func (m *ParentEvent) code(c *codec) {
	c.guid(&m.Parent)
	c.guid(&m.Child)
	c.u32s(&m.Location, &m.Placement)
	c.stamps(&m.ParentInstance, &m.ChildPosition)
}

// PickupEvent takes an object out of the 3D world. It still exists.
type PickupEvent struct {
	GUID               GUID
	Instance, Position Stamp
}

func (m *PickupEvent) code(c *codec) {
	c.guid(&m.GUID)
	c.stamps(&m.Instance, &m.Position)
}

// Sound plays an entry of an object's sound table.
type Sound struct {
	GUID   GUID
	Sound  uint32
	Volume float32
}

func (m *Sound) code(c *codec) {
	c.guid(&m.GUID)
	c.u32(&m.Sound)
	c.f32(&m.Volume)
}

// PlayEffect plays an entry of an object's effect table.
type PlayEffect struct {
	GUID      GUID
	Script    uint32
	Intensity float32
}

func (m *PlayEffect) code(c *codec) {
	c.guid(&m.GUID)
	c.u32(&m.Script)
	c.f32(&m.Intensity)
}

// PlayScript plays a script file on an object.
type PlayScript struct {
	GUID   GUID
	Script uint32
}

func (m *PlayScript) code(c *codec) {
	c.guid(&m.GUID)
	c.u32(&m.Script)
}

var objectKinds = []kind{
	define[CreateObject](fromServer, 0xF745, queueWorld),
	define[UpdateObject](fromServer, 0xF7DB, queueWorld),
	define[PlayerCreate](fromServer, 0xF746, queueWorld),
	define[DeleteObject](fromServer, 0xF747, queueWorld),
	define[UpdatePosition](fromServer, 0xF748, queueWorld),
	define[VectorUpdate](fromServer, 0xF74E, queueWorld),
	define[SetState](fromServer, 0xF74B, queueWorld),
	define[PlayerTeleport](fromServer, 0xF751, queueWorld),
	define[ObjDescEvent](fromServer, 0xF625, queueWorld),
	define[ParentEvent](fromServer, 0xF749, queueWorld),
	define[PickupEvent](fromServer, 0xF74A, queueWorld),
	define[Sound](fromServer, 0xF750, queueWorld),
	define[PlayEffect](fromServer, 0xF755, queueWorld),
	define[PlayScript](fromServer, 0xF754, queueWorld),
	define[DescribeObject](fromClient, 0xF6EA, queueControl),
}
