package game

import (
	"testing"
	"time"

	"acdream/dat"
	"acdream/internal/asset/model"
	"acdream/internal/asset/sound"
	"acdream/internal/physics"
	"acdream/internal/protocol/msg"
)

const fadeScript = dat.PhysicsScriptBase + 1

// fadeOut is the model of a script that makes its object invisible in a second.
func fadeOut() *model.Model {
	hook := model.Hook{Hook: &dat.Hook{Type: dat.HookTransparent, End: 1, Time: 1}}
	return &model.Model{Effects: model.Effects{Default: &model.Script{Hooks: []model.Hook{hook}}}}
}

func (r *rig) opacity(guid msg.GUID) float32 {
	s := r.Snapshot()
	return s.Find(guid).Show.Guise.Opacity(s.Seconds, 0)
}

func TestAScriptIsLoadedOnceAndPlayedWhenItComes(t *testing.T) {
	r := playing()
	r.hear(creature(other, at(home, 105, 100)))
	r.stalled, r.wanted = true, nil
	r.hear(&msg.PlayScript{GUID: other, Script: fadeScript}, &msg.PlayScript{GUID: other, Script: personSetup}, &msg.PlayScript{GUID: third, Script: fadeScript})
	r.wait(time.Second)
	if len(r.wanted) != 1 || r.wanted[0].ID != fadeScript || r.opacity(other) != 1 {
		t.Fatalf("asked for %+v", r.wanted)
	}
	r.Dress(r.wanted[0].Key(), fadeOut(), nil)
	r.hear(&msg.PlayScript{GUID: me, Script: fadeScript})
	r.wait(2 * time.Second)
	if r.opacity(other) != 0 || r.opacity(me) != 0 || len(r.wanted) != 1 {
		t.Errorf("opacities %v and %v, after %d loads", r.opacity(other), r.opacity(me), len(r.wanted))
	}

	r.hear(&msg.SetState{GUID: other, State: msg.Hidden, Stamp: 1}, &msg.SetState{GUID: other, Stamp: 2})
	if r.opacity(other) != 1 {
		t.Error("one who faded into portal space came out invisible")
	}
}

func TestASoundWaitsBrieflyForItsObjectAndNotForABrokenScript(t *testing.T) {
	for wait, want := range map[time.Duration]int{time.Second: 1, 2 * cueLife: 0} {
		r, wave, there := playing(), &sound.Wave{}, at(home, 105, 100)
		r.person.Effects.Sounds = sound.Table{7: {{Wave: wave, Probability: 1, Volume: 0.5}}}
		r.stalled, r.wanted = true, nil
		r.hear(creature(other, there), &msg.PlayScript{GUID: other, Script: fadeScript}, &msg.Sound{GUID: other, Sound: 7, Volume: 0.5})
		r.wait(wait)
		r.stalled = false
		r.Dress(r.wanted[0].Key(), r.person, nil)
		r.Advance(r.now.Add(physics.Tick))
		r.serve() // which fails to load the script
		r.Advance(r.now.Add(physics.Tick))
		heard := r.Take().Sounds
		if len(heard) != want || want > 0 && (heard[0].Wave != wave || heard[0].Volume != 0.25 || !near(heard[0].At, there, 0.1)) {
			t.Errorf("with its model %v late, heard %+v", wait, heard)
		}
	}
}
