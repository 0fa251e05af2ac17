package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"acdream/dat"
	"acdream/internal/app/install"
	"acdream/internal/inspect"
)

type datCmd struct {
	Verify datVerifyCmd `cmd:"" help:"Decode every record and image in a folder of data files."`
	Ls     datLsCmd     `cmd:"" help:"List a file's records: id, type and stored size."`
	Show   datShowCmd   `cmd:"" help:"Print a record's fields as JSON."`
	Export datExportCmd `cmd:"" help:"Save an image as PNG, a sound as WAV, or any record's bytes."`
}

type datVerifyCmd struct {
	Dir  string `arg:"" optional:"" env:"ACDREAM_DAT_DIR" help:"The folder of data files; by default, the usual install folders."`
	JSON bool   `help:"Print the report as JSON."`
}

func (c *datVerifyCmd) Run(ctx context.Context) error {
	dir, err := install.Folder(c.Dir)
	if err != nil {
		return err
	}
	bar := progressbar.NewOptions(1,
		progressbar.OptionSetWriter(os.Stderr),
		progressbar.OptionSetVisibility(term.IsTerminal(int(os.Stderr.Fd()))),
		progressbar.OptionSetDescription("Verifying"),
		progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionShowCount(),
		progressbar.OptionClearOnFinish(),
	)
	report, err := inspect.Verify(ctx, dir, func(done, total int) {
		bar.ChangeMax(total)
		_ = bar.Set(done) // a bar that cannot be drawn is no reason to stop
	})
	_ = bar.Finish()
	if err != nil {
		return err
	}
	if c.JSON {
		err = json.NewEncoder(os.Stdout).Encode(report)
	} else {
		err = report.Print(os.Stdout)
	}
	if err == nil && report.Failed > 0 {
		return fmt.Errorf("the files in %s failed verification", dir)
	}
	return err
}

type datLsCmd struct {
	File datFile `arg:"" help:"A .dat file."`
	JSON bool    `help:"Print an array of {id, type, size, compressed, date, iteration}."`
}

func (c *datLsCmd) Run() error {
	return c.File.with(func(f *dat.File) error { return inspect.List(os.Stdout, f, c.JSON) })
}

type datShowCmd struct {
	File datFile    `arg:"" help:"A .dat file."`
	ID   inspect.ID `arg:"" help:"The record's id, in hex."`
	JSON bool       `help:"Print on one line."`
}

func (c *datShowCmd) Run() error {
	return c.File.with(func(f *dat.File) error { return inspect.Show(os.Stdout, f, c.ID, c.JSON) })
}

type datExportCmd struct {
	File   datFile    `arg:"" help:"A .dat file."`
	ID     inspect.ID `arg:"" help:"The record's id, in hex."`
	Output string     `short:"o" required:"" placeholder:"OUT" help:"The file to write."`
	Raw    bool       `help:"Save the record's bytes, inflated if need be."`
}

func (c *datExportCmd) Run() error {
	return c.File.with(func(f *dat.File) error { return inspect.Export(f, c.ID, c.Output, c.Raw) })
}

// A datFile is the path of one data file, as pasted.
type datFile string

func (path datFile) with(use func(*dat.File) error) error {
	f, err := dat.Open(install.Path(string(path)))
	if err != nil {
		return err
	}
	return errors.Join(use(f), f.Close())
}
