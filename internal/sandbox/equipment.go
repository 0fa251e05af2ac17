package sandbox

import (
	"cmp"
	"slices"

	"acdream/internal/asset/model"
	"acdream/internal/demo/cast"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/notice"
	"acdream/internal/protocol/prop"
)

func (p *player) wield(m *msg.Wield) {
	o := p.movable(m.GUID)
	if o == nil {
		return
	}
	p.carry(o, p.object, func() {
		if p.mayWield(o, m.Slot) {
			p.putOn(o, m.Slot)
		}
	})
}

func (p *player) splitToWield(m *msg.SplitToWield) {
	o := p.splittable(m.GUID, m.Amount)
	if o == nil {
		return
	}
	p.carry(o, p.object, func() {
		part := p.realm.splitOff(o, int(m.Amount))
		if p.mayWield(part, m.Slot) { // a refusal names the new stack, which the client never sees
			p.tellSize(o, o.count()-part.count())
			p.putOn(part, m.Slot)
			p.send(&part.CreateObject)
		}
	})
}

// mayWield refuses an item that does not go in a slot, or conflicts with another. ACE never swaps.
func (p *player) mayWield(o *object, slot uint32) bool {
	valid := o.Weenie.ValidSlots
	if valid == prop.SlotMeleeWeapon {
		valid |= prop.SlotShield
	}
	if slot&valid == 0 {
		p.refuseMove(o.GUID, notice.None, "")
		return false
	}
	for _, worn := range p.contents.worn {
		if worn != o && inTheWay(o, slot, worn) {
			p.refuseMove(o.GUID, notice.None, worn.Weenie.Name+" is in the way of "+o.Weenie.Name+".")
			return false
		}
	}
	return true
}

func inTheWay(o *object, slot uint32, worn *object) bool {
	switch both := slot | worn.Weenie.Slot; {
	case o.Weenie.Coverage != 0 && worn.Weenie.Coverage != 0:
		return o.Weenie.Coverage&worn.Weenie.Coverage != 0
	case slot&worn.Weenie.Slot != 0, both&^prop.SlotsMainHand == 0:
		return true
	case both == prop.SlotMissileWeapon|prop.SlotAmmunition:
		return o.Weenie.AmmoType != worn.Weenie.AmmoType
	default: // the catalogue has no thrown weapon, so only a one-handed one leaves a hand free
		return both&prop.SlotShield != 0 && both&prop.SlotsMainHand&^prop.SlotMeleeWeapon != 0
	}
}

// wear equips an item, and tells nobody.
func (c *contents) wear(o *object, slot uint32) {
	o.lift()
	o.in = c
	c.worn = append(c.worn, o)
	o.Weenie.Wielder = c.owner.GUID
	o.Weenie.Slot = slot
	o.flag(msg.HasWielder|msg.HasSlot, true)
	o.Physics.Stamps.Position++
	if hand := o.hand(); hand != 0 {
		o.Physics.Flags |= msg.HasParent
		o.Physics.Parent = msg.Attachment{GUID: c.owner.GUID, Location: hand}
		o.Physics.Placement = cast.InHand
	}
}

// hand returns where on a body an equipped item is held, or 0.
func (o *object) hand() uint32 {
	switch slot := o.Weenie.Slot; {
	case slot == prop.SlotShield && o.Weenie.ValidSlots == slot:
		return cast.ShieldArm
	case slot == prop.SlotShield, slot == prop.SlotMissileWeapon:
		return cast.LeftHand
	case slot&prop.SlotsMainHand != 0:
		return cast.RightHand
	}
	return 0
}

