package sandbox

import (
	"acdream/internal/demo/cast"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/prop"
)

// The game's classes of item that the sandbox's code names.
const (
	classPyreal       = prop.MoneyClass
	classPack         = 136
	classBread        = 259
	classApple        = 258
	classHealthDrink  = 377
	classHealingKit   = 628
	classBroadSword   = 350
	classKnife        = 329
	classStaff        = 338
	classTorch        = 293
	classBuckler      = 44
	classLongbow      = 306
	classArrow        = 300
	classWand         = 2472
	classHelmet       = 75
	classLeatherVest  = 39
	classRing         = 297
	classCloakedShirt = 2588
	classPants        = 127
	classBoots        = 2606
	classAgate        = 2413
)

// An itemClass is what all items of a class share. Value and burden are those of one.
type itemClass struct {
	name          string
	itemType      uint32
	setup         uint32
	clothing      uint32 // the ClothingTable, if it is drawn on a body
	value, burden int
	maxStack      int // 0 if it does not stack
	slots         uint32
	coverage      uint32
	ammoType      uint16
	usability     uint32 // 0 if it has no use
	targetType    uint32
	uses          int
	capacity      int
	traits        msg.Traits
	ints          map[prop.Int]int32 // that appraisal and the rules go by
}

const (
	arrows   = 1
	quarrels = 2

	usedOnThings    = prop.UseCarried | prop.UseInWorld<<prop.UseTargetShift
	usedOnAnybody   = usedOnThings | prop.UseSelf<<prop.UseTargetShift
	usedAsContainer = prop.UseCarried | prop.UseInOpenContainer | prop.UseInWorld
)

// catalogue has the sandbox's items, by the game's class ids.
var catalogue = map[uint32]itemClass{
	classPyreal: {name: "Pyreal", itemType: prop.ItemMoney, setup: cast.Coins, value: 1, maxStack: 25000},
	classPack:   packClass("Pack"),
	138:         packClass("Belt Pouch"),
	classAgate:  {name: "Agate", itemType: prop.ItemGem, setup: cast.Gem, value: 10, burden: 5},

	classBread:       foodClass("Bread", prop.ItemFood, cast.Bread, 5, 35, prop.Stamina, 6),
	classApple:       foodClass("Apple", prop.ItemFood, cast.Apple, 7, 50, prop.Stamina, 4),
	classHealthDrink: foodClass("Potion of Healing", prop.ItemMisc, cast.HealthPotion, 170, 15, prop.Health, 25),
	378:              foodClass("Stamina Potion", prop.ItemMisc, cast.StaminaPotion, 75, 15, prop.Stamina, 25),
	379:              foodClass("Mana Potion", prop.ItemMisc, cast.ManaPotion, 170, 15, prop.Mana, 25),
	classHealingKit: {
		name: "Handy Healing Kit", itemType: prop.ItemMisc, setup: cast.HealingKit, value: 10, burden: 50,
		usability: usedOnAnybody, targetType: prop.ItemCreature, uses: 20, traits: msg.HealingKit,
	},

	classBroadSword: weaponClass("Broad Sword", cast.Sword, 340, 550, 10, prop.DamageSlash|prop.DamagePierce, prop.SkillLightWeapons, 50),
	classKnife:      weaponClass("Knife", cast.Dagger, 30, 38, 4, prop.DamageSlash|prop.DamagePierce, prop.SkillFinesseWeapons, 10),
	331:             weaponClass("Mace", cast.Mace, 260, 675, 10, prop.DamageBludgeon, prop.SkillHeavyWeapons, 40),
	301:             weaponClass("Battle Axe", cast.Axe, 360, 800, 11, prop.DamageSlash, prop.SkillHeavyWeapons, 60),
	348:             weaponClass("Spear", cast.Spear, 170, 700, 10, prop.DamagePierce, prop.SkillLightWeapons, 30),
	classStaff:      weaponClass("Quarter Staff", cast.Staff, 130, 450, 8, prop.DamageBludgeon, prop.SkillLightWeapons, 30),
	classTorch:      weaponClass("Torch", cast.Torch, 10, 10, 2, prop.DamageFire, prop.SkillLightWeapons, 40),
	41052:           weaponClass("Greataxe", cast.Axe, 340, 550, 8, prop.DamageSlash, prop.SkillTwoHanded, 50),
	classLongbow:    launcherClass("Longbow", cast.Bow, 350, 980, arrows, 45),
	311:             launcherClass("Heavy Crossbow", cast.Crossbow, 375, 1920, quarrels, 120),
	classArrow:      ammunitionClass("Arrow", arrows, 9),
	305:             ammunitionClass("Quarrel", quarrels, 13),
	classWand:       {name: "Wand", itemType: prop.ItemCaster, setup: cast.Wand, value: 200, burden: 50, slots: prop.SlotCaster},
	classBuckler: {
		name: "Buckler", itemType: prop.ItemArmor, setup: cast.Shield, value: 1100, burden: 420, slots: prop.SlotShield,
		ints: map[prop.Int]int32{prop.ArmorLevel: 10},
	},

	118:               clothesClass("Cap", cast.Hat, 1010, 23, prop.SlotHead, 0x4000),
	classCloakedShirt: clothesClass("Flared Shirt", cast.CloakedTunic, 15, 75, 0x1E, 0x68),
	130:               clothesClass("Shirt", cast.PlainTunic, 15, 75, 0x1E, 0x68),
	2587:              clothesClass("Shirt", cast.Jerkin, 15, 75, 0x1E, 0x68),
	classPants:        clothesClass("Pants", cast.Breeches, 30, 135, 0xC4, 0x16),
	2597:              clothesClass("Flared Pants", cast.Chaps, 30, 135, 0xC4, 0x16),
	classBoots:        clothesClass("Boots", cast.CuffedBoots, 50, 420, 0x180, 0x10000),
	132:               clothesClass("Shoes", cast.PlainBoots, 1040, 90, prop.SlotFeet, 0x10000),

	classHelmet:      armorClass("Helmet", cast.Helm, 1700, 533, prop.SlotHead, 0x4000, 150),
	40:               armorClass("Platemail Breastplate", cast.Breastplate, 1631, 2200, prop.SlotChestArmor, 0x400, 100),
	classLeatherVest: armorClass("Leather Breastplate", cast.LeatherArmor, 1400, 420, prop.SlotChestArmor, 0x400, 90),
	82:               armorClass("Platemail Leggings", cast.Greaves, 1305, 2200, 0x6000, 0x300, 110),
	57:               armorClass("Platemail Gauntlets", cast.Gauntlets, 1600, 919, prop.SlotHands, 0x8000, 150),
	107:              armorClass("Sollerets", cast.Sollerets, 653, 540, prop.SlotFeet, 0x10000, 150),
	101:              armorClass("Chainmail Sleeves", cast.Vambraces, 360, 600, 0x1800, 0x3000, 100),

	classRing: {name: "Ring", itemType: prop.ItemJewelry, setup: cast.Ring, value: 50, burden: 15, slots: prop.SlotsFingers},
	294:       {name: "Amulet", itemType: prop.ItemJewelry, setup: cast.Necklace, value: 50, burden: 100, slots: prop.SlotNeck},
	295:       {name: "Bracelet", itemType: prop.ItemJewelry, setup: cast.Ring, value: 50, burden: 60, slots: prop.SlotsWrists},

	691:   {name: "Lead Scarab", itemType: prop.ItemComponent, setup: cast.Scarab, value: 10, burden: 4, maxStack: 100},
	20631: {name: "Prismatic Taper", itemType: prop.ItemComponent, setup: cast.Taper, value: 22, burden: 6, maxStack: 1000},
	15268: focusClass("Foci of Enchantment"),
	15269: focusClass("Foci of Artifice"),
	15270: focusClass("Foci of Verdancy"),
	15271: focusClass("Foci of Strife"),
}

