// Package effects plays physics scripts and animation hooks, and says where
// their particles are.
//
// No particle is stored or stepped. Each is a function of the time and a seed,
// so an emitter that is out of sight costs nothing, and one moment always
// looks the same.
package effects

import (
	"math"

	"acdream/dat"
)

const (
	// tickSeconds is the game's step, in which an emitter bears at most one particle.
	tickSeconds = 1.0 / 30
	// forever is longer than any session, in seconds, and safe to compute with.
	forever = 1e9
	// maxLifeSeconds bounds a particle's life, and maxAlive an emitter's particles.
	maxLifeSeconds = 1e6
	maxAlive       = 1024
	// maxTrailTicks bounds how far back a trail of particles is looked for.
	maxTrailTicks = 512

	birthsPerSecond = 1 // bits of an emitter's type
	birthsPerMetre  = 2
)

// A flow says when each of an emitter's particles is born. They come in
// rounds: the initial ones at once, then one each interval, and when the
// emitter is full, none until the first has died.
type flow struct {
	initial, perRound int64
	total             int64 // or 0 for no limit
	interval, round   float64
	// longest is the longest life, and most the most that can be alive at once.
	longest float64
	most    int
	// lasts is how long births go on.
	lasts float64
	// spacing, if not 0, drops each birth that comes less than these metres after the last.
	spacing float64
}

func newFlow(e *dat.ParticleEmitter) flow {
	limit := int64(min(max(e.MaxParticles, 0), maxAlive))
	life := clamp(e.Lifespan, 0, maxLifeSeconds)
	f := flow{
		initial: min(max(int64(e.InitialParticles), 0), limit), total: max(int64(e.TotalParticles), 0),
		interval: clamp(e.Birthrate, tickSeconds, forever), perRound: math.MaxInt32, round: 2 * forever,
		longest: life + clamp(math.Abs(e.LifespanRand), 0, maxLifeSeconds), lasts: forever,
	}
	if e.TotalSeconds > 0 {
		f.lasts = min(e.TotalSeconds, forever)
	}
	full := float64(limit)*f.interval < life
	switch {
	case limit == 0:
		return flow{}
	case e.EmitterType&(birthsPerSecond|birthsPerMetre) == 0:
		f.lasts = 0
	case e.EmitterType&birthsPerSecond == 0:
		f.spacing, f.interval, f.most = clamp(e.Birthrate, 1e-3, forever), tickSeconds, int(limit)
		f.longest = min(f.longest, maxTrailTicks*tickSeconds)
		return f
	case full && f.longest > life && f.total == 0 && f.lasts == forever:
		f.interval = life / float64(limit) // lives of unequal length soon even the rounds out
	case full:
		f.perRound, f.round = limit, life
	}
	f.most = int(min(f.initial+int64(f.longest/f.interval)+1, 2*limit))
	if f.total > 0 {
		f.lasts, f.most = min(f.lasts, f.birth(f.total-1)), int(min(int64(f.most), f.total))
	}
	return f
}

// birth returns the seconds after the start at which particle n is born.
func (f *flow) birth(n int64) float64 {
	return float64(n/f.perRound)*f.round + float64(max(n%f.perRound-f.initial+1, 0))*f.interval
}

// newest returns the number of the last particle born by a time, or -1.
func (f *flow) newest(seconds float64) int64 {
	seconds = min(seconds, f.lasts) + 1e-9 // so that rounding loses no birth at that very time
	rounds := math.Floor(seconds / f.round)
	since := int64((seconds - rounds*f.round) / f.interval)
	n := int64(rounds)*f.perRound + min(f.initial+since, f.perRound) - 1
	if f.total > 0 && f.spacing == 0 {
		return min(n, f.total-1)
	}
	return n
}

// clamp also turns NaN into low.
func clamp[F float32 | float64](x, low, high F) F {
	switch {
	case x > high:
		return high
	case x > low:
		return x
	}
	return low
}
