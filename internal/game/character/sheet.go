package character

import (
	"math"

	"acdream/internal/physics"
	"acdream/internal/protocol/msg"
	"acdream/messages/play"
)

// The game's ids.
const (
	strength, endurance, quickness, coordination, self       = 1, 2, 3, 4, 6
	maxHealth, maxStamina, maxMana                           = 1, 3, 5 // what is left of each has the next id
	skillJump, skillRun                                      = 22, 24
	intBurden, intCarryingAugmentations                      = 5, 230
	intJackOfAllTrades, intSpecialisedAura, intAllSkillsAura = 326, 344, 365
	intGearHealth, intEnlightenment                          = 379, 390
	trained, specialised                                     = 2, 3
)

// maxFigure is far above any figure in the game, and keeps the arithmetic in range.
const maxFigure = 1 << 24

// sheet is a character's figures. The zero value has none.
type sheet struct {
	attributes [6]msg.Attribute
	vitals     [3]msg.Vital
	run, jump  msg.Skill
	ints       map[uint32]int32
	spells     spells
}

// Apply takes a message, and reports whether it was about the character's figures.
func (s *sheet) Apply(m msg.Message) bool {
	switch m := m.(type) {
	case *msg.PlayerDescription:
		*s = sheet{
			attributes: m.Attributes, vitals: m.Vitals, run: m.Skills[skillRun], jump: m.Skills[skillJump],
		}
		for key, value := range m.Ints {
			s.setInt(key, value)
		}
		s.spells.reset(&m.Enchantments)
	case *msg.AttributeUpdate:
		if i := m.Key - 1; i < uint32(len(s.attributes)) {
			s.attributes[i] = m.Value
		}
	case *msg.WholeVital:
		if i := (m.Key - 1) / 2; i < uint32(len(s.vitals)) {
			s.vitals[i] = m.Value
		}
	case *msg.CurrentVital:
		if i := (m.Key - 1) / 2; i < uint32(len(s.vitals)) {
			s.vitals[i].Current = m.Value
		}
	case *msg.SkillUpdate:
		switch m.Key {
		case skillRun:
			s.run = m.Value
		case skillJump:
			s.jump = m.Value
		}
	case *msg.OwnInt:
		s.setInt(m.Key, m.Value)
	default:
		return s.spells.apply(m)
	}
	return true
}

// setInt keeps a property, if a figure depends on it.
func (s *sheet) setInt(key uint32, value int32) {
	switch key {
	case intBurden, intCarryingAugmentations, intJackOfAllTrades, intSpecialisedAura, intAllSkillsAura, intGearHealth, intEnlightenment:
		if s.ints == nil {
			s.ints = map[uint32]int32{}
		}
		s.ints[key] = value
	}
}

func (s *sheet) property(key uint32) float64 { return float64(s.ints[key]) }

// Vitals returns the vitals. A server does not send their largest values.
func (s *sheet) Vitals() play.Vitals {
	vital := func(id uint32, derived float64) play.Vital {
		v := s.vitals[id/2]
		return play.Vital{
			Current: figure(float64(v.Current)),
			Max:     s.spells.modify(modifiesVital, id, math.Round(derived)+float64(v.Base)+float64(v.Ranks), 0),
		}
	}
	hardiness := s.attribute(endurance)
	health := hardiness/2 + s.property(intGearHealth) + 2*s.property(intEnlightenment)
	return play.Vitals{Health: vital(maxHealth, health), Stamina: vital(maxStamina, hardiness), Mana: vital(maxMana, s.attribute(self))}
}

// Ability returns what the character's skills and burden let it do.
func (s *sheet) Ability() physics.Ability {
	might := s.attribute(strength)
	return physics.Ability{
		Run:       s.skill(skillRun, s.run, s.attribute(quickness)),
		Jump:      s.skill(skillJump, s.jump, (might+s.attribute(coordination))/2),
		Load:      physics.Load(figure(s.property(intBurden)), s.capacity()),
		Exhausted: s.vitals[maxStamina/2].Current == 0,
	}
}

func (s *sheet) capacity() int {
	return physics.Capacity(int(s.attribute(strength)), figure(s.property(intCarryingAugmentations)))
}

func (s *sheet) skill(id uint32, k msg.Skill, fromAttributes float64) int {
	base := math.Round(fromAttributes) + float64(k.Bonus) + float64(k.Ranks) + s.property(intAllSkillsAura)
	extra := 5 * s.property(intJackOfAllTrades)
	if k.State >= trained {
		base += s.property(intEnlightenment)
	}
	if k.State == specialised {
		extra += 2 * s.property(intSpecialisedAura)
	}
	return s.spells.modify(modifiesSkill, id, base, extra)
}

func (s *sheet) attribute(id uint32) float64 {
	a := s.attributes[id-1]
	return float64(s.spells.modify(modifiesAttribute, id, float64(a.Base)+float64(a.Ranks), 0))
}

// figure rounds a number into the range of the game's. NaN is zero.
func figure(x float64) int {
	if !(x > 0) {
		return 0
	}
	return int(math.Round(min(x, maxFigure)))
}
