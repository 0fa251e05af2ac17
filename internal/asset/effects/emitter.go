package effects

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/asset/model"
	"acdream/internal/geom"
)

const (
	// maxReach is the farthest, in metres, that an emitter that makes sense throws anything.
	maxReach = 1e6
	// usualRange is the Range, in metres, of particles that have no degrade table.
	usualRange = 100
	// maxOverlap runs of a repeating emitter are drawn at once.
	maxOverlap = 4
	// longAgo is when an emitter began that has always been there. It is no round
	// number, at which particles with round lives would all be just born.
	longAgo = -1000.37
)

// Emitter is one run of a ParticleEmitter.
type Emitter struct {
	Shape *model.Shape
	// Reach is how far from its anchor anything of it can show, while that stays put.
	Reach float32
	// Range is the distance from the eye at which it stops showing, in metres.
	Range float32

	record *dat.ParticleEmitter
	flow   flow
	id     uint32 // by which hooks stop it, unless 0
	part   uint32
	origin mgl32.Vec3 // in the part's frame
	seed   dice

	start    float64
	lasts    float64 // the seconds after start when nothing is left of it
	period   float64 // at which it runs again, or 0
	odometer float64 // the trail's, at start
}

// newEmitter returns false for an emitter that could draw nothing.
func newEmitter(h *model.Hook, now float64, seed dice) (Emitter, bool) {
	if h.Emitter == nil {
		return Emitter{}, false
	}
	e, shape := h.Emitter.ParticleEmitter, h.Emitter.Shape
	s := Emitter{Shape: shape, record: e, flow: newFlow(e), id: h.EmitterID, part: h.PartIndex, origin: h.Offset.Origin, seed: seed, start: now}
	s.lasts = s.flow.lasts + s.flow.longest
	s.Range = rangeOf(shape)
	largest := clamp(max(e.StartScale, e.FinalScale)+geom.Abs(e.ScaleRand), minScale, maxScale)
	s.Reach = farthest(e, s.origin, float32(s.flow.longest)) + largest*(shape.Bounds.Center.Len()+shape.Bounds.Radius)
	return s, s.flow.most > 0 && s.flow.longest > 0 && s.Reach < maxReach
}

// rangeOf returns where the last drawn level of a particle's degrade table ends.
func rangeOf(particle *model.Shape) float32 {
	for _, level := range slices.Backward(particle.Levels) {
		if level.Skin != nil && level.Max < maxReach {
			return level.Max
		}
	}
	return usualRange
}

func (s *Emitter) endless() bool { return s.lasts >= forever }

// stop ends its births, and leaves its particles to die.
func (s *Emitter) stop(now float64) {
	s.flow.lasts = min(s.flow.lasts, now-s.start)
	s.lasts = min(s.lasts, s.flow.lasts+s.flow.longest)
}

// Anchor returns the frame that the emitter comes from, within an object in a pose.
func (s *Emitter) Anchor(pose []dat.Frame) dat.Frame {
	if uint64(s.part) < uint64(len(pose)) {
		return pose[s.part]
	}
	return dat.Frame{Rotation: mgl32.QuatIdent()}
}

// Moment is when an emitter is looked at, and what sets its owner apart from others of its kind.
type Moment struct {
	Seconds float64
	Seed    uint64
	Trail   Trail
	frozen  bool
}

// runs returns the age of the latest run and its number, and how many runs back still show.
func (s *Emitter) runs(m *Moment) (age float64, run int64, count int) {
	age = m.Seconds - s.start
	switch {
	case m.frozen && s.endless():
		return -longAgo, 0, 1
	case m.frozen:
		return 0, 0, 0
	case s.period > 0:
		run = int64(math.Floor(age / s.period))
		age -= float64(run) * s.period
		return age, run, int(clamp(math.Ceil((s.lasts-age)/s.period), 0, maxOverlap))
	case age >= 0 && age < s.lasts:
		return age, 0, 1
	}
	return 0, 0, 0
}

// Most returns a bound on the number of particles at a moment, which is 0 between runs.
func (s *Emitter) Most(m *Moment) int {
	_, _, count := s.runs(m)
	return count * s.flow.most
}

// Append adds the particles that are alive at a moment. frame is the anchor's rotation.
func (s *Emitter) Append(dst []Particle, m *Moment, frame *mgl32.Mat3) []Particle {
	age, run, count := s.runs(m)
	for back := range count {
		seed := s.seed.with(m.Seed).with(uint64(run - int64(back)))
		dst = s.appendRun(dst, m, frame, age+float64(back)*s.period, seed)
	}
	return dst
}

func (s *Emitter) appendRun(dst []Particle, m *Moment, frame *mgl32.Mat3, age float64, seed dice) []Particle {
	e, f, limit := s.record, &s.flow, len(dst)+s.flow.most
	for n := f.newest(age); n >= 0 && len(dst) < limit; n-- {
		lived := max(age-f.birth(n), 0)
		if lived >= f.longest {
			break
		}
		d := seed.with(uint64(n))
		t, life := float32(lived), min(d.about(float32(e.Lifespan), float32(e.LifespanRand)), float32(f.longest))
		if !(t < life) || f.spacing > 0 && n >= f.initial && !s.movedOn(m.Trail, m.Seconds-lived) {
			continue
		}
		l := newLaunch(e, &d, s.origin, frame)
		p := Particle{
			Scale:   d.ramp(e.StartScale, e.FinalScale, e.ScaleRand, minScale, maxScale, t/life),
			Opacity: 1 - d.ramp(e.StartTrans, e.FinalTrans, e.TransRand, 0, 1, t/life),
		}
		p.Offset, p.Spin = l.fly(e.ParticleType, t)
		if e.IsParentLocal == 0 && len(m.Trail) > 1 {
			p.Offset = p.Offset.Add(m.Trail.between(m.Seconds, m.Seconds-lived))
		}
		dst = append(dst, p)
	}
	return dst
}

// movedOn reports whether the owner passed another spacing in the tick up to a time.
func (s *Emitter) movedOn(trail Trail, seconds float64) bool {
	passed := func(seconds float64) int64 { return int64((trail.at(seconds).odometer - s.odometer) / s.flow.spacing) }
	before := passed(seconds - tickSeconds)
	return passed(seconds) > before && (s.flow.total == 0 || s.flow.initial+before < s.flow.total)
}
