package effects

import (
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"pgregory.net/rapid"

	"acdream/dat"
)

func TestBirths(t *testing.T) {
	for name, c := range map[string]struct {
		change func(e *dat.ParticleEmitter)
		alive  map[float64]int
	}{
		"one each birthrate": {func(*dat.ParticleEmitter) {}, map[float64]int{0.05: 0, 0.35: 3, 5.05: 10, 1e6 + 0.05: 10}},
		"at most one a tick": {func(e *dat.ParticleEmitter) { e.Birthrate = 0 }, map[float64]int{5.01: 30}},
		"initial ones":       {func(e *dat.ParticleEmitter) { e.InitialParticles = 5 }, map[float64]int{0: 5, 0.25: 7, 1.05: 10}},
		"a total":            {func(e *dat.ParticleEmitter) { e.TotalParticles = 3 }, map[float64]int{0.95: 3, 1.15: 2, 1.35: 0}},
		"a time":             {func(e *dat.ParticleEmitter) { e.TotalSeconds = 0.45 }, map[float64]int{0.95: 4, 1.45: 0}},
		"no room":            {func(e *dat.ParticleEmitter) { e.MaxParticles = 3 }, map[float64]int{0.95: 3, 1.15: 3, 7.55: 3}},
		"no type":            {func(e *dat.ParticleEmitter) { e.EmitterType, e.InitialParticles = 0, 2 }, map[float64]int{0.9: 2, 1.1: 0}},
		"one lasting glow": {
			func(e *dat.ParticleEmitter) { e.MaxParticles, e.InitialParticles, e.Lifespan = 1, 1, 900 },
			map[float64]int{0: 1, 899.9: 1, 900: 1, 900.1: 1},
		},
		"a burst": {
			func(e *dat.ParticleEmitter) { e.MaxParticles, e.InitialParticles, e.TotalParticles = 40, 40, 40 },
			map[float64]int{0: 40, 0.99: 40, 1.01: 0},
		},
	} {
		e := steady()
		c.change(e)
		for seconds, want := range c.alive {
			if got := len(playingScript(create(0, 0, e)).seen(seconds)); got != want {
				t.Errorf("%s: %d particles after %v s, want %d", name, got, seconds, want)
			}
		}
	}
}

func TestEachTypeOfParticleFliesItsOwnWay(t *testing.T) {
	// The emitter's x points north. After 2 s: A·t is 2 along x, and B·t²/2 is 1.
	frame := mgl32.Rotate3DZ(math.Pi / 2)
	for kind, want := range map[uint32]Particle{
		still:           {Offset: vec{0, 0, 3}},
		localVelocity:   {Offset: vec{0, 2, 3}},
		globalVelocity:  {Offset: vec{2, 0, 3}},
		parabolicLVGA:   {Offset: vec{1, 2, 3}},
		parabolicLVLA:   {Offset: vec{0, 3, 3}},
		parabolicGVGA:   {Offset: vec{3, 0, 3}},
		parabolicLVGAGR: {Offset: vec{1, 2, 3}, Spin: vec{0, 0, 4}},
		parabolicLVLALR: {Offset: vec{0, 3, 3}, Spin: vec{0, 0, 4}},
		parabolicGVGAGR: {Offset: vec{3, 0, 3}, Spin: vec{0, 0, 4}},
		swarm:           {Offset: vec{0, 2, 5}},
		implode:         {Offset: vec{2, 0, 6 + 6*cos(2)}},
	} {
		e := steady()
		e.ParticleType, e.A, e.B, e.C = kind, vec{1, 0, 0}, vec{0.5, 0, 0}, vec{0, 0, 2}
		l := newLaunch(e, new(dice), vec{0, 0, 3}, &frame)
		if offset, spin := l.fly(kind, 2); offset.Sub(want.Offset).Len() > 1e-5 || spin.Sub(want.Spin).Len() > 1e-5 {
			t.Errorf("type %d: at %v with spin %v, want %v and %v", kind, offset, spin, want.Offset, want.Spin)
		}
	}
}

func TestAnExplosionIsAnEvenShellThatFades(t *testing.T) {
	e := steady()
	e.ParticleType, e.A, e.C = explode, vec{4, 0, 0}, vec{1, 1, 1}
	e.InitialParticles, e.TotalParticles, e.FinalScale, e.FinalTrans = 100, 100, 3, 1
	var middle vec
	for _, p := range playingScript(create(0, 0, e)).seen(0.5) {
		if !mgl32.FloatEqualThreshold(p.Offset.Len(), 2, 1e-4) || p.Scale != 2 || p.Opacity != 0.5 {
			t.Fatalf("half way through its life: %+v", p)
		}
		middle = middle.Add(p.Offset.Mul(0.01))
	}
	if middle.Len() == 0 || middle.Len() > 0.5 {
		t.Errorf("the shell's middle is at %v", middle)
	}
}

