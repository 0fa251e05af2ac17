package effects

import (
	"math/rand/v2"
	"slices"

	"acdream/dat"
	"acdream/internal/asset/model"
	"acdream/internal/asset/sound"
	"acdream/internal/outdoors/land"
)

// What one object may have going at once. One more script is refused, and one
// more emitter ends the oldest that would have ended anyway.
const (
	maxRunning  = 16
	maxEmitters = 32
)

// Show is what there is to see of an object's effects. A copy never changes.
type Show struct {
	Sprays []Emitter // those that are running
	Trail  Trail
	Guise  Guise
	// Lit tells that the lights of the object's Setup are on.
	Lit bool
}

// At returns the moment at which to draw the show at a time.
func (s *Show) At(seconds float64) Moment { return Moment{Seconds: seconds, Trail: s.Trail} }

// Frozen returns a moment that looks the same in every run: each endless emitter
// is at one fixed age, and all else is over.
func (*Show) Frozen() Moment { return Moment{Seconds: forever, frozen: true} }

// Player runs the scripts and hooks of one object. Times are in seconds on
// any clock that does not go back.
type Player struct {
	Show
	// Model may be replaced by another of the same build.
	Model *model.Model
	// Scale is the object's own.
	Scale float32

	random  *rand.Rand
	seed    dice
	running []playing
	acts    Acts
}

// Acts is what hooks ask of the object's owner.
type Acts struct {
	Sounds []sound.Clip
	// DefaultScript asks for the effect that the server gave as the object's default.
	DefaultScript bool
	// Attacks are the attack hooks that were passed: the moments at which a blow lands.
	Attacks []*dat.Hook
	// Collision is what the last ethereal hook asked for.
	Collision Collision
}

// Collision is a change in whether others can pass through an object.
type Collision uint8

// The changes.
const (
	Unchanged Collision = iota
	Solid
	Ethereal
)

// playing is a script under way.
type playing struct {
	script *model.Script
	start  float64
	next   int
}

func (p *playing) due() float64 { return p.start + p.script.Hooks[p.next].Seconds }

// NewPlayer returns a Player that is doing nothing.
func NewPlayer(m *model.Model, scale float32, seed uint64) *Player {
	return &Player{Model: m, Scale: scale, random: rand.New(rand.NewPCG(seed, 0)), seed: dice(seed)}
}

// Play starts a script, which may be nil, beside those that are running.
func (p *Player) Play(script *model.Script, start float64) {
	if script != nil && len(script.Hooks) > 0 && len(p.running) < maxRunning {
		p.running = append(p.running, playing{script: script, start: start})
	}
}

// Fire takes the hooks of a step of the model's Motions.
func (p *Player) Fire(hooks []*dat.Hook, now float64) {
	for _, record := range hooks {
		if h, ok := p.Model.Effects.Hooks[record]; ok {
			p.fire(&h, now)
		}
	}
}

// Say makes a sound from the model's table.
func (p *Player) Say(soundType uint32, volume float32) {
	clip := p.Model.Effects.Sounds.Pick(soundType, p.random)
	clip.Volume *= volume
	p.say(clip)
}

func (p *Player) say(clip sound.Clip) {
	if clip.Plays(p.random) {
		p.acts.Sounds = append(p.acts.Sounds, clip)
	}
}

// Reveal undoes every hook that has faded or hidden the object.
func (p *Player) Reveal() {
	p.Guise.undrawn = false
	p.Guise.fade = byPart[ramp]{}
}

// SetLight switches the object's lights, until a hook does.
func (p *Player) SetLight(on bool) { p.Lit = on }

// Advance runs the scripts up to now, with the object at a position. What it
// returns has built up since the last call, and is valid until p is next used.
func (p *Player) Advance(now float64, at land.Position) Acts {
	for i := p.soonest(); i >= 0 && p.running[i].due() <= now; i = p.soonest() {
		p.step(i)
	}
	p.remove(func(s *Emitter) bool { return now >= s.start+s.lasts })
	if len(p.Sprays) > 0 {
		p.Trail = p.Trail.extend(now, at)
	} else {
		p.Trail = nil
	}
	acts := p.acts
	p.acts = Acts{Sounds: acts.Sounds[:0], Attacks: acts.Attacks[:0]}
	return acts
}

// soonest returns the running script whose next hook is due first, or -1.
func (p *Player) soonest() int {
	first := -1
	for i := range p.running {
		if first < 0 || p.running[i].due() < p.running[first].due() {
			first = i
		}
	}
	return first
}

// step fires the next hook of a running script.
func (p *Player) step(i int) {
	r := &p.running[i]
	h, now, began := &r.script.Hooks[r.next], r.due(), r.start
	if r.next++; r.next == len(r.script.Hooks) {
		p.running = slices.Delete(p.running, i, i+1)
	}
	if h.Type == dat.HookCallPES { // a circle of calls must take time
		now = max(now, began+tickSeconds)
	}
	p.fire(h, now)
}

func (p *Player) fire(h *model.Hook, now float64) {
	named := func(s *Emitter) bool { return h.EmitterID != 0 && s.id == h.EmitterID }
	switch h.Type {
	case dat.HookSound:
		p.say(sound.Clip{Wave: h.Wave, Probability: 1, Volume: 1})
	case dat.HookSoundTweaked:
		p.say(sound.Clip{Wave: h.Wave, Probability: h.Probability, Volume: h.Volume})
	case dat.HookSoundTable:
		p.Say(h.SoundType, 1)
	case dat.HookCallPES: // its pause is the longest that it may wait
		p.Play(h.Script, now+p.random.Float64()*clamp(float64(h.Pause), 0, forever))
	case dat.HookDefaultScript, dat.HookDefaultScriptPart:
		p.acts.DefaultScript = true
	case dat.HookAttack:
		p.acts.Attacks = append(p.acts.Attacks, h.Hook)
	case dat.HookEthereal:
		p.acts.Collision = Solid
		if h.Ethereal != 0 {
			p.acts.Collision = Ethereal
		}
	case dat.HookSetLight:
		p.SetLight(h.LightsOn != 0)
	case dat.HookCreateParticle:
		p.remove(named)
		p.emit(h, now)
	case dat.HookCreateBlockingParticle:
		if p.find(named) < 0 {
			p.emit(h, now)
		}
	case dat.HookDestroyParticle:
		p.remove(named)
	case dat.HookStopParticle:
		if i := p.find(named); i >= 0 {
			p.Sprays = slices.Clone(p.Sprays)
			p.Sprays[i].stop(now)
		}
	default:
		p.Guise.apply(h, now, len(p.Model.Parts), p.Scale)
	}
}

func (p *Player) emit(h *model.Hook, now float64) {
	s, ok := newEmitter(h, now, dice(p.seed.next()))
	if !ok {
		return
	}
	if len(p.Sprays) == maxEmitters {
		i := p.find(func(s *Emitter) bool { return !s.endless() })
		if i < 0 {
			return
		}
		p.Sprays = slices.Concat(p.Sprays[:i], p.Sprays[i+1:])
	}
	s.odometer = p.Trail.at(now).odometer
	p.Sprays = append(p.Sprays, s)
}

func (p *Player) find(match func(*Emitter) bool) int {
	for i := range p.Sprays {
		if match(&p.Sprays[i]) {
			return i
		}
	}
	return -1
}

// remove leaves the old list as it is, for the copies of Show that hold it.
func (p *Player) remove(match func(*Emitter) bool) {
	for i := p.find(match); i >= 0; i = p.find(match) {
		p.Sprays = slices.Concat(p.Sprays[:i], p.Sprays[i+1:])
	}
}
