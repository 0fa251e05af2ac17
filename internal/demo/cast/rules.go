package cast

// The titles that go with the templates of a new character.
const (
	TitleHunter   = 9
	TitleGuard    = 11
	TitleScholar  = 13
	TitleWanderer = 14
)

// The contracts.
const (
	ContractWolves = 1 + iota
	ContractGolem
	ContractErrand
)

// Some spells of the first level. The numbers are the game's.
const (
	SpellStrengthOther = 1
	SpellStrengthSelf  = 2
	SpellWeakness      = 3
	SpellHealOther     = 5
	SpellHealSelf      = 6
	SpellHarm          = 7
	SpellArmorSelf     = 24
	SpellImperil       = 25
	SpellFireBolt      = 27
	SpellFrostBolt     = 28
	SpellKeenBlade     = 35 // more damage with the weapon in hand
	SpellHardenArmor   = 51 // cast on a piece of armour
	SpellLightningBolt = 75
	SpellVitae         = 666
	SpellRunSelf       = 982
	SpellLifestone     = 1635 // recalls to it
)
