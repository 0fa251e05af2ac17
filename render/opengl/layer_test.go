//go:build linux

package opengl

import (
	"bytes"
	"image"
	"image/color"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/asset/model"
	"acdream/internal/ui/canvas"
	"acdream/render/internal/gpu"
)

// whiteGlyphs makes every quad a plain one.
func whiteGlyphs(t *testing.T, d *device) {
	t.Helper()
	if err := d.AllocTexture(gpu.Glyphs, gpu.Extent{Width: 1, Height: 1, Layers: 1, Levels: 1}); err != nil {
		t.Fatal(err)
	}
	d.WriteTexture(gpu.Glyphs, gpu.Area{Width: 1, Height: 1}, []byte{0xFF})
}

func colouredRect(r image.Rectangle, c canvas.Color) []canvas.Vertex {
	quad := appendRect(nil, r)
	for i := range quad {
		quad[i].Color = c
	}
	return quad
}

func frameOf(d *device, list *gpu.List) *image.RGBA {
	d.Begin(list)
	d.Draw(list.Steps)
	d.End(list)
	return d.Picture()
}

func TestAKeptInterfaceIsTheSameAsOneDrawnAfresh(t *testing.T) {
	d := openDevice(t)
	whiteGlyphs(t, d)
	random := rand.New(rand.NewPCG(1, 2))
	anyRect := func() image.Rectangle {
		at := image.Pt(random.IntN(80)-10, random.IntN(80)-10)
		return image.Rectangle{Min: at, Max: at.Add(image.Pt(1+random.IntN(30), 1+random.IntN(30)))}
	}
	list := &gpu.List{Target: gpu.Target{Width: 64, Height: 64, Scale: 1}, Clear: mgl32.Vec3{0, 0, 1}}
	inset := &gpu.List{Target: gpu.Target{Width: 8, Height: 8, Scale: 1}, Clear: mgl32.Vec3{1, 0, 0}}
	for frame := range 150 {
		at := 4 * random.IntN(len(list.UI)/4+1)
		switch change := random.IntN(6); {
		case change == 0:
			list.Inset, list.InsetArea = inset, anyRect()
		case change == 1:
			list.Inset = nil
		case change < 4 && at < len(list.UI):
			list.UI = slices.Delete(list.UI, at, at+4)
		default:
			list.UI = slices.Insert(list.UI, at, colouredRect(anyRect(), canvas.Color{byte(random.Uint32()), byte(random.Uint32()), 0, 200})...)
		}
		list.InsetAfter = len(list.UI) / 8 * 4
		kept := frameOf(d, list)
		d.layer.stale = true
		if !bytes.Equal(kept.Pix, frameOf(d, list).Pix) {
			t.Fatalf("frame %d differs", frame)
		}
	}
}

func TestTheInsetLiesAmongTheInterfaceAndANewGlyphShows(t *testing.T) {
	d := openDevice(t)
	whiteGlyphs(t, d)
	list := &gpu.List{
		Target: gpu.Target{Width: 64, Height: 64, Scale: 1},
		UI:     slices.Concat(colouredRect(image.Rect(0, 0, 50, 20), canvas.Color{0, 255, 0, 255}), colouredRect(image.Rect(30, 0, 40, 20), canvas.Color{0, 0, 255, 255})),
		Inset:  &gpu.List{Target: gpu.Target{Width: 8, Height: 8, Scale: 1}, Clear: mgl32.Vec3{1, 0, 0}}, InsetArea: image.Rect(10, 0, 40, 20), InsetAfter: 4,
	}
	picture := frameOf(d, list)
	for at, want := range map[image.Point]color.RGBA{{5, 10}: {0, 255, 0, 255}, {20, 10}: {255, 0, 0, 255}, {35, 10}: {0, 0, 255, 255}, {5, 20}: {A: 255}} {
		if got := picture.RGBAAt(at.X, at.Y); got != want {
			t.Errorf("at %v it is %v, want %v", at, got, want)
		}
	}
	d.WriteTexture(gpu.Glyphs, gpu.Area{Width: 1, Height: 1}, []byte{0})
	if got := frameOf(d, list).RGBAAt(5, 10); got.G != 0 {
		t.Errorf("with an empty glyph it is still %v", got)
	}
}

