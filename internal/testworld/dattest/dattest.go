// Package dattest makes small data files for tests.
package dattest

import (
	"maps"
	"path/filepath"
	"slices"
	"testing"

	"acdream/dat"
)

// Records are the content of one file, by id. The records' own ID fields need not be set.
// A nil record is written as a few bytes that cannot be decoded.
// The one at dat.IDMapBase is the master map.
type Records map[uint32]dat.Record

// Write writes a file of the given kind into dir, under the game's name for it, and returns its path.
func Write(tb testing.TB, dir string, kind dat.Kind, records Records) string {
	tb.Helper()
	path := filepath.Join(dir, kind.FileName())
	w, err := dat.Create(path, kind)
	if err != nil {
		tb.Fatal(err)
	}
	if records[dat.IDMapBase] != nil {
		w.MasterMapID = dat.IDMapBase
	}
	for _, id := range slices.Sorted(maps.Keys(records)) {
		if records[id] == nil {
			err = w.PutRaw(id, []byte("spoilt"))
		} else {
			err = w.Put(id, records[id])
		}
		if err != nil {
			tb.Fatal(err)
		}
	}
	if err := w.Close(); err != nil {
		tb.Fatal(err)
	}
	return path
}

// Dir returns a temporary folder that holds a portal and a cell file.
func Dir(tb testing.TB, portal, cell Records) string {
	tb.Helper()
	dir := tb.TempDir()
	Write(tb, dir, dat.Portal, portal)
	Write(tb, dir, dat.Cell, cell)
	return dir
}

// Open opens the files in dir until the test ends.
func Open(tb testing.TB, dir string) *dat.Set {
	tb.Helper()
	set, err := dat.OpenDir(dir)
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() {
		if err := set.Close(); err != nil {
			tb.Error(err)
		}
	})
	return set
}

// Set returns the given records as open files.
func Set(tb testing.TB, portal, cell Records) *dat.Set {
	tb.Helper()
	return Open(tb, Dir(tb, portal, cell))
}
