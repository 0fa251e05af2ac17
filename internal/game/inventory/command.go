package inventory

import (
	"cmp"

	"acdream/internal/game/feature"
	"acdream/internal/game/object"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/prop"
	"acdream/messages/play"
)

// pickUpM is how near a thing must lie to be picked up with nothing selected.
const pickUpM = 8

// Do implements feature.Feature.
func (inv *Inventory) Do(c play.Command, r *feature.Request) bool {
	switch c := c.(type) {
	case play.PickUp:
		inv.pickUp(c.GUID, r)
	case play.MoveItem:
		inv.queue.add(c.GUID, r, func() (*step, error) { return inv.planMove(c) })
	case play.Split:
		inv.queue.add(c.GUID, r, func() (*step, error) { return inv.planSplit(c) })
	case play.Merge:
		inv.queue.add(c.GUID, r, func() (*step, error) { return inv.planMerge(c) })
	case play.Wield:
		inv.queue.add(c.GUID, r, func() (*step, error) { return inv.planWield(c) })
	case play.Unwield:
		inv.queue.add(c.GUID, r, func() (*step, error) { return inv.planUnwield(c.GUID) })
	case play.Drop:
		inv.partWith("Drop", c.GUID, c.Sure, r, func() (*step, error) { return inv.planDrop(c) })
	case play.Give:
		inv.give(c, r)
	case play.TakeAll:
		inv.takeAll(r)
	case play.CloseChest:
		r.End(inv.closeChest())
	case play.Aim:
		r.End(inv.aim(c.GUID))
	case play.UseOn:
		inv.useOn(c, r)
	case play.Use:
		return inv.use(c.GUID, r)
	default:
		return false
	}
	return true
}

func (inv *Inventory) pickUp(guid msg.GUID, r *feature.Request) {
	if guid == 0 {
		guid = inv.nearestToPickUp()
	}
	if guid == 0 && inv.env.InWorld() {
		r.Refuse("Nothing to pick up is selected or near.")
		return
	}
	inv.queue.add(guid, r, func() (*step, error) { return inv.planPickUp(guid) })
}

// nearestToPickUp prefers the selection, unless that is no loose thing.
func (inv *Inventory) nearestToPickUp() msg.GUID {
	if selected, err := inv.find(inv.env.Views().Target.GUID); err == nil && !selected.own {
		return selected.GUID
	}
	nearest := inv.objects.Nearest(func(o *object.Object) bool { return o.Kind() == play.KindItem && o.State&msg.Missile == 0 })
	if nearest == nil || nearest.MetresFrom(inv.objects.Player()) > pickUpM {
		return 0
	}
	return nearest.GUID
}

func (inv *Inventory) give(c play.Give, r *feature.Request) {
	c.To = cmp.Or(c.To, inv.env.Views().Target.GUID)
	if err := inv.checkReceiver(c.To); err != nil && inv.env.InWorld() {
		r.End(err)
		return
	}
	inv.partWith("Give", c.GUID, c.Sure, r, func() (*step, error) { return inv.planGive(c) })
}

// partWith asks first if an item, or anything in it, is precious.
func (inv *Inventory) partWith(verb string, guid msg.GUID, sure bool, r *feature.Request, plan func() (*step, error)) {
	var items []play.Item
	v := inv.current()
	if it := v.Own(guid); it != nil && !sure && inv.env.InWorld() {
		items = append(items, *it)
		if pack := v.Pack(guid); pack != nil {
			items = append(items, pack.Items...)
		}
	}
	feature.ConfirmParting(inv.env, r, verb, items, func() { inv.queue.add(guid, r, plan) })
}

// use takes the uses that are moves, as a double click is in the game. The rest are the server's.
func (inv *Inventory) use(guid msg.GUID, r *feature.Request) bool {
	it, err := inv.find(cmp.Or(guid, inv.env.Views().Target.GUID))
	switch {
	case err != nil:
		return false
	case !it.own && (it.Container != 0 || it.Usability != 0 && it.Usability&prop.UseInWorld == 0):
		inv.pickUp(it.GUID, r)
	case !it.own:
		return false
	case it.Slots != 0 && it.WornOn == 0:
		inv.Do(play.Wield{GUID: it.GUID}, r)
	case it.NeedsTarget():
		r.End(inv.aim(it.GUID))
	case it.WornOn != 0 && it.Usability&prop.UseWielded == 0:
		inv.Do(play.Unwield{GUID: it.GUID}, r)
	case it.Usability == prop.UseNever:
		r.Refuse(it.Name + " has no use by itself.")
	default:
		return false
	}
	return true
}

func (inv *Inventory) aim(guid msg.GUID) error {
	if guid != 0 {
		if _, err := inv.tool(guid); err != nil {
			return err
		}
	}
	inv.aiming = guid
	return nil
}

// tool returns an item of the player's that is used on other things.
func (inv *Inventory) tool(guid msg.GUID) (*play.Item, error) {
	it := inv.current().Own(guid)
	switch {
	case it == nil:
		return nil, notOwned
	case !it.NeedsTarget():
		return nil, play.Refusal(it.Name + " is not used on other things.")
	}
	return it, nil
}

func (inv *Inventory) useOn(c play.UseOn, r *feature.Request) {
	inv.aiming = 0
	it, err := inv.tool(c.GUID)
	if err != nil {
		r.End(err)
		return
	}
	target := inv.objects.Get(cmp.Or(c.Target, inv.env.Views().Target.GUID))
	switch {
	case target == nil || !target.Selectable():
		r.Refuse("Choose something to use " + it.Name + " on.")
	case target.GUID == it.GUID || target.Desc.ItemType&it.TargetType == 0:
		r.Refuse(it.Name + " cannot be used on " + target.Name + ".")
	case it.WornOn == prop.SlotCaster && it.Spell != 0: // it needs the stance
		inv.env.Do(play.Cast{FromCaster: true, Target: target.GUID}, r.End)
	default:
		if !inv.owns(target.GUID) {
			inv.env.Approach(r)
		}
		inv.env.Use(&msg.UseOn{Source: it.GUID, Target: target.GUID}, r, nil)
	}
}
