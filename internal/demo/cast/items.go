package cast

// Setups of things to hold, beside the Sword, the Staff and the Shield. Each lies flat in the resting
// placement, and sits in the hand in any other.
const (
	Dagger = 0x02000023 + iota
	Mace
	Axe
	Spear
	Bow      // held in LeftHand
	Crossbow // held in LeftHand
	Arrow    // flies point first in the placement InFlight
	Wand
)

// Placements, as a server names them.
const (
	InHand   = 1
	InFlight = 0x34
	Resting  = 0x65
)

// Setups of things to carry.
const (
	Pack = 0x02000040 + iota
	Coins
	HealthPotion
	StaminaPotion
	ManaPotion
	Bread
	Apple
	Meat
	Key
	Book
	Gem
	Ring
	Necklace
	Scroll
	Letter
	HealingKit
	SalvageTool
	Salvage
	ManaStone
	Lockpick
	Pelt
	Trinket
	Focus
	FoldedCloth // any clothing, on the ground
	LooseArmor  // any armour, on the ground
	// Any component of each type.
	Scarab
	Herb
	Powder
	Flask
	Talisman
	Taper
)

// Setups of things that stay where they are.
const (
	Chest = 0x02000070 // opens with the motion On and shuts with Off, as a door does
	Sign  = 0x02000071
	// Grave is for a corpse whose body is unknown. Any other is that body's Setup, holding the motion Dead.
	Grave = 0x02000072

	ChestMotions = 0x09000070
)

// Setups of spells in flight.
const (
	AcidBolt = 0x02000080 + iota
	StoneBolt
	FrostBolt
	LightningBolt
	FireBolt
	ForceBolt
	BladeBolt
	VoidBolt
)

// BoltColor returns the colour of a bolt, and so of its element, as 0xRRGGBB.
func BoltColor(bolt uint32) uint32 {
	return [...]uint32{0x68D830, 0xB0A898, 0x70C8FF, 0xC070FF, 0xFF6820, 0xF0D860, 0xF0A070, 0x8038B8}[bolt-AcidBolt]
}

// MasterMap is the IDMap that lists those of the icons' backgrounds, outlines and badges.
const MasterMap = 0x25000000

// InterfaceMap is the IDMap that lists portal space.
const InterfaceMap = MasterMap + 0x10

// Icon returns the icon of one of this package's Setups or ClothingTables.
func Icon(id uint32) uint32 {
	const icons, clothingTables, clothes = 0x06000000, 0x10000000, 0x800
	if id >= clothingTables {
		return icons + clothes + id&0xFF
	}
	return icons + id&0xFFF
}
