package scene

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/outdoors/sky"
	"acdream/internal/stream/bundle"
	"acdream/internal/ui/camera"
	"acdream/render/internal/gpu"
)

// Tunnel fills a list with portal space, as it is after so many seconds. It
// leaves the list alone if the dats have none.
func (s *Scene) Tunnel(list *gpu.List, seconds float64) {
	if s.region == nil || s.region.tunnel == nil {
		return
	}
	f, m := &s.frame, s.region.tunnel
	// The eye and the light are the game's. It rolls at random, and this one sways.
	eye := camera.Camera{Origin: mgl32.Vec3{0.24, -2.7, 0.88}}
	roll := mgl32.HomogRotate3DY(float32(1.7*math.Sin(0.9*seconds) + math.Sin(0.37*seconds)))
	list.Eye, list.Projection = eye.Origin, eye.Projection(float32(list.Target.Width)/float32(list.Target.Height)).Mul4(roll)
	list.Light = sky.Light{Sun: mgl32.Vec3{-0.3, 1.9, -0.65}, SunColor: mgl32.Vec3{1, 1, 1}, ObjectAmbient: mgl32.Vec3{0.3, 0.3, 0.3}}
	list.Fog, list.Clear = gpu.NoFog, mgl32.Vec3{}
	*gpu.EffectsOf(list) = gpu.Effects{Waiting: true}

	pose := m.source.Rest
	if m.source.Idle != nil {
		pose = m.source.Idle.Pose(seconds)
	}
	f.batcher.reset()
	br := brush{lamp: bundle.Sunlight, opacity: math.MaxUint8, full: true, rigid: true}
	stance := bundle.Stance{Rotation: mgl32.QuatIdent(), Scale: 1}
	var placed bundle.Placed
	for i, shape := range m.shapes {
		stance.Place(&placed, &m.parts[i], &pose[i])
		f.addPart(shape, &placed, &br)
	}
	f.batcher.flush(&f.innerSteps)
	list.Steps = append(f.innerSteps.appendOpaque(list.Steps[:0]), f.innerSteps.translucent...)
}
