package inventory

import (
	"cmp"
	"slices"

	"acdream/internal/game/object"
	"acdream/internal/protocol/msg"
	"acdream/messages/play"
)

// View implements feature.Feature.
func (inv *Inventory) View(views *play.Views) { views.Inventory = inv.current() }

// current returns the view, which commands are planned from too.
func (inv *Inventory) current() *play.Inventory {
	old := inv.view
	v := *old
	same := true
	if inv.stale {
		inv.stale = false
		v.Packs = inv.packsOf(inv.self)
		v.Chest = inv.packsOf(inv.chest.guid)
		v.Equipped = inv.equipped()
		same = samePacks(v.Packs, old.Packs) && samePacks(v.Chest, old.Chest) && slices.Equal(v.Equipped, old.Equipped)
		if inv.aiming != 0 && v.Own(inv.aiming) == nil {
			inv.aiming = 0
		}
	}
	v.Burden = inv.burden
	v.Capacity = inv.capacity()
	v.Coins = inv.coins
	v.AetheriaSlots = inv.aetheria
	v.Aiming = inv.aiming
	v.Moving = inv.queue.items()
	if !same || figures(&v) != figures(old) || !slices.Equal(v.Moving, old.Moving) {
		fresh := v
		inv.view = &fresh
	}
	return inv.view
}

func figures(v *play.Inventory) [5]int {
	return [...]int{v.Burden, v.Capacity, v.Coins, int(v.AetheriaSlots), int(v.Aiming)}
}

func samePacks(a, b []play.Pack) bool {
	return slices.EqualFunc(a, b, func(a, b play.Pack) bool { return a.Item == b.Item && slices.Equal(a.Items, b.Items) })
}

// packsOf returns a container, and then the packs in it.
func (inv *Inventory) packsOf(container msg.GUID) []play.Pack {
	r := inv.places.containers[container]
	if r == nil || container == unnamed {
		return nil
	}
	packs := []play.Pack{inv.pack(container)}
	for _, guid := range r.packs {
		packs = append(packs, inv.pack(guid))
	}
	return packs
}

func (inv *Inventory) pack(guid msg.GUID) play.Pack {
	pack := play.Pack{Item: inv.item(guid)}
	if guid == inv.self {
		pack.Name = "Main Pack"
	}
	if r := inv.places.containers[guid]; r != nil {
		pack.Items = make([]play.Item, len(r.items))
		for i, guid := range r.items {
			pack.Items[i] = inv.item(guid)
		}
	}
	return pack
}

func (inv *Inventory) equipped() (items []play.Item) {
	for guid, at := range inv.places.at {
		if at.container == 0 {
			items = append(items, inv.item(guid))
		}
	}
	slices.SortFunc(items, func(a, b play.Item) int { return cmp.Or(cmp.Compare(a.WornOn, b.WornOn), cmp.Compare(a.GUID, b.GUID)) })
	return items
}

func (inv *Inventory) item(guid msg.GUID) play.Item {
	it := play.Item{GUID: guid, Stack: 1, MaxStack: 1}
	if o := inv.objects.Get(guid); o != nil {
		it = object.ItemOf(guid, &o.Desc)
	}
	if at, ok := inv.places.at[guid]; ok {
		it.Container = at.container
		it.WornOn = at.wornOn
		if at.container != 0 {
			it.TakesPackSlot = at.isPack
		}
	}
	return it
}
