package install

import (
	"errors"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"acdream/dat"
	"acdream/internal/testworld/dattest"
)

// install makes a folder with the given kinds of file in it.
func install(t *testing.T, dir string, kinds ...dat.Kind) string {
	t.Helper()
	if err := os.MkdirAll(dir, 0o700); err != nil {
		t.Fatal(err)
	}
	for _, kind := range kinds {
		dattest.Write(t, dir, kind, nil)
	}
	return dir
}

func fakeHome(t *testing.T) string {
	t.Helper()
	if runtime.GOOS == "windows" {
		t.Skip("these are the folders and the shell habits of other systems")
	}
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("WINEPREFIX", filepath.Join(home, "prefix"))
	return home
}

func TestPastedFolders(t *testing.T) {
	home := fakeHome(t)
	dir := install(t, filepath.Join(home, "Asheron's Call"), dat.Portal, dat.Cell)
	for _, pasted := range []string{
		dir, dir + "/", " " + dir + "\r\n", `"` + dir + `"`, `'` + dir + `' `, dir + `"`,
		home + `/Asheron\'s\ Call `, `'` + home + `/Asheron'\''s Call'`, "~/Asheron's Call",
		dir + "/client_cell_1.dat", `"` + dir + `/client_portal.dat"`, (&url.URL{Scheme: "file", Path: dir}).String(),
	} {
		set, err := Open(pasted)
		if err != nil {
			t.Errorf("%q: %v", pasted, err)
			continue
		}
		if got := filepath.Dir(set.Portal.Name()); got != dir {
			t.Errorf("%q opened %s", pasted, got)
		}
		if err := set.Close(); err != nil {
			t.Error(err)
		}
	}
	if odd := install(t, filepath.Join(home, `really "odd" `)); Path(odd) != odd {
		t.Errorf("a folder that exists as typed became %q", Path(odd))
	}
}

func TestPastedMistakes(t *testing.T) {
	home := fakeHome(t)
	install(t, filepath.Join(home, "Documents", "Asheron's Call"), dat.Portal, dat.Cell) // must not stand in
	note := filepath.Join(home, "notes.txt")
	if err := os.WriteFile(note, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	for pasted, want := range map[string]string{
		home + "/absent": `there is no data folder at "`,
		`""`:             "there is no data folder",
		note:             "is not a folder",
		home:             "client_portal.dat and client_cell_1.dat are missing",
	} {
		if _, err := Open(pasted); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", pasted, err, want)
		}
	}
}

func TestUsualFoldersInOrder(t *testing.T) {
	home := fakeHome(t)
	documents := install(t, filepath.Join(home, "Documents", "Asheron's Call"))
	if _, err := Folder(""); !errors.Is(err, ErrNotInstalled) {
		t.Errorf("with only an empty folder: %v", err)
	}

	install(t, documents, dat.Portal)
	if _, err := Folder(""); err == nil || errors.Is(err, ErrNotInstalled) || !strings.Contains(err.Error(), "client_cell_1.dat missing") {
		t.Errorf("with half an installation: %v", err)
	}

	for _, prefix := range []string{".wine", "prefix"} {
		want := install(t, filepath.Join(home, prefix, "drive_c", "Turbine", "Asheron's Call"), dat.Portal, dat.Cell)
		if got, err := Folder(""); got != want {
			t.Errorf("found %q, %v; want %q", got, err, want)
		}
	}
}

func TestOldInstallationIsToldAsSuch(t *testing.T) {
	dir := install(t, filepath.Join(fakeHome(t), "Documents", "Asheron's Call"))
	for _, name := range []string{"Portal.dat", "cell.dat"} {
		if err := os.WriteFile(filepath.Join(dir, name), nil, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for _, pasted := range []string{"", filepath.Join(dir, "cell.dat")} {
		if _, err := Open(pasted); !errors.Is(err, dat.ErrOldFormat) {
			t.Errorf("%q gives %v", pasted, err)
		}
	}
}

func TestWindowsLooksInTurbineFirst(t *testing.T) {
	folders := usualFolders("windows", "home", "prefix")
	if len(folders) != 2 || !strings.HasPrefix(folders[0], `C:\Turbine`) || !strings.Contains(folders[1], "Documents") {
		t.Errorf("got %q", folders)
	}
}
