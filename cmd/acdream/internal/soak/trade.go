package soak

import (
	"context"
	"time"

	"acdream/actors"
	"acdream/messages/play"
)

// startPartner logs in a second player, in an app of its own, where nothing goes wrong.
func (r *run) startPartner(ctx context.Context) (partner *player, leave func()) {
	input := make(chan string)
	login := actors.Login{Server: r.server.address, Account: "partner", Password: actors.NewPassword("soak")}
	app := actors.Start(actors.Config{Log: r.log, Bots: []actors.Bot{{Login: login, Input: input}}})
	ctx, cancel := context.WithCancel(ctx)
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		if err := app.Run(ctx); err != nil {
			r.log.Error("the trading partner has failed", "error", err)
		}
	}()
	return &player{run: r, client: app.Player(1), ctx: ctx}, func() {
		defer cancel()
		close(input) // which logs off
		timeout := time.AfterFunc(patience, cancel)
		defer timeout.Stop()
		<-ended
	}
}

// trade buys a pumpkin from the partner. A trade that a fault spoils is closed and begun again.
func (p *player) trade(v play.Views, partner *player) bool {
	theirs := partner.view()
	if partner.err != nil {
		p.err = partner.err
		return false
	}
	if !p.has(v, pyrealClass, 1000) || !partner.has(theirs, pumpkinClass, 1) {
		return false
	}
	defer p.endTrade(partner)
	them := theirs.Objects.Player.GUID
	pumpkins := v.Inventory.Count(pumpkinClass)
	p.do(play.GoTo{GUID: them})
	return p.do(play.SetCombatMode{Mode: play.PeaceMode}) && p.do(play.OpenTrade{Partner: them}) &&
		p.do(play.AddToTrade{GUID: v.Inventory.OfClass(pyrealClass).GUID, Amount: 1}) &&
		partner.do(play.AddToTrade{GUID: theirs.Inventory.OfClass(pumpkinClass).GUID}) &&
		p.accept() && partner.accept() &&
		p.soon(func(v play.Views) bool { return v.Inventory.Count(pumpkinClass) > pumpkins })
}

// accept agrees to the trade once each side shows one item.
func (p *player) accept() bool {
	var seen *play.Trade
	return p.soon(func(v play.Views) bool {
		seen = v.Trade
		return len(seen.Mine) == 1 && len(seen.Theirs) == 1 && seen.Theirs[0].Class != 0
	}) && p.do(play.AcceptTrade{Revision: seen.Revision})
}

func (p *player) endTrade(partner *player) {
	if v := partner.view(); partner.err == nil && v.Trade.Partner != 0 {
		partner.do(play.CloseTrade{})
	}
	p.soon(func(v play.Views) bool { return v.Trade.Partner == 0 })
}
