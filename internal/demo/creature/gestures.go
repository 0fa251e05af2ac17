package creature

import (
	"math"

	"acdream/internal/demo/cast"
)

// recalls returns every motion that ends in a teleport.
func recalls() []uint32 {
	const house, marketplace, enterPKLite, hometown, arena = 0x1000013A, 0x10000166, 0x10000167, 0x10000171, 0x10000172
	return []uint32{cast.LifestoneRecall, house, marketplace, enterPKLite, hometown, arena}
}

// flinches returns every motion of being shaken.
func flinches() []uint32 { return span(cast.Flinch, 6) }

func (b biped) peace() stance {
	st := b.gaits()
	st.styles = []uint32{cast.Peace}
	st.actions = append(b.errands(), b.poses()...)
	st.holds = []hold{
		{b.die(), []uint32{cast.Dead}},
		{b.into(27, figure{}, toMouth(0.1), toMouth(0.2), toMouth(0.05)), []uint32{cast.Eat}},
		{b.into(27, figure{}, toMouth(0), toMouth(-0.45), toMouth(-0.5)), []uint32{cast.Drink}},
		{b.into(14, figure{}, bowing()), []uint32{cast.Bowing}},
		{b.into(14, figure{}, pointing()), []uint32{cast.Pointing}},
		{b.into(14, figure{}, saluting()), []uint32{cast.Saluting}},
		{b.into(14, figure{}, kneeling()), []uint32{cast.Kneeling}},
	}
	for i, command := range append([]uint32{cast.Pickup}, span(cast.Pickup5, 4)...) {
		stoop := max(1-float32(i)/2.2, 0)
		reaching := figure{
			crouch: 0.42 * stoop * stoop, lunge: -0.1 * stoop, lean: 1.15 * stoop, stride: 0.12 * stoop, nod: 0.3 * stoop,
			right: hand{at: vec{0.16, 0.5, 1.3 + 0.25*max(float32(i)-2, 0)}},
		}
		st.holds = append(st.holds, hold{b.into(13, figure{}, reaching), []uint32{command}})
	}
	return st
}

func toMouth(nod float32) figure {
	return figure{nod: nod, lean: 0.3 * nod, right: hand{at: vec{0.06, 0.2, 1.52 - 0.2*nod}}}
}

func kneeling() figure {
	return figure{crouch: 0.44, stride: 0.34, lean: 0.2, nod: 0.45, left: hand{at: vec{-0.14, 0.36, 1.15}}}
}

func bowing() figure {
	return figure{lean: 1.1, lunge: -0.1, nod: 0.6, right: hand{at: vec{-0.02, 0.18, 1.2}}}
}

func pointing() figure { return figure{right: hand{at: vec{0.2, 0.6, 1.52}}} }

func saluting() figure { return figure{right: hand{at: vec{0.16, 0.15, 1.63}}} }

func once(m move, commands ...uint32) action { return action{move: m, commands: commands} }

// errands are what a server has a body do.
func (b biped) errands() []action {
	var rest figure
	praying := kneeling().both(hand{at: vec{0.04, 0.26, 1.36}})
	open := rest.both(hand{at: vec{0.55, 0.2, 1.2}})
	exalted := figure{lean: -0.2, nod: -0.45}.both(hand{at: vec{0.42, 0.1, 1.95}})
	binding := figure{nod: 0.5, lean: 0.15, left: hand{at: vec{-0.08, 0.33, 1.22}}, right: hand{at: vec{0.02, 0.32, 1.32}}}
	winding := binding
	winding.right.at = vec{0.04, 0.24, 1.14}
	folded := figure{nod: 0.5}.both(hand{at: vec{-0.04, 0.18, 1.36}})
	struck := figure{lean: -0.3, lunge: -0.07, crouch: 0.05, twist: 0.2, nod: -0.2}.both(hand{at: vec{0.3, 0.22, 1.2}})
	return []action{
		once(b.through(60, rest, praying, praying, praying), cast.Sanctuary),
		once(b.through(90, rest, folded, open, exalted, exalted, exalted), recalls()...),
		once(b.through(48, rest, folded, folded, folded), cast.LogOut),
		once(b.through(48, rest, binding, winding, binding, winding, binding), cast.HealSelf, cast.HealSelf+1),
		once(b.through(12, rest, struck), flinches()...),
	}
}

