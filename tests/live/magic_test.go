package live

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"acdream/internal/protocol/prop"
	"acdream/messages/play"
)

// The game's numbers.
const (
	strengthSelf1 = 2
	strengthSelf2 = 1328
	healSelf1     = 6
	armorOther1   = 23
	armorSelf1    = 24
	flameBolt1    = 27
	hardenArmor1  = 51
	fireWand      = 8748
	trainingWand  = 12748
	leadScarab    = 691
)

// casts casts a spell, and again if it fizzles.
func (p *player) casts(c play.Command) {
	p.t.Helper()
	for range 10 {
		if err := p.try(c); err == nil {
			return
		} else if !errors.Is(err, play.Fizzled) {
			p.t.Fatalf("%s: %+v: %v%s", p.name, c, err, p.lastLines())
		}
	}
	p.t.Fatalf("%s: %+v fizzled ten times", p.name, c)
}

func (p *player) wieldsWand() {
	p.t.Helper()
	views := p.until("a wand", func(v play.Views) bool { return v.Inventory.OfClass(trainingWand) != nil && len(v.Magic.Foci) > 0 })
	p.do(play.Wield{GUID: views.Inventory.OfClass(trainingWand).GUID})
}

func (p *player) learns(spell uint32) {
	p.t.Helper()
	p.types("@addspell %d", spell)
	p.until("a new spell", func(v play.Views) bool { return v.Spellbook.Find(spell) != nil })
}

func enchantmentOf(v play.Views, spell uint32) play.Enchantment {
	for _, e := range v.Enchantments.Active {
		if e.Spell == spell {
			return e
		}
	}
	return play.Enchantment{}
}

func TestAMageBuffsHealsGrowsAndKills(t *testing.T) {
	for name, n := range map[string]newcomer{
		"on a good link": {name: "Ida", template: "Scholar"},
		"on a poor link": {name: "Una", template: "Scholar", latency: 150 * time.Millisecond, loss: 0.02},
	} {
		t.Run(name, func(t *testing.T) {
			scenario(t, func(s *server) {
				ida := s.joinAs(n)
				ida.buffsArmor()
				ida.healsAfterRaisingHealth()
				ida.raisesWarMagic()
				ida.killsWithBolts()
			})
		})
	}
}

func (p *player) buffsArmor() {
	p.until("a spellbook", func(v play.Views) bool { return v.Spellbook.Find(armorSelf1) != nil })
	if words := p.refused(play.Cast{Spell: armorSelf1}); !strings.Contains(words, "Wield") {
		p.t.Errorf("with empty hands: %s", words)
	}
	p.wieldsWand()
	// ACE raises a skill that is used, and logs a warning if there is no experience to do it with.
	p.types("@grantxp 200")
	p.until("experience", func(v play.Views) bool { return v.Character.Unspent == 200 })
	p.casts(play.Cast{Spell: armorSelf1})
	p.casts(play.Cast{Spell: armorSelf1})
	v := p.view()
	e := enchantmentOf(v, armorSelf1)
	if len(v.Enchantments.Active) != 1 || e.Effect != "+20 armor" || e.SecondsLeft == 0 || v.Combat.Mode != play.MagicMode {
		p.t.Errorf("after two castings, in %s mode: %+v", v.Combat.Mode, v.Enchantments.Active)
	}
}

func (p *player) killsWithBolts() {
	// ACE's drudge resists a new mage often, and kills one in a few blows.
	p.types("@grantxp 5000000")
	p.until("experience", func(v play.Views) bool { return v.Character.Unspent >= 5000000 })
	p.do(play.RaiseSkill{Name: "War Magic", Ranks: 50})
	p.teleport(beside(p.find("Veterans' Portal").Position, -8, 10))
	foe, experience := p.spawn(drudgeClass), p.view().Character.Experience
	if words := p.refused(play.Cast{Spell: armorOther1, Target: foe.GUID}); !strings.Contains(words, "cannot be cast on") {
		p.t.Errorf("helping a monster: %s", words)
	}
	for casts := 0; len(events[play.Killed](p)) == 0; casts++ {
		if casts == 15 {
			p.t.Fatalf("15 bolts did not kill%s", p.lastLines())
		}
		// It may die of the last bolt while this one is cast.
		if err := p.try(play.Cast{Spell: flameBolt1, Target: foe.GUID}); err != nil {
			time.Sleep(time.Second)
		}
	}
	p.until("experience", func(v play.Views) bool { return v.Character.Experience >= experience+100 })
}

