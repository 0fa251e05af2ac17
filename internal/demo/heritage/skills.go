package heritage

import (
	"acdream/dat"
	"acdream/internal/demo/cast"
	"acdream/internal/demo/icon"
)

// The attributes, as a formula numbers them.
const (
	strength = iota + 1
	endurance
	quickness
	coordination
	focus
	self
)

// The game's ids for its skills.
const (
	meleeDefense        = 6
	missileDefense      = 7
	arcaneLore          = 14
	magicDefense        = 15
	manaConversion      = 16
	itemTinkering       = 18
	assessPerson        = 19
	deception           = 20
	healing             = 21
	jump                = 22
	lockpick            = 23
	run                 = 24
	assessCreature      = 27
	weaponTinkering     = 28
	armorTinkering      = 29
	magicTinkering      = 30
	creatureEnchantment = 31
	itemEnchantment     = 32
	lifeMagic           = 33
	warMagic            = 34
	leadership          = 35
	loyalty             = 36
	fletching           = 37
	alchemy             = 38
	cooking             = 39
	salvaging           = 40
	twoHandedCombat     = 41
	voidMagic           = 43
	heavyWeapons        = 44
	lightWeapons        = 45
	finesseWeapons      = 46
	missileWeapons      = 47
	shield              = 48
	dualWield           = 49
	recklessness        = 50
	sneakAttack         = 51
	dirtyFighting       = 52
	summoning           = 54
)

// The categories of skill.
const (
	combat = iota + 1
	other
	magic
)

func formula(divisor int32, first, second uint32) dat.Formula {
	f := dat.Formula{Weight1: 1, Divisor: divisor, Attribute1: first, Attribute2: second}
	if second != 0 {
		f.Weight2 = 1
	}
	return f
}

// minLevel is 2 for a skill that is of no use until it is trained.
func minLevel(skill uint32) uint32 {
	switch skill {
	case manaConversion, healing, lockpick, creatureEnchantment, itemEnchantment, lifeMagic, warMagic, voidMagic,
		fletching, alchemy, cooking, recklessness, sneakAttack, dirtyFighting, summoning:
		return 2
	}
	return 1
}

