package figure_test

import (
	"testing"
	"time"

	"acdream/dat"
	"acdream/internal/asset/model"
	"acdream/internal/asset/sound"
	"acdream/internal/game/gametest"
	"acdream/internal/physics"
	"acdream/internal/protocol/msg"
)

const (
	home  = gametest.Home
	me    = gametest.Me
	other = gametest.Other
	third = gametest.Third
)

const fadeScript = dat.PhysicsScriptBase + 1

// fadeOut is the model of a script that makes its object invisible in a second.
func fadeOut() *model.Model {
	hook := model.Hook{Hook: &dat.Hook{Type: dat.HookTransparent, End: 1, Time: 1}}
	return &model.Model{Effects: model.Effects{Default: &model.Script{Hooks: []model.Hook{hook}}}}
}

func opacity(r *gametest.Rig, guid msg.GUID) float32 {
	s := r.Snapshot()
	return s.Find(guid).Show.Guise.Opacity(s.Seconds, 0)
}

func TestAScriptIsLoadedOnceAndPlayedWhenItComes(t *testing.T) {
	r := gametest.Playing()
	r.Hear(gametest.Creature(other, gametest.At(home, 105, 100)))
	r.Stalled, r.Wanted = true, nil
	r.Hear(&msg.PlayScript{GUID: other, Script: fadeScript}, &msg.PlayScript{GUID: other, Script: gametest.PersonSetup}, &msg.PlayScript{GUID: third, Script: fadeScript})
	r.Wait(time.Second)
	if len(r.Wanted) != 1 || r.Wanted[0].ID != fadeScript || opacity(r, other) != 1 {
		t.Fatalf("asked for %+v", r.Wanted)
	}
	r.Dress(r.Wanted[0].Key(), fadeOut(), nil)
	r.Hear(&msg.PlayScript{GUID: me, Script: fadeScript})
	r.Wait(2 * time.Second)
	if opacity(r, other) != 0 || opacity(r, me) != 0 || len(r.Wanted) != 1 {
		t.Errorf("opacities %v and %v, after %d loads", opacity(r, other), opacity(r, me), len(r.Wanted))
	}

	r.Hear(&msg.SetState{GUID: other, State: msg.Hidden, Stamp: 1}, &msg.SetState{GUID: other, Stamp: 2})
	if opacity(r, other) != 1 {
		t.Error("one who faded into portal space came out invisible")
	}
}

func TestASoundWaitsBrieflyForItsObjectAndNotForABrokenScript(t *testing.T) {
	for wait, want := range map[time.Duration]int{time.Second: 1, 6 * time.Second: 0} {
		r, wave, there := gametest.Playing(), &sound.Wave{}, gametest.At(home, 105, 100)
		r.Person.Effects.Sounds = sound.Table{7: {{Wave: wave, Probability: 1, Volume: 0.5}}}
		r.Stalled, r.Wanted = true, nil
		r.Hear(gametest.Creature(other, there), &msg.PlayScript{GUID: other, Script: fadeScript}, &msg.Sound{GUID: other, Sound: 7, Volume: 0.5})
		r.Wait(wait)
		r.Stalled = false
		r.Dress(r.Wanted[0].Key(), r.Person, nil)
		r.Advance(r.Now.Add(physics.Tick))
		r.Serve() // which fails to load the script
		r.Advance(r.Now.Add(physics.Tick))
		heard := r.Take().Sounds
		if len(heard) != want || want > 0 && (heard[0].Wave != wave || heard[0].Volume != 0.25 || !gametest.Near(heard[0].At, there, 0.1)) {
			t.Errorf("with its model %v late, heard %+v", wait, heard)
		}
	}
}

func TestALightFollowsTheStateUntilAHookSwitchesIt(t *testing.T) {
	r := gametest.Playing()
	lit := func() bool { return r.Snapshot().Find(other).Show.Lit }
	wisp := gametest.Creature(other, gametest.At(home, 105, 100))
	wisp.Physics.State |= msg.Lit
	r.Hear(wisp)
	r.Wait(time.Second)
	if !lit() || r.Snapshot().Find(me).Show.Lit {
		t.Error("only what is created lit should be")
	}
	r.Hear(&msg.SetState{GUID: other, Stamp: 1})
	if lit() {
		t.Error("the server could not put it out")
	}

	r.Stalled, r.Wanted = true, nil
	r.Hear(&msg.PlayScript{GUID: other, Script: fadeScript})
	r.Wait(time.Second)
	kindle := &model.Script{Hooks: []model.Hook{{Hook: &dat.Hook{Type: dat.HookSetLight, LightsOn: 1}}}}
	r.Dress(r.Wanted[0].Key(), &model.Model{Effects: model.Effects{Default: kindle}}, nil)
	r.Wait(time.Second)
	if !lit() {
		t.Error("a hook could not light it")
	}
}
