package scene

import (
	"slices"

	"acdream/internal/outdoors/far"
	"acdream/render/internal/gpu"
)

// morphing is the far terrain on its way to the cover that streaming has chosen.
type morphing struct {
	far.Morph
	// merging is the patches that have left, and keep their vertices while they still show.
	merging []*patch
}

// morphTerrain moves the far terrain on by some seconds.
func (s *Scene) morphTerrain(seconds float64) {
	m, cover := &s.morph, s.cover
	if cover == nil {
		cover, seconds = &noCover, far.MorphSeconds
	}
	before := m.Shown
	if m.Follow(cover, seconds) && s.enhanced {
		s.device.WriteTexture(gpu.FarMorph, gpu.Area{Width: far.MorphWidth, Height: far.MorphHeight}, m.Shares)
	}
	if !far.Same(&before, &m.Shown) {
		s.tree.forget()
	}
	m.merging = slices.DeleteFunc(m.merging, func(p *patch) bool {
		t := p.source.Tile
		current := s.patches[t.Index()] == p // or else it has been loaded again
		if current && m.Shown.Split(t) {
			return false
		}
		s.tree.forget()
		s.store.FreeGround(p.vertices)
		if current {
			s.patches[t.Index()] = nil
		}
		return true
	})
}

var noCover far.Cover

// hurryMerges gives back the room of patches that have left, if they can show no more or if room is short: streaming counts it as free.
func (s *Scene) hurryMerges() {
	if len(s.morph.merging) > 0 && (s.cover == nil || s.store.GroundIsShort()) {
		s.morphTerrain(far.MorphSeconds)
	}
}