func packClass(name string) itemClass {
	return itemClass{
		name: name, itemType: prop.ItemContainer, setup: cast.Pack, value: 65, burden: 15,
		usability: usedAsContainer, capacity: 24, traits: msg.Openable,
	}
}

func focusClass(name string) itemClass {
	return itemClass{
		name: name, itemType: prop.ItemMisc, setup: cast.Focus, value: 500, burden: 400,
		usability: usedAsContainer, traits: msg.TakesPackSlot, ints: map[prop.Int]int32{prop.Attuned: 1},
	}
}

func foodClass(name string, itemType, setup uint32, value, burden int, restores prop.Vital, amount int32) itemClass {
	return itemClass{
		name: name, itemType: itemType, setup: setup, value: value, burden: burden, maxStack: 100,
		usability: prop.UseCarried, traits: msg.Food,
		ints: map[prop.Int]int32{prop.VitalRestored: int32(restores), prop.AmountRestored: amount},
	}
}

func weaponClass(name string, setup uint32, value, burden int, damage, damageType int32, skill prop.Skill, time int32) itemClass {
	c := itemClass{
		name: name, itemType: prop.ItemMeleeWeapon, setup: setup, value: value, burden: burden, slots: prop.SlotMeleeWeapon,
		ints: map[prop.Int]int32{prop.Damage: damage, prop.DamageType: damageType, prop.WeaponSkill: int32(skill), prop.WeaponTime: time},
	}
	if skill == prop.SkillTwoHanded {
		c.slots = prop.SlotTwoHanded
	}
	return c
}

func launcherClass(name string, setup uint32, value, burden int, ammoType uint16, time int32) itemClass {
	return itemClass{
		name: name, itemType: prop.ItemMissileWeapon, setup: setup, value: value, burden: burden,
		slots: prop.SlotMissileWeapon, ammoType: ammoType,
		ints: map[prop.Int]int32{prop.WeaponSkill: int32(prop.SkillMissileWeapons), prop.WeaponTime: time},
	}
}

func ammunitionClass(name string, ammoType uint16, damage int32) itemClass {
	return itemClass{
		name: name, itemType: prop.ItemMissileWeapon, setup: cast.Arrow, value: 1, burden: 5, maxStack: 1000,
		slots: prop.SlotAmmunition, ammoType: ammoType,
		ints: map[prop.Int]int32{prop.Damage: damage, prop.DamageType: prop.DamagePierce},
	}
}

func clothesClass(name string, clothing uint32, value, burden int, slots, coverage uint32) itemClass {
	return itemClass{
		name: name, itemType: prop.ItemClothing, setup: cast.FoldedCloth, clothing: clothing,
		value: value, burden: burden, slots: slots, coverage: coverage,
	}
}

func armorClass(name string, clothing uint32, value, burden int, slots, coverage uint32, level int32) itemClass {
	c := clothesClass(name, clothing, value, burden, slots, coverage)
	c.itemType = prop.ItemArmor
	c.setup = cast.LooseArmor
	c.ints = map[prop.Int]int32{prop.ArmorLevel: level}
	return c
}
