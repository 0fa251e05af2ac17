package scene

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"acdream/internal/outdoors/planet"
	"acdream/internal/outdoors/sky"
	"acdream/internal/stream/bundle"
	"acdream/render/internal/gpu"
)

// findSky stands the Region's sky over wherever on the planet the camera is. In space there is none.
func (s *Scene) findSky() {
	f := &s.frame
	f.skyObjects = f.skyObjects[:0]
	if f.Planet.Space < 1 {
		f.skyObjects = sky.AppendObjects(f.skyObjects, s.Region(), f.Clock)
	}
	if !f.Planet.Shown {
		return
	}
	// Rain falls at Dereth's own height.
	f.skyObjects = slices.DeleteFunc(f.skyObjects, func(o sky.Object) bool { return o.Properties&sky.Weather != 0 })
	lean := mgl64.Mat4ToQuat(planet.Frame(f.Planet.Place).Mat4())
	for i := range f.skyObjects {
		o := &f.skyObjects[i]
		o.Rotation = mgl32.Quat{W: float32(lean.W), V: planet.Narrow(lean.V)}.Mul(o.Rotation)
	}
}

// appendSky adds the sky objects behind the landscape, or those in front of it
// such as rain, in the Region's order and centred on the eye.
func (s *Scene) appendSky(steps []gpu.Step, inFront bool) []gpu.Step {
	f := &s.frame
	for i := range f.skyObjects {
		o := &f.skyObjects[i]
		if m := s.region.sky[o.ID]; m != nil && o.Opacity > 0 && (o.Properties&sky.InFront != 0) == inFront {
			steps = f.appendSkyObject(steps, gpu.Sky, o, m)
		}
	}
	return steps
}

func (f *frame) appendSkyObject(steps []gpu.Step, op gpu.Op, o *sky.Object, m *figureModel) []gpu.Step {
	stance := bundle.Stance{Origin: f.Eye, Rotation: o.Rotation, Scale: 1}
	if o.Properties&(sky.Weather|sky.AtViewerHeight) == sky.Weather {
		stance.Origin[2] = sky.WeatherHeight
	}
	center := stance.Point(m.source.Bounds.Center)
	if op == gpu.Mirror {
		center[2] = 2*f.Eye[2] - center[2]
	}
	if f.Off&Cull == 0 && !f.Frustum.Sees(&center, m.source.Bounds.Radius) {
		return steps
	}
	step := gpu.Step{Op: op, Luminosity: o.Luminosity, InFront: o.Properties&sky.InFront != 0}
	if o.Luminosity == 0 {
		step.Luminosity = -1
	}
	for axis, speed := range o.UVVelocity {
		step.Scroll[axis] = float32(math.Mod(float64(speed)*f.Seconds, 1))
	}
	var placed bundle.Placed
	for i, shape := range m.shapes {
		if len(shape.Levels) == 0 || shape.Levels[0].Mesh == nil {
			continue
		}
		stance.Place(&placed, &m.source.Parts[i], &m.source.Rest[i])
		instance := instanceOf(&placed, mgl32.Vec3{})
		instance.Skin, instance.Opacity = shape.Levels[0].Skin, uint8(min(o.Opacity, 1)*math.MaxUint8)
		instance.Lamp.Sun = int8(mgl32.Clamp(o.Brightness, 0, 1) * math.MaxInt8)
		step.Instances = f.single(instance)
		runs := shape.Levels[0].Mesh.Runs
		for r := range runs {
			step.Blend, step.TwoSided, step.Spans = runs[r].Blend, runs[r].TwoSided, runs[r].Span[:]
			steps = append(steps, step)
		}
	}
	return steps
}

// appendMirror adds the sky again, for water to reflect. Rain has no reflection.
func (s *Scene) appendMirror(steps []gpu.Step) []gpu.Step {
	f := &s.frame
	if len(f.wet.base)+len(f.wet.tiles) == 0 {
		return steps
	}
	for i := range f.skyObjects {
		o := &f.skyObjects[i]
		if m := s.region.sky[o.ID]; m != nil && o.Opacity > 0 && o.Properties&(sky.InFront|sky.Weather) == 0 {
			steps = f.appendSkyObject(steps, gpu.Mirror, o, m)
		}
	}
	return steps
}
