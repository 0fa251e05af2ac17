package sandbox

import (
	"cmp"
	"slices"

	"acdream/internal/demo/cast"
	"acdream/internal/outdoors/land"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/prop"
)

// itemState is an object's part in carrying.
type itemState struct {
	class    *itemClass  // nil unless it can be carried
	garment  msg.Garment // its dye
	in       *contents   // nil unless it is in a container or on a body
	contents *contents   // nil unless it holds things
}

// contents is what a container or a character has. A character's outlives its object.
type contents struct {
	owner              *object
	items, packs, worn []*object
}

// newItem returns a stack of the catalogue's, which is nowhere yet, or nil.
func (r *realm) newItem(class uint32, count int) *object {
	c, ok := catalogue[class]
	if !ok {
		return nil
	}
	o := r.newItemOf(class, c)
	o.setCount(count)
	return o
}

// newItemOf is for a feature's own classes, which its create hook then offers to @ci.
func (r *realm) newItemOf(class uint32, c itemClass) *object {
	o := newObject(r.newGUID(), c.name, c.setup, land.Position{})
	o.class = &c
	o.Physics.Flags = msg.HasSetup | msg.HasPlacement
	o.Physics.Placement = cast.Resting
	o.Physics.State = msg.Ethereal | msg.IgnoresCollisions | msg.Gravity | msg.Lit
	o.Weenie = msg.WeenieDesc{
		Name: c.name, Class: class, Icon: cast.Icon(cmp.Or(c.clothing, c.setup)), ItemType: c.itemType,
		Traits: c.traits | msg.Attackable, Usability: cmp.Or(c.usability, prop.UseNever), TargetType: c.targetType,
		MaxStackSize: uint16(c.maxStack), ValidSlots: c.slots, Coverage: c.coverage, AmmoType: c.ammoType,
		UsesLeft: uint16(c.uses), MaxUses: uint16(c.uses),
		Flags: msg.HasValue | msg.HasBurden | msg.HasUsability,
	}
	o.flag(msg.HasStackSize|msg.HasMaxStackSize, c.maxStack > 0)
	o.flag(msg.HasValidSlots, c.slots != 0)
	o.flag(msg.HasCoverage, c.coverage != 0)
	o.flag(msg.HasAmmoType, c.ammoType != 0)
	o.flag(msg.HasTargetType, c.targetType != 0)
	o.flag(msg.HasUsesLeft|msg.HasMaxUses, c.uses > 0)
	if c.maxStack == 0 {
		o.Weenie.Traits |= msg.Inscribable
	}
	if c.capacity > 0 {
		o.makeContainer(c.capacity, 0)
	}
	for key, value := range c.ints {
		o.props.Ints[uint32(key)] = value
	}
	o.setCount(1)
	return o
}

// flag says whether optional fields of the description are sent.
func (o *object) flag(fields uint32, sent bool) {
	o.Weenie.Flags &^= fields
	if sent {
		o.Weenie.Flags |= fields
	}
}

// makeContainer lets an object hold things. One that stands in the world opens when it is used.
func (o *object) makeContainer(items, packs int) {
	o.contents = &contents{owner: o}
	o.Weenie.ItemCapacity = uint8(items)
	o.Weenie.PackCapacity = uint8(packs)
	o.flag(msg.HasItemCapacity|msg.HasPackCapacity, true)
}

func (o *object) count() int { return max(int(o.Weenie.StackSize), 1) }

// setCount sizes a stack, within what its class allows, and tells nobody.
func (o *object) setCount(n int) {
	n = max(1, min(n, o.class.maxStack))
	if o.class.maxStack > 0 {
		o.Weenie.StackSize = uint16(n)
	}
	o.Weenie.Value = uint32(n * o.class.value)
	o.Weenie.Burden = uint16(n * o.class.burden)
	o.props.Ints[uint32(prop.Value)] = int32(o.Weenie.Value)
	o.props.Ints[uint32(prop.Burden)] = int32(o.Weenie.Burden)
}

// resize is setCount, and returns the update to send.
func (o *object) resize(n int) msg.Message {
	o.setCount(n)
	return &msg.SetStackSize{
		Stamp: o.ownKey(intTable, uint32(prop.StackSize)).Stamp, GUID: o.GUID, Size: uint32(o.count()), Value: o.Weenie.Value,
	}
}

