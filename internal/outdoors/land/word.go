package land

// Word describes the ground at one vertex of a landblock.
type Word uint16

// Terrain types with a meaning of their own.
const (
	firstWaterType = 16
	lastWaterType  = 20
	// RoadType is the terrain type under which the Region lists the road's texture.
	RoadType = 32
)

// Road reports whether a road passes through the vertex.
func (w Word) Road() bool { return w.roadBits() != 0 }

func (w Word) roadBits() uint32 { return uint32(w & 3) }

// Type returns the terrain type, 0 to 31.
func (w Word) Type() int { return int(w >> 2 & 31) }

// Water reports whether the terrain type is one of the kinds of water.
func (w Word) Water() bool { return IsWater(w.Type()) }

// IsWater is Word.Water for a terrain type.
func IsWater(terrainType int) bool {
	return terrainType >= firstWaterType && terrainType <= lastWaterType
}

// SceneSlot picks one of the terrain type's lists of scenes.
func (w Word) SceneSlot() int { return int(w >> 11) }

// A cell's corners, in the order of their bits in a mask.
const (
	southWest = iota
	southEast
	northEast
	northWest
)

const allCorners = 0b1111

// fraction maps a hash onto [0, 1).
func fraction(hash uint32) float64 { return float64(hash) / (1 << 32) }
