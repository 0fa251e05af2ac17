// Package fault finds which part of an actor's work keeps panicking, so that a
// restart can give up that part and keep the rest.
//
// It recovers nothing. A [Ledger] outlives the actor's incarnations, and the
// part that was entered and never left is the one that panicked.
package fault

import (
	"slices"
	"time"
)

const (
	// A part is given up when it has panicked maxStrikes times within the window.
	// Fewer may be bad luck, and cost only the work that was under way.
	maxStrikes = 3
	window     = 10 * time.Second
)

// Ledger keeps the record of an actor's parts, which P names. The zero value is ready.
type Ledger[P comparable] struct {
	running P
	inside  bool
	strikes []strike[P] // within the window
	lost    map[P]bool
}

type strike[P comparable] struct {
	part P
	at   time.Time
}

// Enter notes that a part is about to run, or reports false if it has been given
// up. Call Leave after it, and never with defer. Parts do not nest.
func (l *Ledger[P]) Enter(part P) bool {
	l.running = part
	l.inside = !l.Lost(part)
	return l.inside
}

// Leave notes that the part has returned.
func (l *Ledger[P]) Leave() { l.inside = false }

// Lost reports whether a part has been given up.
func (l *Ledger[P]) Lost(part P) bool { return len(l.lost) > 0 && l.lost[part] }

// Restarted blames the part that was running, if one was, and reports whether
// that has now been given up.
func (l *Ledger[P]) Restarted(now time.Time) (part P, lost bool) {
	if !l.inside {
		return part, false
	}
	l.inside = false
	part = l.running
	l.strikes = slices.DeleteFunc(l.strikes, func(s strike[P]) bool { return now.Sub(s.at) > window })
	l.strikes = append(l.strikes, strike[P]{part, now})
	count := 0
	for _, s := range l.strikes {
		if s.part == part {
			count++
		}
	}
	if count < maxStrikes {
		return part, false
	}
	if l.lost == nil {
		l.lost = map[P]bool{}
	}
	l.lost[part] = true
	return part, true
}

// Forgive gives every part another chance.
func (l *Ledger[P]) Forgive() {
	l.strikes = nil
	l.lost = nil
}
