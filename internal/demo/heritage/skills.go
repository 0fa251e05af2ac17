package heritage

import "acdream/dat"

// The attributes, as a formula numbers them.
const (
	strength = iota + 1
	endurance
	quickness
	coordination
	focus
	self
)

// The game's ids for the skills that the demo has.
const (
	meleeDefense   = 6
	missileDefense = 7
	arcaneLore     = 14
	magicDefense   = 15
	manaConversion = 16
	healing        = 21
	jump           = 22
	lockpick       = 23
	run            = 24
	lifeMagic      = 33
	warMagic       = 34
	heavyWeapons   = 44
	finesseWeapons = 46
	missileWeapons = 47
	shield         = 48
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

func skillTable() *dat.SkillTable {
	table := dat.HashTable[dat.Skill]{Buckets: 32}
	add := func(id uint32, name, description string, category uint32, train, specialize int32, f dat.Formula) {
		table.Entries = append(table.Entries, dat.Pair[uint32, dat.Skill]{Key: id, Value: dat.Skill{
			Name: name, Description: description, Category: category, TrainCost: train, SpecializeCost: specialize,
			CharGenUse: 1, MinLevel: 1, Formula: f, LearnMod: 1,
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
	return &dat.SkillTable{Skills: table}
}

// templates fit every heritage's credits.
func templates() []dat.Template {
	return []dat.Template{
		{Name: "Wanderer", Attributes: [6]uint32{55, 55, 55, 75, 45, 45},
			Trained: []uint32{meleeDefense, missileDefense, healing, lockpick, arcaneLore, shield}, Specialized: []uint32{finesseWeapons, run, jump}},
		{Name: "Guard", Attributes: [6]uint32{100, 70, 80, 60, 10, 10},
			Trained: []uint32{missileDefense, healing, arcaneLore}, Specialized: []uint32{heavyWeapons, meleeDefense, shield, run}},
		{Name: "Hunter", Attributes: [6]uint32{40, 50, 100, 100, 30, 10},
			Trained: []uint32{meleeDefense, healing, lockpick, finesseWeapons}, Specialized: []uint32{missileWeapons, missileDefense, run}},
		{Name: "Scholar", Attributes: [6]uint32{20, 40, 20, 50, 100, 100},
			Trained: []uint32{lifeMagic, arcaneLore}, Specialized: []uint32{warMagic, manaConversion}},
	}
}
