package demo

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"acdream/dat"
)

func TestWriteLeavesOtherDataAlone(t *testing.T) {
	for name, content := range map[string]string{
		"client_portal.dat":  strings.Repeat("\x00", 400),
		"Client_Cell_1.DAT":  "the player's own",
		"client_highres.dat": "",
	} {
		dir := t.TempDir()
		path := filepath.Join(dir, name)
		must(t, os.WriteFile(path, []byte(content), 0o644))
		err := Write(dir, func(string, float64) { t.Error("began to generate") })
		if !errors.Is(err, errForeign) || !strings.Contains(err.Error(), path) {
			t.Errorf("%s: got %v", name, err)
		}
		entries, _ := os.ReadDir(dir)
		if after, _ := os.ReadFile(path); string(after) != content || len(entries) != 1 {
			t.Errorf("%s: the folder changed", name)
		}
	}
}

// TestWorld generates the world twice, once over an earlier one, and then looks at it as a client would.
func TestWorld(t *testing.T) {
	again := t.TempDir()
	must(t, os.WriteFile(filepath.Join(again, dat.Portal.FileName()), []byte(banner+"of an earlier version"), 0o644))
	written := make(chan error)
	go func() { written <- Write(again, nil) }()

	var fractions []float64
	cache := t.TempDir()
	dir, err := Ensure(cache, func(_ string, fraction float64) { fractions = append(fractions, fraction) })
	must(t, errors.Join(err, <-written))
	if !slices.IsSorted(fractions) || fractions[0] != 0 || fractions[len(fractions)-1] != 1 {
		t.Errorf("progress went %v", fractions)
	}
	if second, err := Ensure(cache, func(string, float64) { t.Error("generated again") }); second != dir || err != nil {
		t.Errorf("second Ensure gave %q, %v; want %q", second, err, dir)
	}
	for _, kind := range kinds() {
		a, errA := os.ReadFile(filepath.Join(dir, kind.FileName()))
		b, errB := os.ReadFile(filepath.Join(again, kind.FileName()))
		must(t, errors.Join(errA, errB))
		if !bytes.Equal(a, b) {
			t.Errorf("%s differs between two runs", kind.FileName())
		}
	}
	must(t, checkOurs(again))
	if entries, _ := os.ReadDir(again); len(entries) != len(kinds()) {
		t.Errorf("Write left %v", entries)
	}

	set, err := dat.OpenDir(dir)
	must(t, err)
	defer set.Close()
	w := openWorld(t, set)
	t.Run("every model builds", w.testModels)
	t.Run("every character can be made", w.testCharacters)
	t.Run("scenery", w.testScenery)
	t.Run("trees", w.testTrees)
	t.Run("road masks", w.testRoadMasks)
	t.Run("sky", w.testSky)
	t.Run("sights", w.testSights)
	t.Run("gaits", w.testGaits)
	t.Run("person", w.testPerson)
	t.Run("stances", w.testStances)
	t.Run("attacks", w.testAttacks)
	t.Run("spells", w.testSpells)
	t.Run("items", w.testItems)
	t.Run("icons", w.testIcons)
	t.Run("advancement", w.testAdvancement)
	t.Run("fort", w.testFort)
	t.Run("effects", w.testEffects)
	t.Run("wind", w.testWind)
}

func BenchmarkWrite(b *testing.B) {
	for b.Loop() {
		must(b, Write(b.TempDir(), nil))
	}
}
