package effects

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/asset/model"
	"acdream/internal/asset/sound"
)

// A rehearsal of a script that repeats ends at the first repeat after this many
// seconds or acts: enough that its random pauses do not seem to repeat too.
const (
	rehearsalSeconds = 30
	rehearsalActs    = 24
	// maxRehearsalHooks ends one that is too tangled to come round.
	maxRehearsalHooks = 1024
)

// Routine is what a static does for ever, worked out beforehand so that
// nothing need run its scripts. What it does only once is long over.
type Routine struct {
	Sprays   []Spray
	Refrains []sound.Refrain
	Omega    mgl32.Vec3 // radians a second, about the world's axes
}

// Rehearse returns the routine of a model's default script and animation, or
// nil if they leave nothing to see or hear.
func Rehearse(m *model.Model) *Routine {
	if m.Effects.Default == nil && m.Effects.Idle == nil {
		return nil
	}
	var r Routine
	for i, script := range []*model.Script{m.Effects.Default, m.Effects.Idle} {
		take := rehearsal{Performer: NewPerformer(m, 1, uint64(i)), first: map[*model.Script]float64{}, repeated: forever}
		take.Play(script, 0)
		take.run()
		take.addTo(&r)
	}
	if len(r.Sprays) == 0 && len(r.Refrains) == 0 && r.Omega == (mgl32.Vec3{}) {
		return nil
	}
	return &r
}

// Ahead returns how many seconds to add to the clock of the static with a seed,
// so that like statics are not in step.
func Ahead(seed uint64) float64 {
	d := dice(seed)
	return float64(d.between(0, rehearsalSeconds))
}

type rehearsal struct {
	*Performer
	sprays   []Spray // every one that began, as it was last seen
	refrains []sound.Refrain

	first    map[*model.Script]float64 // when each script first began
	refrain  *model.Script             // the first to begin twice
	repeated float64                   // when it did
	from, to float64                   // the stretch that repeats, if any does
}

func (r *rehearsal) run() {
	for range maxRehearsalHooks {
		i := r.soonest()
		if i < 0 {
			r.to = 0
			return
		}
		next := r.running[i]
		if next.next == 0 && r.begins(next.script, next.start) {
			return
		}
		r.step(i)
		r.note(next.due())
	}
}

// begins notes that a script does, and reports whether the rehearsal is over.
func (r *rehearsal) begins(script *model.Script, now float64) bool {
	first, again := r.first[script]
	switch {
	case !again:
		r.first[script] = now
	case r.refrain == nil && now > first:
		r.refrain, r.repeated, r.from = script, now, first
	}
	if script != r.refrain {
		return false
	}
	r.to = now
	return now-r.from >= rehearsalSeconds || len(r.sprays)+len(r.refrains) >= rehearsalActs
}

// note records what the last hook did.
func (r *rehearsal) note(now float64) {
	for _, clip := range r.acts.Sounds {
		r.refrains = append(r.refrains, sound.Refrain{Wave: clip.Wave, Volume: clip.Volume, Start: now})
	}
	r.acts.Sounds = r.acts.Sounds[:0]
	r.remove(func(s *Spray) bool { return now >= s.start+s.lasts })
	for i := range r.sprays {
		s := &r.sprays[i]
		if live := r.find(func(o *Spray) bool { return o.seed == s.seed }); live >= 0 {
			*s = r.Sprays[live]
		} else {
			s.lasts = min(s.lasts, now-s.start)
		}
	}
	if n := len(r.Sprays); n > 0 && !slices.ContainsFunc(r.sprays, func(s Spray) bool { return s.seed == r.Sprays[n-1].seed }) {
		r.sprays = append(r.sprays, r.Sprays[n-1])
	}
}

func (r *rehearsal) addTo(routine *Routine) {
	repeats := func(start float64) bool { return start >= r.from && start < r.to }
	for _, s := range r.sprays {
		switch {
		case s.endless() && s.start < r.repeated:
			s.start = longAgo
		case repeats(s.start):
			if s.period = r.to - r.from; s.endless() { // the next round would have replaced it
				s.lasts = r.to - s.start
			}
		default:
			continue
		}
		routine.Sprays = append(routine.Sprays, s)
	}
	for _, refrain := range r.refrains {
		if refrain.Period = r.to - r.from; repeats(refrain.Start) {
			routine.Refrains = append(routine.Refrains, refrain)
		}
	}
	// The game turns a static by its whole omega in every tick.
	routine.Omega = routine.Omega.Add(r.Guise.omega.Mul(1 / tickSeconds))
}
