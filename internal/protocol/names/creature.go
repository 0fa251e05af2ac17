package names

// CreatureType names a sort of creature.
func CreatureType(n uint32) string { return creatureTypes.name(n) }

// Heritage names a people.
func Heritage(n uint32) string { return heritages.name(n) }

// Gender names a sex.
func Gender(n uint32) string { return genders.name(n) }

// Attribute names one of the six.
func Attribute(n uint32) string { return attributes.name(n) }

// Vital names health, stamina or mana, by the key of its largest or its present value.
func Vital(n uint32) string { return vitals.name(n) }

// Skill names a skill, even one that the game has retired.
func Skill(n uint32) string { return skills.name(n) }

// BodyPart names a part that can be hit.
func BodyPart(n uint32) string { return bodyParts.name(n) }

var (
	genders    = from(1, `Male, Female`)
	attributes = from(1, `Strength, Endurance, Quickness, Coordination, Focus, Self`)
	vitals     = from(1, `Health, Health, Stamina, Stamina, Mana, Mana`)
	bodyParts  = from(0, `Head, Chest, Abdomen, Upper arms, Lower arms, Hands, Upper legs, Lower legs, Feet`)

	heritages = from(1, `Aluvian, Gharu'ndim, Sho, Viamontian, Umbraen, Gear Knight, Tumerok, Lugian, Empyrean, Penumbraen,
		Undead, Olthoi, Olthoi`)

	skills = from(1, `Axe, Bow, Crossbow, Dagger, Mace, Melee Defense, Missile Defense, Sling, Spear, Staff,
		Sword, Thrown Weapon, Unarmed Combat, Arcane Lore, Magic Defense, Mana Conversion, Spellcraft, Item Tinkering, Assess Person, Deception,
		Healing, Jump, Lockpick, Run, Awareness, Arms Repair, Assess Creature, Weapon Tinkering, Armor Tinkering, Magic Item Tinkering,
		Creature Enchantment, Item Enchantment, Life Magic, War Magic, Leadership, Loyalty, Fletching, Alchemy, Cooking, Salvaging,
		Two Handed Combat, Gearcraft, Void Magic, Heavy Weapons, Light Weapons, Finesse Weapons, Missile Weapons, Shield, Dual Wield, Recklessness,
		Sneak Attack, Dirty Fighting, Challenge, Summoning`)

	creatureTypes = from(1, `Olthoi, Banderling, Drudge, Mosswart, Lugian, Tumerok, Mite, Tusker, Phyntos Wasp, Rat,
		Auroch, Cow, Golem, Undead, Gromnie, Reedshark, Armoredillo, Fae, Virindi, Wisp,
		Knathtead, Shadow, Mattekar, Mumiyah, Rabbit, Sclavus, Shallows Shark, Monouga, Zefir, Skeleton,
		Human, Shreth, Chittick, Moarsman, Olthoi Larva, Slithis, Deru, Fire Elemental, Snowman, Unknown,
		Bunny, Lightning Elemental, Rockslide, Grievver, Niffis, Ursuin, Crystal, Hollow Minion, Scarecrow, Idol,
		Empyrean, Hopeslayer, Doll, Marionette, Carenzi, Siraluun, Aun Tumerok, Hea Tumerok, Simulacrum, Acid Elemental,
		Frost Elemental, Elemental, Statue, Wall, Altered Human, Device, Harbinger, Dark Sarcophagus, Chicken, Gotrok Lugian,
		Margul, Bleached Rabbit, Nasty Rabbit, Grimacing Rabbit, Burun, Target, Ghost, Fiun, Eater, Penguin,
		Ruschk, Thrungus, Viamontian Knight, Remoran, Swarm, Moar, Enchanted Arms, Sleech, Mukkir, Merwart,
		Food, Paradox Olthoi, Harvest, Energy, Apparition, Aerbax, Touched, Blighted Moarsman, Gear Knight, Gurog,
		A'nekshay`)
)
