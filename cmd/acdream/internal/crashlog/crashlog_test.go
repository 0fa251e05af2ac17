package crashlog

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
)

func TestBeingKilledIsNoCrash(t *testing.T) {
	const accessViolation, fastFail, minusOne = 0xC0000005, 0xC0000409, 0xFFFFFFFF
	for status, want := range map[uint32]bool{0: false, 1: false, minusOne: false, 2: true, accessViolation: true, fastFail: true} {
		if got := crashed(status); got != want {
			t.Errorf("status %#x: crashed is %v", status, got)
		}
	}
}

func TestOnlyTheOldestLogsGo(t *testing.T) {
	dir := t.TempDir()
	names := []string{"0-notes.txt"}
	for i := range keptLogs + 1 {
		names = append(names, fmt.Sprintf("19990101-0000%02d-1.log", i))
	}
	for _, name := range names {
		if err := os.WriteFile(filepath.Join(dir, name), nil, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	prune(dir)
	for i, name := range names {
		if _, err := os.Stat(filepath.Join(dir, name)); os.IsNotExist(err) != (i == 1) {
			t.Errorf("%s: %v", name, err)
		}
	}
}
