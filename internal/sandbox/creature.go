package sandbox

import (
	"math"

	"acdream/internal/asset/anim"
	"acdream/internal/demo/cast"
	"acdream/internal/outdoors/land"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/prop"
)

// What is here holds for players and monsters alike, whatever does the damage.

// playerOf returns the player whose body an object is, or nil.
func (r *realm) playerOf(o *object) *player {
	for _, p := range r.players {
		if p.object == o {
			return p
		}
	}
	return nil
}

// health returns what a creature has left, and its most. Both are 0 for anything that cannot be hurt.
func (r *realm) health(o *object) (now, most uint32) {
	if p := r.playerOf(o); p != nil {
		return p.vital(prop.Health), p.maxVital(prop.Health)
	}
	if m := r.monsterOf(o); m != nil {
		return m.health, m.breed.health
	}
	return 0, 0
}

// alive reports whether o is a player or a monster in the world, with some health.
func (r *realm) alive(o *object) bool {
	now, _ := r.health(o)
	return now > 0
}

// mayHurt reports whether one creature may hurt another now. Here no player may hurt a player.
func (r *realm) mayHurt(attacker, victim *object) bool {
	if p := r.playerOf(victim); p != nil {
		return r.alive(victim) && !p.inPortalSpace() && !attacker.GUID.IsPlayer()
	}
	return r.alive(victim) && attacker.GUID.IsPlayer()
}

// provoke tells a creature that it has been attacked, even in vain.
func (r *realm) provoke(attacker, victim *object) {
	if p := r.playerOf(victim); p != nil && p.props.GUIDs[uint32(prop.LastAttacker)] != attacker.GUID {
		p.setGUID(prop.LastAttacker, attacker.GUID)
	}
	if m, p := r.monsterOf(victim), r.playerOf(attacker); m != nil && p != nil {
		m.wake(p)
	}
}

// hurt takes health from a creature, and reports whether that killed it. It tells
// of a death, but of a wound the caller does.
func (r *realm) hurt(attacker, victim *object, amount uint32) (killed bool) {
	if !r.mayHurt(attacker, victim) {
		return false
	}
	r.provoke(attacker, victim)
	now, _ := r.health(victim)
	amount = min(amount, now)
	r.setHealth(victim, now-amount)
	if m := r.monsterOf(victim); m != nil {
		m.wounded(attacker, amount)
	} else if amount == now {
		r.playerOf(victim).dieBy(attacker)
	}
	return amount == now
}

// heal gives health to a living creature, as much as it can take.
func (r *realm) heal(o *object, amount uint32) {
	if now, most := r.health(o); now > 0 {
		r.setHealth(o, now+min(amount, most-min(now, most)))
	}
}

func (r *realm) setHealth(o *object, health uint32) {
	if p := r.playerOf(o); p != nil {
		p.setVital(prop.Health, health)
	} else {
		r.monsterOf(o).health = health
	}
	for _, p := range o.watchers {
		if p.fighter().watching == o.GUID {
			p.tellHealth(o)
		}
	}
}

// bleed shows a wound, at a height such as prop.HeightLow.
func (o *object) bleed(height uint32) {
	const front, directions = 1, 4
	o.play(cast.SoundHit)
	o.broadcast(&msg.PlayEffect{GUID: o.GUID, Script: cast.EffectSplatter + (prop.HeightLow-height)*directions + front, Intensity: 1})
}

// attackHits decides whether an attack of some skill gets past a defence. Equals have even odds.
func (r *realm) attackHits(skill, defence float32) bool {
	const steepness = 0.03
	return r.random.Float64() < 1/(1+math.Exp(steepness*float64(defence-skill)))
}

// roll returns the damage of one blow, which is never below 1.
func (r *realm) roll(least, most float32) (damage uint32, critical bool) {
	const criticalChance = 0.1
	amount := least + (most-least)*r.random.Float32()
	critical = r.random.Float32() < criticalChance
	if critical {
		amount = 2 * most
	}
	return max(uint32(amount+0.5), 1), critical
}

// swing returns the movement of a blow, which keeps the attacker at its victim.
func (o *object) swing(victim *object, stroke cast.Stroke, height uint32) msg.MoveData {
	const sticks = 0x1
	var data msg.MoveData
	for _, attack := range cast.Attacks() {
		if attack.Stroke == stroke {
			data = o.doing(anim.Command(attack.Motions[height-1]))
			break
		}
	}
	data.Options = sticks
	data.Target = victim.GUID
	return data
}

// facing returns a position turned towards another.
func facing(at, towards land.Position) land.Position {
	at.Rotation = land.HeadingQuat(land.HeadingOf(towards.OriginFrom(at.Block()).Sub(at.Origin)))
	return at
}
