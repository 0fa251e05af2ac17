package scene

import (
	"cmp"
	"math"
	"slices"

	"acdream/internal/geom"
	"acdream/internal/outdoors/ground"
	"acdream/internal/outdoors/land"
	"acdream/internal/stream/bundle"
	"acdream/render/internal/gpu"
	"acdream/render/internal/store"
)

// handOverSeconds is how long a landblock's models take to come or go, at the window's edge.
const handOverSeconds = 0.7

// grove is a tile's impostors on the GPU.
type grove struct {
	source    *bundle.Impostors
	portraits []*store.Portrait
	place     store.Impostors
	bounds    geom.Box   // from corner
	corner    land.Block // its south-west landblock
}

// impostors is the groves, and a frame's steps for them.
type impostors struct {
	groves  []*grove // in the order of their keys
	records []gpu.Impostor
	// spans holds the frame's, by how far their models have dissolved.
	spans [gpu.Whole + 1][]gpu.Span
}

func (g *grove) bundle() bundle.Bundle { return g.source }

func (g *grove) upload(s *Scene, a *store.Allowance) (err error) {
	for len(g.portraits) < len(g.source.Portraits) {
		p, err := s.store.HoldPortrait(g.source.Portraits[len(g.portraits)], a)
		if err != nil {
			return err
		}
		g.portraits = append(g.portraits, p)
	}
	all := &s.impostors
	all.records = all.records[:0]
	g.corner, _ = g.source.Tile.Block()
	g.bounds = geom.NoBox()
	for _, stand := range g.source.Stands {
		g.bounds = g.bounds.Union(stand.Bounds.Shift(stand.Block.OffsetFrom(g.corner)))
		corner := stand.Block.OffsetFrom(0)
		for _, p := range g.source.Placed[stand.First:][:stand.Count] {
			all.records = append(all.records, gpu.Impostor{
				X: corner[0] + p.Origin[0], Y: corner[1] + p.Origin[1], Z: int16(16 * p.Origin[2]), Scale: uint16(4096*p.Scale + 0.5),
				Look: g.portraits[p.Portrait].Index<<8 | uint32(p.HeadingDeg/360*256+0.5)&0xFF,
			})
		}
	}
	if g.place, err = s.store.PutImpostors(all.records, a); err != nil {
		return err
	}
	at, _ := slices.BinarySearchFunc(all.groves, g, func(a, b *grove) int { return cmp.Compare(a.source.Key(), b.source.Key()) })
	all.groves = slices.Insert(all.groves, at, g)
	return nil
}

func (g *grove) leave(s *Scene) {
	s.store.ReleasePortraits(g.portraits)
	s.store.FreeImpostors(g.place)
	s.impostors.groves = slices.DeleteFunc(s.impostors.groves, func(o *grove) bool { return o == g })
}

// hasImpostors reports whether the frame draws any.
func (s *Scene) hasImpostors() bool {
	return s.frame.Look.ImpostorMetres > 0 && len(s.impostors.groves) > 0
}

// handOver dissolves the models of landblocks that have left the window, and brings in those that have joined it.
func (s *Scene) handOver() {
	f := &s.frame
	step := float32((f.Seconds - f.lastSeconds) / handOverSeconds)
	f.lastSeconds = f.Seconds
	for _, b := range s.order {
		var gone float32
		if s.hasImpostors() && b.source.Block.Ring(f.Block) > max(f.Radius, 1) {
			gone = 1
		}
		if step > 0 && s.hasImpostors() && b.source.Block.Ring(f.Block) > 1 { // a still picture has no time to do it in
			gone = min(max(gone, b.gone-step), b.gone+step)
		}
		b.gone = gone
	}
}

func (b *block) dissolve() int8 { return int8(b.gone * gpu.Whole) }

// cullImpostors finds the landblocks' impostors. Which of them show is for the vertex shader to say.
func (s *Scene) cullImpostors() {
	f, all := &s.frame, &s.impostors
	for i := range all.spans {
		all.spans[i] = all.spans[i][:0]
	}
	if !s.hasImpostors() || f.window.Empty() {
		return
	}
	shows := func(box geom.Box) bool { return box.Distance(f.Eye) < f.Look.ImpostorMetres && !f.hides(&box) }
	for _, g := range all.groves {
		if len(g.source.Stands) == 0 || !shows(g.bounds.Shift(g.corner.OffsetFrom(f.Block))) {
			continue
		}
		for i := range g.source.Stands {
			if stand := &g.source.Stands[i]; shows(stand.Bounds.Shift(stand.Block.OffsetFrom(f.Block))) {
				s.addStand(g, stand)
			}
		}
	}
}

func (s *Scene) addStand(g *grove, stand *bundle.Stand) {
	f := &s.frame
	dissolve := int8(gpu.Whole)
	if stand.Block.Ring(f.Block) <= max(f.Radius, 1)+1 {
		if b := s.blocks[stand.Block]; b != nil {
			dissolve = b.dissolve()
		}
	}
	spans := &s.impostors.spans[dissolve]
	for done := int32(0); done < stand.Count; done += ground.MaxQuads {
		count := min(stand.Count-done, ground.MaxQuads)
		*spans = append(*spans, gpu.Span{Count: quadIndices * count, BaseVertex: 4 * (g.place.First() + stand.First + done)})
	}
	if dissolve == gpu.Whole { // of the others, most wait behind their models
		f.stats.Impostors += int(stand.Count)
		f.stats.Instances += int(stand.Count)
	}
}

func (s *Scene) appendImpostors(steps []gpu.Step) []gpu.Step {
	for dissolve, spans := range &s.impostors.spans {
		if len(spans) > 0 {
			steps = append(steps, gpu.Step{Op: gpu.Billboards, Dissolve: int8(dissolve), Spans: spans})
		}
	}
	return steps
}

func (f *frame) takeover() gpu.Takeover {
	t := gpu.Takeover{Eye: f.DegradeEye, DegradeDistance: f.DegradeDistance, Bias: f.Bias, RangeM: f.Look.ImpostorMetres}
	if f.Off&Degrade != 0 {
		t.DegradeDistance = math.MaxInt32
	}
	return t
}
