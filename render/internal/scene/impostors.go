package scene

import (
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

// speckPixels is the widest point that every driver draws.
const speckPixels = 63

// grove is a tile's impostors on the GPU.
type grove struct {
	source    *bundle.Impostors
	portraits []*store.Portrait
	place     store.Impostors
	order     []int      // of its stands
	widestM   []float32  // the largest impostor of each stand
	bounds    geom.Box   // from corner
	corner    land.Block // its south-west landblock
}

// impostors is the groves, and a frame's steps for them.
type impostors struct {
	groves  []*grove
	sorted  bool
	from    land.Block // that they were sorted from
	records []gpu.Impostor
	// spans holds the frame's, by how far their models have dissolved.
	spans, specks [gpu.Whole + 1][]gpu.Span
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
		var widest float32
		for _, p := range g.source.Placed[stand.First:][:stand.Count] {
			portrait := g.source.Portraits[p.Portrait]
			widest = max(widest, 2*p.Scale*geom.Sqrt(portrait.RadiusM*portrait.RadiusM+portrait.HalfHeightM*portrait.HalfHeightM))
			all.records = append(all.records, gpu.Impostor{
				X: corner[0] + p.Origin[0], Y: corner[1] + p.Origin[1], Z: int16(16 * p.Origin[2]), Scale: uint16(4096*p.Scale + 0.5),
				Look: g.portraits[p.Portrait].Index<<8 | uint32(p.HeadingDeg/360*256+0.5)&0xFF,
			})
		}
		g.widestM = append(g.widestM, widest)
	}
	if g.place, err = s.store.PutImpostors(all.records, a); err != nil {
		return err
	}
	for i := range g.source.Stands {
		g.order = append(g.order, i)
	}
	all.groves = append(all.groves, g)
	all.sorted = false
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
func (s *Scene) handOver(seconds float64) {
	f := &s.frame
	step := float32(seconds / handOverSeconds)
	for _, b := range s.order {
		var gone float32
		if s.hasImpostors() && b.id.Ring(f.Block) > max(f.Radius, 1) {
			gone = 1
		}
		if step > 0 && s.hasImpostors() && b.id.Ring(f.Block) > 1 { // a still picture has no time to do it in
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
		all.specks[i] = all.specks[i][:0]
	}
	if !s.hasImpostors() || f.window.Empty() {
		return
	}
	all.sort(f.Block)
	// Perspective stretches a thing most in the corners of the screen.
	wide, high := 1/f.Projection.Row(0).Vec3().Len(), 1/f.Projection.Row(1).Vec3().Len()
	pixelsPerRadian := (1 + wide*wide + high*high) * float32(f.Height) / (2 * high)
	shows := func(box geom.Box) bool { return box.Distance(f.Eye) < f.Look.ImpostorMetres && !f.hides(&box) }
	for _, g := range all.groves {
		if len(g.source.Stands) == 0 || !shows(g.bounds.Shift(g.corner.OffsetFrom(f.Block))) {
			continue
		}
		for _, i := range g.order {
			stand := &g.source.Stands[i]
			if box := stand.Bounds.Shift(stand.Block.OffsetFrom(f.Block)); shows(box) {
				s.addStand(g, stand, g.widestM[i]*pixelsPerRadian < speckPixels*box.Distance(f.Eye))
			}
		}
	}
}

// sort puts the groves, and the stands of each, nearest first, so that most of a forest fails the depth test early.
func (all *impostors) sort(from land.Block) {
	if all.sorted && all.from == from {
		return
	}
	all.sorted, all.from = true, from
	rank := func(b land.Block, side int) int {
		x, y := 2*(b.X()-from.X())+side-1, 2*(b.Y()-from.Y())+side-1
		return (x*x+y*y)<<16 | int(b)
	}
	slices.SortFunc(all.groves, func(a, b *grove) int {
		return rank(a.corner, 1<<a.source.Tile.Level) - rank(b.corner, 1<<b.source.Tile.Level)
	})
	for _, g := range all.groves {
		stands := g.source.Stands
		slices.SortFunc(g.order, func(a, b int) int { return rank(stands[a].Block, 1) - rank(stands[b].Block, 1) })
	}
}

func (s *Scene) addStand(g *grove, stand *bundle.Stand, small bool) {
	f := &s.frame
	dissolve := int8(gpu.Whole)
	if stand.Block.Ring(f.Block) <= max(f.Radius, 1)+1 {
		if b := s.blocks[stand.Block]; b != nil {
			dissolve = b.dissolve()
		}
	}
	first := g.place.First() + stand.First
	if dissolve == gpu.Whole { // of the others, most wait behind their models
		f.stats.Impostors += int(stand.Count)
		f.stats.Instances += int(stand.Count)
	}
	if small {
		s.impostors.specks[dissolve] = append(s.impostors.specks[dissolve], gpu.Span{First: first, Count: stand.Count})
		return
	}
	spans := &s.impostors.spans[dissolve]
	for done := int32(0); done < stand.Count; done += ground.MaxQuads {
		count := min(stand.Count-done, ground.MaxQuads)
		*spans = append(*spans, gpu.Span{Count: quadIndices * count, BaseVertex: 4 * (first + done)})
	}
}

func (s *Scene) appendImpostors(steps []gpu.Step) []gpu.Step {
	for dissolve, spans := range &s.impostors.spans {
		if len(spans) > 0 {
			steps = append(steps, gpu.Step{Op: gpu.Billboards, Dissolve: int8(dissolve), Spans: spans})
		}
		if specks := s.impostors.specks[dissolve]; len(specks) > 0 {
			steps = append(steps, gpu.Step{Op: gpu.Specks, Dissolve: int8(dissolve), Spans: specks})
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
