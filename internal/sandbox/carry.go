package sandbox

import (
	"slices"
	"time"

	"acdream/internal/asset/anim"
	"acdream/internal/demo/cast"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/notice"
	"acdream/internal/protocol/prop"
)

const (
	// A stoop takes this long each way.
	stoopTime = 500 * time.Millisecond
	dropM     = 1.1
	// lastsOnGround is how long a dropped thing lies before it is gone.
	lastsOnGround = 5 * time.Minute
)

// refuseMove says that an item stays where it is, and why in words if there are any.
func (p *player) refuseMove(guid msg.GUID, code uint32, why string) {
	if why != "" {
		p.event(&msg.Notice{Text: why})
	}
	p.event(&msg.MoveRefused{GUID: guid, Code: code})
}

// tooBusy refuses a move if the player is busy.
func (p *player) tooBusy(guid msg.GUID) bool {
	if p.busy {
		p.fail(notice.Busy)
		p.refuseMove(guid, notice.None, "")
	}
	return p.busy
}

// movable returns an item that the player could move, or refuses the move and returns nil.
func (p *player) movable(guid msg.GUID) *object {
	o := p.find(guid)
	switch {
	case o == nil || !p.has(o) && !p.knows(o) && o.root() != p.openChest():
		p.refuseMove(guid, notice.None, "There is no such item to move.")
	case o.class == nil:
		p.fail(notice.Stuck)
		p.refuseMove(guid, notice.None, "")
	default:
		return o
	}
	return nil
}

func (p *player) has(o *object) bool { return o.root() == p.object }

// container returns where the player could put an item, or refuses the move and returns nil.
func (p *player) container(guid msg.GUID, o *object) *contents {
	into := p.find(guid)
	switch {
	case into == nil || into.contents == nil:
		p.refuseMove(o.GUID, notice.None, "There is no such container.")
	case into.Weenie.Traits&msg.Corpse != 0:
		p.refuseMove(o.GUID, notice.None, "That is no place for "+o.Weenie.Name+".")
	case !p.has(into) && into.root() != p.openChest():
		p.refuseMove(o.GUID, notice.ContainerClosed, "")
	case o.contents != nil && into != p.object:
		p.refuseMove(o.GUID, notice.None, "")
	default:
		return into.contents
	}
	return nil
}

// mayPartWith refuses the move of an attuned item.
func (p *player) mayPartWith(o *object) bool {
	attuned := slices.ContainsFunc(append(o.contents.all(), o), func(o *object) bool { return o.props.Int(prop.Attuned) != 0 })
	if attuned {
		p.refuseMove(o.GUID, notice.Attuned, "")
	}
	return !attuned
}

// carry runs a move of an item to a container or a stack. If that is to or from
// the player, they first walk up and stoop, and are busy until they have risen.
func (p *player) carry(o, to *object, move func()) {
	from := o.root()
	far := from
	switch {
	case p.has(o) == p.has(to):
		move()
		return
	case p.has(o) && !p.mayPartWith(o):
		return
	case p.has(o):
		far = to.root()
	case !p.canLift(o.burden()):
		p.refuseMove(o.GUID, notice.None, "That is more than you can bear.")
		return
	}
	count := o.count()
	unchanged := func() bool {
		return p.find(o.GUID) == o && p.find(to.GUID) == to && o.root() == from && o.count() == count
	}
	afterBending := func(reached bool) {
		if !reached {
			p.refuseMove(o.GUID, notice.Cancelled, "")
			return
		}
		p.busy = true
		p.afterBending(o, unchanged, func() {
			move()
			p.tellLoad()
		})
		p.after(stoopTime, p.rise)
	}
	if p.inReach(far) {
		afterBending(true)
	} else {
		p.approach(far, afterBending)
	}
}

// afterBending runs a move at the bottom of a bend, unless things have changed by then.
func (p *player) afterBending(o *object, unchanged func() bool, move func()) {
	p.move(p.doing(cast.Pickup), false)
	p.after(stoopTime, func() {
		if unchanged() {
			move()
		} else {
			p.refuseMove(o.GUID, notice.Cancelled, "")
		}
		p.move(p.doing(anim.Ready), false)
	})
}

func (p *player) rise() {
	p.risenAt = p.realm.now.Add(stoopTime)
	p.after(stoopTime, func() { p.busy = p.leaving })
}

func (p *player) putInContainer(m *msg.PutInContainer) {
	if wait := p.risenAt.Sub(p.realm.now); p.busy && wait > 0 { // ACE keeps this action alone for later
		p.after(wait, func() { p.putInContainer(m) })
		return
	}
	if p.tooBusy(m.GUID) {
		return
	}
	o := p.movable(m.GUID)
	if o == nil {
		return
	}
	into := p.container(m.Container, o)
	if into == nil {
		return
	}
	p.carry(o, into.owner, func() { p.stow(o, into, int(int32(m.Slot))) })
}