// splitOff returns a new stack of an item's class, which is nowhere yet. The item is unchanged.
func (r *realm) splitOff(o *object, n int) *object {
	part := r.newItemOf(o.Weenie.Class, *o.class)
	part.setCount(n)
	return part
}

// kind says which row of a container an item goes in.
func (o *object) kind() uint32 {
	switch {
	case o.contents != nil:
		return prop.KindPack
	case o.Weenie.Traits&msg.TakesPackSlot != 0:
		return prop.KindFocus
	}
	return prop.KindItem
}

// burden is that of an object and all in it.
func (o *object) burden() int {
	total := int(o.Weenie.Burden)
	for _, inside := range o.contents.all() {
		total += int(inside.Weenie.Burden)
	}
	return total
}

// root returns what holds an item, however deep, or else the item.
func (o *object) root() *object {
	for o.in != nil {
		o = o.in.owner
	}
	return o
}

func (o *object) isWorn() bool { return o.Weenie.Slot != 0 }

// all returns every item: those of the packs too, and what is worn. c may be nil.
func (c *contents) all() []*object {
	if c == nil {
		return nil
	}
	all := slices.Concat(c.items, c.packs)
	for _, pack := range c.packs {
		all = append(all, pack.contents.all()...)
	}
	return append(all, c.worn...)
}

func (c *contents) find(guid msg.GUID) *object {
	for _, o := range c.all() {
		if o.GUID == guid {
			return o
		}
	}
	return nil
}

func (c *contents) row(o *object) (row *[]*object, capacity int) {
	if o.kind() == prop.KindItem {
		return &c.items, int(c.owner.Weenie.ItemCapacity)
	}
	return &c.packs, int(c.owner.Weenie.PackCapacity)
}

func (c *contents) fits(o *object) bool {
	row, capacity := c.row(o)
	return len(*row) < capacity || slices.Contains(*row, o)
}

// withRoom returns c or the first of its packs that an item fits in, or nil.
func (c *contents) withRoom(o *object) *contents {
	if c.fits(o) {
		return c
	}
	for _, pack := range c.packs {
		if pack.contents != nil && pack.contents.fits(o) {
			return pack.contents
		}
	}
	return nil
}

// put moves an item into a slot, and tells nobody.
func (c *contents) put(o *object, slot int) {
	o.lift()
	row, _ := c.row(o)
	*row = slices.Insert(*row, max(0, min(slot, len(*row))), o)
	o.in = c
	o.Weenie.Container = c.owner.GUID
	o.flag(msg.HasContainer, true)
}

// add puts items at the end, and tells nobody.
func (c *contents) add(items ...*object) {
	for _, o := range items {
		c.put(o, len(c.items)+len(c.packs))
	}
}

// lift takes an item from its container or body, and tells nobody.
func (o *object) lift() {
	if c := o.in; c != nil {
		for _, row := range [...]*[]*object{&c.items, &c.packs, &c.worn} {
			*row = slices.DeleteFunc(*row, func(other *object) bool { return other == o })
		}
	}
	o.in = nil
	o.Weenie.Container = 0
	o.Weenie.Wielder = 0
	o.Weenie.Slot = 0
	o.flag(msg.HasContainer|msg.HasWielder|msg.HasSlot, false)
	o.Physics.Flags &^= msg.HasPosition | msg.HasParent
	o.Physics.Placement = cast.Resting
}

// layAt readies an item to be added to the world.
func (o *object) layAt(at land.Position) {
	o.lift()
	o.Physics.Flags |= msg.HasPosition
	o.Physics.Position = at
	o.Physics.Stamps.Position++
}

func (c *contents) listing() *msg.Contents {
	m := &msg.Contents{GUID: c.owner.GUID}
	for _, o := range slices.Concat(c.items, c.packs) {
		m.Items = append(m.Items, msg.Carried{GUID: o.GUID, Kind: o.kind()})
	}
	return m
}

// contained returns the event that says where an item is now.
func (o *object) contained(container msg.GUID, slot int) *msg.Contained {
	return &msg.Contained{PutInContainer: msg.PutInContainer{GUID: o.GUID, Container: container, Slot: uint32(slot)}, Kind: o.kind()}
}
