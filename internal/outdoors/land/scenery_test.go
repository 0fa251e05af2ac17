package land

import (
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
)

// grove is a ScenerySource in which every id names the same scene and model.
type grove struct {
	scene     *dat.Scene
	footprint []dat.Sphere
}

func (g *grove) Scene(uint32) *dat.Scene       { return g.scene }
func (g *grove) Footprint(uint32) []dat.Sphere { return g.footprint }

func groveRegion() *dat.RegionDesc {
	return &dat.RegionDesc{
		TerrainTypes: []dat.TerrainType{{SceneTypes: []uint32{0}}},
		SceneTypes:   []dat.SceneType{{Scenes: []uint32{dat.SceneBase}}},
	}
}

func tree() dat.SceneObject {
	return dat.SceneObject{
		ObjectID: dat.SetupBase, BaseLoc: dat.Frame{Rotation: mgl32.QuatIdent()}, Frequency: 1,
		DisplaceX: 12, DisplaceY: 12, MinScale: 0.8, MaxScale: 1.4, MaxRotation: 360, MaxSlope: 1,
	}
}

func TestTiltedSceneryLeansAlongItsHeading(t *testing.T) {
	leaning := tree()
	leaning.BaseLoc.Rotation = HeadingQuat(70).Mul(mgl32.QuatRotate(math.Pi/6, mgl32.Vec3{1, 0, 0}))
	plant := func(o dat.SceneObject) []Placement {
		return Scenery(hills(0xA9B4, 0), groveRegion(), nil, &grove{scene: &dat.Scene{Objects: []dat.SceneObject{o}}})
	}
	upright, tilted := plant(tree()), plant(leaning)
	if len(tilted) == 0 || len(tilted) != len(upright) {
		t.Fatalf("%d tilted and %d upright", len(tilted), len(upright))
	}
	for i, p := range tilted {
		// The base's forward axis rises by sin 30°, which the game takes for a tangent.
		want := upright[i].Rotation.Rotate(mgl32.Vec3{0, 1, 0.5}.Normalize())
		forward, right := p.Rotation.Rotate(mgl32.Vec3{0, 1, 0}), p.Rotation.Rotate(mgl32.Vec3{1, 0, 0})
		if forward.Sub(want).Len() > 1e-5 || mgl32.Abs(right[2]) > 1e-5 {
			t.Fatalf("forward is %v and right %v, want %v and level", forward, right, want)
		}
	}
}

func TestSceneryWithDanglingReferences(t *testing.T) {
	nameless := tree()
	nameless.ObjectID = 0
	noScenes := groveRegion()
	noScenes.SceneTypes = nil
	trees := &dat.Scene{Objects: []dat.SceneObject{tree()}}
	for name, c := range map[string]struct {
		region *dat.RegionDesc
		scene  *dat.Scene
	}{
		"no terrain types": {&dat.RegionDesc{}, trees},
		"no scene types":   {noScenes, trees},
		"no scene":         {groveRegion(), nil},
		"no model":         {groveRegion(), &dat.Scene{Objects: []dat.SceneObject{nameless}}},
	} {
		if got := Scenery(hills(0xA9B4, 0), c.region, nil, &grove{scene: c.scene}); len(got) != 0 {
			t.Errorf("%s: %d objects", name, len(got))
		}
	}
}

func TestFootprints(t *testing.T) {
	sorting, cylinder := dat.Sphere{Radius: 5}, dat.Sphere{Radius: 1}
	setup := &dat.Setup{SortingSphere: sorting, CylSpheres: []dat.CylSphere{{Radius: 1}}, Spheres: []dat.Sphere{{Radius: 2}}}
	for name, c := range map[string]struct{ got, want []dat.Sphere }{
		"solid parts":       {SetupFootprint(setup, true), []dat.Sphere{sorting}},
		"cylinders":         {SetupFootprint(setup, false), []dat.Sphere{cylinder}},
		"no shapes":         {SetupFootprint(&dat.Setup{SortingSphere: sorting}, false), nil},
		"a solid GfxObj":    {GfxObjFootprint(&dat.GfxObj{PhysicsBSP: &dat.BSPNode{Sphere: sorting}}), []dat.Sphere{sorting}},
		"a GfxObj for show": {GfxObjFootprint(&dat.GfxObj{DrawingBSP: &dat.BSPNode{Sphere: sorting}}), nil},
	} {
		if !slices.Equal(c.got, c.want) {
			t.Errorf("%s: got %v, want %v", name, c.got, c.want)
		}
	}
}
