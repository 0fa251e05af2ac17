package shop

import (
	"fmt"
	"maps"
	"slices"

	"acdream/internal/game/feature"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/prop"
	"acdream/messages/play"
)

const (
	maxLines = 512
	// maxAmount of one ware may be ordered, which is more than any packs hold.
	maxAmount = 1_000_000
)

const listFull play.Refusal = "The list is full."

// A list is what is to be bought or sold. It is never changed in place, as a deal may hold it.
type list []msg.Lot

func (l list) amountOf(guid msg.GUID) int {
	if i := slices.IndexFunc(l, func(lot msg.Lot) bool { return lot.GUID == guid }); i >= 0 {
		return int(l[i].Amount)
	}
	return 0
}

// with sets the amount of a line, which it adds if it must.
func (l list) with(guid msg.GUID, amount int) (list, error) {
	line := msg.Lot{GUID: guid, Amount: int32(amount)}
	if i := slices.IndexFunc(l, func(lot msg.Lot) bool { return lot.GUID == guid }); i >= 0 {
		return slices.Concat(l[:i], list{line}, l[i+1:]), nil
	}
	if len(l) == maxLines {
		return l, listFull
	}
	return append(slices.Clip(l), line), nil
}

func (l list) without(guid msg.GUID) list {
	return slices.DeleteFunc(slices.Clone(l), func(lot msg.Lot) bool { return lot.GUID == guid })
}

func (s *Shop) ware(guid msg.GUID) *play.Ware { return (&play.Shop{Stock: s.stock}).Ware(guid) }

// order returns the amount of a ware that would be bought, after adding to what is already ordered.
func (s *Shop) order(guid msg.GUID, ordered, more int) (int, error) {
	w := s.ware(guid)
	amount := ordered + max(more, 1)
	switch {
	case s.terms == nil:
		return 0, notOpen
	case w == nil:
		return 0, play.Refusal(s.name + " has no such thing for sale.")
	case more < 0 || more > maxAmount || amount > maxAmount:
		return 0, play.Refusal(fmt.Sprintf("From 1 to %d of a thing can be bought at once.", maxAmount))
	case w.Stack > 1:
		return w.Stack, nil
	case !w.Unlimited && amount > w.Left:
		return 0, play.Refusal(fmt.Sprintf("%s has only %d of %s.", s.name, w.Left, w.Name))
	}
	return amount, nil
}

func (s *Shop) listWare(guid msg.GUID, more int) error {
	amount, err := s.order(guid, s.buying.amountOf(guid), more)
	if err == nil {
		s.buying, err = s.buying.with(guid, amount)
	}
	return err
}

// offer returns an item and an amount of it, if the vendor would take them.
func (s *Shop) offer(guid msg.GUID, amount int) (*play.Item, int, error) {
	if s.terms == nil {
		return nil, 0, notOpen
	}
	it, amount, err := feature.Part(s.env, guid, amount)
	if err != nil {
		return nil, 0, err
	}
	return it, amount, s.whyNotSell(s.env.Views().Inventory, it)
}

func (s *Shop) listItem(guid msg.GUID, amount int) error {
	if packs := s.env.Views().Inventory; s.terms != nil && holdsThings(packs, guid) {
		return s.listContents(packs, packs.Pack(guid))
	}
	_, amount, err := s.offer(guid, amount)
	if err != nil {
		return err
	}
	return s.listForSale(guid, amount)
}

// listForSale also appraises the item, as only that tells whether it can be sold at all.
func (s *Shop) listForSale(guid msg.GUID, amount int) (err error) {
	if s.selling, err = s.selling.with(guid, amount); err == nil {
		s.env.Do(play.Appraise{GUID: guid}, func(error) {}) // without an answer, the vendor will say
	}
	return err
}

// appraised takes off the list to sell what no vendor would take.
func (s *Shop) appraised(m *msg.Appraisal) {
	if sellable, told := m.Bools[uint32(prop.Sellable)]; sellable || !told {
		return
	}
	packs := s.env.Views().Inventory
	it := packs.Own(m.GUID)
	if it == nil {
		return
	}
	maps.DeleteFunc(s.unsellable, func(guid msg.GUID, _ bool) bool { return packs.Own(guid) == nil })
	s.unsellable[m.GUID] = true
	s.packs = nil
	if s.selling.amountOf(m.GUID) > 0 {
		s.selling = s.selling.without(m.GUID)
		feature.Warn(s.env, s.whyNotSell(packs, it).Error())
	}
}

func (s *Shop) listContents(packs *play.Inventory, pack *play.Pack) error {
	var err error = play.Refusal(s.name + " wants nothing that is in " + pack.Name + ".")
	for i := range pack.Items {
		if it := &pack.Items[i]; !it.Retained && packs.Own(it.GUID) != nil && s.whyNotSell(packs, it) == nil {
			err = s.listForSale(it.GUID, it.Stack)
		}
	}
	return err
}
