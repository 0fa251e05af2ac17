package textfile

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"
)

func TestASaveClearsAwayWhatKilledSavesLeftAndNothingElse(t *testing.T) {
	dir := t.TempDir()
	for name, age := range map[string]time.Duration{
		".acdream-save-1": time.Hour, ".acdream-save-2": 0, "settings.toml20240101": time.Hour, "settings.toml": time.Hour,
	} {
		file, then := filepath.Join(dir, name), time.Now().Add(-age)
		if err := os.WriteFile(file, nil, 0o640); err != nil {
			t.Fatal(err)
		}
		if err := os.Chtimes(file, then, then); err != nil {
			t.Fatal(err)
		}
	}
	file := filepath.Join(dir, "settings.toml")
	if err := Replace(file, []byte("new")); err != nil {
		t.Fatal(err)
	}
	entries, err := os.ReadDir(dir)
	var names []string
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	// Another client is still writing the second.
	if want := []string{".acdream-save-2", "settings.toml", "settings.toml20240101"}; err != nil || !slices.Equal(names, want) {
		t.Errorf("the folder holds %q; %v", names, err)
	}
	if text, err := Open(file, 1); err != nil || string(text) != "new" {
		t.Errorf("the file holds %q; %v", text, err)
	}
}
