package scene_test

import (
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/asset/effects"
	"acdream/internal/asset/model"
	"acdream/internal/outdoors/land"
	"acdream/internal/stream/budget"
	"acdream/internal/stream/bundle"
	"acdream/internal/testworld"
	"acdream/render/internal/scene"
	"acdream/render/internal/store"
)

const (
	spark       = dat.GfxObjBase + 0x900
	torch       = dat.SetupBase + 0x900
	torchScript = dat.PhysicsScriptBase + 0x900
	// A torch has this many sparks, which fly east for 6 m from 2 m above it.
	torchSparks = 10
)

// withTorches returns a world whose Home has a torch at each point of the ground.
func withTorches(points ...mgl32.Vec2) *testworld.World {
	const emitter = dat.ParticleEmitterBase + 0x900
	w := bare()
	w.AddBox(spark, mgl32.Vec3{-0.1, -0.1, -0.1}, mgl32.Vec3{0.1, 0.1, 0.1})
	w.Portal[emitter] = &dat.ParticleEmitter{
		EmitterType: 1, ParticleType: 12, HWGfxObjID: spark, Birthrate: 1.0 / torchSparks, MaxParticles: 100, Lifespan: 1,
		A: mgl32.Vec3{6, 0, 0}, MinA: 1, MaxA: 1, StartScale: 1, FinalScale: 1,
	}
	w.Portal[torchScript] = &dat.PhysicsScript{Steps: []dat.ScriptStep{{Hook: dat.Hook{Type: dat.HookCreateParticle, EmitterInfoID: emitter, Offset: testworld.At(0, 0, 2)}}}}
	w.Portal[torch] = &dat.Setup{Parts: []uint32{testworld.Crate}, DefaultScript: torchScript}
	for _, p := range points {
		w.Place(testworld.Home, torch, testworld.At(p[0], p[1], testworld.GroundMetres))
	}
	return w
}

func shown(pieces []piece) []piece {
	return slices.DeleteFunc(pieces, func(p piece) bool { return !p.onScreen })
}

func TestParticlesStayWithTheirTorchFromAnotherLandblock(t *testing.T) {
	r := newRig(t, withTorches(mgl32.Vec2{20, 5}), window(testworld.Home)...)
	view := viewOf(eyeAt(testworld.Home, mgl32.Vec3{20, -15, 12}, 0, 0), 0)
	view.Seconds = 1e6
	sparks := r.of(spark, r.draw(view))
	for _, p := range sparks {
		if way := p.origin().Sub(mgl32.Vec3{20, 5 + land.BlockSize, 12}); way[0] < 0 || way[0] > 6 || way[1] != 0 || way[2] != 0 {
			t.Errorf("a spark is %v from its torch", way)
		}
	}
	if len(sparks) != torchSparks || !slices.Equal(r.of(spark, r.draw(view)), sparks) {
		t.Errorf("%d sparks, or others when the moment is drawn again", len(sparks))
	}
	if view.Seconds += 0.03; slices.Equal(r.of(spark, r.draw(view)), sparks) {
		t.Error("they do not move")
	}
	if n := testing.AllocsPerRun(20, func() { view.Seconds += 0.03; r.frame(view) }); n != 0 {
		t.Errorf("%v allocations a frame", n)
	}
}

func TestTheBudgetsGoToTheNearestAndCullingLosesNoParticle(t *testing.T) {
	w := withTorches(mgl32.Vec2{48, 53}, mgl32.Vec2{48, 44}, mgl32.Vec2{60, 50}, mgl32.Vec2{30, 50}, mgl32.Vec2{50, 90})
	for _, limit := range []string{"emitters=3", "particles=35"} {
		budgets := budget.Default()
		r := newRig(t, w)
		err := budgets.Apply(limit)
		if err == nil {
			r.Scene, err = scene.New(r.device, budgets, true)
		}
		if err != nil {
			t.Fatal(err)
		}
		r.upload(&bundle.Region{Desc: w.Region()})
		r.enter(testworld.Home)
		var culled bool
		for heading := float32(0); heading < 360; heading += 10 {
			eye := eyeAt(testworld.Home, mgl32.Vec3{50, 50, 12}, heading, 0)
			some, all := r.of(spark, r.draw(viewOf(eye, 0))), r.of(spark, r.draw(viewOf(eye, scene.Cull)))
			if len(all) != 3*torchSparks || slices.ContainsFunc(all, func(p piece) bool { return p.origin()[0] < 40 || p.origin()[1] > 60 }) {
				t.Fatalf("%s: %d sparks, or some from a far torch", limit, len(all))
			}
			if culled = culled || len(some) < len(all); !slices.Equal(shown(some), shown(all)) {
				t.Errorf("%s: culling changed the sparks on screen at heading %v", limit, heading)
			}
		}
		if !culled {
			t.Errorf("%s: nothing was ever culled", limit)
		}
	}
}

