// Package actors runs acdream's supervision tree:
//
//	app                supervises, and does nothing else
//	├─ render          on the main OS thread: input, camera, all GPU state
//	├─ streaming       what is wanted, in which order, within which budgets
//	│  └─ loader       one for each job in flight
//	├─ audio           mixes what is heard round the camera
//	├─ task            one for each other piece of slow work
//	└─ client          one for each game session
//	   ├─ receiver     the inbound half of the link
//	   ├─ session      the outbound half
//	   ├─ world        the player, the server's objects and chat
//	   └─ script       one for each Lua script
//
// Start builds the parts that a Config asks for, and Run serves them.
package actors

import (
	"cmp"
	"context"
	"errors"
	"log/slog"

	"golang.org/x/sync/errgroup"

	"acdream/actors/internal/audio"
	"acdream/actors/internal/bot"
	"acdream/actors/internal/display"
	"acdream/actors/internal/streaming"
	"acdream/actors/internal/supervise"
	"acdream/dat"
	"acdream/internal/stream/budget"
	"acdream/messages"
	"acdream/render"
	"acdream/telemetry"
)

// Config says which actors to run. The zero value runs none but app.
type Config struct {
	// Log defaults to slog.Default.
	Log *slog.Logger
	// Telemetry, if set, takes the actors' spans and gauges.
	Telemetry *telemetry.Telemetry
	// Dats, if set, are streamed, and let bots walk. They stay the caller's to close after Run.
	Dats *dat.Set
	// Budgets defaults to DefaultBudgets.
	Budgets Budgets
	// Viewer, if set, is driven by a render actor. Run must then be called on
	// the thread that the viewer's window belongs to.
	Viewer *render.Viewer
	// OnFrame, if set, is called on that thread after each frame.
	OnFrame func(*render.Report)
	// Speaker, if set, is played through by an audio actor. One that cannot be
	// opened is silent. It needs a Viewer, whose camera is what listens.
	Speaker Speaker
	// Login, if set, is where the player's own client plays.
	Login *Login
	// Bots are further clients. The app ends when the last of them has.
	Bots []Bot
	// Scripts are the paths of Lua files, each of which runs in every client.
	Scripts []string
	// Intercept, if set, sees each message just before its actor does, on that
	// actor's thread, so it must be safe for concurrent use. If it returns false
	// the actor never sees the message; if it panics, the actor has panicked.
	// It serves to watch actors, stand in for them and inject faults.
	Intercept func(to messages.Address, m messages.Message) bool
	// OnSend, if set, sees each message that one actor has sent to another, on the
	// sender's thread. If it panics, the sender has panicked in mid-handler.
	OnSend func(from, to messages.Address, m messages.Message)
	// OnFeature, if set, is called inside a feature of the game, on world's thread,
	// each time that one has sent to the server, told of an event or set a timer.
	// If it panics, the rest of that feature's handler is lost.
	OnFeature func()
}

// Speaker is a sound device.
type Speaker = audio.Speaker

// Budgets are the limits that streaming and drawing keep to. Start from
// DefaultBudgets, and change one with Apply("cache=64MB").
type Budgets = budget.Set

// DefaultBudgets returns the budgets for this machine.
func DefaultBudgets() Budgets { return budget.Default() }

// App is a running tree of actors.
type App struct {
	log  *slog.Logger
	tree *supervise.Tree
	loop *display.Loop // nil with no viewer
	quit chan error    // holds the first reason to end

	bots      []*bot.Bot
	players   map[int]*Player // by client
	clientsOf map[string]int  // by server
	files     map[filesKey]*files
	streamed  *files
	closers   []func() // release what was lent to the actors, once they have stopped
}

// Start starts the actors. Run must follow.
func Start(cfg Config) *App {
	cfg.Log = slog.New(&throttle{Handler: cmp.Or(cfg.Log, slog.Default()).Handler()})
	a := &App{
		log: cfg.Log, quit: make(chan error, 1), players: map[int]*Player{}, clientsOf: map[string]int{},
		files: map[filesKey]*files{},
	}
	cfg.Budgets = cmp.Or(cfg.Budgets, DefaultBudgets())
	var children []supervise.Spec
	streamingOf := func(files streaming.Files) supervise.Spec {
		return streaming.Spec(files, cfg.Budgets, cfg.Telemetry, 1+len(cfg.Bots))
	}
	if cfg.Dats != nil {
		children = append(children, streamingOf(a.chooseStreamed(cfg)))
	}
	if cfg.Speaker != nil {
		children = append(children, audio.Spec(cfg.Speaker, cfg.Budgets, cfg.Telemetry))
	}
	if cfg.Login != nil || cfg.Viewer != nil {
		children = append(children, a.playerClient(cfg))
	}
	if cfg.Viewer != nil {
		a.loop = display.New(cfg.Viewer, cfg.OnFrame)
		children = append(children, a.loop.Spec())
	}
	children = append(children, a.newBots(cfg)...)
	restarts := cfg.Telemetry.Counter("actors.restarts")
	a.tree = supervise.Start(supervise.Spec{
		Address: messages.App,
		New:     func() supervise.Actor { return &root{children: children, quit: a.quit, streaming: streamingOf} },

		Stateless: true,
	}, supervise.Options{
		Log: cfg.Log, Intercept: cfg.Intercept, OnSend: cfg.OnSend,
		Panicked: func(messages.Address) { restarts.Add(1) },
	})
	return a
}

// Send posts a message to an actor without blocking. It is dropped if there is
// no such actor.
func (a *App) Send(to messages.Address, m messages.Message) { a.tree.Send(to, m) }

// Run blocks until ctx ends, app is told to Quit or the last bot ends. Then it
// stops every actor and waits for them. It returns the error that the Quit
// carried, and the reason of each bot that failed.
func (a *App) Run(ctx context.Context) error {
	ctx, cancel := context.WithCancel(ctx)
	var bots errgroup.Group
	if len(a.bots) > 0 {
		bots.Go(func() error {
			defer cancel()
			return driveBots(ctx, a.log, a.bots)
		})
	}
	// The render actor can stop only while this thread goes on serving it.
	ended := make(chan error, 1)
	go func() {
		var err error
		select {
		case <-ctx.Done():
		case err = <-a.quit:
		}
		cancel()
		a.tree.Stop()
		ended <- err
	}()
	if a.loop != nil {
		a.loop.Run(a.tree)
	}
	<-a.tree.Done()
	for _, release := range a.closers {
		release()
	}
	return errors.Join(<-ended, bots.Wait())
}
