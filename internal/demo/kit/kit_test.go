package kit_test

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/demo/kit"
	"acdream/internal/demo/kit/paint"
)

func TestEveryFormatDecodesToThePainting(t *testing.T) {
	noise := paint.NewNoise(1, 64, 2, 2, 2)
	for _, test := range []struct {
		format    dat.PixelFormat
		holes     bool
		meanError float32 // of 255
	}{
		{dat.FormatR8G8B8, false, 0}, {dat.FormatLandscapeRGB, false, 0}, {dat.FormatA8R8G8B8, true, 0},
		{dat.FormatR5G6B5, false, 3}, {dat.FormatA4R4G4B4, true, 5}, {dat.FormatJPEG, false, 3},
		{dat.FormatP8, true, 3}, {dat.FormatIndex16, true, 2},
		{dat.FormatDXT1, true, 3}, {dat.FormatDXT3, true, 3}, {dat.FormatDXT5, true, 3},
	} {
		canvas := paint.New(64, 32, func(u, v float32) paint.Color {
			c := paint.RGB(0x203010).Mix(paint.RGB(0xF0A060), noise.At(u, v))
			if test.holes && u+v < 0.5 {
				return c.Alpha(0)
			}
			return c
		})
		picture := kit.Encode(canvas, test.format)
		got, err := picture.Image.Image(dat.ImageOptions{Palette: picture.Palette, ClipMap: true})
		if err != nil {
			t.Fatalf("format %d: %v", test.format, err)
		}
		want := canvas.NRGBA()
		var sum float32
		for i, x := range want.Pix {
			if i%4 == 3 && got.Pix[i] != x {
				t.Fatalf("format %d: texel %d has alpha %d, want %d", test.format, i/4, got.Pix[i], x)
			}
			if want.Pix[i|3] != 0 {
				sum += mgl32.Abs(float32(got.Pix[i]) - float32(x))
			}
		}
		if mean := sum / float32(len(want.Pix)*3/4); mean > test.meanError {
			t.Errorf("format %d: mean error %.2f, want at most %v", test.format, mean, test.meanError)
		}
	}
}

func TestSolidsFaceOutwards(t *testing.T) {
	var m kit.Mesh
	p := m.Pen(1).Turn(30).Pitch(50).Scale(1, 2, 3)
	p.Move(0, 0, -1).Box(2, 2, 2)
	p.Prism(kit.Circle(5, 1), -1, 1)
	p.Lathe(6, mgl32.Vec2{0, -1}, mgl32.Vec2{1, 0}, mgl32.Vec2{0, 1})
	p.Tube(4, mgl32.Vec3{-1, -1, -1}, mgl32.Vec3{1, 1, 1}, 1, 1)
	if got, want := m.Triangles(), 12+16+12+8; got != want {
		t.Errorf("%d triangles, want %d", got, want)
	}
	for i, polygon := range m.Polygons {
		c := polygon.Corners
		front := c[1].At.Sub(c[0].At).Cross(c[2].At.Sub(c[0].At))
		if front.Dot(c[0].At) <= 0 || front.Dot(c[0].Normal) <= 0 {
			t.Errorf("polygon %d faces inwards", i)
		}
	}
}

func TestLevelsShareTheirSurfacesAndEndInNothing(t *testing.T) {
	c := kit.NewCatalog(kit.Town)
	var near, far kit.Mesh
	near.Pen(c.Surface(kit.Finish{Color: 1})).Box(1, 1, 1)
	far.Pen(c.Surface(kit.Finish{Color: 2})).Card(1, 1)
	id := c.GfxObj(kit.Shape{Mesh: &near, Solid: &near, MaxM: 12, Far: []kit.Level{{Mesh: &far, Mode: kit.Upright, MaxM: 45}}})
	if s := c.Setup(dat.Stab{ID: id, Frame: kit.Frame(0, 0, 2, 0)}); s.Height != 3 || s.Flags&dat.SetupHasPhysicsBSP == 0 {
		t.Errorf("Setup has height %v and flags %d", s.Height, s.Flags)
	}
	var levels []dat.Degrade
	for _, e := range c.Entries() {
		if _, err := dat.Encode(e.Record); err != nil {
			t.Errorf("%08X: %v", e.ID, err)
		}
		switch r := e.Record.(type) {
		case *dat.GfxObj:
			if len(r.Surfaces) != 2 {
				t.Errorf("%08X lists the surfaces %X", r.ID, r.Surfaces)
			}
		case *dat.GfxObjDegradeInfo:
			levels = r.Degrades
		}
	}
	if len(levels) != 3 || levels[0].ID != id || levels[1].MaxDist != 45 || levels[2].ID != 0 {
		t.Errorf("levels = %+v", levels)
	}
}
