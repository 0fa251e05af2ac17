package demo

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/asset/anim"
	"acdream/internal/asset/model"
	"acdream/internal/demo/cast"
	"acdream/internal/demo/landscape"
	"acdream/internal/demo/places"
	"acdream/internal/outdoors/land"
	"acdream/internal/outdoors/sky"
)

// An openedWorld is the generated files, read through the client's own packages.
type openedWorld struct {
	*dat.Set
	region *dat.RegionDesc
	job    *model.Job
}

func openWorld(t *testing.T, set *dat.Set) openedWorld {
	region, err := set.RegionDesc(dat.RegionID)
	must(t, err)
	return openedWorld{set, region, model.NewLibrary(set, 256<<20).Job()}
}

func (w openedWorld) model(t *testing.T, look model.Look) *model.Model {
	t.Helper()
	m, err := w.job.Model(look)
	must(t, err)
	if len(m.Faults) > 0 {
		t.Errorf("model %08X: %v", look.ID, m.Faults)
	}
	return m
}

func (w openedWorld) testModels(t *testing.T) {
	ids := append(sky.ModelIDs(w.region), cast.Sword, cast.Staff, cast.Shield, cast.Portal, cast.Lifestone)
	for _, sceneType := range w.region.SceneTypes {
		for _, scene := range sceneType.Scenes {
			for _, o := range w.job.Scene(scene).Objects {
				ids = append(ids, o.ObjectID)
			}
		}
	}
	for _, id := range ids {
		w.model(t, model.Look{ID: id})
	}
	for _, desc := range w.region.TexMerge.TerrainDesc {
		if image, err := w.Texture(desc.TextureID); err != nil || image.Width != 512 {
			t.Errorf("terrain type %d has no 512² image: %v", desc.TerrainType, err)
		}
	}
}

func (w openedWorld) terrain(t *testing.T, b land.Block) *land.Terrain {
	record, err := w.LandBlock(b.Cell(dat.LandBlockSuffix))
	must(t, err)
	return land.NewTerrain(record, &w.region.LandDefs.LandHeightTable)
}

// The game averages 58 objects a landblock, sea included.
func (w openedWorld) testScenery(t *testing.T) {
	count := func(b land.Block) int { return len(land.Scenery(w.terrain(t, b), w.region, nil, w.job)) }
	var total, blocks, most int
	for i := 0; i < land.Blocks*land.Blocks; i += 13 {
		b, _ := land.BlockAt(i/land.Blocks, i%land.Blocks)
		n := count(b)
		total, blocks = total+n, blocks+1
		if b.Ring(places.FortBlock) > 11 {
			most = max(most, n)
		}
	}
	forest := count(places.FortBlock + 3)
	t.Logf("%d a landblock, at most %d; %d in the fortress's forest", total/blocks, most, forest)
	if mean := total / blocks; mean < 50 || mean > 66 || most > 200 || forest < 280 || forest > 370 {
		t.Error("not the game's magnitudes")
	}
	if n := count(places.HoltburgBlock); n > 0 {
		t.Errorf("%d objects grow in Holtburg", n)
	}
}

func (w openedWorld) testTrees(t *testing.T) {
	var trees int
	for _, o := range w.job.Scene(w.region.SceneTypes[landscape.Wildwood].Scenes[0]).Objects {
		setup, err := w.Setup(o.ObjectID)
		if err != nil {
			continue // undergrowth
		}
		trees++
		root, err := w.GfxObj(setup.Parts[0])
		must(t, err)
		table, err := w.GfxObjDegradeInfo(root.DegradeID)
		must(t, err)
		for i, want := range []struct{ fewest, most, mode, maxM int }{{200, 300, 1, 50}, {30, 50, 1, 100}, {2, 2, 5, 200}} {
			level := table.Degrades[i]
			mesh, err := w.GfxObj(level.ID)
			must(t, err)
			var n int
			for _, p := range mesh.Polygons {
				n += len(p.Value.VertexIDs) - 2
			}
			if n < want.fewest || n > want.most || int(level.DegradeMode) != want.mode || int(level.MaxDist) != want.maxM {
				t.Errorf("tree %08X level %d is %+v with %d triangles, want %+v", o.ObjectID, i, level, n, want)
			}
		}
		if table.Degrades[3].ID != 0 || len(setup.CylSpheres) == 0 {
			t.Errorf("tree %08X never vanishes, or has no trunk to collide with", o.ObjectID)
		}
	}
	if trees == 0 {
		t.Error("no trees")
	}
}

