package live

import (
	"testing"
	"time"

	"acdream/messages/play"
)

// seesOffers waits until each side of the trade has so many items, all described.
func (p *player) seesOffers(mine, theirs int) *play.Trade {
	p.t.Helper()
	return p.until("the offers", func(v play.Views) bool {
		t := v.Trade
		return t.Partner != 0 && len(t.Mine) == mine && len(t.Theirs) == theirs && (theirs == 0 || t.Theirs[theirs-1].Name != "")
	}).Trade
}

func TestSecureTrade(t *testing.T) {
	scenario(t, func(s *server) {
		t := s.t
		ann := s.joinAs(newcomer{name: "Ann", latency: 100 * time.Millisecond})
		bob := s.join("Bob")
		helmet := ann.obtains(helmetClass, "@ci %d", helmetClass)
		pumpkins := bob.obtains(pumpkinClass, "@ci %d 5", pumpkinClass)
		mace := bob.obtains(maceClass, "@ci %d", maceClass)
		ann.do(play.Use{GUID: ann.find(bob.name).GUID})
		if trade := bob.seesOffers(0, 0); trade.Partner != ann.view().Objects.Player.GUID {
			t.Fatalf("he trades with %+v", trade)
		}

		bob.do(play.AddToTrade{GUID: mace.GUID})
		ann.seesOffers(0, 1)
		ann.do(play.ResetTrade{})
		bob.seesOffers(0, 0)

		ann.do(play.AddToTrade{GUID: helmet.GUID})
		bob.do(play.AddToTrade{GUID: pumpkins.GUID, Amount: 2})
		seen := ann.seesOffers(1, 1)
		if facts := bob.examines(bob.seesOffers(1, 1).Theirs[0].GUID); facts["Armour level"].Value == "" || seen.Theirs[0].Stack != 2 {
			t.Errorf("he sees %v, and she sees %+v", facts, seen.Theirs)
		}
		ann.refused(play.Drop{GUID: helmet.GUID})
		ann.do(play.AcceptTrade{Revision: seen.Revision})
		bob.until("her acceptance", func(v play.Views) bool { return v.Trade.PartnerAccepted })

		bob.do(play.AddToTrade{GUID: mace.GUID})
		changed := ann.seesOffers(1, 2)
		if changed.Accepted || bob.view().Trade.PartnerAccepted {
			t.Fatal("an acceptance outlived a change")
		}
		ann.refused(play.AcceptTrade{Revision: seen.Revision})
		bob.do(play.AcceptTrade{Revision: bob.seesOffers(2, 1).Revision})
		bob.do(play.DeclineTrade{})
		bob.do(play.AcceptTrade{Revision: bob.view().Trade.Revision})
		ann.do(play.AcceptTrade{Revision: changed.Revision})

		ann.until("her side of the trade", func(v play.Views) bool {
			return v.Inventory.Own(helmet.GUID) == nil && v.Inventory.Count(pumpkinClass) == 2 && v.Inventory.Count(maceClass) == 1 && len(v.Trade.Mine) == 0
		})
		bob.until("his side of the trade", func(v play.Views) bool {
			return v.Inventory.Count(helmetClass) == 1 && v.Inventory.Count(pumpkinClass) == 3 && v.Inventory.Own(mace.GUID) == nil
		})
		bob.do(play.CloseTrade{})
		ann.until("the end of the trade", func(v play.Views) bool { return v.Trade.Partner == 0 && len(events[play.TradeClosed](ann)) == 1 })
		if done := events[play.TradeCompleted](ann); len(done) != 1 || len(done[0].Gave) != 1 || len(done[0].Got) != 2 {
			t.Errorf("it was completed as %+v", done)
		}

		ann.do(play.OpenTrade{Partner: ann.find(bob.name).GUID})
		ann.do(play.AddToTrade{GUID: mace.GUID})
		bob.logOff()
		ann.until("the trade to end with her partner", func(v play.Views) bool { return v.Trade.Partner == 0 && v.Inventory.Own(mace.GUID) != nil })
	})
}

func TestTradeWithTheSandboxsPedlar(t *testing.T) {
	scenario(t, func(s *server) {
		if s.isACE {
			s.t.Skip("only the sandbox has a pedlar")
		}
		ann := s.join("Ann")
		ann.do(play.Use{GUID: ann.find("Pedlar").GUID})
		sword := ann.seesOffers(0, 1).Theirs[0]
		before := ann.view().Inventory
		ann.do(play.AddToTrade{GUID: before.OfClass(pyrealClass).GUID, Amount: 100})
		offered := ann.until("his acceptance", func(v play.Views) bool { return v.Trade.PartnerAccepted }).Trade
		ann.do(play.AcceptTrade{Revision: offered.Revision})
		ann.until("the sword", func(v play.Views) bool {
			return v.Inventory.Own(sword.GUID) != nil && v.Inventory.Coins == before.Coins-100
		})
	})
}
