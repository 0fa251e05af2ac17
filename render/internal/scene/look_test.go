package scene_test

import (
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/asset/model"
	"acdream/internal/outdoors/far"
	"acdream/internal/outdoors/land"
	"acdream/internal/outdoors/sky"
	"acdream/internal/stream/bundle"
	"acdream/internal/testworld"
	"acdream/render/internal/gpu"
	"acdream/render/internal/gpu/gputest"
	"acdream/render/internal/scene"
)

const eyeZ = testworld.GroundMetres + 2

// enhancedView looks north on a bright morning, with every effect.
func enhancedView(eye mgl32.Vec3) *scene.View {
	v := viewOf(eyeAt(testworld.Home, eye, 0, 0), 0)
	v.Look = scene.Look{Enhanced: true, Shade: true, ShadowSize: 1024, ShadowMetres: 300, ImpostorMetres: 2500, Lamps: true, Water: true}
	v.Light = sky.Light{Sun: mgl32.Vec3{0.3, -0.6, 0.5}, SunColor: mgl32.Vec3{1, 1, 1}, TerrainAmbient: mgl32.Vec3{0.5, 0.5, 0.5}}
	return v
}

// instancesAt returns the instances of an op in the last frame that stand 50 m east and so far north.
func (r *rig) instancesAt(op gpu.Op, y float32) (found []gpu.Instance) {
	for _, step := range r.stepsOf(op) {
		for _, i := range step.Instances {
			if i.Rows[0][3] == 50 && i.Rows[1][3] == y {
				found = append(found, i)
			}
		}
	}
	return found
}

func (r *rig) stepsOf(op gpu.Op) []gpu.Step {
	return slices.DeleteFunc(slices.Clone(r.list.Steps), func(s gpu.Step) bool { return s.Op != op })
}

func (r *rig) enterImpostors(b land.Block) {
	r.upload(r.load(bundle.Job{Key: bundle.ImpostorsKey(far.TileOf(b).Parent().Parent())}))
}

func TestWhatIsBehindTheCameraCastsAShadowInTheEnhancedLookAlone(t *testing.T) {
	w := bare()
	w.Place(testworld.Home, testworld.Tree, testworld.At(50, 25, testworld.GroundMetres))
	r := newRig(t, w, testworld.Home)
	r.enterImpostors(testworld.Home)
	v := enhancedView(mgl32.Vec3{50, 50, eyeZ})
	r.frame(v)
	if seen, cast := r.instancesAt(gpu.Mesh, 25), r.instancesAt(gpu.Cast, 25); len(seen) != 0 || len(cast) == 0 {
		t.Errorf("the tree is drawn %d times, and casts %+v", len(seen), cast)
	}
	v.Look = scene.Look{}
	r.frame(v)
	if slices.ContainsFunc(r.list.Steps, func(s gpu.Step) bool { return s.Op > gpu.Seal }) || *gpu.EffectsOf(&r.list) != (gpu.Effects{}) {
		t.Error("the classic look has effects")
	}
}

func TestAFigureCastsOneShadowInViewOrNot(t *testing.T) {
	r := newRig(t, bare(), testworld.Home)
	person := figure(r.model(model.Look{ID: testworld.Tree}), testworld.Middle(testworld.Home))
	person.Position.Origin = mgl32.Vec3{50, 25, testworld.GroundMetres}
	r.Show([]scene.Figure{person}, unlimited())
	v := enhancedView(mgl32.Vec3{50, 50, eyeZ})
	r.frame(v)
	behind := r.instancesAt(gpu.Cast, 25)
	if seen := r.instancesAt(gpu.Mesh, 25); len(seen) != 0 || len(behind) == 0 {
		t.Fatalf("behind the camera it is drawn %d times, and casts %d", len(seen), len(behind))
	}
	v.Off = scene.Cull
	r.frame(v)
	if seen, cast := r.instancesAt(gpu.Mesh, 25), r.instancesAt(gpu.Cast, 25); len(seen) == 0 || !slices.Equal(cast, behind) {
		t.Errorf("with no culling it is drawn %d times, and casts %+v in place of %+v", len(seen), cast, behind)
	}
}

