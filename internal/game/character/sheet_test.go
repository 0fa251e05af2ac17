package character

import (
	"math"
	"testing"

	"acdream/internal/physics"
	"acdream/internal/protocol/msg"
	"acdream/messages/play"
)

func character() *sheet {
	s := new(sheet)
	s.Apply(&msg.PlayerDescription{
		Properties: msg.Properties{Ints: map[uint32]int32{intBurden: 3750}},
		Attributes: [6]msg.Attribute{{Base: 40, Ranks: 10}, {Base: 61}, {Base: 70}, {Base: 80}, {Base: 90}, {Base: 100}},
		Vitals:     [3]msg.Vital{{Attribute: msg.Attribute{Ranks: 5}, Current: 30}, {Current: 20}, {Current: 10}},
		Skills:     map[uint32]msg.Skill{skillRun: {Ranks: 20, Bonus: 10}},
	})
	return s
}

func TestFiguresFollowFromTheDescription(t *testing.T) {
	s := character()
	if got, want := s.Vitals(), (play.Vitals{Health: vital(30, 36), Stamina: vital(20, 61), Mana: vital(10, 100)}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if got, want := s.Ability(), (physics.Ability{Run: 100, Jump: 65, Load: 0.5}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestUpdates(t *testing.T) {
	s := character()
	s.Apply(&msg.CurrentVital{OwnKey: msg.OwnKey{Key: 4}})
	s.Apply(&msg.WholeVital{OwnKey: msg.OwnKey{Key: maxMana}, Value: msg.Vital{Attribute: msg.Attribute{Ranks: 7}, Current: 3}})
	s.Apply(&msg.AttributeUpdate{OwnKey: msg.OwnKey{Key: quickness}, Value: msg.Attribute{Base: 75}})
	s.Apply(&msg.SkillUpdate{OwnKey: msg.OwnKey{Key: skillJump}, Value: msg.Skill{Ranks: 1}})
	for _, key := range []uint32{0, 7, math.MaxUint32} {
		s.Apply(&msg.CurrentVital{OwnKey: msg.OwnKey{Key: key}, Value: 999})
		s.Apply(&msg.AttributeUpdate{OwnKey: msg.OwnKey{Key: key}})
	}
	if got, want := s.Ability(), (physics.Ability{Run: 105, Jump: 66, Load: 0.5, Exhausted: true}); got != want || s.Vitals().Mana != vital(3, 107) {
		t.Errorf("got %+v and %+v", got, s.Vitals())
	}
}

func TestOnlyTheStrongestSpellOfACategoryCounts(t *testing.T) {
	s := character()
	cast := func(spell, category uint16, modifies, key uint32, value float32) *msg.Enchanted {
		return &msg.Enchanted{Enchantment: msg.Enchantment{
			Layer: msg.Layer{Spell: spell}, Category: category, Power: uint32(spell), Modifies: modifies, Key: key, Value: value,
		}}
	}
	vitae := cast(666, 3, modifiesSkill|modifiesVital|modifiesAll|multiplies, 0, 0.9)
	vitae.DurationSeconds = -1
	for i, step := range []struct {
		m   msg.Message
		run int
	}{
		{cast(2, 1, modifiesSkill|adds, skillRun, 40), 140},
		{cast(1, 1, modifiesSkill|adds, skillRun, 10), 140},
		{cast(3, 2, modifiesAttribute|adds, quickness, 20), 160},
		{&msg.Dispelled{Layer: msg.Layer{Spell: 2}}, 130},
		{vitae, 118},
		{cast(5, 5, modifiesSkill|adds|beneficial, skillRun, 7), 125},
		{&msg.HarmPurged{}, 97},
		{&msg.Purged{}, 90},
		{cast(4, 4, modifiesSkill|adds, skillRun, float32(math.NaN())), 0},
	} {
		if s.Apply(step.m); s.Ability().Run != step.run {
			t.Errorf("step %d: run is %d, want %d", i, s.Ability().Run, step.run)
		}
	}
}

func TestGearAndAugmentationsCount(t *testing.T) {
	s := character()
	s.Apply(&msg.SkillUpdate{OwnKey: msg.OwnKey{Key: skillRun}, Value: msg.Skill{State: specialised}})
	for key, value := range map[uint32]int32{
		intGearHealth: 20, intEnlightenment: 1, intAllSkillsAura: 10, intJackOfAllTrades: 1, intSpecialisedAura: 2,
	} {
		s.Apply(&msg.OwnInt{OwnKey: msg.OwnKey{Key: key}, Value: value})
	}
	if got, health := s.Ability(), s.Vitals().Health.Max; got.Run != 90 || got.Jump != 80 || health != 58 {
		t.Errorf("run %d, jump %d and health %d; want 90, 80 and 58", got.Run, got.Jump, health)
	}
}

func vital(current, most int) play.Vital { return play.Vital{Current: current, Max: most} }

func TestVitaeRoundsAsOnACE(t *testing.T) {
	for self, want := range map[uint32]int{10: 10, 30: 29, 70: 67, 90: 86} {
		s := character()
		s.Apply(&msg.AttributeUpdate{OwnKey: msg.OwnKey{Key: 6}, Value: msg.Attribute{Base: self}})
		s.Apply(&msg.Enchanted{Enchantment: msg.Enchantment{Modifies: modifiesVital | modifiesAll | multiplies, Value: 0.95}})
		if got := s.Vitals().Mana.Max; got != want {
			t.Errorf("%d mana at 5%% vitae is %d, want %d", self, got, want)
		}
	}
}
