package messages

import "github.com/go-gl/mathgl/mgl32"

// Frame has one frame drawn. From the main loop to render, once each time round.
type Frame struct{}

// Aim puts the flying camera at a position, looking the way that it faces.
// From anyone to render.
type Aim struct {
	Position Position
	// Clearance is the least height above the ground, in metres.
	Clearance float32
	// Velocity, in metres a second, guides prefetch until the next Aim.
	Velocity mgl32.Vec3
	// Jump raises the loading fade until the surroundings are in.
	Jump bool
	// Planet, if set, is where the camera goes. Position then gives only the way
	// that it faces, and that and Velocity are by the east, north and up of there.
	Planet *PlanetPlace
}

// PlanetPlace is somewhere over the planet.
type PlanetPlace struct {
	// Latitude and Longitude are in degrees north and east of Dereth, which is on the equator.
	Latitude, Longitude float64
	// Altitude is in metres above the sea. A camera is lifted out of the ground.
	Altitude float64
}

// TakePicture has the next frame's report carry its pixels. From anyone to render.
type TakePicture struct{}

func (Frame) message()       {}
func (Aim) message()         {}
func (TakePicture) message() {}
