package dattest

import (
	"maps"
	"path/filepath"
	"slices"
	"testing"

	"acdream/dat"
)

// History returns open files that have had a patch for each of the Records, which is iteration 1 onwards.
func History(tb testing.TB, portal, cell []Records) *dat.Set {
	tb.Helper()
	dir := tb.TempDir()
	for kind, iterations := range map[dat.Kind][]Records{dat.Portal: portal, dat.Cell: cell} {
		if err := writeHistory(filepath.Join(dir, kind.FileName()), kind, iterations); err != nil {
			tb.Fatal(err)
		}
	}
	return Open(tb, dir)
}

func writeHistory(path string, kind dat.Kind, iterations []Records) error {
	w, err := dat.Create(path, kind)
	if err != nil {
		return err
	}
	written := map[uint32]bool{}
	for i, records := range slices.Backward(iterations) {
		w.Iteration = uint32(i + 1)
		for _, id := range slices.Sorted(maps.Keys(records)) {
			if records[id] != nil && !written[id] {
				written[id] = true
				if err := w.Put(id, records[id]); err != nil {
					return err
				}
			}
		}
	}
	if err := w.Put(dat.IterationID, dat.CompleteIteration(int32(len(iterations)))); err != nil {
		return err
	}
	return w.Close()
}
