// Package land holds the rules of the outdoor world: its coordinates, the shape
// and texturing of its terrain, its roads, and where its scenery stands.
//
// +X is east, +Y north and +Z up, in metres. Points are measured from the
// south-west corner of a landblock, because across the whole map a float32
// resolves only 4 mm.
package land

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl32"
)

// The grid that the world is laid out on.
const (
	CellSize   = 24  // metres along a cell's side
	BlockSize  = 192 // metres along a landblock's side
	BlockCells = 8   // cells along a landblock's side
	Blocks     = 255 // landblocks along the map's side
)

// epsilon is the length below which the game treats a distance as zero.
const epsilon = 0.0002

// Block names a landblock as 0xXXYY, with XX counting east and YY north.
type Block uint16

// BlockAt returns the landblock x east and y north, or false off the map.
func BlockAt(x, y int) (Block, bool) {
	if x < 0 || x >= Blocks || y < 0 || y >= Blocks {
		return 0, false
	}
	return Block(x<<8 | y), true
}

// X counts landblocks from the map's west edge.
func (b Block) X() int { return int(b >> 8) }

// Y counts landblocks from the map's south edge.
func (b Block) Y() int { return int(b & 0xFF) }

// String returns the four hex digits by which players know a landblock.
func (b Block) String() string { return fmt.Sprintf("%04X", uint16(b)) }

// Ring returns the larger of the east and north distances to o, in landblocks.
func (b Block) Ring(o Block) int {
	dx, dy := b.X()-o.X(), b.Y()-o.Y()
	return max(dx, -dx, dy, -dy)
}

// OffsetFrom returns the metres to add to a point of b to measure it from origin.
func (b Block) OffsetFrom(origin Block) mgl32.Vec3 {
	return mgl32.Vec3{float32((b.X() - origin.X()) * BlockSize), float32((b.Y() - origin.Y()) * BlockSize), 0}
}

// Cell returns the full id of the cell or record of b whose low 16 bits are low.
func (b Block) Cell(low uint16) uint32 { return uint32(b)<<16 | uint32(low) }

// OutdoorCell returns the id of the outdoor cell under a point of b, or of the
// nearest one if the point is outside b.
func (b Block) OutdoorCell(x, y float32) uint32 {
	return b.Cell(uint16(1 + BlockCells*cellIndex(x) + cellIndex(y)))
}

// cellIndex returns the row or column, 0 to 7, nearest a landblock-local
// coordinate. NaN gives 0.
func cellIndex(metres float32) int {
	if !(metres > 0) {
		return 0
	}
	return int(min(metres, BlockSize-1)) / CellSize
}

// SplitsSWNE reports whether the cell with these global indices is cut into
// triangles from south-west to north-east, and not from south-east to north-west.
func SplitsSWNE(cellX, cellY int) bool {
	x, y := uint32(cellX), uint32(cellY)
	return (x*y*0x0CCAC033-x*0x421BE3BD+y*0x6C1AC587-0x519B8F25)>>31 != 0
}
