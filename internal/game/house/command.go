package house

import (
	"strings"

	"acdream/internal/game/feature"
	"acdream/internal/protocol/msg"
	"acdream/messages/play"
)

// Do implements feature.Feature.
func (h *House) Do(c play.Command, r *feature.Request) bool {
	switch c := c.(type) {
	case play.QueryHouse:
		h.query(r)
	case play.BuyHouse:
		h.buy(c.Sure, r)
	case play.PayRent:
		h.payRent(c.Sure, r)
	case play.CloseHouseOffer:
		h.closeOffer()
		r.Done()
	case play.AbandonHouse:
		feature.ConfirmUnless(c.Sure, h.env, r, "Abandon your house? All that is stored in it will be lost.", func() {
			h.replies.After(r, func(reply feature.Reply) { r.End(coded(reply)) }, &msg.AbandonHouse{}, &msg.QueryHouse{})
		})
	case play.SetHouseAccess:
		h.setAccess(c, r)
	case play.ClearGuests:
		feature.ConfirmUnless(c.Sure, h.env, r, "Take everyone off your guest list?", func() { h.changeGuests(&msg.ClearGuests{}, r) })
	case play.BootVisitor:
		r.End(h.boot(c))
	case play.ListHouses:
		r.End(h.listHouses(c.Kind))
	default:
		return false
	}
	return true
}

// coded returns a reply's notice as a result, or nil if it had none.
func coded(reply feature.Reply) error {
	if reply.Coded {
		return play.Refusal(reply.Words)
	}
	return nil
}

// query asks for the guests only of an owner, as anyone else would be scolded.
func (h *House) query(r *feature.Request) {
	h.replies.After(r, func(feature.Reply) {
		if h.view.Owned {
			h.replies.After(r, func(feature.Reply) { r.Done() }, &msg.ListGuests{})
		} else {
			r.Done()
		}
	}, &msg.QueryHouse{})
}

func (h *House) setAccess(c play.SetHouseAccess, r *feature.Request) {
	name := feature.TypedName(c.Name)
	either := func(on, off msg.Message) msg.Message {
		if c.On {
			return on
		}
		return off
	}
	switch action := map[play.HouseAccess]msg.Message{
		play.GuestEntry:        either(&msg.AddGuest{Name: name}, &msg.RemoveGuest{Name: name}),
		play.GuestStorage:      &msg.SetGuestStorage{Name: name, On: c.On},
		play.AllGuestsStorage:  either(&msg.GrantAllStorage{}, &msg.RevokeAllStorage{}),
		play.PublicEntry:       &msg.OpenHouse{On: c.On},
		play.AllegianceEntry:   &msg.SetAllegianceGuests{On: c.On},
		play.AllegianceStorage: &msg.SetAllegianceStorage{On: c.On},
		play.VisibleHooks:      &msg.ShowHooks{On: c.On},
	}[c.Access]; {
	case action == nil:
		r.Refuse("A house has no access called " + string(c.Access) + ".")
	case name == "" && (c.Access == play.GuestEntry || c.Access == play.GuestStorage):
		r.End(feature.NoName)
	default:
		h.changeGuests(action, r)
	}
}

// changeGuests sends an action and then asks for the list, which a server does not send unasked.
func (h *House) changeGuests(action msg.Message, r *feature.Request) {
	h.replies.After(r, func(reply feature.Reply) {
		if reply.Coded {
			r.Refuse(reply.Words)
		} else {
			h.query(r)
		}
	}, action)
}

func (h *House) boot(c play.BootVisitor) error {
	switch name := feature.TypedName(c.Name); {
	case c.Everyone:
		return h.env.Act(&msg.BootAllGuests{})
	case name == "":
		return feature.NoName
	default:
		return h.env.Act(&msg.BootGuest{Name: name})
	}
}

func (h *House) listHouses(kind play.HouseKind) error {
	for number, name := range kinds {
		if string(name) == strings.TrimSuffix(strings.ToLower(string(kind)), "s") {
			return h.env.Act(&msg.ListHouses{Type: number})
		}
	}
	return play.Refusal("A house is a cottage, a villa, a mansion or an apartment.")
}
