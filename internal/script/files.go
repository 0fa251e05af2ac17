package script

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"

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
	return textfile.Read(file, fileMB)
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
	data := saved{Version: dataVersion, Data: []any{}}
	text, err := s.readFile(s.dataFile())
	if err == nil {
		err = json.Unmarshal(text, &data)
	}
	if err == nil && data.Version != dataVersion {
		err = fmt.Errorf("it is of version %d, from a later acdream", data.Version)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		l.RaiseError("%s", s.explain(s.dataFile(), err))
	}
	l.Push(toLua(l, data.Data))
	return 1
}

func (s *Script) save(l *lua.LState) int {
	l.CheckTable(1)
	text, err := json.MarshalIndent(saved{dataVersion, plainArgument(l, 1)}, "", " ")
	if err == nil {
		err = os.MkdirAll(s.config.Folder, 0o755)
	}
	if err == nil {
		err = textfile.Replace(filepath.Join(s.config.Folder, s.dataFile()), text)
	}
	if err != nil {
		l.RaiseError("the data cannot be saved: %v", err)
	}
	s.wait(s.now.Add(fileTime))
	return 0
}
