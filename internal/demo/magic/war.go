package magic

import (
	"acdream/dat"
	"acdream/internal/demo/cast"
	"acdream/internal/demo/icon"
)

// An element is a type of damage.
type element struct {
	name, harm string
	hue        uint32
	// Ids of the war spells.
	bolt, arc, streak, blast, volley ladder
	// Of the life spells that ward oneself and another, and that expose.
	wardSelf, ward, expose ladder
	// Of the item spells that proof armour and that spoil it.
	proof, spoil ladder
}

// elements is in the order of the game's categories.
func elements() []element {
	return []element{{
		"Acid", "acid", cast.Green,
		run(58, 2122, 4433), run(2711, 2717, 4421), run(1790, 2121, 4432),
		ladder{2: 99, 100, 101, 102, 2120, 4431}, ladder{3654, 3655, 127, 128, 129, 130, 2123, 4434},
		run(515, 2149, 4460), run(509, 2148, 4459), run(521, 2162, 4473),
		run(1493, 2092, 4391), run(1499, 2093, 4392),
	}, {
		"Stone", "crushing blows", cast.Grey,
		run(64, 2144, 4455), run(2746, 2752, 4427), run(1820, 2145, 4456),
		ladder{3677, 3678, 103, 104, 105, 106, 2143, 4454}, ladder{3660, 3661, 131, 132, 133, 134, 2126, 4437},
		run(1018, 2153, 4464), run(1024, 2152, 4463), run(1048, 2166, 4477),
		run(1511, 2098, 4397), run(1505, 2099, 4398),
	}, {
		"Frost", "cold", cast.Blue,
		split(28, 70, 2136, 4447), run(2725, 2731, 4425), run(1808, 2137, 4448),
		ladder{3669, 3670, 107, 108, 109, 110, 2135, 4446}, ladder{3671, 3672, 135, 136, 137, 138, 2138, 4449},
		run(1030, 2155, 4466), run(1036, 2154, 4465), run(1060, 2168, 4479),
		run(1523, 2104, 4403), run(1517, 2105, 4404),
	}, {
		"Storm", "lightning", cast.Purple,
		run(75, 2140, 4451), run(2732, 2738, 4426), run(1814, 2141, 4452),
		ladder{3673, 3674, 111, 112, 113, 114, 2139, 4450}, ladder{3675, 3676, 139, 140, 141, 142, 2142, 4453},
		run(1066, 2159, 4470), run(1072, 2158, 4469), run(1084, 2172, 4483),
		run(1535, 2110, 4409), run(1529, 2111, 4410),
	}, {
		"Ember", "fire", cast.Red,
		split(27, 81, 2128, 4439), run(2739, 2745, 4423), run(1796, 2129, 4440),
		ladder{3662, 0, 115, 116, 117, 118, 2127, 4438}, ladder{3663, 3664, 143, 144, 145, 146, 2130, 4441},
		split(20, 1090, 2157, 4468), ladder{19, 810, 836, 849, 1095, 1096, 2156, 4467}, split(21, 1104, 2170, 4481),
		run(1547, 2102, 4401), run(1541, 2103, 4402),
	}, {
		"Thorn", "piercing blows", cast.Yellow,
		run(86, 2132, 4443), run(2718, 2724, 4424), run(1802, 2133, 4444),
		ladder{3665, 3666, 119, 120, 121, 122, 2131, 4442}, ladder{3667, 3668, 147, 148, 149, 150, 2134, 4445},
		run(1133, 2161, 4472), run(1139, 2160, 4471), run(1151, 2174, 4485),
		run(1569, 2113, 4412), run(1563, 2114, 4413),
	}, {
		"Razor", "cutting blows", cast.Orange,
		run(92, 2146, 4457), run(2753, 2759, 4422), run(1826, 2147, 4458),
		ladder{3656, 3657, 123, 124, 125, 126, 2124, 4435}, ladder{3658, 3659, 151, 152, 153, 154, 2125, 4436},
		run(1109, 2151, 4462), run(1115, 2150, 4461), run(1127, 2164, 4475),
		split(37, 1558, 2094, 4393), split(38, 1553, 2095, 4394),
	}}
}

func elementColor(index int) uint32 { return cast.BoltColor(cast.AcidBolt + uint32(index)) }

func (b book) warSpells() {
	const bolts, blasts, volleys, streaks = 117, 131, 207, 243 // the first category of each
	for i, e := range elements() {
		shot := func(shape, how string, glyph icon.Glyph, category, flags, gesture uint32, ids ladder) {
			b.add(family{
				name: e.name + " " + shape, description: how + " It wounds with " + e.harm + ".",
				school: dat.SchoolWar, kind: projectile, category: category + uint32(i), flags: harms | dat.SpellIsProjectile | flags,
				target: onCreature, gesture: gesture, icon: b.icons.Add(glyph, elementColor(i)),
			}, ids)
		}
		shot("Dart", "Flies straight at the target.", icon.Dart, bolts, 0, cast.MagicBlast, e.bolt)
		shot("Lob", "Falls on where the target stood.", icon.Lob, bolts, 0, cast.MagicThrow, e.arc)
		shot("Flick", "Light, and quick to cast.", icon.Flick, streaks, dat.SpellNoWindup, cast.MagicThrow, e.streak)
		shot("Fan", "Spreads out towards the target.", icon.Fan, blasts, 0, cast.MagicBlast, e.blast)
		shot("Hail", "Several fly side by side.", icon.Hail, volleys, 0, cast.MagicBlast, e.volley)
	}
	b.voidSpells()
}

func (b book) voidSpells() {
	add := func(name, description string, glyph icon.Glyph, kind, category uint32, ids ladder) {
		f := family{
			name: name, description: description, school: dat.SchoolVoid, kind: kind, category: category,
			flags: harms | dat.SpellIsProjectile, target: onCreature, gesture: cast.MagicThrow,
			icon: b.icons.Add(glyph, cast.BoltColor(cast.VoidBolt)),
		}
		if kind == enchantment {
			f.flags, f.gesture, f.effect = hinders, cast.MagicPenalty, cast.EffectCursed
		}
		b.add(f, ids)
	}
	add("Gloom Dart", "A shard of nothing flies at the target.", icon.Dart, projectile, 640, run(5349, 5355, 5356))
	add("Gloom Lob", "A shard of nothing falls on where the target stood.", icon.Lob, projectile, 640, split(5369, 5362, 5367, 5368))
	add("Gloom Flick", "A sliver of nothing, and a swift one.", icon.Flick, projectile, 639, ladder{5357, 5358, 5359, 5360, 5345, 5346, 5347, 5348})
	add("Wither", "The target wastes away for a while.", icon.Skull, enchantment, 636, run(5339, 5337, 5338))
	add("Canker", "What it strikes wastes away for a while.", icon.Drop, enchantmentProjectile, 637, run(5387, 5393, 5394))
	add("Blight", "All that it strikes waste away for a while.", icon.Fan, enchantmentProjectile, 638, run(5395, 5401, 5402))
	add("Palsy", "The target's blows do less harm.", icon.Fist, enchantment, 642, run(5379, 5385, 5386))
	add("Rankle", "The target is harder to heal.", icon.Heart, enchantment, 643, run(5371, 5377, 5378))
}
