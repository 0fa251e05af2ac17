package stream_test

import (
	"maps"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"acdream/internal/outdoors/far"
	"acdream/internal/outdoors/far/fartest"
	"acdream/internal/outdoors/planet"
	"acdream/internal/outdoors/planet/geology"
	"acdream/internal/stream"
	"acdream/internal/stream/bundle"
)

// generate stands in for a loader. Fields are left empty, which makes all the planet a sea.
func (r *rig) generate(key bundle.Key) bundle.Bundle {
	r.t.Helper()
	r.generated = append(r.generated, key)
	of := r.Planet(key)
	switch key.Kind() {
	case bundle.KindGlobe:
		return &token{key}
	case bundle.KindField:
		return &bundle.Field{Generated: bundle.Generated{Seed: of.Seed}, Field: new(geology.Field), Index: int(key - bundle.FieldKey(0))}
	}
	for i, needed := 0, planet.Fields(of.World, key.Tile()); i < geology.MaxFields; i++ {
		if needed&(1<<i) != 0 && of.Fields[i] == nil {
			r.t.Fatalf("%v has gone to a loader without field %d", key, i)
		}
	}
	if key.Kind() == bundle.KindContact {
		return &token{key}
	}
	patch, err := planet.NewPatch(r.t.Context(), &geology.Surface{World: of.World}, new(far.Palette), key.Tile())
	if err != nil {
		r.t.Fatal(err)
	}
	return &bundle.PlanetPatch{Generated: bundle.Generated{Seed: of.Seed}, Patch: patch, Tile: key.Tile()}
}

// above looks along +Y from over the far side.
func above(metres float32) stream.Focus {
	return stream.Focus{
		View: fartest.View(0, mgl32.Vec3{}, 0, 0), Far: far.Detail{Tolerance: 0.03, Distance: 1, Rings: -2},
		Planet: true, Aloft: true, Seed: 1, Place: mgl64.Vec3{0, 0, -planet.Radius - float64(metres)}, Clearance: metres,
	}
}

func ofKind(keys []bundle.Key, kind bundle.Kind) []bundle.Key {
	return slices.DeleteFunc(slices.Clone(keys), func(k bundle.Key) bool { return k.Kind() != kind || !bundle.OfPlanet(k) })
}

func TestThePlanetLoadsOnceCoarseFirstAndOnlyThisSide(t *testing.T) {
	r := newRig(t)
	r.visit(above(2))
	patches := ofKind(r.generated, bundle.KindPatch)
	for i, key := range patches {
		tile := key.Tile()
		if tile.Face != far.Antipodes || !tile.IsRoot() && !slices.Contains(patches[:i], bundle.PatchKey(tile.Parent())) {
			t.Errorf("%v was made before its parent, or is out of sight", key)
		}
	}
	underfoot, _, _ := planet.Locate(above(2).Place, 1)
	if !r.last.Cover.Split(underfoot) || len(r.landblocks()) > 0 || len(ofKind(r.generated, bundle.KindContact)) == 0 {
		t.Errorf("with %d patches and %d landblocks, the ground underfoot is coarse or has no contact", len(patches), len(r.landblocks()))
	}
	if once := slices.Compact(slices.Sorted(slices.Values(r.generated))); len(once) != len(r.generated) {
		t.Errorf("%d loads made %d bundles", len(r.generated), len(once))
	}
	if r.visit(above(2)); r.changes > 0 {
		t.Errorf("a still camera caused %d changes", r.changes)
	}

	r.visit(above(900_000))
	r.generated = nil
	if r.visit(above(2)); len(r.generated) > 0 || r.Stats().BeyondHorizon > 0 {
		t.Errorf("coming down again made %v, and %d were beyond the horizon", r.generated, r.Stats().BeyondHorizon)
	}
}

func TestThePlanetsPrefetchFollowsTheCourseAndGivesWayToTheView(t *testing.T) {
	r, falling := newRig(t), above(100_000)
	r.visit(falling)
	falling.Velocity = mgl32.Vec3{0, 0, 90_000}
	r.Look(falling)
	r.advance()
	guess := slices.Clone(r.loading)
	finer := falling
	finer.Far.Tolerance /= 8
	r.Look(finer)
	if r.advance(); len(guess) != 1 || !bundle.OfPlanet(guess[0].Key) || slices.Equal(r.loading, guess) {
		t.Errorf("falling loads %v, and when the view needs more it is %v", guess, r.loading)
	}
}

func TestThePlanetIsNotMadeAgainAfterARestart(t *testing.T) {
	old, focus := newRig(t), above(50_000)
	focus.Seed = 7
	old.visit(focus)
	fresh := newRig(t) // streaming has restarted
	fresh.shown = old.shown
	fresh.Attach(slices.Collect(maps.Values(old.shown)))
	if fresh.visit(focus); len(fresh.generated)+len(fresh.unloads) > 0 || fresh.Stats().Fields == 0 {
		t.Errorf("a new controller made %v, unloaded %v and has %d fields", fresh.generated, fresh.unloads, fresh.Stats().Fields)
	}
	patches := len(ofKind(slices.Collect(maps.Keys(fresh.shown)), bundle.KindPatch))
	clear(fresh.shown) // and now render has
	fresh.Attach(nil)
	fresh.visit(focus)
	if got := len(ofKind(slices.Collect(maps.Keys(fresh.shown)), bundle.KindPatch)); got != patches || len(ofKind(fresh.generated, bundle.KindPatch)) > 0 {
		t.Errorf("a new renderer has %d of %d patches, and %v were made for it", got, patches, fresh.generated)
	}
}

func TestANewSeedCancelsAndReleasesAllOfTheOldPlanet(t *testing.T) {
	r := newRig(t)
	r.visit(above(50_000))
	r.visit(above(900_000))
	r.Look(above(2))
	r.advance()
	r.upload()
	r.advance()
	old, inFlight := maps.Clone(r.shown), r.loading[0]
	if r.Stats().CacheBytes == 0 {
		t.Fatal("nothing was cached")
	}

	next := above(2)
	next.Seed = 2
	r.Look(next)
	if r.advance(); r.Finish(inFlight, &token{inFlight.Key}, nil) || r.Stats().CacheBytes > 0 {
		t.Errorf("the old planet's %v is still awaited, or %d bytes of it are cached", inFlight, r.Stats().CacheBytes)
	}
	r.settle()
	for key, b := range r.shown {
		if kept := old[key] == b; kept == bundle.OfPlanet(key) {
			t.Errorf("%v was kept: %v", key, kept)
		}
	}
}