func (p *player) healsAfterRaisingHealth() {
	p.types("@grantxp 50000")
	before := p.until("levels", func(v play.Views) bool { return v.Character.Level >= 5 }).Character
	p.do(play.RaiseVital{Name: "health", Ranks: 10})
	hurt := p.view().Character.Vitals.Health
	if hurt.Max != before.Vitals.Health.Max+10 || hurt.Current >= hurt.Max {
		p.t.Fatalf("ten ranks took health from %+v to %+v", before.Vitals.Health, hurt)
	}
	p.casts(play.Cast{Spell: healSelf1})
	if now := p.view().Character.Vitals.Health; now.Current < hurt.Current+5 {
		p.t.Errorf("healed from %+v to %+v", hurt, now)
	}
	if gains := events[play.LevelGained](p); len(gains) == 0 || gains[len(gains)-1].Level != before.Level {
		p.t.Errorf("at level %d, was told of %+v", before.Level, gains)
	}
}

func (p *player) raisesWarMagic() {
	before := p.view().Character
	was := before.Skill(uint32(prop.SkillWarMagic))
	p.do(play.RaiseSkill{Name: "war magic", Ranks: 10})
	after := p.view().Character
	if now := after.Skill(was.ID); now.Base != was.Base+10 || now.Ranks != was.Ranks+10 || after.Unspent != before.Unspent-was.CostOfTen {
		p.t.Errorf("from %+v with %d to %+v with %d", was.Stat, before.Unspent, now.Stat, after.Unspent)
	}
}

func TestSpellsStackAndChoicesOutlastALogOff(t *testing.T) {
	scenario(t, func(s *server) {
		ida := s.joinAs(newcomer{name: "Ida", template: "Scholar"})
		ida.wieldsWand()
		ida.trainsCreatureMagic()
		ida.castsWithNoFocus(strengthSelf2, 0)
		ida.castsWithNoFocus(strengthSelf1, 0)
		ida.enchantsHerShirt()
		ida.castsAWandsOwnSpell()

		ida.do(play.AddToSpellBar{Spell: flameBolt1, Bar: 7})
		ida.do(play.AddToSpellBar{Spell: healSelf1, Bar: 7, Slot: 9})
		ida.do(play.AddToSpellBar{Spell: armorOther1, Bar: 7})
		ida.do(play.AddToSpellBar{Spell: armorSelf1, Bar: 7, Slot: 1})
		ida.do(play.AddToSpellBar{Spell: healSelf1, Bar: 7})
		ida.do(play.ForgetSpell{Spell: armorOther1, Sure: true})
		ida.do(play.FilterSpellbook{Filter: play.SpellFilter{HiddenSchools: []play.School{play.VoidMagic}, HiddenLevels: []int{8}}})
		ida.do(play.SetComponentLevel{Class: leadScarab, Amount: 40})
		ida.sync()
		ida.logOff()
		ida.logIn()

		v := ida.until("the spellbook", func(v play.Views) bool { return len(v.Spellbook.Spells) > 0 })
		if bar := v.Magic.Bars[7].Spells; !slices.Equal(bar, []uint32{healSelf1, armorSelf1, flameBolt1}) || v.Spellbook.Find(armorOther1) != nil {
			t.Errorf("the bar has %v, and the book %+v", bar, v.Spellbook.Find(armorOther1))
		}
		if f := v.Spellbook.Filter; !slices.Equal(f.HiddenSchools, []play.School{play.VoidMagic}) || !slices.Equal(f.HiddenLevels, []int{8}) {
			t.Errorf("the filter is %+v", f)
		}
		if scarab := v.Magic.Component(1); scarab.Wanted != 40 {
			t.Errorf("the scarab is %+v", scarab)
		}
		strength, weaker := v.Character.Attributes[0], enchantmentOf(v, strengthSelf1)
		if strength.Buffed != strength.Base+15 || weaker.OutrankedBy != v.Spellbook.Find(strengthSelf2).Name || weaker.SecondsLeft == 0 {
			t.Errorf("%+v under %+v", strength, v.Enchantments.Active)
		}

		ida.diesAndWorksOffVitae()
	})
}

