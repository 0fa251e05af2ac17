package scene

import (
	"math"

	"acdream/render/internal/gpu"
)

// Look is what a frame adds to the game's own picture. The zero Look adds nothing.
type Look struct {
	// Enhanced makes levels of detail dissolve into each other. All else needs it.
	Enhanced bool
	// Grain roughens the ground, and hides the repeats of its textures.
	Grain bool
	// Shade is the terrain's own shadow, and that under each creature.
	Shade bool
	// ShadowSize is the side of each cascade in texels, or 0 for none, and ShadowMetres how far they reach.
	ShadowSize   int
	ShadowMetres float32
	SoftShadows  bool
	// ImpostorMetres is how far impostors reach, or 0 for none.
	ImpostorMetres float32
	Lamps, Water   bool
}

// effects tells the device of the frame's look.
func (s *Scene) effects() gpu.Effects {
	f, look := &s.frame, &s.frame.Look
	if !look.Enhanced || f.window.Empty() {
		return gpu.Effects{}
	}
	const wrapSeconds = 1000
	return gpu.Effects{
		Enhanced: true, Grain: look.Grain, Water: look.Water, FarWater: s.relief != nil,
		FarShade: look.Shade && s.filled[gpu.FarShade] && s.relief != nil,
		Canopy:   look.ImpostorMetres > 0 && s.filled[gpu.Canopy],
		Rings:    f.Rings,
		Seconds:  float32(math.Mod(f.Seconds, wrapSeconds)),
		Shadows:  f.shadows.Shadows, Lamps: len(f.lamps.instances) > 0, LampCorner: f.lamps.corner,
		Impostors: f.takeover(),
	}
}

// appendPasses adds the steps that draw for other steps to read.
func (s *Scene) appendPasses(steps []gpu.Step) []gpu.Step {
	f := &s.frame
	steps = f.shadows.appendSteps(steps)
	steps = appendQuads(steps, gpu.Lamp, twoQuads[:], f.lamps.instances)
	if f.Look.Water {
		steps = s.appendMirror(steps)
	}
	return steps
}

// The spans of the steps whose shaders make their own corners.
var (
	oneQuad  = [1]gpu.Span{{Count: quadIndices}}
	twoQuads = [1]gpu.Span{{Count: 2 * quadIndices}}
)

func appendQuads(steps []gpu.Step, op gpu.Op, spans []gpu.Span, instances []gpu.Instance) []gpu.Step {
	if len(instances) == 0 {
		return steps
	}
	return append(steps, gpu.Step{Op: op, Spans: spans, Instances: instances})
}
