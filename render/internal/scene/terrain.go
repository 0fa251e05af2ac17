package scene

import (
	"acdream/internal/geom"
	"acdream/internal/outdoors/far"
	"acdream/internal/outdoors/land"
	"acdream/render/internal/gpu"
)

// survey is what the horizon was last found for.
type survey struct {
	view  far.View
	cover *far.Cover
}

func (s *Scene) surveyHorizon() {
	f := &s.frame
	now := survey{f.View.View, s.cover}
	switch {
	case f.Off&Occlusion != 0 || f.indoors || !s.HasFar():
		f.horizon.Rest()
		f.surveyed = survey{}
	case now != f.surveyed:
		f.horizon.Survey(s.relief.Relief, s.cover, &f.View.View)
		f.surveyed = now
	}
}

// hides reports whether a box, measured from the camera's landblock, cannot show.
func (f *frame) hides(box *geom.Box) bool {
	return f.frustum.Overlap(box) == geom.Outside || f.horizon.Hides(box)
}

func (s *Scene) cullTerrain() {
	f := &s.frame
	if s.HasFar() {
		s.cullTiles()
		if apron := f.groundOf(true); f.planet.feather == 0 {
			apron.tiles = append(apron.tiles, s.apron[0])
		}
	} else {
		for _, b := range s.order {
			if box := b.source.Ground.Bounds.Shift(b.source.Block.OffsetFrom(f.Block)); !f.hides(&box) {
				f.addTerrain(&b.terrain)
			}
		}
	}
	s.findHoles()
}

// groundSpans is terrain that one shader draws.
type groundSpans struct{ base, overlays, shores, tiles []gpu.Span }

func (g *groundSpans) reset() {
	*g = groundSpans{g.base[:0], g.overlays[:0], g.shores[:0], g.tiles[:0]}
}

// groundOf keeps ground with water on it apart, so that the rest does not pay for reflections.
func (f *frame) groundOf(wet bool) *groundSpans {
	if wet && f.Look.Water {
		return &f.wet
	}
	return &f.dry
}

func (f *frame) addTerrain(t *terrain) {
	g := f.groundOf(t.wet)
	g.base = append(g.base, t.base)
	f.near = append(f.near, t.base)
	if t.overlay.Count > 0 {
		g.overlays = append(g.overlays, t.overlay)
	}
	if t.shore.Count > 0 && f.Look.Water {
		g.shores = append(g.shores, t.shore)
	}
}

func (f *frame) appendTerrain(steps []gpu.Step) []gpu.Step {
	steps = appendDryAndWet(steps, gpu.Terrain, f.dry.base, f.wet.base)
	steps = appendDryAndWet(steps, gpu.Overlay, f.dry.overlays, f.wet.overlays)
	steps = appendDryAndWet(steps, gpu.Shore, nil, f.wet.shores)
	return appendDryAndWet(steps, gpu.Far, f.dry.tiles, f.wet.tiles)
}

func appendDryAndWet(steps []gpu.Step, op gpu.Op, dry, wet []gpu.Span) []gpu.Step {
	steps = appendGround(steps, op, dry)
	if len(wet) > 0 {
		steps = append(steps, gpu.Step{Op: op, Spans: wet, Wet: true})
	}
	return steps
}

// findHoles looks for landblocks that should show and are not on the GPU. Not
// knowing their heights, it errs towards finding one.
func (s *Scene) findHoles() {
	f := &s.frame
	for b := range f.Block.Window(f.Radius) {
		if s.blocks[b] != nil || s.absent[b] {
			continue
		}
		if box := b.Column(f.Block); box.Distance(f.Eye) < float32(f.Radius*land.BlockSize) && f.Frustum.Overlap(&box) != geom.Outside ||
			b == f.Block {
			f.stats.Late++
		}
	}
	f.stats.Void = f.stats.Void || !s.HasFar() && (f.stats.Late > 0 || f.Off&Far == 0)
}
