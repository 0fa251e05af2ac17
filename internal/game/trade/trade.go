// Package trade is the feature that trades securely with another player.
//
// A server takes an acceptance as given for whatever is on offer when it arrives.
// So this feature accepts only a revision that has been seen, and takes back an
// acceptance that may have crossed with a change.
package trade

import (
	"cmp"
	"slices"
	"time"

	"acdream/internal/game/feature"
	"acdream/internal/game/object"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/notice"
	"acdream/messages/play"
)

const (
	// maxOffered items are shown of each side. With more, the trade cannot be accepted.
	maxOffered = 512
	// crossingTime is how long after our acceptance is confirmed a change may yet
	// have come before it. ACE tells of the partner's items a moment late.
	crossingTime = time.Second
)

// Trade is the trade that is open.
type Trade struct {
	env     feature.Env
	objects *object.Store

	state      play.Trade // its lists are never changed in place
	overflowed bool
	acceptSent bool // and not yet confirmed
	acceptedAt time.Time

	opening, accepting, declining, resetting, closing *feature.Request
	adding                                            map[msg.GUID]*feature.Request

	view *play.Trade // nil when out of date
}

// New returns the feature.
func New(env feature.Env, objects *object.Store) *Trade {
	return &Trade{env: env, objects: objects, adding: map[msg.GUID]*feature.Request{}}
}

// Handle implements feature.Feature.
func (t *Trade) Handle(m msg.Message) {
	switch m := m.(type) {
	case *msg.TradeOpened:
		t.open(m)
	case *msg.Failure:
		t.hear(m.Code)
	}
	if t.state.Partner == 0 {
		return
	}
	switch m := m.(type) {
	case *msg.TradeAdded:
		t.add(m)
	case *msg.TradeRefused:
		t.refuse(m)
	case *msg.TradeAccepted:
		t.setAccepted(m.GUID, true)
	case *msg.TradeDeclined:
		t.setAccepted(m.GUID, false)
	case *msg.TradeReset, *msg.TradeCleared:
		t.empty()
		t.resetting.Done()
	case *msg.TradeClosed:
		t.close(reasonFor(m.Reason))
	}
}

func (t *Trade) open(m *msg.TradeOpened) {
	partner := m.Partner
	if partner == t.objects.Self() {
		partner = m.Initiator
	}
	t.close("Another trade has begun.")
	t.state.Partner = partner
	t.state.PartnerName = "Someone"
	if o := t.objects.Get(partner); o != nil {
		t.state.PartnerName = cmp.Or(o.Name, t.state.PartnerName)
	}
	t.state.Revision++
	t.view = nil
	t.env.Emit(play.TradeOpened{Partner: partner, PartnerName: t.state.PartnerName})
	t.opening.Done()
}

func (t *Trade) hear(code uint32) {
	switch {
	case code == notice.TradeComplete && t.state.Partner != 0:
		s := t.state
		t.env.Emit(play.TradeCompleted{Partner: s.Partner, PartnerName: s.PartnerName, Gave: s.Mine, Got: s.Theirs})
		t.empty()
	case code >= notice.IgnoresTrade && code <= notice.TradeNeedsPeace && code != notice.TradeClosed:
		t.opening.End(feature.Outcome(code))
	}
}

func (t *Trade) add(m *msg.TradeAdded) {
	side := &t.state.Theirs
	if m.Side == msg.OwnSide {
		side = &t.state.Mine
	}
	it := play.Item{GUID: m.GUID, Stack: 1, MaxStack: 1}
	if o := t.objects.Get(m.GUID); o != nil {
		it = object.ItemOf(o.GUID, &o.Desc)
	}
	switch {
	case indexOf(*side, m.GUID) >= 0:
	case len(*side) == maxOffered:
		t.overflowed = true
	default:
		*side = append(slices.Clip(*side), it)
	}
	t.revise(t.acceptSent || t.state.Accepted && t.env.Now().Sub(t.acceptedAt) < crossingTime)
	t.answerAdding(m.GUID, nil)
}

func (t *Trade) refuse(m *msg.TradeRefused) {
	isIt := func(it play.Item) bool { return it.GUID == m.GUID }
	t.state.Mine = slices.DeleteFunc(slices.Clone(t.state.Mine), isIt)
	t.state.Theirs = slices.DeleteFunc(slices.Clone(t.state.Theirs), isIt)
	t.revise(t.acceptSent)
	t.answerAdding(m.GUID, cmp.Or[error](feature.Outcome(m.Code), play.Refusal(t.state.PartnerName+" cannot be given that.")))
}

