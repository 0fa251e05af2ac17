package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"

	"acdream/actors"
	"acdream/cmd/acdream/internal/pictures"
	"acdream/dat"
	"acdream/internal/install"
	"acdream/internal/land"
	"acdream/messages"
	"acdream/render"
)

// playFlags are the flags of every command that opens a window.
type playFlags struct {
	DatDir string    `placeholder:"DIR" env:"ACDREAM_DAT_DIR" help:"The game's data files. By default the usual folders are tried, and then, offline, the demo world."`
	Demo   bool      `help:"Use the demo world, whatever is installed."`
	At     placeFlag `placeholder:"POSITION" help:"Where the camera starts: /loc text, map coordinates or a town."`
	Walk   bool      `help:"Offline, start on foot."`
	Keys   string    `enum:"retail,wasd" default:"retail" help:"The keys for walking: retail or wasd."`

	Radius          radiusFlag          `placeholder:"N" env:"ACDREAM_STREAM_RADIUS" help:"Landblocks loaded each way, 0 to 25; 2 by default."`
	Time            timeFlag            `placeholder:"0..1" help:"Stop the clock at a time of day; 0.5 is noon."`
	Size            windowSize          `placeholder:"WxH" default:"1280x720" help:"The window's size."`
	Quality         render.Quality      `placeholder:"PRESET" help:"software, low, medium or high. By default high, or software with no GPU."`
	ViewDistance    viewDistanceFlag    `placeholder:"METRES|world" help:"How far the terrain shows; world by default."`
	TerrainError    terrainErrorFlag    `placeholder:"PIXELS" help:"How far out distant terrain may be; by default the quality's."`
	DegradeDistance degradeDistanceFlag `placeholder:"0..100" help:"Metres within which nothing loses detail; by default the quality's."`
	DegradeBias     biasFlag            `placeholder:"-1..1|auto" help:"1 keeps detail longest. auto, the default, follows the frame rate."`
	Disable         render.Switches     `placeholder:"LIST" help:"Switch off any of cull, degrade, occlusion, prefetch, batching, far."`
	Budget          []string            `placeholder:"NAME=VALUE" help:"Set a streaming or memory budget, such as cache=64MB."`
	Screenshot      string              `placeholder:"FILE" help:"Once the view is complete, save a PNG and exit."`

	liveFlags
	traceFlags
}

type playCmd struct{ playFlags }

func (c *playCmd) Run(ctx context.Context, log *slog.Logger) error {
	options := c.options()
	options.Still = c.Screenshot != ""
	album := pictures.NewAlbum()
	defer album.Close()
	return c.play(ctx, log, options, func(s *stage) func(*render.Report) {
		if c.Screenshot != "" {
			return pictures.Once(install.Path(c.Screenshot), s.app)
		}
		return album.Keeper(s.app)
	})
}

// stage is a running game, for whatever watches its frames.
type stage struct {
	app    *actors.App
	viewer *render.Viewer
	dats   *dat.Set
}

// play runs the game until it is closed. watch returns what to call after each frame.
func (f *playFlags) play(ctx context.Context, log *slog.Logger, options render.Options, watch func(*stage) func(*render.Report)) error {
	cfg := actors.Config{Log: log, Budgets: actors.DefaultBudgets()}
	for _, text := range f.Budget {
		if err := cfg.Budgets.Apply(text); err != nil {
			return usageError{err}
		}
	}
	var err error
	if cfg.Telemetry, err = f.startTelemetry(log); err != nil {
		return err
	}
	defer cfg.Telemetry.Shutdown()
	var notice string
	if cfg.Dats, notice, err = f.openDats(); err != nil {
		return err
	}
	defer cfg.Dats.Close()
	if f.online() {
		session := live{demoDats: cfg.Dats}
		defer session.close()
		if cfg.Login, err = session.login(ctx, log, f.withEnvironment()); err != nil {
			return err
		}
	}

	view := render.Config{Options: options, Budgets: cfg.Budgets, Telemetry: cfg.Telemetry, Live: f.online()}
	closeWindow, err := openWindow(&view, f.Size)
	if err != nil {
		return err
	}
	defer closeWindow()
	cfg.Viewer = render.NewViewer(view)
	if !options.Still {
		cfg.Speaker = newSpeaker()
	}
	if notice != "" {
		log.Info(notice)
		cfg.Viewer.Handle(messages.Notice{Text: notice}, nil)
	}
	var onFrame func(*render.Report)
	cfg.OnFrame = func(r *render.Report) { onFrame(r) }
	app := actors.Start(cfg)
	onFrame = watch(&stage{app, cfg.Viewer, cfg.Dats})
	return app.Run(ctx)
}

// openDats falls back to the demo world only offline, and then says so.
func (f *playFlags) openDats() (dats *dat.Set, notice string, err error) {
	if f.Demo || f.sandboxed() {
		dats, err = openDemo()
		return dats, "", err
	}
	dats, err = install.Open(f.DatDir)
	switch {
	case !errors.Is(err, install.ErrNotInstalled):
		return dats, "", err
	case f.online():
		return nil, "", fmt.Errorf("%w; a server needs the game's own files: name their folder with --dat-dir", err)
	}
	dats, err = openDemo()
	return dats, "No game files were found, so this is the demo world.", err
}

func (f *playFlags) options() render.Options {
	o := render.DefaultOptions()
	o.Start, o.Walk = f.start(), f.Walk
	o.Keys, _ = render.NewKeyMap(f.Keys, nil) // the flag takes only presets
	o.Radius = int(f.Radius.or(float64(o.Radius)))
	o.Quality, o.Disabled = f.Quality, f.Disable
	o.TimeOfDay = f.Time.or(o.TimeOfDay)
	o.ViewDistance, o.TerrainError = float32(f.ViewDistance.value), float32(f.TerrainError.value)
	o.DegradeDistance = float32(f.DegradeDistance.or(float64(o.DegradeDistance)))
	o.Bias, o.AutoBias = float32(f.DegradeBias.or(float64(o.Bias))), !f.DegradeBias.set
	return o
}

// start puts the camera over Holtburg, or where --at says. A town's height is
// the game's, which other dats need not share, and map coordinates have none.
func (f *playFlags) start() messages.Aim {
	const eyeHeight, overTown, overTrees = 1.7, 14, 30 // metres
	at := f.At.Position
	if at.Cell == 0 {
		holtburg, _ := land.Parse("Holtburg")
		at = holtburg.Position
		at.Rotation = land.HeadingQuat(0)
	}
	isTown := slices.ContainsFunc(land.Towns(), func(t land.Town) bool { return t.Position.Cell == at.Cell && t.Position.Origin == at.Origin })
	switch {
	case at.Indoors(): // a position is that of someone's feet
		at.Origin[2] += eyeHeight
	case isTown:
		at.Origin[2] = 0
		return messages.Aim{Position: at, Clearance: overTown}
	case !f.At.HasHeight:
		return messages.Aim{Position: at, Clearance: overTrees}
	}
	return messages.Aim{Position: at}
}
