// Package places says where things are in the demo world. It is apart from the
// generator so that the sandbox, benchmarks and tests need not import that.
package places

import (
	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/outdoors/land"
)

// The landblocks with something special in them.
const (
	HoltburgBlock     land.Block = 0xA9B4
	FortBlock         land.Block = 0x2681 // the middle of the fort's 3×3
	DungeonBlock      land.Block = 0x0190 // 4,000 cells
	SmallDungeonBlock land.Block = 0x0191 // the same as the first 40 of those
)

// The heights of level ground.
const (
	HoltburgGroundM = 94
	FortGroundM     = 60
)

// The door that fits the doorways of houses. It starts shut (Off), and is
// ethereal from when it starts to open (On) until it has shut again.
const (
	DoorSetup   = 0x02001000
	DoorMotions = 0x09001000
)

// DungeonSpanM is how far east and south of its first room the dungeon's last one is.
const DungeonSpanM = 1000

// standM is how far above the floor a standing body's origin is.
const standM = 0.005

// Holtburg returns the arrival point, at the south end of the main street.
func Holtburg() land.Position {
	return outdoors(HoltburgBlock, mgl32.Vec3{84, 7.1, HoltburgGroundM + standM}, 9)
}

// Street returns a clear spot at the south end of any town's street. Where the
// real town's portal arrives, the demo's may have a house.
func Street(town land.Block, groundM float32) land.Position {
	return outdoors(town, mgl32.Vec3{land.BlockSize / 2, 20, groundM + standM}, 0)
}

// FortFacingTown returns a viewpoint in the air south of the fort's gate.
func FortFacingTown() land.Position {
	const southOfFort = FortBlock - 1
	return outdoors(southOfFort, mgl32.Vec3{96, 20, FortGroundM + 25}, 0)
}

// FortFacingPlain returns the same viewpoint, turned to the open ground.
func FortFacingPlain() land.Position {
	p := FortFacingTown()
	p.Rotation = land.HeadingQuat(180)
	return p
}

// DungeonPortal returns a clear spot in Holtburg's street for a portal to the dungeon.
func DungeonPortal() land.Position {
	return outdoors(HoltburgBlock, mgl32.Vec3{94, 36, HoltburgGroundM}, 180)
}

// Lifestone returns a clear spot near Holtburg's arrival point.
func Lifestone() land.Position {
	return outdoors(HoltburgBlock, mgl32.Vec3{95, 16, HoltburgGroundM}, 180)
}

// DungeonArrival returns the middle of the first room of either dungeon.
func DungeonArrival(dungeon land.Block) land.Position {
	return land.Position{Cell: dungeon.Cell(dat.FirstEnvCell), Origin: mgl32.Vec3{0, 0, standM}, Rotation: land.HeadingQuat(100)}
}

// DungeonExit returns a clear spot in that room for a portal back, 5 m north of the arrival point.
func DungeonExit(dungeon land.Block) land.Position {
	return land.Position{Cell: dungeon.Cell(dat.FirstEnvCell), Origin: mgl32.Vec3{0, 5, 0}, Rotation: land.HeadingQuat(180)}
}

func outdoors(block land.Block, at mgl32.Vec3, heading float32) land.Position {
	return land.Position{Cell: block.OutdoorCell(at.X(), at.Y()), Origin: at, Rotation: land.HeadingQuat(heading)}
}
