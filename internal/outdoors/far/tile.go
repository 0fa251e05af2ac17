// Package far is the terrain beyond the landblocks: quadtrees of tiles over the
// whole map and the planet, the choice of which to draw, and the map's horizon.
//
// A tile is always 8×8 quads. At the map's level 0 it is one landblock, and each level
// above doubles its side. A patch is the four children of one tile, and is the
// unit of loading: a tile is replaced by all of them at once or not at all.
package far

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/outdoors/land"
)

const (
	// RootLevel is the level of the tile that covers the whole map.
	RootLevel = 8
	// TileQuads is the number of quads along a tile's side.
	TileQuads = land.BlockCells
	// Splittable is the number of tiles above level 0. Their indices come first.
	Splittable = (1<<(2*RootLevel) - 1) / 3

	tileCount  = Splittable + 1<<(2*RootLevel)
	lastVertex = land.Blocks * land.BlockCells
)

// Tile is a square of a quadtree. X and Y count tiles of its own level.
type Tile struct {
	Face  Face
	Level uint8
	X, Y  uint32
}

// Root covers the whole map.
var Root = Tile{Level: RootLevel}

// TileOf returns the level-0 tile of a landblock.
func TileOf(b land.Block) Tile { return Tile{X: uint32(b.X()), Y: uint32(b.Y())} }

func (t Tile) String() string {
	if t.Face == Map {
		return fmt.Sprintf("%d/%d/%d", t.Level, t.X, t.Y)
	}
	return fmt.Sprintf("%d:%d/%d/%d", t.Face, t.Level, t.X, t.Y)
}

// Code packs t into 56 bits.
func (t Tile) Code() uint64 {
	return uint64(t.Face)<<48 | uint64(t.Level)<<40 | uint64(t.X)<<20 | uint64(t.Y)
}

// Decode returns the tile whose Code is in the low bits.
func Decode(code uint64) Tile {
	const mask = 1<<20 - 1
	return Tile{Face(code >> 48), uint8(code >> 40), uint32(code >> 20 & mask), uint32(code & mask)}
}

// IsRoot reports whether t has no parent.
func (t Tile) IsRoot() bool { return t.Level == RootOf(t.Face).Level }

// Index numbers the map's tiles densely, coarsest first.
func (t Tile) Index() int {
	depth := RootLevel - uint(t.Level)
	const levelStarts = 0x55555555 // the sums of the powers of 4
	return levelStarts&(1<<(2*depth)-1) + int(t.X)<<depth + int(t.Y)
}

// Child returns a quarter of t: bit 1 of i picks the east, and bit 0 the north.
func (t Tile) Child(i int) Tile {
	return Tile{t.Face, t.Level - 1, t.X<<1 | uint32(i>>1), t.Y<<1 | uint32(i&1)}
}

// Parent returns the tile that t is a quarter of.
func (t Tile) Parent() Tile { return Tile{t.Face, t.Level + 1, t.X >> 1, t.Y >> 1} }

// Quarter returns which child of its parent t is.
func (t Tile) Quarter() int { return int(t.X&1<<1 | t.Y&1) }

// Block returns the landblock at t's south-west corner. It is false for the
// level-0 tiles that pad the map to a power of two.
func (t Tile) Block() (land.Block, bool) { return land.BlockAt(int(t.X)<<t.Level, int(t.Y)<<t.Level) }

// Ring returns how many landblocks b is from t, as land.Block.Ring does.
func (t Tile) Ring(b land.Block) int {
	x, y, last := int(t.X)<<t.Level, int(t.Y)<<t.Level, 1<<t.Level-1
	return max(0, x-b.X(), b.X()-x-last, y-b.Y(), b.Y()-y-last)
}

// corner returns t's south-west corner, measured from a landblock, and its side.
func (t Tile) corner(origin land.Block) (x, y, side float32) {
	return float32((int(t.X)<<t.Level - origin.X()) * land.BlockSize),
		float32((int(t.Y)<<t.Level - origin.Y()) * land.BlockSize),
		float32(int(land.BlockSize) << t.Level)
}

// NearestChild returns the quarter of t on the side of eye. Taking the
// children as NearestChild^0, ^1, ^2, ^3 goes from front to back.
func (t Tile) NearestChild(origin land.Block, eye mgl32.Vec3) int {
	x, y, side := t.corner(origin)
	i := 0
	if eye[0] > x+side/2 {
		i |= 2
	}
	if eye[1] > y+side/2 {
		i |= 1
	}
	return i
}

// Edges is a set of a tile's sides.
type Edges uint8

// The sides of a tile.
const (
	West Edges = 1 << iota
	East
	South
	North
	AllEdges = West | East | South | North
)

// flanks returns the tiles beside t's parent that touch t, one east or west
// and one north or south, with the sides of t that they are on. They must be
// split for t to have neighbours of its own level. At the map's edge the
// parent stands in.
func (t Tile) flanks() ([2]Tile, [2]Edges) {
	p := t.Parent()
	east, north := t.X&1, t.Y&1
	return [2]Tile{p.Beside(2*int(east)-1, 0), p.Beside(0, 2*int(north)-1)}, [2]Edges{West << east, South << north}
}
