package feature

import (
	"slices"
	"time"

	"acdream/internal/protocol/notice"
)

// lateUseDone is how long after a request is cancelled its UseDone may still come.
const lateUseDone = 2 * time.Second

// Uses matches each UseDone, which names nothing, with the action that it ends.
// Using, casting, buying and selling all end so. The zero value is ready.
type Uses struct{ waiting []use }

type use struct {
	request *Request
	done    func(code uint32)
}

// Add notes an action that has been sent.
func (u *Uses) Add(r *Request, done func(code uint32)) {
	u.dropStale()
	if done == nil {
		done = func(code uint32) { r.End(Outcome(code)) }
	}
	u.waiting = append(u.waiting, use{r, done})
}

// Done takes a UseDone. It ends the oldest action, unless it refuses the newest as busy.
func (u *Uses) Done(code uint32) {
	u.dropStale()
	if len(u.waiting) == 0 {
		return
	}
	i := 0
	if code == notice.Busy {
		i = len(u.waiting) - 1
	}
	ended := u.waiting[i]
	u.waiting = slices.Delete(u.waiting, i, i+1)
	if ended.request.Open() {
		ended.done(code)
	}
}

func (u *Uses) dropStale() {
	u.waiting = slices.DeleteFunc(u.waiting, func(w use) bool {
		r := w.request
		timedOut := !r.endedAt.Before(r.deadline)
		return !r.Open() && (timedOut || r.owner.now.Sub(r.endedAt) > lateUseDone)
	})
}
