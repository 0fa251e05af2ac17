package scene

import (
	"cmp"
	"slices"

	"acdream/dat"
	"acdream/internal/asset/effects"
	"acdream/internal/geom"
	"acdream/internal/interior"
	"acdream/internal/stream/bundle"
	"acdream/render/internal/store"
)

// emitter is a run of an emitter in its place in this frame.
type emitter struct {
	source *effects.Emitter
	moment effects.Moment
	block  *block
	room   interior.Index
	anchor dat.Frame // from its landblock's corner

	level    *store.Level
	distance float32
	order    int // in which it was found
	most     int
}

// emitters is the frame's particles, from the emitters that are found to the instances.
type emitters struct {
	maxEmitters, maxParticles int

	near      []emitter // farthest first
	particles []effects.Particle
}

// cullEmitters finds the emitters that show. The budgets go to the nearest, in view
// or not, so that turning round or switching culling off never changes which.
func (s *Scene) cullEmitters() {
	f, ps := &s.frame, &s.emitters
	clear(ps.near)
	ps.near = ps.near[:0]
	for _, b := range s.order {
		if b.id.Ring(f.Block) <= int(b.emitterRings) {
			s.findFixtures(b, b.source.OpenFixtures)
		}
	}
	// Underground only the camera's room and its list count, however large the dungeon.
	if b, room := s.cameraRoom(); b != nil {
		s.findFixtures(b, b.source.Rooms[room].Fixtures)
		for _, other := range b.source.Interior.Cells[room].Visible {
			s.findFixtures(b, b.source.Rooms[other].Fixtures)
		}
	}
	for i := range s.figures.shown {
		s.findFigure(&s.figures.shown[i])
	}
	slices.SortFunc(ps.near, func(a, b emitter) int { return cmp.Or(cmp.Compare(b.distance, a.distance), a.order-b.order) })

	first, particles := len(ps.near), 0
	for first > 0 && len(ps.near)-first < ps.maxEmitters && particles+ps.near[first-1].most <= ps.maxParticles {
		first--
		particles += ps.near[first].most
	}
	f.stats.Emitters = len(ps.near) - first
	for i := first; i < len(ps.near); i++ {
		p := &ps.near[i]
		local := geom.BoxAround(p.anchor.Origin, p.source.Reach+p.source.Lag(&p.moment))
		outer, inner := s.worldsOf(p.block, p.room, local)
		if outer {
			f.outer.emitters = append(f.outer.emitters, int32(i))
		}
		if inner {
			f.inner.emitters = append(f.inner.emitters, int32(i))
		}
	}
}

func (s *Scene) findFixtures(b *block, fixtures []int32) {
	f := &s.frame
	eye := f.brushIn(b).eye
	for _, i := range fixtures {
		fixture := &b.source.Fixtures[i]
		if distance, _ := f.distanceTo(&fixture.Origin, &eye); distance >= b.source.EmitterRange {
			continue
		}
		stance, pose := fixture.Spun(fixture.Omega, f.Seconds), fixture.Model.Rest
		if fixture.Model.Idle != nil {
			pose = fixture.Model.Idle.Pose(f.Seconds)
		}
		p := emitter{moment: effects.Moment{Seconds: f.Seconds + fixture.Ahead, Seed: fixture.Seed}, block: b, room: fixture.Room}
		for j := range fixture.Sprays {
			p.source = &fixture.Sprays[j]
			s.consider(&p, b.shapes[fixture.Shapes[j]], &stance, pose)
		}
	}
}

func (s *Scene) findFigure(sf *shownFigure) {
	if sf.Show == nil || len(sf.Show.Sprays) == 0 {
		return
	}
	stance := sf.stance()
	p := emitter{moment: sf.Moment, block: sf.block}
	p.room, _ = sf.block.source.Interior.Find(sf.Position.Cell)
	for i := range sf.Show.Sprays {
		p.source = &sf.Show.Sprays[i]
		if shape := s.figures.extra(p.source.Shape); shape != nil {
			s.consider(&p, shape, &stance, sf.Pose)
		}
	}
}

// consider keeps an emitter that is near enough to be drawn. All its particles
// take one level, so that none winks out as it shrinks.
func (s *Scene) consider(p *emitter, shape *store.Shape, stance *bundle.Stance, pose []dat.Frame) {
	f := &s.frame
	if p.most = p.source.Most(&p.moment); p.most == 0 {
		return
	}
	anchor := p.source.Anchor(pose)
	p.anchor.Origin = stance.Point(anchor.Origin)
	p.distance = p.anchor.Origin.Sub(f.brushIn(p.block).eye).Len()
	level := f.levelOf(shape, p.distance-p.source.Reach, 1)
	if !(p.distance < p.source.Range) || level < 0 || shape.Levels[level].Mesh == nil {
		return
	}
	p.anchor.Rotation = stance.Rotation.Mul(anchor.Rotation).Normalize()
	p.level, p.order = &shape.Levels[level], len(s.emitters.near)
	s.emitters.near = append(s.emitters.near, *p)
}
