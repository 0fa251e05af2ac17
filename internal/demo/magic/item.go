package magic

import (
	"acdream/dat"
	"acdream/internal/demo/cast"
	"acdream/internal/demo/icon"
)

func (b book) itemSpells() {
	item := func(name, description string, glyph icon.Glyph, hue, category, flags, target uint32, ids ladder) {
		effect := cast.EffectEnchant + 2*(hue%hues)
		if flags == hinders {
			effect++
		}
		b.add(family{
			name: name, description: description, school: dat.SchoolItem, kind: enchantment, category: category, flags: flags,
			target: target, gesture: cast.MagicEnchantItem, effect: effect, icon: b.icons.Add(glyph, cast.HueColor(hue)),
		}, ids)
	}
	// An aura is cast on a creature, and serves whatever that wields.
	aura := func(name, does string, glyph icon.Glyph, hue, category uint32, self, other ladder) {
		item(name, "Whatever you wield "+does+".", glyph, hue, category, helpsSelf, onCreature, self)
		item("Grant "+name, "Whatever the target wields "+does+".", glyph, hue, category, helpsOther, onCreature, other)
	}
	aura("True Edge", "hits more often", icon.Blade, cast.Orange, 152, run(1587, 2106, 4405), run(6007, 6013, 6014))
	aura("Keen Edge", "does more harm", icon.Blade, cast.Red, 154, split(35, 1612, 2096, 4395), run(5990, 5996, 5997))
	aura("Ready Guard", "parries better", icon.Blade, cast.Blue, 156, split(1599, 1601, 2101, 4400), run(5999, 6005, 6006))
	aura("Light Haft", "strikes faster", icon.Blade, cast.Green, 158, split(49, 1623, 2116, 4417), run(6024, 6030, 6031))
	aura("Clear Channel", "casts for less mana", icon.Rod, cast.Blue, 195, run(1475, 2117, 4418), run(5982, 5988, 5989))
	aura("Fierce Channel", "casts fiercer war spells", icon.Rod, cast.Red, 695, run(3253, 3259, 4414), run(6015, 6021, 6022))
	item("False Edge", "A weapon hits less often.", icon.Blade, cast.Orange, 153, hinders, onWeapon, run(1593, 2118, 4419))
	item("Slack Guard", "A weapon parries worse.", icon.Blade, cast.Blue, 157, hinders, onWeapon, run(1606, 2112, 4411))
	item("Heavy Haft", "A weapon strikes slower.", icon.Blade, cast.Green, 159, hinders, onWeapon, split(50, 1629, 2109, 4408))
	item("Choked Channel", "A wand casts for more mana.", icon.Rod, cast.Blue, 194, hinders, onCaster, run(1469, 2107, 4406))
	item("Temper", "Armour or clothing stops more of every blow.", icon.Cuirass, cast.Grey, 160, helpsOther, onVestments, split(51, 1482, 2108, 4407))
	item("Rust", "Armour or clothing stops less of every blow.", icon.Cuirass, cast.Grey, 161, hinders, onVestments, run(1487, 2100, 4399))
	item("Stiffen Lock", "A lock is harder to pick.", icon.Lock, cast.Yellow, 192, helpsOther, onLock, run(1575, 2115, 4416))
	item("Loosen Lock", "A lock is easier to pick.", icon.Lock, cast.Yellow, 193, hinders, onLock, run(1581, 2119, 4420))
	for i, e := range elements() {
		category := 162 + 2*uint32(i)
		item(e.name+" Proofing", "Armour or clothing is better against "+e.harm+".", icon.Cuirass, e.hue, category, helpsOther, onVestments, e.proof)
		item(e.name+" Flaw", "Armour or clothing is worse against "+e.harm+".", icon.Cuirass, e.hue, category+1, hinders, onVestments, e.spoil)
	}
	b.portalSpells()
}

func (b book) portalSpells() {
	const ties, recalls, level = 200, 201, 3
	add := func(id uint32, name, description string, target uint32) {
		f := family{
			name: name, description: description, school: dat.SchoolItem, kind: portalLink, category: ties, flags: helpsOther,
			target: target, gesture: cast.MagicPortal, icon: b.icons.Add(icon.Swirl, cast.HueColor(id%hues)),
		}
		if target == onCreature {
			f.kind, f.category, f.flags = portalRecall, recalls, helpsSelf
		}
		b.put(id, f, name, level)
	}
	add(47, "Learn the First Way", "Ties you to a portal.", onPortal)
	add(48, "Take the First Way", "Takes you to where your first tied portal leads.", onCreature)
	add(2646, "Learn the Second Way", "Ties you to a second portal.", onPortal)
	add(2647, "Take the Second Way", "Takes you to where your second tied portal leads.", onCreature)
	add(2645, "Retrace", "Takes you to where your last portal led.", onCreature)
	add(2644, "Learn the Way Home", "Ties you to a lifestone.", onLifestone)
	add(cast.SpellLifestone, "Take the Way Home", "Takes you to your tied lifestone.", onCreature)
}
