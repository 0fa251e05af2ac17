package install

import (
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"acdream/dat"
)

// shellEscapes undoes what a terminal does to a dragged-in "Asheron's Call".
var shellEscapes = strings.NewReplacer(`'\''`, `'`, `\ `, ` `, `\'`, `'`)

// Path returns the path that pasted text means. Text that names something as it stands is taken
// so. Otherwise spaces round it, quotes, shell escapes, "file://" and a leading "~" are undone.
func Path(pasted string) string {
	if exists(pasted) {
		return pasted
	}
	// A double quote may be unpaired: Windows reads the end of "C:\Turbine\" as an escaped one.
	path := strings.Trim(strings.TrimSpace(pasted), `"`)
	if len(path) >= 2 && path[0] == '\'' && path[len(path)-1] == '\'' {
		path = path[1 : len(path)-1]
	}
	if u, err := url.Parse(path); err == nil && u.Scheme == "file" {
		path = u.Path
		if rest := strings.TrimPrefix(path, "/"); filepath.VolumeName(rest) != "" { // file:///C:/Turbine
			path = rest
		}
	}
	if rest, ok := strings.CutPrefix(filepath.ToSlash(path)+"/", "~/"); ok {
		if home, err := os.UserHomeDir(); err == nil {
			path = filepath.Join(home, rest)
		}
	}
	if unescaped := shellEscapes.Replace(path); !exists(path) && exists(unescaped) {
		return unescaped
	}
	return path
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// namedFolder returns the folder that pasted names, itself or through one of the game's files.
func namedFolder(pasted string) (string, error) {
	path := Path(pasted)
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return "", fmt.Errorf("there is no data folder at %q", path)
	case err != nil:
		return "", err
	case info.IsDir():
		return path, nil
	case isGameFile(info.Name()):
		return filepath.Dir(path), nil
	}
	return "", fmt.Errorf("%q is not a folder: name the one that holds %s", path, dat.Portal.FileName())
}

func isGameFile(name string) bool {
	for _, known := range []string{
		dat.Portal.FileName(), dat.Cell.FileName(), dat.HighRes.FileName(), dat.Local.FileName(),
		"portal.dat", "cell.dat", "acclient.exe",
	} {
		if strings.EqualFold(name, known) {
			return true
		}
	}
	return false
}
