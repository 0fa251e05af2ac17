package model

import (
	"encoding/binary"
	"path/filepath"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
)

// records is the content of a data file. Tests number a GfxObj, its surface, its
// SurfaceTexture and its image alike.
type records map[uint32]dat.Record

const ampleBytes = 1 << 30

func (r records) file(tb testing.TB, kind dat.Kind) *dat.File {
	tb.Helper()
	path := filepath.Join(tb.TempDir(), kind.FileName())
	w, err := dat.Create(path, kind)
	check(tb, err)
	for id, record := range r {
		check(tb, w.Put(id, record))
	}
	check(tb, w.Close())
	f, err := dat.Open(path)
	check(tb, err)
	tb.Cleanup(func() { check(tb, f.Close()) })
	return f
}

func (r records) library(tb testing.TB, budgetBytes int64) *Library {
	tb.Helper()
	return NewLibrary(&dat.Set{Portal: r.file(tb, dat.Portal)}, budgetBytes)
}

func check(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func mustModel(tb testing.TB, l *Library, look Look) *Model {
	tb.Helper()
	m, err := l.Job().Model(look)
	check(tb, err)
	return m
}

func skinOf(m *Model, part int) *Skin { return m.Parts[part].Shape.Levels[0].Skin }

// cardVertices are the corners of a 2 m square that faces south, counter-clockwise
// from the bottom left. Each has the UV of an upright image, then of a mirrored one.
func cardVertices() dat.VertexArray {
	array := dat.VertexArray{VertexType: dat.StandardVertexType}
	for i, uv := range []mgl32.Vec2{{0, 1}, {1, 1}, {1, 0}, {0, 0}} {
		array.Vertices = append(array.Vertices, dat.Pair[uint16, dat.Vertex]{Key: uint16(i), Value: dat.Vertex{
			Origin: mgl32.Vec3{2*uv[0] - 1, 0, 2 - 2*uv[1]},
			Normal: mgl32.Vec3{0, -1, 0},
			UVs:    []mgl32.Vec2{uv, {1 - uv[0], uv[1]}},
		}})
	}
	return array
}

func cardPolygon(sides uint32, surface int16) dat.Polygon {
	p := dat.Polygon{SidesType: sides, PosSurface: surface, NegSurface: -1, VertexIDs: []uint16{0, 1, 2, 3}, PosUVIndices: make([]uint8, 4)}
	if sides == dat.SidesSeparate {
		p.NegSurface, p.NegUVIndices = surface, []uint8{1, 1, 1, 1}
	}
	return p
}

func polygonMap(polygons ...dat.Polygon) (m dat.Map[uint16, dat.Polygon]) {
	for i, p := range polygons {
		m = append(m, dat.Pair[uint16, dat.Polygon]{Key: uint16(i), Value: p})
	}
	return m
}

// addGfxObj adds polygons on the card's vertices, with surface n as their only one.
func (r records) addGfxObj(n uint32, polygons ...dat.Polygon) *dat.GfxObj {
	g := &dat.GfxObj{
		Flags: dat.GfxObjHasDrawing, Surfaces: []uint32{dat.SurfaceBase + n}, VertexArray: cardVertices(),
		Polygons: polygonMap(polygons...), DrawingBSP: &dat.BSPNode{Tag: dat.TagLeaf},
	}
	r[dat.GfxObjBase+n] = g
	return g
}

// addCard adds a one-sided card that shows an image.
func (r records) addCard(n uint32, image *dat.RenderSurface) *dat.GfxObj {
	r.addImage(n, dat.SurfaceImage, image)
	return r.addGfxObj(n, cardPolygon(dat.SidesFront, 0))
}

func (r records) addImage(n, surfaceType uint32, image *dat.RenderSurface) {
	r[dat.SurfaceBase+n] = &dat.Surface{Type: surfaceType, TextureID: dat.SurfaceTextureBase + n}
	r[dat.SurfaceTextureBase+n] = &dat.SurfaceTexture{TextureType: dat.Texture2D, Textures: []uint32{dat.RenderSurfaceBase + n}}
	r[dat.RenderSurfaceBase+n] = image
}

// addSetup adds a Setup of the GfxObjs with these numbers.
func (r records) addSetup(n uint32, parts ...uint32) *dat.Setup {
	s := &dat.Setup{}
	for _, part := range parts {
		s.Parts = append(s.Parts, dat.GfxObjBase+part)
	}
	r[dat.SetupBase+n] = s
	return s
}

// addPalette adds a palette of one colour, 0xRRGGBB, and so with alpha 0.
func (r records) addPalette(n, color uint32) {
	colors := make([]uint32, paletteBands*bandColors)
	for i := range colors {
		colors[i] = color
	}
	r[dat.PaletteBase+n] = &dat.Palette{Colors: colors}
}

// indexedImage returns a square image, coloured by a numbered palette.
func indexedImage(side int, palette uint32, index func(x, y int) uint16) *dat.RenderSurface {
	image := &dat.RenderSurface{Width: uint32(side), Height: uint32(side), Format: dat.FormatIndex16, DefaultPaletteID: dat.PaletteBase + palette}
	for i := range side * side {
		image.Data = binary.LittleEndian.AppendUint16(image.Data, index(i%side, i/side))
	}
	return image
}

func plainImage(palette uint32, index uint16) *dat.RenderSurface {
	return indexedImage(16, palette, func(_, _ int) uint16 { return index })
}

// sample returns the texel of t's first level at uv, as 0xAARRGGBB.
func sample(t *Texture, uv mgl32.Vec2) uint32 {
	x, y := t.Width/16+int(uv[0]*float32(t.Width)), t.Height/16+int(uv[1]*float32(t.Height))
	p := t.Levels[0][4*(y*t.Width*9/8+x):]
	return uint32(p[3])<<24 | uint32(p[0])<<16 | uint32(p[1])<<8 | uint32(p[2])
}
