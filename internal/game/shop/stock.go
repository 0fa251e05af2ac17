package shop

import (
	"math"

	"acdream/internal/game/object"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/names"
	"acdream/internal/protocol/prop"
	"acdream/messages/play"
)

const (
	maxWares = 2048
	maxRate  = 1e4
	// Every vendor deals in trade notes at these rates.
	noteSellRate, noteBuyRate = 1.15, 1
)

// categories are in the order to show them. The last takes whatever is left.
var categories = [...]struct {
	name  string
	types uint32
}{
	{"Weapons", prop.ItemMeleeWeapon | prop.ItemMissileWeapon},
	{"Armour", prop.ItemArmor},
	{"Clothing", prop.ItemClothing},
	{"Jewellery", prop.ItemJewelry},
	{"Magic items", prop.ItemCaster},
	{"Components", prop.ItemComponent},
	{"Mana stones", prop.ItemManaStone},
	{"Food", prop.ItemFood},
	{"Gems", prop.ItemGem},
	{"Books and scrolls", prop.ItemWritable},
	{"Containers", prop.ItemContainer},
	{"Keys and tools", prop.ItemKey | prop.ItemSalvagingTool},
	{"Ingredients", prop.ItemIngredients | prop.ItemSalvage},
	{"Services", prop.ItemService},
	{"Trade notes", prop.ItemTradeNote},
	{"Miscellaneous", math.MaxUint32},
}

func categoryOf(itemType uint32) string {
	for _, c := range categories {
		if c.types&itemType != 0 {
			return c.name
		}
	}
	return categories[len(categories)-1].name
}

func waresOf(m *msg.Shop) []play.Ware {
	var wares []play.Ware
	for _, stock := range m.Items[:min(len(m.Items), maxWares)] {
		if stock.Weenie == nil {
			continue
		}
		w := play.Ware{Item: object.ItemOf(stock.GUID, stock.Weenie), Unlimited: stock.Amount <= 0, Left: max(int(stock.Amount), 0)}
		if w.Left != w.Stack { // it is made to order
			w.Value /= w.Stack
			w.Burden /= w.Stack
			w.Stack = 1
		}
		w.Category = categoryOf(w.Type)
		w.Rate = object.Within(m.SellRate, 0, maxRate, 1)
		if w.Type == prop.ItemTradeNote {
			w.Rate = noteSellRate
		}
		w.Price = w.Cost(1)
		wares = append(wares, w)
	}
	return wares
}

// payFor returns what a vendor pays for an amount of an item, once that is a stack of its own.
func payFor(terms *msg.Shop, it *play.Item, amount int) int {
	rate := object.Within(terms.BuyRate, 0, maxRate, 1)
	if it.Type == prop.ItemTradeNote {
		rate = noteBuyRate
	}
	value := it.Value * amount / it.Stack
	return max(1, int(math.Floor(float64(float32(rate*float32(value)))+0.1)))
}

// whyNotSell returns why the vendor would not take an item, or nil. ACE leaves
// the limits on value to the client.
func (s *Shop) whyNotSell(packs *play.Inventory, it *play.Item) error {
	each := it.Value / it.Stack
	least := int(int32(s.terms.MinValue))
	most := int(int32(s.terms.MaxValue))
	switch {
	case s.unsellable[it.GUID]:
		return play.Refusal("No vendor buys " + it.Name + ".")
	case it.Type&s.terms.ItemTypes == 0:
		return play.Refusal(s.name + " does not deal in things like " + it.Name + ".")
	case it.Value == 0:
		return play.Refusal(it.Name + " is worth nothing to a vendor.")
	case each < least:
		return play.Refusal(s.name + " buys nothing worth less than " + names.Number(least) + " pyreals.")
	case most > 0 && each > most && it.Type != prop.ItemTradeNote:
		return play.Refusal(s.name + " buys nothing worth more than " + names.Number(most) + " pyreals.")
	case holdsThings(packs, it.GUID):
		return play.Refusal("Empty " + it.Name + " before selling it.")
	}
	return nil
}

func holdsThings(packs *play.Inventory, guid msg.GUID) bool {
	pack := packs.Pack(guid)
	return pack != nil && len(pack.Items) > 0
}
