package sound

import (
	"math/rand/v2"

	"acdream/internal/outdoors/land"
)

// Clip is a wave and how to play it. The zero Clip is silence.
type Clip struct {
	Wave                *Wave
	Probability, Volume float32
}

// Table holds an object's sounds: for each type, the clips to choose from.
type Table map[uint32][]Clip

// Pick returns one of a type's clips, or silence if there is none.
func (t Table) Pick(soundType uint32, random *rand.Rand) Clip {
	clips := t[soundType]
	if len(clips) == 0 {
		return Clip{}
	}
	return clips[random.IntN(len(clips))]
}

// Plays rolls against the clip's probability.
func (c Clip) Plays(random *rand.Rand) bool {
	return c.Wave != nil && c.Volume > 0 && random.Float32() < c.Probability
}

// Cue is a sound to play once, now.
type Cue struct {
	Wave   *Wave
	Volume float32
	At     land.Position
}

// Refrain is a sound that something makes again and again.
type Refrain struct {
	Wave          *Wave
	Volume        float32
	Start, Period float64 // seconds
}

// Source is a thing that stands in a landblock and makes sounds for ever.
type Source struct {
	At       land.Position
	Refrains []Refrain
	// Ahead is seconds added to the clock, so that like things are not in step.
	Ahead float64
}
