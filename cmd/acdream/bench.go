package main

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"os"
	"time"

	"acdream/cmd/acdream/internal/bench"
	"acdream/cmd/acdream/internal/jsonline"
	"acdream/cmd/acdream/internal/pictures"
	"acdream/internal/app/install"
	"acdream/internal/app/state"
	"acdream/render"
)

// launched is as near to the start of the process as Go code gets.
var launched = time.Now()

type benchCmd struct {
	Scenario string        `arg:"" enum:"flight,town,teleport,horizon,crowd,battle,planet,soak" help:"flight, town, teleport, horizon, crowd, battle, planet or soak."`
	Duration time.Duration `help:"How long to measure, such as 10s; by default the scenario's own time."`
	JSON     bool          `help:"Print the figures as JSON."`
	soakFlags
	playFlags
}

func (c *benchCmd) Run(ctx context.Context, log *slog.Logger) error {
	if c.Duration < 0 {
		return usageError{errors.New("--duration must not be negative")}
	}
	if c.Scenario == "soak" {
		return c.soak(ctx, log)
	}
	if (c.Scenario == "crowd" || c.Scenario == "battle") && !c.online() {
		c.Server = state.Sandbox
	}
	if err := c.checkPlanet(c.Scenario == "planet"); err != nil {
		return err
	}
	options := c.options()
	options.Unpaced = true
	var run *bench.Run
	err := c.play(ctx, log, options, func(s *stage) func(*render.Report) {
		run = bench.Start(bench.Config{
			Scenario: c.Scenario, Duration: c.Duration, Launched: launched, Placed: c.At.Cell != 0 || c.PlanetAt.Planet != nil, Picture: c.Screenshot != "",
			App: s.app, Viewer: s.viewer, Dats: s.dats,
		})
		return run.OnFrame
	})
	if run == nil {
		return err
	}
	result, unfinished := run.Finish()
	if err = cmp.Or(err, unfinished); err != nil {
		return err
	}
	if c.Screenshot != "" {
		if err := pictures.Save(install.Path(c.Screenshot), result.Picture); err != nil {
			return err
		}
	}
	if c.JSON {
		return jsonline.Write(os.Stdout, result)
	}
	return result.Print(os.Stdout)
}
