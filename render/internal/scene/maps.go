package scene

import (
	"errors"

	"acdream/internal/outdoors/far"
	"acdream/internal/stream/bundle"
	"acdream/render/internal/gpu"
	"acdream/render/internal/store"
)

// allocEnhanced allocates what only the enhanced look uses.
func (s *Scene) allocEnhanced(withFar bool) error {
	mapSize, halfSize := 1, 1
	if withFar {
		mapSize, halfSize = far.MapSize, far.HalfSize
	}
	return errors.Join(
		s.store.AllocImpostors(),
		s.device.AllocTexture(gpu.FarWater, square(mapSize, 1)),
		s.device.AllocTexture(gpu.FarShade, gpu.Extent{Width: halfSize, Height: halfSize, Layers: 1, Levels: 1}),
		s.device.AllocTexture(gpu.Canopy, square(halfSize, 1)),
		s.device.AllocTexture(gpu.FarMorph, gpu.Extent{Width: far.MorphWidth, Height: far.MorphHeight, Layers: 1, Levels: 1}),
		s.device.AllocTexture(gpu.Grain, square(far.GrainSize, 1)),
	)
}

// overlayMap is a picture of the whole map that has a texture to itself.
// What it wrote stays there when it leaves, until the next one overwrites that.
type overlayMap struct {
	source  bundle.Bundle
	texture gpu.Texture
	strips  strips
}

func newOverlayMap(source bundle.Bundle, t gpu.Texture, levels [][]byte) *overlayMap {
	return &overlayMap{source, t, appendStrips(nil, t, 0, far.HalfSize, levels)}
}

func (m *overlayMap) bundle() bundle.Bundle { return m.source }

func (m *overlayMap) upload(s *Scene, a *store.Allowance) error {
	if err := m.strips.upload(s.device, a); err != nil {
		return err
	}
	m.source, _ = bundle.Slim(m.source)
	m.strips = nil
	s.filled[m.texture] = true
	return nil
}

func (*overlayMap) leave(*Scene) {}
