package inventory

import (
	"slices"

	"acdream/internal/protocol/prop"
	"acdream/internal/ui/item"
	"acdream/internal/ui/widget"
	"acdream/internal/ui/window"
	"acdream/messages/play"
)

// offerMenu lists, at a right click, what can be done with an item.
func offerMenu(f *window.Frame, a widget.Area, it *play.Item) {
	if f.RightClicked(a) {
		f.Menu(menu(f, it)...)
	}
}

func menu(f *window.Frame, it *play.Item) (lines []window.MenuItem) {
	add := func(offered bool, label string, c play.Command) {
		if offered {
			lines = append(lines, window.MenuItem{Label: label, Choose: func() { f.Do(c) }})
		}
	}
	v := f.Views.Inventory
	own := v.Own(it.GUID) != nil
	equip := "Wear"
	if it.Slots&prop.SlotsHeld != 0 {
		equip = "Wield"
	}
	add(true, "Examine", play.Examine{GUID: it.GUID})
	add(!own, "Take", play.PickUp{GUID: it.GUID})
	add(it.Slots != 0 && it.WornOn == 0, equip, play.Wield{GUID: it.GUID})
	add(it.Slots == prop.SlotMeleeWeapon && it.WornOn != prop.SlotShield, "Wield in the off hand", play.Wield{GUID: it.GUID, Slot: prop.SlotShield})
	add(it.WornOn != 0, "Take off", play.Unwield{GUID: it.GUID})
	add(own && it.NeedsTarget(), "Use on…", play.Aim{GUID: it.GUID})
	add(own && it.Slots == 0 && !it.NeedsTarget() && !it.TakesPackSlot && it.Usability != prop.UseNever, "Use", play.Use{GUID: it.GUID})
	if it.Stack > 1 {
		lines = append(lines, window.MenuItem{Label: "Split…", Choose: func() { askToSplit(f, it) }})
	}
	if own && len(v.Chest) > 0 {
		add(true, "Put in "+v.Chest[0].Name, play.MoveItem{GUID: it.GUID, Container: v.Chest[0].GUID})
	}
	add(own && f.Views.Shop.Vendor != 0, "List for sale", play.AddToSellList{GUID: it.GUID})
	add(own && f.Views.Trade.Partner != 0, "Offer in the trade", play.AddToTrade{GUID: it.GUID})
	add(own && f.Views.Salvaging.Tool != 0, "List for salvage", play.AddToSalvage{GUID: it.GUID})
	add(own, "Drop", play.Drop{GUID: it.GUID})
	return lines
}

// askToSplit leaves the new stack beside the old if there is room, or else in any of the player's packs.
func askToSplit(f *window.Frame, it *play.Item) {
	item.AskAmount(f, it, func(amount int) {
		split := play.Split{GUID: it.GUID, Amount: amount}
		v := f.Views.Inventory
		if pack := v.Pack(it.Container); pack != nil && pack.HasRoom() && v.Own(it.GUID) != nil {
			split.Container = pack.GUID
			split.Slot = 1 + slices.IndexFunc(pack.Items, func(other play.Item) bool { return other.GUID == it.GUID })
		}
		f.Do(split)
	})
}
