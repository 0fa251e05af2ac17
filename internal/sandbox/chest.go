package sandbox

import (
	"time"

	"acdream/internal/asset/anim"
	"acdream/internal/demo/cast"
	"acdream/internal/outdoors/land"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/notice"
	"acdream/internal/protocol/prop"
)

const (
	classChest = 143
	chestItems = 120
	chestPacks = 10
	// An empty chest is filled again after this long.
	restockAfter = time.Minute
)

// chests opens and closes whatever stands in the world and holds things: chests, corpses and dropped packs.
type chests struct {
	noHooks
	open kept[*object] // by player
}

func (*chests) create(r *realm, class uint32, at land.Position) *object {
	if class != classChest {
		return nil
	}
	o := newObject(r.newGUID(), "Chest", cast.Chest, at)
	o.animate(cast.ChestMotions, anim.Off)
	o.Weenie.Icon = cast.Icon(cast.Chest)
	o.Physics.State = msg.ReportsCollisions | msg.IgnoresCollisions
	o.makeChest(r.treasure()...)
	o.setReach(1)
	return o
}

// makeChest has a standing object, such as a corpse, hold some items and open when it is used.
func (o *object) makeChest(items ...*object) {
	o.makeContainer(chestItems, chestPacks)
	o.Weenie.ItemType = prop.ItemContainer
	o.Weenie.Traits |= msg.Openable
	o.Weenie.Usability = prop.UseInOpenContainer | prop.UseInWorld
	o.flag(msg.HasUsability, true)
	o.contents.add(items...)
}

func (r *realm) treasure() []*object {
	return []*object{
		r.newItem(classPyreal, 250), r.newItem(classBread, 2), r.newItem(classLongbow, 1),
		r.newItem(classArrow, 100), r.newItem(classHealingKit, 1), r.newItem(classWand, 1),
		r.newItem(classHelmet, 1), r.newItem(classLeatherVest, 1), r.newItem(classRing, 1),
	}
}

// openChest returns the container that the player is looking into, or nil.
func (p *player) openChest() *object { return *the[*chests](p.realm).open.of(p.GUID) }

// viewer returns who is looking into a container, or nil.
func (r *realm) viewer(o *object) *player {
	for _, p := range r.players {
		if p.openChest() == o {
			return p
		}
	}
	return nil
}

func (c *chests) use(p *player, o *object) bool {
	if o.contents == nil || o.in != nil || o.Weenie.ItemType&prop.ItemCreature != 0 {
		return false
	}
	switch p.realm.viewer(o) {
	case p:
		c.close(p)
	case nil:
		c.close(p)
		*c.open.of(p.GUID) = o
		o.swingLid(anim.On)
		p.showContents(o)
	default:
		p.event(&msg.Notice{Text: "Somebody else has " + o.Weenie.Name + " open."})
	}
	p.useDone(notice.None)
	return true
}

func (o *object) swingLid(motion anim.Command) {
	if o.Weenie.Class == classChest {
		o.move(o.doing(motion), false)
	}
}

// close deletes none of the items, as ACE does not.
func (c *chests) close(p *player) {
	o := p.openChest()
	if o == nil {
		return
	}
	delete(c.open, p.GUID)
	o.swingLid(anim.Off)
	p.event(&msg.ContainerClosed{GUID: o.GUID})
	if r := p.realm; o.Weenie.Class == classChest && len(o.contents.items) == 0 {
		r.after(restockAfter, func() {
			if len(o.contents.items) == 0 && r.viewer(o) == nil {
				o.contents.add(r.treasure()...)
			}
		})
	}
}

func (c *chests) handle(p *player, m msg.Message) bool {
	stop, ok := m.(*msg.StopViewing)
	if o := p.openChest(); ok && o != nil && o.GUID == stop.GUID {
		c.close(p)
	}
	return ok
}

func (c *chests) leave(p *player) { c.close(p) }

func (c *chests) removed(r *realm, o *object) {
	if p := r.viewer(o); p != nil {
		c.close(p)
	}
}

func (*chests) find(p *player, guid msg.GUID) *object {
	if o := p.openChest(); o != nil {
		return o.contents.find(guid)
	}
	return nil
}
