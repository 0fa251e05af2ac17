package places

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/outdoors/land"
)

// The cells of a house, in the order of their ids.
const (
	Entry = iota
	Hall
	WestArch
	StairFoot
	Stairs
	StairHead
	BedroomArch
	Bedroom
	StudyArch
	Study
	EastArch
	CellarHead
	CellarStairs
	CellarFoot
	CellarArch
	Cellar
	HouseCells // how many there are
)

// In its own space a house stands on the origin, with its doorway in the -y wall.
const (
	DoorX = -1.5
	DoorY = -4.5
)

// HoltburgHouses returns the frames of the houses that can be entered, in the order of their cells.
func HoltburgHouses() []dat.Frame {
	const facingEast, facingWest, facingSouth = 270, 90, 0
	house := func(x, y, heading float32) dat.Frame {
		return dat.Frame{Origin: mgl32.Vec3{x, y, HoltburgGroundM}, Rotation: land.HeadingQuat(heading)}
	}
	return []dat.Frame{
		house(75.5, 27, facingEast), house(75.5, 42, facingEast), house(75.5, 57, facingEast), house(75.5, 72, facingEast),
		house(103.5, 30, facingWest), house(103.5, 46, facingWest), house(103.5, 72, facingWest),
		house(110, 121, facingSouth), house(59.5, 109, facingEast), house(122.5, 109, facingWest),
	}
}

// Doors returns where a door of DoorSetup fills each doorway of HoltburgHouses.
func Doors() []land.Position {
	var doors []land.Position
	for _, house := range HoltburgHouses() {
		doors = append(doors, inHouse(house, outside, mgl32.Vec3{DoorX, DoorY - 0.02, 0}))
	}
	return doors
}

// A Waypoint is a place to stand on a walk.
type Waypoint struct {
	Name string
	land.Position
}

const outside = -1

// Tour returns a walk from Holtburg's arrival point into the first house, up to
// its bedroom, down to its cellar and out to DungeonPortal. Nothing but the
// house's door is in the way of a straight line from each point to the next.
// Points are named only where the walk first comes somewhere.
func Tour() []Waypoint {
	house := HoltburgHouses()[0]
	at := func(name string, cell int, x, y, z float32) Waypoint {
		return Waypoint{name, inHouse(house, cell, mgl32.Vec3{x, y, z + standM})}
	}
	thereAndBack := func(way ...Waypoint) []Waypoint {
		for _, w := range slices.Backward(way[:len(way)-1]) {
			way = append(way, Waypoint{Position: w.Position})
		}
		return way
	}
	return slices.Concat(
		[]Waypoint{{"arrival", Holtburg()}, at("street", outside, DoorX, -11, 0), at("doorstep", outside, DoorX, -6, 0), at("hall", Hall, DoorX, -1, 0)},
		thereAndBack(at("", Hall, -4.3, 0.4, 0), at("", StairFoot, -4.3, 3.2, 0), at("upstairs", StairHead, 4.3, 3.2, 3), at("bedroom", Bedroom, 4.3, 0, 3)),
		thereAndBack(at("", Hall, 4.3, 0.4, 0), at("", CellarHead, 4.3, 3.2, 0), at("", CellarFoot, -4.3, 3.2, -3), at("cellar", Cellar, -4.3, -0.5, -3)),
		[]Waypoint{at("", Hall, DoorX, -1, 0), at("outside", outside, DoorX, -11, 0), {"portal", DungeonPortal()}},
	)
}

// inHouse places a point of a house's own space. The cell is one of the first house's, or outside.
func inHouse(house dat.Frame, cell int, local mgl32.Vec3) land.Position {
	p := outdoors(HoltburgBlock, house.Origin.Add(house.Rotation.Rotate(local)), 0)
	p.Rotation = house.Rotation
	if cell != outside {
		p.Cell = HoltburgBlock.Cell(uint16(dat.FirstEnvCell + cell))
	}
	return p
}
