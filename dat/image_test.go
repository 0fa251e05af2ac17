package dat

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

var allFormats = map[string]PixelFormat{
	"R8G8B8": FormatR8G8B8, "A8R8G8B8": FormatA8R8G8B8, "R5G6B5": FormatR5G6B5, "A4R4G4B4": FormatA4R4G4B4,
	"A8": FormatA8, "P8": FormatP8, "Index16": FormatIndex16, "LandscapeRGB": FormatLandscapeRGB,
	"LandscapeAlpha": FormatLandscapeAlpha, "JPEG": FormatJPEG, "DXT1": FormatDXT1, "DXT3": FormatDXT3, "DXT5": FormatDXT5,
}

// noiseImage has at least enough data for its format, and any 16-bit palette will colour it.
func noiseImage(tb testing.TB, format PixelFormat, side int) *RenderSurface {
	tb.Helper()
	noise := image.NewRGBA(image.Rect(0, 0, side, side))
	_, err := rand.NewChaCha8([32]byte{}).Read(noise.Pix)
	must(tb, err)
	r := &RenderSurface{Width: uint32(side), Height: uint32(side), Format: format, Data: noise.Pix}
	if format == FormatJPEG {
		var encoded bytes.Buffer
		must(tb, jpeg.Encode(&encoded, noise, nil))
		r.Data = encoded.Bytes()
	}
	return r
}

func TestPalettesAndClipMaps(t *testing.T) {
	set := Set{Portal: openFile(t, Portal, putAll(t, map[uint32]Record{
		PaletteBase: &Palette{Colors: slices.Repeat([]uint32{0xFF102030}, 9)},
	}))}
	own, dyed, none := color.NRGBA{0x10, 0x20, 0x30, 0xFF}, color.NRGBA{0xAA, 0, 0, 0x80}, color.NRGBA{}
	for format, data := range map[PixelFormat][]byte{FormatP8: {7, 8}, FormatIndex16: {7, 0, 8, 0}} {
		r := &RenderSurface{Width: 2, Height: 1, Format: format, Data: data, DefaultPaletteID: PaletteBase}
		for want, options := range map[[2]color.NRGBA]ImageOptions{
			{own, own}:   {},
			{none, own}:  {ClipMap: true},
			{dyed, dyed}: {Palette: slices.Repeat([]uint32{0x80AA0000}, 9)},
		} {
			img, err := set.Image(r, options)
			must(t, err)
			if got := [2]color.NRGBA{img.NRGBAAt(0, 0), img.NRGBAAt(1, 0)}; got != want {
				t.Errorf("format %d with %+v: got %v, want %v", format, options, got, want)
			}
		}
	}
}

func TestDamagedImages(t *testing.T) {
	hugeJPEG := noiseImage(t, FormatJPEG, 8)
	copy(hugeJPEG.Data[bytes.Index(hugeJPEG.Data, []byte{0xFF, 0xC0})+5:], "\xFF\xFF\xFF\xFF")
	set := Set{
		Portal:  openFile(t, Portal, putAll(t, map[uint32]Record{PaletteBase: &Palette{Colors: make([]uint32, 2)}})),
		HighRes: openFile(t, HighRes, func(*Writer) {}),
	}
	for want, r := range map[string]*RenderSurface{
		"format 99 is unknown":      {Format: 99},
		"need 32 bytes":             {Width: 5, Height: 5, Format: FormatDXT1, Data: make([]byte, 31)},
		"4294967295×1 pixels":       {Width: math.MaxUint32, Height: 1, Format: FormatA8},
		"65535×65535 pixels":        hugeJPEG,
		"its JPEG":                  {Format: FormatJPEG, Data: []byte("GIF89a")},
		"index 2 in a palette of 2": {Width: 1, Height: 1, Format: FormatP8, Data: []byte{2}, DefaultPaletteID: PaletteBase},
		"04000001: not found":       {Format: FormatP8, DefaultPaletteID: PaletteBase + 1},
	} {
		r.ID = RenderSurfaceBase
		_, err := set.Image(r, ImageOptions{})
		wantError(t, err, HighRes.FileName()+": record 06000000", want)
	}
}

func FuzzImage(f *testing.F) {
	for _, format := range allFormats {
		f.Add(uint32(format), uint16(5), uint16(3), noiseImage(f, format, 4).Data)
	}
	palette := make([]uint32, 2048)
	f.Fuzz(func(t *testing.T, format uint32, w, h uint16, data []byte) {
		r := RenderSurface{Width: uint32(w), Height: uint32(h), Format: PixelFormat(format), Data: data}
		img, err := r.Image(ImageOptions{Palette: palette})
		if err == nil && r.Format != FormatJPEG && img.Rect.Size() != image.Pt(int(w), int(h)) {
			t.Errorf("%d×%d pixels decode to %v", w, h, img.Rect)
		}
	})
}

func BenchmarkImage(b *testing.B) {
	const side = 512
	options := ImageOptions{Palette: make([]uint32, 1<<16)}
	for name, format := range allFormats {
		r := noiseImage(b, format, side)
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				_, err := r.Image(options)
				must(b, err)
			}
			b.ReportMetric(float64(b.N)*side*side/1e6/b.Elapsed().Seconds(), "Mpixels/s")
		})
	}
}
