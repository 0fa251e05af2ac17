package shop_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"acdream/dat"
	"acdream/internal/asset/tables"
	"acdream/internal/game/gametest"
	"acdream/internal/protocol/login"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/prop"
	"acdream/messages/play"
)

const (
	vendor                       = gametest.Other
	arrows, soldOn, quiver, part = 0x80000010, 0x80000011, 0x80000012, 0x80000013
)

func arrowsOf(n uint16) msg.WeenieDesc {
	return msg.WeenieDesc{Name: "Arrow", Class: 300, ItemType: prop.ItemMissileWeapon, Value: uint32(n), StackSize: n, MaxStackSize: 100}
}

func terms() *msg.Shop {
	one, some := arrowsOf(1), arrowsOf(30)
	return &msg.Shop{GUID: vendor, ItemTypes: prop.ItemMissileWeapon, MaxValue: 1000, BuyRate: 0.9, SellRate: 1.25, Items: []msg.Stock{
		{Amount: msg.Unlimited, GUID: arrows, Weenie: &one}, {Amount: 30, GUID: soldOn, Weenie: &some}, {GUID: 9},
	}}
}

// beside returns a rig whose player has 500 pyreals and 50 arrows, beside a vendor.
func beside() *gametest.Rig {
	r := gametest.Playing()
	keeper := gametest.Creature(vendor, gametest.At(gametest.Home, 102, 100))
	keeper.Weenie.Traits = msg.Vendor
	keeper.Weenie.UseRadius = 3
	r.Hear(keeper, &msg.OwnInt{OwnKey: msg.OwnKey{Key: uint32(prop.Coins)}, Value: 500})
	self := gametest.Creature(gametest.Me, gametest.At(gametest.Home, 100, 100))
	self.Weenie.ItemCapacity = 102
	r.Hear(self)
	r.Carry(quiver, arrowsOf(50))
	return r
}

func shopping() *gametest.Rig {
	r := beside()
	r.Hear(terms())
	return r
}

func TestUsingAVendorIsDoneWhenTheShopIsOpen(t *testing.T) {
	r := beside()
	unanswered := r.Try(play.Use{GUID: vendor})
	r.Hear(&msg.UseDone{})
	r.Wait(7 * time.Second)
	use := r.Try(play.Use{GUID: vendor})
	r.Hear(&msg.UseDone{})
	if unanswered.Err == nil || use.Ended {
		t.Fatalf("with no shop, the uses ended as %v and %v", unanswered, use)
	}
	r.Hear(terms())
	if !use.Done() || len(r.Views().Shop.Stock) != 2 {
		t.Errorf("it ended as %v, with %+v", use, r.Views().Shop)
	}
}

func TestAnOrderIsPricedByTheStackAndASoldStackIsBoughtWhole(t *testing.T) {
	r := shopping()
	r.Try(play.AddToBuyList{GUID: arrows, Amount: 200})
	r.Try(play.AddToBuyList{GUID: arrows})
	r.Try(play.AddToBuyList{GUID: soldOn, Amount: 2})
	if v := r.Views().Shop; v.BuyList[0].Price != 125+125+2 || v.BuyList[1].Amount != 30 || v.BuyTotal != 252+38 {
		t.Errorf("the list is %+v", v.BuyList)
	}
	renewed := terms()
	renewed.Items = renewed.Items[:1]
	r.Hear(renewed)
	if r.Views().Shop.BuyTotal != 252 {
		t.Errorf("what someone else has bought is still listed: %+v", r.Views().Shop.BuyList)
	}
}

func TestAnotherCurrencyIsCountedInThePacks(t *testing.T) {
	r := beside()
	barter := terms()
	barter.Currency = 300
	barter.CurrencyHeld = 999
	barter.CurrencyName = "Arrows"
	r.Hear(barter)
	if err := r.Try(play.Buy{GUID: arrows, Amount: 100}).Err; err == nil || err.Error() != "That costs 125 Arrows, and you have 50." {
		t.Errorf("it ended as %v", err)
	}
	r.Try(play.Buy{GUID: arrows, Amount: 8})
	if sent := gametest.SentOf[*msg.Buy](r); len(sent) != 1 || sent[0].Currency != 300 {
		t.Errorf("sent %+v", sent)
	}
}

func TestARefusedPurchaseKeepsTheListAndNoSecondCrossesIt(t *testing.T) {
	r := shopping()
	r.Try(play.AddToBuyList{GUID: arrows, Amount: 10})
	first, second := r.Try(play.BuyAll{}), r.Try(play.BuyAll{})
	r.Hear(&msg.Notice{Text: "Too heavy!"}, &msg.MoveRefused{GUID: gametest.Me}, &msg.UseDone{})
	v := r.Views().Shop
	if !errors.Is(first.Err, play.Refusal("Too heavy!")) || second.Err == nil || len(gametest.SentOf[*msg.Buy](r)) != 1 || len(v.BuyList) != 1 || v.Dealing {
		t.Errorf("they ended as %v and %v, leaving %+v", first, second, v)
	}
}

