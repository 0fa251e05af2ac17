package install

import (
	"os"
	"path/filepath"
	"testing"

	"acdream/dat"
)

func TestTheWorkingAndThenTheProgramsFolderComeBeforeTheUsual(t *testing.T) {
	usual := install(t, filepath.Join(fakeHome(t), "Documents", "Asheron's Call"), dat.Portal, dat.Cell)
	working := t.TempDir()
	t.Chdir(working)
	wantFolder := func(want string) {
		t.Helper()
		if got, err := Folder(""); err != nil || got != want {
			t.Errorf("found %q, %v; want %q", got, err, want)
		}
	}
	wantFolder(usual)

	program, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = os.Remove(filepath.Join(filepath.Dir(program), dat.Portal.FileName()))
		_ = os.Remove(filepath.Join(filepath.Dir(program), dat.Cell.FileName()))
	})
	wantFolder(install(t, filepath.Dir(program), dat.Portal, dat.Cell))
	wantFolder(install(t, working, dat.Portal, dat.Cell))
}
