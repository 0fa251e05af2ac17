package scene_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/asset/model"
	"acdream/internal/demo/cast"
	"acdream/internal/outdoors/land"
	"acdream/internal/testworld"
	"acdream/internal/ui/camera"
	"acdream/render/internal/gpu"
	"acdream/render/internal/scene"
)

func seeded() *rand.Rand { return rand.New(rand.NewPCG(1, 2)) }

func onScreen(pieces []piece) []piece {
	return slices.DeleteFunc(pieces, func(p piece) bool { return !p.onScreen })
}

// furnish adds what culling gets wrong: the tall, the stretched, the tipped
// over, and what reaches across a border.
func furnish(w *testworld.World, b land.Block) {
	fallen := testworld.At(2, 2, 10)
	fallen.Rotation = mgl32.QuatRotate(1.4, mgl32.Vec3{1, -1, 0}.Normalize())
	w.Place(b, testworld.Crane, testworld.At(191, 96, 10))
	w.Place(b, testworld.Crane, fallen)
	w.Place(b, testworld.Tree, testworld.At(0, 191.9, 8))
	w.Place(b, testworld.Table, testworld.At(96, 0.5, 8))
}

func randomEye(b land.Block, random *rand.Rand) camera.Camera {
	eye := mgl32.Vec3{500*random.Float32() - 154, 500*random.Float32() - 154, 12 + 150*random.Float32()*random.Float32()}
	return eyeAt(b, eye, 360*random.Float32(), 178*random.Float32()-89)
}

func TestCullingLeavesOutOnlyWhatIsOffTheScreen(t *testing.T) {
	w, centre := testworld.New(), testworld.Home+5
	furnish(w, centre)
	r, random := newRig(t, w, window(centre)...), seeded()
	giant := figure(r.model(model.Look{ID: cast.PersonSetup}), testworld.Middle(centre))
	giant.Scale, giant.Pose = 30, []dat.Frame{testworld.At(3, 0, 1)}
	r.Show([]scene.Figure{giant}, unlimited())
	var with, without int
	for i := range 300 {
		eye, off := randomEye(centre, random), scene.Far|[]scene.Switches{0, scene.Degrade}[i%2]
		culled, all := r.draw(viewOf(eye, off)), r.draw(viewOf(eye, off|scene.Cull))
		with, without = with+len(culled), without+len(all)
		if !slices.Equal(onScreen(culled), onScreen(all)) {
			t.Fatalf("from %+v, culling changes what shows, or its order", eye)
		}
	}
	if with > without/2 {
		t.Errorf("culling leaves %d of %d", with, without)
	}
}

func TestTheListIsTheSameWhateverTheOrderOfLoading(t *testing.T) {
	w, blocks, random := testworld.New(), window(testworld.Home), seeded()
	furnish(w, testworld.Home)
	first := newRig(t, w, blocks...)
	random.Shuffle(len(blocks), func(i, j int) { blocks[i], blocks[j] = blocks[j], blocks[i] })
	second := newRig(t, w, append([]land.Block{testworld.Dungeon}, blocks...)...)
	second.frame(viewOf(randomEye(testworld.Home, random), 0))
	second.leave(testworld.Dungeon, blocks[0], blocks[1])
	second.enter(blocks[1], blocks[0])
	for range 30 {
		view := viewOf(randomEye(testworld.Home, random), 0)
		if a, b := first.draw(view), second.draw(view); !slices.Equal(a, b) {
			t.Fatalf("from %v the lists differ:\n%v\n%v", view.Eye, a, b)
		}
	}
}

func TestBatchingChangesOnlyTheNumberOfDraws(t *testing.T) {
	r := newRig(t, testworld.New(), window(testworld.Home)...)
	eye := eyeAt(testworld.Home, mgl32.Vec3{140, 100, 12}, 0, 0)
	batched, single := r.frame(viewOf(eye, 0)), r.frame(viewOf(eye, scene.Batching))
	if !slices.Equal(r.draw(viewOf(eye, 0)), r.draw(viewOf(eye, scene.Batching))) || batched.Triangles != single.Triangles || batched.Draws >= single.Draws {
		t.Errorf("batched %+v, and not %+v", batched, single)
	}
}

