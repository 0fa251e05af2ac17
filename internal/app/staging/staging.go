// Package staging makes the folder in which files are written before they take
// their places, so that a save that is killed leaves nothing for long.
package staging

import (
	"os"
	"path/filepath"
	"strings"
	"time"
)

const (
	prefix = ".acdream-save-"
	// abandonedAfter is far longer than any save takes.
	abandonedAfter = 30 * time.Minute
)

// New makes a hidden folder in dir, for the caller to remove. It first removes
// those that killed saves have left there.
func New(dir string) (string, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return "", err
	}
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), prefix) {
			continue
		}
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > abandonedAfter {
			_ = os.RemoveAll(filepath.Join(dir, entry.Name())) // the next save tries again
		}
	}
	return os.MkdirTemp(dir, prefix)
}
