package main

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"
)

func TestWhatIsGeneratedIsUpToDate(t *testing.T) {
	const module = "../../../.."
	files, err := generate(module)
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range files {
		have, err := os.ReadFile(filepath.Join(module, name))
		if err != nil || !bytes.Equal(have, want) {
			t.Errorf("%s is not what package play gives (%v): run go generate ./internal/script/api", name, err)
		}
	}
}
