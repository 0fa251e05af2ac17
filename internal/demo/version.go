package demo

import (
	"crypto/sha256"
	"embed"
	"fmt"
	"io/fs"
	"strings"

	"acdream/internal/outdoors/land"
)

// source is the generator's own text, so that any change to it names a new world.
//
//go:embed *.go */*.go */*/*.go
var source embed.FS

// version is a digest of all that decides what the world holds.
func version() (string, error) {
	digest := sha256.New()
	fmt.Fprint(digest, land.Towns())
	err := fs.WalkDir(source, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || strings.HasSuffix(name, "_test.go") {
			return err
		}
		text, err := source.ReadFile(name)
		digest.Write(text)
		return err
	})
	return fmt.Sprintf("%x", digest.Sum(nil)[:8]), err
}