func (p *player) putOn(o *object, slot uint32) {
	if o.Weenie.Coverage != 0 {
		slot = o.Weenie.ValidSlots
	}
	if p.knows(o) {
		o.Physics.Stamps.Position++
		o.broadcast(o.pickupEvent())
		p.realm.withdraw(o)
	}
	p.contents.wear(o, slot)
	p.send(o.updateGUID(prop.Wielder, 0)) // zeros, as ACE sends
	p.send(o.updateInt(prop.Slot, 0))
	p.event(&msg.Wielded{Equipment: msg.Equipment{GUID: o.GUID, Slot: slot}})
	if hand := o.hand(); hand != 0 {
		p.tellOthers(&o.CreateObject)
		p.broadcast(&msg.ParentEvent{
			Parent: p.GUID, Child: o.GUID, Location: hand, Placement: o.Physics.Placement,
			ParentInstance: p.Physics.Stamps.Instance, ChildPosition: o.Physics.Stamps.Position,
		})
	}
	p.showOutfit()
}

// takeOff leaves an equipped item nowhere.
func (p *player) takeOff(o *object) {
	if o.hand() != 0 {
		p.tellOthers(o.deletion())
	}
	o.lift()
	o.Physics.Stamps.Position++
	p.send(o.updateGUID(prop.Wielder, 0))
	p.send(o.updateInt(prop.Slot, 0))
	p.send(o.pickupEvent())
	p.showOutfit()
}

func (p *player) tellOthers(m msg.Message) {
	for _, other := range p.watchers {
		if other != p {
			other.send(m)
		}
	}
}

func (p *player) showOutfit() {
	p.describeEquipment()
	stamps := &p.Physics.Stamps
	stamps.Appearance++
	p.broadcast(&msg.ObjDescEvent{GUID: p.GUID, ObjDesc: p.ObjDesc, Instance: stamps.Instance, Stamp: stamps.Appearance})
	p.refreshStance()
}

// describeEquipment puts what the player wears and holds into their description.
func (p *player) describeEquipment() {
	p.showHeld()
	body := the[*inventory](p.realm).bodies.of(p.GUID)
	p.ObjDesc = *body
	scene := p.realm.scene
	if scene.CharGen == nil || scene.Clothing == nil {
		return
	}
	// Armour has the higher bits of coverage, and so goes over clothes.
	layers := slices.SortedFunc(slices.Values(p.contents.worn), func(a, b *object) int { return cmp.Compare(a.Weenie.Coverage, b.Weenie.Coverage) })
	clothes := model.Look{ID: p.Physics.Setup}
	for _, o := range layers {
		if table := scene.Clothing(o.class.clothing); table != nil {
			scene.CharGen.Wear(&clothes, p.Physics.Setup, table, o.garment)
		}
	}
	over := objDescOf(&clothes.Appearance)
	p.ObjDesc.Dyes = slices.Concat(body.Dyes, over.Dyes)
	p.ObjDesc.Textures = slices.Concat(body.Textures, over.Textures)
	p.ObjDesc.Parts = slices.Concat(body.Parts, over.Parts)
}

// showHeld puts what is in a creature's hands into its description.
func (o *object) showHeld() {
	o.held = nil
	o.Physics.Children = nil
	o.Physics.Flags |= msg.HasChildren
	for _, item := range o.contents.worn {
		if hand := item.hand(); hand != 0 {
			o.held = append(o.held, &item.CreateObject)
			o.Physics.Children = append(o.Physics.Children, msg.Attachment{GUID: item.GUID, Location: hand})
		}
	}
}

// arm gives a person who is no player something to hold.
func (r *realm) arm(o *object) {
	o.contents = &contents{owner: o}
	for _, item := range r.armsFor(o.GUID) {
		o.contents.wear(item, item.Weenie.ValidSlots)
	}
	o.showHeld()
}

// armsFor gives every other person a sword and shield, and the rest a staff or a torch.
func (r *realm) armsFor(guid msg.GUID) []*object {
	switch {
	case guid%8 == 6:
		return []*object{r.newItem(classTorch, 1)}
	case guid%2 == 0:
		return []*object{r.newItem(classStaff, 1)}
	}
	return []*object{r.newItem(classBroadSword, 1), r.newItem(classBuckler, 1)}
}
