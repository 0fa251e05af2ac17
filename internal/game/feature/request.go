package feature

import (
	"slices"
	"time"

	"acdream/internal/protocol/notice"
	"acdream/messages/play"
)

const (
	// patience is how long a request waits for the server. ACE gives an approach 15 s.
	patience = 20 * time.Second
	// maxOpen requests may wait at once.
	maxOpen = 256
)

// A Request is one command on its way to its one result. A nil Request is never open.
type Request struct {
	owner    *Requests
	ended    func(error) // nil once called
	deadline time.Time
	endedAt  time.Time
}

// Open reports whether the request has yet to end. It may be ended at any time
// by a time-out or by leaving the world.
func (r *Request) Open() bool { return r != nil && r.ended != nil }

// End gives the result, which is nil for done. Only the first call counts.
func (r *Request) End(result error) {
	if !r.Open() {
		return
	}
	ended := r.ended
	r.ended = nil
	r.endedAt = r.owner.now
	ended(result)
}

// Done ends the request as done.
func (r *Request) Done() { r.End(nil) }

// Refuse ends the request with a sentence for the player.
func (r *Request) Refuse(reason string) { r.End(play.Refusal(reason)) }

// Reword passes the result, when it comes, through a function.
func (r *Request) Reword(reword func(error) error) {
	if r.Open() {
		ended := r.ended
		r.ended = func(result error) { ended(reword(result)) }
	}
}

// Prolong gives the request its whole time again, as when one of its steps has been answered.
func (r *Request) Prolong() {
	if r.Open() {
		r.deadline = r.owner.now.Add(patience)
	}
}

// Outcome returns the result that a server's code stands for, which is nil for code 0.
func Outcome(code uint32) error {
	words, show := notice.Words(code, "")
	switch {
	case code == notice.Cancelled:
		return play.Cancelled
	case !show:
		return nil
	}
	return play.Refusal(words)
}

// Requests sees to it that every request ends. The zero value is ready.
type Requests struct {
	now  time.Time
	open []*Request
}

// Begin opens a request. With too many waiting, it has already been refused.
func (q *Requests) Begin(ended func(error)) *Request {
	q.dropEnded()
	r := &Request{owner: q, ended: ended, deadline: q.now.Add(patience)}
	if len(q.open) == maxOpen {
		r.Refuse("Too many commands are waiting for the server.")
		return r
	}
	q.open = append(q.open, r)
	return r
}

// Advance ends the requests whose time has run out.
func (q *Requests) Advance(now time.Time) {
	q.now = now
	q.dropEnded()
	q.end(play.NoAnswer, func(r *Request) bool { return !now.Before(r.deadline) })
}

// EndAll gives every open request a result.
func (q *Requests) EndAll(result error) { q.end(result, func(*Request) bool { return true }) }

// end goes from the newest, so that a command's step ends before the command.
func (q *Requests) end(result error, due func(*Request) bool) {
	if !slices.ContainsFunc(q.open, due) {
		return
	}
	// Ending one may begin another.
	for _, r := range slices.Backward(slices.Clone(q.open)) {
		if due(r) {
			r.End(result)
		}
	}
}

// Deadline returns when Advance next has work, or zero.
func (q *Requests) Deadline() (first time.Time) {
	for _, r := range q.open {
		if r.Open() && (first.IsZero() || r.deadline.Before(first)) {
			first = r.deadline
		}
	}
	return first
}

func (q *Requests) dropEnded() {
	q.open = slices.DeleteFunc(q.open, func(r *Request) bool { return !r.Open() })
}
