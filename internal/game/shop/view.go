package shop

import (
	"cmp"
	"reflect"
	"slices"

	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/safetext"
	"acdream/messages/play"
)

// View implements feature.Feature.
func (s *Shop) View(views *play.Views) {
	if s.packs != views.Inventory || s.terms != nil && s.view.Dealing != s.deal.open() {
		s.packs = views.Inventory
		if view := s.describe(); !reflect.DeepEqual(view, s.view) {
			s.view = view
		}
	}
	views.Shop = s.view
}

// describe also drops from the lists what is no longer there to buy or sell.
func (s *Shop) describe() *play.Shop {
	if s.terms == nil {
		return &play.Shop{}
	}
	v := &play.Shop{
		Vendor: s.terms.GUID, Name: s.name, Currency: s.currency(), Funds: s.funds(s.packs),
		Stock: s.stock, Dealing: s.deal.open(),
	}
	for _, c := range categories {
		if slices.ContainsFunc(s.stock, func(w play.Ware) bool { return w.Category == c.name }) {
			v.Categories = append(v.Categories, c.name)
		}
	}
	for it := range s.packs.Carried() {
		if !it.Retained && s.whyNotSell(s.packs, it) == nil {
			v.Quotes = append(v.Quotes, play.Lot{Item: *it, Amount: it.Stack, Price: payFor(s.terms, it, it.Stack)})
		}
	}
	v.BuyList, v.BuyTotal = s.pricedWares(s.buying)
	v.SellList, v.SellTotal = s.pricedItems(s.selling)
	s.buying = listOf(v.BuyList)
	s.selling = listOf(v.SellList)
	return v
}

func (s *Shop) currency() string {
	if s.terms.Currency == 0 {
		return "pyreals"
	}
	return cmp.Or(safetext.Name(s.terms.CurrencyName), "tokens")
}

// funds counts the packs, because the server's count is from before the last purchase.
func (s *Shop) funds(packs *play.Inventory) int {
	if s.terms.Currency == 0 {
		return packs.Coins
	}
	return packs.Count(s.terms.Currency)
}

func (s *Shop) pricedWares(l list) (lots []play.Lot, total int) {
	for _, line := range l {
		if w := s.ware(line.GUID); w != nil {
			lot := play.Lot{Item: w.Item, Amount: int(line.Amount)}
			if !w.Unlimited {
				lot.Amount = min(lot.Amount, w.Left)
			}
			lot.Price = w.Cost(lot.Amount)
			lots = append(lots, lot)
			total += lot.Price
		}
	}
	return lots, total
}

func (s *Shop) pricedItems(l list) (lots []play.Lot, total int) {
	for _, line := range l {
		if it := s.packs.Own(line.GUID); it != nil {
			lot := play.Lot{Item: *it, Amount: min(int(line.Amount), it.Stack)}
			lot.Price = payFor(s.terms, it, lot.Amount)
			lots = append(lots, lot)
			total += lot.Price
		}
	}
	return lots, total
}

func listOf(lots []play.Lot) (l list) {
	for i := range lots {
		l = append(l, msg.Lot{GUID: lots[i].GUID, Amount: int32(lots[i].Amount)})
	}
	return l
}
