package prop

// Integers of any item.
const (
	ItemType       Int = 1
	Coverage       Int = 4
	Burden         Int = 5 // also all that a character carries
	ItemCapacity   Int = 6
	PackCapacity   Int = 7
	ValidSlots     Int = 9
	Slot           Int = 10
	MaxStackSize   Int = 11
	StackSize      Int = 12
	Usability      Int = 16
	RareNumber     Int = 17
	UIEffects      Int = 18
	Value          Int = 19
	Bonded         Int = 33
	LockDifficulty Int = 38
	AmmoType       Int = 50
	PortalMinLevel Int = 86
	PortalMaxLevel Int = 87
	VitalRestored  Int = 89
	AmountRestored Int = 90
	MaxUses        Int = 91
	UsesLeft       Int = 92
	PhysicsState   Int = 93
	TargetType     Int = 94
	RadarColor     Int = 95
	Workmanship    Int = 105
	PortalLimits   Int = 111
	Attuned        Int = 114
	Material       Int = 131
	RadarBehavior  Int = 133
	ItemsSalvaged  Int = 170
	TimesTinkered  Int = 171
	PickChance     Int = 173
	PagesUsed      Int = 174
	MaxPages       Int = 175
	GemCount       Int = 177
	GemMaterial    Int = 178
	Keys           Int = 193
	EquipmentSet   Int = 265
	SecondsToLive  Int = 268
	Unique         Int = 279
	CooldownID     Int = 280
	MaxItemLevel   Int = 319
)

// Integers of magic items, and what it takes to activate or use them.
const (
	Spellcraft          Int = 106
	ItemMana            Int = 107
	ItemMaxMana         Int = 108
	NeedsArcaneLore     Int = 109
	NeedsRank           Int = 110
	NeedsSkillLevel     Int = 115
	ManaCost            Int = 117
	NeedsSkill          Int = 176
	NeedsAttribute      Int = 257
	NeedsAttributeLevel Int = 258
	NeedsVital          Int = 259
	NeedsVitalLevel     Int = 260
	UseNeedsSkill       Int = 366
	UseNeedsSkillLevel  Int = 367
	UseNeedsSpecialized Int = 368
	UseNeedsLevel       Int = 369
)

// Integers of arms and armour.
const (
	ArmorLevel               Int = 28
	Damage                   Int = 44
	DamageType               Int = 45
	AttackType               Int = 47
	WeaponSkill              Int = 48
	WeaponTime               Int = 49
	SlayerOf                 Int = 166
	Imbue                    Int = 179
	ElementalBonus           Int = 204
	Cleaving                 Int = 292
	WeaponClass              Int = 353
	GearDamage               Int = 370
	GearDamageResist         Int = 371
	GearCritical             Int = 372
	GearCriticalResist       Int = 373
	GearCriticalDamage       Int = 374
	GearCriticalDamageResist Int = 375
	GearHealingBoost         Int = 376
	GearNetherResist         Int = 377
	GearLifeResist           Int = 378
	GearMaxHealth            Int = 379
)

// Integers that give up to four conditions for wielding, each a kind, a key and an amount.
const (
	WieldKind    Int = 158
	WieldKey     Int = 159
	WieldAmount  Int = 160
	WieldKind2   Int = 270
	WieldKey2    Int = 271
	WieldAmount2 Int = 272
	WieldKind3   Int = 273
	WieldKey3    Int = 274
	WieldAmount3 Int = 275
	WieldKind4   Int = 276
	WieldKey4    Int = 277
	WieldAmount4 Int = 278
)

// Integers of characters and creatures.
const (
	CreatureType               Int = 2
	Coins                      Int = 20
	SkillCredits               Int = 24
	Level                      Int = 25
	Rank                       Int = 30
	Followers                  Int = 35
	CombatMode                 Int = 40
	Deaths                     Int = 43
	Gender                     Int = 113
	AgeSeconds                 Int = 125
	VitaePool                  Int = 129
	PKStatus                   Int = 134
	DeathLevel                 Int = 139
	Heritage                   Int = 188
	Title                      Int = 261
	DamageRating               Int = 307
	DamageResistRating         Int = 308
	CriticalRating             Int = 313
	CriticalDamageRating       Int = 314
	CriticalResistRating       Int = 315
	CriticalDamageResistRating Int = 316
	AetheriaSlots              Int = 322
	Enlightenment              Int = 390
)

// Integers that count a character's augmentations.
const (
	AugmentedBurden      Int = 230
	InfusedCreatureMagic Int = 294
	InfusedItemMagic     Int = 295
	InfusedLifeMagic     Int = 296
	InfusedWarMagic      Int = 297
	AugmentedMelee       Int = 300
	AugmentedMissile     Int = 301
	AugmentedMagic       Int = 302
	JackOfAllTrades      Int = 326
	InfusedVoidMagic     Int = 328
	AugmentedSpecialized Int = 344
	AugmentedAllSkills   Int = 365
)
