// Package remote joins a program's goroutines to a client's world: it sends
// their commands and questions, and hands each its answer.
package remote

import (
	"context"
	"fmt"
	"sync"
	"time"

	"acdream/internal/game"
	"acdream/internal/protocol/login"
	"acdream/messages"
	"acdream/messages/play"
)

const (
	maxEvents = 1024
	// byteTime paces commands, so that no loop can outrun the link's 40 KB/s.
	// Each counts commandOverhead bytes more than its fields.
	byteTime        = time.Second / 20_000
	commandOverhead = 32
)

// Remote is one client's. World calls Observe, Finish and Show, which never block.
type Remote struct {
	send func(messages.Message)

	mu      sync.Mutex
	stage   stage
	changed chan struct{} // closed, and made anew, when stage changes
	lastID  uint64
	waiting map[uint64]chan answer
	events  chan play.Event // nil until asked for
	nextAt  time.Time       // when the next command may go
}

type stage uint8

const (
	outside stage = iota // on the way in, for the first time or again
	inside
	over   // the session has ended
	closed // and so has its world
)

type answer struct {
	views play.Views
	err   error
}

// New returns a remote for the world that send posts to. With no server it is in from the start.
func New(live bool, send func(messages.Message)) *Remote {
	r := &Remote{send: send, changed: make(chan struct{}), waiting: map[uint64]chan answer{}}
	if !live {
		r.stage = inside
	}
	return r
}

// Start hands world a command, and returns a function that waits for its result.
func (r *Remote) Start(ctx context.Context, c play.Command) (result func() error) {
	select {
	case <-time.After(r.pace(len(fmt.Sprint(c)) + commandOverhead)):
	case <-ctx.Done():
		return ctx.Err
	}
	await := r.ask(ctx, func(id uint64) messages.Message { return messages.Do{Command: c, ID: id} })
	return sync.OnceValue(func() error { return await().err })
}

// View returns the views.
func (r *Remote) View(ctx context.Context) (play.Views, error) {
	await := r.ask(ctx, func(id uint64) messages.Message { return messages.WantViews{ID: id} })
	a := await()
	return a.views, a.err
}

// pace returns how long a command of so many bytes must wait for its turn.
func (r *Remote) pace(bytes int) time.Duration {
	r.mu.Lock()
	defer r.mu.Unlock()
	now := time.Now()
	wait := max(r.nextAt.Sub(now), 0)
	r.nextAt = now.Add(wait + time.Duration(bytes)*byteTime)
	return wait
}

// ask sends a question, and returns a function that waits for the answer.
func (r *Remote) ask(ctx context.Context, question func(id uint64) messages.Message) func() answer {
	reply := make(chan answer, 1)
	id, err := r.enlist(ctx, reply)
	if err != nil {
		return func() answer { return answer{err: err} }
	}
	r.send(question(id))
	return func() answer {
		select {
		case a := <-reply:
			return a
		case <-ctx.Done():
			r.deliver(id, answer{})
			return answer{err: ctx.Err()}
		}
	}
}

// enlist waits for the character to be in the world, and numbers a question.
func (r *Remote) enlist(ctx context.Context, reply chan answer) (uint64, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for r.stage == outside && ctx.Err() == nil {
		changed := r.changed
		r.mu.Unlock()
		select {
		case <-changed:
		case <-ctx.Done():
		}
		r.mu.Lock()
	}
	if ctx.Err() != nil {
		return 0, ctx.Err()
	}
	if r.stage != inside {
		return 0, play.NotInWorld
	}
	r.lastID++
	r.waiting[r.lastID] = reply
	return r.lastID, nil
}

func (r *Remote) deliver(id uint64, a answer) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if reply := r.waiting[id]; reply != nil {
		delete(r.waiting, id)
		reply <- a
	}
}

// Finish takes the result of a Do.
func (r *Remote) Finish(id uint64, result error) { r.deliver(id, answer{err: result}) }

// Show takes the answer to a WantViews.
func (r *Remote) Show(id uint64, views play.Views) { r.deliver(id, answer{views: views}) }

// Events returns the channel of events.
func (r *Remote) Events() <-chan play.Event {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.events == nil {
		r.events = make(chan play.Event, maxEvents)
		if r.stage == closed {
			close(r.events)
		}
	}
	return r.events
}

// Observe takes the world's next event, and reports false if there was no room for it.
func (r *Remote) Observe(e game.Event) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	switch {
	case r.stage == closed:
		return true
	case e.Kind == game.Entered:
		r.enter(inside)
	case e.Kind == game.LinkChanged && e.Link.Over():
		r.enter(over)
	case e.Kind == game.LinkChanged && e.Link.Phase != login.InWorld:
		r.enter(outside)
	}
	if e.Play == nil || r.events == nil {
		return true
	}
	select {
	case r.events <- e.Play:
		return true
	default:
		return false
	}
}

func (r *Remote) enter(next stage) {
	r.stage = next
	close(r.changed)
	r.changed = make(chan struct{})
}

// Close ends all waiting, once the world has stopped for good. It may be called again.
func (r *Remote) Close() {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.stage == closed {
		return
	}
	r.enter(closed)
	for _, reply := range r.waiting {
		reply <- answer{err: play.CutOff}
	}
	clear(r.waiting)
	if r.events != nil {
		close(r.events)
	}
}
