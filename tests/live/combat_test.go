package live

import (
	"slices"
	"strings"
	"testing"
	"time"

	"acdream/internal/demo/places"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/prop"
	"acdream/messages/play"
)

const (
	drudgeClass      = 7
	armoredilloClass = 19
	battleAxeClass   = 301
	broadSwordClass  = 350
	longbowClass     = 306
	arrowClass       = 300
)

// onBothLinks plays a scenario on a good link, and at 150 ms with 2% loss.
func onBothLinks(t *testing.T, who newcomer, play func(*player)) {
	t.Helper()
	t.Run("good", func(t *testing.T) { scenario(t, func(s *server) { play(s.joinAs(who)) }) })
	who.latency = 150 * time.Millisecond
	who.loss = 0.02
	t.Run("poor", func(t *testing.T) { scenario(t, func(s *server) { play(s.joinAs(who)) }) })
}

// takeUp has the server hand over some of a class, and wields them.
func (p *player) takeUp(class uint32, count int) {
	p.t.Helper()
	p.sync()
	before := p.view().Inventory
	p.types("@ci %d %d", class, count)
	var item play.GUID
	p.until("the item", func(v play.Views) bool {
		for it := range v.Inventory.Carried() {
			if it.Class == class && before.Own(it.GUID) == nil {
				item = it.GUID
			}
		}
		return item != 0
	})
	p.do(play.Wield{GUID: item})
}

// slay attacks a creature until it is dead. A series also ends when it gets out of reach.
func (p *player) slay(victim play.GUID, height play.AttackHeight) {
	p.t.Helper()
	for range 10 {
		err := p.try(play.Attack{GUID: victim, Height: height})
		p.sync()
		if slices.ContainsFunc(events[play.Killed](p), func(e play.Killed) bool { return e.GUID == victim }) {
			return
		}
		if err != nil {
			p.t.Fatalf("attacking: %v%s", err, p.lastLines())
		}
	}
	p.t.Fatalf("%s cannot kill it%s", p.name, p.lastLines())
}

// lootCorpse empties the nearest corpse that is not among some objects, and returns what it held.
func (p *player) lootCorpse(name string, before *play.Objects) (held []play.Item) {
	p.t.Helper()
	corpse := p.findWhere("a corpse", func(o play.Object) bool {
		return o.Kind == play.KindCorpse && strings.HasSuffix(o.Name, name) && before.Find(o.GUID) == nil
	})
	p.do(play.Use{GUID: corpse.GUID})
	p.until("the corpse's contents", func(play.Views) bool {
		return slices.ContainsFunc(events[play.ChestOpened](p), func(e play.ChestOpened) bool { return e.GUID == corpse.GUID })
	})
	for it := range p.view().Inventory.InChest() {
		held = append(held, *it)
	}
	if len(held) > 0 {
		p.do(play.TakeAll{})
	}
	for it := range p.view().Inventory.InChest() {
		p.t.Errorf("%s is still on the corpse", it.Name)
	}
	p.do(play.CloseChest{})
	return held
}

// toTheStreet goes to open ground in town, facing north, where nothing else will join in.
func (p *player) toTheStreet(north float32) {
	p.t.Helper()
	if p.server.isACE {
		p.types("@attackable on") // monsters leave staff alone
		// ACE spends experience on a skill that is used before it has granted it, and warns if there is none.
		p.types("@grantxp 900")
	}
	at := beside(p.find("Life Stone").Position, -8, north)
	at.Heading = 0
	p.teleport(at)
}

// toughen gives the player so much health that no run of bad luck loses a fight with a drudge.
func (p *player) toughen() {
	p.t.Helper()
	const experience, ranks = 30000000, 60
	p.types("@grantxp %d", experience)
	p.until("the experience", func(v play.Views) bool { return v.Character.Level > 20 })
	p.do(play.RaiseVital{Name: "Health", Ranks: ranks})
	p.types("@grantxp %d", experience) // a new level restores all health
	p.until("the health", func(v play.Views) bool { return v.Character.Vitals.Health.Current > ranks })
}

