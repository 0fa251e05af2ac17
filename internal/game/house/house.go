// Package house is the feature for buying a house, paying its rent and choosing its guests.
package house

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"acdream/internal/game/feature"
	"acdream/internal/game/object"
	"acdream/internal/outdoors/land"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/safetext"
	"acdream/messages/play"
)

const (
	maxGuests   = 256 // the game allows 128
	maxPayments = 32
	maxListed   = 100 // houses for sale
	// A period of rent is this long, and three times that for an apartment.
	periodSeconds = 30 * 24 * 60 * 60
	// leaveM from a covenant crystal, its offer closes.
	leaveM = 15
)

var kinds = map[uint32]play.HouseKind{msg.Cottage: play.Cottage, msg.Villa: play.Villa, msg.Mansion: play.Mansion, msg.Apartment: play.Apartment}

// House is the player's house, and the one on offer.
type House struct {
	env            feature.Env
	objects        *object.Store
	replies        *feature.Replies
	view           *play.House
	pendingPayment pendingPayment
}

// New returns the feature.
func New(env feature.Env, objects *object.Store, replies *feature.Replies) *House {
	return &House{env: env, objects: objects, replies: replies, view: &play.House{}}
}

// Handle implements feature.Feature.
func (h *House) Handle(m msg.Message) {
	switch m := m.(type) {
	case *msg.HouseProfile:
		h.change(func(v *play.House) { v.Offer = offer(m) })
		h.checkPayment()
	case *msg.HouseData:
		h.change(func(v *play.House) { describe(v, m) })
	case *msg.HouseStatus:
		h.change(func(v *play.House) { *v = play.House{Known: true, Offer: v.Offer} })
	case *msg.HouseGuests:
		h.change(func(v *play.House) { listGuests(v, m) })
	case *msg.HouseTransaction:
		if err := feature.Outcome(m.Code); err != nil {
			h.pendingPayment.request.End(err)
		}
	case *msg.Houses:
		feature.Note(h.env, forSale(m))
	}
}

func (h *House) change(edit func(*play.House)) {
	next := *h.view
	edit(&next)
	if !reflect.DeepEqual(next, *h.view) {
		h.view = &next
	}
}

func offer(m *msg.HouseProfile) play.HouseOffer {
	o := play.HouseOffer{
		GUID: m.GUID, Kind: kinds[m.Type], Owner: m.Owner, OwnerName: safetext.Name(m.OwnerName), Price: payments(m.Buy),
		MinLevel: max(int(m.MinLevel), 0), MinRank: max(int(m.MinRank), 0), MonarchsOnly: m.Flags&msg.HouseMonarchsOnly != 0,
	}
	if !m.RentFree {
		o.Rent = payments(m.Rent)
	}
	return o
}

func payments(sent []msg.Payment) (all []play.Payment) {
	for _, p := range sent[:min(len(sent), maxPayments)] {
		name := p.Name
		if p.Needed != 1 {
			name = cmp.Or(p.PluralName, p.Name)
		}
		all = append(all, play.Payment{Name: safetext.Name(name), Class: p.Class, Needed: int(p.Needed), Paid: int(p.Paid)})
	}
	return all
}

func describe(v *play.House, m *msg.HouseData) {
	v.Known = true
	v.Owned = true
	v.Kind = kinds[m.Type]
	v.Position = object.PositionOf(m.Position)
	v.DueUnix = int64(m.RentTime) + periodSeconds
	if m.Type == msg.Apartment {
		v.DueUnix += 2 * periodSeconds
	}
	v.Rent = nil
	if !m.RentFree {
		v.Rent = payments(m.Rent)
	}
}

func listGuests(v *play.House, m *msg.HouseGuests) {
	v.Open = m.Flags&msg.GuestsEveryone != 0
	v.AllegianceEntry = m.Flags&msg.GuestsAllegiance != 0
	v.AllegianceStorage = m.Flags&msg.GuestsAllegianceStorage != 0
	v.Guests = nil
	guids := slices.Sorted(maps.Keys(m.Guests))
	for _, guid := range guids[:min(len(guids), maxGuests)] {
		v.Guests = append(v.Guests, play.Guest{GUID: guid, Name: safetext.Name(m.Guests[guid].Name), Storage: m.Guests[guid].Storage})
	}
	slices.SortStableFunc(v.Guests, func(a, b play.Guest) int { return feature.CompareNames(a.Name, b.Name) })
}

func forSale(m *msg.Houses) string {
	text := fmt.Sprintf("Houses for sale, of the kind %s: %d.", kinds[m.Type], m.Total)
	if m.Type == msg.Apartment { // those are in dungeons, which are not on the map
		return text
	}
	var places []string
	for _, cell := range m.Cells[:min(len(m.Cells), maxListed)] {
		places = append(places, middleOf(cell).Map())
	}
	if len(m.Cells) > maxListed {
		places = append(places, "and more")
	}
	return strings.TrimSpace(text + "\n" + strings.Join(places, "; "))
}

// middleOf returns the middle of a land cell, or for a room that of its landblock.
func middleOf(cell uint32) land.Position {
	const side, cellM = 8, 24
	p := land.Position{Cell: cell}
	x, y := float32(side*cellM/2), float32(side*cellM/2)
	if i := cell&0xFFFF - 1; i < side*side {
		x = (float32(i/side) + 0.5) * cellM
		y = (float32(i%side) + 0.5) * cellM
	}
	return land.Position{Cell: p.Block().OutdoorCell(x, y), Origin: [3]float32{x, y, 0}}
}

// View implements feature.Feature.
func (h *House) View(views *play.Views) {
	if guid := h.view.Offer.GUID; guid != 0 {
		crystal, player := h.objects.Standing(guid), h.objects.Player()
		if crystal == nil || player == nil || crystal.MetresFrom(player) > leaveM {
			h.closeOffer()
		}
	}
	views.House = h.view
}

func (h *House) closeOffer() { h.change(func(v *play.House) { v.Offer = play.HouseOffer{} }) }

// Reset implements feature.Feature.
func (h *House) Reset(feature.Reason) { h.view = &play.House{} }
