// Command gen reads package play's source, and writes the two things that are
// derived from it: the lists of its commands and events, and docs/api.md.
package main

import (
	"log"
	"os"
	"path/filepath"
)

// root is the module's folder, from that of package api.
const root = "../../.."

func main() {
	files, err := generate(root)
	if err != nil {
		log.Fatal(err)
	}
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(root, name), text, 0o644); err != nil {
			log.Fatal(err)
		}
	}
}

// generate returns the files by their place in the module.
func generate(root string) (map[string][]byte, error) {
	source, err := read(filepath.Join(root, "messages", "play"))
	if err != nil {
		return nil, err
	}
	return map[string][]byte{
		"internal/script/api/lists.go": source.lists(),
		"docs/api.md":                  source.reference(),
	}, nil
}
