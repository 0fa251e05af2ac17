package places

import (
	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/outdoors/land"
)

// The chambers of the small dungeon. The way through it is the first five.
const (
	WarrenHall = iota
	WarrenGuardroom
	WarrenCrossing
	WarrenCellar
	WarrenThrone
	WarrenStore  // east of the hall
	WarrenShrine // east of the crossing
	WarrenChambers
)

// Warren returns the middle of a chamber's floor, facing south.
func Warren(chamber int) land.Position {
	const pitchM = 31.25
	c := [WarrenChambers]struct {
		cell               uint16
		east, south, downM float32
	}{
		WarrenHall: {0x100, 0, 0, 0}, WarrenGuardroom: {0x101, 0, 1, 0}, WarrenCrossing: {0x107, 1, 1, 0},
		WarrenCellar: {0x113, 1, 2, 3}, WarrenThrone: {0x11F, 0, 2, 0}, WarrenStore: {0x10D, 1, 0, 0}, WarrenShrine: {0x119, 2, 1, 3},
	}[chamber]
	return land.Position{
		Cell: SmallDungeonBlock.Cell(c.cell), Origin: mgl32.Vec3{c.east * pitchM, -c.south * pitchM, standM - c.downM},
		Rotation: land.HeadingQuat(180),
	}
}
