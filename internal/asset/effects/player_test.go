package effects

import (
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/asset/model"
	"acdream/internal/asset/sound"
)

func TestEmittersAreStoppedDestroyedAndReplacedByID(t *testing.T) {
	blocking := create(2, 1, steady())
	blocking.Type = dat.HookCreateBlockingParticle
	for name, c := range map[string]struct {
		hook       model.Hook
		soon, late int // half a second after it, and long after
	}{
		"stop":         {hook(2, dat.Hook{Type: dat.HookStopParticle, EmitterID: 1}), 5, 0},
		"destroy":      {hook(2, dat.Hook{Type: dat.HookDestroyParticle, EmitterID: 1}), 0, 0},
		"stop another": {hook(2, dat.Hook{Type: dat.HookStopParticle, EmitterID: 2}), 10, 10},
		"replace":      {create(2, 1, steady()), 5, 10},
		"add":          {create(2, 0, steady()), 15, 20},
		"block":        {blocking, 10, 10},
	} {
		p := playingScript(create(0, 1, steady()), c.hook)
		before := p.seen(1.55)
		shown := p.Show
		if soon, late := len(p.seen(2.55)), len(p.seen(9.05)); soon != c.soon || late != c.late || len(p.Sprays) != c.late/10 {
			t.Errorf("%s: %d then %d particles of %d emitters, want %d then %d", name, soon, late, len(p.Sprays), c.soon, c.late)
		}
		if !slices.Equal(particles(shown.Sprays, shown.At(1.55)), before) || !shown.Sprays[0].endless() {
			t.Errorf("%s changed a Show that had been handed out", name)
		}
	}
}

func TestSoundHooks(t *testing.T) {
	wave := &sound.Wave{}
	with := func(h dat.Hook) model.Hook { return model.Hook{Hook: &h, Wave: wave} }
	p := playingScript(
		with(dat.Hook{Type: dat.HookSound}),
		with(dat.Hook{Type: dat.HookSoundTweaked, Probability: 1, Volume: 0.5}),
		with(dat.Hook{Type: dat.HookSoundTweaked, Probability: 0, Volume: 0.4}),
		hook(0, dat.Hook{Type: dat.HookSound}), // whose wave could not be read
		hook(0, dat.Hook{Type: dat.HookSoundTable, SoundType: 3}),
		hook(0, dat.Hook{Type: dat.HookSoundTable, SoundType: 4}),
	)
	p.Model.Effects.Sounds = sound.Table{3: {{Wave: wave, Probability: 1, Volume: 0.25}}}
	var volumes []float32
	for _, clip := range p.Advance(0, east(0)).Sounds {
		volumes = append(volumes, clip.Volume)
	}
	if want := []float32{1, 0.5, 0.25}; !slices.Equal(volumes, want) || len(p.Advance(1, east(0)).Sounds) > 0 {
		t.Errorf("played at volumes %v, want %v and each once", volumes, want)
	}
}

func TestHooksChangeTheGuise(t *testing.T) {
	p := playingScript(
		hook(0, dat.Hook{Type: dat.HookTransparent, End: 0.5, Time: 2}),
		hook(0, dat.Hook{Type: dat.HookScale, End: 3, Time: 2}),
		hook(0, dat.Hook{Type: dat.HookSetOmega, Axis: vec{0, 0, math.Pi / 2}}),
		hook(1, dat.Hook{Type: dat.HookSetOmega}),
		hook(3, dat.Hook{Type: dat.HookTransparentPart, PartIndex: 1, End: 1}),
		hook(3, dat.Hook{Type: dat.HookTransparentPart, PartIndex: 9, End: 1}),
		hook(4, dat.Hook{Type: dat.HookNoDraw, NoDraw: 1}),
	)
	looks := func(now float64) [3]float32 {
		p.Advance(now, east(0))
		return [3]float32{p.Guise.Opacity(now, 0), p.Guise.Opacity(now, 1), p.Guise.Scale(now, 1)}
	}
	for now, want := range [][3]float32{{1, 1, 1}, {0.75, 0.75, 2}, {0.5, 0.5, 3}, {0.5, 0, 3}, {0, 0, 3}} {
		if got := looks(float64(now)); got != want {
			t.Errorf("after %d s the opacities and scale are %v, want %v", now, got, want)
		}
	}
	if p.Reveal(); looks(5) != [3]float32{1, 1, 3} {
		t.Errorf("revealed, they are %v", looks(5))
	}
	if got := p.Guise.Turn(5).Rotate(vec{1, 0, 0}); got.Sub(vec{0, 1, 0}).Len() > 1e-5 {
		t.Errorf("a quarter turn took x to %v", got)
	}
}

