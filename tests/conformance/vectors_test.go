// Package conformance checks acdream against vectors made by other programs.
// They are read from $ACDREAM_VECTORS, or else from ../shared/vectors beside the project.
package conformance

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"testing"
)

// vectorPath returns the path of a file or folder of the vectors, such as "dat/expected.json".
// The test is skipped only when no folder was asked for and the default one is absent.
func vectorPath(tb testing.TB, name string) string {
	tb.Helper()
	root := os.Getenv("ACDREAM_VECTORS")
	if root == "" {
		root = filepath.Join("..", "shared", "vectors")
		if _, err := os.Stat(fromProjectRoot(root)); err != nil {
			tb.Skipf("no vectors at %s, and ACDREAM_VECTORS is not set", root)
		}
	}
	path := filepath.Join(fromProjectRoot(root), filepath.FromSlash(name))
	if _, err := os.Stat(path); err != nil {
		tb.Fatalf("missing vector: %v", err)
	}
	return path
}

// fromProjectRoot resolves a relative path as someone running go test at the root means it.
func fromProjectRoot(path string) string {
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join("..", "..", path)
}

// vectorBytes returns the content of a vector file.
func vectorBytes(tb testing.TB, name string) []byte {
	tb.Helper()
	data, err := os.ReadFile(vectorPath(tb, name))
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

// vectorJSON decodes a vector file that holds one JSON value.
func vectorJSON[T any](tb testing.TB, name string) T {
	tb.Helper()
	var v T
	if err := json.Unmarshal(vectorBytes(tb, name), &v); err != nil {
		tb.Fatalf("%s: %v", name, err)
	}
	return v
}

// vectorLines decodes a vector file that holds one JSON value a line, and at least one.
func vectorLines[T any](tb testing.TB, name string) []T {
	tb.Helper()
	var cases []T
	for dec := json.NewDecoder(bytes.NewReader(vectorBytes(tb, name))); dec.More(); {
		var v T
		if err := dec.Decode(&v); err != nil {
			tb.Fatalf("%s: value %d: %v", name, len(cases)+1, err)
		}
		cases = append(cases, v)
	}
	if len(cases) == 0 {
		tb.Fatalf("%s holds no cases", name)
	}
	return cases
}
