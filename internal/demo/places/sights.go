package places

import (
	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/outdoors/land"
)

// CatacombBlock is the dungeon that is built and lit as the game's are: rooms of
// 10 m in a row to the east, the first two under fierce lights and the next nine dark.
const CatacombBlock land.Block = 0x0192

// Catacomb returns the middle of the floor of one of its first twelve rooms, facing east.
func Catacomb(room int) land.Position {
	return land.Position{
		Cell: CatacombBlock.Cell(uint16(dat.FirstEnvCell + room)), Origin: mgl32.Vec3{10 * float32(room), 0, standM}, Rotation: land.HeadingQuat(90),
	}
}

// Cascade returns where Holtburg has a static whose water scrolls.
func Cascade() land.Position {
	return outdoors(HoltburgBlock, mgl32.Vec3{114.5, 115, HoltburgGroundM}, 0)
}

// Beacon returns where Holtburg has a static whose smoke shows from 300 m.
func Beacon() land.Position {
	return outdoors(HoltburgBlock, mgl32.Vec3{140, 150, HoltburgGroundM}, 0)
}
