// Package bot stands where a player would: it types lines into a client's world
// when that can take them, and passes on what happens.
package bot

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"acdream/internal/game"
	"acdream/internal/protocol/login"
	"acdream/messages"
)

const (
	// byteTime paces the typing, so that no input can outrun the link's 40 KB/s.
	// Each line counts lineOverhead bytes more.
	byteTime     = time.Second / 20_000
	lineOverhead = 32
	// logOffRepeat is how soon a LogOff that had no effect is sent again.
	logOffRepeat = time.Second
)

// Config joins a bot to its owner and to its client.
type Config struct {
	Account string
	Input   <-chan string
	OnEvent func(Event)            // may be nil
	Send    func(messages.Message) // to the client's world
}

// Bot drives one client.
type Bot struct {
	config  Config
	changed chan struct{} // tells run to look at state

	telling sync.Mutex   // held during OnEvent
	lost    atomic.Int64 // lines and commands that were not typed, or not acknowledged

	mu    sync.Mutex
	state state
}

type state struct {
	link    login.Status
	ready   bool // the character has arrived, and is still there
	arrived bool // it has at some time
}

// New returns a bot, for Run to drive.
func New(config Config) *Bot { return &Bot{config: config, changed: make(chan struct{}, 1)} }

// Observe takes the world's next event. Run acts on it only once OnEvent has
// returned, so that the last event is never cut off by the end of the program.
func (b *Bot) Observe(e game.Event) {
	s := b.current()
	was := s.link
	switch e.Kind {
	case game.LinkChanged:
		s.link = e.Link
		s.ready = s.ready && e.Link.Phase == login.InWorld
	case game.Entered:
		s.ready = true
		s.arrived = true
	case game.Undelivered:
		b.lost.Add(1)
	default:
	}
	defer b.commit(s)
	b.tell(describe(e, was), s.link.Character)
}

func (b *Bot) tell(e Event, character string) {
	if e.Kind == "" || b.config.OnEvent == nil {
		return
	}
	b.telling.Lock()
	defer b.telling.Unlock()
	e.Time = time.Now()
	e.Account = b.config.Account
	e.Character = character
	b.config.OnEvent(e)
}

// lose reports a line that came too late.
func (b *Bot) lose(line string) {
	b.lost.Add(1)
	b.tell(Event{Kind: undelivered, Text: line, Reason: "the session has ended"}, b.current().link.Character)
}

func (b *Bot) current() state {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.state
}

func (b *Bot) commit(s state) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if s == b.state {
		return
	}
	b.state = s
	select {
	case b.changed <- struct{}{}:
	default:
	}
}

// A Supervisor does a piece of work, and makes a panic in it an error.
type Supervisor func(name string, work func() error) error

// Run drives bots until every session is over or ctx ends, and returns the
// reasons of those that failed.
func Run(ctx context.Context, bots []*Bot, supervise Supervisor) error {
	ctx, cancel := context.WithCancel(ctx)
	failures := make([]error, len(bots))
	var playing, draining sync.WaitGroup
	for i, b := range bots {
		playing.Go(func() {
			failures[i] = supervise("driving "+b.config.Account, func() error { return b.run(ctx) })
			if ctx.Err() == nil && !b.current().link.Over() { // its driver has panicked
				b.config.Send(messages.LogOff{})
			}
			draining.Go(func() { b.drain(ctx, supervise) })
		})
	}
	playing.Wait()
	cancel()
	draining.Wait()
	for i, b := range bots {
		if lost := b.lost.Load(); lost > 0 && failures[i] == nil {
			failures[i] = fmt.Errorf("%s: lines that were not sent: %d", b.config.Account, lost)
		}
	}
	return errors.Join(failures...)
}

// drain keeps a bot that has ended from blocking whoever also feeds the others.
func (b *Bot) drain(ctx context.Context, supervise Supervisor) {
	for open := true; open && ctx.Err() == nil; {
		select {
		case line, more := <-b.config.Input:
			open = more
			if more {
				// The line counts as lost, whatever befalls the telling.
				_ = supervise("reporting a line", func() error {
					b.lose(line)
					return nil
				})
			}
		case <-ctx.Done():
		}
	}
}

// run types each line of input, and logs off at its end.
func (b *Bot) run(ctx context.Context) error {
	var (
		held  *string // read, and waiting for the character to be in the world
		ended bool
		pause <-chan time.Time
	)
	defer func() {
		if held != nil {
			b.lose(*held)
		}
	}()
	for {
		s := b.current()
		switch {
		case s.link.Over():
			return b.outcome(s.link)
		case pause != nil:
		case held != nil && s.ready:
			b.config.Send(messages.Typed{Line: *held})
			pause = time.After(time.Duration(len(*held)+lineOverhead) * byteTime)
			held = nil
		case ended && s.arrived:
			b.config.Send(messages.LogOff{IfIdle: true})
			pause = time.After(logOffRepeat)
		}
		next := b.config.Input
		if held != nil || ended {
			next = nil
		}
		select {
		case line, open := <-next:
			ended = !open
			if open {
				held = &line
			}
		case <-pause:
			pause = nil
		case <-b.changed:
		case <-ctx.Done():
			return nil
		}
	}
}

func (b *Bot) outcome(link login.Status) error {
	if link.Phase != login.Failed {
		return nil
	}
	return fmt.Errorf("%s: %s", b.config.Account, link.Reason)
}
