package sandbox

import (
	"slices"
	"sort"
	"time"
)

type timer struct {
	due time.Time
	run func()
}

// after runs a function later. Those that are due together run in the order given.
func (r *realm) after(delay time.Duration, run func()) {
	due := r.now.Add(delay)
	i := sort.Search(len(r.timers), func(i int) bool { return r.timers[i].due.After(due) })
	r.timers = slices.Insert(r.timers, i, timer{due, run})
}

// after runs a function later, unless the player has left by then.
func (p *player) after(delay time.Duration, run func()) {
	p.realm.after(delay, func() {
		if p.character.player == p {
			run()
		}
	})
}

// runTimer runs the first timer if it is due, and reports whether it was.
func (r *realm) runTimer() bool {
	if len(r.timers) == 0 || r.timers[0].due.After(r.now) {
		return false
	}
	run := r.timers[0].run
	r.timers = slices.Delete(r.timers, 0, 1)
	run()
	return true
}
