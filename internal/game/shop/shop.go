// Package shop is the feature that buys from vendors and sells to them.
package shop

import (
	"cmp"
	"time"

	"acdream/internal/game/feature"
	"acdream/internal/game/object"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/safetext"
	"acdream/messages/play"
)

// greetingTime is how long a vendor may take to turn round and open the shop.
// One that is not open for business says nothing.
const greetingTime = 6 * time.Second

const notOpen play.Refusal = "No shop is open. Use a vendor first."

// Shop is the shop that is open, and the player's lists there.
type Shop struct {
	env     feature.Env
	objects *object.Store

	greeted  msg.GUID // the vendor whose shop is awaited
	greeting *feature.Request

	terms           *msg.Shop // nil if no shop is open
	name            string
	stock           []play.Ware
	buying, selling list
	untie           func()
	deal            *deal
	unsellable      map[msg.GUID]bool // of the player's things, as their appraisals have told

	view  *play.Shop
	packs *play.Inventory // that the view was made from; nil if it is out of date
}

// New returns the feature.
func New(env feature.Env, objects *object.Store) *Shop {
	return &Shop{env: env, objects: objects, view: &play.Shop{}, unsellable: map[msg.GUID]bool{}}
}

// Do implements feature.Feature.
func (s *Shop) Do(c play.Command, r *feature.Request) bool {
	switch c := c.(type) {
	case play.Use:
		return s.greet(c.GUID, r)
	case play.CloseShop:
		s.close()
		r.Done()
	case play.Buy:
		s.buyOne(c, r)
	case play.BuyAll:
		s.buy(s.buying, r)
	case play.Sell:
		s.sellOne(c, r)
	case play.SellAll:
		s.sell(s.selling, c.Sure, r)
	case play.AddToBuyList:
		r.End(s.listWare(c.GUID, c.Amount))
	case play.AddToSellList:
		r.End(s.listItem(c.GUID, c.Amount))
	case play.FillComponents:
		r.End(s.fillComponents(""))
	case play.RemoveFromShopList:
		s.buying = s.buying.without(c.GUID)
		s.selling = s.selling.without(c.GUID)
		r.Done()
	case play.ClearBuyList:
		s.buying = nil
		r.Done()
	case play.ClearSellList:
		s.selling = nil
		r.Done()
	default:
		return false
	}
	s.packs = nil
	return true
}

// greet takes a use if it is of a vendor. The use is over before the shop comes.
func (s *Shop) greet(guid msg.GUID, r *feature.Request) bool {
	o, err := feature.Subject(s.env, s.objects, guid)
	if err != nil || o.Kind() != play.KindVendor {
		return false
	}
	s.greeting.End(play.Cancelled)
	s.greeted = o.GUID
	s.greeting = r
	s.env.Approach(r)
	s.env.Use(&msg.Use{GUID: o.GUID}, r, func(code uint32) {
		if err := feature.Outcome(code); err != nil {
			r.End(err)
			return
		}
		r.Prolong()
		s.env.After(greetingTime, func() { r.Refuse(o.Name + " has not opened the shop.") })
	})
	return true
}

// Handle implements feature.Feature.
func (s *Shop) Handle(m msg.Message) {
	switch m := m.(type) {
	case *msg.Shop:
		s.open(m)
	case *msg.Appraisal:
		s.appraised(m)
	case *msg.Notice:
		if s.deal.sent() {
			s.deal.reason = safetext.Name(m.Text)
		}
	case *msg.MoveRefused:
		if s.deal.sent() && (m.GUID == 0 || m.GUID == s.objects.Self()) {
			s.deal.refused = true
		}
	}
}

func (s *Shop) open(m *msg.Shop) {
	asked := s.greeting.Open() && m.GUID == s.greeted
	renewed := s.terms != nil && s.terms.GUID == m.GUID
	if !asked && !renewed && s.deal.sent() {
		return // it follows a deal in a shop that the player has since left
	}
	if !renewed {
		s.close()
		s.name = "Vendor"
		if o := s.objects.Get(m.GUID); o != nil {
			s.name = cmp.Or(o.Name, s.name)
		}
		s.untie = feature.Tether(s.env, s.objects, m.GUID, s.close)
	}
	s.terms = m
	s.stock = waresOf(m)
	s.packs = nil
	if !renewed {
		s.env.Emit(play.ShopOpened{Vendor: m.GUID, Name: s.name})
	}
	if asked {
		s.greeting.Done()
	}
}

func (s *Shop) close() {
	if s.terms == nil {
		return
	}
	vendor := s.terms.GUID
	s.untie()
	s.terms = nil
	s.stock = nil
	s.buying = nil
	s.selling = nil
	s.packs = nil
	s.env.Emit(play.ShopClosed{Vendor: vendor})
}

// Reset implements feature.Feature.
func (s *Shop) Reset(feature.Reason) {
	s.deal = nil
	clear(s.unsellable)
	s.close()
}
