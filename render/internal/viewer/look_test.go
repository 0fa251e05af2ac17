package viewer

import (
	"testing"
	"time"

	"acdream/render/internal/gpu"
	"acdream/render/internal/scene"
)

func TestEachSwitchTakesAwayItsOwnEffect(t *testing.T) {
	device := gpu.Info{Enhanced: true}
	for name, without := range map[string]func(*scene.Look){
		"shadows":   func(l *scene.Look) { l.Shade, l.ShadowSize, l.SoftShadows = false, 0, false },
		"impostors": func(l *scene.Look) { l.ImpostorMetres = 0 },
		"lamps":     func(l *scene.Look) { l.Lamps = false },
		"water":     func(l *scene.Look) { l.Water = false },
	} {
		o := DefaultOptions()
		all := o.resolve(device).look
		want := all
		without(&want)
		if err := o.Disabled.UnmarshalText([]byte(name)); err != nil {
			t.Fatal(err)
		}
		if got := o.resolve(device).look; got != want || got == all {
			t.Errorf("without %s the look is %+v", name, got)
		}
	}
}

func TestTheClassicLookAndAnotherProgramsDeviceHaveNoEffects(t *testing.T) {
	o := DefaultOptions()
	foreign := o.resolve(gpu.Info{}).look
	o.Classic = true
	if classic := o.resolve(gpu.Info{Enhanced: true}).look; classic != (scene.Look{}) || foreign != classic {
		t.Errorf("they have %+v and %+v", classic, foreign)
	}
}

func TestSlowFramesLowerTheEffectsBeforeTheBiasAndFastOnesRaiseThemAfter(t *testing.T) {
	var p pacer
	o := DefaultOptions()
	for _, frame := range []time.Duration{100 * time.Millisecond, 10 * time.Millisecond} {
		for range 40 {
			if p.adapt(&o, frame, true); o.Bias < 1 && p.strain < maxStrain {
				t.Fatalf("at %v a frame the bias is %v with a strain of only %d", frame, o.Bias, p.strain)
			}
		}
		if slow := frame > time.Second/20; slow != (o.Bias == -1) || slow != (p.strain > 0) {
			t.Errorf("at %v a frame it ends at bias %v and strain %d", frame, o.Bias, p.strain)
		}
	}
}
