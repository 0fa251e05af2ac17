package sandbox

import (
	"slices"
	"time"

	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/notice"
	"acdream/internal/protocol/prop"
)

// handOverTime is how long traded items are with neither side.
const handOverTime = 500 * time.Millisecond

// secureTrades is secure trade, between players or with a pedlar.
type secureTrades struct {
	noHooks
	sides   map[msg.GUID]*tradeSide // of the players who are trading
	pedlars []*object
}

// A tradeSide is one of the two in a trade.
type tradeSide struct {
	*object
	player     *player // nil for a pedlar
	partner    *tradeSide
	offers     []*object
	accepted   bool
	exchanging bool
}

func (s *tradeSide) both() [2]*tradeSide { return [2]*tradeSide{s, s.partner} }

func (s *tradeSide) event(m msg.Message) {
	if s.player != nil {
		s.player.event(m)
	}
}

func (s *tradeSide) tellBoth(m msg.Message) {
	s.event(m)
	s.partner.event(m)
}

func (e *secureTrades) handle(p *player, m msg.Message) bool {
	s := e.sides[p.GUID]
	switch m := m.(type) {
	case *msg.OpenTrade:
		e.ask(p, p.find(m.GUID))
	case *msg.AddToTrade, *msg.AcceptTrade, *msg.DeclineTrade, *msg.ResetTrade, *msg.CloseTrade:
		if s != nil && !s.exchanging {
			e.act(s, m)
		}
	case *msg.Drop:
		return s.holdsBack(m.GUID)
	case *msg.Give:
		return s.holdsBack(m.GUID)
	case *msg.SplitToContainer:
		return s.holdsBack(m.GUID)
	case *msg.SplitToGround:
		return s.holdsBack(m.GUID)
	case *msg.Merge:
		return s.holdsBack(m.From) || s.holdsBack(m.To)
	default:
		return false
	}
	return true
}

// holdsBack refuses the move of an item that is on offer. s may be nil.
func (s *tradeSide) holdsBack(guid msg.GUID) bool {
	if s.offered(guid) == nil {
		return false
	}
	s.player.refuseMove(guid, notice.BeingTraded, "")
	return true
}

// offered returns an item that a side has on offer, or nil. s may be nil.
func (s *tradeSide) offered(guid msg.GUID) *object {
	if s == nil {
		return nil
	}
	if i := slices.IndexFunc(s.offers, func(o *object) bool { return o.GUID == guid }); i >= 0 {
		return s.offers[i]
	}
	return nil
}

func (e *secureTrades) find(p *player, guid msg.GUID) *object {
	if s := e.sides[p.GUID]; s != nil {
		return s.partner.offered(guid)
	}
	return nil
}

func (e *secureTrades) ask(p *player, o *object) {
	other := p.realm.playerOf(o)
	if other == p || other == nil && !slices.Contains(e.pedlars, o) || e.refuses(p, other) {
		return
	}
	p.approach(o, func(reached bool) {
		if !reached {
			p.fail(notice.TradeTooFar)
			return
		}
		if e.refuses(p, other) {
			return
		}
		asker := &tradeSide{object: p.object, player: p}
		asked := &tradeSide{object: o, player: other, partner: asker}
		asker.partner = asked
		e.sides[p.GUID] = asker
		p.event(&msg.TradeOpened{Initiator: p.GUID, Partner: o.GUID})
		if other == nil {
			e.pedlarOffer(asked)
			return
		}
		e.sides[other.GUID] = asked
		other.event(&msg.TradeOpened{Initiator: p.GUID, Partner: p.GUID})
	})
}

// refuses tells a player why there can be no trade with another, who is nil for a pedlar.
func (e *secureTrades) refuses(p, other *player) bool {
	switch {
	case other != nil && other.sheet.Options.On(prop.OptionIgnoreTrade):
		p.fail(notice.IgnoresTrade)
	case e.sides[p.GUID] != nil, other != nil && e.sides[other.GUID] != nil:
		p.fail(notice.AlreadyTrading)
	case p.mode() != prop.ModePeace, other != nil && other.mode() != prop.ModePeace:
		p.fail(notice.TradeNeedsPeace)
	default:
		return false
	}
	return true
}

