package model

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	"math/rand/v2"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
)

// quadrants colours an image that no flip or turn maps onto itself: top left,
// top right, bottom left, bottom right.
func quadrants(format dat.PixelFormat) [4]uint32 {
	if format == dat.FormatA8 || format == dat.FormatLandscapeAlpha {
		return [4]uint32{0xFF000000, 0xFF555555, 0xFFAAAAAA, 0xFFFFFFFF}
	}
	return [4]uint32{0xFFFF0000, 0xFF00FF00, 0xFF0000FF, 0xFFFFFF00}
}

// quadrantImage encodes quadrants at a size that is a multiple of 8.
func quadrantImage(t *testing.T, format dat.PixelFormat, width, height int) *dat.RenderSurface {
	t.Helper()
	r := &dat.RenderSurface{Width: uint32(width), Height: uint32(height), Format: format}
	picture, le := image.NewRGBA(image.Rect(0, 0, width, height)), binary.LittleEndian
	for i := range width * height {
		x, y := i%width, i/width
		quadrant := 2*(2*y/height) + 2*x/width
		c := quadrants(format)[quadrant]
		red, green, blue := byte(c>>16), byte(c>>8), byte(c)
		rgb565 := uint16(red>>3)<<11 | uint16(green>>2)<<5 | uint16(blue>>3)
		switch format {
		case dat.FormatR8G8B8:
			r.Data = append(r.Data, blue, green, red)
		case dat.FormatLandscapeRGB:
			r.Data = append(r.Data, red, green, blue)
		case dat.FormatA8R8G8B8:
			r.Data = le.AppendUint32(r.Data, c)
		case dat.FormatR5G6B5:
			r.Data = le.AppendUint16(r.Data, rgb565)
		case dat.FormatA4R4G4B4:
			r.Data = append(r.Data, green&0xF0|blue>>4, 0xF0|red>>4)
		case dat.FormatA8, dat.FormatLandscapeAlpha:
			r.Data = append(r.Data, red)
		case dat.FormatP8:
			r.Data, r.DefaultPaletteID = append(r.Data, byte(quadrant)), dat.PaletteBase
		case dat.FormatIndex16:
			r.Data, r.DefaultPaletteID = le.AppendUint16(r.Data, uint16(quadrant)), dat.PaletteBase
		case dat.FormatJPEG:
			picture.Set(x, y, color.RGBA{red, green, blue, 0xFF})
		case dat.FormatDXT1, dat.FormatDXT3, dat.FormatDXT5:
			if x%4 == 0 && y%4 == 0 {
				opaque := map[dat.PixelFormat][]byte{dat.FormatDXT3: bytes.Repeat([]byte{0xFF}, 8), dat.FormatDXT5: {0xFF, 0, 0, 0, 0, 0, 0, 0}}
				r.Data = le.AppendUint64(append(r.Data, opaque[format]...), uint64(rgb565))
			}
		}
	}
	if format == dat.FormatJPEG {
		var file bytes.Buffer
		check(t, jpeg.Encode(&file, picture, &jpeg.Options{Quality: 100}))
		r.Data, r.Width, r.Height = file.Bytes(), 0, 0
	}
	return r
}

// look returns the colour that a viewer sees at (x, z) on a card, from the south
// or from behind, and the y of the normal there.
func look(skin *Skin, x, z float32, behind bool) (seen uint32, normalY int8) {
	m := skin.Mesh
	for _, run := range m.Runs {
		for i := run.First; i < run.First+run.Count; i += 3 {
			a, b, c := m.Vertices[m.Indices[i]], m.Vertices[m.Indices[i+1]], m.Vertices[m.Indices[i+2]]
			area := func(p, q Vertex) float32 {
				return (p.Position[0]-x)*(q.Position[2]-z) - (p.Position[2]-z)*(q.Position[0]-x)
			}
			total := area(b, c) + area(c, a) + area(a, b)
			wa, wb, wc := area(b, c)/total, area(c, a)/total, area(a, b)/total
			facing := total > 0 != behind
			if min(wa, wb, wc) < 0 || !facing && !run.TwoSided {
				continue
			}
			if normalY = a.Normal[1]; !facing {
				normalY = -normalY
			}
			return sample(skin.Materials[a.Slot].Texture, a.UV.Mul(wa).Add(b.UV.Mul(wb)).Add(c.UV.Mul(wc))), normalY
		}
	}
	return 0, 0
}

