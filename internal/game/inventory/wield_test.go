package inventory_test

import (
	"slices"
	"testing"

	"acdream/internal/game/gametest"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/prop"
	"acdream/messages/play"
)

var gear = map[string]msg.WeenieDesc{
	"sword":    {ValidSlots: prop.SlotMeleeWeapon},
	"dagger":   {ValidSlots: prop.SlotMeleeWeapon},
	"shield":   {ValidSlots: prop.SlotShield},
	"greataxe": {ValidSlots: prop.SlotTwoHanded},
	"wand":     {ValidSlots: prop.SlotCaster, ItemType: prop.ItemCaster},
	"bow":      {ValidSlots: prop.SlotMissileWeapon, AmmoType: 1},
	"darts":    {ValidSlots: prop.SlotMissileWeapon},
	"arrows":   {ValidSlots: prop.SlotAmmunition, AmmoType: 1},
	"quarrels": {ValidSlots: prop.SlotAmmunition, AmmoType: 2},
	"ring":     {ValidSlots: prop.SlotsFingers},
	"band":     {ValidSlots: prop.SlotsFingers},
	"shirt":    {ValidSlots: 0x1E, Coverage: 0x68},
	"pants":    {ValidSlots: 0xC4, Coverage: 0x16},
	"cuirass":  {ValidSlots: 0x600, Coverage: 0xC00},
	"greaves":  {ValidSlots: 0x4000, Coverage: 0x200},
	"robe":     {ValidSlots: 0x7F00, Coverage: 0x13F00},
}

func TestWieldingTakesOffWhatConflicts(t *testing.T) {
	type worn map[string]uint32
	for _, c := range []struct {
		worn        worn
		item        string
		asked, slot uint32
		off         []string
	}{
		{worn{"sword": prop.SlotMeleeWeapon, "shield": prop.SlotShield}, "dagger", 0, prop.SlotMeleeWeapon, []string{"sword"}},
		{worn{"sword": prop.SlotMeleeWeapon, "shield": prop.SlotShield}, "dagger", prop.SlotShield, prop.SlotShield, []string{"shield"}},
		{worn{"sword": prop.SlotMeleeWeapon, "shield": prop.SlotShield}, "greataxe", 0, prop.SlotTwoHanded, []string{"sword", "shield"}},
		{worn{"sword": prop.SlotMeleeWeapon, "shield": prop.SlotShield}, "wand", prop.SlotsMainHand, prop.SlotCaster, []string{"sword", "shield"}},
		{worn{"shield": prop.SlotShield, "quarrels": prop.SlotAmmunition}, "bow", 0, prop.SlotMissileWeapon, []string{"shield", "quarrels"}},
		{worn{"arrows": prop.SlotAmmunition}, "bow", 0, prop.SlotMissileWeapon, nil},
		{worn{"bow": prop.SlotMissileWeapon}, "shield", 0, prop.SlotShield, []string{"bow"}},
		{worn{"shield": prop.SlotShield}, "darts", 0, prop.SlotMissileWeapon, nil},
		{worn{"dagger": prop.SlotShield}, "darts", 0, prop.SlotMissileWeapon, []string{"dagger"}},
		{worn{"ring": prop.SlotLeftFinger}, "band", 0, prop.SlotRightFinger, nil},
		{worn{"ring": prop.SlotLeftFinger}, "band", prop.SlotLeftFinger, prop.SlotLeftFinger, []string{"ring"}},
		{worn{"shirt": 0x1E}, "pants", prop.SlotUpperLegs, 0xC4, nil},
		{worn{"shirt": 0x1E, "cuirass": 0x600, "greaves": 0x4000}, "robe", 0, 0x7F00, []string{"cuirass", "greaves"}},
	} {
		r := gametest.Carrying(10)
		names := map[msg.GUID]string{}
		add := func(name string) msg.GUID {
			guid := apples + msg.GUID(len(names))
			names[guid] = name
			d := gear[name]
			d.Class = uint32(guid)
			r.Receive(gametest.Me, gametest.Item(guid, d))
			return guid
		}
		for name, slot := range c.worn {
			r.Hear(&msg.Wielded{Equipment: msg.Equipment{GUID: add(name), Slot: slot}})
		}
		result := r.Try(play.Wield{GUID: add(c.item), Slot: c.asked})
		var off []string
		var slot uint32
		for len(r.Sent) > 0 { // each answer brings the next action
			next := r.Sent[0]
			r.Sent = r.Sent[1:]
			switch m := next.(type) {
			case *msg.PutInContainer:
				off = append(off, names[m.GUID])
				r.Hear(&msg.Contained{PutInContainer: *m})
			case *msg.Wield:
				slot = m.Slot
				r.Hear(&msg.Wielded{Equipment: m.Equipment})
			}
		}
		if !result.Done() || slot != c.slot || !slices.Equal(off, c.off) {
			t.Errorf("%s over %v: %+v, on %#x, after taking off %q", c.item, c.worn, result, slot, off)
		}
	}
}

func TestNothingComesOffWithoutRoomForAll(t *testing.T) {
	r := gametest.Carrying(2, gametest.Item(apples, gear["sword"]), gametest.Item(pears, gear["shield"]), gametest.Item(gem, gear["bow"]))
	r.Hear(&msg.Wielded{Equipment: msg.Equipment{GUID: apples, Slot: prop.SlotMeleeWeapon}})
	r.Hear(&msg.Wielded{Equipment: msg.Equipment{GUID: pears, Slot: prop.SlotShield}})
	refusedWith(t, r.Try(play.Use{GUID: gem}), "no room")
	sends(t, r)
}
