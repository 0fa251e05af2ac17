package cast

// The stances that the person and every creature have. The numbers are the game's.
const (
	Unarmed        = 0x8000003C
	Peace          = 0x8000003D
	OneHanded      = 0x8000003E
	BowStance      = 0x8000003F
	WeaponShield   = 0x80000040
	CrossbowStance = 0x80000041
	SlingStance    = 0x80000043
	TwoHanded      = 0x80000044
	TwoHandedStaff = 0x80000045
	TwoWeapons     = 0x80000046
	Thrown         = 0x80000047
	Magic          = 0x80000049
	AtlatlStance   = 0x8000013B
	ThrownShield   = 0x8000013C
)

// MeleeStances returns the stances that have Attacks.
func MeleeStances() []uint32 {
	return []uint32{Unarmed, OneHanded, WeaponShield, TwoWeapons, TwoHanded, TwoHandedStaff}
}

// Motions that are held until another is asked for. The first five are in every stance.
const (
	Dead    = 0x40000011
	Pickup  = 0x40000018 // from the ground
	Pickup5 = 0x40000136 // and the next three, from ever higher
	Eat     = 0x4000001A
	Drink   = 0x4000001B

	// With a missile weapon. After AimLevel come six aims above it and six below, each 15° further.
	Reload   = 0x40000016
	AimLevel = 0x4000001E
)

// The gestures that end a spell, held in the Magic stance.
const (
	MagicBlast = 0x4000002B + iota
	MagicSelfHead
	MagicSelfHeart
	MagicBonus
	MagicClap
	MagicHarm
	MagicHeal
	MagicThrow
	MagicRecoil
	MagicPenalty
	MagicTransfer
	MagicVision
	MagicEnchantItem
	MagicPortal
	MagicPray
)

// Motions that play once, in every stance but for the first.
const (
	PowerUp         = 0x1000006F // and the next nine: the wind-ups of ever greater spells, in the Magic stance
	Flinch          = 0x10000051
	Sanctuary       = 0x10000057
	HealSelf        = 0x1000010E
	LogOut          = 0x1000011E
	LifestoneRecall = 0x10000153
)

// The poses of chat that are held.
const (
	Bowing   = 0x430000EC
	Pointing = 0x430000F0
	Saluting = 0x430000F3
	Kneeling = 0x430000F7
)

// The poses of chat, which play once, beside Wave.
const (
	Cheer     = 0x1300004C
	Beckon    = 0x1300007A
	BowDeep   = 0x1300007D
	ClapHands = 0x1300007E
	Cry       = 0x1300007F
	Laugh     = 0x13000080
	Nod       = 0x13000083
	Point     = 0x13000084
	ShakeHead = 0x13000085
	Shrug     = 0x13000086
	Salute    = 0x1300008A
	Kneel     = 0x13000092
)

// CombatTable is the one that the person and every creature use.
const CombatTable = 0x30000000

// A Stroke is a way to move a weapon or a limb.
type Stroke int

// The strokes.
const (
	Slash Stroke = iota
	Backhand
	Thrust
	Punch
	Kick
)

// An Attack is one stroke, made once or more, at each of three heights.
type Attack struct {
	Stroke  Stroke
	Blows   int
	Offhand bool
	Type    uint32    // the bit by which a weapon asks for it
	Motions [3]uint32 // high, middle, low
}

// Attacks returns what can be done in each of the MeleeStances. Of two with one Type, the harder is first.
func Attacks() []Attack {
	down := func(high uint32) [3]uint32 { return [3]uint32{high, high + 1, high + 2} }
	up := func(low uint32) [3]uint32 { return [3]uint32{low + 2, low + 1, low} }
	return []Attack{
		{Punch, 1, false, 0x1, down(0x10000062)},
		{Thrust, 1, false, 0x2, [3]uint32{0x1000005A, 0x10000058, 0x10000059}},
		{Slash, 1, false, 0x4, down(0x1000005B)},
		{Backhand, 1, false, 0x4, down(0x1000005E)},
		{Kick, 1, false, 0x8, down(0x10000068)},
		{Punch, 1, true, 0x10, down(0x10000065)},
		{Slash, 2, false, 0x20, up(0x1000011F)},
		{Slash, 3, false, 0x40, up(0x10000122)},
		{Thrust, 2, false, 0x80, up(0x10000125)},
		{Thrust, 3, false, 0x100, up(0x10000128)},
		{Thrust, 1, true, 0x200, down(0x10000176)},
		{Slash, 1, true, 0x400, down(0x10000173)},
		{Slash, 2, true, 0x800, up(0x10000179)},
		{Slash, 3, true, 0x1000, up(0x1000017C)},
		{Thrust, 2, true, 0x2000, up(0x1000017F)},
		{Thrust, 3, true, 0x4000, up(0x10000182)},
	}
}
