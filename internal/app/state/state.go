// Package state holds what lasts as long as the window: the settings, and the
// way from one stage to the next, be it the start screen or a world.
//
// A State belongs to the main thread, which its methods never keep waiting
// unless they say so. It starts no goroutine: work on files, the keyring and
// the network is handed to its owner as a Task, and takes effect in Poll.
package state

import (
	"context"
	"fmt"
	"log/slog"
	"slices"

	"acdream/dat"
	"acdream/internal/app/servers"
	"acdream/internal/app/settings"
)

// Config is what a State is made from.
type Config struct {
	Log *slog.Logger
	// Run has a task done without blocking. If it is nil, each is done on the spot.
	Run func(Task)
	// SettingsFile may be empty, and then settings last only for this run.
	SettingsFile string
	// Override, if set, lays flags over the file's settings. It is not saved.
	Override func(*settings.Settings)
	// DatDir is the folder that a flag names, which beats a server's own.
	DatDir   string
	CacheDir string
}

// State is what lies behind the screens. Its exported fields are for reading.
type State struct {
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
	ctx      context.Context // ends on Close
	cancel   context.CancelFunc
	running  []*running
	warnings []string

	unsaved    []func(*settings.Settings)
	saving     *running
	saveFailed bool

	places windowPlaces

	opening  *opening
	next     *Stage
	preview  Preview
	backdrop *dat.Set
}

// New reads the settings, and starts at the start screen. Close must follow.
func New(cfg Config) *State {
	s := &State{Log: cfg.Log, config: cfg, Settings: settings.Default(), Revision: 1}
	s.ctx, s.cancel = context.WithCancel(context.Background())
	if cfg.SettingsFile != "" {
		var err error
		if s.Settings, err = settings.Load(cfg.SettingsFile); err != nil {
			s.Warn(fmt.Errorf("%w.\nThe usual settings are in use, and the file is left as it is", err))
		} else {
			s.Warn(settings.CheckKeys(cfg.SettingsFile))
		}
	}
	s.loadPlaces()
	if cfg.Override != nil {
		cfg.Override(&s.Settings)
	}
	return s
}

// Close waits until the settings and the windows' places are saved, and closes the stage's files.
func (s *State) Close() {
	for s.saving != nil {
		s.finish(s.saving, <-s.saving.result)
	}
	for s.places.saving != nil {
		s.finish(s.places.saving, <-s.places.saving.result)
	}
	s.release()
	if s.next != nil {
		closeFiles(s.next.Dats)
	}
	s.cancel()
}

// Warn logs an error, if there is one, and queues it for the player to read.
func (s *State) Warn(err error) {
	if err != nil && !slices.Contains(s.warnings, err.Error()) {
		s.Log.Warn("problem", "error", err)
		s.warnings = append(s.warnings, err.Error())
	}
}

// TakeWarning returns the oldest warning, or "".
func (s *State) TakeWarning() string {
	if len(s.warnings) == 0 {
		return ""
	}
	oldest := s.warnings[0]
	s.warnings = s.warnings[1:]
	return oldest
}

// Change changes the settings at once, and their file soon. It is called for
// each, the second time in a task.
func (s *State) Change(change func(*settings.Settings)) {
	change(&s.Settings)
	s.Revision++
	if s.config.SettingsFile != "" {
		s.unsaved = append(s.unsaved, change)
		s.save()
	}
}

// save writes one batch at a time, so a dragged slider makes few writes.
func (s *State) save() {
	if s.saving != nil || len(s.unsaved) == 0 {
		return
	}
	file, changes := s.config.SettingsFile, s.unsaved
	s.unsaved = nil
	s.saving = s.start("saving the settings", func() error {
		return settings.Update(file, func(to *settings.Settings) {
			for _, change := range changes {
				change(to)
			}
		})
	}, s.saved)
}

func (s *State) saved(err error) {
	// Once is enough to be told that the disk is full.
	if !s.saveFailed {
		s.Warn(err)
	}
	s.saving = nil
	s.saveFailed = err != nil
	s.save()
}
