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

// Some spells. The numbers are the game's.
const (
	SpellStrengthSelf = 2
	SpellVitae        = 666
	SpellLifestone    = 1635 // recalls to it
)
