// Package actors runs acdream's supervision tree:
//
//	app                supervises, and does nothing else
//	├─ render          on the main OS thread: input, camera, all GPU state
//	├─ streaming       what is wanted, in which order, within which budgets
//	│  └─ loader       one for each job in flight
//	└─ client          one for each game session
//	   ├─ receiver     the inbound half of the link
//	   ├─ session      the outbound half
//	   └─ world        the player, the server's objects and chat
//
// Start builds the parts that a Config asks for, and Run serves them.
package actors

import (
	"context"
	"log/slog"

	"acdream/actors/internal/supervise"
	"acdream/messages"
)

// Config says which actors to run. The zero value runs none but app.
type Config struct {
	// Log defaults to slog.Default.
	Log *slog.Logger
	// Intercept, if set, sees each message just before its actor does, on that
	// actor's thread, so it must be safe for concurrent use. If it returns false
	// the actor never sees the message; if it panics, the actor has panicked.
	// It serves to watch actors, stand in for them and inject faults.
	Intercept func(to messages.Address, m messages.Message) bool
}

// App is a running tree of actors.
type App struct {
	tree *supervise.Tree
	quit chan error // holds the first reason to end
}

// Start starts the actors. Run must follow.
func Start(cfg Config) *App {
	if cfg.Log == nil {
		cfg.Log = slog.Default()
	}
	a := &App{quit: make(chan error, 1)}
	var children []supervise.Spec
	a.tree = supervise.Start(supervise.Spec{
		Address: messages.App,
		New:     func() supervise.Actor { return root{children: children, quit: a.quit} },
	}, supervise.Options{Log: cfg.Log, Intercept: cfg.Intercept})
	return a
}

// Send posts a message to an actor without blocking. It is dropped if there is
// no such actor.
func (a *App) Send(to messages.Address, m messages.Message) { a.tree.Send(to, m) }

// Run blocks until ctx ends or app is told to Quit, then stops every actor and
// waits for them. It returns the error that the Quit carried.
func (a *App) Run(ctx context.Context) error {
	var err error
	select {
	case <-ctx.Done():
	case err = <-a.quit:
	}
	a.tree.Stop()
	<-a.tree.Done()
	return err
}