func sameColor(a, b uint32) bool {
	for shift := 0; shift < 32; shift += 8 {
		if d := int(a>>shift&0xFF) - int(b>>shift&0xFF); max(d, -d) > 8 {
			return false
		}
	}
	return true
}

func TestAsymmetricImageInEveryFormatOnBothFaces(t *testing.T) {
	formats := []dat.PixelFormat{
		dat.FormatR8G8B8, dat.FormatA8R8G8B8, dat.FormatR5G6B5, dat.FormatA4R4G4B4, dat.FormatA8, dat.FormatP8, dat.FormatIndex16,
		dat.FormatLandscapeRGB, dat.FormatLandscapeAlpha, dat.FormatJPEG, dat.FormatDXT1, dat.FormatDXT3, dat.FormatDXT5,
	}
	const sides, large = 3, 0x1000
	colors := quadrants(dat.FormatP8)
	portal, highRes := records{dat.PaletteBase: &dat.Palette{Colors: colors[:]}}, records{}
	for i := range sides * len(formats) {
		n, format := uint32(i), formats[i/sides]
		portal.addImage(n, dat.SurfaceImage, quadrantImage(t, format, 48, 24))
		portal.addGfxObj(n, cardPolygon(n%sides, 0))
		portal[dat.SurfaceTextureBase+n] = &dat.SurfaceTexture{Textures: []uint32{dat.RenderSurfaceBase + large + n, dat.RenderSurfaceBase + n}}
		highRes[dat.RenderSurfaceBase+large+n] = quadrantImage(t, format, 128, 64)
	}
	portalFile := portal.file(t, dat.Portal)
	for width, highResFile := range map[int]*dat.File{64: nil, 128: highRes.file(t, dat.HighRes)} {
		library := NewLibrary(&dat.Set{Portal: portalFile, HighRes: highResFile}, ampleBytes)
		for i := range sides * len(formats) {
			t.Run(fmt.Sprintf("format %d, sides %d, width %d", formats[i/sides], i%sides, width), func(t *testing.T) {
				m := mustModel(t, library, Look{ID: dat.GfxObjBase + uint32(i)})
				if len(m.Faults) > 0 {
					t.Fatal(m.Faults)
				}
				if texture := skinOf(m, 0).Materials[0].Texture; texture.Width != width || texture.Height != width/2 {
					t.Errorf("the texture is %d×%d", texture.Width, texture.Height)
				}
				checkFaces(t, skinOf(m, 0), i%sides, quadrants(formats[i/sides]))
			})
		}
	}
}

func checkFaces(t *testing.T, skin *Skin, sides int, colors [4]uint32) {
	t.Helper()
	for quadrant, want := range colors {
		x, z := float32(quadrant%2)-0.5, 1.6-float32(quadrant/2)*1.2
		if got, normal := look(skin, x, z, false); !sameColor(got, want) || normal != -127 {
			t.Errorf("the front's quadrant %d is %08X with normal %d, want %08X", quadrant, got, normal, want)
		}
		wantNormal := int8(127)
		switch sides {
		case dat.SidesFront:
			want, wantNormal = 0, 0
		case dat.SidesSeparate:
			want = colors[quadrant^1] // its own UVs are mirrored
		}
		if got, normal := look(skin, x, z, true); !sameColor(got, want) || normal != wantNormal {
			t.Errorf("the back's quadrant %d is %08X with normal %d, want %08X", quadrant, got, normal, want)
		}
	}
}

