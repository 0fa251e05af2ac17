package script

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"reflect"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"acdream/internal/app/textfile"
)

const (
	dataVersion = 1
	// fileMB allows for the indentation of a megabyte of data.
	fileMB = 8
	// fileTime keeps a loop from wearing the disk.
	fileTime = commandTime
)

const notUTF8 = "is not UTF-8 text; save the file as UTF-8"

// FolderOf returns the folder of the script at a path: greet for greet.lua.
func FolderOf(path string) string {
	extension := filepath.Ext(path)
	if !strings.EqualFold(extension, ".lua") || strings.HasPrefix(filepath.Base(path), ".") {
		return path + "-files"
	}
	return strings.TrimSuffix(path, extension)
}

// saved is a data file.
type saved struct {
	Version int `json:"version"`
	Data    any `json:"data"`
}

// dataFile escapes the name, which is the server's.
func (s *Script) dataFile() string { return "data-" + url.QueryEscape(s.config.Character) + ".json" }

// readFile reads text from the script's own folder, and from nowhere else.
func (s *Script) readFile(name string) ([]byte, error) {
	file, err := os.OpenInRoot(s.config.Folder, name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	text, err := textfile.Read(file, fileMB)
	if line, ok := textfile.CheckUTF8(text); !ok {
		return nil, fmt.Errorf("line %d %s", line, notUTF8)
	}
	return text, err
}

// read returns a file's text, or nil and the reason.
func (s *Script) read(l *lua.LState) int {
	name := l.CheckString(1)
	text, err := s.readFile(name)
	s.wait(s.now.Add(fileTime))
	if err != nil {
		l.Push(lua.LNil)
		l.Push(lua.LString(s.explain(name, err)))
		return 2
	}
	l.Push(lua.LString(text))
	return 1
}

func (s *Script) explain(name string, err error) string {
	var failure *fs.PathError
	switch {
	case !filepath.IsLocal(name):
		return name + " is outside the script's folder"
	case errors.Is(err, fs.ErrNotExist):
		return "there is no " + name + " in the folder " + filepath.Base(s.config.Folder)
	case errors.As(err, &failure):
		err = failure.Err
	}
	return name + " cannot be read: " + err.Error()
}

// load returns what save last kept for this character, or an empty table. A
// damaged file stops the script, so that a save cannot replace it.
func (s *Script) load(l *lua.LState) int {
	data := saved{Data: []any{}}
	text, err := s.readFile(s.dataFile())
	if err == nil {
		data, err = decode(text)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		l.RaiseError("%s", s.explain(s.dataFile(), err))
	}
	l.Push(toLua(l, data.Data))
	return 1
}

func (s *Script) save(l *lua.LState) int {
	l.CheckTable(1)
	text, err := encode(saved{dataVersion, plainArgument(l, 1)})
	if err == nil {
		err = textfile.Replace(filepath.Join(s.config.Folder, s.dataFile()), text)
	}
	if err != nil {
		l.RaiseError("the data cannot be saved: %v", err)
	}
	s.wait(s.now.Add(fileTime))
	return 0
}

func decode(text []byte) (data saved, err error) {
	err = json.Unmarshal(text, &data)
	if data.Version > dataVersion {
		return data, fmt.Errorf("it is of version %d, from a later acdream", data.Version)
	}
	switch data.Data.(type) {
	case []any, map[string]any:
		if err == nil && data.Version == dataVersion {
			return data, nil
		}
	}
	return data, errors.New(`it is damaged: it must be JSON of the form {"version": 1, "data": {…}}`)
}

// encode refuses what would not load as it was.
func encode(data saved) ([]byte, error) {
	text, err := json.MarshalIndent(data, "", " ")
	if err != nil {
		return nil, errors.New("a number in it is infinite or undefined, as after a division by 0")
	}
	if loaded, _ := decode(text); !reflect.DeepEqual(loaded, data) {
		return nil, errors.New("a string in it is not UTF-8 text")
	}
	return text, nil
}