func TestALateAnswerDoesNotReopenAShopAndALostLinkClosesIt(t *testing.T) {
	r := shopping()
	buy := r.Try(play.Buy{GUID: arrows})
	r.Try(play.CloseShop{})
	r.Hear(terms(), &msg.UseDone{})
	if !buy.Done() || r.Views().Shop.Vendor != 0 {
		t.Errorf("it ended as %v, showing %+v", buy, r.Views().Shop)
	}
	r.Hear(terms())
	sell := r.Try(play.Sell{GUID: quiver})
	r.SetLink(login.Status{Phase: login.Choosing})
	if !errors.Is(sell.Err, play.CutOff) || r.Views().Shop.Vendor != 0 {
		t.Errorf("it ended as %v, showing %+v", sell, r.Views().Shop)
	}
}

func TestPartOfAStackIsSplitOffAndOnlyThatIsSold(t *testing.T) {
	r := shopping()
	r.Try(play.AddToSellList{GUID: quiver, Amount: 20})
	if total := r.Views().Shop.SellTotal; total != 18 {
		t.Errorf("it would fetch %d", total)
	}
	sell := r.Try(play.SellAll{})
	r.Carry(part, arrowsOf(20))
	r.Hear(&msg.SetStackSize{GUID: quiver, Size: 30, Value: 30})
	if sent := gametest.SentOf[*msg.Sell](r); len(sent) != 1 || !slices.Equal(sent[0].Items, []msg.Lot{{GUID: part, Amount: 20}}) {
		t.Fatalf("sent %+v, and it ended as %v", r.Sent, sell)
	}
	// Refused, the list must not split the stack again.
	r.Hear(&msg.MoveRefused{GUID: gametest.Me}, &msg.UseDone{})
	if list := r.Views().Shop.SellList; sell.Err == nil || len(list) != 1 || list[0].GUID != part {
		t.Errorf("it ended as %v, leaving %+v", sell, list)
	}
}

func TestSellingSomethingRetainedAsksAndLooksAgain(t *testing.T) {
	r := shopping()
	kept := arrowsOf(5)
	kept.Traits = msg.Retained
	r.Carry(part, kept)
	sell := r.Try(play.Sell{GUID: part})
	if question := r.Views().Prompts.First().Text; !strings.Contains(question, "retained") {
		t.Fatalf("it asks %q", question)
	}
	r.TeleportTo(gametest.At(gametest.Home, 150, 100))
	r.Wait(time.Second)
	r.Try(play.Answer{Yes: true})
	if sell.Err == nil || r.Views().Shop.Vendor != 0 || len(gametest.SentOf[*msg.Sell](r)) != 0 {
		t.Errorf("out of reach, it ended as %v, having sent %v", sell, r.Sent)
	}
}

func TestFillcompsListsWhatIsLacking(t *testing.T) {
	r := shopping()
	r.SetTables(&tables.Tables{
		Components:       map[uint32]dat.Component{1: {Name: "Arrow", Type: dat.ComponentScarab}, 2: {Name: "Hyssop", Type: dat.ComponentScarab}},
		ComponentClasses: map[uint32]uint32{1: 300, 2: 774},
	}, nil)
	if r.Try(play.Type{Line: "/fillcomps"}).Err == nil {
		t.Error("it was done with nothing wanted")
	}
	r.Try(play.SetComponentLevel{Class: 300, Amount: 80})
	r.Try(play.SetComponentLevel{Class: 774, Amount: 5})
	r.Try(play.Type{Line: "/fillcomps Scarabs"})
	r.Try(play.FillComponents{})
	if list := r.Views().Shop.BuyList; len(list) != 1 || list[0].Amount != 30 || r.LastLine() != "Someone does not sell Hyssop." {
		t.Errorf("listed %+v, and said %q", list, r.LastLine())
	}
}

func TestWhatAnAppraisalShowsToBeUnsellableLosesItsPrice(t *testing.T) {
	r := shopping()
	r.Try(play.AddToSellList{GUID: quiver})
	if asked := gametest.SentOf[*msg.Identify](r); len(asked) != 1 || asked[0].GUID != quiver {
		t.Fatalf("it appraised %+v", asked)
	}
	r.Hear(&msg.Appraisal{GUID: quiver, Success: true, Properties: msg.Properties{Bools: map[uint32]bool{uint32(prop.Sellable): false}}})
	if v := r.Views().Shop; len(v.SellList)+len(v.Quotes) > 0 || r.LastLine() != "No vendor buys Arrow." {
		t.Errorf("it lists %+v, quotes %+v, and said %q", v.SellList, v.Quotes, r.LastLine())
	}
}
