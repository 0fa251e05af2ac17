package object

import (
	"math"
	"slices"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/outdoors/land"
	"acdream/internal/protocol/msg"
)

// maxEarly messages may wait for their objects; one more drops the oldest.
const maxEarly = 256

// An earlyMessage is about an instance that has not been created yet.
type earlyMessage struct {
	guid    msg.GUID
	message msg.Message
	at      time.Time
}

// Handle takes a server's message, if it is about an object.
func (s *Store) Handle(m msg.Message) {
	switch m := m.(type) {
	case *msg.PlayerCreate:
		s.Reset(m.GUID)
	case *msg.CreateObject:
		s.create(m)
	case *msg.UpdateObject:
		s.create(&m.CreateObject)
	case *msg.DeleteObject:
		s.delete(m)
	case *msg.UpdatePosition:
		s.update(m, m.GUID, m.Instance, func(o *Object) { s.updatePosition(o, m) })
	case *msg.Movement:
		s.update(m, m.GUID, m.Instance, func(o *Object) { s.updateMovement(o, m) })
	case *msg.VectorUpdate:
		s.update(m, m.GUID, m.Instance, func(o *Object) {
			if advance(&o.Stamps.Vector, m.Stamp) && o.GUID != s.self {
				s.throw(o, m.Velocity)
			}
		})
	case *msg.SetState:
		s.update(m, m.GUID, m.Instance, func(o *Object) {
			if advance(&o.Stamps.State, m.Stamp) {
				s.setState(o, m.State)
			}
		})
	case *msg.ObjDescEvent:
		s.update(m, m.GUID, m.Instance, func(o *Object) {
			if advance(&o.Stamps.Appearance, m.Stamp) {
				o.setAppearance(&m.ObjDesc)
			}
		})
	case *msg.PickupEvent:
		s.update(m, m.GUID, m.Instance, func(o *Object) {
			if advance(&o.Stamps.Position, m.Position) && o.GUID != s.self {
				s.stow(o)
			}
		})
	case *msg.ParentEvent:
		s.updateParent(m)
	default:
		s.handleItem(m)
		s.handleHouse(m)
	}
}

// update applies a change to the current instance of an object. One for an
// older instance is dropped, and one for a newer waits until that is created.
func (s *Store) update(m msg.Message, guid msg.GUID, instance msg.Stamp, change func(*Object)) {
	o := s.objects[guid]
	d, deleted := s.deleted[guid]
	switch {
	case deleted && !instance.NewerThan(d.instance):
	case o == nil || instance.NewerThan(o.Stamps.Instance):
		s.keepEarly(guid, m)
	case instance == o.Stamps.Instance:
		o.walledOff = time.Time{} // it may have passed through a room in sight
		change(o)
		s.checkInView(o)
	}
}

func (s *Store) keepEarly(guid msg.GUID, m msg.Message) {
	if len(s.early) == maxEarly {
		s.early = slices.Delete(s.early, 0, 1)
		s.refused++
	}
	s.early = append(s.early, earlyMessage{guid, m, s.now})
}

func (s *Store) replayEarly(guid msg.GUID) {
	var due []msg.Message
	s.early = slices.DeleteFunc(s.early, func(e earlyMessage) bool {
		if e.guid == guid {
			due = append(due, e.message)
		}
		return e.guid == guid
	})
	for _, m := range due {
		s.Handle(m)
	}
}

func (s *Store) updatePosition(o *Object, m *msg.UpdatePosition) {
	if o.Stamps.Teleport.NewerThan(m.Teleport) || !msg.Plausible(withHeading(m.Position)) {
		return
	}
	moved := advance(&o.Stamps.Position, m.Stamp)
	teleported := advance(&o.Stamps.Teleport, m.Teleport)
	forced := advance(&o.Stamps.ForcePosition, m.ForcePosition)
	switch {
	case o.GUID != s.self:
		if moved {
			s.moveOther(o, m, teleported)
		}
	case teleported:
		s.stand(o, m.Position, Teleported)
	case forced:
		s.stand(o, m.Position, Placed)
	default: // the echo of our own report
	}
}

func (s *Store) moveOther(o *Object, m *msg.UpdatePosition, teleported bool) {
	velocity := m.Velocity
	change := Placed
	if !teleported && o.Where == Standing {
		change = Corrected
		if m.Flags&msg.WithVelocity == 0 {
			velocity = o.Velocity // a jump goes on through the reports made in it
		}
	}
	o.setPlacement(m.Placement)
	s.stand(o, m.Position, change)
	if m.Flags&msg.OnGround == 0 {
		s.throw(o, velocity)
	}
}

func (s *Store) updateMovement(o *Object, m *msg.Movement) {
	if o.Stamps.ServerControl.NewerThan(m.ServerControl) || !advance(&o.Stamps.Movement, m.Stamp) {
		return
	}
	o.Stamps.ServerControl = m.ServerControl
	if echo := o.GUID == s.self && m.Autonomous; !echo {
		s.order(o, &m.Data)
	}
}

// updateParent goes by the parent's instance, but by the child's position stamp.
func (s *Store) updateParent(m *msg.ParentEvent) {
	child := s.objects[m.Child]
	_, deleted := s.deleted[m.Child]
	switch {
	case deleted, m.Child == s.self, s.outdated(m.Parent, m.ParentInstance):
	case child == nil:
		s.keepEarly(m.Child, m)
	case advance(&child.Stamps.Position, m.ChildPosition):
		child.setPlacement(m.Placement)
		s.attach(child, msg.Attachment{GUID: m.Parent, Location: m.Location})
		s.checkInView(child)
	}
}

// withHeading faces a position north if its rotation is not a number. ACE makes one
// such by turning a player to another on the same spot.
func withHeading(p land.Position) land.Position {
	if math.IsNaN(float64(p.Rotation.Len())) {
		p.Rotation = mgl32.QuatIdent()
	}
	return p
}

func (s *Store) stand(o *Object, at land.Position, change Change) {
	at, _ = withHeading(at).Normalize()
	at.Rotation = at.Rotation.Normalize()
	o.Where = Standing
	o.Owner = 0
	o.At = at
	o.reported = at
	s.tell(o, change)
}

func (s *Store) attach(o *Object, to msg.Attachment) {
	o.Where = Held
	o.Owner = to.GUID
	o.Hand = to.Location
	s.tell(o, Lifted)
}

func (s *Store) stow(o *Object) {
	o.Where = Stowed
	s.tell(o, Lifted)
}

func (s *Store) order(o *Object, m *msg.MoveData) {
	o.Movement = m
	if s.isUnseenPlayer(o.GUID) && !o.IsDead() {
		o.Movement = nil
	}
	s.tell(o, Ordered)
}

// throw gives an object a velocity, unless that is absurd.
func (s *Store) throw(o *Object, velocity mgl32.Vec3) {
	const maxSpeed = 100 // metres a second
	if !(velocity.Len() <= maxSpeed) {
		velocity = mgl32.Vec3{}
	}
	o.Velocity = velocity
	s.tell(o, Thrown)
}

func (s *Store) setState(o *Object, state msg.State) {
	revealed := o.State&^state&msg.Hidden != 0
	o.State = state
	s.tell(o, Restated)
	if revealed {
		s.tell(o, Revealed)
	}
}
