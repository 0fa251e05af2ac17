package bundle_test

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/asset/model"
	"acdream/internal/outdoors/far"
	"acdream/internal/outdoors/ground"
	"acdream/internal/outdoors/land"
	"acdream/internal/stream/bundle"
	"acdream/internal/testworld"
)

const ampleBytes = 1 << 28

func load[B bundle.Bundle](t *testing.T, source *bundle.Source, job bundle.Job) B {
	t.Helper()
	b, _, err := source.Load(t.Context(), job)
	if err != nil {
		t.Fatal(err)
	}
	if b.Key() != job.Key || b.Bytes() <= 0 {
		t.Fatalf("asked for %v, and got %v of %d bytes", job.Key, b.Key(), b.Bytes())
	}
	return b.(B)
}

func landblock(t *testing.T, source *bundle.Source, b land.Block) *bundle.Landblock {
	t.Helper()
	return load[*bundle.Landblock](t, source, bundle.Job{Key: bundle.LandblockKey(b)})
}

// contents leaves out the size, which is less when more is shared.
func contents(b *bundle.Landblock) bundle.Landblock {
	return bundle.Landblock{Terrain: b.Terrain, Ground: b.Ground, Interior: b.Interior, Solid: b.Solid, Statics: b.Statics, Faults: b.Faults}
}

func TestALandblockIsTheSameWhateverWasLoadedBefore(t *testing.T) {
	dats := testworld.New().Open(t)
	want := landblock(t, bundle.NewSource(dats, ampleBytes), testworld.Home)
	if len(want.Faults) > 0 || len(want.Objects) < 8 || len(want.Rooms) != 2 || want.Dungeon {
		t.Fatalf("faults %v, %d objects, %d rooms, dungeon %v", want.Faults, len(want.Objects), len(want.Rooms), want.Dungeon)
	}
	for _, assetBytes := range []int64{0, ampleBytes} {
		source := bundle.NewSource(dats, assetBytes)
		for b := range testworld.Home.Window(1) {
			landblock(t, source, b)
		}
		if got := landblock(t, source, testworld.Home); !reflect.DeepEqual(contents(got), contents(want)) {
			t.Errorf("with %d bytes of shared assets it differs from a fresh load", assetBytes)
		}
	}
}

func TestWhyALoadFails(t *testing.T) {
	source := bundle.NewSource(testworld.New().Open(t), ampleBytes)
	try := func(ctx context.Context, b land.Block) error {
		_, _, err := source.Load(ctx, bundle.Job{Key: bundle.LandblockKey(b)})
		return err
	}
	if err := try(t.Context(), testworld.Absent); !errors.Is(err, bundle.ErrAbsent) {
		t.Errorf("absent: %v", err)
	}
	if err := try(t.Context(), testworld.Corrupt); err == nil || errors.Is(err, bundle.ErrAbsent) ||
		!strings.Contains(err.Error(), "2A3AFFFF") || !strings.Contains(err.Error(), dat.Cell.FileName()) {
		t.Errorf("corrupt: %v", err)
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if err := try(cancelled, testworld.Home); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: %v", err)
	}
	if b := landblock(t, source, testworld.Home); len(b.Faults) > 0 || len(b.Objects) < 8 {
		t.Errorf("after a cancelled load: faults %v, %d objects", b.Faults, len(b.Objects))
	}
}

func TestARegionThatCannotBeDrawnIsRefused(t *testing.T) {
	for cause, spoil := range map[string]func(*dat.TexMerge){
		"no terrain textures": func(m *dat.TexMerge) { m.TerrainDesc = nil },
		"terrain masks":       func(m *dat.TexMerge) { m.RoadMaps = make([]dat.AlphaMap, 300) },
	} {
		w := testworld.New()
		spoil(&w.Region().TexMerge)
		_, _, err := bundle.NewSource(w.Open(t), 0).Load(t.Context(), bundle.Job{Key: bundle.RegionKey})
		if err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("want %q, got %v", cause, err)
		}
	}
}