func (p *player) trainsCreatureMagic() {
	p.types("@grantxp 300000000")
	credits := p.until("credits", func(v play.Views) bool { return v.Character.SkillCredits >= 16 && v.Character.Level > 10 }).Character.SkillCredits
	skill := p.view().Character.Skill(uint32(prop.SkillCreatureMagic))
	p.do(play.TrainSkill{Name: skill.Name, Sure: true})
	p.do(play.RaiseSkill{Name: skill.Name, Ranks: 50})
	p.do(play.RaiseAttribute{Name: "Strength"})
	if c := p.view().Character; c.Skill(skill.ID).Ranks != 50 || c.SkillCredits != credits-skill.TrainCost || c.Attributes[0].Ranks != 1 {
		p.t.Errorf("with %d credits of %d: %+v and %+v", c.SkillCredits, credits, c.Skill(skill.ID), c.Attributes[0])
	}
}

// castsWithNoFocus has the server judge the account's own formula.
func (p *player) castsWithNoFocus(id uint32, target play.GUID) {
	p.learns(id)
	v := p.view()
	spell := v.Spellbook.Find(id)
	if !spell.Ready {
		if words := p.refused(play.Cast{Spell: id, Target: target}); !strings.HasPrefix(words, "You lack components for "+spell.Name+": ") {
			p.t.Errorf("with no components: %s", words)
		}
	}
	for _, component := range spell.Formula {
		p.types("@ci %d 3", v.Magic.Component(component).Class)
	}
	p.until("the components", func(v play.Views) bool { return v.Spellbook.Find(id).Ready })
	p.casts(play.Cast{Name: strings.ToUpper(spell.Name), Target: target})
}

func (p *player) enchantsHerShirt() {
	v := p.view()
	skill, shirt := v.Character.Skill(uint32(prop.SkillItemMagic)), v.Inventory.Worn(prop.SlotChest)
	p.do(play.TrainSkill{Name: skill.Name, Sure: true})
	p.castsWithNoFocus(hardenArmor1, shirt.GUID)
	p.hears("You cast " + p.view().Spellbook.Find(hardenArmor1).Name + " on " + shirt.Name)
}

func (p *player) castsAWandsOwnSpell() {
	p.types("@ci %d", fireWand)
	v := p.until("the wand", func(v play.Views) bool { return v.Inventory.OfClass(fireWand) != nil })
	p.do(play.Wield{GUID: v.Inventory.OfClass(fireWand).GUID})
	p.do(play.RaiseVital{Name: "Health", Ranks: 100})
	p.teleport(beside(p.find("Veterans' Portal").Position, -8, 20))
	foe := p.spawn(drudgeClass)
	for casts := 0; len(events[play.Killed](p)) == 0; casts++ {
		if casts == 10 {
			p.t.Fatalf("the wand's %s did not kill%s", p.view().Magic.CasterSpell.Name, p.lastLines())
		}
		if err := p.try(play.Cast{FromCaster: true, Target: foe.GUID}); err != nil {
			time.Sleep(time.Second)
		}
	}
}

func (p *player) diesAndWorksOffVitae() {
	p.do(play.Die{Sure: true})
	time.Sleep(10 * time.Second) // ACE gives time for last words
	v := p.until("vitae", func(v play.Views) bool {
		return v.Enchantments.Vitae == 5 && enchantmentOf(v, strengthSelf2).Spell == 0
	})
	p.until("the lifestone", func(v play.Views) bool { return !v.Death.Dead })
	p.types("@grantxp %d", v.Enchantments.VitaeExperience-1)
	p.until("all but a point", func(v play.Views) bool { return v.Enchantments.VitaeExperience == 1 && v.Enchantments.Vitae == 5 })
	p.types("@grantxp 1")
	v = p.until("less vitae", func(v play.Views) bool { return v.Enchantments.Vitae == 4 })
	p.types("@grantxp %d", v.Enchantments.VitaeTotal+10)
	p.hears("You have worked off your vitae")
}
