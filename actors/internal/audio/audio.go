// Package audio is the actor round the mixer: it keeps a speaker a little
// ahead of the clock, and sleeps while there is nothing to hear.
package audio

import (
	"time"

	"acdream/actors/internal/supervise"
	"acdream/internal/asset/sound"
	"acdream/internal/stream/budget"
	"acdream/messages"
	"acdream/telemetry"
)

const (
	// Sound is mixed in chunks of 10 ms, until a lead of them waits to be played.
	// That is both the delay of a sound and the longest stall that is not heard,
	// so it grows each time the speaker runs dry and shrinks while it does not.
	chunkFrames                   = sound.Rate / 100
	leastLead, mostLead, leadStep = 6 * chunkFrames, 25 * chunkFrames, 4 * chunkFrames
	topUpEvery                    = 15 * time.Millisecond
)

// Speaker plays 44,100 frames a second, each a left and a right sample from -1 to 1.
type Speaker interface {
	// Open may block. It is called again by each later App and after each restart.
	Open() error
	// Queued returns how many frames have been written and not yet played.
	Queued() int
	// Write queues a copy of the samples, without blocking.
	Write(samples []float32)
}

// failing is a Speaker that can tell when its device has gone.
type failing interface {
	// Err is called only after Open has succeeded.
	Err() error
}

// state outlives the actor's restarts.
type state struct {
	speaker Speaker
	budgets budget.Set
	volume  float32
	balance messages.SetBalance
	voices  *telemetry.Gauge
	dropped *telemetry.Counter
}

// Spec describes the audio actor of a speaker.
func Spec(speaker Speaker, budgets budget.Set, tel *telemetry.Telemetry) supervise.Spec {
	s := &state{speaker, budgets, 1, messages.SetBalance{Effects: 1, Ambient: 1}, tel.Gauge("audio.voices", telemetry.Items), tel.Counter("audio.dropped")}
	s.voices.SetLimit(budgets.Voices)
	return supervise.Spec{Address: messages.Audio, New: func() supervise.Actor { return &actor{state: s, lead: leastLead} }}
}

type actor struct {
	*state
	mixer   *sound.Mixer // nil unless the speaker is open
	around  sound.Surroundings
	chunk   [chunkFrames * sound.Channels]float32
	waking  bool // a Tick is on its way
	lead    int  // frames
	counted int64
}

func (a *actor) Receive(ctx *supervise.Context, m messages.Message) {
	switch m := m.(type) {
	case messages.Started:
		// A sound server that hangs must not keep the app from ending.
		go func() { ctx.Send(messages.Audio, messages.SpeakerOpened{Err: a.speaker.Open()}) }()
	case messages.SpeakerOpened:
		if m.Err != nil {
			ctx.Log().Debug("there will be no sound", "cause", m.Err)
			return
		}
		a.mixer, a.counted = sound.NewMixer(int(a.budgets.Voices)), 0
		ctx.Send(messages.Render, messages.WantListener{Now: true})
	case messages.SetVolume:
		a.volume = unit(m.Volume)
	case messages.SetBalance:
		a.balance = messages.SetBalance{Effects: unit(m.Effects), Ambient: unit(m.Ambient)}
	case messages.Stopping:
		a.voices.Set(0)
		return
	}
	if a.mixer != nil && a.speakerWorks(ctx) {
		a.play(ctx, m)
	}
}

// unit holds a volume between 0 and 1, and makes NaN 0.
func unit(volume float32) float32 {
	if volume > 0 {
		return min(volume, 1)
	}
	return 0
}

// speakerWorks tells the player if it does not, and stops the mixing.
func (a *actor) speakerWorks(ctx *supervise.Context) bool {
	speaker, ok := a.speaker.(failing)
	if !ok || speaker.Err() == nil {
		return true
	}
	a.mixer = nil
	a.voices.Set(0)
	ctx.Log().Warn("the sound device has gone", "cause", speaker.Err())
	ctx.Send(messages.Render, messages.Notice{Text: "The sound device has gone. Start acdream again to get sound back."})
	return false
}

func (a *actor) play(ctx *supervise.Context, m messages.Message) {
	a.mixer.Volume = a.volume
	a.mixer.Effects = a.balance.Effects
	a.mixer.Ambient = a.balance.Ambient
	switch m := m.(type) {
	case messages.Tick:
		a.waking = false
		a.adaptLead()
	case messages.Listener:
		ctx.Send(messages.Render, messages.WantListener{})
		survey(&a.around, &m)
		a.mixer.Listen(m.Position, a.around)
	case messages.PlaySounds:
		for _, cue := range m.Cues {
			a.mixer.Play(cue)
		}
	}
	for range (a.lead - a.speaker.Queued()) / chunkFrames {
		if a.mixer.Idle() {
			break
		}
		a.mixer.Mix(a.chunk[:])
		a.speaker.Write(a.chunk[:])
	}
	playing, dropped := a.mixer.Voices()
	a.voices.Set(int64(playing))
	a.dropped.Add(dropped - a.counted)
	a.counted = dropped
	if !a.mixer.Idle() && !a.waking {
		a.waking = true
		ctx.Wake(topUpEvery)
	}
}

func (a *actor) adaptLead() {
	if a.speaker.Queued() == 0 && !a.mixer.Idle() {
		a.lead = min(a.lead+leadStep, mostLead)
	} else {
		a.lead = max(a.lead-1, leastLead)
	}
}
