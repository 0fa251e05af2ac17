package creature

import (
	"math"
	"slices"

	"acdream/internal/demo/cast"
)

// A bearing is a standing quadruped's pose. Lengths are in legs, and angles in radians.
type bearing struct {
	crouch, lunge float32 // the body, down and forward
	rear          float32 // the body's front, up
	neck, head    float32 // up
	paws          float32 // the forefeet, up and forward
}

func (q quadruped) bear(b bearing) pose {
	p := q.rig().rest()
	p.shift = vec{0, b.lunge * q.leg, (-0.025-b.crouch)*q.leg + 0.5*q.length*b.rear}
	p.turn(barrel, b.rear, 0, 0)
	for leg := range legs {
		foot := vec{0, 0.06 * q.leg * float32(leg%2), 0}
		if leg < 2 {
			foot = foot.Add(vec{0, (b.lunge + 0.4*b.paws) * q.leg, b.paws * q.leg})
		}
		p.plant(firstLeg+3*leg, foot, -b.paws, knee(leg))
	}
	p.turn(beastNeck, b.neck, 0, 0)
	p.turn(beastHead, b.head, 0, 0)
	p.turn(tail, -3*b.crouch, 0, 0)
	return p
}

// repertoire lets a beast answer whatever a server asks of a person: it bites for every attack, and howls for every spell.
func (q quadruped) repertoire(walkSpeed, runSpeed float32) repertoire {
	peace, combat := q.gaits(walkSpeed, runSpeed), q.gaits(walkSpeed, runSpeed)
	home := peace.ready.pose(0)
	peace.styles = []uint32{cast.Peace}
	peace.holds = []hold{{q.die(home), []uint32{cast.Dead}}}
	struck := q.bear(bearing{crouch: 0.12, lunge: -0.18, neck: 0.3})
	peace.actions = []action{once(keyed(12, key{0, home}, key{0.4, struck}, key{1, home}), flinches()...)}

	wary := q.bear(bearing{crouch: 0.1, rear: -0.06, neck: -0.35, head: 0.35})
	panting := q.bear(bearing{crouch: 0.13, rear: -0.08, neck: -0.4, head: 0.45})
	howling := q.bear(bearing{crouch: 0.1, rear: 0.25, neck: 0.35, head: 0.5})
	combat.styles = append(cast.MeleeStances(), cast.Magic,
		cast.BowStance, cast.CrossbowStance, cast.SlingStance, cast.Thrown, cast.ThrownShield, cast.AtlatlStance)
	combat.ready = keyed(24, key{0, wary}, key{0.5, panting}, key{1, wary})
	combat.actions = append(q.bites(wary), once(keyed(24, key{0, wary}, key{0.5, howling}, key{1, wary}), windUps()...))
	combat.holds = []hold{{
		keyed(24, key{0, wary}, key{1, howling}),
		slices.Concat(span(cast.AimLevel, aims), span(cast.MagicBlast, cast.MagicPray-cast.MagicBlast+1), []uint32{cast.Reload, castSpell}),
	}}
	return repertoire{peace, combat}
}

func (q quadruped) bites(home pose) []action {
	coiled := q.bear(bearing{crouch: 0.22, lunge: -0.25, rear: -0.08, neck: -0.2, head: 0.3})
	var bites []action
	for height, leap := range [...]float32{0.6, 0.28, 0} {
		out := bearing{crouch: 0.08, lunge: 0.45, rear: leap, neck: -0.55, head: 0.6 - leap, paws: 1.5 * leap * q.length / q.leg}
		tearing := out
		tearing.head -= 0.6
		bite := action{repeats: map[uint32]int{}, blow: blowPhase, move: keyed(attackFrames,
			key{0, home}, key{0.3, coiled}, key{blowPhase, q.bear(out)}, key{0.62, q.bear(tearing)}, key{1, home})}
		for _, a := range cast.Attacks() {
			bite.commands = append(bite.commands, a.Motions[height])
			bite.repeats[a.Motions[height]] = a.Blows
		}
		bites = append(bites, bite)
	}
	return bites
}

// die sinks and rolls on its side.
func (q quadruped) die(home pose) move {
	lying := q.rig().rest()
	lying.shift = vec{0, 0, 0.85*q.girth - lying.rig[barrel].joint.Z()}
	lying.turn(barrel, 0, 0.47*math.Pi, 0)
	lying.turn(beastNeck, -0.4, 0.15, 0)
	for leg := range legs {
		lying.turn(firstLeg+3*leg, 0.5*knee(leg)+0.3*float32(leg%2), 0, 0)
		lying.turn(firstLeg+3*leg+1, -0.8*knee(leg), 0, 0)
	}
	sinking := q.bear(bearing{crouch: 0.4, rear: -0.15, neck: -0.3})
	return keyed(36, key{0, home}, key{0.45, sinking}, key{0.8, lying}, key{1, lying})
}