func TestAPointKeepsItsPlaceInAShadowTexelAsTheCameraMoves(t *testing.T) {
	r := newRig(t, bare(), window(testworld.Home)...)
	var first [gpu.Cascades][2]float64
	for step := range 20 { // across the landblock's edge
		v := enhancedView(mgl32.Vec3{180 + 1.37*float32(step), 50 + 0.11*float32(step), eyeZ})
		v.Light.Sun[0] += 1e-6 * float32(step)
		r.frame(v)
		sh := gpu.EffectsOf(&r.list).Shadows
		point := mgl32.Vec3{190, 60, 10}.Add(testworld.Home.OffsetFrom(v.Block)).Sub(v.Eye)
		for i, c := range sh.Cascades {
			for n, axis := range []mgl32.Vec3{sh.Right, sh.Up} {
				texels := float64((axis.Dot(point) - c.Center[n]) / (2 * c.HalfM) * float32(sh.Size))
				if step == 0 {
					first[i][n] = texels
				}
				if drift := math.Remainder(texels-first[i][n], 1); !(math.Abs(drift) < 0.01) {
					t.Fatalf("step %d: cascade %d has slid %.3f of a texel", step, i, drift)
				}
			}
		}
	}
}

func TestTwoLevelsShareOutThePixelsAsOneGivesWay(t *testing.T) {
	w := bare()
	w.Place(testworld.Home, testworld.Tree, testworld.At(50, 100, testworld.GroundMetres))
	r := newRig(t, w, testworld.Home)
	var shares []int8
	for away := float32(testworld.NearMetres - 6); away < testworld.NearMetres+2; away += 0.5 {
		r.frame(enhancedView(mgl32.Vec3{50, 100 - away, eyeZ}))
		switch both := r.instancesAt(gpu.Mesh, 100); {
		case len(both) == 2 && both[0].Dissolve == -both[1].Dissolve:
			shares = append(shares, max(both[0].Dissolve, both[1].Dissolve))
		case len(both) != 1 || both[0].Dissolve != 0:
			t.Fatalf("at %v m the tree is %+v", away, both)
		}
	}
	if len(shares) < 5 || !slices.IsSorted(shares) {
		t.Errorf("the first level gave up %v", shares)
	}
}

func TestEveryTreeHasOneImpostorWhereItStands(t *testing.T) {
	r := newRig(t, testworld.New(), testworld.Home)
	r.enterImpostors(testworld.Home)
	v := enhancedView(mgl32.Vec3{96, 96, eyeZ})
	v.Off = scene.Cull
	r.frame(v)
	var places []mgl32.Vec3
	for _, step := range slices.Concat(r.stepsOf(gpu.Billboards), r.stepsOf(gpu.Specks)) {
		for _, span := range step.Spans {
			if step.Op == gpu.Billboards {
				span = gpu.Span{First: span.BaseVertex / 4, Count: span.Count / 6}
			}
			for i := range span.Count {
				record := gputest.Read[gpu.Impostor](r.device, gpu.Impostors, int(span.First+i))
				at := mgl32.Vec3{record.X, record.Y, float32(record.Z) / 16}.Sub(testworld.Home.OffsetFrom(0))
				if home := at[0] >= 0 && at[0] < land.BlockSize && at[1] >= 0 && at[1] < land.BlockSize; home != (step.Dissolve == 0) {
					t.Fatalf("the impostor at %v takes its model to have dissolved by %d", at, step.Dissolve)
				}
				places = append(places, at)
			}
		}
	}
	trees := 0
	for _, o := range r.Landblock(testworld.Home).Objects {
		if !o.Grouped || o.Radius < 2 {
			continue
		}
		trees++
		if n := len(slices.DeleteFunc(slices.Clone(places), func(p mgl32.Vec3) bool { return p.Sub(o.Origin).Len() > 0.07 })); n != 1 {
			t.Errorf("the object at %v has %d impostors", o.Origin, n)
		}
	}
	if trees < 5 {
		t.Errorf("there are only %d trees", trees)
	}
}

