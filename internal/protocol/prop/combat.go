package prop

// Combat modes.
const (
	ModePeace   = 0x1
	ModeMelee   = 0x2
	ModeMissile = 0x4
	ModeMagic   = 0x8
)

// Stances, as a server sends them. A client's MoveToState adds StanceBase.
const (
	StanceUnarmed      = 0x3C
	StancePeace        = 0x3D
	StanceOneHanded    = 0x3E
	StanceBow          = 0x3F
	StanceShield       = 0x40
	StanceCrossbow     = 0x41
	StanceSling        = 0x43
	StanceTwoHanded    = 0x44
	StanceTwoWeapons   = 0x46
	StanceThrown       = 0x47
	StanceMagic        = 0x49
	StanceAtlatl       = 0x13B
	StanceThrownShield = 0x13C
	StanceBase         = 0x80000000
)

// Heights of an attack.
const (
	HeightHigh   = 1
	HeightMiddle = 2
	HeightLow    = 3
)

// Damage types.
const (
	DamageSlash     = 0x1
	DamagePierce    = 0x2
	DamageBludgeon  = 0x4
	DamageCold      = 0x8
	DamageFire      = 0x10
	DamageAcid      = 0x20
	DamageLightning = 0x40
	DamageHealth    = 0x80
	DamageStamina   = 0x100
	DamageMana      = 0x200
	DamageNether    = 0x400
)

// Parts of the body.
const (
	PartHead     = 0
	PartChest    = 1
	PartAbdomen  = 2
	PartUpperArm = 3
	PartLowerArm = 4
	PartHand     = 5
	PartUpperLeg = 6
	PartLowerLeg = 7
	PartFoot     = 8
)

// Conditions of a hit.
const (
	HitCriticalWarded = 0x1
	HitReckless       = 0x2
	HitSneak          = 0x4
	HitOverpower      = 0x8
)
