package play

import (
	"cmp"
	"slices"
)

// A GUID names an object of the world. Zero names none.
type GUID uint32

// IsPlayer reports whether g is in the range of players' characters.
func (g GUID) IsPlayer() bool { return g>>24 == 0x50 }

// Position is a place in the world, and a way to face there.
type Position struct {
	Cell    uint32  // the landblock is its upper half; 0 if the place is unknown
	X, Y, Z float32 // metres east, north and up from the landblock's corner
	Heading float32 // degrees clockwise from north
}

// Objects is what stands in the world round the player.
type Objects struct {
	Player Object   // with no GUID if there is none
	Others []Object // in order of GUID
}

// Find returns the player or the other object with a GUID, or nil.
func (v *Objects) Find(guid GUID) *Object {
	if guid != 0 && guid == v.Player.GUID {
		return &v.Player
	}
	i, found := slices.BinarySearchFunc(v.Others, guid, func(o Object, guid GUID) int { return cmp.Compare(o.GUID, guid) })
	if !found {
		return nil
	}
	return &v.Others[i]
}

// Object is one thing that stands in the world.
type Object struct {
	GUID     GUID
	Name     string
	Kind     Kind
	Class    uint32 // the server's number for things of its sort
	Icon     Icon
	Blip     Blip
	Position Position
	// East and North are its metres from the player, and Distance is the straight line's.
	East, North, Distance float32
}

// Kind says what an object is to a player.
type Kind string

// The kinds of object. More may be added.
const (
	KindPlayer    Kind = "player"
	KindMonster   Kind = "monster" // a creature that can be attacked
	KindNPC       Kind = "npc"
	KindVendor    Kind = "vendor"
	KindDoor      Kind = "door"
	KindPortal    Kind = "portal"
	KindLifestone Kind = "lifestone"
	KindCorpse    Kind = "corpse"
	KindChest     Kind = "chest"   // a container that stays where it is
	KindFixture   Kind = "fixture" // anything else that does
	KindItem      Kind = "item"    // a thing that can be picked up
)

// Blip is an object's colour on the radar, by the game's numbers.
type Blip uint8

// The colours.
const (
	NoBlip Blip = iota
	BlipBlue
	BlipGold
	BlipWhite
	BlipPurple
	BlipRed
	BlipPink
	BlipGreen
	BlipYellow
	BlipCyan
)
