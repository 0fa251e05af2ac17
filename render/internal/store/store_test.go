package store_test

import (
	"bytes"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"acdream/internal/asset/model"
	"acdream/internal/stream/budget"
	"acdream/render/internal/gpu"
	"acdream/render/internal/gpu/gputest"
	"acdream/render/internal/store"
)

// smallStore has one page of atlas, which holds 49 images of 256², and a megabyte of meshes.
func smallStore(t *testing.T) (*store.Store, *gputest.Device) {
	t.Helper()
	budgets, device := budget.Default(), gputest.New(t)
	budgets.TextureBytes, budgets.MeshBytes = 24<<20, 1<<20
	s, err := store.New(device, budgets)
	if err != nil {
		t.Fatal(err)
	}
	return s, device
}

func allow(bytes int) *store.Allowance {
	return &store.Allowance{Deadline: time.Now().Add(time.Hour), Bytes: bytes}
}

func colorOf(key uint64) [4]byte { return [4]byte{byte(key), byte(key >> 8), 0, 0xFF} }

// shape has one mesh and one image, each of which tells its own key.
func shape(meshKey, textureKey uint64, vertices, side int) *model.Shape {
	mesh := &model.Mesh{
		Key: meshKey, Vertices: slices.Repeat([]model.Vertex{{Position: [3]float32{float32(meshKey)}}}, vertices),
		Indices: []uint16{0, 1, uint16(vertices - 1)}, Runs: []model.Run{{Count: 3}},
	}
	texture, color := &model.Texture{Key: textureKey, Width: side, Height: side}, colorOf(textureKey)
	for s := side; s >= 8 && len(texture.Levels) < 6; s /= 2 {
		texture.Levels = append(texture.Levels, bytes.Repeat(color[:], s*9/8*s*9/8))
	}
	key := meshKey<<32 | textureKey
	return &model.Shape{Key: key, Levels: []model.Level{{Skin: &model.Skin{Key: key, Mesh: mesh, Materials: []model.Material{{Texture: texture}}}}}}
}

func hold(t *testing.T, s *store.Store, source *model.Shape) *store.Shape {
	t.Helper()
	held, err := s.Hold(source, allow(math.MaxInt))
	if err != nil {
		t.Fatal(err)
	}
	return held
}

// drawn reads back what the GPU would draw for a shape.
func drawn(d *gputest.Device, s *store.Shape) (meshKey uint64, color [4]byte) {
	level := s.Levels[0]
	span := level.Mesh.Runs[0].Span[0]
	last := gputest.Read[uint16](d, gpu.MeshIndices, int(span.First+span.Count-1))
	vertex := gputest.Read[model.Vertex](d, gpu.MeshVertices, int(span.BaseVertex)+int(last))
	return uint64(vertex.Position[0]), d.Texel(gputest.Read[gpu.Material](d, gpu.Materials, int(level.Skin)), 0.99, 0.01)
}

func TestWhatIsSharedOrLatelyReleasedIsUploadedOnce(t *testing.T) {
	s, device := smallStore(t)
	first := hold(t, s, shape(1, 1, 1000, 64))
	before := device.Received
	second := hold(t, s, shape(1, 1, 1000, 64))
	s.Release([]*store.Shape{first, second})
	if hold(t, s, shape(1, 1, 1000, 64)); device.Received != before {
		t.Errorf("the same shape took %d more bytes", device.Received-before)
	}
	if dyed := hold(t, s, shape(1, 2, 1000, 16)); dyed.Levels[0].Mesh != first.Levels[0].Mesh {
		t.Error("a dyed shape has a mesh of its own")
	}
}

func TestWhatIsHeldIsNeverOverwritten(t *testing.T) {
	s, device := smallStore(t)
	random, held := rand.New(rand.NewPCG(1, 2)), map[[2]uint64][]*store.Shape{}
	var order [][2]uint64
	for range 1500 {
		mesh, texture := random.Uint64N(200), random.Uint64N(400)
		keys := [2]uint64{mesh, texture}
		held[keys] = append(held[keys], hold(t, s, shape(mesh, texture, 3+int(mesh)*5, 16<<(texture%5))))
		if order = append(order, keys); len(order) > 15 {
			i := random.IntN(len(order))
			gone := order[i]
			s.Release(held[gone][:1])
			held[gone], order = held[gone][1:], slices.Delete(order, i, i+1)
		}
		for _, keys := range order {
			if mesh, color := drawn(device, held[keys][0]); mesh != keys[0] || color != colorOf(keys[1]) {
				t.Fatalf("shape %v draws mesh %d in %v", keys, mesh, color)
			}
		}
	}
}

func TestUnusedImagesMakeWayAndNeverBlurANewOne(t *testing.T) {
	s, _ := smallStore(t)
	for key := range uint64(200) { // a journey past many things, one at a time
		s.Release([]*store.Shape{hold(t, s, shape(1, key, 3, 256))})
	}
	if shrunk := s.Usage().Shrunk; shrunk > 0 {
		t.Errorf("%d images were shrunk, with at most one in use", shrunk)
	}
}

func TestTooManyImagesAreBlurredAndNotRefused(t *testing.T) {
	s, device := smallStore(t)
	var held []*store.Shape
	for key := range uint64(60) {
		held = append(held, hold(t, s, shape(1, key, 3, 256)))
	}
	for key, h := range held {
		if _, color := drawn(device, h); color != colorOf(uint64(key)) {
			t.Errorf("image %d is %v", key, color)
		}
	}
	if u := s.Usage(); u.Shrunk == 0 || u.Textures > 24<<20 {
		t.Errorf("the usage is %+v", u)
	}
}

func TestAFullMeshBudgetIsAnErrorThatPasses(t *testing.T) {
	s, _ := smallStore(t)
	big := hold(t, s, shape(1, 1, 20_000, 16))
	if _, err := s.Hold(shape(2, 1, 20_000, 16), allow(math.MaxInt)); err == nil || !strings.Contains(err.Error(), "gpu-meshes") {
		t.Errorf("with no room: %v", err)
	}
	s.Release([]*store.Shape{big})
	hold(t, s, shape(2, 1, 20_000, 16))
}

func TestASmallAllowanceGetsThereAnAssetAtATime(t *testing.T) {
	s, device := smallStore(t)
	source := shape(1, 1, 100, 64)
	source.Levels = append(source.Levels, shape(2, 2, 100, 64).Levels[0], model.Level{})
	for frame := 1; ; frame++ {
		held, err := s.Hold(source, allow(1))
		if errors.Is(err, store.ErrLater) && frame < 4 {
			continue
		}
		if err != nil || frame != 4 {
			t.Fatalf("two meshes and two images: in frame %d, %v", frame, err)
		}
		if mesh, color := drawn(device, held); mesh != 1 || color != colorOf(1) || held.Levels[1].Mesh == nil || held.Levels[2].Mesh != nil {
			t.Errorf("it draws mesh %d in %v, and its levels are %+v", mesh, color, held.Levels)
		}
		return
	}
}
