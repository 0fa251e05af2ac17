package far

// Face says which quadtree a tile is of: Dereth's map, or one of the six sides
// of the cube that the planet is blown up from. It is a plain number because
// other modules can reach a Tile.
type Face = uint8

// The faces. Dereth lies in the middle of Home.
const (
	Map Face = iota
	Home
	Antipodes
	Eastern
	Western
	Northern
	Southern
)

// FaceLevel is the level of a tile that covers a whole side of the cube.
const FaceLevel = 17

// CubeRoots cover the planet.
var CubeRoots = [...]Tile{RootOf(Home), RootOf(Antipodes), RootOf(Eastern), RootOf(Western), RootOf(Northern), RootOf(Southern)}

// axes holds each side's directions of X, of Y and outward. All are right-handed.
var axes = [...][3][3]int{
	Home:      {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
	Antipodes: {{-1, 0, 0}, {0, 1, 0}, {0, 0, -1}},
	Eastern:   {{0, 0, -1}, {0, 1, 0}, {1, 0, 0}},
	Western:   {{0, 0, 1}, {0, 1, 0}, {-1, 0, 0}},
	Northern:  {{1, 0, 0}, {0, 0, -1}, {0, 1, 0}},
	Southern:  {{1, 0, 0}, {0, 0, 1}, {0, -1, 0}},
}

// RootOf returns the tile that covers all of f.
func RootOf(f Face) Tile {
	if f == Map {
		return Root
	}
	return Tile{Face: f, Level: FaceLevel}
}

// AxesOf returns a side's directions of X, of Y and outward.
func AxesOf(f Face) *[3][3]int { return &axes[f] }

// cubePoint returns a point of a cube that is centred on the origin, from its
// distances along f's axes. Sides that share a point give the same numbers for it.
func cubePoint(f Face, x, y, out int) (p [3]int) {
	for i := range p {
		p[i] = x*axes[f][0][i] + y*axes[f][1][i] + out*axes[f][2][i]
	}
	return p
}

// Beside returns the tile of t's level that lies one step along X or Y, round
// the cube's edge if need be. At the map's edge it returns t.
func (t Tile) Beside(dx, dy int) Tile {
	tiles := 1 << (RootOf(t.Face).Level - t.Level)
	x, y := int(t.X)+dx, int(t.Y)+dy
	if x >= 0 && x < tiles && y >= 0 && y < tiles {
		return Tile{t.Face, t.Level, uint32(x), uint32(y)}
	}
	if t.Face == Map {
		return t
	}
	// In halves of a tile, its middle is one on to the edge and one down the next side.
	middle := cubePoint(t.Face, 2*int(t.X)+1-tiles+dx, 2*int(t.Y)+1-tiles+dy, tiles-1)
	along := func(axis [3]int) int { return middle[0]*axis[0] + middle[1]*axis[1] + middle[2]*axis[2] }
	face := Home
	for along(axes[face][2]) != tiles {
		face++
	}
	return Tile{face, t.Level, uint32((along(axes[face][0]) + tiles) / 2), uint32((along(axes[face][1]) + tiles) / 2)}
}
