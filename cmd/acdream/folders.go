package main

import (
	"log/slog"
	"os"
	"path/filepath"

	"acdream/internal/app/settings"
)

// cacheDir is where the demo world, the server list and patches are kept, or "" if there is nowhere.
func cacheDir() string {
	dir, err := os.UserCacheDir()
	if err != nil {
		return ""
	}
	return filepath.Join(dir, "acdream")
}

// loadSettings is for commands that only read them.
func loadSettings(log *slog.Logger) settings.Settings {
	path, err := settings.Path()
	if err != nil {
		return settings.Default()
	}
	saved, err := settings.Load(path)
	if err != nil {
		log.Warn("using the default settings", "error", err)
	} else if err := settings.CheckKeys(path); err != nil {
		log.Warn("some settings are ignored", "error", err)
	}
	return saved
}
