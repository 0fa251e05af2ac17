package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"

	"acdream/cmd/acdream/internal/pictures"
	"acdream/internal/app/install"
	"acdream/internal/app/settings"
	"acdream/internal/app/state"
	"acdream/internal/outdoors/land"
	"acdream/messages"
	"acdream/render"
)

// playFlags are the flags of every command that opens a window.
type playFlags struct {
	DatDir     string          `placeholder:"DIR" env:"ACDREAM_DAT_DIR" help:"The game's data files. By default the saved folder, this one, the program's and the usual ones are tried, and then, offline, the demo world."`
	Demo       bool            `help:"Use the demo world, whatever is installed."`
	At         placeFlag       `placeholder:"POSITION" help:"Where the camera starts: /loc text, map coordinates or a town."`
	PlanetAt   planetPlaceFlag `placeholder:"LAT,LON[,METRES[,HEADING[,PITCH]]]" help:"Offline, start over the planet: degrees north and east of Dereth, and the height above the ground."`
	PlanetSeed uint64          `default:"1" placeholder:"N" help:"What the planet round Dereth is generated from; 1 by default."`
	Walk       bool            `help:"Offline, start on foot."`
	Keys       *string         `enum:"retail,wasd" help:"The keys for walking: retail, the default, or wasd."`

	Radius          radiusFlag          `placeholder:"N" env:"ACDREAM_STREAM_RADIUS" help:"Landblocks loaded each way, 0 to 25; 2 by default."`
	Time            timeFlag            `placeholder:"0..1" help:"Stop the clock at a time of day; 0.5 is noon."`
	Size            windowSize          `placeholder:"WxH" help:"The window's size in pixels. By default it is as you left it, or else 1280x720."`
	Quality         *render.Quality     `placeholder:"PRESET" help:"software, low, medium or high. By default high, or software with no GPU."`
	Look            lookFlag            `placeholder:"LOOK" help:"enhanced, the default, or classic: the game's own picture."`
	ViewDistance    viewDistanceFlag    `placeholder:"METRES|world" help:"How far the terrain shows; world by default."`
	TerrainError    terrainErrorFlag    `placeholder:"PIXELS" help:"How far out distant terrain may be; by default the quality's."`
	DegradeDistance degradeDistanceFlag `placeholder:"0..100" help:"Metres within which nothing loses detail; by default the quality's."`
	DegradeBias     biasFlag            `placeholder:"-1..1|auto" help:"1 keeps detail longest. auto, the default, follows the frame rate."`
	Disable         render.Switches     `placeholder:"LIST" help:"Switch off any of cull, degrade, occlusion, prefetch, batching, far, shadows, impostors, lamps, water, planet."`
	Budget          []string            `placeholder:"NAME=VALUE" help:"Set a streaming or memory budget, such as cache=64MB."`
	Screenshot      string              `placeholder:"FILE" help:"Once the view is complete, save a PNG and exit."`

	liveFlags
	traceFlags
	scriptFlags
}

type playCmd struct{ playFlags }

func (c *playCmd) Run(ctx context.Context, log *slog.Logger) error {
	if err := c.checkPlanet(false); err != nil {
		return err
	}
	options := c.options()
	options.Still = c.Screenshot != ""
	saving := startTasks(log)
	defer saving.stop()
	album := pictures.NewAlbum(saving.app)
	defer album.Close()
	saved := false
	err := c.play(ctx, log, options, func(s *stage) func(*render.Report) {
		if c.Screenshot != "" {
			return pictures.Once(install.Path(c.Screenshot), s.app, &saved)
		}
		return album.Keeper(s.app, s.viewer.Telemetry)
	})
	if err == nil && c.Screenshot != "" && !saved {
		return errors.New("stopped before the screenshot was saved")
	}
	return err
}

// skipsStart reports whether the flags ask for a world, and not the start screen.
func (f *playFlags) skipsStart() bool {
	return f.Demo || f.At.Cell != 0 || f.PlanetAt.Planet != nil || f.Walk || f.online()
}

// plan says which world the flags ask for. It falls back to the demo world only
// offline, and then says so.
func (f *playFlags) plan(ctx context.Context, app *state.State) (plan state.Plan, err error) {
	flags := f.withEnvironment()
	plan.Demo = f.Demo || f.sandboxed()
	if !plan.Demo {
		plan.Dir, err = install.Folder(app.FolderFor(flags.Server))
	}
	switch absent := errors.Is(err, install.ErrNotInstalled); {
	case absent && f.online():
		err = fmt.Errorf("%w; a server needs the game's own files: name their folder with --dat-dir", err)
	case absent:
		plan, err = state.Plan{Demo: true, Notice: state.NoFilesNotice}, nil
	case err == nil && f.online():
		plan.Login, err = flags.credentials(ctx, app.Settings)
	}
	return plan, err
}

// override lays the flags and the environment over the settings file.
func (f *playFlags) override(s *settings.Settings) {
	g := &s.Graphics
	s.DatDir, g.Radius = cmp.Or(f.DatDir, s.DatDir), int(f.Radius.or(float64(g.Radius)))
	g.ViewDistance, g.DegradeDistance = f.ViewDistance.or(g.ViewDistance), f.DegradeDistance.or(g.DegradeDistance)
	if f.Quality != nil {
		g.Quality = f.Quality.String()
	}
	g.Look = cmp.Or(string(f.Look), g.Look)
	if f.Keys != nil {
		s.Controls.Preset = *f.Keys
	}
}

// options holds the flags that are not also settings.
func (f *playFlags) options() render.Options {
	o := render.DefaultOptions()
	o.Start, o.Walk, o.Disabled = f.start(), f.Walk, f.Disable
	o.TimeOfDay, o.TerrainError = f.Time.or(o.TimeOfDay), float32(f.TerrainError.value)
	o.Bias, o.AutoBias = float32(f.DegradeBias.or(float64(o.Bias))), !f.DegradeBias.set
	o.PlanetSeed = f.PlanetSeed
	return o
}

// start puts the camera over Holtburg, or where --at says. A town's height is
// the game's, which other dats need not share, and map coordinates have none.
func (f *playFlags) start() messages.Aim {
	const eyeHeight, overTown, overTrees = 1.7, 14, 30 // metres
	if f.PlanetAt.Planet != nil {
		return f.PlanetAt.Aim
	}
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
