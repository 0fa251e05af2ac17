package game

import (
	"slices"
	"time"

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

// handleObject takes a message about an object, and refuses any other.
func (w *World) handleObject(m msg.Message) bool {
	switch m := m.(type) {
	case *msg.PlayerCreate:
		w.enter(m.GUID)
	case *msg.PlayerTeleport:
		w.teleport(m.Teleport)
	case *msg.CreateObject:
		w.create(m)
	case *msg.UpdateObject:
		w.create(&m.CreateObject)
	case *msg.DeleteObject:
		w.delete(m)
	case *msg.Contained:
		if o := w.objects[m.GUID]; o != nil {
			o.owner = m.Container
		}
	case *msg.UpdatePosition:
		w.update(m, m.GUID, m.Instance, func(o *object) { w.updatePosition(o, m) })
	case *msg.Movement:
		w.update(m, m.GUID, m.Instance, func(o *object) { w.updateMovement(o, m) })
	case *msg.VectorUpdate:
		w.update(m, m.GUID, m.Instance, func(o *object) {
			if advance(&o.stamps.Vector, m.Stamp) && o.guid != w.self {
				o.throw(m.Velocity)
			}
		})
	case *msg.SetState:
		w.update(m, m.GUID, m.Instance, func(o *object) {
			if advance(&o.stamps.State, m.Stamp) {
				w.setState(o, m.State)
				w.ground.register(o)
			}
		})
	case *msg.ObjDescEvent:
		w.update(m, m.GUID, m.Instance, func(o *object) {
			if advance(&o.stamps.Appearance, m.Stamp) {
				o.setAppearance(&m.ObjDesc)
			}
		})
	case *msg.PickupEvent:
		w.update(m, m.GUID, m.Instance, func(o *object) {
			if advance(&o.stamps.Position, m.Position) && o.guid != w.self {
				w.lift(o, stowed)
			}
		})
	case *msg.ParentEvent:
		w.updateParent(m)
	default:
		return false
	}
	return true
}

// update applies a change to the current instance of an object. One for an
// older instance is dropped, and one for a newer waits until that is created.
func (w *World) update(m msg.Message, guid msg.GUID, instance msg.Stamp, change func(*object)) {
	switch o := w.objects[guid]; {
	case o == nil || instance.NewerThan(o.stamps.Instance):
		w.keepEarly(guid, m)
	case instance == o.stamps.Instance && o.where != deleted:
		o.walledOff = time.Time{} // it may have passed through a room in sight
		change(o)
		w.review(o)
	}
}

func (w *World) keepEarly(guid msg.GUID, m msg.Message) {
	if len(w.early) == maxEarly {
		w.early = slices.Delete(w.early, 0, 1)
		w.refused++
	}
	w.early = append(w.early, earlyMessage{guid, m, w.now})
}

func (w *World) replayEarly(guid msg.GUID) {
	var due []msg.Message
	w.early = slices.DeleteFunc(w.early, func(e earlyMessage) bool {
		if e.guid == guid {
			due = append(due, e.message)
		}
		return e.guid == guid
	})
	for _, m := range due {
		w.handleObject(m)
	}
}

func (w *World) updatePosition(o *object, m *msg.UpdatePosition) {
	if o.stamps.Teleport.NewerThan(m.Teleport) || !msg.Plausible(m.Position) {
		return
	}
	moved := advance(&o.stamps.Position, m.Stamp)
	teleported := advance(&o.stamps.Teleport, m.Teleport)
	forced := advance(&o.stamps.ForcePosition, m.ForcePosition)
	if o.guid == w.self {
		if teleported || forced { // anything else is the echo of our own report
			w.movePlayer(o, m.Position, teleported)
		}
		return
	}
	if !moved {
		return
	}
	velocity := m.Velocity
	if f := o.figure; m.Flags&msg.WithVelocity == 0 && f != nil && !teleported {
		velocity = f.Body.Velocity() // a jump goes on through the reports made in it
	}
	o.setPlacement(m.Placement)
	w.stand(o, m.Position, !teleported)
	if m.Flags&msg.OnGround == 0 {
		o.throw(velocity)
	}
}

func (w *World) updateMovement(o *object, m *msg.Movement) {
	if o.stamps.ServerControl.NewerThan(m.ServerControl) || !advance(&o.stamps.Movement, m.Stamp) {
		return
	}
	o.stamps.ServerControl = m.ServerControl
	if o.guid != w.self {
		o.setMovement(&m.Data)
	} else if !m.Autonomous {
		w.obey(o, &m.Data)
	}
}

// updateParent goes by the parent's instance, but by the child's position stamp.
func (w *World) updateParent(m *msg.ParentEvent) {
	child, parent := w.objects[m.Child], w.objects[m.Parent]
	switch {
	case parent != nil && parent.stamps.Instance.NewerThan(m.ParentInstance), m.Child == w.self:
	case child == nil:
		w.keepEarly(m.Child, m)
	case child.where != deleted && advance(&child.stamps.Position, m.ChildPosition):
		child.setPlacement(m.Placement)
		w.attach(child, msg.Attachment{GUID: m.Parent, Location: m.Location})
		w.review(child)
	}
}

func (w *World) attach(o *object, to msg.Attachment) {
	w.lift(o, held)
	o.owner, o.location = to.GUID, to.Location
}

// lift takes an object off the ground.
func (w *World) lift(o *object, to whereabouts) {
	o.where = to
	w.ground.register(o)
}
