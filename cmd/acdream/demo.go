package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/alecthomas/kong"
	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"acdream/dat"
	"acdream/internal/app/state"
	"acdream/internal/demo"
)

type demoCmd struct {
	Dir string `arg:"" help:"The folder to write to. The game's own files are never replaced."`
}

func (c *demoCmd) Run() error {
	// An unset shell variable should not fill the current folder.
	if c.Dir == "" {
		return usageError{errors.New("the folder's name is empty")}
	}
	dir := kong.ExpandPath(c.Dir)
	if err := demo.Write(dir, demoProgress()); err != nil {
		return err
	}
	fmt.Printf("Wrote the demo world to %s\n", printable(dir))
	return nil
}

// demoProgress shows the demo world's generation on stderr: as a bar on a terminal, else as a line a stage.
// It shows nothing until it is called.
func demoProgress() demo.Progress {
	if !term.IsTerminal(int(os.Stderr.Fd())) {
		var last string
		return func(stage string, fraction float64) {
			if stage != last {
				fmt.Fprintf(os.Stderr, "Demo world %3.0f%%: %s\n", 100*fraction, stage)
			}
			last = stage
		}
	}
	bar := progressbar.NewOptions(100, progressbar.OptionSetWriter(os.Stderr),
		progressbar.OptionSetPredictTime(false), progressbar.OptionClearOnFinish())
	return func(stage string, fraction float64) {
		bar.Describe("Demo world: " + stage)
		_ = bar.Set(int(100 * fraction)) // a bar that cannot be drawn is no reason to stop
	}
}

// openDemo opens the cached demo world, generating it first if need be.
func openDemo() (*dat.Set, error) { return state.OpenDemo(cacheDir(), demoProgress()) }
