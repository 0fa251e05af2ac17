package cast

// The person's ClothingTables.
const (
	Hat = 0x10000001 + iota
	CloakedTunic
	PlainTunic
	Jerkin
	Breeches
	Chaps
	CuffedBoots
	PlainBoots
	// Armour, which takes no dye.
	Helm
	Breastplate
	LeatherArmor
	Greaves
	Gauntlets
	Sollerets
	Vambraces
)

// BareHeads is how many of the Heads, from the first, wear no hat.
const BareHeads = 3

// Colors returns how many Dyes, from the first, differ in one of the Ranges.
func Colors(dyed int) int {
	return [...]int{Skin: 8, Hair: 7, Eyes: 5, Tunic: Dyes, Trousers: 9, Leather: 6, Trim: 3}[dyed]
}

// Shades returns the PaletteSet of a Dye, from light to dark.
func Shades(n int) uint32 { return 0x0F000100 + uint32(n)%Dyes }

// ClothingColor returns the key under which a ClothingTable has a Dye.
func ClothingColor(n int) uint32 { return uint32(n) + 1 }
