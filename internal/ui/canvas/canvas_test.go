package canvas

import (
	"image"
	"math"
	"slices"
	"testing"

	"golang.org/x/text/encoding/charmap"
)

func TestAtlasHoldsWindows1252AtEveryScale(t *testing.T) {
	for _, scale := range []float32{0, 1, 1.25, 2, 1e9, float32(math.NaN())} {
		a := NewAtlas(scale)
		if size := a.Image.Rect.Size(); size.X%4 != 0 || size.X > 4096 || size.Y > 4096 || len(a.Image.Pix) != size.X*size.Y {
			t.Errorf("scale %v: %v atlas of %d bytes", scale, size, len(a.Image.Pix))
		}
		for f := range Logo {
			face := &a.faces[f]
			for code := 0x21; code <= 0xFF; code++ {
				if slices.Contains([]int{0x7F, 0x81, 0x8D, 0x8F, 0x90, 0x9D, 0xA0}, code) { // unassigned or blank
					continue
				}
				r := charmap.Windows1252.DecodeByte(byte(code))
				if g := face.glyph(r); g.sprite.Empty() || !g.sprite.In(a.Image.Rect) || *g == face.missing {
					t.Errorf("scale %v, font %d: no glyph for %q", scale, f, r)
				}
			}
		}
	}
}

func TestAtlasHoldsLatinGreekAndCyrillic(t *testing.T) {
	for f := range Logo {
		face := &NewAtlas(1).faces[f]
		for _, r := range "ŁłŐőŘřĞğİıȘșΑΩαωςάέΐАЯаяЁёЇїҐґЂђ№" {
			if g := face.glyph(r); g.sprite.Empty() || *g == face.missing {
				t.Errorf("font %d has no glyph for %q", f, r)
			}
		}
	}
}

func TestTextFallsOnWholeTexels(t *testing.T) {
	var c Canvas
	a := NewAtlas(1.5)
	c.Reset(a, 400, 100)
	c.Text(3, 7, Body, "Sharp, at 150%")
	for i, q := range quads(&c) {
		from, to := c.Vertices()[4*i], c.Vertices()[4*i+2]
		texels := float64(to.U-from.U) * float64(a.Image.Rect.Dx())
		if from.X != float32(q.Min.X) || math.Abs(texels-float64(q.Dx())) > 0.01 {
			t.Errorf("quad %v at x = %v shows %v texels", q, from.X, texels)
		}
	}
	if plain := newCanvas(1, 1).LineHeight(Regular); c.LineHeight(Regular) < plain*4/3 {
		t.Errorf("lines are %d pixels at 150%%, and %d at 100%%", c.LineHeight(Regular), plain)
	}
}

func TestPanelIsEvenAndRounded(t *testing.T) {
	c, img := newCanvas(60, 40), image.NewRGBA(image.Rect(0, 0, 60, 40))
	c.Panel(img.Rect, Color{255, 255, 255, 128})
	paint(img, c)
	for y := range 40 {
		for x := range 60 {
			inCorner := min(x, 59-x) < cornerPt && min(y, 39-y) < cornerPt
			if got := img.RGBAAt(x, y).R; got > 128 || got < 128 && !inCorner {
				t.Fatalf("pixel %d, %d is %d, want 128", x, y, got)
			}
		}
	}
	for _, p := range []image.Point{{0, 0}, {59, 0}, {0, 39}, {59, 39}} {
		if got := img.RGBAAt(p.X, p.Y).R; got != 0 {
			t.Errorf("corner %v is %d, want 0", p, got)
		}
	}
}

func TestLine(t *testing.T) {
	c := newCanvas(100, 100)
	c.Line(5, 5, 5, 5, 2, Ink)
	c.Line(5, 5, float32(math.NaN()), 5, 2, Ink)
	c.Line(10, 10, 40, 50, 10, Ink)
	var got [][2]float32
	for _, v := range c.Vertices() {
		got = append(got, [2]float32{v.X, v.Y})
	}
	if want := [][2]float32{{14, 7}, {44, 47}, {36, 53}, {6, 13}}; !slices.Equal(got, want) {
		t.Errorf("corners are %v, want %v", got, want)
	}
}

func TestQuadsAreLimited(t *testing.T) {
	c := newCanvas(1, 1)
	for range MaxQuads + 10 {
		c.Rect(c.screen, Ink)
	}
	if got := len(c.Vertices()); got != 1<<16 {
		t.Errorf("%d vertices, want all that 16 bits can index", got)
	}
}

func TestLoadingHidesTheWorldAndShowsProgress(t *testing.T) {
	for progress, want := range map[float32]int{-1: 0, 0.25: loadingBarPt / 4, 7: loadingBarPt, float32(math.NaN()): 0} {
		c := newCanvas(800, 600)
		c.Loading(Loading{Opacity: 1, Progress: progress})
		if quads(c)[0] != c.Screen() || c.Vertices()[0].Color[3] != 255 {
			t.Errorf("the fade covers %v with %v", quads(c)[0], c.Vertices()[0].Color)
		}
		if got := colored(c, Gold).Dx(); got != want {
			t.Errorf("progress %v fills %d pixels, want %d", progress, got, want)
		}
	}
	c := newCanvas(800, 600)
	c.Loading(Loading{Title: "Holtburg", Progress: 1})
	if len(c.Vertices()) > 0 {
		t.Error("a fade that has lifted still draws")
	}
}

func TestTheStatusOverAPictureLiesOnAPlate(t *testing.T) {
	c := newCanvas(800, 600)
	c.Loading(Loading{SeeThrough: true, Status: "In portal space"})
	if text, plate := colored(c, Ink), colored(c, Glass); text.Empty() || !text.In(plate) || plate.Max.Y > 300 {
		t.Errorf("the text is at %v, and its plate at %v", text, plate)
	}
}

// colored returns the bounds of all that is drawn in color.
func colored(c *Canvas, color Color) (all image.Rectangle) {
	for i, q := range quads(c) {
		if c.Vertices()[4*i].Color == color {
			all = all.Union(q)
		}
	}
	return all
}

func TestAnAtlasIsDrawnAgainOnlyForAnotherScale(t *testing.T) {
	first := NewAtlas(0.5)
	if NewAtlas(0.5) != first || NewAtlas(1).Scale != 1 {
		t.Error("the atlas was drawn twice, or kept at the wrong scale")
	}
}

func BenchmarkNewAtlas(b *testing.B) {
	for b.Loop() {
		drawAtlas(1)
	}
}
