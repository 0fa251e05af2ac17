package soak

import (
	"context"
	"fmt"
	"time"

	"acdream/actors"
	"acdream/messages/play"
)

// player gives commands and reads views while the faults go on. After its first
// error, which ends the run, it does nothing.
type player struct {
	run      *run
	client   *actors.Player
	ctx      context.Context
	err      error
	refusals map[string]int // during this deed, to say why it is stuck
}

func (r *run) player(ctx context.Context) *player {
	return &player{run: r, client: r.app.Player(0), ctx: ctx}
}

// wait lets the storm go on until f, on a goroutine of its own, has returned.
func (p *player) wait(what string, f func(context.Context)) {
	if p.err != nil {
		return
	}
	ctx, cancel := context.WithCancel(p.ctx)
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		f(ctx)
	}()
	p.err = p.run.await(p.ctx, what, func() bool {
		select {
		case <-ended:
			return true
		default:
			return false
		}
	})
	cancel()
	<-ended
}

// do reports whether a command was done. A fault may have it refused, but must not keep it from ending.
func (p *player) do(c play.Command) bool {
	var result error
	p.wait(fmt.Sprintf("the result of %T", c), func(ctx context.Context) { result = p.client.Do(ctx, c) })
	if result != nil {
		refusal := fmt.Sprintf("%T: %v", c, result)
		if p.refusals == nil {
			p.refusals = map[string]int{}
		}
		p.refusals[refusal]++
		p.run.result.Play.Refused++
		p.run.log.Debug("refused", "command", refusal)
	}
	return p.err == nil && result == nil
}

// view returns the views, which are of no use once there is an error.
func (p *player) view() (views play.Views) {
	var err error
	p.wait("the views", func(ctx context.Context) { views, err = p.client.View(ctx) })
	if p.err == nil {
		p.err = err
	}
	return views
}

// soon reports whether the views come to pass a test within a few seconds.
func (p *player) soon(passes func(play.Views) bool) bool {
	const limit = 8 * time.Second
	for start := time.Now(); time.Since(start) < limit; p.pause() {
		if views := p.view(); p.err != nil || passes(views) {
			return p.err == nil
		}
	}
	return false
}

func (p *player) pause() { p.wait("a pause", func(context.Context) { time.Sleep(beat) }) }

// persist tries a deed until it is done.
func (p *player) persist(what string, deed func(play.Views) bool) error {
	clear(p.refusals)
	for start := time.Now(); time.Since(start) < patience; p.pause() {
		if views := p.view(); p.err != nil || deed(views) {
			return p.err
		}
	}
	return fmt.Errorf("stuck: could not %s in %v; the refusals were %v", what, patience, p.refusals)
}