func (t *Trade) answerAdding(guid msg.GUID, result error) {
	r := t.adding[guid]
	delete(t.adding, guid)
	r.End(result)
}

// revise follows a change of either offer, which clears both acceptances without
// a message. If ours may still stand on the server, it is taken back.
func (t *Trade) revise(mayStand bool) {
	if mayStand {
		_ = t.env.Act(&msg.DeclineTrade{}) // with no server, there is no trade
	}
	t.acceptSent = false
	t.state.Revision++
	t.state.Accepted = false
	t.state.PartnerAccepted = false
	t.announce()
	t.accepting.End(changed)
}

func (t *Trade) setAccepted(who msg.GUID, accepted bool) {
	if who != t.objects.Self() {
		t.state.PartnerAccepted = accepted
		t.announce()
		return
	}
	t.state.Accepted = accepted
	t.announce()
	if !accepted {
		t.declining.Done()
		return
	}
	t.acceptSent = false
	t.acceptedAt = t.env.Now()
	t.accepting.Done()
}

func (t *Trade) empty() {
	s := &t.state
	if len(s.Mine)+len(s.Theirs) == 0 && !s.Accepted && !s.PartnerAccepted {
		return
	}
	t.dropOffers()
	t.revise(t.acceptSent)
}

// dropOffers forgets the partner's items, so that one which is offered again is
// not shown as it used to be. The server deletes none of them.
func (t *Trade) dropOffers() {
	theirs := t.state.Theirs
	t.state.Mine = nil
	t.state.Theirs = nil
	t.overflowed = false
	t.view = nil
	for i := range theirs {
		o := t.objects.Get(theirs[i].GUID)
		if o != nil && o.Where == object.Stowed && t.env.Views().Inventory.Own(o.GUID) == nil {
			t.objects.Forget(o.GUID)
		}
	}
}

func reasonFor(code uint32) string {
	if code == msg.ClosedByCombat {
		return "The trade was ended by combat."
	}
	return "The trade is closed."
}

func (t *Trade) close(reason string) {
	partner := t.state.Partner
	if partner == 0 {
		return
	}
	t.dropOffers()
	t.state = play.Trade{Revision: t.state.Revision}
	t.acceptSent = false
	t.view = nil
	t.env.Emit(play.TradeClosed{Partner: partner, Reason: reason})
	for guid := range t.adding {
		t.answerAdding(guid, play.Refusal(reason))
	}
	for _, r := range [...]*feature.Request{t.accepting, t.declining, t.resetting} {
		r.Refuse(reason)
	}
	t.closing.Done()
}

// Watch implements feature.Watcher. The offers keep their own descriptions, as
// the store forgets an item in a pack that it has not been told of.
func (t *Trade) Watch(o *object.Object, change object.Change) {
	if change != object.Described && change != object.Amended {
		return
	}
	for _, side := range [...]*[]play.Item{&t.state.Mine, &t.state.Theirs} {
		i := indexOf(*side, o.GUID)
		if i < 0 || t.exchanging() {
			continue
		}
		if it := object.ItemOf(o.GUID, &o.Desc); it != (*side)[i] {
			*side = slices.Concat((*side)[:i], []play.Item{it}, (*side)[i+1:])
			// The server clears no acceptance for this, and the partner's may stand.
			partnerAccepted := t.state.PartnerAccepted
			t.revise(t.acceptSent || t.state.Accepted)
			if partnerAccepted {
				t.setAccepted(t.state.Partner, true)
			}
		}
	}
}

func (t *Trade) exchanging() bool { return t.state.Accepted && t.state.PartnerAccepted }

// allShown reports whether the view tells all that is on offer.
func (t *Trade) allShown() bool {
	return !t.overflowed && !slices.ContainsFunc(t.state.Theirs, func(it play.Item) bool { return it.Class == 0 })
}

func (t *Trade) announce() {
	t.view = nil
	if t.allShown() {
		t.env.Emit(play.TradeChanged{Trade: t.state})
	}
}

func indexOf(items []play.Item, guid msg.GUID) int {
	return slices.IndexFunc(items, func(it play.Item) bool { return it.GUID == guid })
}

// View implements feature.Feature.
func (t *Trade) View(views *play.Views) {
	if t.view == nil {
		view := t.state
		t.view = &view
	}
	views.Trade = t.view
}

// Reset implements feature.Feature.
func (t *Trade) Reset(feature.Reason) { t.close("You have left the world.") }
