package game

import (
	"cmp"

	"acdream/internal/protocol/msg"
)

// MaxObjects is the most that a World keeps. A crowded town has a few hundred.
const MaxObjects = 8192

// create takes a description. A newer instance replaces the object; the same
// one is merged with what has been heard since, stamp by stamp.
func (w *World) create(m *msg.CreateObject) {
	stamps := m.Physics.Stamps
	o := w.objects[m.GUID]
	if o != nil && o.stamps.Instance.NewerThan(stamps.Instance) {
		return
	}
	// ACE deletes what is put away, and creates the same instance again.
	fresh := o == nil || o.where == deleted || o.stamps.Instance != stamps.Instance
	if fresh {
		if o = w.replace(m.GUID); o == nil {
			return
		}
		o.stamps = stamps
	}
	o.describe(m)
	w.merge(o, m, fresh)
	w.replayEarly(m.GUID)
	w.review(o)
	if fresh && m.GUID == w.self {
		w.reachDestination()
	}
}

func (w *World) merge(o *object, m *msg.CreateObject, fresh bool) {
	p := &m.Physics
	if catchUp(&o.stamps.Appearance, p.Stamps.Appearance) {
		o.setAppearance(&m.ObjDesc)
	}
	if catchUp(&o.stamps.State, p.Stamps.State) {
		w.setState(o, p.State)
	}
	if !fresh && o.guid == w.self {
		return // the player's own moves are ahead of the server's
	}
	if advance(&o.stamps.Movement, p.Stamps.Movement) || fresh {
		o.stamps.ServerControl = p.Stamps.ServerControl
		o.setMovement(cmp.Or(p.Movement, &msg.MoveData{}))
	}
	if catchUp(&o.stamps.Position, p.Stamps.Position) {
		o.stamps.Teleport, o.stamps.ForcePosition = p.Stamps.Teleport, p.Stamps.ForcePosition
		o.owner = cmp.Or(m.Weenie.Wielder, m.Weenie.Container)
		o.setPlacement(p.Placement)
		switch {
		case p.Flags&msg.HasParent != 0:
			w.attach(o, p.Parent)
		case p.Flags&msg.HasPosition != 0 && msg.Plausible(p.Position):
			w.stand(o, p.Position, false)
		default:
			w.lift(o, stowed)
		}
	}
	if catchUp(&o.stamps.Vector, p.Stamps.Vector) {
		o.throw(p.Velocity)
	}
}

// advance moves a stamp on to a newer one, and reports whether that was newer.
func advance(stamp *msg.Stamp, to msg.Stamp) bool {
	if !to.NewerThan(*stamp) {
		return false
	}
	*stamp = to
	return true
}

// catchUp is advance for a description, which may also repeat a stamp.
func catchUp(stamp *msg.Stamp, to msg.Stamp) bool { return *stamp == to || advance(stamp, to) }

// replace puts a blank object under a guid, or returns nil if there is no room.
func (w *World) replace(guid msg.GUID) *object {
	w.forget(guid)
	if len(w.objects) >= MaxObjects && guid != w.self {
		w.refused++
		return nil
	}
	o := &object{guid: guid}
	w.objects[guid] = o
	return o
}

func (w *World) delete(m *msg.DeleteObject) {
	if o := w.objects[m.GUID]; m.GUID == w.self || o != nil && o.stamps.Instance.NewerThan(m.Instance) {
		return
	}
	if o := w.replace(m.GUID); o != nil {
		o.where, o.stamps.Instance, o.leftView = deleted, m.Instance, w.now
	}
}

func (w *World) forget(guid msg.GUID) {
	delete(w.objects, guid)
	w.ground.space.Remove(uint32(guid))
}

func (w *World) forgetAll() {
	for guid := range w.objects {
		w.forget(guid)
	}
	w.early, w.dirty = nil, true
}
