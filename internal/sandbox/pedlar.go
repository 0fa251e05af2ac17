package sandbox

import (
	"fmt"
	"time"

	"acdream/internal/protocol/msg"
)

// A pedlar stands in for another player, so that one who plays alone can trade.
const (
	// firstPedlar is in the range of players' guids, far above any character's.
	firstPedlar msg.GUID = 0x50FFFF00
	pedlarPause          = time.Second
	pedlarPrice          = 100
)

func (e *secureTrades) populate(r *realm) {
	e.sides = map[msg.GUID]*tradeSide{}
	for i, at := range r.scene.Pedlars {
		o := newPerson(firstPedlar+msg.GUID(i), "Bram the Pedlar", at)
		o.Weenie.Traits |= msg.Player
		e.pedlars = append(e.pedlars, o)
		r.add(o)
	}
}

// pedlarLater runs a pedlar's next move after a pause, if that side is a pedlar's and the trade goes on.
func (e *secureTrades) pedlarLater(s *tradeSide, move func(customer *player)) {
	if s.player != nil {
		return
	}
	p := s.partner.player
	p.after(pedlarPause, func() {
		if e.sides[p.GUID] == s.partner && !s.exchanging {
			move(p)
		}
	})
}

// pedlarOffer has a pedlar put up a weapon.
func (e *secureTrades) pedlarOffer(s *tradeSide) {
	e.pedlarLater(s, func(p *player) {
		if len(s.offers) > 0 {
			return
		}
		o := p.realm.newLoot(classBroadSword)
		o.Weenie.Container = s.GUID
		o.flag(msg.HasContainer, true)
		s.offer(o)
		p.hearFrom(s.object, fmt.Sprintf("Yours for %d pyreals, or anything worth as much.", pedlarPrice))
		e.pedlarAccept(s)
	})
}

// pedlarAccept has a pedlar accept an offer that meets the price.
func (e *secureTrades) pedlarAccept(s *tradeSide) {
	e.pedlarLater(s, func(*player) {
		worth := 0
		for _, o := range s.partner.offers {
			worth += int(o.Weenie.Value)
		}
		switch {
		case len(s.offers) == 0:
			e.pedlarOffer(s)
		case worth >= pedlarPrice && !s.accepted:
			e.accept(s)
		}
	})
}
