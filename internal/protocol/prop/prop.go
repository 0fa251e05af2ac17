// Package prop names the numbers that the game gives to an object's properties,
// and the bits and values that those properties hold.
//
// Keys are typed, so that a key cannot be looked up in the wrong table. Bits and
// values are untyped, because messages and views hold them as plain numbers.
package prop

// The key of each table of properties.
type (
	// Int is the key of an integer.
	Int uint32
	// Int64 is the key of a 64-bit integer.
	Int64 uint32
	// Bool is the key of a boolean.
	Bool uint32
	// Float is the key of a floating-point number.
	Float uint32
	// String is the key of a text.
	String uint32
	// DataID is the key of an id in the dats.
	DataID uint32
	// GUID is the key of another object's guid.
	GUID uint32
	// Position is the key of a place.
	Position uint32
)

// 64-bit integers.
const (
	TotalExperience    Int64 = 1
	UnspentExperience  Int64 = 2
	ItemExperience     Int64 = 4
	ItemBaseExperience Int64 = 5
	Luminance          Int64 = 6
	MaxLuminance       Int64 = 7
)

// Booleans.
const (
	Stuck           Bool = 1
	Open            Bool = 2
	Locked          Bool = 3
	HiddenFromUI    Bool = 24
	Attackable      Bool = 19
	Inscribable     Bool = 22
	Sellable        Bool = 69
	Retained        Bool = 91
	Ivoryable       Bool = 99
	Dyeable         Bool = 100
	RecallsDisabled Bool = 107
	Away            Bool = 110
)

// Floating-point numbers.
const (
	ManaRate                Float = 5 // a second, and negative
	MeleeDefenseBonus       Float = 29
	Scale                   Float = 39
	UseRadius               Float = 54
	OffenseBonus            Float = 62
	DamageModifier          Float = 63
	ManaStoneEfficiency     Float = 87
	HealingKitBonus         Float = 100
	ManaStoneBreakChance    Float = 137
	ManaConversionBonus     Float = 144 // a bonus, not a modifier
	MissileDefenseBonus     Float = 149
	MagicDefenseBonus       Float = 150
	ElementalDamageModifier Float = 152
	CooldownSeconds         Float = 167
)

// Texts.
const (
	Name             String = 1
	Profession       String = 5
	Inscription      String = 7
	Scribe           String = 8
	FellowshipName   String = 10
	UseText          String = 14
	ShortDescription String = 15
	LongDescription  String = 16
	PluralName       String = 20
	MonarchName      String = 21
	Maker            String = 25
	PatronName       String = 35
	Destination      String = 38
	Tinkerer         String = 39
	Imbuer           String = 40
	Birth            String = 43
	AllegianceName   String = 47
)

// Ids in the dats.
const (
	Setup        DataID = 1
	MotionTable  DataID = 2
	SoundTable   DataID = 3
	CombatTable  DataID = 4
	PaletteBase  DataID = 6
	Icon         DataID = 8
	EffectTable  DataID = 22
	Spell        DataID = 28
	IconOverlay  DataID = 50
	IconUnderlay DataID = 52
)

// Other objects.
const (
	Owner        GUID = 1
	Container    GUID = 2
	Wielder      GUID = 3
	LastAttacker GUID = 11
	Allegiance   GUID = 24
	Patron       GUID = 25
	Monarch      GUID = 26
	HouseOwner   GUID = 32
	PetOwner     GUID = 44
)

// Places.
const (
	Location         Position = 1
	Sanctuary        Position = 4 // the lifestone that recall leads to
	LastOutdoorDeath Position = 14
)
