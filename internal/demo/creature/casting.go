package creature

import (
	"slices"

	"acdream/internal/demo/cast"
)

// The game's other motions of the Magic stance.
const (
	purplePowerUp = 0x1000012B
	castSpell     = 0x400000D3
	useStaff      = 0x400000E0 // and then the wand
	powerUps      = 10
)

func windUps() []uint32 {
	return slices.Concat(span(cast.PowerUp, powerUps), span(purplePowerUp, powerUps))
}

func (b biped) magic() stance {
	guard := figure{crouch: 0.03, stride: 0.11, left: hand{at: vec{-0.27, 0.3, 1.25}}, right: hand{vec{0.25, 0.32, 1.22}, vec{0, 0.45, 0.9}}}
	hands := func(x, y, z, lean float32) figure {
		f := guard.both(hand{vec{x, y, z}, vec{0, 0.3 + y, 1 - y}})
		f.lean, f.lunge, f.nod = lean, 0.3*lean, 0.6*(1.4-z)
		return f
	}
	gathered, spread, raised := hands(0.08, 0.22, 1.3, -0.12), hands(0.62, 0.18, 1.42, -0.08), hands(0.3, 0.16, 1.95, -0.15)
	pointing := guard
	pointing.twist, pointing.lunge, pointing.right = 0.45, 0.1, hand{vec{0.38, 0.5, 1.5}, vec{0.4, 0.9, 0.3}}
	gesture := func(first, last figure, commands ...uint32) hold {
		return hold{b.into(30, guard, first, first, last), commands}
	}

	st := b.guarded(guard, []uint32{cast.Magic})
	st.holds = []hold{
		gesture(gathered, hands(0.09, 0.54, 1.52, 0.25), cast.MagicBlast, cast.MagicRecoil, castSpell),
		gesture(gathered, pointing, cast.MagicThrow, cast.MagicHarm, cast.MagicEnchantItem, useStaff, useStaff+1),
		gesture(spread, hands(0.14, 0.13, 1.64, 0), cast.MagicSelfHead, cast.MagicVision),
		gesture(spread, hands(0.04, 0.19, 1.33, 0.1), cast.MagicSelfHeart, cast.MagicPray, cast.MagicClap),
		gesture(gathered, raised, cast.MagicBonus, cast.MagicPortal),
		gesture(gathered, hands(0.36, 0.46, 1.36, 0.1), cast.MagicHeal, cast.MagicTransfer),
		gesture(raised, hands(0.2, 0.44, 1.18, 0.3), cast.MagicPenalty),
	}
	windUp := action{
		move:     b.through(30, guard, gathered, raised, spread),
		commands: windUps(), repeats: map[uint32]int{},
	}
	for i, command := range windUp.commands {
		windUp.repeats[command] = 1 + i%powerUps/3
	}
	st.actions = []action{windUp}
	return st
}
