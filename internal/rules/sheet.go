// Package rules is the game's arithmetic: a character's figures under
// enchantments, what experience buys, and what a spell needs. A server sends none
// of the results, so they are worked out here as ACE works them out.
package rules

import (
	"math"
	"slices"

	"acdream/dat"
	"acdream/internal/asset/tables"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/prop"
)

// maxFigure is far above any figure in the game, and keeps the arithmetic in range.
const maxFigure = 1 << 24

// Sheet is what a character's figures follow from.
type Sheet struct {
	Attributes   [6]msg.Attribute
	Vitals       [3]msg.Vital
	Skills       map[uint32]msg.Skill
	Ints         map[uint32]int32
	Enchantments Registry
	Tables       *tables.Tables // never nil, but it may be empty
}

// Figure is a value without enchantments or vitae, and with them.
type Figure struct{ Base, Buffed int }

// Int returns a property, or zero if it is absent.
func (s *Sheet) Int(key prop.Int) int { return int(s.Ints[uint32(key)]) }

// Attribute returns an attribute, or zero for a number that names none.
func (s *Sheet) Attribute(id prop.Attribute) Figure {
	if id < prop.Strength || id > prop.Self {
		return Figure{}
	}
	a := s.Attributes[id-1]
	base := bound(int(a.Base) + int(a.Ranks))
	scaled := float32(float32(base) * s.Enchantments.product(prop.ModAttribute, uint32(id)))
	buffed := round(scaled + s.Enchantments.wholeSum(prop.ModAttribute, uint32(id)))
	return Figure{base, max(buffed, least(base, 10))}
}

// MaxVital returns the most that there can be of health, stamina or mana.
func (s *Sheet) MaxVital(id prop.Vital) Figure {
	i := (id - 1) / 2
	key := uint32(2*i + 1)
	own := int(s.Vitals[i].Base) + int(s.Vitals[i].Ranks)
	if i == 0 {
		own += 2*s.Int(prop.Enlightenment) + s.Int(prop.GearMaxHealth)
	}
	derived := s.derive(s.vitalFormulas()[i])
	total := bound(derived.Buffed + own)
	buffed := round(s.scale(total, prop.ModVital, key) + s.Enchantments.Sum(prop.ModVital, key))
	return Figure{bound(derived.Base + own), max(buffed, least(total, 5))}
}

// Skill returns a skill.
func (s *Sheet) Skill(id prop.Skill) Figure {
	k := s.Skills[uint32(id)]
	var derived Figure
	if s.Usable(id) {
		described, _ := s.Describe(id)
		derived = s.derive(described.Formula)
	}
	own := int(k.Bonus) + int(k.Ranks) + s.Int(prop.AugmentedAllSkills) + 10*s.augmentations(id)
	late := 5 * s.Int(prop.JackOfAllTrades) // vitae does not lessen it
	if k.State >= prop.Trained {
		own += s.Int(prop.Enlightenment)
	}
	if k.State == prop.Specialized {
		late += 2 * s.Int(prop.AugmentedSpecialized)
	}
	scaled := s.scale(bound(derived.Buffed+own), prop.ModSkill, uint32(id)) + float32(late)
	added := s.Enchantments.wholeSum(prop.ModSkill, uint32(id)) + s.Enchantments.groupSum(skillGroup(id))
	return Figure{bound(derived.Base + own), round(scaled + added)}
}

// Usable reports whether a skill works: some do not until they are trained.
func (s *Sheet) Usable(id prop.Skill) bool {
	described, _ := s.Describe(id)
	return s.Skills[uint32(id)].State >= prop.Trained || described.MinLevel == 1
}

// Describe returns a skill's entry in the table. Run and Jump are known without
// one, as a character cannot move without them.
func (s *Sheet) Describe(id prop.Skill) (dat.Skill, bool) {
	described, found := s.Tables.Skills[uint32(id)]
	switch {
	case !found && id == prop.SkillRun:
		return dat.Skill{Name: "Run", MinLevel: 1, Formula: formula(prop.Quickness, 0, 1)}, true
	case !found && id == prop.SkillJump:
		return dat.Skill{Name: "Jump", MinLevel: 1, Formula: formula(prop.Strength, prop.Coordination, 2)}, true
	}
	return described, found
}

// vitalFormulas returns the table's, or the game's usual ones if there is no table.
func (s *Sheet) vitalFormulas() [3]dat.Formula {
	if t := s.Tables.Vitals; t != (dat.VitalTable{}) {
		return [...]dat.Formula{t.Health, t.Stamina, t.Mana}
	}
	return [...]dat.Formula{formula(prop.Endurance, 0, 2), formula(prop.Endurance, 0, 1), formula(prop.Self, 0, 1)}
}

func formula(first, second prop.Attribute, divisor int32) dat.Formula {
	return dat.Formula{Weight1: 1, Divisor: divisor, Attribute1: uint32(first), Attribute2: uint32(second)}
}

// derive returns the part of a vital or a skill that comes from attributes.
func (s *Sheet) derive(f dat.Formula) Figure {
	if f.Weight1 == 0 || f.Divisor == 0 {
		return Figure{}
	}
	first, second := s.Attribute(prop.Attribute(f.Attribute1)), s.Attribute(prop.Attribute(f.Attribute2))
	share := func(sum int) int { return round(float32(sum) / float32(f.Divisor)) }
	return Figure{share(first.Base + second.Base), share(first.Buffed + second.Buffed)}
}

// scale applies what multiplies, and then vitae. ACE works in 32 bits, where 0.95
// of 70 is a half and rounds up. The conversions keep the compiler from fusing steps.
func (s *Sheet) scale(total int, kind, key uint32) float32 {
	enchanted := float32(float32(total) * s.Enchantments.product(kind, key))
	return float32(enchanted * s.Enchantments.Vitae())
}

func (s *Sheet) augmentations(id prop.Skill) int {
	switch {
	case id == prop.SkillMissileWeapons:
		return s.Int(prop.AugmentedMissile)
	case slices.Contains(meleeSkills, id):
		return s.Int(prop.AugmentedMelee)
	case slices.ContainsFunc(Schools[:], func(school School) bool { return school.Skill == id }):
		return s.Int(prop.AugmentedMagic)
	}
	return 0
}

var (
	meleeSkills   = []prop.Skill{prop.SkillTwoHanded, prop.SkillHeavyWeapons, prop.SkillLightWeapons, prop.SkillFinesseWeapons, prop.SkillDualWield}
	rangedSkills  = []prop.Skill{prop.SkillMissileWeapons, prop.SkillLifeMagic, prop.SkillWarMagic, prop.SkillVoidMagic}
	defenseSkills = []prop.Skill{prop.SkillMeleeDefense, prop.SkillMissileDefense, prop.SkillMagicDefense, prop.SkillShield}
)

// skillGroup returns the modifier bit of the enchantments on all attack or all defence skills, or 0.
func skillGroup(id prop.Skill) uint32 {
	switch {
	case slices.Contains(meleeSkills, id), slices.Contains(rangedSkills, id):
		return prop.ModAttackSkills
	case slices.Contains(defenseSkills, id):
		return prop.ModDefenseSkills
	}
	return 0
}

// least is how low enchantments can bring a figure.
func least(base, usual int) int {
	if base < usual {
		return 1
	}
	return usual
}

func bound(n int) int { return min(max(n, 0), maxFigure) }

// round takes halves up, into the range of figures. NaN is zero.
func round(x float32) int {
	if !(x > 0) {
		return 0
	}
	return int(math.Round(float64(min(x, maxFigure))))
}