// checkHunt looks at what a kill should have shown.
func (p *player) checkHunt(stance uint32) {
	p.t.Helper()
	dealt := slices.DeleteFunc(events[play.Hit](p), func(e play.Hit) bool { return e.Blow.Taken })
	if len(dealt) == 0 || dealt[0].Blow.Other == 0 || dealt[0].Blow.Damage == 0 || len(received[*msg.AttackBegins](p)) == 0 {
		p.t.Errorf("the hits were %+v, with %d repeats", dealt, len(received[*msg.AttackBegins](p)))
	}
	p.hears("Drudge Skulker for ")
	p.do(play.Move{Forward: -1})
	p.do(play.Move{})
	p.sync()
	moves := sent[*msg.MoveToState](p)
	if len(moves) == 0 {
		p.t.Fatalf("no move was sent%s", p.lastLines())
	}
	if told := moves[len(moves)-1].Motion.Stance; told != prop.StanceBase+stance {
		p.t.Errorf("a move told of stance %#x, want %#x", told, stance)
	}
	if shown := p.urgentLines(); len(shown) > 0 {
		p.t.Errorf("the player was shown %q", shown)
	}
	p.do(play.ToggleCombat{})
	if v := p.view().Combat; v.Mode != play.PeaceMode || v.Stage != play.NotAttacking {
		p.t.Errorf("after the hunt: %+v", v)
	}
}

func TestKillingWithASwordAndLooting(t *testing.T) {
	onBothLinks(t, newcomer{name: "Ann", template: "Guard"}, func(ann *player) {
		ann.takeUp(broadSwordClass, 1)
		ann.toughen()
		ann.toTheStreet(4)
		before := ann.view().Objects
		drudge := ann.spawn(drudgeClass)
		ann.do(play.Select{GUID: drudge.GUID})
		ann.until("its health", func(v play.Views) bool { return v.Target.HasHealth && v.Target.Health == 1 })
		ann.slay(drudge.GUID, play.MiddleAttack)
		ann.checkHunt(prop.StanceOneHanded)
		ann.lootCorpse("Drudge Skulker", before)
	})
}

func TestKillingWithABowAndLooting(t *testing.T) {
	onBothLinks(t, newcomer{name: "Hal", template: "Hunter"}, func(hal *player) {
		const arrows = 100
		hal.takeUp(longbowClass, 1)
		if why := hal.refused(play.SetCombatMode{}); !strings.Contains(why, "ammunition") {
			hal.t.Errorf("with no arrows: %q", why)
		}
		hal.takeUp(arrowClass, arrows)
		hal.toughen()
		hal.toTheStreet(4)
		before := hal.view().Objects
		drudge := hal.spawn(drudgeClass)
		hal.slay(drudge.GUID, play.LowAttack)
		hal.checkHunt(prop.StanceBow)
		if left := hal.view().Inventory.Worn(prop.SlotAmmunition).Stack; left >= arrows {
			hal.t.Errorf("%d arrows are left", left)
		}
		hal.lootCorpse("Drudge Skulker", before)
	})
}

