package sandbox

import (
	"acdream/internal/physics"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/prop"
)

// own returns an item that the player carries or wears, or nil.
func (p *player) own(guid msg.GUID) *object { return p.contents.find(guid) }

// wielded returns what takes any of some equipment slots, or nil.
func (p *player) wielded(slots uint32) *object {
	for _, o := range p.contents.worn {
		if o.Weenie.Slot&slots != 0 {
			return o
		}
	}
	return nil
}

// countOf returns how many things of a class the player has.
func (p *player) countOf(class uint32) (n int) {
	for _, o := range p.contents.all() {
		if o.Weenie.Class == class {
			n += o.count()
		}
	}
	return n
}

func (p *player) coins() int { return p.countOf(classPyreal) }

// canLift reports whether the player can bear so much more.
func (p *player) canLift(burden int) bool {
	return p.burden()+burden <= 3*physics.Capacity(int(p.attribute(prop.Strength)), 0)
}

// canReceive reports whether the player has room and strength for an item.
func (p *player) canReceive(o *object) bool {
	return p.contents.withRoom(o) != nil && p.canLift(o.burden())
}

// receive hands the player an item that is nowhere, and reports whether they could take it.
func (p *player) receive(o *object) bool {
	if !p.canReceive(o) {
		return false
	}
	pack := p.contents.withRoom(o)
	pack.put(o, 0)
	p.send(&o.CreateObject)
	p.showContents(o)
	p.event(o.contained(pack.owner.GUID, 0))
	p.tellLoad()
	return true
}

// showContents lists and describes what a container holds, if o is one.
func (p *player) showContents(o *object) {
	if o.contents == nil {
		return
	}
	p.event(o.contents.listing())
	for _, pack := range o.contents.packs {
		if pack.contents != nil {
			p.event(pack.contents.listing())
		}
	}
	for _, inside := range o.contents.all() {
		p.send(&inside.CreateObject)
	}
}

// consume uses up some or all of one of the player's stacks.
func (p *player) consume(o *object, n int) {
	if n < o.count() {
		p.send(o.resize(o.count() - n))
		p.tellLoad()
		return
	}
	gone := msg.Message(&msg.ItemRemoved{GUID: o.GUID})
	if o.isWorn() {
		gone = o.deletion()
	}
	p.release(o)
	p.send(gone)
}

// spend uses up so many things of a class, and reports whether the player had them.
func (p *player) spend(class uint32, n int) bool {
	if p.countOf(class) < n {
		return false
	}
	for _, o := range p.contents.all() {
		if o.Weenie.Class == class && n > 0 {
			part := min(n, o.count())
			n -= part
			p.consume(o, part)
		}
	}
	return true
}

// release takes an item from the player, and tells them their new load. The caller
// says where it went: by [object.contained], [object.deletion] or a msg.ItemRemoved.
func (p *player) release(o *object) {
	if o.isWorn() {
		p.takeOff(o)
	}
	o.lift()
	p.tellLoad()
}

func (o *object) deletion() msg.Message {
	return &msg.DeleteObject{GUID: o.GUID, Instance: o.Physics.Stamps.Instance}
}

// tellLoad sends the burden, and the coins if they have changed.
func (p *player) tellLoad() {
	p.setInt(prop.Burden, int32(p.burden()))
	if coins := int32(p.coins()); coins != p.props.Int(prop.Coins) {
		p.setInt(prop.Coins, coins)
	}
}
