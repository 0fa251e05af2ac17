package scene_test

import (
	"runtime"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/asset/model"
	"acdream/internal/demo/cast"
	"acdream/internal/outdoors/land"
	"acdream/internal/stream"
	"acdream/internal/stream/bundle"
	"acdream/internal/testworld"
	"acdream/render/internal/scene"
	"acdream/render/internal/store"
)

func oneAsset() *store.Allowance {
	a := unlimited()
	a.Bytes = 1
	return a
}

func (r *rig) deliver(b land.Block, guess bool) {
	u := uploadOf(r.load(bundle.Job{Key: bundle.LandblockKey(b)}))
	u.Guess = guess
	r.Apply(&stream.Delivery{Uploads: []stream.Upload{u}}, nil)
}

func TestALandblockShowsWholeOrNotAtAll(t *testing.T) {
	w, view := testworld.New(), viewOf(eyeAt(testworld.Home, mgl32.Vec3{140, 100, 12}, 0, 0), scene.Far)
	view.Radius = 0
	r, frames := newRig(t, w), 0
	for r.deliver(testworld.Home, false); len(r.Upload(oneAsset(), nil)) == 0; frames++ {
		if stats := r.frame(view); stats.Triangles > 0 || !stats.Void || frames > 50 {
			t.Fatalf("after %d frames of uploading: %+v", frames, stats)
		}
	}
	if frames < 5 || r.frame(view).Void || !slices.Equal(r.draw(view), newRig(t, w, testworld.Home).draw(view)) {
		t.Errorf("after %d frames it draws %v", frames, r.draw(view))
	}
}

func TestAGuessWaitsForWhatIsInView(t *testing.T) {
	r := newRig(t, testworld.New())
	r.deliver(testworld.Home, true)
	r.Upload(oneAsset(), nil) // even one that has begun
	r.deliver(field, false)
	if receipts := r.Upload(unlimited(), nil); len(receipts) != 2 || receipts[0].Ticket.Key.Block() != field {
		t.Errorf("the receipts are %+v", receipts)
	}
}

func TestAnAbandonedUploadLeavesNothingBehind(t *testing.T) {
	r := newRig(t, testworld.New(), field)
	before := r.Usage().Terrain
	for _, abandon := range []func(){func() { r.leave(testworld.Home) }, func() { r.Restart() }} {
		r.deliver(testworld.Home, false)
		r.Upload(oneAsset(), nil)
		if abandon(); r.Usage().Terrain != before || r.Queued() > 0 || r.Landblocks() != 1 {
			t.Errorf("%+v, with %d queued and %d landblocks", r.Usage(), r.Queued(), r.Landblocks())
		}
	}
}

func TestAFigureIsDrawnWhileItsLandblockIs(t *testing.T) {
	r := newRig(t, bare())
	people := []scene.Figure{figure(r.model(model.Look{ID: cast.PersonSetup}), testworld.Middle(field))}
	for i, change := range []func(...land.Block){r.leave, r.enter, r.leave, r.enter} {
		change(field)
		r.Show(people, unlimited())
		drawn := len(r.of(testworld.Body, r.draw(viewOf(southOfMiddle(10), 0))))
		if drawn != i%2 || r.Shows(people[0].Model) != (drawn == 1) {
			t.Errorf("step %d: drawn %d times, and said to show: %v", i, drawn, r.Shows(people[0].Model))
		}
	}
}

func TestTenThousandDyedCreaturesComeAndGo(t *testing.T) {
	r, view, next := newRig(t, bare(), field), viewOf(southOfMiddle(10), 0), 0
	pass := func(creatures int) (store.Usage, uint64) {
		for range creatures / 100 {
			var crowd []scene.Figure
			for range 100 {
				dye := model.SubPalette{ID: cast.Dye(next), Offset: uint8(next / cast.Dyes % 200), Length: uint8(1 + next/cast.Dyes/200)}
				look := model.Look{ID: cast.PersonSetup, Appearance: model.Appearance{Palette: cast.BasePalette, SubPalettes: []model.SubPalette{dye}}}
				crowd, next = append(crowd, figure(r.model(look), testworld.Middle(field))), next+1
			}
			if waiting := r.Show(crowd, unlimited()); waiting > 0 || r.frame(view).Instances != len(crowd) {
				t.Fatalf("%d wait, and the frame is %+v", waiting, r.frame(view))
			}
		}
		r.Show(nil, unlimited())
		r.frame(view)
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return r.Usage(), stats.HeapAlloc
	}
	// What is no longer used stays for a while, so the baseline is with that store full.
	baseline, heapBefore := pass(4500)
	after, heap := pass(5500)
	total := func(u store.Usage) int64 { return u.Textures + u.Meshes }
	if total(after) > total(baseline)*11/10 || heap > heapBefore+2<<20 || after.Shrunk > 0 {
		t.Errorf("from %+v and a heap of %d, to %+v and %d", baseline, heapBefore, after, heap)
	}
}
