package camera

import (
	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/interior"
	"acdream/internal/outdoors/land"
	"acdream/internal/stream/bundle"
)

const (
	// EyeHeight is the least that a flying eye is above the ground, in metres.
	EyeHeight = 1.7
	ceiling   = 8000
	mapMetres = land.Blocks * land.BlockSize
)

// World is what a flying camera knows of its surroundings.
type World interface {
	// Landblock returns nil for one that is not loaded.
	Landblock(land.Block) *bundle.Landblock
	// Relief returns nil if there is no far terrain.
	Relief() *bundle.Relief
}

// Fly moves c by so many metres. It passes through walls, but stays on the map
// and above the ground, and keeps track of the room that it is in.
func (c *Camera) Fly(by mgl32.Vec3, world World) {
	c.Origin = c.Origin.Add(by)
	if c.findRoom(world.Landblock(c.Block())) {
		return
	}
	corner := c.Block().OffsetFrom(0)
	for axis := range 2 {
		const inside = 0.01
		c.Origin[axis] = mgl32.Clamp(c.Origin[axis], -corner[axis], mapMetres-corner[axis]-inside)
	}
	outdoors, _ := land.Position{Cell: c.Block().Cell(1), Origin: c.Origin}.Normalize()
	c.Cell = outdoors.Cell
	c.Origin = outdoors.Origin
	if ground, known := c.Ground(world); known {
		c.Origin[2] = max(c.Origin[2], ground+EyeHeight)
	}
	c.Origin[2] = mgl32.Clamp(c.Origin[2], 0, ceiling)
}

// findRoom reports whether c is in a room. One that leaves a cave or a dungeon
// through a wall is still in it, as there is no outdoors to come out into.
func (c *Camera) findRoom(b *bundle.Landblock) bool {
	if b == nil {
		return c.Position().Indoors()
	}
	last, wasIndoors := b.Interior.Find(c.Cell)
	if room := b.Interior.Locate(last, c.Origin); room != interior.Outside && (wasIndoors || b.Interior.Cells[room].SeenOutside) {
		c.Cell = b.Interior.Cells[room].ID
		return true
	}
	return wasIndoors && !b.Interior.Cells[last].SeenOutside
}

// Ground returns the height of the terrain under c, if that is known.
func (c *Camera) Ground(world World) (z float32, known bool) {
	return GroundAt(world, c.Block(), c.Origin[0], c.Origin[1])
}

// GroundAt returns the height of the terrain at a point in a landblock. Until
// that has loaded it is the highest corner of the cell.
func GroundAt(world World, block land.Block, x, y float32) (z float32, known bool) {
	if b := world.Landblock(block); b != nil {
		z, _ = b.Terrain.Ground(x, y)
		return z, true
	}
	r := world.Relief()
	if r == nil {
		return 0, false
	}
	cell := func(block int, metres float32) int {
		return block*land.BlockCells + int(mgl32.Clamp(metres/land.CellSize, 0, land.BlockCells-1))
	}
	cx, cy := cell(block.X(), x), cell(block.Y(), y)
	return max(r.At(cx, cy), r.At(cx+1, cy), r.At(cx, cy+1), r.At(cx+1, cy+1)), true
}