func TestAWindowsTilesAreJoinedIntoOneCover(t *testing.T) {
	var c canvas.Canvas
	c.Reset(canvas.NewAtlas(1), 1280, 720)
	c.Leather(image.Rect(10, 20, 400, 300), canvas.Color{3: 255})
	c.Leather(image.Rect(500, 20, 900, 300), canvas.Color{3: 250})
	c.Socket(image.Rect(0, 0, 36, 36), canvas.Color{3: 255})
	c.Leather(image.Rect(1000, 600, 1400, 900), canvas.Color{3: 255})
	want := []image.Rectangle{image.Rect(10, 20, 400, 300), image.Rect(1000, 600, 1280, 720)}
	if got := appendOpaque(nil, c.Vertices()); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestEachPartOfOneDrawHasItsOwnPlaceAndSkin(t *testing.T) {
	s := newSwatch(t)
	const parts = 8
	var vertices []model.Vertex
	var materials []gpu.Material
	step := gpu.Step{Op: gpu.Parts}
	for i := range parts {
		for _, corner := range []mgl32.Vec3{{0, -1}, {0.25, -1}, {0.25, 1}, {0, 1}} {
			vertices = append(vertices, model.Vertex{Position: corner})
		}
		s.material.Luminosity = 0.1 * float32(i+1)
		materials = append(materials, s.material)
		step.Spans = append(step.Spans, gpu.Span{Count: 6, BaseVertex: int32(4 * i)})
		step.Instances = append(step.Instances, gpu.Instance{Rows: [3]mgl32.Vec4{{1, 0, 0, 0.25*float32(i) - 1}, {0, 1}, {0, 0, 1}}, Skin: uint32(i)})
	}
	s.WriteBuffer(gpu.MeshVertices, 0, gpu.Bytes(vertices))
	s.WriteBuffer(gpu.Materials, 0, gpu.Bytes(materials))
	s.list.Steps = []gpu.Step{step}
	s.list.Projection = mgl32.Mat4FromRows(mgl32.Vec4{0: 1}, mgl32.Vec4{1: 1}, mgl32.Vec4{3: 0.5}, mgl32.Vec4{3: 1})
	picture := frameOf(s.device, &s.list)
	for i := range parts {
		if got, want := float32(picture.RGBAAt(8*i+4, 32).R)/255, 0.3+0.1*float32(i); mgl32.Abs(got-want) > 0.01 {
			t.Errorf("part %d is %.2f, want %.2f", i, got, want)
		}
	}
}

func TestTheWorldIsCopiedOnceToEachPixelThatNoWindowHides(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	window := image.Rect(0, 0, 40, 30)
	for range 50 {
		holes := make([]image.Rectangle, random.IntN(6))
		for i := range holes {
			holes[i] = image.Rect(random.IntN(50)-5, random.IntN(40)-5, random.IntN(50)-5, random.IntN(40)-5)
		}
		var copies [30][40]int
		for q := range slices.Chunk(appendFramed(nil, window, holes), 4) {
			for y := int(q[0].Y); y < int(q[2].Y); y++ {
				for x := int(q[0].X); x < int(q[2].X); x++ {
					copies[y][x]++
				}
			}
		}
		for y := range copies {
			for x, got := range copies[y] {
				if hidden := slices.ContainsFunc(holes, image.Pt(x, y).In); got != int(oneIf(!hidden)) {
					t.Fatalf("with holes %v, pixel %d,%d is copied %d times", holes, x, y, got)
				}
			}
		}
	}
}
