package land

import (
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// The low 16 bits of a cell id: 1 to lastOutdoorCell, or a room.
const (
	lastOutdoorCell = BlockCells * BlockCells
	firstRoom       = 0x0100
	lastRoom        = 0xFFFD
)

// Map coordinates count tenths from the cell at the middle of the world.
const (
	mapCenterCell   = 1019
	cellsPerMapUnit = 10
)

// Position is where something is and which way it faces. Origin is measured
// from the corner of Cell's landblock, also indoors, where it is often outside it.
type Position struct {
	Cell     uint32
	Origin   mgl32.Vec3
	Rotation mgl32.Quat
}

// Block returns the landblock that owns p's cell.
func (p Position) Block() Block { return Block(p.Cell >> 16) }

// Indoors reports whether p's cell is a room.
func (p Position) Indoors() bool { return uint16(p.Cell) >= firstRoom }

// OriginFrom returns p's point measured from the corner of another landblock.
func (p Position) OriginFrom(origin Block) mgl32.Vec3 {
	return p.Origin.Add(p.Block().OffsetFrom(origin))
}

// Normalize moves an outdoor position into the landblock and cell that hold its
// point, and leaves an indoor one alone. If the point is off the map, or not a
// number, it returns p and false.
func (p Position) Normalize() (Position, bool) {
	if p.Indoors() {
		return p, true
	}
	bx, x := wrap(p.Block().X(), p.Origin[0])
	by, y := wrap(p.Block().Y(), p.Origin[1])
	block, ok := BlockAt(bx, by)
	if !ok {
		return p, false
	}
	return Position{block.OutdoorCell(x, y), mgl32.Vec3{x, y, p.Origin[2]}, p.Rotation}, true
}

// wrap carries whole landblocks from metres into block.
func wrap(block int, metres float32) (int, float32) {
	m := float64(metres)
	if math.Abs(m) < epsilon {
		return block, 0
	}
	carry := math.Floor(m / BlockSize)
	if !(math.Abs(carry) <= Blocks) {
		return -1, 0
	}
	return block + int(carry), float32(m - carry*BlockSize)
}

// Heading returns the way p faces, in degrees clockwise from north.
func (p Position) Heading() float32 {
	return HeadingOf(p.Rotation.Rotate(mgl32.Vec3{0, 1, 0}))
}

// HeadingOf returns the direction of v in degrees clockwise from north, in
// [0, 360). A vertical vector has heading 0.
func HeadingOf(v mgl32.Vec3) float32 {
	x, y := float64(v[0]), float64(v[1])
	if !(x*x+y*y >= epsilon*epsilon) {
		return 0
	}
	degrees := float32(math.Atan2(x, y)*180/math.Pi + 360)
	if degrees >= 360 {
		degrees -= 360
	}
	return degrees
}

// HeadingQuat returns the rotation that faces a model this many degrees
// clockwise from north.
func HeadingQuat(degrees float32) mgl32.Quat {
	sin, cos := math.Sincos(float64(degrees) * math.Pi / 360)
	// Subtracting from zero keeps north from printing as -0.
	return mgl32.Quat{W: float32(cos), V: mgl32.Vec3{0, 0, float32(0 - sin)}}
}

// String returns p as the game's /loc command prints it.
func (p Position) String() string {
	o, q := p.Origin, p.Rotation
	return fmt.Sprintf("0x%08X [%f %f %f] %f %f %f %f", p.Cell, o[0], o[1], o[2], q.W, q.V[0], q.V[1], q.V[2])
}

// Map returns the map coordinates of the cell under p, such as "42.1N, 33.6E".
// Indoors the game shows none, and Map returns "".
func (p Position) Map() string {
	p, ok := p.Normalize()
	if !ok || p.Indoors() {
		return ""
	}
	north := p.Block().Y()*BlockCells + cellIndex(p.Origin[1]) - mapCenterCell
	east := p.Block().X()*BlockCells + cellIndex(p.Origin[0]) - mapCenterCell
	return mapText(north, "N", "S") + ", " + mapText(east, "E", "W")
}

func mapText(cells int, positive, negative string) string {
	letter := ""
	switch {
	case cells > 0:
		letter = positive
	case cells < 0:
		letter, cells = negative, -cells
	}
	return fmt.Sprintf("%d.%d%s", cells/cellsPerMapUnit, cells%cellsPerMapUnit, letter)
}

// FromMap returns the outdoor position at map coordinates, at height 0 and
// facing north, or false off the map. Whole tenths fall on the centres of cells.
func FromMap(north, east float64) (Position, bool) {
	bx, x := mapToBlock(east)
	by, y := mapToBlock(north)
	block, ok := BlockAt(bx, by)
	if !ok {
		return Position{}, false
	}
	return Position{block.OutdoorCell(x, y), mgl32.Vec3{x, y, 0}, mgl32.QuatIdent()}, true
}

func mapToBlock(units float64) (int, float32) {
	// Whole millimetres, since a tenth has no exact binary form.
	mm := math.Round((units*cellsPerMapUnit + mapCenterCell + 0.5) * CellSize * 1000)
	const blockMM = BlockSize * 1000
	if !(mm >= 0 && mm < Blocks*blockMM) {
		return -1, 0
	}
	return int(mm) / blockMM, float32(int(mm)%blockMM) / 1000
}
