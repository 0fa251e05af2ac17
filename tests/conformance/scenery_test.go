package conformance

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/outdoors/land"
)

type sceneryVectors struct {
	HeightTable       [256]float32
	TerrainSceneTypes [][]uint32
	SceneTypes        [][]uint32
	Scenes            []struct {
		ID      uint32
		Objects []sceneryObject
	}
	Models []struct {
		ID            uint32
		CylSpheres    [][5]float32
		Spheres       [][4]float32
		SortingSphere [4]float32
	}
	Landblocks []struct {
		terrainInput
		Buildings  []mgl32.Vec3
		Placements []sceneryPlacement
	}
}

// sceneryObject adds the fields that the vectors name differently.
type sceneryObject struct {
	dat.SceneObject
	ID     uint32
	Origin mgl32.Vec3
	Quat   [4]float32
	Freq   float32
}

type sceneryPlacement struct {
	id     uint32
	origin mgl32.Vec3
	quat   [4]float32
	scale  float32
}

func (p *sceneryPlacement) UnmarshalJSON(data []byte) error {
	o, q := &p.origin, &p.quat
	return unmarshalTuple(data, &p.id, &o[0], &o[1], &o[2], &q[0], &q[1], &q[2], &q[3], &p.scale)
}

type sceneryRecords struct {
	scenes     map[uint32]*dat.Scene
	footprints map[uint32][]dat.Sphere
}

func (r sceneryRecords) Scene(id uint32) *dat.Scene       { return r.scenes[id] }
func (r sceneryRecords) Footprint(id uint32) []dat.Sphere { return r.footprints[id] }

func (v *sceneryVectors) records() sceneryRecords {
	r := sceneryRecords{map[uint32]*dat.Scene{}, map[uint32][]dat.Sphere{}}
	for _, s := range v.Scenes {
		scene := &dat.Scene{ID: s.ID}
		for _, o := range s.Objects {
			o.ObjectID, o.Frequency = o.ID, o.Freq
			o.BaseLoc = dat.Frame{Origin: o.Origin, Rotation: mgl32.Quat{W: o.Quat[0], V: mgl32.Vec3(o.Quat[1:])}}
			scene.Objects = append(scene.Objects, o.SceneObject)
		}
		r.scenes[s.ID] = scene
	}
	sphere := func(s [4]float32) dat.Sphere { return dat.Sphere{Center: mgl32.Vec3(s[:3]), Radius: s[3]} }
	for _, m := range v.Models {
		setup := dat.Setup{SortingSphere: sphere(m.SortingSphere)}
		for _, c := range m.CylSpheres {
			setup.CylSpheres = append(setup.CylSpheres, dat.CylSphere{Origin: mgl32.Vec3(c[:3]), Radius: c[3], Height: c[4]})
		}
		for _, s := range m.Spheres {
			setup.Spheres = append(setup.Spheres, sphere(s))
		}
		r.footprints[m.ID] = land.SetupFootprint(&setup, false)
	}
	return r
}

func (v *sceneryVectors) region() *dat.RegionDesc {
	var region dat.RegionDesc
	for _, slots := range v.TerrainSceneTypes {
		region.TerrainTypes = append(region.TerrainTypes, dat.TerrainType{SceneTypes: slots})
	}
	for _, scenes := range v.SceneTypes {
		region.SceneTypes = append(region.SceneTypes, dat.SceneType{Scenes: scenes})
	}
	return &region
}

func TestScenery(t *testing.T) {
	vectors := vectorJSON[sceneryVectors](t, "world/scenery.json")
	region, records := vectors.region(), vectors.records()
	for _, c := range someCases(t, vectors.Landblocks) {
		placed := land.Scenery(c.build(&vectors.HeightTable), region, c.Buildings, records)
		if len(placed) != len(c.Placements) {
			t.Errorf("%v has %d objects, want %d", c.Landblock, len(placed), len(c.Placements))
			continue
		}
		for i, want := range c.Placements {
			got := placed[i]
			if got.ID != want.id || !near(got.Origin[:], want.origin[:], worldMetres) ||
				!sameRotation(got.Rotation, want.quat) || !near([]float32{got.Scale}, []float32{want.scale}, worldUnits) {
				t.Errorf("%v object %d = %+v, want %+v", c.Landblock, i, got, want)
			}
		}
	}
}
