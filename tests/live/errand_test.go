package live

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"acdream/internal/demo/places"
	"acdream/internal/game/object"
	"acdream/internal/protocol/prop"
	"acdream/messages/play"
)

// An adventurer plays the sandbox as a careful newcomer would, with no staff command.
type adventurer struct {
	*player
	strike func(victim play.GUID) error
}

func (a *adventurer) talkToWynn(reply string) {
	a.t.Helper()
	wynn := a.find("Wynn")
	a.do(play.GoTo{GUID: wynn.GUID, Within: 2})
	a.do(play.Use{GUID: wynn.GUID})
	a.hears(reply)
}

// buy buys some of a class from the smith, and wields them.
func (a *adventurer) buy(class uint32, amount int) {
	a.t.Helper()
	a.do(play.Use{GUID: a.find("Sedor").GUID})
	ware := a.view().Shop.OfClass(class)
	if ware == nil {
		a.t.Fatalf("the smith sells no class %d", class)
	}
	a.do(play.Buy{GUID: ware.GUID, Amount: amount})
	a.wieldOne(class)
}

func (a *adventurer) wieldOne(class uint32) {
	a.t.Helper()
	v := a.until("the weapon", func(v play.Views) bool { return v.Inventory.OfClass(class) != nil })
	a.do(play.Wield{GUID: v.Inventory.OfClass(class).GUID})
}

// fight kills the nearest monster of a name.
func (a *adventurer) fight(name string) {
	a.t.Helper()
	const potionClass, nearM = 377, 20
	killed := func(guid play.GUID) bool {
		return slices.ContainsFunc(events[play.Killed](a.player), func(e play.Killed) bool { return e.GUID == guid })
	}
	victim := a.findWhere(name, func(o play.Object) bool {
		return o.Kind == play.KindMonster && strings.Contains(o.Name, name) && o.Distance < nearM && !killed(o.GUID)
	})
	a.do(play.Select{GUID: victim.GUID})
	for round := 0; !killed(victim.GUID); round++ {
		v := a.view()
		if v.Death.Deaths > 0 || round > 60 {
			a.t.Fatalf("%s has lost to %s%s", a.name, name, a.lastLines())
		}
		health := v.Character.Vitals.Health
		if potion := v.Inventory.OfClass(potionClass); potion != nil && health.Current < health.Max*2/3 {
			_ = a.try(play.Use{GUID: potion.GUID}) // it may be too soon after a spell
		}
		_ = a.strike(victim.GUID) // what matters is who is left standing
		time.Sleep(200 * time.Millisecond)
	}
	time.Sleep(2 * time.Second)
}

// swing attacks for a few seconds, so that there is a chance to drink.
func (p *player) swing(victim play.GUID) error {
	stop := time.AfterFunc(3*time.Second, func() { _ = p.try(play.CancelAttack{}) })
	defer stop.Stop()
	return p.try(play.Attack{GUID: victim})
}

func (a *adventurer) lootAll() {
	a.t.Helper()
	for _, o := range a.view().Objects.Others {
		if o.Kind == play.KindCorpse && o.Distance < 20 {
			a.do(play.GoTo{GUID: o.GUID, Within: 2})
			if a.try(play.Use{GUID: o.GUID}) == nil {
				time.Sleep(time.Second)
				_ = a.try(play.TakeAll{}) // it may be empty, or too heavy
				_ = a.try(play.CloseChest{})
				time.Sleep(time.Second) // to stand up again
			}
		}
	}
}

// rest spends experience on health, and waits until the vitals are nearly whole.
func (a *adventurer) rest() {
	a.t.Helper()
	_ = a.try(play.SetCombatMode{Mode: play.PeaceMode})
	for raised := true; raised; {
		raised = a.try(play.RaiseVital{Name: "Health", Ranks: 1}) == nil
	}
	for range 300 {
		v := a.view().Character.Vitals
		if v.Health.Current >= v.Health.Max*9/10 && v.Mana.Current >= v.Mana.Max*3/4 {
			return
		}
		time.Sleep(time.Second)
	}
}

func (a *adventurer) goTo(place play.Position, within float32) {
	a.t.Helper()
	if err := a.try(play.GoTo{Position: place, Within: within}); err != nil && !errors.Is(err, play.Cancelled) {
		a.t.Fatalf("on the way to %+v: %v", place, err)
	}
}

func (a *adventurer) playTheErrand(arm func()) {
	began := time.Now()
	start := a.position()
	if wynn := a.find("Wynn"); wynn.Distance > 8 {
		a.t.Errorf("the guide is %v m from the arrival", wynn.Distance)
	}
	a.hears("I have work for you")
	a.talkToWynn("Sedor")
	a.talkToWynn("Sedor") // with nothing in hand
	arm()
	a.talkToWynn("Kill three")
	a.hears("gives you 3 Potions of Healing")

	for _, lair := range [][2]float32{{12, -35}, {-14, -49}, {38, -49}} {
		a.goTo(beside(start, lair[0], lair[1]), 13)
		a.fight("Drudge Skulker")
		a.lootAll()
		a.rest()
	}
	a.hears("3 of 3")
	a.talkToWynn("heartstone")
	const vestClass = 39
	a.wieldOne(vestClass)
	a.rest()

	warren := a.find("Drudge Warren")
	a.goTo(warren.Position, 4)
	a.travels(func() { a.do(play.Use{GUID: warren.GUID}) })
	for _, chamber := range []struct {
		index    int
		monsters []string
	}{
		{places.WarrenGuardroom, []string{"Skulker"}}, {places.WarrenCrossing, []string{"Prowler"}},
		{places.WarrenCellar, []string{"Mystic", "Skulker"}}, {places.WarrenThrone, []string{"Warden"}},
	} {
		a.goTo(object.PositionOf(places.Warren(chamber.index)), 6)
		for _, name := range chamber.monsters {
			a.fight(name)
		}
		a.lootAll()
		a.rest()
	}
	a.refused(play.SelectNearestMonster{}) // those that are left are rooms away
	exit := a.findWhere("the way out", func(o play.Object) bool { return o.Kind == play.KindPortal })
	a.travels(func() { a.do(play.Use{GUID: exit.GUID}) })
	a.talkToWynn("your errand is done")
	v := a.until("the reward", func(v play.Views) bool { return v.Character.Level >= 5 && v.Inventory.Coins > 3000 })
	a.t.Logf("level %d after %v", v.Character.Level, time.Since(began))
	if v.Inventory.Worn(prop.SlotsMainHand) == nil || v.Death.Deaths > 0 {
		a.t.Errorf("it ended with %+v", v.Death)
	}
}

func TestTheSandboxsErrandToItsEnd(t *testing.T) {
	const trainingWandClass, fireBolt = 12748, 27
	for template, equip := range map[string]func(*adventurer){
		"Guard": func(a *adventurer) { a.buy(battleAxeClass, 1) },
		"Hunter": func(a *adventurer) {
			a.buy(longbowClass, 1)
			a.buy(arrowClass, 120)
		},
		"Scholar": func(a *adventurer) {
			a.wieldOne(trainingWandClass)
			a.strike = func(victim play.GUID) error { return a.try(play.Cast{Spell: fireBolt, Target: victim}) }
		},
	} {
		t.Run(template, func(t *testing.T) {
			scenario(t, func(s *server) {
				if s.isACE {
					s.t.Skip("the errand is the sandbox's own")
				}
				a := &adventurer{player: s.joinAs(newcomer{name: "Ann", template: template})}
				a.strike = a.swing
				a.playTheErrand(func() { equip(a) })
			})
		})
	}
}
