package sandbox

import (
	"acdream/internal/asset/anim"
	"acdream/internal/demo/cast"
	"acdream/internal/protocol/prop"
)

// A weapon is what a player fights with, bare hands included.
type weapon struct {
	mode       int32
	stance     anim.Command
	stroke     cast.Stroke
	damage     float32 // the most of one blow, before power and strength
	damageType uint32
}

func (p *player) weapon() weapon {
	return weapon{prop.ModeMelee, cast.Unarmed, cast.Punch, 3, prop.DamageBludgeon}
}

func (p *player) hasAmmunition() bool { return false }

func (p *player) spendAmmunition() {}

func (p *player) skillWith(weapon) float32 {
	return float32(p.attribute(prop.Strength)+p.attribute(prop.Coordination)) / 3
}

func (p *player) defence() float32 {
	return float32(p.attribute(prop.Quickness)+p.attribute(prop.Coordination)) / 3
}

// unarmoured returns the share of a blow that gets through the player's armour.
func (p *player) unarmoured() float32 { return 1 }