func TestScriptsThatCallThemselvesStayBounded(t *testing.T) {
	bomb := script(create(0, 0, steady()))
	bomb.Hooks = append(bomb.Hooks, call(0, bomb, 0), call(0, bomb, 0))
	p := playingScript(call(0, bomb, 0))
	p.Advance(10, east(0))
	if len(p.running) > maxRunning || len(p.Sprays) != maxEmitters {
		t.Errorf("%d scripts and %d emitters", len(p.running), len(p.Sprays))
	}
	if r := NewRoutine(&model.Model{Effects: model.Effects{Default: bomb}}); len(r.Sprays) > maxEmitters {
		t.Errorf("its routine has %d emitters", len(r.Sprays))
	}
}

func TestACallWaitsForUpToItsPause(t *testing.T) {
	var starts []float64
	p := playingScript(slices.Repeat([]model.Hook{call(1, script(create(0, 0, steady())), 2)}, 10)...)
	p.Advance(4, east(0))
	for _, s := range p.Sprays {
		starts = append(starts, s.start)
	}
	if len(starts) != 10 || starts[0] < 1 || starts[9] > 3 || starts[9]-starts[0] < 1 {
		t.Errorf("calls at 1 s with a pause of 2 s began at %v", starts)
	}
}

func TestAStandingObjectAllocatesNothing(t *testing.T) {
	ring := hook(0, dat.Hook{Type: dat.HookSound})
	ring.Wave = &sound.Wave{}
	p, now, frame := playingScript(create(0, 0, steady()), call(0, looping(0.1, ring), 0)), 5.0, mgl32.Ident3()
	all := p.seen(now)
	if n := testing.AllocsPerRun(50, func() {
		now += 0.2
		p.Advance(now, east(0))
		m := p.At(now)
		all = p.Sprays[0].Append(all[:0], &m, &frame)
	}); n != 0 {
		t.Errorf("%v allocations a step", n)
	}
}

// A routine stands in for a player that has been running for a long time.
func TestARoutineRepeatsWhatItsScriptsDo(t *testing.T) {
	burst := steady()
	burst.InitialParticles, burst.TotalParticles, burst.Lifespan = 7, 7, 2.5
	ring := hook(0.5, dat.Hook{Type: dat.HookSound})
	ring.Wave = &sound.Wave{}
	stop := hook(1, dat.Hook{Type: dat.HookStopParticle, EmitterID: 1})
	for name, s := range map[string]*model.Script{
		"endless":            script(create(0, 0, steady()), create(0, 0, burst)),
		"overlapping bursts": looping(2, create(0, 0, burst), ring),
		"on and off":         looping(4, create(0, 1, steady()), stop),
		"replaced":           looping(2, create(0, 1, steady())),
		"both":               script(create(0, 0, steady()), call(1, looping(3, create(0, 0, burst)), 0)),
	} {
		r, p := NewRoutine(&model.Model{Effects: model.Effects{Default: s}}), playingScript(s.Hooks...)
		for tick := range 400 {
			now := 0.25*float64(tick) + 0.02
			if got, want := len(particles(r.Sprays, Moment{Seconds: now})), len(p.seen(now)); now > 5 && got != want {
				t.Fatalf("%s: %d particles after %v s, where the script has %d", name, got, now, want)
			}
		}
	}
	r := NewRoutine(&model.Model{Effects: model.Effects{Idle: looping(2, ring)}})
	for i, refrain := range r.Refrains {
		if refrain.Start != 2*float64(i)+0.5 || refrain.Period != 2*float64(len(r.Refrains)) {
			t.Errorf("refrain %d of %d: %+v", i, len(r.Refrains), refrain)
		}
	}
	if r := NewRoutine(&model.Model{Effects: model.Effects{Default: script(create(0, 0, burst), ring)}}); r != nil {
		t.Errorf("what happens only once left %+v", r)
	}
}

func TestAStaticTurnsByItsOmegaEachTick(t *testing.T) {
	r := NewRoutine(&model.Model{Effects: model.Effects{Idle: looping(1, hook(0, dat.Hook{Type: dat.HookSetOmega, Axis: vec{0, 0, 0.1}}))}})
	if !r.Omega.ApproxEqual(vec{0, 0, 3}) {
		t.Errorf("omega is %v a second", r.Omega)
	}
}
