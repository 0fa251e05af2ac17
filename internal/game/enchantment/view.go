package enchantment

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"acdream/dat"
	"acdream/internal/game/feature"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/prop"
	"acdream/internal/protocol/safetext"
	"acdream/internal/rules"
	"acdream/messages/play"
)

func (e *Enchantments) build(inventory *play.Inventory) *play.Enchantments {
	v := &play.Enchantments{}
	var cast []*msg.Enchantment
	for i := range e.registry {
		switch c := &e.registry[i]; {
		case rules.IsVitae(c):
			e.describeVitae(v, c.Value)
		case rules.IsCooldown(c):
			v.Cooldowns = append(v.Cooldowns, e.describeCooldown(c, inventory))
		default:
			cast = append(cast, c)
			v.Active = append(v.Active, e.describe(c))
		}
	}
	rank(cast, v.Active)
	slices.SortFunc(v.Cooldowns, func(a, b play.Cooldown) int { return cmp.Compare(a.ID, b.ID) })
	slices.SortFunc(v.Active, func(a, b play.Enchantment) int {
		if a.Beneficial != b.Beneficial && a.Beneficial {
			return 1
		} else if a.Beneficial != b.Beneficial {
			return -1
		}
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Spell, b.Spell), cmp.Compare(a.Layer, b.Layer))
	})
	return v
}

// rank says in each of shown what it outranks, or is outranked by. The lists are in step.
func rank(cast []*msg.Enchantment, shown []play.Enchantment) {
	best := map[uint16]int{}
	for i, c := range cast {
		if rival, found := best[c.Category]; !found || rules.Outranks(c, cast[rival]) {
			best[c.Category] = i
		}
	}
	for i, c := range cast {
		if winner := best[c.Category]; winner != i {
			shown[i].OutrankedBy = shown[winner].Name
			shown[winner].Outranks = append(shown[winner].Outranks, shown[i].Name)
		}
	}
}

func (e *Enchantments) name(c *msg.Enchantment) string {
	return feature.SpellName(e.tables, uint32(c.Spell))
}

func (e *Enchantments) describe(c *msg.Enchantment) play.Enchantment {
	spell := e.tables.Spells[uint32(c.Spell)]
	shown := play.Enchantment{
		Spell: uint32(c.Spell), Layer: uint32(c.Layer.Layer), Name: e.name(c), Description: safetext.Text(spell.Description),
		Effect: e.effect(c), Icon: feature.SpellIcon(&spell), Caster: c.Caster,
		Beneficial: c.Modifies&prop.ModBeneficial != 0 || spell.Flags&dat.SpellBeneficial != 0,
		Category:   uint32(c.Category), Power: int(c.Power), Endless: rules.Endless(c),
	}
	if !shown.Endless {
		shown.Seconds = wholeSeconds(c.DurationSeconds)
		shown.SecondsLeft = e.secondsLeft(c)
		shown.Ends = float64(wholeSeconds(c.StartSeconds + c.DurationSeconds))
	}
	return shown
}

func (e *Enchantments) secondsLeft(c *msg.Enchantment) int {
	return wholeSeconds(c.StartSeconds + c.DurationSeconds - feature.Seconds(e.env))
}

// wholeSeconds rounds up, past the error of a sum of times. NaN is zero.
func wholeSeconds(seconds float64) int {
	const errorSeconds, mostSeconds = 1e-3, 1 << 40
	if !(seconds > errorSeconds) {
		return 0
	}
	return int(math.Ceil(min(seconds, mostSeconds) - errorSeconds))
}

// effect puts into words what an enchantment does to the character's figures.
func (e *Enchantments) effect(c *msg.Enchantment) string {
	switch what := e.subject(c); {
	case what == "":
		return ""
	case c.Modifies&prop.ModMultiplies != 0:
		return fmt.Sprintf("%+.0f%% %s", (c.Value-1)*100, what)
	default:
		return fmt.Sprintf("%+.0f %s", c.Value, what)
	}
}

func (e *Enchantments) subject(c *msg.Enchantment) string {
	has := func(bit uint32) bool { return c.Modifies&bit != 0 }
	oneOrAll := func(one, all string) string {
		if c.Key == 0 {
			return all
		}
		return one
	}
	switch {
	case has(prop.ModAttackSkills):
		return "attack skills"
	case has(prop.ModDefenseSkills):
		return "defense skills"
	case has(prop.ModAttribute):
		return oneOrAll(rules.AttributeName(prop.Attribute(c.Key)), "all attributes")
	case has(prop.ModVital):
		return oneOrAll(rules.VitalName(prop.Vital(c.Key)), "all vitals")
	case has(prop.ModSkill):
		return oneOrAll(safetext.Name(e.tables.Skills[c.Key].Name), "all skills")
	case has(prop.ModArmor):
		return "armor"
	}
	return ""
}

func (e *Enchantments) describeCooldown(c *msg.Enchantment, inventory *play.Inventory) play.Cooldown {
	shown := play.Cooldown{ID: uint32(c.Spell - prop.CooldownSpell), Seconds: wholeSeconds(c.DurationSeconds), SecondsLeft: e.secondsLeft(c)}
	for it := range inventory.Carried() {
		if it.Cooldown == shown.ID && it.Cooldown != 0 {
			shown.Name = it.Name
			shown.Icon = it.Icon
			break
		}
	}
	return shown
}

func (e *Enchantments) describeVitae(v *play.Enchantments, vitae float32) {
	if !(vitae > 0 && vitae < 1) {
		return
	}
	v.Vitae = int(math.Round(float64(1-vitae) / rules.VitaeStep))
	if v.Vitae == 0 {
		return
	}
	v.VitaeExperience = max(rules.VitaePool(vitae, e.deathLevel)-e.vitaePool, 0)
	v.VitaeTotal = v.VitaeExperience
	for range v.Vitae - 1 {
		vitae += rules.VitaeStep
		v.VitaeTotal += rules.VitaePool(vitae, e.deathLevel)
	}
}
