package effects

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/asset/model"
)

func TestHooksShadeTheWholeObjectOrOnePart(t *testing.T) {
	p := playingScript(
		hook(0, dat.Hook{Type: dat.HookLuminous, End: 1, Time: 2}),
		hook(0, dat.Hook{Type: dat.HookDiffusePart, PartIndex: 1, Start: 1, End: 0.5, Time: 2}),
		hook(1, dat.Hook{Type: dat.HookTextureVelocityPart, USpeed: 0.25}),
		hook(2, dat.Hook{Type: dat.HookLuminousPart, End: 0.25}),
		hook(3, dat.Hook{Type: dat.HookDiffuse, End: 0.25}),
		hook(3, dat.Hook{Type: dat.HookTextureVelocity, VSpeed: -2}),
		hook(3, dat.Hook{Type: dat.HookTextureVelocity, VSpeed: float32(math.NaN())}),
	)
	east, up := mgl32.Vec2{0.25, 0}, mgl32.Vec2{0, -2}
	var copies []Guise
	wants := [][2]Shading{
		{},
		{{Luminosity: 0.5, Scroll: east}, {Luminosity: 0.5, Dim: 0.25}},
		{{Luminosity: 0.25, Scroll: east}, {Luminosity: 1, Dim: 0.5}},
		{{Luminosity: 0.25, Dim: 0.75, Scroll: up}, {Luminosity: 1, Dim: 0.75, Scroll: up}},
	}
	for now := range wants {
		p.seen(float64(now))
		copies = append(copies, p.Guise)
	}
	for now, want := range wants {
		if got := [2]Shading{ShadingOf(&copies[now], float64(now), 0), ShadingOf(&copies[now], float64(now), 1)}; got != want {
			t.Errorf("after %d s the parts are %+v, want %+v", now, got, want)
		}
	}
}

func TestHooksSwitchTheLightAndReachTheOwner(t *testing.T) {
	p := playingScript(
		hook(1, dat.Hook{Type: dat.HookSetLight}),
		hook(1, dat.Hook{Type: dat.HookEthereal, Ethereal: 1}),
		hook(1, dat.Hook{Type: dat.HookAttack, Radius: 2}),
		hook(3, dat.Hook{Type: dat.HookSetLight, LightsOn: 1}),
		hook(3, dat.Hook{Type: dat.HookEthereal}),
	)
	p.SetLight(true)
	type state struct {
		lit       bool
		collision Collision
		attacks   int
	}
	for now, want := range []state{{true, Unchanged, 0}, {false, Ethereal, 1}, {false, Unchanged, 0}, {true, Solid, 0}} {
		acts := p.Advance(float64(now), east(0))
		if got := (state{p.Lit, acts.Collision, len(acts.Attacks)}); got != want {
			t.Errorf("after %d s: %+v, want %+v", now, got, want)
		}
	}
}

func TestAStaticKeepsScrollingAndPulsing(t *testing.T) {
	r := NewRoutine(&model.Model{Parts: make([]model.Part, 1), Effects: model.Effects{
		Default: script(hook(0, dat.Hook{Type: dat.HookTextureVelocity, USpeed: 3})),
		Idle:    looping(4, hook(1, dat.Hook{Type: dat.HookLuminous, Start: 1, End: 0.5, Time: 2})),
	}})
	if r == nil || !r.ChangesParts() {
		t.Fatalf("its routine is %+v", r)
	}
	for second := range 100 {
		guise, now := r.GuiseAt(float64(second))
		want := Shading{Luminosity: [...]float32{0.5, 1, 0.75, 0.5}[second%4], Scroll: mgl32.Vec2{3, 0}}
		if got := ShadingOf(guise, now, 0); got != want {
			t.Fatalf("after %d s it is %+v, want %+v", second, got, want)
		}
	}
}
