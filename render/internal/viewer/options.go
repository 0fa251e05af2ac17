package viewer

import (
	"acdream/internal/ui/keymap"
	"acdream/messages"
	"acdream/render/internal/scene"
)

// Options say what to show and how finely. Start from DefaultOptions.
type Options struct {
	// Start is where the camera begins.
	Start messages.Aim
	// Radius is the streaming window's, in landblocks each way.
	Radius  int
	Quality Quality
	// Classic keeps the game's own picture. A Device other than package opengl's is always given that.
	Classic bool
	// ViewDistance is in metres, or 0 for the whole world.
	ViewDistance float32
	// TerrainError is the most that far terrain may be out, in pixels, or 0 for the quality's own.
	TerrainError float32
	// DegradeDistance is from 0 to 100 metres, or negative for the quality's own.
	DegradeDistance float32
	// Bias is from -1 to 1. With AutoBias it starts there and follows the frame rate.
	Bias     float32
	AutoBias bool
	// TimeOfDay stops the clock at a time from 0 to 1. If negative, the clock runs.
	TimeOfDay float64
	Disabled  scene.Switches
	// PlanetSeed is what the planet is generated from.
	PlanetSeed uint64
	// Walk starts on foot, if there is no server.
	Walk bool
	// Keys are the bindings, or nil for the game's own.
	Keys *keymap.Map
	// Still leaves out the overlay, and stops animation and the bias, so that a
	// settled frame is the same in every run.
	Still bool
	// Unpaced draws as fast as it can, even when the window is not in focus.
	Unpaced bool
}

// DefaultOptions returns the usual options, with no Start.
func DefaultOptions() Options {
	return Options{Radius: 2, DegradeDistance: -1, Bias: 1, AutoBias: true, TimeOfDay: -1, PlanetSeed: 1}
}
