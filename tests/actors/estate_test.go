package actors_test

import (
	"slices"
	"testing"

	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/prop"
	"acdream/messages"
	"acdream/messages/play"
)

// The sandbox has no contracts and sells no house, so these tests answer for it.

// answered carries out a command, answers it, and returns the action that it sent.
func answered[M msg.Message](s *stage, c play.Command, answer msg.Message) M {
	s.t.Helper()
	sent := make(chan M, 1)
	standIn(s, messages.RoleSession, func(m messages.SendMessage) bool {
		switch action := msg.Body(m.Message).(type) {
		case *msg.Ping:
		case M:
			sent <- action
		default:
			return true
		}
		return false
	})
	result := make(chan error, 1)
	go func() { result <- s.app.Player(0).Do(s.t.Context(), c) }()
	s.until("the action", func() bool { return len(sent) > 0 })
	s.serverSends(answer)
	s.serverSends(&msg.Pong{})
	if err := <-result; err != nil {
		s.t.Fatalf("%#v: %v", c, err)
	}
	return <-sent
}

func TestAContractIsListedAndAbandoned(t *testing.T) {
	withStage(t, func(s *stage) {
		s.playAmong()
		player := driver{s.t, s.app.Player(0)}
		contract := msg.Contract{ID: 7, Stage: msg.StageDone}
		s.serverSends(&msg.ContractUpdate{Contract: contract})
		player.until("the contract", func(v play.Views) bool {
			return len(v.Contracts.All) == 1 && v.Contracts.All[0].Stage == play.ContractDone
		})
		sent := answered[*msg.AbandonContract](s, play.AbandonContract{Contract: 7, Sure: true}, &msg.ContractUpdate{Contract: contract, Delete: true})
		expect(s, "the contract given up", sent.ID, 7)
		player.until("none", func(v play.Views) bool { return len(v.Contracts.All) == 0 })
	})
}

func TestAHouseIsBoughtAndItsRentPaid(t *testing.T) {
	withStage(t, func(s *stage) {
		s.playAmong()
		player := driver{s.t, s.app.Player(0)}
		views := player.until("money", func(v play.Views) bool { return v.Inventory.Count(prop.MoneyClass) > 10 })
		crystal, me := views.Objects.Player.GUID, views.Objects.Player.GUID // any object within reach will do
		purse := []msg.GUID{views.Inventory.OfClass(prop.MoneyClass).GUID}
		owed := []msg.Payment{{Needed: 10, Class: prop.MoneyClass}}
		s.serverSends(&msg.HouseProfile{GUID: crystal, Buy: owed})
		player.until("the offer", func(v play.Views) bool { return v.House.Offer.GUID == crystal })

		bought := answered[*msg.BuyHouse](s, play.BuyHouse{Sure: true}, &msg.HouseProfile{GUID: crystal, Owner: me, Rent: owed})
		paid := answered[*msg.PayRent](s, play.PayRent{Sure: true}, &msg.HouseProfile{GUID: crystal, Owner: me})
		if bought.GUID != crystal || paid.GUID != crystal || !slices.Equal(bought.Items, purse) || !slices.Equal(paid.Items, purse) {
			t.Errorf("it sent %+v and %+v", bought, paid)
		}
		player.do(play.CloseHouseOffer{})
		player.until("no offer", func(v play.Views) bool { return v.House.Offer.GUID == 0 })
	})
}