func TestATorchInARoomShowsOnlyWithItsRoom(t *testing.T) {
	w, back := withTorches(), testworld.InDungeon(testworld.Back)
	w.Portal[dat.ParticleEmitterBase+0x900].(*dat.ParticleEmitter).A = mgl32.Vec3{}
	w.Cell[back.Cell].(*dat.EnvCell).StaticObjects[0].ID = torch
	r, eye := newRig(t, w, testworld.Dungeon), eyeIn(testworld.InDungeon(testworld.Front), 0)
	if n := len(r.of(spark, r.draw(viewOf(eye, 0)))); n != torchSparks {
		t.Errorf("%d sparks through the doorway", n)
	}
	eye.Heading = 180
	if n := len(r.of(spark, r.draw(viewOf(eye, 0)))); n != 0 {
		t.Errorf("%d sparks with the back to it", n)
	}
}

func TestAFiguresParticlesAreDrawnOnceUploaded(t *testing.T) {
	r := newRig(t, withTorches(), testworld.Home)
	at := land.Position{Cell: testworld.Home.Cell(1), Origin: mgl32.Vec3{10, 20, 10}, Rotation: mgl32.QuatIdent()}
	view, f := viewOf(eyeAt(testworld.Home, mgl32.Vec3{10, 5, 12}, 0, 0), 0), figure(r.model(model.Look{ID: testworld.Body}), at)
	p := effects.NewPlayer(f.Model, 1, 1)
	p.Play(r.model(model.Look{ID: torchScript}).Effects.Default, 0)
	p.Play(&model.Script{Hooks: []model.Hook{{Hook: &dat.Hook{Type: dat.HookNoDraw, NoDraw: 1}}}}, 0)
	p.Advance(0, at)

	r.Show([]scene.Figure{f}, unlimited())
	f.Show, f.Moment = &p.Show, p.At(0.45)
	if waiting := r.Show([]scene.Figure{f}, &store.Allowance{Spent: 1}); waiting != 1 || r.frame(view).Particles != 0 {
		t.Errorf("with no allowance, %d wait", waiting)
	}
	r.Show([]scene.Figure{f}, unlimited())
	pieces := r.draw(view)
	if sparks, bodies := len(r.of(spark, pieces)), len(r.of(testworld.Body, pieces)); sparks != 4 || bodies != 0 {
		t.Errorf("%d sparks and %d bodies, want 4 from a body that a hook has hidden", sparks, bodies)
	}
}

func TestAnEmitterShowsAsFarAsItsParticlesDegradeDistance(t *testing.T) {
	const table = dat.GfxObjDegradeInfoBase + 0x900
	for _, metres := range []float32{64, 128, 300} {
		w := withTorches(mgl32.Vec2{20, 5})
		g := w.Portal[spark].(*dat.GfxObj)
		g.Flags, g.DegradeID = g.Flags|dat.GfxObjHasDegrade, table
		w.Portal[table] = &dat.GfxObjDegradeInfo{Degrades: []dat.Degrade{{ID: spark, MaxDist: metres}, {MaxDist: mgl32.MaxValue}}}
		r := newRig(t, w, testworld.Home)
		for share, want := range map[float32]int{0.95: torchSparks, 1.05: 0} {
			view := viewOf(eyeAt(testworld.Home, mgl32.Vec3{20, 5 - share*metres, 12}, 0, 0), 0)
			view.DegradeDistance = 50
			if got := r.frame(view).Particles; got != want {
				t.Errorf("at %v of %v m there are %d sparks, want %d", share, metres, got, want)
			}
		}
	}
}