func skillTable(icons *icon.Set) *dat.SkillTable {
	table := dat.HashTable[dat.Skill]{Buckets: 32}
	add := func(id uint32, name, description string, category uint32, train, specialize int32, f dat.Formula) {
		table.Entries = append(table.Entries, dat.Pair[uint32, dat.Skill]{Key: id, Value: dat.Skill{
			Name: name, Description: description, Category: category, TrainCost: train, SpecializeCost: specialize,
			IconID: icons.Skill(id), CharGenUse: 1, MinLevel: minLevel(id), Formula: f, LearnMod: 1,
		}})
	}
	add(meleeDefense, "Melee Defense", "Slip a blow at arm's length.", combat, 8, 16, formula(3, quickness, coordination))
	add(missileDefense, "Missile Defense", "Be elsewhere when the arrow lands.", combat, 6, 10, formula(5, quickness, coordination))
	add(arcaneLore, "Arcane Lore", "Wake the magic in an enchanted thing.", magic, 4, 6, formula(3, focus, 0))
	add(magicDefense, "Magic Defense", "Shrug off a spell.", magic, 0, 10, formula(7, focus, self))
	add(manaConversion, "Mana Conversion", "Cast for less.", magic, 6, 12, formula(6, focus, self))
	add(healing, "Healing", "Bind a wound.", other, 6, 10, formula(3, focus, coordination))
	add(jump, "Jump", "Leap higher.", other, 0, 4, formula(2, strength, coordination))
	add(lockpick, "Lockpick", "Do without the key.", other, 6, 10, formula(3, focus, coordination))
	add(run, "Run", "Cover the ground faster.", other, 0, 4, formula(1, quickness, 0))
	add(lifeMagic, "Life Magic", "Mend and ward by spell.", magic, 10, 18, formula(4, focus, self))
	add(warMagic, "War Magic", "Throw fire, frost and lightning.", magic, 14, 24, formula(4, focus, self))
	add(heavyWeapons, "Heavy Weapons", "Swing what others can barely lift.", combat, 6, 12, formula(3, strength, coordination))
	add(finesseWeapons, "Finesse Weapons", "Win by speed and aim.", combat, 4, 8, formula(3, quickness, coordination))
	add(missileWeapons, "Missile Weapons", "Shoot and throw.", combat, 6, 12, formula(2, coordination, 0))
	add(shield, "Shield", "Take the blow on the boss.", combat, 2, 4, formula(2, strength, coordination))
	add(lightWeapons, "Light Weapons", "Strike fast with a plain blade or club.", combat, 4, 8, formula(3, strength, coordination))
	add(twoHandedCombat, "Two Handed Combat", "Put both arms behind the blow.", combat, 8, 16, formula(3, strength, coordination))
	add(dualWield, "Dual Wield", "Fight with a weapon in each hand.", combat, 2, 4, formula(3, coordination, coordination))
	add(recklessness, "Recklessness", "Hit harder, and be hit harder.", combat, 4, 6, formula(3, strength, quickness))
	add(sneakAttack, "Sneak Attack", "Make the most of a turned back.", combat, 4, 6, formula(3, coordination, quickness))
	add(dirtyFighting, "Dirty Fighting", "Trip, gouge and leave them bleeding.", combat, 2, 4, formula(3, strength, coordination))
	add(creatureEnchantment, "Creature Enchantment", "Make the living better or worse at what they do.", magic, 8, 16, formula(4, focus, self))
	add(itemEnchantment, "Item Enchantment", "Whet blades, harden armour and bend portals.", magic, 8, 16, formula(4, focus, self))
	add(voidMagic, "Void Magic", "Curse and corrode.", magic, 14, 24, formula(4, focus, self))
	add(summoning, "Summoning", "Call a creature to fight beside you.", magic, 8, 12, formula(3, endurance, self))
	add(assessPerson, "Assess Person", "Take a stranger's measure.", other, 2, 4, formula(2, focus, self))
	add(assessCreature, "Assess Creature", "Know a beast's strength before it knows yours.", other, 4, 6, formula(2, focus, self))
	add(deception, "Deception", "Keep your measure from being taken.", other, 4, 6, formula(4, focus, self))
	add(itemTinkering, "Item Tinkering", "Improve an everyday thing.", other, 2, 6, formula(2, focus, coordination))
	add(weaponTinkering, "Weapon Tinkering", "Work salvage into a weapon.", other, 4, 8, formula(2, focus, strength))
	add(armorTinkering, "Armor Tinkering", "Work salvage into armour.", other, 4, 8, formula(2, focus, endurance))
	add(magicTinkering, "Magic Item Tinkering", "Work salvage into a wand or a jewel.", other, 4, 8, formula(1, focus, 0))
	add(leadership, "Leadership", "Gain more from those sworn to you.", other, 4, 6, dat.Formula{Divisor: 1})
	add(loyalty, "Loyalty", "Give more to the one you are sworn to.", other, 0, 2, dat.Formula{Divisor: 1})
	add(salvaging, "Salvaging", "Get more from what you break up.", other, 0, 4, dat.Formula{Divisor: 1})
	add(fletching, "Fletching", "Make your own arrows.", other, 4, 8, formula(3, coordination, focus))
	add(alchemy, "Alchemy", "Brew potions and oils.", other, 6, 12, formula(3, coordination, focus))
	add(cooking, "Cooking", "Turn flour and game into a meal.", other, 4, 8, formula(3, coordination, focus))
	return &dat.SkillTable{Skills: table}
}

// templates fit every heritage's credits.
func templates() []dat.Template {
	return []dat.Template{
		{Name: "Wanderer", Title: cast.TitleWanderer, Attributes: [6]uint32{55, 55, 55, 75, 45, 45},
			Trained: []uint32{meleeDefense, missileDefense, healing, lockpick, arcaneLore, shield}, Specialized: []uint32{finesseWeapons, run, jump}},
		{Name: "Guard", Title: cast.TitleGuard, Attributes: [6]uint32{100, 70, 80, 60, 10, 10},
			Trained: []uint32{missileDefense, healing, arcaneLore}, Specialized: []uint32{heavyWeapons, meleeDefense, shield, run}},
		{Name: "Hunter", Title: cast.TitleHunter, Attributes: [6]uint32{40, 50, 100, 100, 30, 10},
			Trained: []uint32{meleeDefense, healing, lockpick, finesseWeapons}, Specialized: []uint32{missileWeapons, missileDefense, run}},
		{Name: "Scholar", Title: cast.TitleScholar, Attributes: [6]uint32{20, 40, 20, 50, 100, 100},
			Trained: []uint32{lifeMagic, arcaneLore}, Specialized: []uint32{warMagic, manaConversion}},
	}
}
