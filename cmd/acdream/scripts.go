package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"acdream/internal/app/install"
)

// scriptFlags name the Lua scripts to run.
type scriptFlags struct {
	Script []string `placeholder:"FILE" sep:"none" help:"Run a Lua script, beside those in the settings' script_dir. It may be repeated."`
}

// scripts returns the paths of the flags' scripts and of those in a folder.
func (f scriptFlags) scripts(folder string) (paths []string, err error) {
	for _, path := range f.Script {
		path = install.Path(path)
		if info, err := os.Stat(path); err != nil || info.IsDir() {
			return nil, fmt.Errorf("there is no script at %s", path)
		}
		paths = append(paths, path)
	}
	inFolder, err := luaFiles(folder)
	if err != nil {
		return nil, err
	}
	// A script is known by its file's name, so the flag's takes the place of the folder's.
	named := map[string]string{}
	for i, path := range slices.Concat(paths, inFolder) {
		name := filepath.Base(path)
		switch first, taken := named[name]; {
		case taken && i < len(f.Script):
			return nil, fmt.Errorf("two scripts are called %s: %s and %s", name, first, path)
		case !taken && i >= len(f.Script):
			paths = append(paths, path)
		}
		named[name] = path
	}
	return paths, nil
}

func luaFiles(folder string) (paths []string, err error) {
	if folder == "" {
		return nil, nil
	}
	folder = install.Path(folder)
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, fmt.Errorf("the settings' script_dir, %s, is not a folder that can be read", folder)
	}
	for _, e := range entries {
		if !e.IsDir() && strings.EqualFold(filepath.Ext(e.Name()), ".lua") && !strings.HasPrefix(e.Name(), ".") {
			paths = append(paths, filepath.Join(folder, e.Name()))
		}
	}
	return paths, nil
}
