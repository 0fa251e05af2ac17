package names

import "strings"

// Material names what a thing is made of.
func Material(n uint32) string { return materials.name(n) }

// WithMaterial puts a material before a thing's name, as the game does, unless the name has it.
func WithMaterial(material, name string) string {
	if strings.Contains(name, material) {
		return name
	}
	return material + " " + name
}

// Workmanship names a grade from 1 to 10.
func Workmanship(n uint32) string { return grades.name(n) }

// WeaponClass names a family of weapons.
func WeaponClass(n uint32) string { return weaponClasses.name(n) }

// DamageTypes names the types of damage in a mask.
func DamageTypes(mask uint32) []string { return damageTypes.bits(mask) }

// Imbues names the imbued effects in a mask.
func Imbues(mask uint32) []string { return imbues.bits(mask) }

// PortalLimits names who or what a portal refuses.
func PortalLimits(mask uint32) []string { return portalLimits.bits(mask) }

// Coverage names the parts of the body in the coverage mask of clothes or armour.
func Coverage(mask uint32) []string { return coverage.bits(mask) }

// Ammunition names the sorts of ammunition in a mask.
func Ammunition(mask uint32) []string { return ammunition.bits(mask) }

// EquipmentSet names a set of things that are stronger when worn together.
func EquipmentSet(n uint32) string {
	const firstGraded, perGrade, perSoul = 94, 12, 4
	if cloak := cloakSkills.name(n); cloak != "" {
		return "Weave of " + cloak
	}
	if i := n - firstGraded; n >= firstGraded && setGrades.name(i/perGrade) != "" {
		return setGrades.name(i/perGrade) + " " + setElements.name(i%perSoul) + " " + souls.name(i%perGrade/perSoul)
	}
	for _, l := range sets {
		if name := l.name(n); name != "" {
			return name
		}
	}
	return ""
}

var (
	grades = from(1, `Poorly crafted, Well-crafted, Finely crafted, Exquisitely crafted, Magnificent,
		Nearly flawless, Flawless, Utterly flawless, Incomparable, Priceless`)
	weaponClasses = from(1, `Unarmed, Sword, Axe, Mace, Spear, Dagger, Staff, Bow, Crossbow, Thrown, Two-handed, Magic`)
	damageTypes   = from(0, `Slashing, Piercing, Bludgeoning, Cold, Fire, Acid, Lightning, Health, Stamina, Mana, Nether`)
	ammunition    = from(0, `Arrows, Quarrels, Atlatl darts, Crystal arrows, Crystal quarrels, Crystal darts,
		Chorizite arrows, Chorizite quarrels, Chorizite darts`)
	imbues = from(0, `Critical Strike, Crippling Blow, Armor Rending, Slash Rending, Pierce Rending, Bludgeon Rending, Acid Rending,
		Cold Rending, Lightning Rending, Fire Rending, +1 Melee Defense, +1 Missile Defense, +1 Magic Defense, A spell of its own, Nether Rending
		,,,,,,,,,,,,,,, Absorbs magic, Always critical, Ignores armour`)
	portalLimits = from(0, `, Closed to player killers, Closed to PK Lites, Only for player killers, Cannot be summoned,
		Cannot be tied to or recalled to, Only for Olthoi, Closed to Olthoi, Closed to those with vitae, Closed to new accounts`)
	coverage = from(0, `, Upper legs, Lower legs, Chest, Abdomen, Upper arms, Lower arms, ,
		Upper legs, Lower legs, Chest, Abdomen, Upper arms, Lower arms, Head, Hands, Feet`)

	materials = from(1, `Ceramic, Porcelain, Cloth, Linen, Satin, Silk, Velvet, Wool, Gem, Agate,
		Amber, Amethyst, Aquamarine, Azurite, Black Garnet, Black Opal, Bloodstone, Carnelian, Citrine, Diamond,
		Emerald, Fire Opal, Green Garnet, Green Jade, Hematite, Imperial Topaz, Jet, Lapis Lazuli, Lavender Jade, Malachite,
		Moonstone, Onyx, Opal, Peridot, Red Garnet, Red Jade, Rose Quartz, Ruby, Sapphire, Smoky Quartz,
		Sunstone, Tiger Eye, Tourmaline, Turquoise, White Jade, White Quartz, White Sapphire, Yellow Garnet, Yellow Topaz, Zircon,
		Ivory, Leather, Armoredillo Hide, Gromnie Hide, Reed Shark Hide, Metal, Brass, Bronze, Copper, Gold,
		Iron, Pyreal, Silver, Steel, Stone, Alabaster, Granite, Marble, Obsidian, Sandstone,
		Serpentine, Wood, Ebony, Mahogany, Oak, Pine, Teak`)

	sets = [...]list{
		from(4, `Carraida's Benediction, Noble Relic, Ancient Relic, Relic Alduressa, Shou-jen, Empyrean Rings, Arm Mind and Heart,
			Perfect Light, Perfect Light, Soldier's, Adept's, Archer's, Defender's, Tinker's, Crafter's, Hearty, Dexterous,
			Wise, Swift, Hardened, Reinforced, Interlocking, Flame Proof, Acid Proof, Cold Proof, Lightning Proof, Dedication,
			Gladiatorial Clothing, Ceremonial Clothing, Protective Clothing, Newcomer's Armor, Sigil of Defense, Sigil of Destruction,
			Sigil of Fury, Sigil of Growth, Sigil of Vigor, Heroic Protector, Heroic Destroyer,
			Olthoi Armor, Olthoi Armor, Olthoi Armor, Olthoi Armor, Upgraded Relic Alduressa, Upgraded Ancient Relic, Upgraded Noble Relic`),
		from(89, `Reinforced Shou-jen, Weave of Summoning, Shrouded Soul, Darkened Mind, Clouded Spirit`),
		from(130, `Shimmering Shadows, Brown Society Locket, Yellow Society Locket, Red Society Band, Green Society Band,
			Purple Society Band, Blue Society Band, Gauntlet Garb, Paragon Missile, Paragon Caster, Paragon Melee`),
	}
	cloakSkills = from(49, `Alchemy, Arcane Lore, Armor Tinkering, Assess Person, Light Weapons, Missile Weapons, Cooking,
		Creature Enchantment, Missile Weapons, Finesse Weapons, Deception, Fletching, Healing, Item Enchantment, Item Tinkering,
		Leadership, Life Magic, Loyalty, Light Weapons, Magic Defense, Magic Item Tinkering, Mana Conversion, Melee Defense,
		Missile Defense, Salvaging, Light Weapons, Light Weapons, Heavy Weapons, Missile Weapons, Two Handed Combat, Light Weapons,
		Void Magic, War Magic, Weapon Tinkering, Assess Creature, Dirty Fighting, Dual Wield, Recklessness, Shield, Sneak Attack`)
	setGrades   = from(0, `Minor, Major, Blackfire`)
	setElements = from(0, `Stinging, Sparking, Smoldering, Shivering`)
	souls       = from(0, `Shrouded Soul, Darkened Mind, Clouded Spirit`)
)
