package inventory

import (
	"math/bits"

	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/prop"
	"acdream/messages/play"
)

const garmentSlots = prop.SlotsClothing | prop.SlotsArmor

// planWield returns one step at a time, because a server never swaps.
func (inv *Inventory) planWield(c play.Wield) (*step, error) {
	it, err := inv.find(c.GUID)
	if err != nil {
		return nil, err
	}
	amount, err := count(&it.Item, c.Amount)
	if err != nil {
		return nil, err
	}
	v := inv.current()
	slot, err := chooseSlot(v, &it.Item, c.Slot)
	if err != nil || slot == it.WornOn {
		return nil, err
	}
	if held := v.Worn(slot); held != nil && held.Class == it.Class && held.Stack < held.MaxStack {
		return inv.planMerge(play.Merge{GUID: it.GUID, Onto: held.GUID, Amount: amount})
	}
	if !it.own {
		return first(inv.planMove(play.MoveItem{GUID: it.GUID}))
	}
	wanted := it.Item
	wanted.WornOn = slot
	if inTheWay := conflicts(v, &wanted); len(inTheWay) > freeSlots(v) {
		return nil, play.Refusal("Your packs have no room for what must come off first.")
	} else if len(inTheWay) > 0 {
		return first(inv.planMove(play.MoveItem{GUID: inTheWay[0]}))
	}
	if amount < it.Stack {
		return inv.splitStep(it.GUID, &msg.SplitToWield{GUID: it.GUID, Slot: slot, Amount: int32(amount)}), nil
	}
	return &step{
		action: &msg.Wield{Equipment: msg.Equipment{GUID: it.GUID, Slot: slot}},
		about:  [2]msg.GUID{it.GUID},
		answers: func(m msg.Message) bool {
			wielded, ok := m.(*msg.Wielded)
			return ok && wielded.GUID == it.GUID
		},
	}, nil
}

// first marks a step as one that others follow.
func first(s *step, err error) (*step, error) {
	if s != nil {
		s.more = true
	}
	return s, err
}

func (inv *Inventory) planUnwield(guid msg.GUID) (*step, error) {
	if it := inv.current().Own(guid); it == nil || it.WornOn == 0 {
		return nil, play.Refusal("You are not wearing or wielding that.")
	}
	return inv.planMove(play.MoveItem{GUID: guid})
}

// chooseSlot returns what to ask the server for: all of a garment's slots, or one of anything else's.
func chooseSlot(v *play.Inventory, it *play.Item, asked uint32) (uint32, error) {
	allowed := it.Slots &^ (prop.SlotsAetheria &^ v.AetheriaSlots)
	if asked == prop.SlotShield && allowed == prop.SlotMeleeWeapon {
		return asked, nil
	}
	switch {
	case it.Slots == 0:
		return 0, play.Refusal(it.Name + " cannot be worn or wielded.")
	case allowed == 0:
		return 0, play.Refusal("You have not unlocked the slot for " + it.Name + ".")
	case asked != 0 && asked&allowed == 0:
		return 0, play.Refusal(it.Name + " does not go there.")
	case asked == 0 && it.WornOn != 0:
		return it.WornOn, nil
	case allowed&garmentSlots != 0:
		return allowed, nil
	case asked != 0:
		allowed &= asked
	}
	for left := allowed; left != 0; left &= left - 1 {
		if slot := lowestBit(left); v.Worn(slot) == nil {
			return slot, nil
		}
	}
	return lowestBit(allowed), nil
}

func lowestBit(slots uint32) uint32 { return 1 << bits.TrailingZeros32(slots) }

// conflicts returns what must come off before an item can take the slots in its WornOn.
func conflicts(v *play.Inventory, it *play.Item) (guids []msg.GUID) {
	for i := range v.Equipped {
		if worn := &v.Equipped[i]; worn.GUID != it.GUID && (excludes(it, worn) || excludes(worn, it)) {
			guids = append(guids, worn.GUID)
		}
	}
	return guids
}

// excludes reports whether a keeps b from being equipped too.
func excludes(a, b *play.Item) bool {
	launcher := a.WornOn == prop.SlotMissileWeapon && a.AmmoType != 0
	switch {
	case a.WornOn&garmentSlots != 0 && b.WornOn&garmentSlots != 0:
		return a.Coverage&b.Coverage != 0
	case a.WornOn&b.WornOn != 0:
		return true
	case a.WornOn&prop.SlotsMainHand == 0:
		return false
	case b.WornOn == prop.SlotShield:
		secondWeapon := b.Slots&prop.SlotMeleeWeapon != 0
		return a.WornOn == prop.SlotTwoHanded || a.Type&prop.ItemCaster != 0 || launcher ||
			a.WornOn == prop.SlotMissileWeapon && secondWeapon
	case b.WornOn == prop.SlotAmmunition:
		return launcher && a.AmmoType != b.AmmoType
	}
	return b.WornOn&prop.SlotsMainHand != 0
}

func freeSlots(v *play.Inventory) (n int) {
	for i := range v.Packs {
		n += max(0, v.Packs[i].ItemCapacity-len(v.Packs[i].Items))
	}
	return n
}
