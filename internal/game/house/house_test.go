package house_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"acdream/internal/game/gametest"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/prop"
	"acdream/messages/play"
)

const crystal, coins, notes, bigNote msg.GUID = 0x70000001, 0x80000011, 0x80000012, 0x80000013

// atCrystal returns a rig that carries 300 pyreals, three notes of 1,000 and one of 50,000.
func atCrystal(profile msg.HouseProfile) *gametest.Rig {
	r := gametest.Carrying(10,
		gametest.Item(bigNote, msg.WeenieDesc{Class: 2, ItemType: prop.ItemTradeNote, Value: 50_000}),
		gametest.Item(notes, msg.WeenieDesc{Class: 1, ItemType: prop.ItemTradeNote, Value: 3000, StackSize: 3}),
		gametest.Item(coins, msg.WeenieDesc{Class: prop.MoneyClass, Value: 300, StackSize: 300}))
	profile.GUID = crystal
	r.Hear(gametest.Post(crystal, gametest.At(gametest.Home, 103, 100)), &profile)
	r.Sent = nil
	return r
}

func pyreals(needed, paid int32) []msg.Payment {
	return []msg.Payment{{Needed: needed, Paid: paid, Class: prop.MoneyClass, PluralName: "Pyreals"}}
}

func TestAPurchaseAsksFirstAndEndsWhenTheCrystalShowsIt(t *testing.T) {
	r := atCrystal(msg.HouseProfile{Buy: pyreals(2000, 0)})
	result := r.Try(play.BuyHouse{})
	if asked := r.Views().Prompts.First().Text; len(r.Sent) > 0 || !strings.Contains(asked, "2000 Pyreals? Trade notes give no change, so 300 pyreals") {
		t.Fatalf("it sent %v, and asked %q", r.Sent, asked)
	}
	r.Try(play.Answer{Yes: true})
	r.Hear(&msg.SystemText{Text: "Congratulations!"}, &msg.Pong{})
	r.Wait(3 * time.Second)
	r.Hear(&msg.HouseProfile{GUID: crystal, Owner: gametest.Me})
	if sent := gametest.SentOf[*msg.BuyHouse](r); !result.Done() || !slices.Equal(sent[0].Items, []msg.GUID{coins, notes}) {
		t.Errorf("it offered %+v, and ended as %v", sent[0], result)
	}
}

func TestAShortfallIsNamedAndNothingIsSent(t *testing.T) {
	r := atCrystal(msg.HouseProfile{Buy: append(pyreals(60_000, 0), msg.Payment{Needed: 1, Class: 9, Name: "Writ"})})
	r.Try(play.BuyHouse{Sure: true})
	if len(r.Sent) > 0 || !strings.HasSuffix(r.LastLine(), "6700 Pyreals, 1 Writ.") {
		t.Errorf("it sent %v, and said %q", r.Sent, r.LastLine())
	}
}

func TestRentIsPaidInPartOrRefusedInTheServersWords(t *testing.T) {
	r := atCrystal(msg.HouseProfile{Owner: gametest.Me, Rent: pyreals(100_000, 0)})
	paid := r.Try(play.PayRent{Sure: true})
	r.Hear(&msg.HouseProfile{GUID: crystal, Owner: gametest.Me, Rent: pyreals(100_000, 53_300)}, &msg.Pong{})
	refused := r.Try(play.PayRent{Sure: true})
	r.Hear(&msg.SystemText{Text: "Not now."}, &msg.Pong{})
	r.Wait(10 * time.Second)
	if !paid.Done() || refused.Err == nil || refused.Err.Error() != "Not now." {
		t.Errorf("they ended as %v and %v", paid, refused)
	}
	r.TeleportTo(gametest.At(gametest.Home, 150, 100))
	if r.Views().House.Offer.GUID != 0 {
		t.Error("the offer stayed open far from its crystal")
	}
}

func TestAChangeOfGuestsFetchesTheList(t *testing.T) {
	r := gametest.Playing()
	result := r.Try(play.Type{Line: "/house guest add Bo"})
	r.Hear(&msg.Pong{}, &msg.HouseData{Type: msg.Apartment, RentTime: 1000}, &msg.Pong{})
	r.Hear(&msg.HouseGuests{Guests: map[msg.GUID]msg.Guest{2: {Name: "Bo"}}}, &msg.Pong{})
	v := r.Views().House
	if !result.Done() || len(gametest.SentOf[*msg.ListGuests](r)) != 1 || len(v.Guests) != 1 || v.DueUnix != 1000+90*86400 {
		t.Errorf("it ended as %v, with %+v", result, v)
	}
}

func TestHousesForSaleAreListedByCoordinates(t *testing.T) {
	r := gametest.Playing()
	r.Hear(&msg.Houses{Type: msg.Villa, Total: 1, Cells: []uint32{0xA9B40019}})
	if !strings.HasSuffix(r.LastLine(), "42.1N, 33.6E") {
		t.Errorf("it said %q", r.LastLine())
	}
}
