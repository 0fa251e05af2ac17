package trade

import (
	"cmp"
	"errors"
	"maps"

	"acdream/internal/game/feature"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/prop"
	"acdream/messages/play"
)

const (
	notOpen    play.Refusal = "No trade is open."
	changed    play.Refusal = "The offers have changed. Look at them again before you accept."
	exchanging play.Refusal = "The items are already changing hands."
)

// Do implements feature.Feature.
func (t *Trade) Do(c play.Command, r *feature.Request) bool {
	switch c := c.(type) {
	case play.Use:
		o, err := feature.Subject(t.env, t.objects, c.GUID)
		if err != nil || o.Kind() != play.KindPlayer || o.GUID == t.objects.Self() {
			return false
		}
		t.ask(o.GUID, r)
	case play.OpenTrade:
		t.ask(cmp.Or(c.Partner, t.env.Views().Target.GUID), r)
	case play.AddToTrade:
		t.offer(c, r)
	case play.AcceptTrade:
		t.accept(c.Revision, r)
	case play.DeclineTrade:
		t.send(&msg.DeclineTrade{}, &t.declining, r)
	case play.ResetTrade:
		t.send(&msg.ResetTrade{}, &t.resetting, r)
	case play.CloseTrade:
		t.send(&msg.CloseTrade{}, &t.closing, r)
	default:
		return false
	}
	return true
}

func (t *Trade) ask(partner msg.GUID, r *feature.Request) {
	switch o := t.objects.Standing(partner); {
	case !t.env.InWorld():
		r.End(play.NotInWorld)
	case o == nil || o.Kind() != play.KindPlayer || partner == t.objects.Self():
		r.Refuse("Choose another player to trade with.")
	case t.state.Partner == partner:
		r.Done()
	case t.state.Partner != 0:
		r.Refuse("Close your trade with " + t.state.PartnerName + " first.")
	default:
		t.env.Approach(r)
		t.await(&msg.OpenTrade{GUID: partner}, &t.opening, r)
	}
}

// whyNoAnswer returns why the server would not answer, or nil.
func (t *Trade) whyNoAnswer() error {
	switch {
	case t.state.Partner == 0:
		return notOpen
	case t.exchanging():
		return exchanging
	}
	return nil
}

func (t *Trade) send(action msg.Message, waiting **feature.Request, r *feature.Request) {
	if err := t.whyNoAnswer(); err != nil {
		r.End(err)
		return
	}
	t.await(action, waiting, r)
}

// await sends an action whose answer ends a request, in place of any like it.
func (t *Trade) await(action msg.Message, waiting **feature.Request, r *feature.Request) {
	if err := t.env.Act(action); err != nil {
		r.End(err)
		return
	}
	earlier := *waiting
	*waiting = r
	earlier.End(play.Cancelled)
}

func (t *Trade) offer(c play.AddToTrade, r *feature.Request) {
	it, _, err := feature.Part(t.env, c.GUID, c.Amount)
	if err = cmp.Or(t.whyNoAnswer(), err); err != nil {
		r.End(err)
		return
	}
	if indexOf(t.state.Mine, c.GUID) >= 0 || t.adding[c.GUID].Open() {
		r.Refuse(it.Name + " is already on offer.")
		return
	}
	// The partner would not see what is in a pack, so that is offered in its place.
	if pack := t.env.Views().Inventory.Pack(c.GUID); pack != nil && len(pack.Items) > 0 {
		t.offerEach(pack.Items, c.Sure, r)
		return
	}
	var precious []play.Item
	if !c.Sure {
		precious = append(precious, *it)
	}
	partner := t.state.Partner
	feature.ConfirmParting(t.env, r, "Offer", precious, func() {
		feature.Separate(t.env, r, c.GUID, c.Amount, func(stack msg.GUID) { t.put(partner, stack, r) })
	})
}

func (t *Trade) offerEach(items []play.Item, sure bool, r *feature.Request) {
	switch {
	case len(items) == 0:
		r.Done()
	case indexOf(t.state.Mine, items[0].GUID) >= 0:
		t.offerEach(items[1:], sure, r)
	default:
		r.Prolong()
		t.env.Do(play.AddToTrade{GUID: items[0].GUID, Sure: sure}, func(result error) {
			if result != nil && !errors.Is(result, play.Cancelled) {
				r.End(result)
			} else if r.Open() {
				t.offerEach(items[1:], sure, r)
			}
		})
	}
}

func (t *Trade) put(partner, stack msg.GUID, r *feature.Request) {
	if t.state.Partner != partner {
		r.End(notOpen)
		return
	}
	waiting := t.adding[stack]
	t.send(&msg.AddToTrade{GUID: stack, Slot: uint32(len(t.state.Mine))}, &waiting, r)
	t.adding[stack] = waiting
}

func (t *Trade) accept(revision uint64, r *feature.Request) {
	maps.DeleteFunc(t.adding, func(_ msg.GUID, r *feature.Request) bool { return !r.Open() })
	switch s := &t.state; {
	case s.Partner == 0:
		r.End(notOpen)
	case revision != s.Revision || len(t.adding) > 0 || t.resetting.Open():
		r.End(changed)
	case !t.allShown():
		r.Refuse("Not all that is on offer can be seen yet.")
	case s.Accepted:
		r.Done()
	case t.accepting.Open():
		r.Refuse("Your acceptance is already on its way.")
	default:
		t.acceptSent = true
		t.await(&msg.AcceptTrade{
			Partner: s.Partner, Initiator: t.objects.Self(), Accepted: true, PartnerAccepted: s.PartnerAccepted,
			Mine: carried(s.Mine), Theirs: carried(s.Theirs),
		}, &t.accepting, r)
	}
}

func carried(items []play.Item) []msg.Carried {
	list := make([]msg.Carried, len(items))
	for i := range items {
		list[i].GUID = items[i].GUID
		if items[i].TakesPackSlot {
			list[i].Kind = prop.KindPack
		}
	}
	return list
}
