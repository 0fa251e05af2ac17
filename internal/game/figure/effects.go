package figure

import (
	"slices"
	"time"

	"acdream/internal/asset/effects"
	"acdream/internal/asset/model"
	"acdream/internal/asset/sound"
	"acdream/internal/game/object"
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

// Handle takes a server's message, if it plays a sound or an effect.
func (s *Set) Handle(m msg.Message) {
	switch m := m.(type) {
	case *msg.Sound:
		s.cue(m.GUID, m)
	case *msg.PlayEffect:
		s.cue(m.GUID, m)
	case *msg.PlayScript:
		s.cue(m.GUID, m)
	}
}

func (s *Set) cue(guid msg.GUID, m msg.Message) {
	if !s.viewed || s.objects.Get(guid) == nil {
		return
	}
	cues := s.cues[guid]
	if len(cues) == maxCues {
		cues = slices.Delete(cues, 0, 1)
	}
	s.cues[guid] = append(cues, cue{m, s.now})
}

// startEffects starts what a model does of its own accord.
func (s *Set) startEffects(o *object.Object, m *model.Model) *effects.Player {
	p := effects.NewPlayer(m, o.Scale, uint64(o.GUID))
	p.SetLight(o.State&msg.Lit != 0)
	p.Play(m.Effects.Default, s.Seconds())
	if m.Motions == nil {
		p.Play(m.Effects.Idle, s.Seconds())
	}
	return p
}

// reveal brings a figure back. A server fades a player out before it hides
// them, and leaves the rest to the client.
func (s *Set) reveal(f *Figure) {
	f.effects.Reveal()
	delete(s.cues, f.Object.GUID)
	s.cue(f.Object.GUID, &msg.PlayEffect{Script: effectUnhide, Intensity: 1})
}

// stepEffects runs a figure's cues and scripts, and passes on their sounds.
func (s *Set) stepEffects(f *Figure) {
	o := f.Object
	f.effects.Model = f.model
	f.effects.Scale = o.Scale
	at := f.shown
	if holder := s.holder(f); holder != nil {
		at = holder.shown
	}
	s.playCues(f)
	acts := f.effects.Advance(s.Seconds(), at)
	s.setCollision(f, acts.Collision)
	if acts.DefaultScript {
		s.cue(o.GUID, &o.DefaultEffect)
	}
	for _, clip := range acts.Sounds {
		if s.viewed && len(s.out.Sounds) < maxSounds {
			s.out.Sounds = append(s.out.Sounds, sound.Cue{Wave: clip.Wave, Volume: clip.Volume, At: at})
		}
	}
}

func (s *Set) playCues(f *Figure) {
	guid := f.Object.GUID
	for cues := s.cues[guid]; len(cues) > 0; cues = cues[1:] {
		if stale := s.now.Sub(cues[0].at) > cueLife; !stale && !s.play(f.effects, cues[0].message) {
			s.cues[guid] = cues
			return
		}
	}
	delete(s.cues, guid)
}

// play reports false for a cue that must wait for its script.
func (s *Set) play(p *effects.Player, m msg.Message) bool {
	var id uint32
	switch m := m.(type) {
	case *msg.Sound:
		p.Say(m.Sound, object.Within(m.Volume, 0, 100, 0))
	case *msg.PlayEffect:
		id = p.Model.Effects.ScriptFor(m.Script, m.Intensity)
	case *msg.PlayScript:
		id = m.Script
	}
	if !model.IsScript(id) {
		return true
	}
	script := s.script(model.Look{ID: id})
	p.Play(script.Script, s.Seconds())
	return script.loaded
}

// script returns what has come of a script, and asks for it if need be.
func (s *Set) script(look model.Look) script {
	key := look.Key()
	known := s.scripts[key]
	if known.loaded || len(s.models.asked) >= maxAsked {
		return known
	}
	if len(s.scripts) >= maxScripts {
		clear(s.scripts)
	}
	s.scripts[key] = known
	s.ask(key, look)
	return known
}

// takeScript keeps a loaded model's script, if that is what it was asked for as.
func (s *Set) takeScript(key uint64, m *model.Model, err error) {
	if _, wanted := s.scripts[key]; !wanted {
		return
	}
	loaded := script{loaded: true}
	if err == nil {
		loaded.Script = m.Effects.Default
	}
	s.scripts[key] = loaded
}