// The road that is painted must be the one that scenery keeps off.
func (w openedWorld) testRoadMasks(t *testing.T) {
	for _, m := range w.region.TexMerge.RoadMaps {
		var record dat.LandBlock
		for bit, vertex := range []int{0, 9, 10, 1} { // SW, SE, NE, NW
			record.Terrain[vertex] = uint16(m.Code >> bit & 1)
		}
		terrain := land.NewTerrain(&record, &w.region.LandDefs.LandHeightTable)
		mask, err := w.Texture(m.TextureID)
		must(t, err)
		var road, wrong int
		for i, keep := range mask.Data {
			size := int(mask.Width)
			on := terrain.OnRoad((float32(i%size)+0.5)*land.CellSize/float32(size), land.CellSize-(float32(i/size)+0.5)*land.CellSize/float32(size))
			if on {
				road++
			}
			if on != (keep < 128) {
				wrong++
			}
		}
		if wrong*5 > road {
			t.Errorf("mask %d differs from the road in %d texels of %d", m.Code, wrong, road)
		}
	}
}

// By day the light must come from where the sun is drawn, and little else may fill the screen.
func (w openedWorld) testSky(t *testing.T) {
	for _, fraction := range []float64{0.26, 0.35, 0.5, 0.62, 0.74} {
		clock := sky.Clock{Fraction: fraction}
		objects := sky.AppendObjects(nil, w.region, clock)
		sun := objects[len(objects)-2]
		card, err := w.GfxObj(sun.ID)
		must(t, err)
		if cos := sun.Rotation.Rotate(card.SortCenter).Normalize().Dot(sky.LightAt(w.region, clock).Sun.Normalize()); cos < 0.99 {
			t.Errorf("at %v the cosine between the sun and its light is %v", fraction, cos)
		}
		if fraction == 0.5 && len(objects) != 3 {
			t.Errorf("%d sky objects at noon, want dome, sun and clouds", len(objects))
		}
	}
}

func (w openedWorld) testGaits(t *testing.T) {
	for _, c := range append(cast.Creatures(), cast.Creature{Name: "person", Setup: cast.PersonSetup, WalkSpeed: 2.6, RunSpeed: 4}) {
		m := w.model(t, model.Look{ID: c.Setup, MotionTable: c.Motions})
		walk, sidestep := anim.Drive{Command: anim.WalkForward, Speed: 1}, anim.Drive{Command: anim.SideStepRight, Speed: 1}
		for state, want := range map[anim.State]mgl32.Vec3{
			{}:              {},
			{Forward: walk}: {0, c.WalkSpeed, 0},
			{Forward: anim.Drive{Command: anim.RunForward, Speed: 1}}: {0, c.RunSpeed, 0},
			{Sidestep: sidestep}:                {1.25, 0, 0},
			{Forward: walk, Sidestep: sidestep}: {1.25, c.WalkSpeed, 0},
		} {
			player := anim.NewPlayer(m.Motions)
			player.Set(state)
			player.Settle()
			step := player.Step(0.2)
			if velocity := step.Move.Mul(5); velocity.Sub(want).Len() > 0.01 || len(step.Pose) != len(m.Parts) {
				t.Errorf("%s, %+v: %v m/s with %d parts posed, want %v", c.Name, state, velocity, len(step.Pose), want)
			}
		}
	}
}

func (w openedWorld) testPerson(t *testing.T) {
	person := w.model(t, model.Look{ID: cast.PersonSetup})
	if len(person.Parts) != 34 || person.Setup.Parts[cast.HeadPart] != cast.Head(0) {
		t.Errorf("the person's parts are %08X", person.Setup.Parts)
	}
	player := anim.NewPlayer(person.Motions)
	if !player.Act(anim.Drive{Command: cast.Wave, Speed: 1}) {
		t.Error("the person cannot wave")
	}
	player.Set(anim.State{Turn: anim.Drive{Command: anim.TurnRight, Speed: 1}})
	player.Settle()
	if heading := land.HeadingOf(player.Step(0.2).Turn.Rotate(mgl32.Vec3{0, 1, 0})); mgl32.Abs(mgl32.DegToRad(heading)-0.3) > 0.01 {
		t.Errorf("turned right by %v° in 0.2 s, want 0.3 radians", heading)
	}
	for n := range cast.Dyes {
		if palette, err := w.Palette(cast.Dye(n)); err != nil || len(palette.Colors) != 2048 {
			t.Errorf("dye %d: %v", n, err)
		}
		w.model(t, model.Look{ID: cast.Head(n)})
		_, err := w.Texture(cast.Face(n))
		must(t, err)
	}
}