func TestAMissingTerrainTextureIsAFaultAndNotAFailure(t *testing.T) {
	w := testworld.New()
	w.Region().TexMerge.TerrainDesc[0].TextureID = dat.SurfaceTextureBase + 0xBAD
	region := load[*bundle.Region](t, bundle.NewSource(w.Open(t), 0), bundle.Job{Key: bundle.RegionKey})
	if len(region.Faults) != 1 || len(region.Colors[land.RoadType][0]) != 4*bundle.TerrainSize*bundle.TerrainSize {
		t.Errorf("faults %v, and %d bytes of road", region.Faults, len(region.Colors[land.RoadType][0]))
	}
}

func TestTheRegionIsWholeIfTheReliefLoadsFirstOrItLoadsAgain(t *testing.T) {
	w := testworld.New()
	w.Region().TexMerge.TerrainDesc[0].TextureID = dat.SurfaceTextureBase + 0xBAD
	dats, job := w.Open(t), bundle.Job{Key: bundle.RegionKey}
	want := load[*bundle.Region](t, bundle.NewSource(dats, 0), job)
	source := bundle.NewSource(dats, 0)
	load[*bundle.Relief](t, source, bundle.Job{Key: bundle.ReliefKey})
	for i := range 2 {
		got := load[*bundle.Region](t, source, job)
		if len(got.Faults) != 1 || !reflect.DeepEqual(got.Colors, want.Colors) {
			t.Errorf("load %d has other colours, or the faults %v", i, got.Faults)
		}
	}
}

func TestADungeonsBoundsComeFromItsGeometry(t *testing.T) {
	b := landblock(t, bundle.NewSource(testworld.New().Open(t), ampleBytes), testworld.Dungeon)
	if spot := testworld.InDungeon(testworld.Back).Origin; !b.Dungeon || !b.Interior.Bounds.Holds(spot) {
		t.Errorf("dungeon %v, with bounds %v", b.Dungeon, b.Interior.Bounds)
	}
	front, back := b.Rooms[0].Objects, b.Rooms[1].Objects
	if len(front) != 1 || len(back) != 2 || !slices.Contains(back, front[0]) {
		t.Errorf("the table is in the doorway, and the rooms have %v and %v", front, back)
	}
}

func TestWhatIsLeftOutOfALandblockIsReported(t *testing.T) {
	nan := float32(math.NaN())
	spun := testworld.At(50, 50, 10)
	spun.Rotation.W = nan
	for name, c := range map[string]struct {
		id uint32
		at dat.Frame
	}{
		"a dangling id":      {dat.GfxObjBase + 0xBAD, testworld.At(50, 50, 10)},
		"an id of no model":  {dat.PaletteBase, testworld.At(50, 50, 10)},
		"a height of NaN":    {testworld.Crate, testworld.At(50, 50, nan)},
		"a place of NaN":     {testworld.Crate, testworld.At(nan, 50, 10)},
		"a rotation of NaN":  {testworld.Crate, spun},
		"an absurd altitude": {testworld.Crate, testworld.At(50, 50, 1e30)},
	} {
		w, block := testworld.New(), testworld.Home+1
		w.Fell()
		w.Place(block, c.id, c.at)
		w.Place(block, testworld.Crate, testworld.At(60, 60, 10))
		if b := landblock(t, bundle.NewSource(w.Open(t), ampleBytes), block); len(b.Objects) != 1 || len(b.Faults) != 1 {
			t.Errorf("%s: %d objects, and faults %v", name, len(b.Objects), b.Faults)
		}
	}
}

