package stream_test

import (
	"slices"
	"testing"

	"acdream/internal/outdoors/far"
	"acdream/internal/stream"
	"acdream/internal/stream/bundle"
)

func withImpostors(f stream.Focus) stream.Focus {
	f.Far, f.ImpostorMetres = far.Detail{Tolerance: 1, Distance: 5000, Rings: 1}, 2500
	return f
}

func (r *rig) count(kind bundle.Kind) (n int) {
	for key := range r.shown {
		if key.Kind() == kind {
			n++
		}
	}
	return n
}

func TestImpostorsFillTheirRangeAfterTheLandblocksAndFollowTheViewer(t *testing.T) {
	r := newRig(t)
	r.Look(withImpostors(over(at(100, 100), 2)))
	var kinds []bundle.Kind
	for r.advance(); len(r.loading) > 0; r.advance() {
		kinds = append(kinds, r.loading[0].Key.Kind())
		r.load(0)
		r.advance()
		r.upload()
	}
	if first := slices.Index(kinds, bundle.KindImpostors); first < 0 || slices.Contains(kinds[first:], bundle.KindLandblock) {
		t.Errorf("the loads were %v", kinds)
	}
	r.settle()
	has := func(x, y int) bool {
		return r.shown[bundle.ImpostorsKey(far.TileOf(at(x, y)).Parent().Parent())] != nil
	}
	if !has(112, 100) || !has(100, 88) || has(117, 100) {
		t.Errorf("2.3 km east and south, and 3.3 km east: %v, %v, %v", has(112, 100), has(100, 88), has(117, 100))
	}
	if r.visit(withImpostors(over(at(140, 100), 2))); has(100, 100) || !has(152, 100) {
		t.Error("they stayed behind")
	}
	if r.visit(over(at(140, 100), 2)); r.count(bundle.KindImpostors) > 0 {
		t.Error("they stay when switched off")
	}
}

func TestImpostorsWaitUntilTheLandblocksInViewAreOnTheGPU(t *testing.T) {
	r := newRig(t)
	r.Look(withImpostors(over(at(100, 100), 2)))
	ahead := bundle.LandblockKey(at(100, 102))
	var late []stream.Upload
	for r.advance(); len(r.loading) > 0; r.advance() {
		if kind := r.loading[0].Key.Kind(); kind == bundle.KindImpostors || kind == bundle.KindCanopy {
			t.Fatalf("%v loads before %v shows", r.loading[0].Key, ahead)
		}
		r.load(0)
		r.advance()
		if i := slices.IndexFunc(r.uploading, func(u stream.Upload) bool { return u.Key == ahead }); i >= 0 {
			late = []stream.Upload{r.uploading[i]}
			r.uploading = slices.Delete(r.uploading, i, i+1)
		}
		r.upload()
		r.uploading = slices.Clone(late)
	}
	if r.settle(); r.count(bundle.KindImpostors) == 0 {
		t.Error("they never came")
	}
}

func TestOnlyTheShadeOfTheLatestSunIsKept(t *testing.T) {
	r := newRig(t)
	f := withImpostors(over(at(100, 100), 1))
	for f.Sun[1] = 100; f.Sun[1] < 105; f.Sun[1]++ {
		if r.visit(f); r.count(bundle.KindShade) != 1 || r.shown[bundle.ShadeKey(f.Sun)] == nil || r.Stats().CacheBytes > 0 {
			t.Fatalf("%d shades are shown, and %d bytes cached", r.count(bundle.KindShade), r.Stats().CacheBytes)
		}
	}
}

func TestARegionThatHasGivenUpItsImagesIsLoadedAgainForANewRenderer(t *testing.T) {
	r := newRig(t)
	r.Look(over(at(100, 100), 0))
	r.advance()
	r.Finish(r.loading[0], &bundle.Region{Grain: [][]byte{{1}}}, nil)
	r.loading = nil
	r.settle()
	clear(r.shown)
	r.Attach(nil)
	if r.advance(); len(r.loading) != 1 || r.loading[0].Key != bundle.RegionKey {
		t.Errorf("it loads %v", r.loading)
	}
}
