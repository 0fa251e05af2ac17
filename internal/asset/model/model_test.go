package model

import (
	"errors"
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/outdoors/land"
)

func frameAt(x float32) dat.Frame {
	return dat.Frame{Origin: mgl32.Vec3{x, 0, 0}, Rotation: mgl32.QuatIdent()}
}

func holds(s Sphere, p mgl32.Vec3) bool { return p.Sub(s.Center).Len() <= s.Radius+1e-4 }

func TestDegradeTableReplacesTheGfxObj(t *testing.T) {
	r := records{dat.GfxObjDegradeInfoBase: &dat.GfxObjDegradeInfo{Degrades: []dat.Degrade{
		{ID: dat.GfxObjBase + 2, DegradeMode: 1, MinDist: 10, IdealDist: 25, MaxDist: 50},
		{ID: dat.GfxObjBase + 3, DegradeMode: 2, MinDist: 25, IdealDist: 50, MaxDist: 100},
		{ID: dat.GfxObjBase + 99, DegradeMode: 77},
		{},
	}}}
	r.addPalette(0, 0)
	root := r.addCard(1, plainImage(0, 8))
	root.Flags, root.DegradeID = root.Flags|dat.GfxObjHasDegrade, dat.GfxObjDegradeInfoBase
	r.addCard(2, plainImage(0, 8)).SortCenter = mgl32.Vec3{0, 0, 1}
	r.addCard(3, plainImage(0, 8))

	m := mustModel(t, r.library(t, ampleBytes), Look{ID: dat.GfxObjBase + 1})
	shape := m.Parts[0].Shape
	if len(shape.Levels) != 4 || shape.Solid.ID != dat.GfxObjBase+2 || shape.SortCenter[2] != 1 || len(m.Faults) != 1 {
		t.Fatalf("shape %+v with faults %v", shape, m.Faults)
	}
	near, far := shape.Levels[0], shape.Levels[1]
	if near.Skin.Mesh.Key>>32 != dat.GfxObjBase+2 || far != (Level{far.Skin, Billboard, 25, 50, 100}) ||
		shape.Levels[2] != (Level{Mode: Fixed}) || shape.Levels[3].Skin != nil {
		t.Errorf("levels %+v", shape.Levels)
	}
	if far.Skin.Materials[0].Texture != near.Skin.Materials[0].Texture {
		t.Error("the far level does not use the first level's surfaces")
	}
	if swung := (mgl32.Vec3{1, -2, 0}); !holds(shape.Bounds, swung) {
		t.Errorf("bounds %v miss the billboard seen from above", shape.Bounds)
	}
}

func TestRestPoseFallsBackToPlacement0(t *testing.T) {
	placement := func(key uint32, x float32) dat.Pair[uint32, dat.AnimFrame] {
		return dat.Pair[uint32, dat.AnimFrame]{Key: key, Value: dat.AnimFrame{Frames: []dat.Frame{frameAt(x)}}}
	}
	all := dat.Map[uint32, dat.AnimFrame]{placement(dat.PlacementDefault, 1), placement(dat.PlacementResting, 2), placement(1, 3)}
	for _, c := range []struct {
		stored dat.Map[uint32, dat.AnimFrame]
		asked  uint32
		want   float32
	}{
		{all, 0, 2}, {all, 1, 3}, {all, 7, 1}, {all[:1], 0, 1}, {nil, 0, 0},
		{dat.Map[uint32, dat.AnimFrame]{placement(0, float32(math.NaN()))}, 0, 0},
	} {
		got := restPose(&dat.Setup{Parts: []uint32{1}, PlacementFrames: c.stored}, c.asked)
		if !slices.Equal(got, []dat.Frame{frameAt(c.want)}) {
			t.Errorf("placement %d of %d: got %v, want x = %v", c.asked, len(c.stored), got, c.want)
		}
	}
}

func TestBoundsHoldScaledPartsThroughTheirIdle(t *testing.T) {
	const style, ready = 0x8000003D, 0x41000003
	r := records{
		dat.AnimationBase: &dat.Animation{NumParts: 1, PartFrames: []dat.AnimFrame{{Frames: []dat.Frame{frameAt(5)}}, {Frames: []dat.Frame{frameAt(30)}}}},
		dat.MotionTableBase: &dat.MotionTable{
			DefaultStyle: style, StyleDefaults: dat.Map[uint32, uint32]{{Key: style, Value: ready}},
			Cycles: dat.Map[uint32, dat.MotionData]{{Key: dat.MotionKey(style, ready), Value: dat.MotionData{
				Anims: []dat.AnimData{{AnimID: dat.AnimationBase, HighFrame: -1, Framerate: 30}},
			}}},
		},
	}
	r.addPalette(0, 0)
	r.addCard(1, plainImage(0, 8))
	for n := range uint32(2) {
		s := r.addSetup(n, 1)
		s.Flags, s.DefaultScale = dat.SetupHasScales, []mgl32.Vec3{{1, 1, 10}}
		s.DefaultAnimation = n * dat.AnimationBase
	}
	library := r.library(t, ampleBytes)
	for _, look := range []Look{{ID: dat.SetupBase, MotionTable: dat.MotionTableBase}, {ID: dat.SetupBase + 1}} {
		m := mustModel(t, library, look)
		if m.Idle == nil || m.Idle.Pose(0.05)[0] != frameAt(30) || (m.Motions != nil) != (look.MotionTable != 0) {
			t.Fatalf("%+v gives %+v", look, m)
		}
		if !holds(m.Bounds, mgl32.Vec3{-1, 0, 0}) || !holds(m.Bounds, mgl32.Vec3{31, 0, 20}) {
			t.Errorf("%+v has bounds %v", look, m.Bounds)
		}
	}
}