func TestFarTerrainMatchesTheLandblocks(t *testing.T) {
	source := bundle.NewSource(testworld.New().Open(t), ampleBytes)
	relief := load[*bundle.Relief](t, source, bundle.Job{Key: bundle.ReliefKey})
	if load[*bundle.Relief](t, source, bundle.Job{Key: bundle.ReliefKey}) != relief {
		t.Error("the relief was built twice")
	}
	patch := func(b land.Block) *bundle.Patch {
		return load[*bundle.Patch](t, source, bundle.Job{Key: bundle.PatchKey(far.TileOf(b).Parent()), Relief: relief})
	}
	near, quarter := landblock(t, source, testworld.Home), far.TileOf(testworld.Home).Quarter()
	first := patch(testworld.Home)
	for _, v := range first.Vertices[quarter*far.TileVertices:][:far.TileVertices] {
		if want := near.Terrain.Height(int(v.X)-8*near.Block.X(), int(v.Y)-8*near.Block.Y()); v.Z != want {
			t.Fatalf("far vertex %+v is not at %v", v, want)
		}
	}
	alike := func(a, b ground.Vertex) bool {
		a.Normal = b.Normal // a patch's know of the neighbouring landblocks
		return a == b
	}
	if !slices.EqualFunc(first.Ground[quarter].Vertices, near.Ground.Vertices, alike) || !reflect.DeepEqual(patch(testworld.Home), first) {
		t.Error("a patch differs from its landblock, or from itself")
	}
	if p := patch(testworld.Corrupt); len(p.Vertices) != 4*far.TileVertices || p.Ground[far.TileOf(testworld.Corrupt).Quarter()] != nil {
		t.Errorf("over a corrupt landblock, a patch has %d vertices", len(p.Vertices))
	}
	grass := load[*bundle.Region](t, source, bundle.Job{Key: bundle.RegionKey}).Colors[0]
	texel := 3 * (8*near.Block.X()*far.MapSize + 8*near.Block.Y())
	if got, want := [3]byte(relief.Paint.Color[0][texel:]), [3]byte(grass[len(grass)-1]); got != want {
		t.Errorf("far grass is %v, and near grass %v", got, want)
	}
}

func TestPlacingAPartIsTheProductOfItsMatrices(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	vector := func() mgl32.Vec3 { return mgl32.Vec3{random.Float32(), random.Float32(), random.Float32()}.Mul(4) }
	frame := func() dat.Frame { // stored rotations need not be of unit length
		return dat.Frame{Origin: vector(), Rotation: mgl32.Quat{W: random.Float32() - 0.5, V: vector().Sub(vector())}}
	}
	matrix := func(f dat.Frame, scale mgl32.Vec3) mgl32.Mat4 {
		return mgl32.Translate3D(f.Origin.Elem()).Mul4(f.Rotation.Normalize().Mat4()).Mul4(mgl32.Scale3D(scale.Elem()))
	}
	for range 500 {
		object, pose, scale := frame(), frame(), 0.1+3*random.Float32()
		part := model.Part{Shape: &model.Shape{SortCenter: vector()}, Scale: vector()}
		want := matrix(object, mgl32.Vec3{scale, scale, scale}).Mul4(matrix(pose, part.Scale))
		var got bundle.Placed
		stance := bundle.NewStance(object, scale)
		stance.Place(&got, &part, &pose)
		for i, row := range got.Rows {
			if row.Sub(want.Row(i)).Len() > 0.001 || mgl32.Abs(got.SortCenter[i]-want.Row(i).Dot(part.Shape.SortCenter.Vec4(1))) > 0.001 {
				t.Fatalf("got %+v, want\n%v", got, want)
			}
		}
	}
}

func TestALampPointsAtTheLightAndFadesOutWithinItsRange(t *testing.T) {
	red := []model.PointLight{{Position: mgl32.Vec3{0, 0, 2}, Color: mgl32.Vec3{1, 0, 0}, Intensity: 100, Falloff: 4}}
	if got, want := bundle.LampAt(red, mgl32.Vec3{}), (bundle.Lamp{Toward: [3]int8{0, 0, 127}, Color: [3]uint8{255, 0, 0}}); got != want {
		t.Errorf("under it: got %+v, want %+v", got, want)
	}
	last := 255
	for z := float32(0); z > -5; z -= 0.1 {
		now := int(bundle.LampAt(red, mgl32.Vec3{0, 0, z}).Color[0])
		if now > last || now < last-16 {
			t.Fatalf("at %v it goes from %d to %d", z, last, now)
		}
		last = now
	}
	if last != 0 {
		t.Errorf("beyond its range it gives %d", last)
	}
}
