package live

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"acdream/internal/demo/cast"
	"acdream/internal/protocol/msg"
	"acdream/messages/play"
)

// shows carries out a command, and waits for views that did not pass a test to pass it.
func (p *player) shows(c play.Command, passes func(play.Views) bool) {
	p.t.Helper()
	if passes(p.view()) {
		p.t.Fatalf("%#v has nothing to change", c)
	}
	p.do(c)
	p.until("the effect of a command", passes)
}

// asks carries out a command that a server answers only in text, which on ACE holds some words.
func asks[M msg.Message](p *player, c play.Command, words string) M {
	p.t.Helper()
	p.sync()
	p.do(play.ClearChat{})
	before := len(sent[M](p))
	p.do(c)
	if !p.server.isACE {
		words = "sandbox"
	}
	p.hears(words)
	all := sent[M](p)
	if len(all) != before+1 {
		p.t.Fatalf("%#v sent %v", c, all[before:])
	}
	return all[before]
}

func TestCommandsThatConcernOnlyThePlayer(t *testing.T) {
	scenario(t, func(s *server) {
		ann := s.join("Ann")
		ann.types("@addtitle %d", cast.TitleHunter)
		ann.sync()
		ann.shows(play.SetTitle{Title: cast.TitleHunter}, func(v play.Views) bool { return v.Character.Title == cast.TitleHunter })
		ann.shows(play.SetAway{On: true}, func(v play.Views) bool { return v.Chat.Away })
		ann.shows(play.SetPower{Power: 0.25}, func(v play.Views) bool { return v.Combat.Power == 0.25 })
		ann.shows(play.Filter{Type: "tell", On: true}, func(v play.Views) bool { return slices.Contains(v.Squelches.Filtered, "tell") })
		ann.shows(play.SetWaypoint{Place: "Yaraq", Name: "Home"}, func(v play.Views) bool { return v.Map.Waypoint.Name == "Home" })
		ann.shows(play.ClearWaypoint{}, func(v play.Views) bool { return v.Map.Waypoint.Position.Cell == 0 })
		ann.shows(play.Publish{Owner: "clock", Title: "Noon"}, func(v play.Views) bool {
			return len(v.Scripts.Running) == 1 && v.Scripts.Running[0].Title == "Noon"
		})
		ann.shows(play.Withdraw{Owner: "clock"}, func(v play.Views) bool { return len(v.Scripts.Running) == 0 })
		stone := ann.find("Life Stone")
		ann.shows(play.Appraise{GUID: stone.GUID}, func(v play.Views) bool { return v.Appraisals.Find(stone.GUID) != nil && v.Examine.GUID == 0 })

		for yes, want := range map[bool]error{true: nil, false: play.Cancelled} {
			if err := ann.answers(play.Ask{Question: "Tea?"}, "Tea?", yes); !errors.Is(err, want) {
				t.Errorf("answered %v, the question ended as %v", yes, err)
			}
		}
		asks[*msg.QueryAge](ann, play.QueryAge{}, "played")
		asks[*msg.QueryBirth](ann, play.QueryBirth{}, "born")
		ann.shows(play.ClearChat{}, func(v play.Views) bool { return len(v.Chat.Lines) == 0 })

		walk := ann.meanwhile(play.GoTo{Position: beside(ann.position(), 0, 40)})
		time.Sleep(time.Second)
		ann.do(play.Stop{})
		if err := <-walk; !errors.Is(err, play.Cancelled) {
			t.Errorf("the walk ended as %v", err)
		}
		asks[*msg.EnterPKLite](ann, play.EnterPKLite{Sure: true}, "is looking for a fight")
	})
}

func TestCommandsThatConcernAnotherPlayer(t *testing.T) {
	scenario(t, func(s *server) {
		ann, bob := s.join("Ann"), s.join("Bob")
		bob.teleport(beside(ann.position(), 2, 0))
		anns, bobs := bob.find(ann.name).GUID, ann.find(bob.name).GUID
		bob.do(play.SetOption{Option: play.OptionIgnoreFellowship})
		bob.do(play.SetOption{Option: play.OptionAcceptLootPermits, On: true})
		bob.sync()

		ann.shows(play.FormFellowship{Name: "Us"}, func(v play.Views) bool { return v.Fellowship.Name == "Us" })
		joined := ann.meanwhile(play.Recruit{GUID: bobs})
		bob.replies("invites you", true)
		if err := <-joined; err != nil {
			t.Errorf("recruiting: %v", err)
		}
		ann.fellows(2)
		ann.shows(play.Dismiss{GUID: bobs}, func(v play.Views) bool { return len(v.Fellowship.Members) == 1 })

		ann.do(play.AddFriend{Name: bob.name})
		ann.shows(play.ClearFriends{Sure: true}, func(v play.Views) bool { return len(v.Friends.All) == 0 })
		ann.shows(play.Squelch{Name: bob.name, On: true}, func(v play.Views) bool {
			return len(v.Squelches.Characters) == 1 && v.Squelches.Characters[0].GUID == bobs
		})
		if words := ann.view().Poses.Words; !slices.Contains(words, "wave") {
			t.Errorf("the poses are %q", words)
		}
		ann.do(play.Pose{Word: "wave"})
		bob.hears("waves.")

		if m := asks[*msg.Permit](ann, play.Permit{Name: bob.name, On: true}, "permission to"); m.Name != bob.name {
			t.Errorf("she permitted %q", m.Name)
		}
		asks[*msg.ListConsent](bob, play.ListConsent{}, "permissions to loot")
		asks[*msg.ClearConsent](bob, play.RemoveConsent{Everyone: true}, "cleared your consent")

		sworn := bob.meanwhile(play.Swear{GUID: anns})
		ann.replies("wishes to swear", true)
		if err := <-sworn; err != nil {
			t.Errorf("swearing: %v", err)
		}
		ann.do(play.QueryAllegiance{Name: bob.name})
		ann.hears("Patron: ")
		if m := asks[*msg.SetMotd](ann, play.Govern{Action: play.SetMotd, Text: "Onward"}, "message of the day"); m.Text != "Onward" {
			t.Errorf("the message was %q", m.Text)
		}
	})
}

