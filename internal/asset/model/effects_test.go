package model

import (
	"slices"
	"testing"

	"acdream/dat"
	"acdream/internal/asset/anim"
)

const (
	firstScript, secondScript = dat.PhysicsScriptBase + 1, dat.PhysicsScriptBase + 2
	someEmitter, someWave     = dat.ParticleEmitterBase + 1, dat.WaveBase + 1
)

// effectRecords has two scripts that call each other, with an emitter and a wave between them.
func effectRecords() records {
	r := records{
		someEmitter: &dat.ParticleEmitter{HWGfxObjID: dat.GfxObjBase + 1},
		someWave:    &dat.Wave{Header: []byte{1, 0, 1, 0, 0x11, 0x2B, 0, 0, 0, 0, 0, 0, 1, 0, 8, 0}, Data: []byte{0x80, 0xC0}},
		firstScript: &dat.PhysicsScript{Steps: []dat.ScriptStep{
			{StartTime: 1, Hook: dat.Hook{Type: dat.HookCallPES, ScriptID: secondScript}},
			{Hook: dat.Hook{Type: dat.HookCreateParticle, EmitterInfoID: someEmitter}},
		}},
		secondScript: &dat.PhysicsScript{Steps: []dat.ScriptStep{
			{Hook: dat.Hook{Type: dat.HookSound, WaveID: someWave}},
			{Hook: dat.Hook{Type: dat.HookCallPES, ScriptID: firstScript}},
		}},
	}
	r.addGfxObj(1, cardPolygon(dat.SidesFront, 0))
	r[dat.SurfaceBase+1] = &dat.Surface{Type: dat.SurfaceSolid}
	return r
}

func TestADefaultScriptComesWithAllThatItNames(t *testing.T) {
	r := effectRecords()
	r.addSetup(1, 1).DefaultScript = firstScript
	l := r.library(t, ampleBytes)
	for _, id := range []uint32{dat.SetupBase + 1, firstScript} {
		m := mustModel(t, l, Look{ID: id})
		first := m.Effects.Default
		second := first.Hooks[1].Script
		if first.Hooks[0].Emitter.Shape.Levels[0].Skin == nil || second.Hooks[1].Script != first || len(m.Faults) > 0 {
			t.Errorf("%08X: %+v calls %+v, with faults %v", id, first, second, m.Faults)
		}
		if w := second.Hooks[0].Wave; w.Rate != 11025 || !slices.Equal(w.Samples, []int16{0, 0x4000}) {
			t.Errorf("%08X: the wave is %+v", id, w)
		}
	}
}

func TestAMissingRecordCostsOnlyItsHook(t *testing.T) {
	r := effectRecords()
	delete(r, someEmitter)
	setup := r.addSetup(1, 1)
	setup.DefaultScript, setup.DefaultSoundTable, setup.DefaultScriptTable = firstScript, dat.SoundTableBase+9, someWave
	m := mustModel(t, r.library(t, ampleBytes), Look{ID: dat.SetupBase + 1})
	if hooks := m.Effects.Default.Hooks; hooks[0].Emitter != nil || hooks[1].Script.Hooks[0].Wave == nil || len(m.Faults) != 3 {
		t.Errorf("hooks %+v, with faults %v", hooks, m.Faults)
	}
}

func TestALooksTablesReplaceItsSetups(t *testing.T) {
	r := effectRecords()
	setup := r.addSetup(1, 1)
	setup.DefaultSoundTable, setup.DefaultScriptTable = dat.SoundTableBase+9, dat.PhysicsScriptTableBase+9
	r[dat.SoundTableBase+1] = &dat.SoundTable{Root: dat.SoundNode{Children: []dat.SoundNode{{Key: 66, Entries: []dat.SoundEntry{{WaveID: someWave, Volume: 0.5}}}}}}
	tiers := dat.ScriptChoices{Scripts: []dat.ScriptMod{{Mod: 0, ScriptID: 10}, {Mod: 0.5, ScriptID: 11}, {Mod: 1, ScriptID: 12}}}
	r[dat.PhysicsScriptTableBase+1] = &dat.PhysicsScriptTable{Table: dat.Map[uint32, dat.ScriptChoices]{{Key: 4, Value: tiers}}}
	m := mustModel(t, r.library(t, ampleBytes), Look{ID: dat.SetupBase + 1, SoundTable: dat.SoundTableBase + 1, ScriptTable: dat.PhysicsScriptTableBase + 1})
	// A table's scripts are not read yet, so that these do not exist is no fault.
	if clips := m.Effects.Sounds[66]; len(clips) != 1 || clips[0].Wave == nil || clips[0].Volume != 0.5 || len(m.Faults) > 0 {
		t.Errorf("clips %+v, with faults %v", clips, m.Faults)
	}
	for intensity, want := range map[float32]uint32{0: 10, 0.1: 11, 0.5: 11, 1: 12, 1.1: 0} {
		if got := m.Effects.ScriptFor(4, intensity); got != want || m.Effects.ScriptFor(5, intensity) != 0 {
			t.Errorf("intensity %v picks script %d, want %d", intensity, got, want)
		}
	}
}

func TestTheHooksOfAnimationsAreLinked(t *testing.T) {
	const animation, motions, style, ready = dat.AnimationBase + 1, dat.MotionTableBase + 1, uint32(anim.NonCombat), uint32(anim.Ready)
	r := effectRecords()
	r[animation] = &dat.Animation{PartFrames: []dat.AnimFrame{{}, {Hooks: []dat.Hook{{Type: dat.HookSound, WaveID: someWave}}}, {}}}
	r[motions] = &dat.MotionTable{
		DefaultStyle: style, StyleDefaults: dat.Map[uint32, uint32]{{Key: style, Value: ready}},
		Cycles: dat.Map[uint32, dat.MotionData]{{Key: dat.MotionKey(style, ready), Value: dat.MotionData{Anims: []dat.AnimData{{AnimID: animation, HighFrame: -1, Framerate: 30}}}}},
	}
	setup := r.addSetup(1)
	setup.DefaultAnimation, setup.DefaultMotionTable = animation, motions
	m := mustModel(t, r.library(t, 0), Look{ID: dat.SetupBase + 1})

	if fired := anim.NewPlayer(m.Motions).Step(0.09).Hooks; len(fired) != 1 || m.Effects.Hooks[fired[0]].Wave == nil {
		t.Errorf("of %d hooks fired, the first has no wave", len(fired))
	}
	if idle := m.Effects.Idle; idle.Hooks[0].Wave == nil || idle.Hooks[0].Seconds != 1.0/30 || idle.Hooks[1].Script != idle || idle.Hooks[1].Seconds != 0.1 {
		t.Errorf("the default animation's script is %+v", idle)
	}
}
