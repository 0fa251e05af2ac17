package sandbox

import (
	"fmt"

	"acdream/dat"
	"acdream/internal/demo/cast"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/prop"
	"acdream/internal/rules"
)

// The table does not say what a spell does. The sandbox goes by its type and its
// category, whose numbers are the game's, and by its level.
const (
	typeProjectile = 2
	typeBoost      = 3

	lastAttributeCategory = 12 // from 1, a pair for each attribute
	firstBoostCategory    = 79 // a pair for each vital
	lastBoostCategory     = 84
	armorCategory         = 115
	firstBoltCategory     = 117 // and one for each element; blasts and the like follow in sevens
	firstVolleyCategory   = 207 // out of step with those
	itemArmorCategory     = 160
	damageAuraCategory    = 154

	damageAura = 360 // the integer that it adds to
)

// skillCategories gives the skill that a category raises. The next category lowers it.
var skillCategories = map[uint32]prop.Skill{
	17: prop.SkillLightWeapons, 19: prop.SkillMissileWeapons, 23: prop.SkillFinesseWeapons, 31: prop.SkillHeavyWeapons,
	37: prop.SkillMeleeDefense, 39: prop.SkillMissileDefense, 41: prop.SkillMagicDefense, 43: prop.SkillCreatureMagic,
	45: prop.SkillItemMagic, 47: prop.SkillLifeMagic, 49: prop.SkillWarMagic, 51: prop.SkillManaConversion,
	53: prop.SkillArcaneLore, 67: prop.SkillHealing, 69: prop.SkillJump, 73: prop.SkillLockpick, 77: prop.SkillRun,
	593: prop.SkillTwoHanded,
}

// effect returns what the spell does, or nil if the sandbox does not have it.
func (c *spellCast) effect() func() {
	switch {
	case c.TargetType&prop.ItemCreature == 0 && c.Category != itemArmorCategory:
		return nil
	case c.Type == typeProjectile && c.School == dat.SchoolWar:
		return c.shoot
	case c.Type == typeBoost && c.Category >= firstBoostCategory && c.Category <= lastBoostCategory:
		return c.boost
	case c.Type == dat.SpellTypeEnchantment:
		return c.enchant
	}
	return nil
}

func (c *spellCast) level() int { return max(rules.ScarabOf(c.Formula()).Level, 1) }

func (c *spellCast) helps() bool { return c.Flags&dat.SpellBeneficial != 0 }

// roll returns an amount from half of the most, which grows with the spell's level.
func (c *spellCast) roll(first, perLevel int) uint32 {
	most := first + perLevel*(c.level()-1)
	return uint32(most - c.caster.realm.random.IntN(most/2+1))
}

func (c *spellCast) shoot() {
	const elements = 7
	p, r := c.caster, c.caster.realm
	element := (c.Category - firstBoltCategory) % elements
	if c.Category-firstVolleyCategory < elements {
		element = c.Category - firstVolleyCategory
	}
	r.shoot(shot{name: c.Name, setup: cast.AcidBolt + element, spell: true, from: p.object, at: c.target, speed: boltSpeed, hit: func() {
		if p.character.player == p {
			c.wound(c.roll(30, 20))
		}
	}})
}

func (c *spellCast) wound(damage uint32) {
	p := c.caster
	if !p.realm.hurt(p.object, c.target, damage) {
		p.tellMagic(fmt.Sprintf("You wound %s for %d points with %s.", c.target.Weenie.Name, damage, c.Name))
	}
}

func (c *spellCast) boost() {
	p, r := c.caster, c.caster.realm
	vital := [...]prop.Vital{prop.Health, prop.Stamina, prop.Mana}[(c.Category-firstBoostCategory)/2]
	amount := c.roll(20, 15)
	c.show()
	if !c.helps() {
		r.provoke(p.object, c.target)
		if vital == prop.Health { // a monster has no other
			c.wound(amount / 2)
		}
		return
	}
	healed := r.playerOf(c.target)
	was := healed.vital(vital)
	if vital == prop.Health {
		r.heal(c.target, amount)
	} else {
		healed.setVital(vital, was+amount)
	}
	c.tell(fmt.Sprintf(", restoring %d points of %s.", healed.vital(vital)-was, rules.VitalName(vital)))
}

func (c *spellCast) enchant() {
	p := c.caster
	e := msg.Enchantment{
		Layer: msg.Layer{Spell: uint16(c.SpellID)}, Category: uint16(c.Category), Power: c.Power,
		DurationSeconds: c.Duration, Caster: p.GUID, DegradeLimit: c.DegradeLimit,
	}
	raising := c.Category
	if !c.helps() {
		raising--
	}
	e.Modifies, e.Key, e.Value = modifier(raising, c.level())
	if c.helps() {
		e.Modifies |= prop.ModBeneficial
	} else {
		e.Value = -e.Value
		p.realm.provoke(p.object, c.target)
	}
	c.tell(".")
	p.realm.enchant(c.target, e)
	c.show()
}

// modifier returns what the spells of a category add. Any other only takes its place among the enchantments.
func modifier(category uint32, level int) (modifies, key uint32, value float32) {
	const adds = prop.ModOne | prop.ModAdds
	switch skill := skillCategories[category]; {
	case category < lastAttributeCategory:
		return adds | prop.ModAttribute, (category + 1) / 2, float32(5 + 5*level)
	case skill != 0:
		return adds | prop.ModSkill, uint32(skill), float32(5 + 5*level)
	case category == armorCategory:
		return prop.ModAll | prop.ModAdds | prop.ModArmor, 0, float32(max(20, 25*level*level/(level+1)))
	case category == itemArmorCategory:
		return adds | prop.ModInt, uint32(prop.ArmorLevel), float32(25 * level)
	case category == damageAuraCategory:
		return adds | prop.ModInt, damageAura, float32(2 * level)
	}
	return 0, 0, 0
}

// enchantedArmor returns what spells add to a creature's armour.
func (r *realm) enchantedArmor(o *object) float32 { return r.enchantments(o).Sum(prop.ModArmor, 0) }

// armorLevel returns an item's, with what spells add.
func (r *realm) armorLevel(o *object) float32 {
	level := float32(o.props.Int(prop.ArmorLevel))
	if cast := the[*enchantments](r).on[o.GUID]; cast != nil {
		level += cast.Sum(prop.ModInt, uint32(prop.ArmorLevel))
	}
	return level
}

// enchantedDamage returns what spells add to the player's weapon.
func (p *player) enchantedDamage() float32 {
	return p.realm.enchantments(p.object).Sum(prop.ModInt, damageAura)
}

func (c *spellCast) show() {
	bearer := c.target.root()
	bearer.broadcast(&msg.PlayEffect{GUID: bearer.GUID, Script: c.TargetEffect, Intensity: 1})
}

// tell tells both sides of the cast, with the end of the sentence.
func (c *spellCast) tell(ending string) {
	p := c.caster
	if c.target == p.object {
		p.tellMagic("You cast " + c.Name + " on yourself" + ending)
		return
	}
	p.tellMagic("You cast " + c.Name + " on " + c.target.Weenie.Name + ending)
	if other := p.realm.playerOf(c.target); other != nil {
		other.tellMagic(p.Weenie.Name + " cast " + c.Name + " on you" + ending)
	}
}
