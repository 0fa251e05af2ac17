package examine

import (
	"reflect"
	"slices"
	"strings"

	"acdream/internal/game/feature"
	"acdream/internal/game/object"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/prop"
	"acdream/messages/play"
)

// subject is what is known of a thing before it is appraised.
type subject struct {
	play.Item
	traits msg.Traits
}

// sources is the views that say which things are still there.
type sources struct {
	packs *play.Inventory
	shop  *play.Shop
	trade *play.Trade
}

// choose returns what a command names, where GUID 0 is the selection or the nearest.
func (e *Examine) choose(guid msg.GUID) (subject, error) {
	if guid == 0 {
		o, err := feature.Subject(e.env, e.objects, 0)
		if err != nil {
			return subject{}, err
		}
		guid = o.GUID
	}
	about, there := e.find(e.env.Views(), guid)
	if !there {
		return subject{}, feature.NoSuchObject
	}
	return about, nil
}

// find looks wherever a player can point at a thing. The store has no wares, and
// keeps what has gone into another's packs.
func (e *Examine) find(views *play.Views, guid msg.GUID) (about subject, there bool) {
	o := e.objects.Get(guid)
	if o != nil && o.Selectable() && o.Where != object.Stowed {
		about = subject{object.ItemOf(guid, &o.Desc), o.Desc.Traits}
		there = true
	}
	if o != nil && o.Where != object.Standing {
		if it := views.Inventory.Find(guid); it != nil {
			return subject{*it, o.Desc.Traits}, true
		}
	}
	if there {
		return about, true
	}
	if w := views.Shop.Ware(guid); w != nil {
		return subject{Item: w.Item}, true
	}
	if i := slices.IndexFunc(views.Trade.Theirs, func(it play.Item) bool { return it.GUID == guid }); i >= 0 {
		return subject{Item: views.Trade.Theirs[i]}, true
	}
	return subject{}, false
}

// wornInPlaceOf returns the worn item that another would take the place of, or nil.
func wornInPlaceOf(packs *play.Inventory, it *play.Item) *play.Item {
	if it.Slots == 0 || slices.ContainsFunc(packs.Equipped, func(worn play.Item) bool { return worn.GUID == it.GUID }) {
		return nil
	}
	for i := range packs.Equipped {
		worn := &packs.Equipped[i]
		switch {
		case it.Coverage != 0 && worn.Coverage != 0:
			if it.Coverage&worn.Coverage != 0 {
				return worn
			}
		case it.Slots&worn.WornOn != 0, it.Slots&prop.SlotsMainHand != 0 && worn.WornOn&prop.SlotsMainHand != 0 && it.Type == worn.Type:
			return worn
		}
	}
	return nil
}

// View implements feature.Feature.
func (e *Examine) View(views *play.Views) {
	if now := (sources{views.Inventory, views.Shop, views.Trade}); now != e.seen {
		e.dropGone(views)
		e.seen = now
		if panel := e.describe(views.Inventory); !reflect.DeepEqual(panel, e.panel) {
			e.panel = panel
		}
	}
	if e.list == nil {
		e.list = &play.Appraisals{Latest: make([]play.Appraisal, len(e.answers))}
		for i, a := range e.answers {
			e.list.Latest[i] = a.Appraisal
		}
	}
	views.Examine = e.panel
	views.Appraisals = e.list
}

func (e *Examine) dropGone(views *play.Views) {
	gone := func(a *answer) bool {
		_, there := e.find(views, a.GUID)
		return !there
	}
	if e.shown != nil && gone(e.shown) {
		e.shown = nil
	}
	had := len(e.answers)
	e.answers = slices.DeleteFunc(e.answers, gone)
	if len(e.answers) != had {
		e.list = nil
	}
}

func (e *Examine) describe(packs *play.Inventory) *play.Examination {
	if e.shown == nil {
		return &play.Examination{}
	}
	about := e.shown.about
	r := inWords(about, e.shown.raw, e.tables)
	if worn := wornInPlaceOf(packs, &about.Item); worn != nil {
		if i := slices.IndexFunc(e.answers, func(a *answer) bool { return a.GUID == worn.GUID }); i >= 0 {
			r.compare(inWords(e.answers[i].about, e.answers[i].raw, e.tables))
		}
	}
	panel := r.examination()
	if player := e.objects.Player(); player != nil && about.Inscribable && packs.Own(about.GUID) != nil {
		panel.CanInscribe = panel.Scribe == "" || samePerson(panel.Scribe, player.Name)
	}
	return panel
}

// samePerson ignores the plus that marks a server's staff.
func samePerson(a, b string) bool { return strings.TrimPrefix(a, "+") == strings.TrimPrefix(b, "+") }
