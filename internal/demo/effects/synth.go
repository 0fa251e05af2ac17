package effects

import (
	"encoding/binary"
	"math"
	"math/rand/v2"

	"acdream/dat"
	"acdream/internal/demo/kit"
)

// rate is the samples a second of every wave.
const rate = 22050

// A voice gives each sample in turn, from its time in seconds and white noise from -1 to 1.
type voice func(t, noise float64) float64

// record adds a voice as 16-bit mono PCM, as loud as it can be.
func record(c *kit.Catalog, id uint32, seconds float64, v voice) {
	random := rand.New(rand.NewPCG(uint64(id), 0))
	samples := make([]float64, int(seconds*rate))
	var peak float64
	for i := range samples {
		const fadeSamples = 200 // so that it cannot end in a click
		samples[i] = v(float64(i)/rate, 2*random.Float64()-1) * min(1, float64(len(samples)-1-i)/fadeSamples)
		peak = max(peak, math.Abs(samples[i]))
	}
	const pcm, channels, width = 1, 1, 2
	wave := &dat.Wave{ID: id}
	for _, field := range []uint16{pcm, channels, rate, 0, width * rate, 0, width, 8 * width, 0} {
		wave.Header = binary.LittleEndian.AppendUint16(wave.Header, field)
	}
	for _, sample := range samples {
		wave.Data = binary.LittleEndian.AppendUint16(wave.Data, uint16(int16(sample/peak*math.MaxInt16)))
	}
	c.Put(id, wave)
}

func sine(turns float64) float64 { return math.Sin(2 * math.Pi * turns) }

func fraction(x float64) float64 { return x - math.Floor(x) }

// swell rises from 0 to 1 and falls again as x goes from 0 to 1.
func swell(x float64) float64 { return sine(x / 2) }

// struck is the loudness of something hit at time 0.
func struck(t, decaySeconds float64) float64 {
	const attackSeconds = 0.002
	if t < 0 {
		return 0
	}
	return min(t/attackSeconds, 1) * math.Exp(-t/decaySeconds)
}

// A resonator is a state-variable filter.
type resonator struct{ low, band float64 }

// pass returns what is near a pitch, and the less else the sharper it is.
func (r *resonator) pass(in, hz, sharpness float64) float64 {
	f := 2 * sine(hz/rate/2)
	r.low += f * r.band
	r.band += f * (in - r.low - r.band/sharpness)
	return r.band / sharpness
}
