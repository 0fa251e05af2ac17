package sandbox

import (
	"strconv"
	"strings"

	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/notice"
	"acdream/internal/protocol/prop"
)

// giftReceiver is a feature whose creatures accept gifts.
type giftReceiver interface {
	// accepts returns what follows the gift of an item to a creature, or nil if it is not wanted.
	accepts(p *player, creature, item *object) func()
}

func (p *player) give(m *msg.Give) {
	if p.tooBusy(m.GUID) {
		return
	}
	o := p.itemToPartWith(m.GUID)
	if o == nil {
		return
	}
	to := p.find(m.Target)
	amount := int(m.Amount)
	if to == nil || !p.knows(to) || to == p.object || amount < 1 || amount > o.count() {
		p.refuseMove(m.GUID, notice.None, "That cannot be given.")
		return
	}
	p.approach(to, func(reached bool) {
		switch other := p.realm.playerOf(to); {
		case !reached || !p.has(o) || amount > o.count():
			p.refuseMove(m.GUID, notice.Cancelled, "")
		case other != nil:
			p.giveToPlayer(other, o, amount)
		default:
			p.giveToCreature(to, o)
		}
	})
}

func (p *player) giveToPlayer(other *player, o *object, amount int) {
	switch {
	case !other.sheet.Options.On(prop.OptionAcceptGifts):
		p.event(&msg.FailureText{Code: notice.RefusesGifts, Text: other.Weenie.Name})
		p.refuseMove(o.GUID, notice.None, "")
	case other.busy || !other.canReceive(o):
		p.refuseMove(o.GUID, notice.None, "")
	default:
		gift := p.handOver(other.object, o, amount)
		other.receive(gift)
		other.inform(p.Weenie.Name + " gives you " + gift.counted() + ".")
	}
}

// giveToCreature gives one of a stack, which is all that a townsperson ever takes.
func (p *player) giveToCreature(to, o *object) {
	for _, f := range p.realm.features {
		if f, ok := f.(giftReceiver); ok {
			if then := f.accepts(p, to, o); then != nil {
				p.handOver(to, o, 1)
				then()
				return
			}
		}
	}
	p.event(&msg.FailureText{Code: notice.Unwanted, Text: to.Weenie.Name})
	p.refuseMove(o.GUID, notice.None, "")
}

// handOver takes some or all of a stack from the player, and returns it.
func (p *player) handOver(to, o *object, amount int) *object {
	gift := o
	if amount < o.count() {
		p.consume(o, amount)
		gift = p.realm.splitOff(o, amount)
	} else {
		if !o.isWorn() {
			p.send(&msg.ItemRemoved{GUID: o.GUID})
		}
		p.release(o)
		p.event(o.contained(to.GUID, 0))
		p.send(o.deletion())
	}
	p.inform("You give " + to.Weenie.Name + " " + gift.counted() + ".")
	return gift
}

func (o *object) counted() string {
	if o.count() == 1 {
		return o.Weenie.Name
	}
	thing, of, found := strings.Cut(o.Weenie.Name, " of ")
	if found {
		of = " of " + of
	}
	return strconv.Itoa(o.count()) + " " + thing + "s" + of
}
