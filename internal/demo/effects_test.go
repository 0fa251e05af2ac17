package demo

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/asset/anim"
	"acdream/internal/asset/effects"
	"acdream/internal/asset/model"
	"acdream/internal/asset/sound"
	"acdream/internal/demo/cast"
	"acdream/internal/demo/places"
	"acdream/internal/outdoors/land"
)

func (w openedWorld) testEffects(t *testing.T) {
	sprays := func(m *model.Model) int {
		p := effects.NewPlayer(m, 1, 0)
		p.Play(m.Effects.Default, 0)
		p.Advance(0, places.Holtburg())
		return len(p.Sprays)
	}
	portal, person := w.model(t, model.Look{ID: cast.Portal}), w.model(t, model.Look{ID: cast.PersonSetup})
	for name, id := range map[string]uint32{
		"the portal":   cast.Portal,
		"entering it":  portal.Effects.ScriptFor(cast.EffectPortalEntry, 1),
		"healing":      person.Effects.ScriptFor(cast.EffectVital, 1),
		"a bolt's end": w.model(t, model.Look{ID: cast.FireBolt}).Effects.ScriptFor(cast.EffectExplode, 1),
		"arriving":     person.Effects.ScriptFor(cast.EffectUnhide, 1),
	} {
		if sprays(w.model(t, model.Look{ID: id})) == 0 {
			t.Errorf("%s has no particles", name)
		}
	}
	door := w.model(t, model.Look{ID: places.DoorSetup}).Effects.Sounds
	if door[cast.SoundOpen] == nil || door[cast.SoundClose] == nil || portal.Effects.Sounds[cast.SoundEnterPortal] == nil {
		t.Error("a sound that the sandbox plays is missing")
	}

	walker, p := anim.NewPlayer(person.Motions), effects.NewPlayer(person, 1, 0)
	walker.Set(anim.State{Forward: anim.Drive{Command: anim.WalkForward, Speed: 1}})
	p.Fire(walker.Step(5).Hooks, 0)
	if steps := len(p.Advance(0, places.Holtburg()).Sounds); steps < 8 {
		t.Errorf("%d footsteps in five seconds", steps)
	}
}

func (w openedWorld) testWind(t *testing.T) {
	ambience, faults := w.job.Ambience(w.region)
	if len(faults) > 0 {
		t.Fatal(faults)
	}
	at, mixer := places.Holtburg(), sound.NewMixer(8)
	at.Origin = mgl32.Vec3{96, 96, places.HoltburgGroundM}
	mixer.Listen(at, sound.Surroundings{Ambience: ambience, Terrains: []*land.Terrain{w.terrain(t, at.Block())}, Openness: 1})
	chunk := make([]float32, sound.Channels*sound.Rate/2)
	for i := range 40 {
		mixer.Mix(chunk)
		var power float64
		for _, sample := range chunk {
			power += float64(sample * sample)
		}
		if dB := 10 * math.Log10(power/float64(len(chunk))); i > 4 && (dB < -45 || dB > -20) {
			t.Errorf("after %d half seconds the wind is at %.0f dB", i, dB)
		}
	}
}