func TestHouseCommandsOfOneWhoHasNone(t *testing.T) {
	scenario(t, func(s *server) {
		const noHouse = "That needs a house of your own."
		ann := s.join("Ann")
		ann.do(play.QueryHouse{})
		if house := ann.view().House; !house.Known || house.Owned {
			t.Errorf("her house is %+v", house)
		}
		for _, c := range []play.Command{play.AbandonHouse{Sure: true}, play.ClearGuests{Sure: true}} {
			if words := ann.refused(c); words != noHouse {
				t.Errorf("%#v was refused with %q", c, words)
			}
		}
		ann.do(play.ClearChat{})
		ann.do(play.BootVisitor{Name: "Bob"})
		ann.hears(noHouse)
		ann.do(play.ListHouses{Kind: play.Villa})
		ann.hears("of the kind villa: 0")
	})
}

func TestCommandsThatListThingsBeforeADeal(t *testing.T) {
	scenario(t, func(s *server) {
		const shopkeeperClass, ustClass, kitClass = 718, 20646, 628
		ida := s.joinAs(newcomer{name: "Ida", template: "Scholar"})
		kit := ida.obtains(kitClass, "@ci %d", kitClass)
		ida.shows(play.Aim{GUID: kit.GUID}, func(v play.Views) bool { return v.Inventory.Aiming == kit.GUID })

		sword := ida.obtains(swordClass, "@lootgen %d 1", swordClass)
		ida.do(play.Use{GUID: ida.obtains(ustClass, "@ci %d", ustClass).GUID})
		ida.do(play.AddToSalvage{GUID: sword.GUID})
		ida.shows(play.RemoveFromSalvage{GUID: sword.GUID}, func(v play.Views) bool { return len(v.Salvaging.Items) == 0 })
		ida.shows(play.StopSalvaging{}, func(v play.Views) bool { return v.Salvaging.Tool == 0 })

		ida.do(play.Use{GUID: ida.spawn(shopkeeperClass).GUID})
		ware := ida.view().Shop.Stock[0]
		ida.do(play.AddToBuyList{GUID: ware.GUID})
		ida.shows(play.RemoveFromShopList{GUID: ware.GUID}, func(v play.Views) bool { return len(v.Shop.BuyList) == 0 })
		if !s.isACE { // whose shopkeeper sells no components
			ida.do(play.SetComponentLevel{Class: leadScarab, Amount: ida.view().Inventory.Count(leadScarab) + 7})
			ida.shows(play.FillComponents{}, func(v play.Views) bool { return len(v.Shop.BuyList) == 1 && v.Shop.BuyList[0].Amount == 7 })
		}
		ida.do(play.AddToBuyList{GUID: ware.GUID})
		ida.do(play.AddToSellList{GUID: ida.view().Shop.Quotes[0].GUID})
		ida.shows(play.ClearBuyList{}, func(v play.Views) bool { return v.Shop.BuyTotal == 0 && v.Shop.SellTotal > 0 })
		ida.shows(play.ClearSellList{}, func(v play.Views) bool { return v.Shop.SellTotal == 0 })
		ida.shows(play.CloseShop{}, func(v play.Views) bool { return v.Shop.Vendor == 0 })
	})
}

func TestCastingFromABar(t *testing.T) {
	scenario(t, func(s *server) {
		ida := s.joinAs(newcomer{name: "Ida", template: "Scholar"})
		ida.wieldsWand()
		ida.types("@grantxp 200")
		ida.do(play.AddToSpellBar{Spell: armorSelf1, Bar: 6})
		ida.shows(play.ShowSpellBar{Bar: 6}, func(v play.Views) bool { return v.Magic.Bar == 6 })
		ida.casts(play.CastFromBar{})
		ida.until("the spell's effect", func(v play.Views) bool { return enchantmentOf(v, armorSelf1).Spell != 0 })
		ida.shows(play.RemoveFromSpellBar{Spell: armorSelf1, Bar: 6}, func(v play.Views) bool { return len(v.Magic.Bars[6].Spells) == 0 })
	})
}

func TestSelectingMonsters(t *testing.T) {
	scenario(t, func(s *server) {
		ann := s.joinAs(newcomer{name: "Ann", template: "Guard"})
		ann.toughen()
		ann.toTheStreet(110)
		drudge := ann.spawn(drudgeClass)
		isSelected := func(v play.Views) bool { return v.Target.GUID == drudge.GUID }
		ann.shows(play.SelectNearestMonster{}, isSelected)
		ann.spawn(drudgeClass)
		ann.shows(play.SelectNextMonster{}, func(v play.Views) bool { return !isSelected(v) && strings.Contains(v.Target.Name, "Drudge") })
		ann.until("an attack", func(v play.Views) bool { return v.Target.LastAttacker != 0 })
		ann.do(play.Select{GUID: ann.find("Life Stone").GUID})
		ann.shows(play.SelectAttacker{}, func(v play.Views) bool { return v.Target.Kind == play.KindMonster })
	})
}
