package scene_test

import (
	"maps"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/asset/anim"
	"acdream/internal/asset/model"
	"acdream/internal/demo/cast"
	"acdream/internal/outdoors/land"
	"acdream/internal/physics"
	"acdream/internal/stream"
	"acdream/internal/stream/budget"
	"acdream/internal/stream/bundle"
	"acdream/internal/testworld"
	"acdream/internal/testworld/dattest"
	"acdream/render/internal/gpu/gputest"
	"acdream/render/internal/scene"
)

// FuzzLandblock loads, draws and walks through a landblock of mutated records.
// The device fails it on a stray write, and reading back on a stray index.
func FuzzLandblock(f *testing.F) {
	const home = testworld.Home
	w := testworld.New()
	w.Place(home, testworld.Crane, testworld.At(135, 110, 10))
	w.Place(home, cast.PersonSetup, testworld.At(141, 118, 10))
	maps.DeleteFunc(w.Cell, func(id uint32, _ dat.Record) bool { return land.Block(id>>16) != home })
	maps.DeleteFunc(w.Portal, func(id uint32, r dat.Record) bool {
		_, isPalette := r.(*dat.Palette)
		return isPalette && id != cast.BasePalette
	})
	outside := testworld.Middle(home)
	outside.Origin = testworld.FrontDoor().Sub(mgl32.Vec3{0, 3, 0})
	outside, _ = outside.Normalize()

	dattest.Fuzz(f, w.Portal, w.Cell, func(t *testing.T, dats *dat.Set, sound bool) {
		r := &rig{t: t, device: gputest.New(t), source: bundle.NewSource(dats, 1<<20)}
		b, _, err := r.source.Load(t.Context(), bundle.Job{Key: bundle.LandblockKey(home)})
		desc, _ := dats.RegionDesc(dat.RegionID)
		if err != nil && !sound {
			return
		}
		if r.Scene, err = scene.New(r.device, budget.Default(), false); err != nil {
			t.Fatal(err)
		}
		r.upload(&bundle.Region{Desc: desc})
		r.Apply(&stream.Delivery{Uploads: []stream.Upload{uploadOf(b)}}, nil)
		r.Upload(unlimited(), nil)
		for _, at := range []land.Position{outside, testworld.InHouse(home, testworld.Front), testworld.InHouse(home, testworld.Back)} {
			r.walk(b.(*bundle.Landblock), at)
			if pieces := r.draw(viewOf(eyeIn(at, 0), 0)); len(pieces) == 0 && (sound || !at.Indoors()) {
				t.Errorf("nothing is drawn from %v", at)
			}
		}
	})
}

// walk runs a person north for a while, and shows them where they stop.
func (r *rig) walk(b *bundle.Landblock, from land.Position) {
	look := model.Look{ID: cast.PersonSetup, MotionTable: cast.PersonMotions}
	loaded, _, err := r.source.Load(r.t.Context(), bundle.Job{Key: bundle.ModelKey(look), Look: look})
	if err != nil {
		return
	}
	person := loaded.(*bundle.Model).Model
	var space physics.Space
	space.Load(b.Solid)
	body, player := physics.NewBody(person.Setup, 1), anim.NewPlayer(person.Motions)
	if space.Place(&body, from) != nil {
		return
	}
	player.Set(physics.Keys{Forward: 1}.Motion(2))
	for range 30 {
		step := player.Step(physics.TickSeconds)
		space.Step(&body, step.Move, step.Turn)
	}
	if at := body.Position(); !(at.Origin.Len() < 1e7) {
		r.t.Errorf("a run from %v ended at %v", from, at)
	}
	shown := figure(person, body.Position())
	shown.Pose = person.Rest
	r.Show([]scene.Figure{shown}, unlimited())
}
