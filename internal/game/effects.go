package game

import (
	"slices"
	"time"

	"acdream/internal/asset/effects"
	"acdream/internal/asset/model"
	"acdream/internal/asset/sound"
	"acdream/internal/physics"
	"acdream/internal/protocol/msg"
)

const (
	// maxCues may wait on one object, for its model or their script, for up to cueLife.
	maxCues = 8
	cueLife = 3 * time.Second
	// maxScripts are kept for playing again. With one more, all are forgotten.
	maxScripts = 128
	// maxSounds are passed on from one step.
	maxSounds = 64

	// effectUnhide is the effect that the client itself plays on what leaves portal space.
	effectUnhide = 0x75
)

// A cue is a *msg.Sound, *msg.PlayEffect or *msg.PlayScript that waits to be played.
type cue struct {
	message msg.Message
	at      time.Time
}

// A script has been asked for. Once loaded, it is nil if it could not be.
type script struct {
	*model.Script
	loaded bool
}

// seconds is the clock of animations and effects.
func (w *World) seconds() float64 { return float64(w.steps) * physics.Tick.Seconds() }

// handleEffect takes a message that plays a sound or an effect, and refuses any other.
func (w *World) handleEffect(m msg.Message) bool {
	var guid msg.GUID
	switch m := m.(type) {
	case *msg.Sound:
		guid = m.GUID
	case *msg.PlayEffect:
		guid = m.GUID
	case *msg.PlayScript:
		guid = m.GUID
	default:
		return false
	}
	if o := w.objects[guid]; o != nil {
		w.cue(o, m)
	}
	return true
}

func (w *World) cue(o *object, m msg.Message) {
	if !w.config.Viewer {
		return
	}
	if len(o.cues) == maxCues {
		o.cues = slices.Delete(o.cues, 0, 1)
	}
	o.cues = append(o.cues, cue{m, w.now})
}

// newPerformer starts what a model does of its own accord.
func (w *World) newPerformer(o *object, m *model.Model) *effects.Performer {
	p := effects.NewPerformer(m, o.scale, uint64(o.guid))
	p.Play(m.Effects.Default, w.seconds())
	if m.Motions == nil {
		p.Play(m.Effects.Idle, w.seconds())
	}
	return p
}

// setState takes the server's state bits. A server fades a player out before it
// hides them, and leaves it to the client to bring them back.
func (w *World) setState(o *object, state msg.State) {
	if o.state&^state&msg.Hidden != 0 && o.figure != nil {
		o.figure.performer.Reveal()
		o.cues = append(o.cues[:0], cue{&msg.PlayEffect{Script: effectUnhide, Intensity: 1}, w.now})
	}
	o.state = state
}

// stepEffects runs a figure's cues and scripts, and passes on their sounds.
func (w *World) stepEffects(o *object) {
	p, at := o.figure.performer, o.figure.shown
	p.Model, p.Scale = o.figure.model, o.scale
	if holder := w.objects[o.owner]; o.where == held && holder != nil && holder.figure != nil {
		at = holder.figure.shown
	}
	for len(o.cues) > 0 && (w.now.Sub(o.cues[0].at) > cueLife || w.play(p, o.cues[0].message)) {
		o.cues = slices.Delete(o.cues, 0, 1)
	}
	acts := p.Advance(w.seconds(), at)
	if acts.DefaultScript {
		w.cue(o, &o.defaultEffect)
	}
	for _, clip := range acts.Sounds {
		if w.config.Viewer && len(w.out.Sounds) < maxSounds {
			w.out.Sounds = append(w.out.Sounds, sound.Cue{Wave: clip.Wave, Volume: clip.Volume, At: at})
		}
	}
}

// play reports false for a cue that must wait for its script.
func (w *World) play(p *effects.Performer, m msg.Message) bool {
	var id uint32
	switch m := m.(type) {
	case *msg.Sound:
		p.Say(m.Sound, within(m.Volume, 0, 100, 0))
	case *msg.PlayEffect:
		id = p.Model.Effects.ScriptFor(m.Script, m.Intensity)
	case *msg.PlayScript:
		id = m.Script
	}
	if !model.IsScript(id) {
		return true
	}
	s := w.script(model.Look{ID: id})
	p.Play(s.Script, w.seconds())
	return s.loaded
}

// script returns what has come of a script, and asks for it if need be.
func (w *World) script(look model.Look) script {
	key, asked := look.Key(), w.wardrobe.asked
	s := w.scripts[key]
	if s.loaded || len(asked) >= maxAsked {
		return s
	}
	if len(w.scripts) >= maxScripts {
		clear(w.scripts)
	}
	w.scripts[key] = s
	if !asked[key] {
		asked[key], w.out.Models = true, append(w.out.Models, look)
	}
	return s
}

// takeScript keeps a loaded model's script, if that is what it was asked for as.
func (w *World) takeScript(key uint64, m *model.Model, err error) {
	s, wanted := w.scripts[key]
	if !wanted {
		return
	}
	if s.loaded = true; err == nil {
		s.Script = m.Effects.Default
	}
	w.scripts[key] = s
}

// disguise gives an object to draw its particles, and the scale and spin that hooks have set.
func (o *Object) disguise(show *effects.Show, seconds float64) {
	o.Show, o.Scale = *show, show.Guise.Scale(seconds, o.Scale)
	o.Previous.Rotation = show.Guise.Turn(seconds - physics.Tick.Seconds()).Mul(o.Previous.Rotation)
	o.Current.Rotation = show.Guise.Turn(seconds).Mul(o.Current.Rotation)
}

// Moment returns when to draw an object's effects, for a frame's Blend.
func (s *Snapshot) Moment(o *Object, blend float32, still bool) effects.Moment {
	if still {
		return o.Show.Frozen()
	}
	return o.Show.At(s.Seconds - float64(1-blend)*s.Step.Seconds())
}
