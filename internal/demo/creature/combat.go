package creature

import (
	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/demo/cast"
)

const (
	attackFrames = 27
	blowPhase    = 0.48
	aims         = 13
)

func (b biped) combatStances() []stance {
	fists := figure{crouch: 0.07, stride: 0.17, lean: 0.12, twist: -0.2, left: hand{at: vec{-0.15, 0.36, 1.45}}, right: hand{at: vec{0.11, 0.24, 1.41}}}
	blade := figure{
		crouch: 0.07, stride: 0.17, lean: 0.1, twist: -0.15,
		left: hand{vec{-0.07, 0.3, 1.25}, vec{-0.3, 0.5, 0.8}}, right: hand{vec{0.27, 0.3, 1.17}, vec{-0.1, 0.6, 0.8}},
	}
	heavy := blade
	heavy.right = hand{vec{0.06, 0.33, 1.24}, vec{0.1, 0.55, 0.85}}
	bow := figure{
		crouch: 0.03, stride: 0.13, twist: -0.25,
		left: hand{vec{-0.24, 0.36, 1.14}, vec{0.2, 0.4, 0.9}}, right: hand{vec{0.1, 0.18, 1.16}, vec{-0.7, 0.7, -0.2}},
	}
	oneHand := func(f figure) figure { return f }
	return []stance{
		b.melee(fists, oneHand, cast.Unarmed),
		b.melee(blade, oneHand, cast.OneHanded, cast.WeaponShield, cast.TwoWeapons),
		b.melee(twoHanded(heavy), twoHanded, cast.TwoHanded, cast.TwoHandedStaff),
		b.missile(bow, b.draw, cast.BowStance, cast.CrossbowStance),
		b.missile(blade, b.throw, cast.Thrown, cast.ThrownShield, cast.SlingStance, cast.AtlatlStance),
		b.magic(),
	}
}

// twoHanded puts the left hand on the hilt, below the right.
func twoHanded(f figure) figure {
	if f.right.aim != (vec{}) {
		f.left = hand{f.right.at.Sub(f.right.aim.Normalize().Mul(0.1)), f.right.aim}
	}
	return f
}

// guarded returns a stance that moves as peace does, with its arms on guard.
func (b biped) guarded(guard figure, styles []uint32) stance {
	st, arms := b.gaits(), b.strike(guard)
	for _, m := range []*move{&st.walk, &st.run, &st.sidestep, &st.turn} {
		free := m.pose
		m.pose = func(phase float32) pose {
			p := free(phase)
			copy(p.turns[leftArm:head], arms.turns[leftArm:head])
			return p
		}
	}
	breath := guard
	breath.crouch += 0.015
	breath.lean += 0.03
	st.styles, st.ready = styles, b.through(40, guard, breath)
	return st
}

func (b biped) melee(guard figure, grip func(figure) figure, styles ...uint32) stance {
	st := b.guarded(guard, styles)
	st.actions = attacks(func(a cast.Attack, height int) move {
		home := guard
		if a.Offhand {
			home = guard.mirrored()
		}
		keys := []key{{0, b.strike(guard)}}
		for i, f := range stroke(home, a.Stroke, height) {
			if a.Offhand {
				f = f.mirrored()
			}
			keys = append(keys, key{[...]float32{0.34, blowPhase, 0.62}[i], b.strike(grip(f))})
		}
		return keyed(attackFrames, append(keys, key{1, keys[0].pose})...)
	})
	return st
}

// attacks returns an action for each stroke, hand and height, with every command that plays it.
func attacks(animate func(a cast.Attack, height int) move) (actions []action) {
	all := cast.Attacks()
	for _, single := range all {
		for height := 0; single.Blows == 1 && height < len(single.Motions); height++ {
			a := action{move: animate(single, height), repeats: map[uint32]int{}, blow: blowPhase}
			for _, same := range all {
				if same.Stroke == single.Stroke && same.Offhand == single.Offhand {
					a.commands = append(a.commands, same.Motions[height])
					a.repeats[same.Motions[height]] = same.Blows
				}
			}
			actions = append(actions, a)
		}
	}
	return actions
}

