// Package soak plays live against a sandbox while everything goes wrong, and
// checks that the game keeps its promises.
//
// A run is two storms, a tenth and nine tenths of its time. After each, the same
// calm tour ends in a reading of memory, so that the two readings compare.
package soak

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"os"
	"time"

	"acdream/actors"
	"acdream/messages"
	"acdream/telemetry"
)

const account = "soak"

// Config says how long and how hard to try.
type Config struct {
	Duration time.Duration
	Panics   int
	Seed     uint64
	// Recovery is how long after a panic the picture must be whole.
	Recovery time.Duration
	// Log is what the app and its viewer log to.
	Log *Log
}

// run is what the script, on its own goroutine, works with.
type run struct {
	Config
	log       *slog.Logger
	telemetry *telemetry.Telemetry
	random    *rand.Rand
	app       *actors.App

	server   *server
	network  *network
	cells    *cellFile
	injector *injector
	observer *observer
	screen   *screen

	began   time.Time
	stormed time.Duration
	poked   int
	result  Result
}

// Run runs an app that has a Viewer of a live game, Telemetry and the demo
// world's Dats, which it never changes. Call it on the viewer's thread. An error
// means that the run could not be made; what it found is in the Result.
func Run(ctx context.Context, cfg Config, app actors.Config) (*Result, error) {
	r := &run{
		Config: cfg, log: app.Log, telemetry: app.Telemetry, random: rand.New(rand.NewPCG(cfg.Seed, 0)), began: time.Now(),
		network: newNetwork(cfg.Seed), observer: newObserver(), screen: newScreen(app.Viewer.Device),
	}
	r.injector = newInjector(cfg.Seed, r.observer.panicked)
	r.result = Result{Scenario: "soak", Renderer: app.Viewer.Device.Info().Renderer, Seed: cfg.Seed}

	var err error
	if r.server, err = startServer(app.Dats); err != nil {
		return nil, err
	}
	defer r.server.stop()
	if r.cells, err = copyCellFile(app.Dats.Cell); err != nil {
		return nil, err
	}
	defer r.cells.remove()

	dir, err := os.MkdirTemp("", "acdream-soak-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	lua, err := writeLua(dir)
	if err != nil {
		return nil, err
	}
	app.Scripts = append(app.Scripts, lua)

	dats := *app.Dats
	dats.Cell = r.cells.File
	app.Dats = &dats
	app.Speaker = new(silence)
	app.Login = &actors.Login{Server: r.server.address, Account: account, Password: actors.NewPassword("soak"), Listen: r.network.listen}
	app.OnFrame = r.screen.watcher(r.observer)
	app.Intercept = func(to messages.Address, m messages.Message) bool {
		r.injector.strike(to, m, false)
		r.observer.see(to, m)
		return true
	}
	app.OnSend = func(from, _ messages.Address, m messages.Message) { r.injector.strike(from, m, true) }
	app.OnFeature = r.injector.strikeFeature
	r.app = actors.Start(app)
	r.play(ctx)
	if ctx.Err() != nil {
		return nil, errors.New("the benchmark was stopped before it had finished")
	}
	r.tally()
	r.result.judge(cfg)
	return &r.result, nil
}

// play runs the app on this thread and the script on another, until both have ended.
func (r *run) play(ctx context.Context) {
	ctx, cancel := context.WithCancelCause(ctx)
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		defer cancel(nil)
		if err := r.script(ctx); err != nil {
			r.result.Broken = append(r.result.Broken, err.Error())
		}
	}()
	if err := r.app.Run(ctx); err != nil {
		cancel(fmt.Errorf("the app ended: %w", err))
	}
	cancel(errEnded)
	<-ended
}

var errEnded = errors.New("the app ended")

// tally gathers what each part has counted.
func (r *run) tally() {
	res := &r.result
	res.Seconds = time.Since(r.began).Seconds()
	res.Panics, res.PanicsBy = r.injector.tally()
	res.MidHandlerPanics, res.FeaturePanics = r.injector.inMidHandler()
	res.PacketsDropped, res.PacketsDelayed = r.network.tally()
	r.observer.tally(res)
	res.Errors = int(r.Log.errors.Load())
	for _, reading := range r.telemetry.AppendReadings(nil) {
		if reading.Name == "actors.restarts" {
			res.Restarts = int(reading.Value)
		}
	}
}
