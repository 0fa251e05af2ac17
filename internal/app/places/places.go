// Package places remembers where the player has put each window, in a small
// file beside the settings.
package places

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"

	"github.com/pelletier/go-toml/v2"

	"acdream/internal/app/textfile"
	"acdream/internal/app/tomlerror"
)

const (
	version = 1
	limitMB = 1
)

// Place is what the player has done to a window, in points. The zero Place leaves it as it comes.
type Place struct {
	// Moved puts it X and Y from a corner of the screen, which it then stays near
	// when the screen changes size.
	Moved  bool  `toml:"moved,omitempty"`
	Right  bool  `toml:"right,omitempty"`
	Bottom bool  `toml:"bottom,omitempty"`
	X      int16 `toml:"x,omitempty"`
	Y      int16 `toml:"y,omitempty"`
	// Width and Height are 0 unless it has been resized.
	Width  int16 `toml:"width,omitempty"`
	Height int16 `toml:"height,omitempty"`
	Hidden bool  `toml:"hidden,omitempty"`
}

// Set holds places by the window's name.
type Set map[string]Place

type document struct {
	Version int `toml:"version"`
	Windows Set `toml:"windows"`
}

// Beside names the file that goes with a settings file.
func Beside(settingsFile string) string {
	return filepath.Join(filepath.Dir(settingsFile), "windows.toml")
}

// Load reads a file, which may be absent. The set is usable even with an error.
func Load(file string) (Set, error) {
	text, err := textfile.Open(file, limitMB)
	if errors.Is(err, fs.ErrNotExist) {
		return Set{}, nil
	}
	doc := document{Version: version, Windows: Set{}}
	if err == nil {
		// A save would drop a key that is not known.
		err = tomlerror.Explain(toml.NewDecoder(bytes.NewReader(text)).DisallowUnknownFields().Decode(&doc), text)
	}
	if doc.Version != version {
		err = fmt.Errorf("it is of version %d, and this acdream reads version %d", doc.Version, version)
	}
	if err != nil {
		return Set{}, fmt.Errorf("reading the windows' places from %s: %w", file, err)
	}
	return doc.Windows, nil
}

// Update writes some places and keeps the file's others, which another client may
// have written. A file that cannot be read is left as it is.
func Update(file string, changed Set) error {
	all, err := Load(file)
	if err != nil {
		return err
	}
	maps.Copy(all, changed)
	maps.DeleteFunc(all, func(_ string, p Place) bool { return p == Place{} })
	text, err := toml.Marshal(document{version, all})
	if err == nil {
		err = textfile.Replace(file, text)
	}
	if err != nil {
		return fmt.Errorf("saving the windows' places in %s: %w", file, err)
	}
	return nil
}
