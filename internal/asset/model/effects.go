package model

import (
	"cmp"

	"acdream/dat"
	"acdream/internal/asset/sound"
)

// Effects is all that a model can emit and say. Any of it may be nil.
type Effects struct {
	Default *Script // runs when it appears
	Idle    *Script // the hooks of its default animation, in a loop
	// Hooks holds each hook that its Motions can fire.
	Hooks  map[*dat.Hook]Hook
	Sounds sound.Table

	table *dat.PhysicsScriptTable
}

// ScriptFor returns the id of the script for a type of effect at an intensity,
// or 0. A person's table leads to hundreds of scripts, so none is loaded with
// the model: ask for the Look with that id, whose Default it is.
func (e *Effects) ScriptFor(effect uint32, intensity float32) uint32 {
	if e.table == nil {
		return 0
	}
	choices, _ := e.table.Table.Get(effect)
	for _, choice := range choices.Scripts {
		if intensity <= choice.Mod {
			return choice.ScriptID
		}
	}
	return 0
}

func (b *modelBuilder) addEffects(setup *dat.Setup) {
	e, linker := &b.model.Effects, b.job.newLinker(&b.faults)
	e.Default = linker.script(setup.DefaultScript)
	if setup.DefaultAnimation != 0 {
		if animation, err := b.job.animation(setup.DefaultAnimation); err == nil {
			e.Idle = linker.loop(animation)
		}
	}
	e.Sounds = b.job.sounds(cmp.Or(b.look.SoundTable, setup.DefaultSoundTable), &b.faults)
	if id := cmp.Or(b.look.ScriptTable, setup.DefaultScriptTable); id != 0 {
		table, err := b.job.physicsScriptTable(id)
		e.table = table
		b.faults.add(err)
	}
	b.extraBytes += linker.bytes
}