func TestLooksDependOnlyOnTimeAndSeed(t *testing.T) {
	e := steady()
	e.MaxOffset = 1
	early, late := playingScript(create(0, 0, e)), playingScript(create(0.5, 0, e))
	for tick := range 90 {
		early.seen(float64(tick) * tickSeconds)
	}
	want := playingScript(create(0, 0, e)).seen(3)
	if !slices.Equal(early.seen(3), want) {
		t.Error("being watched changed the particles")
	}
	if slices.Equal(particles(early.Sprays, Moment{Seconds: 3, Seed: 1}), want) {
		t.Error("another seed gave the same particles")
	}
	late.seen(9)
	if a, b := particles(early.Sprays, early.Frozen()), particles(late.Sprays, late.Frozen()); len(a) == 0 || !slices.Equal(a, b) {
		t.Errorf("frozen, one has %d particles, and a later one %d that differ", len(a), len(b))
	}
}

// run moves a player east at a speed for 2 s, over the edge of a landblock.
func run(p *Player, speed float32) Moment {
	for tick := range 61 {
		p.Advance(float64(tick)*tickSeconds, east(180+speed*float32(tick)*tickSeconds))
	}
	return p.At(2)
}

func TestParticlesStayBehindUnlessTheyAreTheirParents(t *testing.T) {
	for local, want := range []float32{-9, 0} {
		e := steady()
		e.IsParentLocal, e.Lifespan = uint32(local), 0.95
		p := playingScript(create(0, 0, e))
		m := run(p, 10)
		all := particles(p.Sprays, m)
		if oldest := all[len(all)-1].Offset; oldest.Sub(vec{want, 0, 0}).Len() > 0.001 || p.Sprays[0].Lag(&m) < -want {
			t.Errorf("local %d: the oldest is at %v within a lag of %v, want %v", local, oldest, p.Sprays[0].Lag(&m), want)
		}
	}
}

func TestBirthsPerMetre(t *testing.T) {
	for speed, want := range map[float32]int{0: 0, 4.9: 2, 9.9: 5} {
		e := steady()
		e.EmitterType, e.Birthrate = birthsPerMetre, 2
		p := playingScript(create(0, 0, e))
		m := run(p, speed)
		if got := len(particles(p.Sprays, m)); got != want {
			t.Errorf("at %v m/s, %d particles, want %d", speed, got, want)
		}
	}
}

func TestATeleportLeavesNoStreak(t *testing.T) {
	p := playingScript(create(0, 0, steady()))
	run(p, 0)
	p.Advance(2+tickSeconds, east(20))
	m := p.At(2 + tickSeconds)
	if lag := p.Sprays[0].Lag(&m); lag != 0 {
		t.Errorf("the particles trail %v m behind", lag)
	}
}

// Culling and the budget rely on Reach and Most, whatever a record holds.
func TestReachAndMostAreBounds(t *testing.T) {
	odd := rapid.SampledFrom([]float32{float32(math.NaN()), float32(math.Inf(1)), -431602080, 1e-30})
	number := rapid.Custom(func(t *rapid.T) float32 {
		if rapid.IntRange(0, 99).Draw(t, "odd") == 50 {
			return odd.Draw(t, "x")
		}
		return float32(rapid.IntRange(-10, 30).Draw(t, "x")) / 10
	})
	rapid.Check(t, func(t *rapid.T) {
		f := func() float32 { return number.Draw(t, "") }
		v := func() vec { return vec{f(), f(), f()} }
		n := func(most int32) int32 { return rapid.Int32Range(-1, most).Draw(t, "") }
		p := playingScript(create(0, 0, &dat.ParticleEmitter{
			EmitterType: uint32(n(3)), ParticleType: uint32(n(13)), Birthrate: float64(f() / 5),
			MaxParticles: 1 + n(50), InitialParticles: n(50), TotalParticles: n(50), TotalSeconds: float64(f()),
			Lifespan: float64(1 + f()), LifespanRand: float64(f()), OffsetDir: v(), MinOffset: f(), MaxOffset: f(),
			A: v(), MinA: f(), MaxA: f(), B: v(), MinB: f(), MaxB: f(), C: v(), MinC: f(), MaxC: f(),
			StartScale: f(), FinalScale: f(), ScaleRand: f(), StartTrans: f(), FinalTrans: f(), TransRand: f(),
		}))
		for tick := range 200 {
			p.Advance(float64(tick)*tickSeconds, east(float32(tick)/4))
			m := p.At(float64(tick) * tickSeconds)
			for i, particle := range particles(p.Sprays, m) {
				s := &p.Sprays[0]
				if i >= s.Most(&m) || !(particle.Offset.Len() <= 1.001*(s.Reach+s.Lag(&m))) ||
					!(particle.Opacity >= 0 && particle.Opacity <= 1 && particle.Scale <= maxScale) {
					t.Fatalf("particle %d of at most %d, within %v m: %+v", i, s.Most(&m), s.Reach, particle)
				}
			}
		}
	})
}

func BenchmarkAppend(b *testing.B) {
	e := steady()
	e.ParticleType, e.Birthrate, e.MaxOffset = parabolicLVGA, 0, 1
	p, frame := playingScript(create(0, 0, e)), mgl32.Ident3()
	all, m := p.seen(5), p.At(5)
	b.ReportAllocs()
	for b.Loop() {
		all = p.Sprays[0].Append(all[:0], &m, &frame)
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*len(all)), "ns/particle")
}