func TestDanglingIDsDrawWhatIsThere(t *testing.T) {
	r := records{}
	r.addPalette(0, 0)
	r.addCard(1, plainImage(0, 8))
	r.addGfxObj(2, cardPolygon(dat.SidesFront, 0)) // no surface
	r.addCard(3, plainImage(9, 8))                 // no palette
	r.addCard(4, &dat.RenderSurface{Width: 8, Height: 8, Format: dat.FormatR8G8B8})
	g := r.addCard(5, plainImage(0, 8))
	g.Flags, g.DegradeID = g.Flags|dat.GfxObjHasDegrade, dat.GfxObjDegradeInfoBase
	s := r.addSetup(1, 1, 2, 3, 4, 5, 99, 1)
	s.Parts[6], s.DefaultAnimation, s.DefaultMotionTable = dat.SetupBase+1, dat.AnimationBase, dat.MotionTableBase
	library := r.library(t, ampleBytes)

	m := mustModel(t, library, Look{ID: dat.SetupBase + 1})
	for part, textured := range []bool{true, false, false, false, true} {
		if got := skinOf(m, part).Materials[0]; (got.Texture != nil) != textured || !textured && got.Color != standIn().color {
			t.Errorf("part %d has %+v", part, got)
		}
	}
	if len(m.Parts[5].Shape.Levels)+len(m.Parts[6].Shape.Levels) != 0 || len(m.Faults) != 8 || m.Idle != nil || m.Motions != nil {
		t.Errorf("got %+v", m)
	}
	for _, id := range []uint32{0, dat.GfxObjBase + 99, dat.SetupBase + 99, dat.PaletteBase} {
		if _, err := library.Job().Model(Look{ID: id}); !errors.Is(err, dat.ErrNotFound) {
			t.Errorf("model %08X: %v", id, err)
		}
	}
}

func TestKeysAreStableAndAHitReadsNothing(t *testing.T) {
	r := wardrobe()
	first, second := r.library(t, ampleBytes).Job(), r.library(t, 0).Job()
	a, err := first.Model(dyed(1, 2))
	check(t, err)
	b, err := second.Model(dyed(1, 2))
	check(t, err)
	if a.Key != b.Key || skinOf(a, 0).Key != skinOf(b, 0).Key || a.Bytes() < 3*16*16*4 {
		t.Errorf("keys %x and %x, %d bytes", a.Key, b.Key, a.Bytes())
	}
	cold := first.Cost
	again, err := first.Model(dyed(1, 2))
	if err != nil || again != a || cold.BytesRead == 0 || first.Cost.BytesRead != cold.BytesRead || first.Cost.Hits != cold.Hits+1 {
		t.Errorf("cold it cost %+v, and then %+v, %v", cold, first.Cost, err)
	}
}

func TestJobIsAScenerySource(t *testing.T) {
	r := records{dat.SceneBase: &dat.Scene{Objects: make([]dat.SceneObject, 2)}}
	rock := r.addGfxObj(1)
	rock.Flags, rock.PhysicsBSP = rock.Flags|dat.GfxObjHasPhysics, &dat.BSPNode{Tag: dat.TagLeaf, Sphere: dat.Sphere{Radius: 3}}
	r.addSetup(1, 99, 1).SortingSphere.Radius = 4
	job := r.library(t, ampleBytes).Job()
	for id, want := range map[uint32][]dat.Sphere{dat.GfxObjBase + 1: {{Radius: 3}}, dat.SetupBase + 1: {{Radius: 4}}, dat.SetupBase + 2: nil} {
		if got := job.Footprint(id); !slices.Equal(got, want) {
			t.Errorf("%08X has footprint %v, want %v", id, got, want)
		}
	}
	if len(job.Scene(dat.SceneBase).Objects) != 2 || job.Scene(dat.SceneBase+1) != nil {
		t.Error("Scene does not return what the file has")
	}
}

// BenchmarkScenery plants a landblock as a loader does, as densely
// as retail's thickest forest.
func BenchmarkScenery(b *testing.B) {
	scene := &dat.Scene{}
	r := records{dat.SceneBase: scene}
	for n := range uint32(8) {
		r.addSetup(n).CylSpheres = []dat.CylSphere{{Radius: 1}}
		scene.Objects = append(scene.Objects, dat.SceneObject{
			ObjectID: dat.SetupBase + n, BaseLoc: frameAt(0), Frequency: 0.3,
			DisplaceX: 12, DisplaceY: 12, MinScale: 0.8, MaxScale: 1.4, MaxRotation: 360, MaxSlope: 1,
		})
	}
	region := &dat.RegionDesc{
		TerrainTypes: []dat.TerrainType{{SceneTypes: []uint32{0}}},
		SceneTypes:   []dat.SceneType{{Scenes: []uint32{dat.SceneBase}}},
	}
	terrain, job := land.NewTerrain(&dat.LandBlock{ID: 0xA9B3FFFF}, new([256]float32)), r.library(b, ampleBytes).Job()
	b.ReportAllocs()
	objects := 0
	for b.Loop() {
		objects = len(land.Scenery(terrain, region, nil, job))
	}
	b.ReportMetric(float64(objects), "objects")
}
