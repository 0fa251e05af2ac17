package soak

import (
	_ "embed"
	"os"
	"path/filepath"
)

const luaName = "soak.lua"

//go:embed soak.lua
var luaSource []byte

// writeLua puts the run's Lua script in a folder, and returns its path.
func writeLua(dir string) (string, error) {
	path := filepath.Join(dir, luaName)
	return path, os.WriteFile(path, luaSource, 0o600)
}
