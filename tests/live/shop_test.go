package live

import (
	"slices"
	"strings"
	"testing"

	"acdream/internal/protocol/prop"
	"acdream/messages/play"
)

// The game's classes that these scenarios ask for.
const (
	smithClass   = 712
	pyrealClass  = 273
	maceClass    = 331
	spearClass   = 348
	swordClass   = 350
	helmetClass  = 75
	pumpkinClass = 8232
)

// obtains types a staff command that makes an item of a class, and returns the item.
func (p *player) obtains(class uint32, format string, arguments ...any) (made play.Item) {
	p.t.Helper()
	before := p.view().Inventory
	p.types(format, arguments...)
	p.until("a new item", func(v play.Views) bool {
		for it := range v.Inventory.Carried() {
			if it.Class == class && before.Own(it.GUID) == nil {
				made = *it
				return true
			}
		}
		return false
	})
	return made
}

// answers gives a command that asks a question, answers it, and returns the command's result.
func (p *player) answers(c play.Command, question string, yes bool) error {
	p.t.Helper()
	result := make(chan error, 1)
	go func() { result <- p.try(c) }()
	p.until("the question", func(v play.Views) bool { return strings.Contains(v.Prompts.First().Text, question) })
	p.do(play.Answer{Yes: yes})
	return <-result
}

// examines returns the value of each fact about a thing, by its label.
func (p *player) examines(guid play.GUID) map[string]play.Fact {
	p.t.Helper()
	p.do(play.Examine{GUID: guid})
	facts := map[string]play.Fact{}
	for _, fact := range p.view().Examine.Facts {
		facts[fact.Label] = fact
	}
	return facts
}

// pays carries out a command, which must change the player's money by exactly an amount.
func (p *player) pays(amount int, c play.Command) {
	p.t.Helper()
	before := p.view().Inventory.Coins
	p.do(c)
	if v := p.view().Inventory; before-v.Coins != amount || v.Count(pyrealClass) != v.Coins {
		p.t.Fatalf("%#v took %d pyreals, want %d; the packs hold %d of %d", c, before-v.Coins, amount, v.Count(pyrealClass), v.Coins)
	}
}

func TestShopping(t *testing.T) {
	scenario(t, func(s *server) {
		t := s.t
		ann := s.joinAs(newcomer{name: "Ann", template: "Guard"})
		ann.obtains(pyrealClass, "@ci %d 3000", pyrealClass)
		home := ann.position()
		smith := ann.findWhere("the smith", func(o play.Object) bool { return o.Class == smithClass })
		ann.do(play.Use{GUID: smith.GUID})
		shop := ann.view().Shop
		if shop.Vendor != smith.GUID || !slices.Contains(shop.Categories, "Weapons") || !slices.Contains(shop.Categories, "Armour") {
			t.Fatalf("the shop is %s's, with %v", shop.Name, shop.Categories)
		}
		mace, spear := shop.OfClass(maceClass), shop.OfClass(spearClass)
		shot := &shop.Stock[slices.IndexFunc(shop.Stock, func(w play.Ware) bool { return w.MaxStack > 1 && w.Type == prop.ItemMissileWeapon })]
		if facts := ann.examines(mace.GUID); facts["Damage type"].Value != "Bludgeoning" {
			t.Errorf("the mace for sale is %v", facts)
		}

		had := ann.view().Inventory.Count(shot.Class)
		ann.pays(mace.Price, play.Buy{GUID: mace.GUID})
		ann.do(play.AddToBuyList{GUID: spear.GUID, Amount: 2})
		ann.do(play.AddToBuyList{GUID: shot.GUID, Amount: 31})
		ann.pays(ann.view().Shop.BuyTotal, play.BuyAll{})
		v := ann.view()
		if v.Inventory.Count(spearClass) != 2 || v.Inventory.Count(shot.Class) != had+31 || len(v.Shop.BuyList) != 0 {
			t.Fatalf("she has %d spears and %d shots, with %v still listed", v.Inventory.Count(spearClass), v.Inventory.Count(shot.Class), v.Shop.BuyList)
		}
		if words := ann.refused(play.Buy{GUID: mace.GUID, Amount: 5000}); !strings.Contains(words, "pyreals, and you have") {
			t.Errorf("too dear a purchase was refused with %q", words)
		}
		ann.refused(play.Sell{GUID: v.Inventory.OfClass(pyrealClass).GUID})

		ann.do(play.AddToSellList{GUID: v.Inventory.OfClass(shot.Class).GUID, Amount: 11})
		ann.do(play.AddToSellList{GUID: v.Inventory.OfClass(spearClass).GUID})
		sold := v.Inventory.OfClass(spearClass).GUID
		ann.pays(-ann.view().Shop.SellTotal, play.SellAll{})
		v = ann.view()
		if v.Inventory.Count(shot.Class) != had+20 || v.Inventory.Count(spearClass) != 1 || len(v.Shop.SellList) != 0 || v.Shop.Ware(sold) == nil {
			t.Fatalf("she has %d shots and %d spears, with %v still listed", v.Inventory.Count(shot.Class), v.Inventory.Count(spearClass), v.Shop.SellList)
		}
		ann.pays(v.Shop.Ware(sold).Price, play.Buy{GUID: sold})

		held := v.Inventory.OfClass(maceClass).GUID
		ann.do(play.Wield{GUID: held})
		if facts := ann.examines(spear.GUID); facts["Burden"].Worn == "" || !strings.Contains(ann.view().Examine.ComparedWith, "Mace") {
			t.Errorf("beside the mace in hand, the spear is %v", facts)
		}
		if err := ann.answers(play.Sell{GUID: held}, "is worn", false); err == nil || ann.view().Inventory.Own(held) == nil {
			t.Fatalf("after a no, the sale ended as %v", err)
		}
		if err := ann.answers(play.Sell{GUID: held}, "is worn", true); err != nil || ann.view().Inventory.Own(held) != nil {
			t.Fatalf("after a yes, the sale ended as %v", err)
		}

		ann.runTo(home)
		ann.until("the shop and its ware's panel to close", func(v play.Views) bool { return v.Shop.Vendor == 0 && v.Examine.GUID == 0 })
		if opened, closed := len(events[play.ShopOpened](ann)), len(events[play.ShopClosed](ann)); opened != 1 || closed != 1 {
			t.Errorf("the shop opened %d times and closed %d", opened, closed)
		}

		const ticketSellerClass, noteClass = 52856, 20630
		ann.do(play.Use{GUID: ann.spawn(ticketSellerClass).GUID})
		ticket := ann.view().Shop.Stock[0]
		if words := ann.refused(play.Buy{GUID: ticket.GUID}); !strings.Contains(words, "Trade Note") {
			t.Errorf("with no notes, the ticket was refused with %q", words)
		}
		ann.obtains(noteClass, "@ci %d %d", noteClass, ticket.Price+2)
		ann.pays(0, play.Buy{GUID: ticket.GUID})
		v = ann.view()
		if v.Shop.Funds != 2 || v.Inventory.Count(ticket.Class) != 1 {
			t.Errorf("she has %d notes and %d tickets", v.Shop.Funds, v.Inventory.Count(ticket.Class))
		}
	})
}
