package bundle

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/asset/model"
)

// Lamp is all the light on an object but the ambient, in the form that the
// vertex shader reads. Toward and Color sum a room's static lights into one, for
// a Device that does not draw the point lights of a step's Styles.
type Lamp struct {
	Toward [3]int8 // shorter than a unit when the lights disagree
	Sun    int8    // the share of the sunlight
	Color  [3]uint8
}

// Sunlight is the Lamp of everything outdoors.
var Sunlight = Lamp{Sun: math.MaxInt8}

// LampAt sums a room's lights at a point.
func LampAt(lights []model.PointLight, p mgl32.Vec3) Lamp {
	var toward, color mgl32.Vec3
	var total float32
	for _, light := range lights {
		to := light.Position.Sub(p)
		d := max(to.Len(), 0.01)
		// The game cuts a light off at its range. It fades here, so that a walker does not blink.
		strength := min(1, light.Intensity/d) * min(1, 2*(1-d/light.Range()))
		if light.Falloff > 0 && strength > 0 {
			toward, color, total = toward.Add(to.Mul(strength/d)), color.Add(light.Color.Mul(strength)), total+strength
		}
	}
	var lamp Lamp
	if total > 0 {
		for i := range 3 {
			lamp.Toward[i] = int8(toward[i] / total * math.MaxInt8)
			lamp.Color[i] = uint8(color[i] / max(total, 1) * math.MaxUint8)
		}
	}
	return lamp
}
