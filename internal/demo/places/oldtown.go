package places

import (
	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/outdoors/land"
)

// OldTownBlock lies 600 m south of Holtburg, and has what is awkward about the game's own buildings.
const OldTownBlock land.Block = 0xA8B1

// OldTownGroundM is the height of its level ground.
const OldTownGroundM = 140

// The double door that fits the guildhall. It is ajar in its placement frame, and shut when Off.
const (
	DoubleDoorSetup   = 0x02000C9D
	DoubleDoorMotions = 0x09001001
)

// The guids of the houses that guard the old town's barriers.
const (
	HouseGuard = 0x7A8B1001 // the rooms of BarredHouse
	YardGuard  = 0x7A8B1002 // the rooms of BarredYard, and the land cell round them
)

// A Sight is one building of the old town. In its own space its front is at
// y = 0, facing -y, and its way in is at x = 0.
type Sight int

// The sights: five north of the road from west to east, and then four south of it.
const (
	Guildhall   Sight = iota // an arch for a double door, windows, a skylight, and stairs of statics to the roof
	Barn                     // a leaning doorway, with a static through it each way
	Twins                    // two buildings, door to door
	Cottage                  // a hatch and a ramp to a cellar under the yard; see CottageDoor
	Tunnel                   // a ramp from a pedestal to a vault
	Ledges                   // 0.7, 0.85 and 1 m high, at x = -4, 0 and 4; a building with no portals
	Shrine                   // on a plinth that is a cell
	BarredHouse              // see HouseGuard
	BarredYard               // see YardGuard
	Sights                   // how many there are
)

// CottageDoor returns the way into the Cottage, whose own space is that of the game's cottage in Holtburg.
func CottageDoor() mgl32.Vec3 { return mgl32.Vec3{-8, -8, 0} }

// Frame returns where the sight stands: within a land cell of its own, as a server needs.
func (s Sight) Frame() dat.Frame {
	at := [Sights]struct{ x, y, heading float32 }{
		Guildhall: {83, 106, 0}, Barn: {110, 107, 350}, Twins: {132, 114, 0}, Cottage: {160, 110, 0}, Tunnel: {178, 106, 20},
		Ledges: {82, 86, 180}, Shrine: {110, 86, 180}, BarredHouse: {132, 86, 180}, BarredYard: {156, 63, 180},
	}[s]
	return dat.Frame{Origin: mgl32.Vec3{at.x, at.y, OldTownGroundM}, Rotation: land.HeadingQuat(at.heading)}
}

// At places a point of the sight's own space, facing +y. It names the land cell, even of a point in a room.
func (s Sight) At(local mgl32.Vec3) land.Position {
	frame := s.Frame()
	p := outdoors(OldTownBlock, frame.Origin.Add(frame.Rotation.Rotate(local)), 0)
	p.Rotation = frame.Rotation
	return p
}

// Front returns a clear spot from which a walk straight ahead leads into the sight.
func (s Sight) Front() land.Position {
	const awayM = 12
	local := mgl32.Vec3{0, -awayM, standM}
	if s == Cottage {
		local = local.Add(CottageDoor())
	}
	return s.At(local)
}

// DoubleDoor returns where a door of DoubleDoorSetup fills the guildhall's arch.
func DoubleDoor() land.Position { return Guildhall.At(mgl32.Vec3{0, -0.06, 0}) }
