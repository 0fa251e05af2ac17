// Package display is the render actor, a shell round render.Viewer, and the
// loop that runs it on the main OS thread.
package display

import (
	"math"
	"time"

	"acdream/actors/internal/supervise"
	"acdream/messages"
	"acdream/render"
)

// retryInterval is how often a Frame is offered to an actor that is not there
// to take it: not started yet, or waiting to restart.
const retryInterval = 5 * time.Millisecond

// Loop is the render actor's dispatcher, and the actor itself. Everything but
// Schedule happens on the goroutine that calls Run.
type Loop struct {
	viewer  *render.Viewer
	onFrame func(*render.Report)
	work    chan func()
	due     bool // a Frame has been sent and not yet drawn
	rest    time.Duration
}

// New returns the loop of a viewer. onFrame may be nil.
func New(viewer *render.Viewer, onFrame func(*render.Report)) *Loop {
	// A mailbox schedules one function at a time. A restart of app briefly makes two.
	return &Loop{viewer: viewer, onFrame: onFrame, work: make(chan func(), 4)}
}

// Spec describes the render actor.
func (l *Loop) Spec() supervise.Spec {
	return supervise.Spec{Address: messages.Render, New: func() supervise.Actor { return l }, Dispatcher: l}
}

// Schedule implements protoactor's Dispatcher.
func (l *Loop) Schedule(f func()) { l.work <- f }

// Throughput implements protoactor's Dispatcher. Any less has the mailbox call
// Gosched, which beside busy loaders costs hundreds of milliseconds.
func (l *Loop) Throughput() int { return math.MaxInt }

// Receive implements supervise.Actor.
func (l *Loop) Receive(ctx *supervise.Context, m messages.Message) {
	if _, isFrame := m.(messages.Frame); !isFrame {
		l.viewer.Handle(m, ctx)
		return
	}
	// Those offered during a back-off are all still queued, and count as one.
	if !l.due {
		return
	}
	l.due = false
	report := l.viewer.Frame()
	l.rest = report.Rest
	if l.onFrame != nil {
		l.onFrame(report)
	}
}

// Run draws frames, and handles the actor's other messages between them, until
// the tree has stopped.
func (l *Loop) Run(tree *supervise.Tree) {
	timer := time.NewTimer(0)
	defer timer.Stop()
	for {
		l.due = true
		l.rest = retryInterval
		tree.Send(messages.Render, messages.Frame{})
		for len(l.work) > 0 {
			(<-l.work)()
		}
		if l.rest <= 0 {
			continue
		}
		timer.Reset(l.rest)
		for resting := true; resting; {
			select {
			case f := <-l.work:
				f()
			case <-timer.C:
				resting = false
			case <-tree.Done():
				return
			}
		}
	}
}
