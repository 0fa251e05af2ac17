package sound

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/geom"
	"acdream/internal/outdoors/land"
)

// The form of a Mixer's output: frames a second, each of a left and a right sample.
const (
	Rate     = 44100
	Channels = 2
)

const (
	// A sound is at its full volume within nearMetres, and then falls with the square of the distance.
	nearMetres = 5
	// inaudible is the gain, -50 dB, below which the game does not play a sound.
	inaudible = 0.00316
	// widestPan leaves a sound at one side something in the other ear.
	widestPan = 0.7
	// headroom lets a few loud sounds add up before the limiter must bend them.
	headroom = 0.6
)

// Mixer plays the sounds round a listener. It belongs to one goroutine, and
// its only clock is the number of frames that it has mixed.
type Mixer struct {
	// Volume is the master volume, from 0 to 1.
	Volume float32
	// Effects is the share of it that Play's sounds get, and Ambient that of the surroundings'.
	Effects, Ambient float32

	listener  land.Position
	sources   []Source
	country   country
	voices    []voice
	maxVoices int
	frames    int64
	dropped   int64
}

// A voice is a wave being played.
type voice struct {
	Cue
	// ambient, if set, is the continuous sound that it belongs to, which is everywhere.
	ambient *Ambient
	effect  bool // it came from Play
	// frame is the next to play, at the Mixer's rate. It is negative before the start.
	frame int
	gains [Channels]float32
}

// NewMixer returns a silent Mixer. With maxVoices playing, the quietest gives way.
func NewMixer(maxVoices int) *Mixer {
	return &Mixer{Volume: 1, Effects: 1, Ambient: 1, maxVoices: maxVoices, country: newCountry()}
}

// Surroundings is what a listener is among.
type Surroundings struct {
	Sources  []Source
	Ambience *Ambience
	Terrains []*land.Terrain
	// Openness is how much of the countryside is heard: 1 outdoors, 0 in a dungeon.
	Openness float32
}

// Listen moves the listener. With no cell, it hears nothing.
func (m *Mixer) Listen(at land.Position, around Surroundings) {
	m.listener, m.sources = at, m.sources[:0]
	for _, s := range around.Sources {
		if slices.ContainsFunc(s.Refrains, func(r Refrain) bool { return m.audible(r.Volume, s.At) }) {
			m.sources = append(m.sources, s)
		}
	}
	m.country.survey(at, &around)
}

// Play starts a sound, unless it is too far away to hear.
func (m *Mixer) Play(c Cue) { m.start(voice{Cue: c, effect: true}) }

// Idle reports whether Mix could give only silence until the Mixer is told something.
func (m *Mixer) Idle() bool {
	return len(m.voices) == 0 && (m.Volume == 0 || len(m.sources) == 0 && len(m.country.heard) == 0)
}

// Voices returns how many sounds are playing, and how many there has been no room for.
func (m *Mixer) Voices() (playing int, dropped int64) { return len(m.voices), m.dropped }

func (m *Mixer) audible(volume float32, at land.Position) bool {
	return loudness(m.gainsAt(volume, at)) >= inaudible
}

func loudness(gains [Channels]float32) float32 { return max(gains[0], gains[1]) }

// gainsAt returns how loud something at a position is in each ear.
func (m *Mixer) gainsAt(volume float32, at land.Position) [Channels]float32 {
	way := at.OriginFrom(m.listener.Block()).Sub(m.listener.Origin)
	metres := way.Len()
	if m.listener.Cell == 0 || !(volume > 0 && metres < math.MaxFloat32) {
		return [Channels]float32{}
	}
	far := max(metres, nearMetres)
	gain := min(volume*nearMetres*nearMetres/(far*far), 1)
	// What is close is less to one side, so that it does not leap across as it passes.
	pan := widestPan * way.Dot(m.listener.Rotation.Rotate(mgl32.Vec3{1, 0, 0})) / far
	return [Channels]float32{gain * min(1-pan, 1), gain * min(1+pan, 1)}
}

func (m *Mixer) gainsOf(v *voice) (gains [Channels]float32) {
	if v.ambient != nil {
		gain := min(v.Volume*m.country.share(v.ambient), 1)
		gains = [Channels]float32{gain, gain}
	} else {
		gains = m.gainsAt(v.Volume, v.At)
	}
	// The ear takes the square of a slider's position for an even rise.
	master := m.Volume * m.Ambient
	if v.effect {
		master = m.Volume * m.Effects
	}
	master *= master
	return [Channels]float32{gains[0] * master, gains[1] * master}
}

func (m *Mixer) start(v voice) {
	if v.gains = m.gainsOf(&v); !(loudness(v.gains) > inaudible*m.Volume*m.Volume) || len(v.Wave.Samples) == 0 {
		return
	}
	if len(m.voices) < m.maxVoices {
		m.voices = append(m.voices, v)
		return
	}
	m.dropped++
	quietest := &v
	for i := range m.voices {
		if loudness(m.voices[i].gains) < loudness(quietest.gains) {
			quietest = &m.voices[i]
		}
	}
	*quietest = v
}

// Mix fills out with the next frames.
func (m *Mixer) Mix(out []float32) {
	from := float64(m.frames) / Rate
	m.frames += int64(len(out) / Channels)
	to := float64(m.frames) / Rate
	m.startRefrains(from, to)
	m.country.startAmbients(m, from, to)

	clear(out)
	playing := m.voices[:0]
	for _, v := range m.voices {
		if v.mix(out, m.gainsOf(&v)) {
			playing = append(playing, v)
		}
	}
	clear(m.voices[len(playing):])
	m.voices = playing
	for i, sample := range out {
		out[i] = limit(headroom * sample)
	}
}

func (m *Mixer) startRefrains(from, to float64) {
	for _, s := range m.sources {
		for _, r := range s.Refrains {
			// Rounds are counted at both ends, so that none falls between two calls.
			round := func(seconds float64) float64 { return math.Ceil((seconds + s.Ahead - r.Start) / r.Period) }
			if next := round(from); next < round(to) {
				wait := next*r.Period + r.Start - s.Ahead - from
				m.start(voice{Cue: Cue{r.Wave, r.Volume, s.At}, frame: -int(wait * Rate)})
			}
		}
	}
}

// mix adds the voice to out while its gains slide to new ones, since a step
// would click. It reports whether there is more to hear.
func (v *voice) mix(out []float32, gains [Channels]float32) bool {
	frames, samples := len(out)/Channels, v.Wave.Samples
	left, right := v.gains[0], v.gains[1]
	leftStep, rightStep := (gains[0]-left)/float32(frames), (gains[1]-right)/float32(frames)
	for i := max(0, -v.frame); i < frames; i++ {
		at := int64(v.frame+i) * int64(v.Wave.Rate)
		n := int(at / Rate)
		if n >= len(samples) {
			return false
		}
		a, b := float32(samples[n]), float32(samples[min(n+1, len(samples)-1)])
		sample := (a + (b-a)*float32(at%Rate)*(1.0/Rate)) * (1.0 / -math.MinInt16)
		out[Channels*i] += sample * (left + leftStep*float32(i))
		out[Channels*i+1] += sample * (right + rightStep*float32(i))
	}
	v.frame, v.gains = v.frame+frames, gains
	return loudness(gains) > 0
}

// limit leaves a sample alone up to a knee, and bends the rest to stay within ±1.
func limit(sample float32) float32 {
	const knee = 0.75
	over := geom.Abs(sample) - knee
	if over <= 0 {
		return sample
	}
	return float32(math.Copysign(float64(knee+(1-knee)*over/(over+1-knee)), float64(sample)))
}
