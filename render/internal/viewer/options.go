package viewer

import (
	"fmt"
	"slices"
	"strings"

	"acdream/messages"
	"acdream/render/internal/gpu"
	"acdream/render/internal/scene"
)

// Options say what to show and how finely. Start from DefaultOptions.
type Options struct {
	// Start is where the camera begins.
	Start messages.Aim
	// Radius is the streaming window's, in landblocks each way.
	Radius  int
	Quality Quality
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
	// Walk starts on foot, if there is no server.
	Walk bool
	// WASD walks with those keys in place of the game's own.
	WASD bool
	// Still leaves out the overlay, and stops animation and the bias, so that a
	// settled frame is the same in every run.
	Still bool
	// Unpaced draws as fast as it can, even when the window is not in focus.
	Unpaced bool
}

// DefaultOptions returns the usual options, with no Start.
func DefaultOptions() Options {
	return Options{Radius: 2, DegradeDistance: -1, Bias: 1, AutoBias: true, TimeOfDay: -1}
}

// Quality is a preset.
type Quality uint8

// The presets. Automatic is Software on a renderer that uses the CPU, and otherwise High.
const (
	Automatic Quality = iota
	Software
	Low
	Medium
	High
)

var qualityNames = []string{"auto", "software", "low", "medium", "high"}

func (q Quality) String() string { return qualityNames[q] }

// UnmarshalText reads a preset's name.
func (q *Quality) UnmarshalText(text []byte) error {
	i := slices.Index(qualityNames, strings.ToLower(strings.TrimSpace(string(text))))
	if i < 0 {
		return fmt.Errorf("there is no quality %q; the qualities are %s", text, strings.Join(qualityNames, ", "))
	}
	*q = Quality(i)
	return nil
}

type preset struct {
	target          gpu.Target
	degradeDistance float32
	terrainError    float32 // pixels
	rings           int     // landblocks of textured ground, if that is more than the radius
}

var presets = [...]preset{
	Software: {gpu.Target{Scale: 0.5}, 25, 4, 2},
	Low:      {gpu.Target{Scale: 0.75, Trilinear: true}, 40, 3, 4},
	Medium:   {gpu.Target{Scale: 1, Trilinear: true}, 50, 2, 6},
	High:     {gpu.Target{Scale: 1, Trilinear: true, Anisotropy: 8, Samples: 4}, 50, 2, 10},
}

// resolve returns the quality's preset, with whatever o says in place of it.
func (o *Options) resolve(device gpu.Info) preset {
	p := presets[High]
	switch {
	case o.Quality != Automatic:
		p = presets[o.Quality]
	case device.Software:
		p = presets[Software]
	}
	if o.DegradeDistance >= 0 {
		p.degradeDistance = o.DegradeDistance
	}
	if o.TerrainError > 0 {
		p.terrainError = o.TerrainError
	}
	p.rings = max(p.rings, o.Radius)
	return p
}
