// Package foyer holds what lasts as long as the window: the settings, and the
// way from one stage to the next, be it the start screen or a world.
//
// A Foyer belongs to the main thread, which its methods never keep waiting
// unless they say so. Work on files, the keyring and the network runs on
// goroutines of its own, and takes effect in Poll.
package foyer

import (
	"context"
	"fmt"
	"log/slog"
	"runtime/debug"
	"slices"

	"acdream/internal/app/servers"
	"acdream/internal/app/settings"
)

// Config is what a Foyer is made from.
type Config struct {
	Log *slog.Logger
	// SettingsFile may be empty, and then settings last only for this run.
	SettingsFile string
	// Override, if set, lays flags over the file's settings. It is not saved.
	Override func(*settings.Settings)
	CacheDir string
}

// Foyer is the state behind the menus. Its exported fields are for reading.
type Foyer struct {
	Log      *slog.Logger
	Settings settings.Settings
	// Revision rises when Settings or Community changes.
	Revision int
	Stage    Stage
	Files    Files
	// Community is the list as last downloaded.
	Community   []servers.Server
	Downloading bool
	// Blurred is set by the viewer while the window is out of focus, so that
	// the next stage's viewer knows.
	Blurred bool

	config   Config
	ctx      context.Context
	cancel   context.CancelFunc
	done     chan func()
	problems []string

	unsaved    []func(*settings.Settings)
	saving     bool
	saveFailed bool

	opening *opening
	next    *Stage
	fitting fitting
}

// New reads the settings, and starts at the start screen. Close must follow.
func New(cfg Config) *Foyer {
	f := &Foyer{Log: cfg.Log, config: cfg, Settings: settings.Default(), Revision: 1, done: make(chan func())}
	f.ctx, f.cancel = context.WithCancel(context.Background())
	if cfg.SettingsFile != "" {
		var err error
		if f.Settings, err = settings.Load(cfg.SettingsFile); err != nil {
			f.Complain(fmt.Errorf("%w.\nThe usual settings are in use, and the file is left as it is", err))
		}
	}
	if cfg.Override != nil {
		cfg.Override(&f.Settings)
	}
	return f
}

// Close waits until the settings are saved, and closes the stage's files.
func (f *Foyer) Close() {
	for f.saving {
		(<-f.done)()
	}
	f.release()
	if f.next != nil {
		f.next.close()
	}
	f.cancel()
}

// Poll takes in the work that has finished.
func (f *Foyer) Poll() {
	for {
		select {
		case commit := <-f.done:
			commit()
		default:
			return
		}
	}
}

// background runs work, which must touch nothing of f's, and has Poll call then
// with its outcome. A panic in work is an error.
func background[T any](f *Foyer, work func() (T, error), then func(T, error)) {
	go func() {
		var result T
		var err error
		defer func() {
			if reason := recover(); reason != nil {
				f.Log.Error("background work panicked", "reason", reason, "stack", string(debug.Stack()))
				err = fmt.Errorf("acdream has a fault: %v", reason)
			}
			select {
			case f.done <- func() { then(result, err) }:
			case <-f.ctx.Done():
			}
		}()
		debug.SetPanicOnFault(true) // a mapped file may have been cut short
		result, err = work()
	}()
}

// Complain logs an error, if there is one, and queues it for the player to read.
func (f *Foyer) Complain(err error) {
	if err != nil && !slices.Contains(f.problems, err.Error()) {
		f.Log.Warn("problem", "error", err)
		f.problems = append(f.problems, err.Error())
	}
}

// TakeProblem returns the oldest complaint, or "".
func (f *Foyer) TakeProblem() (problem string) {
	if len(f.problems) > 0 {
		problem, f.problems = f.problems[0], f.problems[1:]
	}
	return problem
}

// Change changes the settings at once, and their file soon. It is called for
// each, the second time on another goroutine.
func (f *Foyer) Change(change func(*settings.Settings)) {
	change(&f.Settings)
	f.Revision++
	if f.config.SettingsFile != "" {
		f.unsaved = append(f.unsaved, change)
		f.save()
	}
}

// save writes one batch at a time, so a dragged slider makes few writes.
func (f *Foyer) save() {
	if f.saving || len(f.unsaved) == 0 {
		return
	}
	file, changes := f.config.SettingsFile, f.unsaved
	f.saving, f.unsaved = true, nil
	background(f, func() (struct{}, error) {
		return struct{}{}, settings.Update(file, func(s *settings.Settings) {
			for _, change := range changes {
				change(s)
			}
		})
	}, func(_ struct{}, err error) {
		// Once is enough to be told that the disk is full.
		if err != nil && !f.saveFailed {
			f.Complain(err)
		}
		f.saving, f.saveFailed = false, err != nil
		f.save()
	})
}
