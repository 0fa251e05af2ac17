package conformance

import (
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"acdream/internal/script/profile"
)

// In both formats the third line counts the entries.
func TestPlayersProfilesAreReadWhole(t *testing.T) {
	paths, err := filepath.Glob(filepath.Join(vectorPath(t, "profiles"), "*.[nu][at][vl]"))
	if err != nil || len(paths) == 0 {
		t.Fatalf("no profiles: %v", err)
	}
	for _, path := range paths {
		text := vectorBytes(t, "profiles/"+filepath.Base(path))
		got, err := profile.Check(text)
		entries := strings.TrimSpace(strings.Split(string(text), "\n")[2])
		if err != nil || "."+got.Kind != filepath.Ext(path) || strconv.Itoa(got.Entries) != entries {
			t.Errorf("%s: got %+v, want %s entries; %v", filepath.Base(path), got, entries, err)
		}
		t.Logf("%s: unsupported: %q", filepath.Base(path), got.Unsupported)
	}
}
