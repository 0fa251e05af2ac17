package scene

import (
	"cmp"
	"errors"
	"slices"

	"acdream/dat"
	"acdream/internal/asset/effects"
	"acdream/internal/asset/model"
	"acdream/internal/geom"
	"acdream/internal/interior"
	"acdream/internal/stream/bundle"
	"acdream/render/internal/store"
)

// Particles fade out over the last fadeMetres before particleMetres.
const particleMetres, fadeMetres = 120, 20

// A plume is a spray in its place in this frame.
type plume struct {
	spray  *effects.Emitter
	moment effects.Moment
	block  *block
	room   interior.Index
	anchor dat.Frame // from its landblock's corner

	level    *store.Level
	distance float32
	order    int // in which it was found
	most     int
}

// plumes is the frame's particles, from the sprays that are found to the instances.
type plumes struct {
	maxPlumes, maxParticles int

	held      map[uint64]*heldShape // what the figures' particles are drawn as
	near      []plume               // farthest first
	particles []effects.Particle
}

type heldShape struct {
	shapes shapes // one, once uploaded
	round  uint32
}

// holdSprays keeps the shapes of the figures' particles on the GPU, and returns
// how many must wait for a later frame.
func (s *Scene) holdSprays(a *store.Allowance) (waiting int) {
	held, round := s.plumes.held, s.figures.round
	for i := range s.figures.shown {
		show := s.figures.shown[i].Show
		if show == nil {
			continue
		}
		for j := range show.Sprays {
			source := show.Sprays[j].Shape
			h := held[source.Key]
			if h == nil {
				h = &heldShape{}
				held[source.Key] = h
			}
			h.round = round
			if err := h.shapes.hold(s.store, 1, func(int) *model.Shape { return source }, a); errors.Is(err, store.ErrLater) {
				waiting++
			}
		}
	}
	for key, h := range held {
		if h.round != round {
			s.store.Release(h.shapes)
			delete(held, key)
		}
	}
	return waiting
}

// cullPlumes finds the sprays that show. The budgets go to the nearest, in view
// or not, so that turning round or switching culling off never changes which.
func (s *Scene) cullPlumes() {
	f, ps := &s.frame, &s.plumes
	clear(ps.near)
	ps.near = ps.near[:0]
	for _, b := range s.order {
		if ring := b.source.Block.Ring(f.Block); ring == 0 || ring == 1 && !b.source.Dungeon {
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
	slices.SortFunc(ps.near, func(a, b plume) int { return cmp.Or(cmp.Compare(b.distance, a.distance), a.order-b.order) })

	first, particles := len(ps.near), 0
	for first > 0 && len(ps.near)-first < ps.maxPlumes && particles+ps.near[first-1].most <= ps.maxParticles {
		first--
		particles += ps.near[first].most
	}
	f.stats.Emitters = len(ps.near) - first
	for i := first; i < len(ps.near); i++ {
		p := &ps.near[i]
		local := geom.BoxAround(p.anchor.Origin, p.spray.Reach+p.spray.Lag(&p.moment))
		outer, inner := s.worldsOf(p.block, p.room, local)
		if outer {
			f.outer.plumes = append(f.outer.plumes, int32(i))
		}
		if inner {
			f.inner.plumes = append(f.inner.plumes, int32(i))
		}
	}
}

func (s *Scene) findFixtures(b *block, fixtures []int32) {
	f := &s.frame
	eye := f.brushIn(b).eye
	for _, i := range fixtures {
		fixture := &b.source.Fixtures[i]
		if distance, _ := f.distanceTo(&fixture.Origin, &eye); distance >= particleMetres {
			continue
		}
		stance, pose := fixture.Spun(fixture.Omega, f.Seconds), fixture.Model.Rest
		if fixture.Model.Idle != nil {
			pose = fixture.Model.Idle.Pose(f.Seconds)
		}
		p := plume{moment: effects.Moment{Seconds: f.Seconds + fixture.Ahead, Seed: fixture.Seed}, block: b, room: fixture.Room}
		for j := range fixture.Sprays {
			p.spray = &fixture.Sprays[j]
			s.consider(&p, b.shapes[fixture.Shapes[j]], &stance, pose)
		}
	}
}

func (s *Scene) findFigure(sf *shownFigure) {
	if sf.Show == nil || len(sf.Show.Sprays) == 0 {
		return
	}
	stance := bundle.NewStance(dat.Frame{Origin: sf.Position.Origin, Rotation: sf.Position.Rotation}, sf.Scale)
	p := plume{moment: sf.Moment, block: sf.block}
	p.room, _ = sf.block.source.Interior.Find(sf.Position.Cell)
	for i := range sf.Show.Sprays {
		p.spray = &sf.Show.Sprays[i]
		if held := s.plumes.held[p.spray.Shape.Key].shapes; len(held) > 0 {
			s.consider(&p, held[0], &stance, sf.Pose)
		}
	}
}

// consider keeps a plume that is near enough to be drawn. All its particles
// take one level, so that none winks out as it shrinks.
func (s *Scene) consider(p *plume, shape *store.Shape, stance *bundle.Stance, pose []dat.Frame) {
	f := &s.frame
	if p.most = p.spray.Most(&p.moment); p.most == 0 {
		return
	}
	anchor := p.spray.Anchor(pose)
	p.anchor.Origin = stance.Point(anchor.Origin)
	p.distance = p.anchor.Origin.Sub(f.brushIn(p.block).eye).Len()
	level := f.levelOf(shape, p.distance-p.spray.Reach, 1)
	if !(p.distance < particleMetres) || level < 0 || shape.Levels[level].Mesh == nil {
		return
	}
	p.anchor.Rotation = stance.Rotation.Mul(anchor.Rotation).Normalize()
	p.level, p.order = &shape.Levels[level], len(s.plumes.near)
	s.plumes.near = append(s.plumes.near, *p)
}
