package inventory

import (
	"cmp"
	"slices"
	"time"

	"acdream/internal/game/feature"
	"acdream/internal/game/object"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/notice"
	"acdream/internal/protocol/safetext"
	"acdream/messages/play"
)

const (
	// Some refusals are silent. ACE gives a walk 15 s.
	stepLimit = 8 * time.Second
	walkLimit = 18 * time.Second
	// ACE is busy while the character straightens up after a stoop.
	busyPause   = 400 * time.Millisecond
	busyRetries = 5
	// maxSteps is more than a wield needs to take off all that is in its way.
	maxSteps = 24
)

// queue sends one action at a time, each planned from what is true by then.
type queue struct {
	env     feature.Env
	objects *object.Store
	jobs    []*job // the first is under way
	flying  *step  // sent, or pausing before it is tried again
	// behind is set from a time-out until the server has answered a ping. All that it
	// said before has come by then, so the next step is not planned from old places.
	behind bool
}

// A job is one command.
type job struct {
	request *feature.Request
	item    msg.GUID
	// plan returns the next step, or nil if nothing is left to do.
	plan    func() (*step, error)
	steps   int
	retries int
}

// A step is one action.
type step struct {
	action  msg.Message
	about   [2]msg.GUID // what a refusal may name
	walks   bool        // the server may walk the player up to something
	more    bool        // the job goes on after it
	answers func(m msg.Message) bool
	settled func() bool // if set, what must also be true after the answer

	answered, pausing, busy bool
	reason                  string // that the server has given in words
}

func (q *queue) add(item msg.GUID, r *feature.Request, plan func() (*step, error)) {
	if !q.env.InWorld() {
		r.End(play.NotInWorld)
		return
	}
	if q.behind { // nothing else drops those that have run out of time
		q.jobs = slices.DeleteFunc(q.jobs, func(j *job) bool { return !j.request.Open() })
	}
	q.jobs = append(q.jobs, &job{request: r, item: item, plan: plan})
	q.advance()
}

// advance begins the next step. Ending a request may add a job, and so call it again.
func (q *queue) advance() {
	for q.flying == nil && !q.behind && len(q.jobs) > 0 {
		j := q.jobs[0]
		if !j.request.Open() {
			q.finish(nil)
			continue
		}
		s, err := j.plan()
		j.steps++
		switch {
		case s == nil:
			q.finish(err)
		case j.steps > maxSteps:
			q.finish(play.NoAnswer)
		default:
			q.send(j, s)
		}
	}
}

func (q *queue) finish(result error) {
	j := q.jobs[0]
	q.jobs = slices.Delete(q.jobs, 0, 1)
	q.flying = nil
	j.request.End(result)
}

func (q *queue) send(j *job, s *step) {
	q.flying = s
	for _, waiting := range q.jobs {
		waiting.request.Prolong()
	}
	limit := stepLimit
	if s.walks {
		limit = walkLimit
		q.env.Approach(j.request)
	}
	if err := q.env.Act(s.action); err != nil {
		q.finish(err)
		return
	}
	q.env.After(limit, func() {
		if q.flying == s {
			q.catchUp()
			q.finish(play.NoAnswer)
		}
	})
}

func (q *queue) catchUp() {
	q.behind = true
	_ = q.env.Act(&msg.Ping{}) // timers do not run with no server
	q.env.After(stepLimit, func() {
		if q.behind {
			q.catchUp()
		}
	})
}

// handle follows the step in flight, even if its request has been cancelled:
// the server may carry it out all the same.
func (q *queue) handle(m msg.Message) {
	if _, ok := m.(*msg.Pong); ok && q.behind {
		q.behind = false
		q.advance()
		return
	}
	s := q.flying
	if s == nil || s.pausing {
		return
	}
	switch m := m.(type) {
	case *msg.Notice:
		s.reason = safetext.Text(m.Text)
	case *msg.Failure:
		s.busy = m.Code == notice.Busy
		s.explain(m.Code, "")
	case *msg.FailureText:
		s.explain(m.Code, safetext.Name(m.Text))
	case *msg.MoveRefused:
		if q.concerns(s, m.GUID) {
			q.refuse(s, m.Code)
		}
		return
	}
	s.answered = s.answered || s.answers(m)
	if !s.answered || s.settled != nil && !s.settled() {
		return
	}
	if s.more {
		q.flying = nil
	} else {
		q.finish(nil)
	}
	q.advance()
}

func (s *step) explain(code uint32, subject string) {
	if words, show := notice.Words(code, subject); show {
		s.reason = words
	}
}

// concerns tells a refusal of the step from a late one of another item. ACE may
// name nothing, the player, or a new stack that it has not sent.
func (q *queue) concerns(s *step, guid msg.GUID) bool {
	return slices.Contains(s.about[:], guid) || guid == q.objects.Self() || q.objects.Get(guid) == nil
}

func (q *queue) refuse(s *step, code uint32) {
	if j := q.jobs[0]; s.busy && j.retries < busyRetries {
		j.retries++
		s.pausing = true
		q.env.After(busyPause, func() {
			if q.flying == s {
				q.flying = nil
				q.advance()
			}
		})
		return
	}
	q.finish(cmp.Or[error](feature.Outcome(code), play.Refusal(cmp.Or(s.reason, "The server would not move that."))))
	q.advance()
}

// items returns those that wait to be moved.
func (q *queue) items() (guids []msg.GUID) {
	for _, j := range q.jobs {
		if j.request.Open() {
			guids = append(guids, j.item)
		}
	}
	return guids
}

func (q *queue) clear() {
	q.jobs = nil
	q.behind = false
	q.flying = nil
}
