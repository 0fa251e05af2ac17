package feature

import (
	"slices"
	"time"
)

// Timers holds what features want done later. The zero value is ready.
type Timers struct{ waiting []timer } // soonest first

type timer struct {
	at   time.Time
	call func()
}

// Add has a function called at a time.
func (t *Timers) Add(at time.Time, call func()) {
	i := len(t.waiting)
	for i > 0 && t.waiting[i-1].at.After(at) {
		i--
	}
	t.waiting = slices.Insert(t.waiting, i, timer{at, call})
}

// Advance calls those that are due. One that panics is not called again.
func (t *Timers) Advance(now time.Time) {
	// The count keeps a timer that sets itself again at once from looping.
	for left := len(t.waiting); left > 0 && len(t.waiting) > 0 && !t.waiting[0].at.After(now); left-- {
		call := t.waiting[0].call
		t.waiting = slices.Delete(t.waiting, 0, 1)
		call()
	}
}

// Deadline returns when Advance next has work, or zero.
func (t *Timers) Deadline() time.Time {
	if len(t.waiting) == 0 {
		return time.Time{}
	}
	return t.waiting[0].at
}
