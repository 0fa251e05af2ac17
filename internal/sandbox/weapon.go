package sandbox

import (
	"acdream/internal/asset/anim"
	"acdream/internal/demo/cast"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/prop"
)

// launcherForce multiplies the damage of ammunition.
const launcherForce = 1.4

// A weapon is what a player fights with, bare hands included.
type weapon struct {
	mode       int32
	stance     anim.Command
	stroke     cast.Stroke
	skill      prop.Skill
	damage     float32 // the most of one blow, before power and strength
	damageType uint32
}

func (p *player) weapon() weapon {
	w := weapon{prop.ModeMelee, cast.Unarmed, cast.Punch, prop.SkillLightWeapons, 3, prop.DamageBludgeon}
	held := p.wielded(prop.SlotsMainHand)
	offHand := p.wielded(prop.SlotShield)
	if held == nil {
		return w
	}
	w.skill = prop.Skill(held.props.Int(prop.WeaponSkill))
	switch slot := held.Weenie.Slot; {
	case slot == prop.SlotCaster:
		return weapon{mode: prop.ModeMagic, stance: cast.Magic}
	case slot == prop.SlotMissileWeapon:
		w.mode = prop.ModeMissile
		w.stance = cast.BowStance
		if held.Weenie.AmmoType == quarrels {
			w.stance = cast.CrossbowStance
		}
		held = p.wielded(prop.SlotAmmunition)
		if held == nil {
			return w
		}
	case slot == prop.SlotTwoHanded:
		w.stance = cast.TwoHanded
	case offHand == nil:
		w.stance = cast.OneHanded
	case offHand.Weenie.ItemType == prop.ItemMeleeWeapon:
		w.stance = cast.TwoWeapons
	default:
		w.stance = cast.WeaponShield
	}
	types := uint32(held.props.Int(prop.DamageType))
	w.damage = float32(held.props.Int(prop.Damage)) + p.enchantedDamage()
	if w.mode == prop.ModeMissile {
		w.damage *= launcherForce
	}
	w.damageType = types & -types // the first of them
	w.stroke = cast.Slash
	if w.damageType == prop.DamagePierce {
		w.stroke = cast.Thrust
	}
	return w
}

func (p *player) hasAmmunition() bool { return p.wielded(prop.SlotAmmunition) != nil }

// showArrow shows an arrow in the hand, or takes it away.
func (p *player) showArrow(shown bool) {
	arrow := p.wielded(prop.SlotAmmunition)
	if arrow == nil {
		return
	}
	arrow.Physics.Stamps.Position++
	if !shown {
		p.send(arrow.pickupEvent())
		return
	}
	p.send(&msg.ParentEvent{
		Parent: p.GUID, Child: arrow.GUID, Location: cast.RightHand, Placement: cast.InHand,
		ParentInstance: p.Physics.Stamps.Instance, ChildPosition: arrow.Physics.Stamps.Position,
	})
}

func (p *player) spendAmmunition() {
	p.showArrow(false)
	p.consume(p.wielded(prop.SlotAmmunition), 1)
}

// unarmoured returns the share of a blow that gets through the player's armour.
// Here every piece counts against every blow.
func (p *player) unarmoured() float32 {
	const halvingLevels = 400
	levels := 4 * p.realm.enchantedArmor(p.object) // a spell covers the whole body
	for _, o := range p.contents.worn {
		levels += p.realm.armorLevel(o)
	}
	return halvingLevels / (halvingLevels + max(levels, -halvingLevels/2))
}
