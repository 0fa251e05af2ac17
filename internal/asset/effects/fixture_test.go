package effects

import (
	"flag"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/asset/model"
	"acdream/internal/outdoors/land"
)

// TestMain seeds the property tests. The flag still chooses another seed.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	m.Run()
}

type vec = mgl32.Vec3

// steady returns an endless emitter of ten particles a second, which stay where they are born for one.
func steady() *dat.ParticleEmitter {
	return &dat.ParticleEmitter{
		EmitterType: birthsPerSecond, ParticleType: still, Birthrate: 0.1, MaxParticles: 100, Lifespan: 1,
		MinA: 1, MaxA: 1, MinB: 1, MaxB: 1, MinC: 1, MaxC: 1, StartScale: 1, FinalScale: 1,
	}
}

func hook(seconds float64, h dat.Hook) model.Hook { return model.Hook{Hook: &h, Seconds: seconds} }

func create(seconds float64, id uint32, e *dat.ParticleEmitter) model.Hook {
	h := hook(seconds, dat.Hook{Type: dat.HookCreateParticle, EmitterID: id})
	h.Emitter = &model.Emitter{ParticleEmitter: e, Shape: &model.Shape{}}
	return h
}

func call(seconds float64, s *model.Script, pause float32) model.Hook {
	h := hook(seconds, dat.Hook{Type: dat.HookCallPES, Pause: pause})
	h.Script = s
	return h
}

func script(hooks ...model.Hook) *model.Script { return &model.Script{Hooks: hooks} }

// looping returns a script that starts again after some seconds.
func looping(seconds float64, hooks ...model.Hook) *model.Script {
	s := script(hooks...)
	s.Hooks = append(s.Hooks, call(seconds, s, 0))
	return s
}

// playingScript returns the player of a model of two parts, which begins a script at time 0.
func playingScript(hooks ...model.Hook) *Player {
	p := NewPlayer(&model.Model{Parts: make([]model.Part, 2)}, 1, 7)
	p.Play(script(hooks...), 0)
	return p
}

// east returns a position near the map's far corner, where float32 has the fewest digits to spare.
func east(metres float32) land.Position {
	p, _ := land.Position{Cell: 0xFDFE0001, Origin: vec{metres, 0, 0}}.Normalize()
	return p
}

func particles(emitters []Emitter, m Moment) (all []Particle) {
	frame := mgl32.Ident3()
	for i := range emitters {
		all = emitters[i].Append(all, &m, &frame)
	}
	return all
}

// seen advances a player that stands still, and returns its particles.
func (p *Player) seen(seconds float64) []Particle {
	p.Advance(seconds, east(0))
	return particles(p.Sprays, p.At(seconds))
}
