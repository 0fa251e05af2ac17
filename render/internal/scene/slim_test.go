package scene_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/stream"
	"acdream/internal/stream/bundle"
	"acdream/internal/testworld"
)

func TestASlimLandblockShowsOnlyWhileTheGPUHasItsTextures(t *testing.T) {
	w, view := testworld.New(), viewOf(eyeAt(testworld.Home, mgl32.Vec3{140, 100, 12}, 0, 0), 0)
	whole, r := newRig(t, w, testworld.Home), newRig(t, w)
	r.source.Slimming(0)
	loaded := r.load(bundle.Job{Key: bundle.LandblockKey(testworld.Home)}).(*bundle.Landblock)
	r.upload(loaded)
	slim := r.Landblock(testworld.Home)
	if len(loaded.Textures) == 0 || slim != loaded.Slim() || len(slim.Textures) > 0 || slim.Bytes() >= loaded.Bytes() {
		t.Fatalf("it came with %d textures in %d bytes, and keeps %d in %d", len(loaded.Textures), loaded.Bytes(), len(slim.Textures), slim.Bytes())
	}
	r.leave(testworld.Home)
	r.upload(slim)
	if r.Usage() != whole.Usage() || !slices.Equal(r.draw(view), whole.draw(view)) {
		t.Errorf("it uses %+v, and a whole one %+v; or they draw differently", r.Usage(), whole.Usage())
	}

	fresh := newRig(t, w)
	fresh.Apply(&stream.Delivery{Uploads: []stream.Upload{uploadOf(slim)}}, nil)
	if receipts := fresh.Upload(unlimited(), nil); !errors.Is(receipts[0].Err, bundle.ErrSlim) || fresh.Landblocks() > 0 || fresh.Usage().Terrain > 0 {
		t.Errorf("on another GPU: %+v, using %+v", receipts, fresh.Usage())
	}
}