// stroke returns the wind-up, the blow and the follow-through of the right hand or foot. Height 0 is high.
func stroke(guard figure, s cast.Stroke, height int) [3]figure {
	low := float32(height) / 2
	z, rise := 1.6-0.25*low, 0.35-0.3*low
	swing := func(effort, twist float32, h hand) figure {
		f := guard
		f.twist, f.right = twist, h
		f.lunge = 0.13 * effort
		f.lean += effort * (0.05 + 0.45*low*low)
		f.crouch += effort * (0.02 + 0.16*low*low)
		return f
	}
	switch s {
	case cast.Slash:
		return [3]figure{
			swing(-0.3, -0.75, hand{vec{0.42, 0.08, z + 0.15}, vec{0.45, -0.5, 0.75}}),
			swing(1, 0.15, hand{vec{0.2, 0.52, z - 0.08}, vec{0.15, 1, rise}}),
			swing(0.9, 0.7, hand{vec{-0.05, 0.42, z - 0.25}, vec{-0.8, 0.55, rise - 0.4}}),
		}
	case cast.Backhand:
		return [3]figure{
			swing(-0.2, 0.7, hand{vec{-0.08, 0.28, z}, vec{-0.8, -0.2, 0.55}}),
			swing(1, 0.1, hand{vec{0.2, 0.52, z - 0.08}, vec{0, 1, rise}}),
			swing(0.8, -0.5, hand{vec{0.55, 0.36, z - 0.15}, vec{0.8, 0.55, rise - 0.2}}),
		}
	case cast.Thrust:
		out := swing(1.4, 0.5, hand{vec{0.4, 0.5, z - 0.08}, vec{0.45, 0.9, rise}})
		return [3]figure{swing(-0.5, -0.55, hand{vec{0.3, 0.05, z - 0.25}, vec{-0.5, 0.85, rise - 0.1}}), out, out}
	case cast.Punch:
		out := swing(1.3, 0.55, hand{at: vec{0.38, 0.52, z}})
		return [3]figure{swing(-0.4, -0.55, hand{at: vec{0.28, 0.08, z - 0.2}}), out, out}
	case cast.Kick:
	}
	chambered, out := guard, guard
	chambered.lean, chambered.lunge, chambered.kick = -0.1, 0.1, vec{-0.05, 0.4, 0.5 - 0.2*low}
	out.lean, out.lunge, out.kick = -0.55+0.3*low, 0.14, vec{-0.08, 1.15, 1.15 - 0.8*low}
	return [3]figure{chambered, out, chambered}
}

// elevation returns the angle, in radians above level, of the aim with an index from cast.AimLevel.
func elevation(aim int) float32 {
	if aim > aims/2 {
		aim = aims/2 - aim
	}
	return mgl32.DegToRad(15 * float32(aim))
}

func (b biped) missile(guard figure, aim func(guard figure, elevation float32) move, styles ...uint32) stance {
	st := b.guarded(guard, styles)
	for i, command := range span(cast.AimLevel, aims) {
		st.holds = append(st.holds, hold{aim(guard, elevation(i)), []uint32{command}})
	}
	quiver := guard
	quiver.right = hand{vec{0.24, -0.08, 1.72}, vec{0, -0.3, -1}}
	st.holds = append(st.holds, hold{b.into(20, guard, quiver, guard), []uint32{cast.Reload}})
	return st
}

// draw raises a bow, side on, and pulls its string to the chin.
func (b biped) draw(guard figure, elevation float32) move {
	const twist = -1.15
	turn := angles(elevation, 0, -twist)
	ahead, up := turn.Rotate(vec{0, 1, 0}), turn.Rotate(vec{0, 0, 1})
	raised := guard
	raised.twist, raised.nod, raised.stride = twist, -0.5*elevation, 0.18
	raised.left = hand{vec{-0.2, 0.06, 1.49}.Add(ahead.Mul(0.54)), up}
	raised.right = hand{vec{-0.05, 0.17, 1.49}.Add(ahead.Mul(0.2)), ahead}
	drawn := raised
	drawn.right.at = raised.right.at.Sub(ahead.Mul(0.26))
	return b.into(16, guard, raised, drawn)
}

// throw ends as the missile leaves the hand.
func (b biped) throw(guard figure, elevation float32) move {
	ahead := angles(0.8*elevation, 0, -0.4).Rotate(vec{0, 1, 0})
	back, out := guard, guard
	back.twist, back.lean, back.right = -0.8, -0.2, hand{vec{0.4, -0.08, 1.7}, vec{-0.7, 0.7, 0.1}}
	out.twist, out.lunge, out.right = 0.45, 0.14, hand{vec{0.2, 0, 1.55}.Add(ahead.Mul(0.53)), ahead}
	return b.into(16, guard, back, back, out)
}
