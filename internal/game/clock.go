package game

import (
	"time"

	"acdream/internal/game/figure"
	"acdream/internal/physics"
)

// maxAdvance is how long one Advance may spend before only the player moves. It is
// less than a Tick, so no crowd can keep the world from its messages.
const maxAdvance = 20 * time.Millisecond

// clock is a World's time, and the server's.
type clock struct {
	now     time.Time
	ticks   physics.Clock
	stepped time.Time // when the last step was due

	serverSeconds float64 // at serverAt; 0 if unknown
	serverAt      time.Time
}

// SetClock takes the server's clock, as it stood at a time of ours.
func (w *World) SetClock(seconds float64, at time.Time) {
	const maxSeconds = 1e11
	if seconds > 0 && seconds < maxSeconds {
		w.clock.serverSeconds = seconds
		w.clock.serverAt = at
		w.dirty = true
	}
}

// Advance moves the world on to a time. Call it before telling it anything.
func (w *World) Advance(now time.Time) {
	elapsed := now.Sub(w.clock.now)
	w.clock.now = now
	w.figures.SetTime(now)
	if w.objects.SetTime(now) {
		w.sweep()
	}
	w.env.requests.Advance(now)
	w.env.timers.Advance(now)
	if !w.stepping() {
		return
	}
	ability := w.character.Ability()
	if !w.config.Live {
		ability = offlineAbility
	}
	stepPlayer := func(f *figure.Figure) { w.motion.Step(f, ability) }
	late := func() bool { return w.config.Clock != nil && w.config.Clock().Sub(now) > maxAdvance }
	for range w.clock.ticks.Advance(elapsed) {
		w.figures.Step(stepPlayer, late)
		w.clock.stepped = now.Add(-w.clock.ticks.Spare())
		w.dirty = true
	}
}

// Deadline returns when Advance next has work, or zero if it has none until something happens.
func (w *World) Deadline() time.Time {
	due := earlier(w.env.requests.Deadline(), w.env.timers.Deadline())
	if w.stepping() {
		due = earlier(due, w.clock.now.Add(physics.Tick-w.clock.ticks.Spare()))
	}
	return due
}

// earlier takes zero for never.
func earlier(a, b time.Time) time.Time {
	if a.IsZero() || !b.IsZero() && b.Before(a) {
		return b
	}
	return a
}

// stepping reports whether anyone would notice a step.
func (w *World) stepping() bool {
	if w.config.Viewer {
		return w.objects.Self() != 0
	}
	return w.motion.Moving()
}
