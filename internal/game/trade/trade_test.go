package trade_test

import (
	"testing"
	"time"

	"acdream/internal/game/gametest"
	"acdream/internal/protocol/login"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/notice"
	"acdream/messages/play"
)

const me, partner, notes, gem = gametest.Me, 0x50000002, 0x80000010, 0x80000011

// offer is an item in a side pack of the partner's, of which we know nothing.
func offer(guid msg.GUID, n uint16) (*msg.TradeAdded, *msg.CreateObject) {
	return &msg.TradeAdded{GUID: guid, Side: msg.PartnerSide},
		&msg.CreateObject{GUID: guid, Weenie: msg.WeenieDesc{Name: "Note", Class: 7, StackSize: n, Container: 0x80000099}}
}

// trading returns a rig whose player has been asked to trade, and is offered 100 notes.
func trading() *gametest.Rig {
	r := gametest.Playing()
	r.Hear(gametest.Creature(partner, gametest.At(gametest.Home, 101, 100)), &msg.TradeOpened{Initiator: partner, Partner: partner})
	r.Hear(offer(notes, 100))
	return r
}

func accept(r *gametest.Rig) *gametest.Result {
	return r.Try(play.AcceptTrade{Revision: r.Views().Trade.Revision})
}

func TestWhatHasNotBeenSeenIsNeverAccepted(t *testing.T) {
	r := trading()
	seen := r.Views().Trade.Revision
	added, described := offer(notes, 1)
	r.Hear(&msg.TradeReset{GUID: partner}, added)
	told := len(gametest.Told[play.TradeChanged](r))
	if stack := r.Views().Trade.Theirs[0].Stack; stack == 100 || accept(r).Err == nil {
		t.Errorf("offered again, it is shown as %d, and can be accepted", stack)
	}
	r.Hear(described)
	if r.Try(play.AcceptTrade{Revision: seen}).Err == nil || r.Try(play.AcceptTrade{}).Err == nil || len(gametest.SentOf[*msg.AcceptTrade](r)) != 0 {
		t.Errorf("sent %v", r.Sent)
	}
	if changes := gametest.Told[play.TradeChanged](r)[told:]; len(changes) != 1 || changes[0].Trade.Theirs[0].Name != "Note" {
		t.Errorf("it was told as %+v", changes)
	}
}

func TestAnAcceptanceThatMayHaveCrossedAChangeIsTakenBack(t *testing.T) {
	for name, c := range map[string]struct {
		confirmed bool
		later     time.Duration
		declines  int
	}{"on its way": {false, 0, 1}, "just confirmed": {true, 0, 1}, "long before": {true, 5 * time.Second, 0}} {
		r := trading()
		result := accept(r)
		if c.confirmed {
			r.Hear(&msg.TradeAccepted{GUID: me})
		}
		r.Wait(c.later)
		r.Hear(offer(gem, 1))
		if declines := len(gametest.SentOf[*msg.DeclineTrade](r)); declines != c.declines || r.Views().Trade.Accepted || result.Done() != c.confirmed {
			t.Errorf("%s: %d declines, it ended as %v, showing %+v", name, declines, result, r.Views().Trade)
		}
	}
}

func TestARefusedItemAndAFailedExchangeClearAcceptances(t *testing.T) {
	r := trading()
	r.Carry(gem, msg.WeenieDesc{Name: "Gem", Class: 8})
	r.Hear(&msg.TradeAccepted{GUID: partner})
	add := r.Try(play.AddToTrade{GUID: gem})
	if accept(r).Err == nil {
		t.Error("it was accepted with an item on its way")
	}
	r.Hear(&msg.TradeRefused{GUID: gem, Code: notice.Attuned})
	if v := r.Views().Trade; add.Err == nil || v.PartnerAccepted || len(v.Mine) != 0 {
		t.Errorf("it ended as %v, showing %+v", add, v)
	}
	r.Hear(&msg.TradeAccepted{GUID: partner}, &msg.TradeAccepted{GUID: me}, &msg.TradeCleared{})
	if v := r.Views().Trade; v.Accepted || v.PartnerAccepted || len(v.Theirs) != 0 || v.Partner != partner || len(gametest.Told[play.TradeCompleted](r)) != 0 {
		t.Errorf("it shows %+v", v)
	}
}

func TestAnOfferOutlastsTheStoresMemoryButNotTheLink(t *testing.T) {
	r := trading()
	r.Wait(40 * time.Second)
	examine := r.Try(play.Examine{GUID: notes})
	r.Hear(&msg.Appraisal{GUID: notes})
	if !examine.Done() || r.Views().Examine.Name != "Note" || r.Views().Trade.Theirs[0].Stack != 100 {
		t.Fatalf("examining it ended as %v, showing %+v", examine, r.Views().Trade)
	}
	result := accept(r)
	r.SetLink(login.Status{Phase: login.Choosing})
	r.Serve()
	if v := r.Views(); result.Err == nil || v.Trade.Partner != 0 || v.Examine.GUID != 0 || len(gametest.Told[play.TradeClosed](r)) != 1 {
		t.Errorf("it ended as %v, showing %+v", result, v.Trade)
	}
}
