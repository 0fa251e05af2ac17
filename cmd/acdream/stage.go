package main

import (
	"cmp"
	"context"
	"errors"
	"log/slog"

	"acdream/actors"
	"acdream/dat"
	"acdream/internal/app/install"
	"acdream/internal/app/settings"
	"acdream/internal/app/state"
	"acdream/internal/stream/budget"
	"acdream/render"
)

// stage is a running app, for whatever watches its frames.
type stage struct {
	app    *actors.App
	viewer *render.Viewer
	dats   *dat.Set
}

// watcher returns what to call after each of a stage's frames.
type watcher func(*stage) func(*render.Report)

// play opens the window and runs an app in it for each stage: the start screen,
// and each world. So nothing of one world is left in the next.
func (f *playFlags) play(ctx context.Context, log *slog.Logger, options render.Options, watch watcher) error {
	return f.inWindow(ctx, log, options, func(cfg actors.Config, view render.Config) error {
		if !options.Still {
			cfg.Speaker = newSpeaker()
		}
		files := &captures{first: f.Capture}
		for {
			if err := runStage(ctx, cfg, view, files, watch); err != nil || ctx.Err() != nil || !view.Foyer.Advance() {
				return err
			}
		}
	})
}

// inWindow opens all that outlasts a stage, and the first stage, for as long as use runs.
func (f *playFlags) inWindow(ctx context.Context, log *slog.Logger, options render.Options, use func(actors.Config, render.Config) error) (err error) {
	cfg := actors.Config{Log: log, Budgets: budget.Lean()}
	for _, text := range f.Budget {
		if err := cfg.Budgets.Apply(text); err != nil {
			return usageError{err}
		}
	}
	if cfg.Telemetry, err = f.startTelemetry(log, !scripted(options)); err != nil {
		return err
	}
	defer cfg.Telemetry.Shutdown()
	log = cfg.Telemetry.Remembered(log)
	cfg.Log = log
	tasks := startTasks(log)
	defer tasks.stop()
	app := f.newState(log, options, tasks)
	defer app.Close()
	if cfg.Scripts, err = f.scripts(""); err != nil {
		return err
	}
	// A folder that has gone must not keep the player out of the game.
	if all, err := f.scripts(app.Settings.ScriptDir); err != nil {
		app.Warn(err)
	} else {
		cfg.Scripts = all
	}
	if err := f.firstStage(ctx, app, options); err != nil {
		return err
	}
	view := render.Config{Options: options, Budgets: cfg.Budgets, Telemetry: cfg.Telemetry, Foyer: (*state.Foyer)(app)}
	closeWindow, err := openWindow(&view, f.Size)
	if err != nil {
		return err
	}
	defer func() { err = cmp.Or(closeWindow(), err) }()
	return use(cfg, view)
}

// scripted reports whether there is no player: this is a screenshot or a benchmark.
func scripted(o render.Options) bool { return o.Still || o.Unpaced }

func (f *playFlags) newState(log *slog.Logger, options render.Options, tasks tasks) *state.State {
	cfg := state.Config{Log: log, Run: tasks.run, Override: f.override, DatDir: f.DatDir, CacheDir: cacheDir()}
	var err error
	if !options.Unpaced { // a benchmark must mean the same on every machine
		cfg.SettingsFile, err = settings.Path()
	}
	app := state.New(cfg)
	app.Warn(err)
	return app
}

// firstStage opens the world that the flags ask for, if any, so that bad files
// are refused before there is a window. Only the demo world is made behind one.
func (f *playFlags) firstStage(ctx context.Context, app *state.State, options render.Options) error {
	if f.Capture != "" && scripted(options) && !f.online() {
		return usageError{errors.New("--capture has no session to record: give --server")}
	}
	if !f.skipsStart() && !scripted(options) {
		if f.DatDir == "" {
			return nil
		}
		dats, err := install.Open(f.DatDir)
		if err != nil {
			return err
		}
		return dats.Close()
	}
	plan, err := f.plan(ctx, app)
	if err != nil {
		return err
	}
	if !plan.Demo || scripted(options) {
		return app.Open(plan, demoProgress())
	}
	app.Begin(plan)
	return app.Await()
}

func runStage(ctx context.Context, cfg actors.Config, view render.Config, files *captures, watch watcher) (err error) {
	now := view.Foyer.Stage
	if now.Notice != "" {
		cfg.Log.Info(now.Notice)
	}
	cfg.Dats = now.Dats
	if now.Dats == nil {
		cfg.Speaker = nil
		cfg.Scripts = nil
	} else if now.Login != nil {
		session := live{demoDats: now.Dats}
		defer session.close()
		if cfg.Login, err = session.connect(cfg.Log, now.Login, files.next()); err != nil {
			return err
		}
		cfg.Login.Pick = !scripted(view.Options)
		view.Live = true
	}
	cfg.Viewer = render.NewViewer(view)
	var onFrame func(*render.Report)
	cfg.OnFrame = func(r *render.Report) { onFrame(r) }
	app := actors.Start(cfg)
	onDisplayLost(func() { leaveWithoutDisplay(app, cfg.Login != nil) })
	onFrame = watch(&stage{app, cfg.Viewer, cfg.Dats})
	return app.Run(ctx)
}