func TestDyingAndRecoveringTheCorpse(t *testing.T) {
	onBothLinks(t, newcomer{name: "Sam", template: "Scholar"}, func(sam *player) {
		sam.types("@grantxp 30000000")
		sam.types("@ci %d", battleAxeClass)
		sam.toTheStreet(40)
		sam.until("a level at which something is sure to drop", func(v play.Views) bool { return v.Character.Level > 20 })
		sam.sync()
		had, fell := sam.view(), sam.position()

		sam.travels(func() {
			go func() { _ = sam.try(play.Type{Line: "/die"}) }()
			sam.until("the question", func(v play.Views) bool { return v.Prompts.First().Question })
			if len(sent[*msg.Die](sam)) > 0 {
				sam.t.Error("it did not ask first")
			}
			sam.do(play.Answer{Yes: true})
		})
		v := sam.until("life", func(v play.Views) bool { return !v.Death.Dead && v.Character.Vitals.Health.Current > 0 })
		if d := v.Death; d.Deaths != 1 || d.PK != play.NonPK || way(d.Corpse, fell).Len() > 1 || v.Inventory.Burden >= had.Inventory.Burden {
			sam.t.Fatalf("after falling at %+v: %+v, with a burden of %d that was %d", fell, d, v.Inventory.Burden, had.Inventory.Burden)
		}
		sam.types("/corpse")
		sam.hears("Your corpse lies at " + placeOf(fell).Map())

		sam.runTo(beside(fell, 0, -3))
		sam.until("the corpse to be known", func(v play.Views) bool { return v.Death.CorpseGUID != 0 })
		held := sam.lootCorpse(strings.TrimPrefix(sam.name, "+"), had.Objects)
		sam.until("all that was carried", func(v play.Views) bool { return v.Inventory.Burden == had.Inventory.Burden })
		if len(held) == 0 {
			sam.t.Error("the corpse was empty")
		}
		sam.until("the mark to go", func(v play.Views) bool { return v.Death.Corpse.Cell == 0 })
	})
}

func TestBeingKilledByAMonster(t *testing.T) {
	scenario(t, func(s *server) {
		sam := s.joinAs(newcomer{name: "Sam", template: "Scholar"})
		sam.toTheStreet(90)
		beast := sam.spawn(armoredilloClass)
		sam.travels(func() {
			_ = sam.try(play.Attack{GUID: beast.GUID}) // death may cancel it
			sam.until("death", func(v play.Views) bool { return v.Death.Deaths == 1 })
		})
		v := sam.until("life", func(v play.Views) bool { return !v.Death.Dead })
		attackers := received[*msg.OwnGUID](sam)
		if len(events[play.Died](sam)) != 1 || v.Combat.Mode != play.PeaceMode || v.Combat.Stage != play.NotAttacking ||
			!slices.ContainsFunc(attackers, func(m *msg.OwnGUID) bool { return m.Value == beast.GUID }) {
			t.Errorf("%d deaths were told, and then %+v", len(events[play.Died](sam)), v.Combat)
		}
		from := sam.position()
		sam.runTo(beside(from, 0, 4))
	})
}

func TestAMonsterGoesRoundAHouse(t *testing.T) {
	scenario(t, func(s *server) {
		if s.isACE {
			s.t.Skip("ACE's monsters find no way round")
		}
		house := places.HoltburgHouses()[7].Origin // the next one begins 8 m to its east
		middle := play.Position{Cell: places.HoltburgBlock.OutdoorCell(house.X(), house.Y()), X: house.X(), Y: house.Y(), Z: house.Z()}
		ann := s.joinAs(newcomer{name: "Ann", template: "Guard"})
		ann.toughen()
		start := beside(middle, 0, -9)
		start.Heading = 90
		ann.teleport(start)
		beast := ann.spawn(drudgeClass)
		ann.until("it to notice", func(play.Views) bool { return len(received[*msg.OwnGUID](ann)) > 0 })
		for _, corner := range [][2]float32{{7, -9}, {7, 8}, {-8, 8}, {-8, -2}} {
			ann.do(play.GoTo{Position: beside(middle, corner[0], corner[1]), Within: 1}) // the drudge may be in her way
		}
		ann.until("it to catch up", func(v play.Views) bool { return v.Objects.Find(beast.GUID).Distance < 2 })
		for _, m := range received[*msg.UpdatePosition](ann) {
			if off := m.Position.Origin.Sub(house); m.GUID == beast.GUID && max(off.X(), -off.X(), off.Y(), -off.Y()) < 4 {
				t.Fatalf("it passed %v from the house's middle", off)
			}
		}
	})
}
