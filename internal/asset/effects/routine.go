package effects

import (
	"math"
	"slices"
	"sort"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/asset/model"
	"acdream/internal/asset/sound"
)

// A trial of a script that repeats ends at the first repeat after this many
// seconds or acts: enough that its random pauses do not seem to repeat too.
const (
	trialSeconds = 30
	trialActs    = 24
	// maxTrialHooks ends one that is too tangled to come round.
	maxTrialHooks = 1024
)

// Routine is what a static does for ever, worked out beforehand so that
// nothing need run its scripts. What it does only once is long over.
type Routine struct {
	Sprays   []Emitter
	Refrains []sound.Refrain
	Omega    mgl32.Vec3 // radians a second, about the world's axes

	guises   []timedGuise // in order; none if no hook changes a part
	from, to float64      // the stretch of them that repeats, if any does
}

// timedGuise is a static's looks from a time until the next hook that changes them.
type timedGuise struct {
	Guise
	start float64
}

// ChangesParts reports whether GuiseAt can return anything but the zero Guise.
func (r *Routine) ChangesParts() bool { return len(r.guises) > 0 }

// GuiseAt returns the static's looks at a time, and the time to read them at.
// It needs ChangesParts.
func (r *Routine) GuiseAt(seconds float64) (g *Guise, now float64) {
	now = forever
	if r.to > r.from {
		now = r.from + math.Mod(seconds, r.to-r.from)
	}
	next := sort.Search(len(r.guises), func(i int) bool { return r.guises[i].start > now })
	return &r.guises[max(next-1, 0)].Guise, now
}

// NewRoutine returns the routine of a model's default script and animation, or
// nil if they leave nothing to see or hear.
func NewRoutine(m *model.Model) *Routine {
	if m.Effects.Default == nil && m.Effects.Idle == nil {
		return nil
	}
	var r Routine
	var changesParts bool
	for i, script := range []*model.Script{m.Effects.Default, m.Effects.Idle} {
		t := runTrial(m, uint64(i), script)
		t.addTo(&r)
		changesParts = changesParts || t.Guise.ChangesParts()
	}
	if changesParts { // both scripts work on the same parts, so they must run together
		runTrial(m, 0, m.Effects.Default, m.Effects.Idle).addGuises(&r)
	}
	if len(r.Sprays) == 0 && len(r.Refrains) == 0 && r.Omega == (mgl32.Vec3{}) && !r.ChangesParts() {
		return nil
	}
	return &r
}

// Ahead returns how many seconds to add to the clock of the static with a seed,
// so that like statics are not in step.
func Ahead(seed uint64) float64 {
	d := dice(seed)
	return float64(d.between(0, trialSeconds))
}

// A trial runs scripts until it has seen what they go on doing.
type trial struct {
	*Player
	emitters []Emitter // every one that began, as it was last seen
	refrains []sound.Refrain
	guises   []timedGuise

	first    map[*model.Script]float64 // when each script first began
	refrain  *model.Script             // the first to begin twice
	repeated float64                   // when it did
	from, to float64                   // the stretch that repeats, if any does
}

func runTrial(m *model.Model, seed uint64, scripts ...*model.Script) *trial {
	t := &trial{Player: NewPlayer(m, 1, seed), first: map[*model.Script]float64{}, repeated: forever, guises: []timedGuise{{}}}
	for _, script := range scripts {
		t.Play(script, 0)
	}
	t.run()
	return t
}

func (r *trial) run() {
	for range maxTrialHooks {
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

// begins notes that a script does, and reports whether the trial is over.
func (r *trial) begins(script *model.Script, now float64) bool {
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
	return now-r.from >= trialSeconds || len(r.emitters)+len(r.refrains) >= trialActs
}

// note records what the last hook did.
func (r *trial) note(now float64) {
	for _, clip := range r.acts.Sounds {
		r.refrains = append(r.refrains, sound.Refrain{Wave: clip.Wave, Volume: clip.Volume, Start: now})
	}
	r.acts.Sounds = r.acts.Sounds[:0]
	if r.Guise.changes != r.guises[len(r.guises)-1].changes {
		r.guises = append(r.guises, timedGuise{r.Guise, now})
	}
	r.remove(func(s *Emitter) bool { return now >= s.start+s.lasts })
	for i := range r.emitters {
		s := &r.emitters[i]
		if live := r.find(func(o *Emitter) bool { return o.seed == s.seed }); live >= 0 {
			*s = r.Sprays[live]
		} else {
			s.lasts = min(s.lasts, now-s.start)
		}
	}
	if n := len(r.Sprays); n > 0 && !slices.ContainsFunc(r.emitters, func(s Emitter) bool { return s.seed == r.Sprays[n-1].seed }) {
		r.emitters = append(r.emitters, r.Sprays[n-1])
	}
}

func (r *trial) addTo(routine *Routine) {
	repeats := func(start float64) bool { return start >= r.from && start < r.to }
	for _, s := range r.emitters {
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

// addGuises leaves out the first round if there are more: later ones begin as the last ended.
func (r *trial) addGuises(routine *Routine) {
	routine.guises, routine.from, routine.to = r.guises, r.from, r.to
	if r.repeated < r.to {
		routine.from = r.repeated
	}
}
