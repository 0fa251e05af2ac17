package sandbox

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"acdream/internal/asset/anim"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/prop"
)

const (
	classCorpse = 21
	rotTime     = 3 * time.Minute
	// A player's corpse lasts longer, and an empty one hardly at all.
	playerRotTime = time.Hour
	emptyRotTime  = 15 * time.Second

	// coinsLostLevel is the first at which dying destroys half of a player's coins.
	coinsLostLevel = 6
)

// leaveCorpse puts a new object where a creature has died: its body, holding the motion Dead.
func (r *realm) leaveCorpse(dead *object, killer string, items []*object) {
	o := newObject(r.newGUID(), "Corpse of "+dead.Weenie.Name, dead.Physics.Setup, dead.position())
	o.animate(dead.Physics.MotionTable, anim.Dead)
	o.makeChest(items...)
	o.setReach(2)
	o.ObjDesc = dead.ObjDesc
	o.Physics.Flags |= dead.Physics.Flags & msg.HasScale
	o.Physics.Scale = dead.Physics.Scale
	o.Physics.State = msg.Ethereal | msg.IgnoresCollisions | msg.Gravity
	o.Weenie.Class = classCorpse
	o.Weenie.Traits |= msg.Corpse
	o.props.Strings[uint32(prop.LongDescription)] = "Killed by " + killer + "."
	r.add(o)
	lasts := rotTime
	if dead.GUID.IsPlayer() {
		lasts = playerRotTime
	}
	r.rot(o, r.now.Add(lasts))
}

// rot removes a corpse that is empty or old, unless somebody is looking into it.
func (r *realm) rot(o *object, due time.Time) {
	r.after(emptyRotTime, func() {
		if r.viewer(o) == nil && (len(o.contents.all()) == 0 || r.now.After(due)) {
			r.remove(o)
		} else {
			r.rot(o, due)
		}
	})
}

func (m *monster) loot() (items []*object) {
	r, b := m.realm, m.breed
	if b.coins > 0 {
		items = append(items, r.newItem(classPyreal, b.coins/2+r.random.IntN(b.coins/2+1)))
	}
	if len(b.finds) > 0 {
		class := b.finds[r.random.IntN(len(b.finds))]
		count := 1
		if class == classArrow {
			count = 25
		}
		items = append(items, r.newItem(class, count))
	}
	if b.trophy != 0 {
		items = append(items, r.create(b.trophy, m.position()))
	}
	return items
}

// loseItems takes from the player what goes to their corpse: the dearest thing in
// their packs. ACE spares the first ten levels, which here are the whole game.
func (p *player) loseItems() []*object {
	if coins := p.coins() / 2; p.props.Int(prop.Level) >= coinsLostLevel && coins > 0 {
		p.spend(classPyreal, coins)
		p.inform(fmt.Sprintf("You have lost %d Pyreals for good.", coins))
	}
	items := slices.DeleteFunc(p.contents.all(), func(o *object) bool {
		return o.kind() != prop.KindItem || o.isWorn() || o.class.maxStack > 0 || o.props.Int(prop.Attuned) != 0
	})
	if len(items) == 0 {
		p.inform("You have left nothing on your corpse.")
		return nil
	}
	dearest := slices.MaxFunc(items, func(a, b *object) int { return cmp.Compare(a.Weenie.Value, b.Weenie.Value) })
	p.release(dearest)
	p.send(&msg.ItemRemoved{GUID: dearest.GUID})
	p.inform("Your " + dearest.Weenie.Name + " is on your corpse.")
	return []*object{dearest}
}
