package object

import (
	"cmp"
	"time"

	"acdream/internal/protocol/msg"
)

// A deletion is remembered for a while, so that no older instance can come back.
type deletion struct {
	instance msg.Stamp
	at       time.Time
}

// create takes a description. A newer instance replaces the object; the same
// one is merged with what has been heard since, stamp by stamp.
func (s *Store) create(m *msg.CreateObject) {
	stamps := m.Physics.Stamps
	if s.outdated(m.GUID, stamps.Instance) || s.isUnseenPlayer(m.Weenie.Wielder) && s.objects[m.GUID] == nil {
		return
	}
	o := s.objects[m.GUID]
	fresh := o == nil || o.Stamps.Instance != stamps.Instance
	if fresh {
		s.Forget(m.GUID)
		if len(s.objects) >= MaxObjects && m.GUID != s.self {
			s.refused++
			return
		}
		o = &Object{GUID: m.GUID, Stamps: stamps}
		s.objects[m.GUID] = o
		delete(s.deleted, m.GUID) // ACE deletes what is put away, and creates the same instance again
	}
	o.describe(m)
	s.merge(o, m, fresh)
	s.tell(o, Described)
	s.replayEarly(m.GUID)
	s.checkInView(o)
	if fresh {
		s.tell(o, Created)
	}
}

func (s *Store) isUnseenPlayer(guid msg.GUID) bool {
	return s.Unseen && guid.IsPlayer() && guid != s.self
}

// outdated reports whether a newer instance of an object has been heard of.
func (s *Store) outdated(guid msg.GUID, instance msg.Stamp) bool {
	if o := s.objects[guid]; o != nil {
		return o.Stamps.Instance.NewerThan(instance)
	}
	d, deleted := s.deleted[guid]
	return deleted && d.instance.NewerThan(instance)
}

func (s *Store) merge(o *Object, m *msg.CreateObject, fresh bool) {
	p := &m.Physics
	if catchUp(&o.Stamps.Appearance, p.Stamps.Appearance) && !s.isUnseenPlayer(o.GUID) {
		o.setAppearance(&m.ObjDesc)
	}
	if catchUp(&o.Stamps.State, p.Stamps.State) {
		s.setState(o, p.State)
	}
	if !fresh && o.GUID == s.self {
		return // the player's own moves are ahead of the server's
	}
	if advance(&o.Stamps.Movement, p.Stamps.Movement) || fresh {
		o.Stamps.ServerControl = p.Stamps.ServerControl
		s.order(o, cmp.Or(p.Movement, &msg.MoveData{}))
	}
	if catchUp(&o.Stamps.Position, p.Stamps.Position) {
		s.locate(o, m)
	}
	if catchUp(&o.Stamps.Vector, p.Stamps.Vector) {
		s.throw(o, p.Velocity)
	}
}

// locate puts an object where its description says.
func (s *Store) locate(o *Object, m *msg.CreateObject) {
	p := &m.Physics
	o.Stamps.Teleport = p.Stamps.Teleport
	o.Stamps.ForcePosition = p.Stamps.ForcePosition
	o.Owner = cmp.Or(m.Weenie.Wielder, m.Weenie.Container)
	o.setPlacement(p.Placement)
	switch {
	case p.Flags&msg.HasParent != 0:
		s.attach(o, p.Parent)
	case p.Flags&msg.HasPosition != 0 && msg.Plausible(withHeading(p.Position)):
		s.stand(o, p.Position, Placed)
	default:
		s.stow(o)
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

func (s *Store) delete(m *msg.DeleteObject) {
	if m.GUID == s.self || s.outdated(m.GUID, m.Instance) {
		return
	}
	s.Forget(m.GUID)
	if len(s.deleted) < MaxObjects {
		s.deleted[m.GUID] = deletion{m.Instance, s.now}
	}
}

// Forget drops an object that the server will say no more of.
func (s *Store) Forget(guid msg.GUID) {
	if o := s.objects[guid]; o != nil {
		delete(s.objects, guid)
		s.tell(o, Forgotten)
	}
}