// poses are what a player does in chat.
func (b biped) poses() []action {
	var rest figure
	right := func(x, y, z float32) figure { return figure{right: hand{at: vec{x, y, z}}} }
	twice := func(frames int, command uint32, first, second figure) action {
		return once(b.through(frames, rest, first, second, first, second), command)
	}
	held := func(command uint32, f figure) action { return once(b.through(42, rest, f, f), command) }
	apart, together := rest.both(hand{at: vec{0.19, 0.32, 1.3}}), rest.both(hand{at: vec{0.03, 0.33, 1.32}})
	belly, face := hand{at: vec{0.13, 0.18, 1.08}}, hand{at: vec{0.05, 0.2, 1.5}}
	return []action{
		once(move{54, 0, b.wave}, cast.Wave),
		once(b.through(40, rest, apart, together, apart, together, apart, together), cast.ClapHands),
		twice(42, cast.Cheer, figure{nod: -0.3}.both(hand{at: vec{0.33, 0.08, 2}}), figure{crouch: 0.06}.both(hand{at: vec{0.38, 0.14, 1.7}})),
		twice(36, cast.Beckon, right(0.25, 0.5, 1.35), right(0.2, 0.22, 1.48)),
		twice(45, cast.Cry, figure{nod: 0.5, lean: 0.15}.both(face), figure{nod: 0.55, lean: 0.27}.both(face)),
		twice(36, cast.Laugh, figure{nod: -0.4, lean: -0.22}.both(belly), figure{nod: -0.2, lean: -0.05}.both(belly)),
		twice(27, cast.Nod, figure{nod: 0.4}, figure{nod: -0.08}),
		twice(30, cast.ShakeHead, figure{look: 0.55}, figure{look: -0.55}),
		held(cast.BowDeep, bowing()),
		held(cast.Point, pointing()),
		held(cast.Shrug, figure{look: 0.2, nod: -0.1}.both(hand{at: vec{0.45, 0.22, 1.33}})),
		held(cast.Salute, saluting()),
		held(cast.Kneel, kneeling()),
	}
}

// die staggers, sags and falls on its back.
func (b biped) die() move {
	staggered := figure{lean: -0.35, nod: -0.4, crouch: 0.05, stride: 0.1}.both(hand{at: vec{0.1, 0.2, 1.33}})
	sagging := figure{lean: -0.7, crouch: 0.5, lunge: -0.12, nod: 0.4, stride: 0.1}.both(hand{at: vec{0.45, 0.25, 1.3}})
	lying := b.rig.rest()
	lying.shift = vec{0, -0.1, 0.14 - b.rig[hips].joint.Z()}
	lying.turn(hips, math.Pi/2, 0, 0)
	lying.turn(head, 0.1, 0, 0.7)
	for _, s := range sides() {
		bent := 0.2 + 0.18*s.sign
		lying.turn(s.thigh, bent-0.05, -s.sign*0.16, 0)
		lying.turn(s.shin, -2*bent, 0, 0)
		lying.turn(s.foot, -0.6, 0, -s.sign*0.5)
		lying.turn(s.arm, -0.15, -s.sign*(0.9+0.4*s.sign), 0)
		lying.turn(s.forearm, 0.1, -s.sign*0.5, 0)
	}
	return keyed(40, key{0, b.stand(0)}, key{0.3, b.strike(staggered)}, key{0.62, b.strike(sagging)}, key{0.85, lying}, key{1, lying})
}