func TestASceneDrawsAlikeInOppositeCornersOfTheMap(t *testing.T) {
	const southWest, northEast land.Block = 0x0101, 0xFDFD
	w := bare()
	for _, b := range []land.Block{southWest, northEast} {
		w.AddLand(b, 1)
		w.AddHouse(b)
		furnish(w, b)
	}
	rigs, random, drawn := [2]*rig{newRig(t, w, window(southWest)...), newRig(t, w, window(northEast)...)}, seeded(), 0
	for i := range 40 {
		offset, heading := mgl32.Vec3{192 * random.Float32(), 192 * random.Float32(), 12}, 360*random.Float32()
		if i == 0 {
			offset, heading = testworld.FrontDoor().Add(mgl32.Vec3{0.01, -5.003, 1.6}), 0
		}
		a, b := rigs[0].draw(viewOf(eyeAt(southWest, offset, heading, 0), 0)), rigs[1].draw(viewOf(eyeAt(northEast, offset, heading, 0), 0))
		if drawn += len(a); !slices.Equal(a, b) {
			t.Fatalf("from %v the lists differ:\n%v\n%v", offset, a, b)
		}
	}
	if drawn < 100 {
		t.Errorf("only %d pieces were drawn", drawn)
	}
}

func TestASteadyFrameAllocatesNothing(t *testing.T) {
	r := newRig(t, testworld.New(), window(testworld.Home)...)
	figures := []scene.Figure{figure(r.model(model.Look{ID: cast.PersonSetup}), testworld.InHouse(testworld.Home, testworld.Front))}
	outside := viewOf(eyeAt(testworld.Home, mgl32.Vec3{140, 110, 12}, 0, 0), 0)
	inside, allowance := viewOf(eyeIn(testworld.InHouse(testworld.Home, testworld.Back), 180), 0), unlimited()
	if allocs := testing.AllocsPerRun(20, func() {
		r.Show(figures, allowance)
		r.frame(outside)
		r.frame(inside)
	}); allocs > 0 {
		t.Errorf("%v allocations", allocs)
	}
}

func TestNonsenseRecordsCostOnlyThemselves(t *testing.T) {
	nan, inf := float32(math.NaN()), float32(math.Inf(1))
	for name, spoil := range map[string]func(*testworld.World){
		"a dangling static": func(w *testworld.World) { delete(w.Portal, testworld.Crane) },
		"a dangling part":   func(w *testworld.World) { w.Portal[testworld.Crane].(*dat.Setup).Parts[1] = dat.GfxObjBase + 0xBAD },
		"a dangling level":  func(w *testworld.World) { delete(w.Portal, testworld.TreeCard) },
		"a dangling shell":  func(w *testworld.World) { delete(w.Portal, testworld.Shell) },
		"a dangling image":  func(w *testworld.World) { delete(w.Portal, dat.RenderSurfaceBase+1) },
		"a corrupt room":    func(w *testworld.World) { w.Cell[testworld.Home.Cell(testworld.Back)] = nil },
		"a room of no shape": func(w *testworld.World) {
			w.Cell[testworld.Home.Cell(testworld.Front)].(*dat.EnvCell).CellStructure = 9
		},
		"a room at NaN": func(w *testworld.World) {
			w.Cell[testworld.Home.Cell(testworld.Back)].(*dat.EnvCell).Position.Origin[0] = nan
		},
		"a scale of zero": func(w *testworld.World) { w.Portal[testworld.Crane].(*dat.Setup).DefaultScale[0] = mgl32.Vec3{} },
		"a part at NaN": func(w *testworld.World) {
			w.Portal[testworld.Crane].(*dat.Setup).PlacementFrames[0].Value.Frames[0].Origin[2] = nan
		},
		"a vertex at infinity": func(w *testworld.World) {
			w.Portal[testworld.Crate].(*dat.GfxObj).VertexArray.Vertices[0].Value.Origin[0] = inf
		},
		"a table of NaN": func(w *testworld.World) {
			w.Portal[w.Portal[testworld.Tree].(*dat.GfxObj).DegradeID].(*dat.GfxObjDegradeInfo).Degrades[0].MaxDist = nan
		},
		"a height of NaN": func(w *testworld.World) { w.Region().LandDefs.LandHeightTable[4] = nan },
	} {
		t.Run(name, func(t *testing.T) {
			w := testworld.New()
			neighbour := testworld.At(141, 110, 10) // shares its group with what is spoilt
			w.Place(testworld.Home, testworld.Table, neighbour)
			w.Place(testworld.Home, testworld.Crane, testworld.At(135, 110, 10))
			w.Place(testworld.Home, testworld.Tree, testworld.At(137, 112, 10))
			spoil(w)
			r := newRig(t, w, testworld.Home)
			r.draw(viewOf(eyeIn(testworld.InHouse(testworld.Home, testworld.Front), 0), 0))
			pieces := r.draw(viewOf(eyeAt(testworld.Home, mgl32.Vec3{140, 100, 12}, 0, 0), 0))
			if !slices.ContainsFunc(r.of(testworld.Table, pieces), func(p piece) bool { return p.origin() == neighbour.Origin }) ||
				!slices.ContainsFunc(pieces, func(p piece) bool { return p.op == gpu.Terrain }) {
				t.Errorf("the table or the ground is missing from %v", pieces)
			}
		})
	}
}
