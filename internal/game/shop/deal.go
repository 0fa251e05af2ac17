package shop

import (
	"cmp"
	"slices"

	"acdream/internal/game/feature"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/names"
	"acdream/messages/play"
)

// A deal is a purchase or a sale under way. There is one at a time, so that a
// double click cannot buy twice on money that is counted once.
type deal struct {
	request *feature.Request
	asked   bool   // the server has been sent it
	refused bool   // the server has said no
	reason  string // its last notice
}

func (d *deal) open() bool { return d != nil && d.request.Open() }

func (d *deal) sent() bool { return d.open() && d.asked }

// begin opens a deal, or ends the request with why there can be none.
func (s *Shop) begin(lots list, r *feature.Request) *deal {
	switch {
	case s.terms == nil:
		r.End(notOpen)
	case s.deal.open():
		r.Refuse(s.name + " is still busy with your last deal.")
	case len(lots) == 0:
		r.Refuse("There is nothing on the list.")
	default:
		s.deal = &deal{request: r}
		return s.deal
	}
	return nil
}

func (s *Shop) buyOne(c play.Buy, r *feature.Request) {
	amount, err := s.order(c.GUID, 0, c.Amount)
	if err != nil {
		r.End(err)
		return
	}
	s.buy(list{{GUID: c.GUID, Amount: int32(amount)}}, r)
}

func (s *Shop) buy(lots list, r *feature.Request) {
	d := s.begin(lots, r)
	if d == nil {
		return
	}
	_, cost := s.pricedWares(lots)
	if funds := s.funds(s.env.Views().Inventory); cost > funds {
		r.Refuse("That costs " + names.Number(cost) + " " + s.currency() + ", and you have " + names.Number(funds) + ".")
		return
	}
	vendor := s.name
	d.asked = true
	s.env.Use(&msg.Buy{Vendor: s.terms.GUID, Items: lots, Currency: s.terms.Currency}, r, func(code uint32) {
		switch err := feature.Outcome(code); {
		case err != nil:
			r.End(err)
		case d.refused:
			r.Refuse(cmp.Or(d.reason, vendor+" will not sell you that. Have you the money, and room for it?"))
		default:
			s.strikeOff(lots)
			feature.EndWhenDescribed(s.env, r, nil)
		}
	})
}

// strikeOff takes what has been bought off the list to buy.
func (s *Shop) strikeOff(bought list) {
	for _, lot := range bought {
		if left := s.buying.amountOf(lot.GUID) - int(lot.Amount); left > 0 {
			s.buying, _ = s.buying.with(lot.GUID, left) // the line is there, so there is room
		} else {
			s.buying = s.buying.without(lot.GUID)
		}
	}
	s.packs = nil
}

func (s *Shop) sellOne(c play.Sell, r *feature.Request) {
	_, amount, err := s.offer(c.GUID, c.Amount)
	if err != nil {
		r.End(err)
		return
	}
	s.sell(list{{GUID: c.GUID, Amount: int32(amount)}}, c.Sure, r)
}

func (s *Shop) sell(lots list, sure bool, r *feature.Request) {
	d := s.begin(lots, r)
	if d == nil {
		return
	}
	var items []play.Item
	for _, lot := range lots {
		it, _, err := s.offer(lot.GUID, int(lot.Amount))
		if err != nil {
			r.End(err)
			return
		}
		if !sure {
			items = append(items, *it)
		}
	}
	vendor := s.terms.GUID
	left := func() bool {
		if s.terms == nil || s.terms.GUID != vendor {
			r.Refuse("You have left the shop, so nothing was sold.")
		}
		return !r.Open()
	}
	feature.ConfirmParting(s.env, r, "Sell", items, func() {
		if left() {
			return
		}
		feature.SeparateAll(s.env, r, lots, func(stacks []msg.GUID) {
			if !left() {
				s.sellStacks(d, lots, stacks)
			}
		})
	})
}

// sellStacks sells the stack that each lot has become. The server takes a stack
// whole, so one that has grown meanwhile stops the sale.
func (s *Shop) sellStacks(d *deal, lots list, stacks []msg.GUID) {
	r := d.request
	order := slices.Clone(lots)
	for i, stack := range stacks {
		if it := s.env.Views().Inventory.Own(stack); it == nil || it.Stack != int(lots[i].Amount) {
			r.Refuse("Your packs have changed, so nothing was sold.")
			return
		}
		order[i].GUID = stack
		if stack != lots[i].GUID && s.selling.amountOf(lots[i].GUID) > 0 {
			s.selling, _ = s.selling.without(lots[i].GUID).with(stack, int(lots[i].Amount)) // a line has just made room
			s.packs = nil
		}
	}
	vendor := s.name
	d.asked = true
	s.env.Use(&msg.Sell{Vendor: s.terms.GUID, Items: order}, r, func(code uint32) {
		result := feature.Outcome(code)
		for _, stack := range stacks {
			if kept := s.env.Views().Inventory.Own(stack); kept != nil && result == nil {
				result = play.Refusal(cmp.Or(d.reason, vendor+" did not take "+kept.Name+"."))
			}
		}
		feature.EndWhenDescribed(s.env, r, result)
	})
}
