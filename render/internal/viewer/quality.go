package viewer

import (
	"fmt"
	"slices"
	"strings"

	"acdream/render/internal/gpu"
	"acdream/render/internal/scene"
)

// Quality is a preset.
type Quality uint8

// The presets. Automatic is Software on a renderer that uses the CPU, Medium on an
// integrated GPU, and otherwise High.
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

// on returns the preset that q stands for on a device.
func (q Quality) on(device gpu.Info) Quality {
	switch {
	case q != Automatic:
		return q
	case device.Software:
		return Software
	case device.Integrated:
		return Medium
	}
	return High
}

type preset struct {
	target          gpu.Target
	degradeDistance float32
	terrainError    float32 // pixels
	rings           int     // landblocks of textured ground, if that is more than the radius
	look            scene.Look
}

var presets = [...]preset{
	Software: {gpu.Target{Scale: 0.5}, 25, 4, 2, scene.Look{ImpostorMetres: 1000}},
	Low:      {gpu.Target{Scale: 0.75, Trilinear: true, Detail: true}, 40, 3, 4, scene.Look{Grain: true, ShadowSize: 1024, ShadowMetres: 160, ImpostorMetres: 1500}},
	Medium:   {gpu.Target{Scale: 1, Trilinear: true, Detail: true}, 50, 2, 6, scene.Look{Grain: true, ShadowSize: 1024, ShadowMetres: 320, SoftShadows: true, ImpostorMetres: 2500}},
	High:     {gpu.Target{Scale: 1, Trilinear: true, Detail: true, Anisotropy: 8, Samples: 4}, 50, 2, 10, scene.Look{Grain: true, ShadowSize: 2048, ShadowMetres: 480, SoftShadows: true, ImpostorMetres: 5000}},
}

// resolve returns the quality's preset, with whatever o says in place of it.
func (o *Options) resolve(device gpu.Info) preset {
	p := presets[o.Quality.on(device)]
	if o.DegradeDistance >= 0 {
		p.degradeDistance = o.DegradeDistance
	}
	if o.TerrainError > 0 {
		p.terrainError = o.TerrainError
	}
	p.look = o.allow(p.look, device)
	p.rings = max(p.rings, o.Radius)
	return p
}
