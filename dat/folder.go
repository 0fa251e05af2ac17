package dat

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// ErrNoFiles reports a folder that holds none of the game's files.
var ErrNoFiles = errors.New("no game data there")

// missingError is an [fs.ErrNotExist] without that error's words.
type missingError string

func (e missingError) Error() string { return string(e) }
func (missingError) Unwrap() error   { return fs.ErrNotExist }

// Locate returns the paths of the game's files in dir, whose names may be in any letter case.
// If a required one is missing the error says which, and wraps [fs.ErrNotExist], [ErrNoFiles]
// or [ErrOldFormat]; the paths that were found are still returned.
func Locate(dir string) (map[Kind]string, error) {
	listing, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	paths := map[Kind]string{}
	var missing []string
	for k := range Kind(len(kinds)) {
		switch names := namesLike(listing, k.FileName()); {
		case slices.Contains(names, k.FileName()):
			paths[k] = filepath.Join(dir, k.FileName())
		case len(names) == 1:
			paths[k] = filepath.Join(dir, names[0])
		case len(names) > 1:
			return nil, fmt.Errorf("%s: holds %s: keep only one", dir, strings.Join(names, " and "))
		case k.Required():
			missing = append(missing, k.FileName())
		}
	}
	needed := strings.Join(missing, " and ")
	switch {
	case len(missing) == 0:
		return paths, nil
	case len(paths) > 0:
		return paths, missingError(dir + ": " + needed + " missing")
	case namesLike(listing, "portal.dat") != nil || namesLike(listing, "cell.dat") != nil:
		return paths, fmt.Errorf("%s: portal.dat and cell.dat: %w", dir, ErrOldFormat)
	}
	return paths, fmt.Errorf("%s: %w: %s are missing", dir, ErrNoFiles, needed)
}

func namesLike(listing []os.DirEntry, name string) (names []string) {
	for _, e := range listing {
		if strings.EqualFold(e.Name(), name) {
			names = append(names, e.Name())
		}
	}
	return names
}

// OpenKind is [Open], but refuses a file whose header gives another kind than k.
func OpenKind(path string, k Kind) (*File, error) {
	f, err := Open(path)
	if err != nil {
		return nil, err
	}
	if f.kind != k {
		return nil, errors.Join(fmt.Errorf("%s: the wrong file: it holds %s data, not %s data", path, f.kind, k), f.Close())
	}
	return f, nil
}

// OpenDir opens the files that [Locate] finds in dir.
// An optional file may be absent, but one that is there must be sound.
func OpenDir(dir string) (*Set, error) {
	paths, err := Locate(dir)
	if err != nil {
		return nil, err
	}
	s := new(Set)
	for k, file := range []**File{Portal: &s.Portal, Cell: &s.Cell, HighRes: &s.HighRes, Local: &s.Local} {
		if path, ok := paths[Kind(k)]; ok {
			if *file, err = OpenKind(path, Kind(k)); err != nil {
				return nil, errors.Join(err, s.Close())
			}
		}
	}
	return s, nil
}
