package sandbox

import (
	"acdream/internal/demo/cast"
	"acdream/internal/protocol/msg"
)

// props are things that do nothing, but that a client must take care over.
type props struct{ noHooks }

func (*props) populate(r *realm) {
	for _, at := range r.scene.Markers {
		o := newObject(r.newGUID(), "Marker", cast.Staff, at)
		o.Physics.State = msg.Ethereal | msg.IgnoresCollisions
		o.Weenie.Traits |= msg.HiddenFromUI
		r.add(o)
	}
	for _, at := range r.scene.Litter {
		o := newObject(r.newGUID(), "Fallen Staff", cast.Staff, at)
		o.Physics.State = msg.Ethereal | msg.IgnoresCollisions | msg.Gravity
		r.add(o)
	}
}
