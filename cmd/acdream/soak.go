package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"strings"
	"time"

	"acdream/actors"
	"acdream/cmd/acdream/internal/jsonline"
	"acdream/cmd/acdream/internal/soak"
	"acdream/internal/app/state"
	"acdream/render"
)

// soakFlags are those of `bench soak` alone.
type soakFlags struct {
	Panics   int           `default:"1000" help:"For soak: the fewest panics to inject."`
	Seed     uint64        `default:"1" help:"For soak: chooses the faults."`
	Recovery time.Duration `default:"1s" help:"For soak: how soon after a panic the picture must be whole."`
}

func (c *benchCmd) soak(ctx context.Context, log *slog.Logger) error {
	const usual = 30 * time.Minute
	if c.Server != "" && !c.sandboxed() {
		return usageError{errors.New("soak plays only on a sandbox of its own: leave out --server")}
	}
	c.liveFlags = liveFlags{Server: state.Sandbox}
	// Small caches are full from the first reading on, so their filling is not taken for a leak.
	c.Budget = append([]string{"cache=8MB", "assets=64MB"}, c.Budget...)
	cfg := soak.Config{Duration: cmp.Or(c.Duration, usual), Panics: c.Panics, Seed: c.Seed, Recovery: c.Recovery, Log: soak.NewLog(log)}
	options := c.options()
	options.Unpaced = true
	options.AutoBias = false // it sets its own pace
	var result *soak.Result
	err := c.inWindow(ctx, slog.New(cfg.Log), options, func(app actors.Config, view render.Config) (err error) {
		view.Live = true
		app.Dats = view.Foyer.Stage.Dats
		app.Viewer = render.NewViewer(view)
		result, err = soak.Run(ctx, cfg, app)
		return err
	})
	switch {
	case err != nil:
		return err
	case c.JSON:
		err = jsonline.Write(os.Stdout, result)
	default:
		err = result.Print(os.Stdout)
	}
	if len(result.Broken) > 0 {
		return fmt.Errorf("the soak failed: %s", strings.Join(result.Broken, "; "))
	}
	return err
}
