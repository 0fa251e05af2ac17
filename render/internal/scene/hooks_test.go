package scene_test

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/asset/effects"
	"acdream/internal/asset/model"
	"acdream/internal/testworld"
	"acdream/render/internal/gpu"
	"acdream/render/internal/scene"
)

const (
	hookedSetup  = dat.SetupBase + 0x920
	hookedScript = dat.PhysicsScriptBase + 0x920
)

// withHooks returns a world with a Setup of a Crate and a Table, whose script fires these.
func withHooks(hooks ...dat.Hook) *testworld.World {
	w, script := bare(), &dat.PhysicsScript{}
	for _, h := range hooks {
		script.Steps = append(script.Steps, dat.ScriptStep{Hook: h})
	}
	w.Portal[hookedScript] = script
	w.Portal[hookedSetup] = &dat.Setup{Parts: []uint32{testworld.Crate, testworld.Table}, DefaultScript: hookedScript}
	return w
}

func TestAStaticsTextureScrolls(t *testing.T) {
	w := withHooks(dat.Hook{Type: dat.HookTextureVelocityPart, PartIndex: 1, USpeed: 0.25, VSpeed: -0.125})
	w.Place(testworld.Home, hookedSetup, testworld.At(20, 20, 10))
	r, view := newRig(t, w, testworld.Home), viewOf(eyeAt(testworld.Home, mgl32.Vec3{20, 10, 12}, 0, 0), 0)
	view.Seconds = 8e6 + 1
	pieces := r.draw(view)
	if crate, table := r.of(testworld.Crate, pieces)[0].style, r.of(testworld.Table, pieces)[0].style; crate != (gpu.Style{}) || table.Scroll != [2]uint16{1 << 14, 7 << 13} {
		t.Errorf("the crate has %+v, and the table %+v", crate, table)
	}
	if n := testing.AllocsPerRun(10, func() { r.frame(view) }); n != 0 {
		t.Errorf("%v allocations a frame", n)
	}
}

func TestHooksReplaceAndShadeAFiguresParts(t *testing.T) {
	r := newRig(t, withHooks(
		dat.Hook{Type: dat.HookReplaceObject, GfxObjID: testworld.Tree},
		dat.Hook{Type: dat.HookLuminousPart, PartIndex: 1, End: 1},
		dat.Hook{Type: dat.HookDiffuse},
	), testworld.Home)
	at := testworld.Middle(testworld.Home)
	f := figure(r.model(model.Look{ID: hookedSetup}), at)
	p := effects.NewPlayer(f.Model, 1, 1)
	p.Play(f.Model.Effects.Default, 0)
	p.Advance(0, at)
	f.Pose, f.Show, f.Moment = f.Model.Rest, &p.Show, p.At(1)
	r.Show([]scene.Figure{f}, unlimited())

	pieces := r.draw(viewOf(eyeAt(testworld.Home, at.Origin.Add(mgl32.Vec3{0, -9, 2}), 0, 0), scene.Degrade))
	trees, tables := r.of(testworld.Tree, pieces), r.of(testworld.Table, pieces)
	if len(trees) != 1 || trees[0].style != (gpu.Style{Dim: 255}) || tables[0].style != (gpu.Style{Dim: 255, Luminosity: 255}) {
		t.Errorf("trees %+v, tables %+v", trees, tables)
	}
	// Only the top of the tree is in this view.
	if n := len(r.of(testworld.Tree, r.draw(viewOf(eyeAt(testworld.Home, at.Origin.Add(mgl32.Vec3{0, -4, 12}), 0, 0), 0)))); n != 1 {
		t.Errorf("from above, %d trees", n)
	}
}