func TestOnlyAClipMapHasHoles(t *testing.T) {
	r := records{}
	r.addPalette(0, 0x336699)
	leaves := indexedImage(16, 0, func(x, _ int) uint16 { return uint16(x) })
	r.addCard(1, leaves)
	r.addCard(2, leaves)
	r.addImage(2, dat.SurfaceClipMap, leaves)
	r.addCard(3, plainImage(0, 5000))
	library := r.library(t, ampleBytes)
	for n, want := range map[uint32][2]uint32{
		1: {0xFF336699, 0xFF336699},
		2: {0x00336699, 0xFF336699},
		3: {0xFF000000, 0xFF000000}, // past the palette's end
	} {
		texture := skinOf(mustModel(t, library, Look{ID: dat.GfxObjBase + n}), 0).Materials[0].Texture
		if got := [2]uint32{sample(texture, mgl32.Vec2{7.5 / 16, 0}), sample(texture, mgl32.Vec2{8.5 / 16, 0})}; got != want {
			t.Errorf("card %d: indices 7 and 8 are %08X, want %08X", n, got, want)
		}
	}
}

func TestTerrainAndMaskLevels(t *testing.T) {
	r := records{}
	r.addImage(1, dat.SurfaceImage, quadrantImage(t, dat.FormatLandscapeRGB, 32, 32))
	r.addImage(2, dat.SurfaceImage, quadrantImage(t, dat.FormatLandscapeAlpha, 8, 8))
	job := r.library(t, ampleBytes).Job()

	colors, err := job.TerrainLevels(dat.SurfaceTextureBase+1, 16)
	check(t, err)
	if want := []byte{255, 0, 0, 255, 0, 255, 0, 255, 0, 0, 255, 255, 255, 255, 0, 255}; len(colors) != 5 || !bytes.Equal(colors[3], want) {
		t.Errorf("%d levels, of which the last are %v", len(colors), colors[3:])
	}
	mask, err := job.MaskLevels(dat.SurfaceTextureBase+2, 8)
	check(t, err)
	if len(mask) != 4 || !bytes.Equal(mask[2], []byte{0x00, 0x55, 0xAA, 0xFF}) {
		t.Errorf("the mask is %v", mask)
	}
	if _, err := job.MaskLevels(dat.SurfaceTextureBase+3, 8); err == nil {
		t.Error("a missing mask is no error")
	}
	if _, err := job.TerrainLevels(dat.SurfaceTextureBase+1, 100); err == nil {
		t.Error("a size of 100 is no error")
	}
}

// BenchmarkTexture builds a 256² texture from its record, with nothing cached.
func BenchmarkTexture(b *testing.B) {
	const side = 256
	random := rand.New(rand.NewPCG(1, 2))
	noise := func(format dat.PixelFormat, size int) *dat.RenderSurface {
		image := &dat.RenderSurface{Width: side, Height: side, Format: format, Data: make([]byte, size)}
		for i := range image.Data {
			image.Data[i] = byte(random.Uint32())
		}
		return image
	}
	indexed := indexedImage(side, 0, func(_, _ int) uint16 { return uint16(random.IntN(2) * random.IntN(2048)) })
	for _, c := range []struct {
		name    string
		surface uint32
		image   *dat.RenderSurface
	}{
		{"RGB", dat.SurfaceImage, noise(dat.FormatR8G8B8, 3*side*side)},
		{"DXT1", dat.SurfaceImage, noise(dat.FormatDXT1, side*side/2)},
		{"indexed", dat.SurfaceImage, indexed},
		{"clip map", dat.SurfaceClipMap, indexed},
	} {
		b.Run(c.name, func(b *testing.B) {
			r := records{}
			r.addPalette(0, 0x336699)
			r.addCard(1, c.image)
			r.addImage(1, c.surface, c.image)
			library := r.library(b, 0)
			b.ReportAllocs()
			for b.Loop() {
				mustModel(b, library, Look{ID: dat.GfxObjBase + 1})
			}
		})
	}
}