func (e *secureTrades) act(s *tradeSide, m msg.Message) {
	switch m := m.(type) {
	case *msg.AddToTrade:
		s.offer(s.player.own(m.GUID))
		e.pedlarAccept(s.partner)
	case *msg.AcceptTrade:
		e.accept(s)
	case *msg.DeclineTrade:
		s.decline()
	case *msg.ResetTrade:
		s.empty()
		s.tellBoth(&msg.TradeReset{GUID: s.GUID})
		e.pedlarOffer(s.partner)
	case *msg.CloseTrade:
		e.close(s, msg.ClosedByPlayer)
	}
}

// offer clears both acceptances without a word, even for an item that it refuses.
func (s *tradeSide) offer(o *object) {
	s.accepted = false
	s.partner.accepted = false
	if o == nil {
		return
	}
	if slices.ContainsFunc(append(o.contents.all(), o), func(o *object) bool { return o.props.Int(prop.Attuned) != 0 }) {
		s.event(&msg.TradeRefused{GUID: o.GUID, Code: notice.Attuned})
		return
	}
	if s.offered(o.GUID) == nil {
		s.offers = append(s.offers, o)
	}
	s.event(&msg.TradeAdded{GUID: o.GUID, Side: msg.OwnSide})
	if other := s.partner.player; other != nil {
		other.send(&o.CreateObject)
		other.event(&msg.TradeAdded{GUID: o.GUID, Side: msg.PartnerSide})
	}
}

func (s *tradeSide) decline() {
	s.accepted = false
	s.tellBoth(&msg.TradeDeclined{GUID: s.GUID})
}

func (s *tradeSide) empty() {
	for _, side := range s.both() {
		side.offers = nil
		side.accepted = false
	}
}

func (e *secureTrades) accept(s *tradeSide) {
	s.accepted = true
	s.tellBoth(&msg.TradeAccepted{GUID: s.GUID})
	if !s.partner.accepted {
		return
	}
	for _, side := range s.both() {
		switch p := side.player; {
		case p == nil:
		case slices.ContainsFunc(side.offers, func(o *object) bool { return !p.has(o) }):
			side.decline()
			return
		case p.busy || !p.canReceiveAll(side.partner.offers):
			s.tellBoth(&msg.Notice{Text: p.Weenie.Name + " cannot take the items now."})
			s.empty()
			s.tellBoth(&msg.TradeCleared{})
			return
		}
	}
	e.exchange(s)
}

func (e *secureTrades) exchange(s *tradeSide) {
	var r *realm
	for _, side := range s.both() {
		side.exchanging = true
		if p := side.player; p != nil {
			r = p.realm
			p.busy = true // so that there is still room when the items come
			for _, o := range side.offers {
				p.release(o)
				p.send(o.deletion())
			}
		}
	}
	r.after(handOverTime, func() {
		for _, side := range s.both() {
			side.exchanging = false
			if p := side.player; p != nil {
				p.busy = p.leaving
				for _, o := range side.partner.offers {
					p.receive(o)
				}
				p.fail(notice.TradeComplete)
				p.event(&msg.TradeReset{GUID: p.GUID})
			}
		}
		s.empty()
	})
}

func (e *secureTrades) close(s *tradeSide, reason uint32) {
	for _, side := range s.both() {
		delete(e.sides, side.GUID)
	}
	s.tellBoth(&msg.TradeClosed{Reason: reason})
	s.tellBoth(&msg.Failure{Code: notice.TradeClosed})
}

func (e *secureTrades) beat(*realm) {
	for _, s := range e.sides {
		if s.player.mode() != prop.ModePeace && !s.exchanging {
			s.tellBoth(&msg.Failure{Code: notice.TradeNeedsPeace})
			e.close(s, msg.ClosedByCombat)
		}
	}
}

func (e *secureTrades) leave(p *player) {
	if s := e.sides[p.GUID]; s != nil {
		e.close(s, msg.ClosedByPlayer)
	}
}
