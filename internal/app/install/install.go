// Package install finds the player's data files: in the usual folders, or at a path as people paste it.
package install

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"

	"acdream/dat"
)

// ErrNotInstalled reports that none of the usual folders holds any of the game's files.
var ErrNotInstalled = errors.New("no Asheron's Call data files in the usual folders")

// Open opens the files in a folder that the player named or, if pasted is empty,
// in the first that has them: the working folder, the program's, the usual ones.
func Open(pasted string) (*dat.Set, error) {
	dir, err := Folder(pasted)
	if err != nil {
		return nil, err
	}
	return dat.OpenDir(dir)
}

// Folder returns the folder that Open would use.
func Folder(pasted string) (string, error) {
	if pasted != "" {
		return namedFolder(pasted)
	}
	home, _ := os.UserHomeDir() // without one, the other folders are still worth a look
	return search(append(nearFolders(), usualFolders(runtime.GOOS, home, os.Getenv("WINEPREFIX"))...))
}

// nearFolders are the working folder and the program's. A launcher starts a
// client among its files, and can pass no flag that names them.
func nearFolders() (folders []string) {
	if working, err := os.Getwd(); err == nil {
		folders = append(folders, working)
	}
	if program, err := os.Executable(); err == nil {
		folders = append(folders, filepath.Dir(program))
	}
	return slices.Compact(folders)
}

// usualFolders lists where the game is installed, most likely first.
func usualFolders(goos, home, winePrefix string) (folders []string) {
	const game = "Asheron's Call"
	under := func(root string, path ...string) {
		if root != "" {
			folders = append(folders, filepath.Join(root, filepath.Join(path...), game))
		}
	}
	if goos == "windows" {
		under(`C:\Turbine`)
		under(home, "Documents")
		return folders
	}
	under(home, "Documents")
	under(winePrefix, "drive_c", "Turbine")
	under(home, ".wine", "drive_c", "Turbine")
	return folders
}

// search returns the first folder with a whole set of files. Failing that it says what is wrong
// with the first that holds some, since that is the one the player meant.
func search(folders []string) (string, error) {
	var nearMiss error
	for _, dir := range folders {
		found, err := dat.Locate(dir)
		if err == nil {
			return dir, nil
		}
		empty := errors.Is(err, dat.ErrNoFiles) || (len(found) == 0 && errors.Is(err, fs.ErrNotExist))
		if nearMiss == nil && !empty {
			nearMiss = err
		}
	}
	if nearMiss != nil {
		return "", nearMiss
	}
	return "", fmt.Errorf("%w %q", ErrNotInstalled, folders)
}
