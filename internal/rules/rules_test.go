package rules

import (
	"math"
	"slices"
	"testing"

	"acdream/dat"
	"acdream/internal/asset/tables"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/prop"
)

// runner has a Run skill of 100.
func runner() *Sheet {
	return &Sheet{
		Attributes: [6]msg.Attribute{{Base: 40, Ranks: 10}, {Base: 61}, {Base: 70}, {Base: 80}, {Base: 90}, {Base: 100}},
		Skills:     map[uint32]msg.Skill{uint32(prop.SkillRun): {State: prop.Trained, Ranks: 20, Bonus: 10}},
		Tables:     &tables.Tables{},
	}
}

const onRun = prop.ModSkill | prop.ModOne | prop.ModAdds

func spell(id, category uint16, modifies uint32, value float32) msg.Enchantment {
	return msg.Enchantment{
		Layer: msg.Layer{Spell: id, Layer: 1}, Category: category, Power: uint32(id), DurationSeconds: 60,
		Modifies: modifies, Key: uint32(prop.SkillRun), Value: value,
	}
}

func vitae(value float32) msg.Enchantment {
	return msg.Enchantment{Layer: msg.Layer{Spell: prop.VitaeSpell, Layer: 1}, Modifies: prop.ModVitae, Value: value}
}

func TestOnlyTheStrongestSpellOfACategoryCounts(t *testing.T) {
	s := runner()
	for i, step := range []struct {
		m   msg.Message
		run int
	}{
		{&msg.Enchanted{Enchantment: spell(2, 1, onRun, 40)}, 140},
		{&msg.Enchanted{Enchantment: spell(1, 1, onRun, 10)}, 140},
		{&msg.Dispelled{Layer: msg.Layer{Spell: 2, Layer: 1}}, 110},
		{&msg.Enchanted{Enchantment: vitae(0.9)}, 100},
		{&msg.Enchanted{Enchantment: spell(5, 5, onRun|prop.ModBeneficial, 7.9)}, 107},
		{&msg.HarmPurged{}, 97},
		{&msg.Purged{}, 90},
		{&msg.EnchantmentEnded{Layer: msg.Layer{Spell: prop.VitaeSpell}}, 100},
		{&msg.Enchanted{Enchantment: spell(4, 4, onRun, float32(math.NaN()))}, 0},
	} {
		s.Enchantments.Apply(step.m, 0)
		if got := s.Skill(prop.SkillRun); got != (Figure{100, step.run}) {
			t.Errorf("step %d: run is %v, want %d", i, got, step.run)
		}
	}
}

func TestTiesInPower(t *testing.T) {
	equal := func(id uint16, set uint32, start float64) *msg.Enchantment {
		return &msg.Enchantment{Layer: msg.Layer{Spell: id}, Set: set, StartSeconds: start}
	}
	for name, pair := range map[string][2]*msg.Enchantment{
		"the later":              {equal(1, 0, -5), equal(2, 0, -10)},
		"an aura on oneself":     {equal(4395, 0, -10), equal(5997, 0, 0)},
		"a set's higher spell":   {equal(4731, 9, -10), equal(4730, 9, 0)},
		"a set's over any other": {equal(4730, 9, -10), equal(6000, 0, 0)},
	} {
		if !Outranks(pair[0], pair[1]) || Outranks(pair[1], pair[0]) {
			t.Errorf("%s does not win", name)
		}
	}
}

func TestAPurgeSparesCooldownsAndWornSpells(t *testing.T) {
	worn := spell(1, 1, 0, 0)
	worn.DurationSeconds = -1
	r := Registry{worn, spell(2, 2, 0, 0), spell(prop.CooldownSpell+5, 3, 0, 0)}
	if ended, _ := r.Apply(&msg.Purged{}, 0); len(ended) != 1 || ended[0].Spell != 2 || len(r) != 2 {
		t.Errorf("ended %v, and left %v", ended, r)
	}
}

func TestGearAndAugmentationsCount(t *testing.T) {
	s := runner()
	s.Skills[uint32(prop.SkillRun)] = msg.Skill{State: prop.Specialized}
	s.Ints = map[uint32]int32{}
	for key, value := range map[prop.Int]int32{
		prop.GearMaxHealth: 20, prop.Enlightenment: 1, prop.AugmentedAllSkills: 10, prop.JackOfAllTrades: 1, prop.AugmentedSpecialized: 2,
	} {
		s.Ints[uint32(key)] = value
	}
	if run, jump, health := s.Skill(prop.SkillRun), s.Skill(prop.SkillJump), s.MaxVital(prop.Health); run.Buffed != 90 || jump.Buffed != 80 || health.Buffed != 53 {
		t.Errorf("run %v, jump %v and health %v; want 90, 80 and 53", run, jump, health)
	}
}

func TestVitaeRoundsAsOnACE(t *testing.T) {
	for self, want := range map[uint32]int{10: 10, 30: 29, 70: 67, 90: 86} {
		s := runner()
		s.Attributes[prop.Self-1].Base = self
		s.Enchantments.Add(0, vitae(0.95))
		if got := s.MaxVital(prop.Mana).Buffed; got != want {
			t.Errorf("%d mana at 5%% vitae is %d, want %d", self, got, want)
		}
	}
}

func TestADamagedFormulaIsHarmless(t *testing.T) {
	for version := range uint32(5) {
		for _, formula := range [][8]uint32{{}, {99}, {1, 2, 3, 4, 5, 6}} {
			s := dat.Spell{FormulaVersion: version}
			s.SetFormula(formula)
			if got := AccountFormula(&s, "ann"); len(got) != len(s.Formula()) || Words(&s, nil) != "" || slices.Contains(FocusFormula(&s), 99) {
				t.Errorf("version %d of %v gives %v", version, formula, got)
			}
		}
	}
}
