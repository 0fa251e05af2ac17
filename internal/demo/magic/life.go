package magic

import (
	"acdream/dat"
	"acdream/internal/demo/cast"
	"acdream/internal/demo/icon"
)

// A trio is the spells that raise something in oneself, raise it in another, and lower it in another.
type trio struct{ self, other, lower ladder }

// addTrio adds a family three ways. Its category and effect are those of raising; the next ones are of lowering.
func (b book) addTrio(f family, t trio, what string) {
	subject := f.name
	f.target = onCreature
	f.name, f.description = "Inner "+subject, "Raises your "+what+"."
	f.flags, f.gesture = helpsSelf, cast.MagicSelfHeart
	b.add(f, t.self)
	f.name, f.description = "Grant "+subject, "Raises the target's "+what+"."
	f.flags, f.gesture = helpsOther, cast.MagicHeal
	b.add(f, t.other)
	f.name, f.description = "Sap "+subject, "Lowers the target's "+what+"."
	f.flags, f.gesture = hinders, cast.MagicPenalty
	f.category++
	f.effect++
	b.add(f, t.lower)
}

func (b book) lifeSpells() {
	const health, mana, stamina = 0, 2, 4 // among the effects
	life := func(name, what string, kind, category, effect, picture uint32, t trio) {
		b.addTrio(family{name: name, school: dat.SchoolLife, kind: kind, category: category, effect: effect, icon: picture}, t, what)
	}
	life("Health", "health, at once", boost, 79, cast.EffectVital+health, b.icons.Add(icon.Heart, cast.HueColor(cast.Red)), trio{split(6, 1157, 2073, 4311), split(5, 1162, 2072, 4310), split(7, 1172, 2070, 4308)})
	life("Breath", "stamina, at once", boost, 81, cast.EffectVital+stamina, b.icons.Add(icon.Spark, cast.HueColor(cast.Yellow)), trio{run(1177, 2083, 4321), run(1183, 2082, 4320), run(1195, 2062, 4300)})
	life("Mana", "mana, at once", boost, 83, cast.EffectVital+mana, b.icons.Add(icon.Drop, cast.HueColor(cast.Blue)), trio{run(1201, 2077, 4315), run(1207, 2076, 4314), run(1219, 2078, 4316)})
	life("Mending", "rate of healing", enchantment, 93, cast.EffectRenewal+health, b.icons.Add(icon.Cycle, cast.HueColor(cast.Red)), trio{run(165, 2185, 4496), run(159, 2184, 4495), run(171, 2178, 4489)})
	life("Vigour", "recovery of stamina", enchantment, 95, cast.EffectRenewal+stamina, b.icons.Add(icon.Cycle, cast.HueColor(cast.Yellow)), trio{split(54, 189, 2187, 4498), split(53, 184, 2186, 4497), run(194, 2176, 4487)})
	life("Calm", "recovery of mana", enchantment, 97, cast.EffectRenewal+mana, b.icons.Add(icon.Cycle, cast.HueColor(cast.Blue)), trio{run(212, 2183, 4494), run(206, 2182, 4493), run(218, 2180, 4491)})
	life("Hide", "natural armour", enchantment, 115, cast.EffectShield+2*cast.Grey, b.icons.Add(icon.Ward, icon.Steel), trio{split(24, 1308, 2053, 4291), split(23, 1313, 2052, 4290), split(25, 1323, 2074, 4312)})
	for i, e := range elements() {
		life(e.name+" Ward", "resistance to "+e.harm, enchantment, 101+2*uint32(i), cast.EffectShield+2*e.hue, b.icons.Add(icon.Ward, elementColor(i)), trio{e.wardSelf, e.ward, e.expose})
	}
	b.transfers()
}

func (b book) transfers() {
	add := func(name, description string, kind, category, flags uint32, ids ladder) {
		f := family{
			name: name, description: description, school: dat.SchoolLife, kind: kind, category: category, flags: flags,
			target: onCreature, gesture: cast.MagicTransfer, effect: cast.EffectSwap,
			// The categories are in pairs, for health, stamina and mana.
			icon: b.icons.Add(icon.Swap, cast.HueColor([...]uint32{cast.Yellow, cast.Blue, cast.Red}[(category+1)/2%3])),
		}
		if kind == lifeProjectile {
			f.flags, f.gesture, f.effect = flags|dat.SpellIsProjectile, cast.MagicThrow, 0
			f.icon = b.icons.Add(icon.Dart, cast.HueColor(cast.Red))
		}
		b.add(f, ids)
	}
	add("Leech Health", "Takes the target's health for your own.", transfer, 87, harms, run(1237, 2328, 4643))
	add("Leech Breath", "Takes the target's stamina for your own.", transfer, 89, harms, run(1249, 2330, 4645))
	add("Leech Mana", "Takes the target's mana for your own.", transfer, 91, harms, run(1260, 2329, 4644))
	add("Share Health", "Gives the target some of your health.", transfer, 88, helpsOther, run(1225, 2335, 4650))
	add("Share Breath", "Gives the target some of your stamina.", transfer, 90, helpsOther, run(1243, 2337, 4652))
	add("Share Mana", "Gives the target some of your mana.", transfer, 92, helpsOther, split(9, 1255, 2336, 4651))
	add("Blood for Breath", "Turns your health into stamina.", transfer, 88, helpsSelf, run(1272, 2334, 4649))
	add("Blood for Mana", "Turns your health into mana.", transfer, 88, helpsSelf, ladder{1278, 1279, 1280, 1702, 1703, 1704, 2332, 4647})
	add("Breath for Blood", "Turns your stamina into health.", transfer, 90, helpsSelf, run(1664, 2343, 4658))
	add("Breath for Mana", "Turns your stamina into mana.", transfer, 90, helpsSelf, run(1676, 2345, 4981))
	add("Mana for Blood", "Turns your mana into health.", transfer, 92, helpsSelf, run(1290, 2339, 4654))
	add("Mana for Breath", "Turns your mana into stamina.", transfer, 92, helpsSelf, run(1296, 2341, 4656))
	add("Heart's Dart", "Hurls some of your own health to wound the target.", lifeProjectile, 80, harms, run(2760, 2766, 4428))
	add("Cleanse", "Lifts harmful life spells from you.", dispel, 250, helpsSelf, ladder{1960, 1966, 1972, 1978, 1984, 1990, 3194, 4346})
}
