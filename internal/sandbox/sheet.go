package sandbox

import (
	"acdream/internal/game/chargen"
	"acdream/internal/physics"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/prop"
	"acdream/internal/rules"
)

// What ACE gives a new character.
const (
	weenieCreature     = 10
	defaultOptions1    = 0x50C4A54A
	defaultOptions2    = 0x00948700
	trainedRanks       = 5
	trainedExperience  = 526
	specializedBonus   = 10
	allPropertyTables  = 0xFF
	defaultSpellFilter = 0x3FFF
)

// newSheet returns what a new character knows of itself. Skills are states by id.
func newSheet(name string, design chargen.Character, skills []uint32) msg.PlayerDescription {
	d := msg.PlayerDescription{
		PropertyFlags: allPropertyTables, WeenieType: weenieCreature, Properties: newProperties(),
		AbilityFlags: msg.HasAttributes | msg.HasSkills | msg.HasSpells, HasHealth: true,
		Skills: map[uint32]msg.Skill{}, Spells: map[uint32]float32{},
		Options: msg.Options{
			Flags:    msg.HasOptions2 | msg.HasSpellFilter | msg.HasEightBars,
			Options1: defaultOptions1, Options2: defaultOptions2, SpellFilter: defaultSpellFilter,
		},
	}
	d.Strings[uint32(prop.Name)] = name
	d.Ints[uint32(prop.Level)] = 1
	// Here, unlike in the request, quickness comes before coordination.
	for i, a := range [...]chargen.Attribute{chargen.Strength, chargen.Endurance, chargen.Quickness, chargen.Coordination, chargen.Focus, chargen.Self} {
		d.Attributes[i].Base = uint32(design.Attributes[a])
	}
	for i, v := range design.Vitals {
		d.Vitals[i].Current = uint32(v)
	}
	for id, state := range skills {
		switch state {
		case prop.Untrained:
			d.Skills[uint32(id)] = msg.Skill{State: state}
		case prop.Trained:
			d.Skills[uint32(id)] = msg.Skill{State: state, Ranks: trainedRanks, Experience: trainedExperience}
		case prop.Specialized:
			d.Skills[uint32(id)] = msg.Skill{State: state, Bonus: specializedBonus}
		}
	}
	return d
}

// figures returns what the player's attributes, vitals and skills follow from.
func (p *player) figures() *rules.Sheet {
	return &rules.Sheet{
		Attributes: p.sheet.Attributes, Vitals: p.sheet.Vitals, Skills: p.sheet.Skills, Ints: p.sheet.Ints,
		Enchantments: *p.realm.enchantments(p.object), Tables: p.realm.tables,
	}
}

// attribute returns an attribute as it counts now.
func (p *player) attribute(a prop.Attribute) uint32 { return uint32(p.figures().Attribute(a).Buffed) }

// skill returns a skill as it counts now.
func (p *player) skill(id prop.Skill) uint32 { return uint32(p.figures().Skill(id).Buffed) }

// vital returns what is left of health, stamina or mana.
func (p *player) vital(v prop.Vital) uint32 { return p.sheet.Vitals[(v-1)/2].Current }

// maxVital returns the most health, stamina or mana that the player can have.
func (p *player) maxVital(v prop.Vital) uint32 { return uint32(p.figures().MaxVital(v).Buffed) }

// setVital sets what is left of health, stamina or mana, up to the most, and tells the player.
func (p *player) setVital(v prop.Vital, value uint32) {
	value = min(value, p.maxVital(v))
	p.sheet.Vitals[(v-1)/2].Current = value
	p.send(&msg.CurrentVital{OwnKey: p.ownKey(vitalTable, uint32(v)), Value: value})
}

func (p *player) ability() physics.Ability {
	capacity := physics.Capacity(int(p.attribute(prop.Strength)), 0)
	return physics.Ability{Run: int(p.skill(prop.SkillRun)), Load: physics.Load(p.burden(), capacity)}
}

func (p *player) runRate() float32 { return p.ability().RunRate(1) }
