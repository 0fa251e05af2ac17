package examine

import (
	"cmp"

	"acdream/internal/protocol/names"
	"acdream/internal/protocol/prop"
)

// The kinds of condition for wielding.
const (
	needsSkill = iota + 1
	needsBaseSkill
	needsAttribute
	needsBaseAttribute
	needsVital
	needsBaseVital
	needsLevel
	needsTraining
	needsInt
	_ // a boolean, which has no name that a player would know
	needsCreatureType
	needsHeritage
)

// standings names the integers of a character that a condition may test.
var standings = map[prop.Int]string{
	prop.Level: "Level", prop.Rank: "Allegiance rank", prop.Enlightenment: "Enlightenment",
	287: "Celestial Hand standing", 288: "Eldrytch Web standing", 289: "Radiant Blood standing",
}

func (r *report) requirements() {
	r.section = "To wield"
	for _, kind := range [...]prop.Int{prop.WieldKind, prop.WieldKind2, prop.WieldKind3, prop.WieldKind4} {
		r.condition(r.Int(kind), uint32(r.Int(kind+1)), r.Int(kind+2))
	}

	r.section = "To activate"
	r.number("Arcane Lore", prop.NeedsArcaneLore)
	r.number("Allegiance rank", prop.NeedsRank)
	r.named("Heritage", prop.Heritage, names.Heritage)
	r.threshold(needsSkill, prop.NeedsSkill, prop.NeedsSkillLevel)
	r.threshold(needsAttribute, prop.NeedsAttribute, prop.NeedsAttributeLevel)
	r.threshold(needsVital, prop.NeedsVital, prop.NeedsVitalLevel)

	r.section = "To use"
	r.number("Level", prop.UseNeedsLevel)
	if skill := uint32(r.Int(prop.UseNeedsSkill)); skill != 0 && r.Int(prop.UseNeedsSkillLevel) == 0 {
		r.condition(needsTraining, skill, prop.Trained)
	}
	r.threshold(needsSkill, prop.UseNeedsSkill, prop.UseNeedsSkillLevel)
	if skill := uint32(r.Int(prop.UseNeedsSpecialized)); skill != 0 {
		r.condition(needsTraining, skill, prop.Specialized)
	}
}

// threshold adds a condition whose key and amount are two properties.
func (r *report) threshold(kind int32, key, amount prop.Int) {
	if r.Int(key) > 0 && r.Int(amount) > 0 {
		r.condition(kind, uint32(r.Int(key)), r.Int(amount))
	}
}

func (r *report) condition(kind int32, key uint32, amount int32) {
	label, value := "", names.Number(amount)
	switch kind {
	case 0:
		return
	case needsSkill, needsBaseSkill:
		label = r.skill(key)
	case needsAttribute, needsBaseAttribute:
		label = names.Attribute(key)
	case needsVital, needsBaseVital:
		label = names.Vital(key)
	case needsLevel:
		label = "Level"
	case needsTraining:
		label = r.skill(key)
		value = "Trained"
		if amount >= prop.Specialized {
			value = "Specialised"
		}
	case needsInt:
		label = standings[prop.Int(key)]
	case needsCreatureType:
		label = "Kind"
		value = cmp.Or(names.CreatureType(uint32(amount)), "Unknown")
	case needsHeritage:
		label = "Heritage"
		value = cmp.Or(names.Heritage(uint32(amount)), "Unknown")
	}
	switch {
	case label == "":
		r.add("A condition of the server's own", "")
	case kind == needsBaseSkill, kind == needsBaseAttribute, kind == needsBaseVital:
		r.add("Base "+label, value)
	default:
		r.add(label, value)
	}
}
