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
}

// TakePicture has the next frame's report carry its pixels. From anyone to render.
type TakePicture struct{}

func (Frame) message()       {}
func (Aim) message()         {}
func (TakePicture) message() {}