func TestALandblockLeavesTheWindowByDissolvingIntoItsImpostors(t *testing.T) {
	w := bare()
	w.Place(testworld.Home, testworld.Crane, testworld.At(50, 100, testworld.GroundMetres))
	r := newRig(t, w, testworld.Home)
	r.enterImpostors(testworld.Home)
	r.frame(enhancedView(mgl32.Vec3{50, -190, eyeZ}))
	v := enhancedView(mgl32.Vec3{50, -194, eyeZ})
	between := 0
	for range 10 {
		v.Seconds += 0.1
		r.frame(v)
		model := int8(gpu.Whole)
		if crane := r.instancesAt(gpu.Mesh, 100+2*land.BlockSize); len(crane) > 0 {
			model = crane[0].Dissolve
			between++
		}
		if !slices.ContainsFunc(r.stepsOf(gpu.Billboards), func(s gpu.Step) bool { return s.Dissolve == model }) {
			t.Fatalf("after %.1f s no impostor fills the %d that the model has given up", v.Seconds, model)
		}
	}
	if between < 4 || between > 8 {
		t.Errorf("the model showed for %d tenths of a second", between)
	}
}

func TestALampOutdoorsShinesByNightAlone(t *testing.T) {
	w := bare()
	w.Portal[testworld.Crane].(*dat.Setup).Lights = dat.Map[uint32, dat.Light]{{Value: dat.Light{Frame: testworld.At(0, 0, 4), Color: 0xFFFFFF, Intensity: 20, Falloff: 5}}}
	w.Place(testworld.Home, testworld.Crane, testworld.At(50, 60, testworld.GroundMetres))
	r := newRig(t, w, testworld.Home)
	v := enhancedView(mgl32.Vec3{50, 50, eyeZ})
	if r.frame(v); len(r.stepsOf(gpu.Lamp)) > 0 {
		t.Error("it shines by day")
	}
	v.Light.SunColor, v.Light.TerrainAmbient = mgl32.Vec3{}, mgl32.Vec3{0.2, 0.2, 0.2}
	r.frame(v)
	if lamps := r.stepsOf(gpu.Lamp); len(lamps) != 1 || lamps[0].Instances[0].Rows[0].Vec3() != (mgl32.Vec3{50, 60, testworld.GroundMetres + 4}) {
		t.Errorf("by night the lamps are %+v", lamps)
	}
	if allocs := testing.AllocsPerRun(5, func() { r.frame(v) }); allocs > 0 {
		t.Errorf("a frame allocates %v times", allocs)
	}
}

func TestACreaturesShadowStaysOnTheGroundWhenItJumps(t *testing.T) {
	r := newRig(t, bare(), testworld.Home)
	person := figure(r.model(model.Look{ID: testworld.Crane}), testworld.Middle(testworld.Home))
	var darkness []uint8
	for _, height := range []float32{0, 1} {
		person.Position.Origin = mgl32.Vec3{50, 60, testworld.GroundMetres + height}
		person.Creature, person.Airborne = true, height > 0
		r.Show([]scene.Figure{person}, unlimited())
		r.frame(enhancedView(mgl32.Vec3{50, 50, eyeZ}))
		discs := r.instancesAt(gpu.Contact, 60)
		if len(discs) != 1 || !mgl32.FloatEqualThreshold(discs[0].Rows[2][3], testworld.GroundMetres, 0.01) {
			t.Fatalf("%v m up its shadows are %+v", height, discs)
		}
		darkness = append(darkness, discs[0].Opacity)
	}
	if darkness[1] >= darkness[0] {
		t.Errorf("standing and jumping it is %v dark", darkness)
	}
}

func TestPortalSpaceIsTheTunnelThatTheDatsList(t *testing.T) {
	w := bare()
	r := newRig(t, w)
	r.reloadRegion()
	if r.Tunnel(&r.list, 0); len(r.list.Steps) > 0 {
		t.Error("dats with no tunnel have one")
	}
	w.Portal[dat.IDMapBase] = &dat.IDMap{IDs: dat.Map[uint32, uint32]{{Key: 7, Value: dat.IDMapBase + 0x10}}}
	w.Portal[dat.IDMapBase+0x10] = &dat.IDMap{IDs: dat.Map[uint32, uint32]{{Key: 0x10000001, Value: testworld.Crane}}}
	r = newRig(t, w)
	r.reloadRegion()
	r.list.Target = gpu.Target{Width: 16, Height: 9}
	if r.Tunnel(&r.list, 0); len(r.list.Steps) != 1 || len(r.list.Steps[0].Instances) != 2 || !gpu.EffectsOf(&r.list).Waiting {
		t.Errorf("the tunnel of two parts is %+v", r.list.Steps)
	}
}