func (p *player) stow(o *object, into *contents, slot int) {
	if !into.fits(o) {
		p.refuseMove(o.GUID, notice.None, "There is no room there for "+o.Weenie.Name+".")
		if o.in != nil && !o.isWorn() { // ACE puts it back in the first place that it finds
			from := o.root().contents
			o.lift()
			from.withRoom(o).put(o, 0)
		}
		return
	}
	had := p.has(o)
	switch {
	case o.isWorn():
		p.takeOff(o)
	case o.in == nil:
		o.Physics.Stamps.Position++
		o.broadcast(o.pickupEvent())
		p.realm.withdraw(o)
	}
	into.put(o, slot)
	p.send(o.updateGUID(prop.Container, into.owner.GUID))
	p.event(o.contained(into.owner.GUID, slot))
	if !had && p.has(o) {
		p.showContents(o)
	}
}

func (o *object) pickupEvent() msg.Message {
	return &msg.PickupEvent{GUID: o.GUID, Instance: o.Physics.Stamps.Instance, Position: o.Physics.Stamps.Position}
}

// splittable returns a stack with more than an amount, or refuses the move and returns nil.
func (p *player) splittable(guid msg.GUID, amount int32) *object {
	o := p.movable(guid)
	if o != nil && (amount < 1 || int(amount) >= o.count()) {
		p.refuseMove(guid, notice.None, "That many cannot be split off.")
		return nil
	}
	return o
}

// tellSize resizes a stack, and tells whoever can see it.
func (p *player) tellSize(o *object, n int) {
	if update := o.resize(n); o.in == nil {
		o.broadcast(update)
	} else {
		p.send(update)
	}
}

func (p *player) splitToContainer(m *msg.SplitToContainer) {
	o := p.splittable(m.GUID, m.Amount)
	if o == nil {
		return
	}
	into := p.container(m.Container, o)
	if into == nil {
		return
	}
	p.carry(o, into.owner, func() {
		part := p.realm.splitOff(o, int(m.Amount))
		if !into.fits(part) {
			p.refuseMove(o.GUID, notice.None, "There is no room there for "+o.Weenie.Name+".")
			return
		}
		into.put(part, int(m.Slot))
		p.send(&part.CreateObject)
		p.event(part.contained(m.Container, int(m.Slot)))
		p.tellSize(o, o.count()-part.count())
	})
}

func (p *player) merge(m *msg.Merge) {
	o := p.movable(m.From)
	if o == nil {
		return
	}
	onto := p.movable(m.To)
	if onto == nil {
		return
	}
	amount := int(m.Amount)
	p.carry(o, onto, func() {
		if o == onto || o.Weenie.Class != onto.Weenie.Class || amount < 1 || amount > o.count() || onto.count()+amount > onto.class.maxStack {
			p.refuseMove(o.GUID, notice.None, "Those stacks cannot be merged.")
			return
		}
		looted := !p.has(o) && p.has(onto)
		if amount < o.count() {
			p.tellSize(o, o.count()-amount)
		} else {
			p.destroy(o)
		}
		p.tellSize(onto, onto.count()+amount)
		if looted {
			p.send(&o.CreateObject) // ACE does so even for a stack that it has destroyed
		}
	})
}

func (p *player) destroy(o *object) {
	p.send(&msg.ItemRemoved{GUID: o.GUID})
	switch {
	case o.isWorn():
		p.takeOff(o)
	case o.in == nil:
		p.realm.remove(o)
	}
	o.lift()
}

// itemToPartWith returns an item that the player has and may part with, or refuses the move and returns nil.
func (p *player) itemToPartWith(guid msg.GUID) *object {
	o := p.own(guid)
	if o == nil {
		p.refuseMove(guid, notice.None, "You have no such item.")
	}
	if o == nil || !p.mayPartWith(o) {
		return nil
	}
	return o
}

func (p *player) drop(guid msg.GUID) {
	if p.tooBusy(guid) {
		return
	}
	o := p.itemToPartWith(guid)
	if o == nil {
		return
	}
	p.afterBending(o, func() bool { return p.has(o) }, func() {
		p.release(o)
		p.send(o.updateGUID(prop.Container, 0))
		p.event(&msg.Dropped{GUID: guid})
		p.setDown(o)
	})
}

func (p *player) splitToGround(m *msg.SplitToGround) {
	if p.splittable(m.GUID, m.Amount) == nil {
		return
	}
	o := p.itemToPartWith(m.GUID)
	if o == nil {
		return
	}
	amount := int(m.Amount)
	p.afterBending(o, func() bool { return p.has(o) && o.count() > amount }, func() {
		p.consume(o, amount)
		p.setDown(p.realm.splitOff(o, amount))
	})
}

func (p *player) setDown(o *object) {
	r := p.realm
	o.layAt(p.ahead(dropM))
	r.add(o)
	laid := o.Physics.Stamps.Position
	r.after(lastsOnGround, func() {
		if o.Physics.Stamps.Position == laid && slices.Contains(r.objects, o) {
			r.remove(o)
		}
	})
}
