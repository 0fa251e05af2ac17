package model

import (
	"cmp"
	"fmt"
	"slices"
	"unsafe"

	"acdream/dat"
	"acdream/internal/asset/sound"
)

// maxScripts may be reached by calls from one script or motion table.
const maxScripts = 256

// Script is a physics script with all that it names. Its calls may lead back to it.
type Script struct {
	Hooks []Hook // in order of time
}

// Hook is a hook with what it names, which is nil if that cannot be read.
type Hook struct {
	*dat.Hook
	Seconds float64 // into its script
	Emitter *Emitter
	Wave    *sound.Wave
	Script  *Script
	Shape   *Shape // that replaces a part
}

// Emitter is a stream of particles, and what each is drawn as.
type Emitter struct {
	*dat.ParticleEmitter
	Shape *Shape
}

// IsScript reports whether an id is that of a physics script.
func IsScript(id uint32) bool { return id&dat.TypeMask == dat.PhysicsScriptBase }

// A linker finds what hooks name. Scripts call each other in circles, so they
// cannot wait for each other in the cache: each linker makes its own.
type linker struct {
	job     *Job
	faults  *faults
	scripts map[uint32]*Script
	bytes   int64
}

func (j *Job) newLinker(faults *faults) *linker {
	return &linker{job: j, faults: faults, scripts: map[uint32]*Script{}}
}

func (l *linker) script(id uint32) *Script {
	if s, seen := l.scripts[id]; seen || id == 0 {
		return s
	}
	if len(l.scripts) == maxScripts {
		l.faults.add(fmt.Errorf("its effects call over %d scripts", maxScripts))
		return nil
	}
	record, err := l.job.physicsScript(id)
	if l.faults.add(err) {
		return nil
	}
	s := &Script{}
	l.scripts[id] = s
	for i := range record.Steps {
		if step := &record.Steps[i]; step.StartTime >= 0 {
			s.Hooks = append(s.Hooks, l.hook(&step.Hook, step.StartTime))
		}
	}
	slices.SortStableFunc(s.Hooks, func(a, b Hook) int { return cmp.Compare(a.Seconds, b.Seconds) })
	return s
}

// loop returns the hooks of a default animation as a script that calls itself,
// or nil if it has none.
func (l *linker) loop(a *dat.Animation) *Script {
	s := &Script{}
	for frame := range a.PartFrames {
		for i := range a.PartFrames[frame].Hooks {
			if h := &a.PartFrames[frame].Hooks[i]; h.Direction >= 0 {
				s.Hooks = append(s.Hooks, l.hook(h, float64(frame)/defaultAnimationRate))
			}
		}
	}
	if len(s.Hooks) == 0 {
		return nil
	}
	again := Hook{Hook: &dat.Hook{Type: dat.HookCallPES}, Seconds: float64(len(a.PartFrames)) / defaultAnimationRate, Script: s}
	s.Hooks = append(s.Hooks, again)
	return s
}

func (l *linker) addHooks(hooks map[*dat.Hook]Hook, a *dat.Animation) {
	for _, frame := range a.PartFrames {
		for i := range frame.Hooks {
			if record := &frame.Hooks[i]; hooks[record].Hook == nil {
				hooks[record] = l.hook(record, 0)
			}
		}
	}
}

func (l *linker) hook(record *dat.Hook, seconds float64) Hook {
	h := Hook{Hook: record, Seconds: seconds}
	l.bytes += int64(unsafe.Sizeof(h))
	var err error
	switch record.Type {
	case dat.HookCreateParticle, dat.HookCreateBlockingParticle:
		h.Emitter, err = l.emitter(record.EmitterInfoID)
	case dat.HookSound, dat.HookSoundTweaked:
		h.Wave, err = l.job.wave(record.WaveID)
	case dat.HookReplaceObject:
		h.Shape, err = l.job.shape(record.GfxObjID, false)
	case dat.HookCallPES:
		h.Script = l.script(record.ScriptID)
	}
	l.faults.add(err)
	return h
}

// emitter returns nil for one that is meant to draw nothing.
func (l *linker) emitter(id uint32) (*Emitter, error) {
	record, err := l.job.particleEmitter(id)
	if err != nil || record.HWGfxObjID == 0 {
		return nil, err
	}
	shape, err := l.job.shape(record.HWGfxObjID, false)
	if err != nil {
		return nil, fmt.Errorf("ParticleEmitter %08X: %w", id, err)
	}
	l.faults.add(shape.faults...)
	return &Emitter{record, shape}, nil
}
