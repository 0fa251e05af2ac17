// Package cast names the demo world's models that a server places: the person and what dresses them,
// the creatures, and a few objects. It is apart from their generator so that the sandbox need not import that.
package cast

// The person has the ids, the 34 parts and the body of the game's human.
const (
	PersonSetup   = 0x02000001
	PersonMotions = 0x09000001
	// BarefootSetup is the person as a player's character is made, who wears boots only if it has some.
	BarefootSetup = 0x02000002
	// BasePalette is the palette of every image of the person, and so the base palette of any description.
	BasePalette = 0x0400007E
	// HeadPart is the part that Head replaces and on which Face is swapped.
	HeadPart = 16
	// Wave is one of the person's poses.
	Wave = 0x13000087
)

// How many there are to choose from.
const (
	Heads = 4
	Faces = 3
	Dyes  = 16
)

// Head returns the GfxObj of a hairstyle, counting round past Heads. The person is built with Head(0).
func Head(n int) uint32 { return 0x01000010 + uint32(n)%Heads }

// Face returns the SurfaceTexture of a face, counting round past Faces. Every head is built with Face(0).
func Face(n int) uint32 { return 0x05000010 + uint32(n)%Faces }

// Dye returns a Palette with its own colours in every Range, counting round past Dyes.
func Dye(n int) uint32 { return 0x04000100 + uint32(n)%Dyes }

// A Range is a run of palette colours that is dyed as one. On the wire both fields are divided by 8.
type Range struct{ Offset, Length int }

// The person's ranges, by index in Ranges.
const (
	Skin = iota
	Hair
	Eyes
	Tunic
	Trousers
	Leather
	Trim
)

// Ranges returns every range that a Dye can colour.
func Ranges() []Range {
	return []Range{
		Skin: {0, 192}, Hair: {192, 64}, Eyes: {256, 64},
		Tunic: {320, 128}, Trousers: {448, 128}, Leather: {576, 128}, Trim: {704, 64},
	}
}

// A Creature moves, fights, casts and dies with the same commands as the person.
type Creature struct {
	Name           string
	Setup, Motions uint32
	// Metres a second at speed 1.
	WalkSpeed, RunSpeed float32
}

// The creatures, by index in Creatures.
const (
	Deer = iota
	Wolf
	Boar
	Golem
	Drudge
)

// Creatures returns every creature.
func Creatures() []Creature {
	return []Creature{
		Deer:   {"Red Deer", 0x02000010, 0x09000010, 1.6, 5},
		Wolf:   {"Grey Wolf", 0x02000011, 0x09000011, 1.4, 4.5},
		Boar:   {"Wild Boar", 0x02000012, 0x09000012, 1, 3},
		Golem:  {"Granite Golem", 0x02000013, 0x09000013, 2.6, 4},
		Drudge: {"Drudge", 0x02000014, 0x09000014, 2.6, 4},
	}
}

// Setups of things. The portal and the lifestone move by their default animations and need no motion table.
const (
	Sword     = 0x02000020 // held in RightHand
	Staff     = 0x02000021 // held in RightHand
	Shield    = 0x02000022 // held on ShieldArm
	Portal    = 0x02000030
	Lifestone = 0x02000031
)

// The person's holding locations.
const (
	RightHand  = 1
	LeftHand   = 2
	ShieldArm  = 3
	LeftWeapon = 8
)
