package prop

type (
	// Attribute is one of a creature's six qualities.
	Attribute uint32
	// Vital is health, stamina or mana: its largest value, or what is left.
	Vital uint32
	// Skill is a skill's id in the skill table.
	Skill uint32
)

// The attributes.
const (
	Strength     Attribute = 1
	Endurance    Attribute = 2
	Quickness    Attribute = 3
	Coordination Attribute = 4
	Focus        Attribute = 5
	Self         Attribute = 6
)

// The vitals. Experience is spent on the largest values.
const (
	MaxHealth  Vital = 1
	Health     Vital = 2
	MaxStamina Vital = 3
	Stamina    Vital = 4
	MaxMana    Vital = 5
	Mana       Vital = 6
)

// The skills, those that the game has retired too.
const (
	SkillAxe                Skill = 1
	SkillBow                Skill = 2
	SkillCrossbow           Skill = 3
	SkillDagger             Skill = 4
	SkillMace               Skill = 5
	SkillMeleeDefense       Skill = 6
	SkillMissileDefense     Skill = 7
	SkillSling              Skill = 8
	SkillSpear              Skill = 9
	SkillStaff              Skill = 10
	SkillSword              Skill = 11
	SkillThrownWeapon       Skill = 12
	SkillUnarmedCombat      Skill = 13
	SkillArcaneLore         Skill = 14
	SkillMagicDefense       Skill = 15
	SkillManaConversion     Skill = 16
	SkillSpellcraft         Skill = 17
	SkillItemTinkering      Skill = 18
	SkillAssessPerson       Skill = 19
	SkillDeception          Skill = 20
	SkillHealing            Skill = 21
	SkillJump               Skill = 22
	SkillLockpick           Skill = 23
	SkillRun                Skill = 24
	SkillAwareness          Skill = 25
	SkillArmsRepair         Skill = 26
	SkillAssessCreature     Skill = 27
	SkillWeaponTinkering    Skill = 28
	SkillArmorTinkering     Skill = 29
	SkillMagicItemTinkering Skill = 30
	SkillCreatureMagic      Skill = 31
	SkillItemMagic          Skill = 32
	SkillLifeMagic          Skill = 33
	SkillWarMagic           Skill = 34
	SkillLeadership         Skill = 35
	SkillLoyalty            Skill = 36
	SkillFletching          Skill = 37
	SkillAlchemy            Skill = 38
	SkillCooking            Skill = 39
	SkillSalvaging          Skill = 40
	SkillTwoHanded          Skill = 41
	SkillGearcraft          Skill = 42
	SkillVoidMagic          Skill = 43
	SkillHeavyWeapons       Skill = 44
	SkillLightWeapons       Skill = 45
	SkillFinesseWeapons     Skill = 46
	SkillMissileWeapons     Skill = 47
	SkillShield             Skill = 48
	SkillDualWield          Skill = 49
	SkillRecklessness       Skill = 50
	SkillSneakAttack        Skill = 51
	SkillDirtyFighting      Skill = 52
	SkillChallenge          Skill = 53
	SkillSummoning          Skill = 54
)

// The states of a skill.
const (
	Untrained   = 1
	Trained     = 2
	Specialized = 3
)

// The schools of magic.
const (
	SchoolWar      = 1
	SchoolLife     = 2
	SchoolItem     = 3
	SchoolCreature = 4
	SchoolVoid     = 5
)

// Bits of an enchantment's modifier type: what it changes, and how.
const (
	ModAttribute     = 0x1
	ModVital         = 0x2
	ModInt           = 0x4
	ModFloat         = 0x8
	ModSkill         = 0x10
	ModArmor         = 0x80
	ModOne           = 0x1000 // the one that its key names
	ModAll           = 0x2000 // all of the kind
	ModMultiplies    = 0x4000
	ModAdds          = 0x8000
	ModAttackSkills  = 0x10000
	ModDefenseSkills = 0x20000
	ModVitae         = 0x800000
	ModCooldown      = 0x1000000
	ModBeneficial    = 0x2000000
)

// Spells that are not cast.
const (
	VitaeSpell    = 666
	CooldownSpell = 0x8000 // plus an item's cooldown id
)
