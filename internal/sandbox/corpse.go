package sandbox

import (
	"time"

	"acdream/internal/asset/anim"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/prop"
)

const (
	classCorpse = 21
	rotTime     = 3 * time.Minute
	// A player's corpse lasts longer.
	playerRotTime = time.Hour
)

// leaveCorpse puts a new object where a creature has died: its body, holding the motion Dead.
func (r *realm) leaveCorpse(dead *object, killer string, _ []*object) {
	o := newObject(r.newGUID(), "Corpse of "+dead.Weenie.Name, dead.Physics.Setup, dead.position())
	o.animate(dead.Physics.MotionTable, anim.Dead)
	o.setReach(2)
	o.ObjDesc = dead.ObjDesc
	o.Physics.Flags |= dead.Physics.Flags & msg.HasScale
	o.Physics.Scale = dead.Physics.Scale
	o.Physics.State = msg.Ethereal | msg.IgnoresCollisions | msg.Gravity
	o.Weenie.Class = classCorpse
	o.Weenie.ItemType = prop.ItemContainer
	o.Weenie.Traits |= msg.Corpse | msg.Openable
	o.props.Strings[uint32(prop.LongDescription)] = "Killed by " + killer + "."
	r.add(o)
	lasts := rotTime
	if dead.GUID.IsPlayer() {
		lasts = playerRotTime
	}
	r.after(lasts, func() { r.remove(o) })
}
