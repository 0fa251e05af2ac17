package model

import (
	"math"
	"slices"
	"strings"
	"testing"
	"unsafe"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
)

func TestVertexIs28Bytes(t *testing.T) {
	if size := unsafe.Sizeof(Vertex{}); size != 28 {
		t.Errorf("a Vertex is %d bytes", size)
	}
}

func TestSurfaceStates(t *testing.T) {
	for _, c := range []struct {
		kind         uint32
		translucency float32
		blend        Blend
		cutoff       uint8
	}{
		{dat.SurfaceSolid, 0, Solid, 0},
		{dat.SurfaceImage, 0, Solid, 0},
		{dat.SurfaceClipMap, 0, Cutout, 200},
		{dat.SurfaceImage | dat.SurfaceAlpha, 0, Alpha, 0},
		{dat.SurfaceImage | dat.SurfaceAlpha | dat.SurfaceAdditive, 0.25, AlphaAdd, 0},
		{dat.SurfaceImage | dat.SurfaceAdditive, 0, Add, 0},
		{dat.SurfaceClipMap | dat.SurfaceAlpha, 0, Cutout, 200},
		{dat.SurfaceClipMap | dat.SurfaceAdditive, 0, Add, 200},
		{dat.SurfaceSolid, 0.25, Alpha, 0},
		{dat.SurfaceImage | dat.SurfaceTranslucent, 0, Alpha, 0},
		{dat.SurfaceClipMap | dat.SurfaceAdditive, 0.25, Alpha, 0},
	} {
		got := newSurface(&dat.Surface{Type: c.kind, Translucency: c.translucency})
		if got.blend != c.blend || got.cutoff != c.cutoff || got.opacity != 1-c.translucency {
			t.Errorf("%+v: got %+v", c, got)
		}
	}
}

func cardGeometry(polygons ...dat.Polygon) geometry {
	return geometry{
		vertices: cardVertices().Vertices,
		polygons: polygonMap(polygons...),
		surfaces: []surface{
			newSurface(&dat.Surface{Type: dat.SurfaceImage}),
			newSurface(&dat.Surface{Type: dat.SurfaceClipMap}),
			newSurface(&dat.Surface{Type: dat.SurfaceSolid}),
			newSurface(&dat.Surface{Type: dat.SurfaceImage, Translucency: 1}),
		},
	}
}

func TestRunsGroupByBlend(t *testing.T) {
	tiled := cardPolygon(dat.SidesFront, 0)
	tiled.Stippling = dat.StipplePos
	m, err := buildMesh(0, cardGeometry(cardPolygon(dat.SidesShared, 1), tiled, cardPolygon(dat.SidesShared, 2), cardPolygon(dat.SidesFront, 3)))
	check(t, err)
	// The solid run is mixed, so has its own back; the last polygon is invisible.
	if want := []Run{{Solid, false, 0, 18}, {Cutout, true, 18, 6}}; !slices.Equal(m.Runs, want) || len(m.Vertices) != 16 {
		t.Errorf("runs %+v over %d vertices, want %+v", m.Runs, len(m.Vertices), want)
	}
	if len(m.slots) != 3 || !m.slots[0].wrap || m.slots[1].wrap || m.slots[2].wrap {
		t.Errorf("slots %+v, want three, of which the first wraps", m.slots)
	}
	if want := (Sphere{mgl32.Vec3{0, 0, 1}, math.Sqrt2}); m.Bounds != want {
		t.Errorf("bounds %v, want %v", m.Bounds, want)
	}
}

func TestShellsLeaveDoorwaysOpen(t *testing.T) {
	g := cardGeometry(cardPolygon(dat.SidesFront, 0), cardPolygon(dat.SidesFront, 2))
	g.shell = true
	if m, err := buildMesh(0, g); err != nil || len(m.Indices) != 6 {
		t.Errorf("got %+v, %v, want one polygon", m, err)
	}
}

func TestBadPolygonsCostOnlyThemselves(t *testing.T) {
	nan := float32(math.NaN())
	g := cardGeometry(
		dat.Polygon{VertexIDs: []uint16{0, 1, 2}, PosUVIndices: []uint8{0, 9}},
		dat.Polygon{VertexIDs: []uint16{0, 1, 99}},
		dat.Polygon{VertexIDs: []uint16{0, 1, 3}},
		dat.Polygon{VertexIDs: []uint16{0, 1}},
		dat.Polygon{VertexIDs: []uint16{0, 1, 2}, PosSurface: 4},
		dat.Polygon{VertexIDs: []uint16{0, 1, 2}, PosSurface: -1},
	)
	g.vertices[0].Value.Normal = mgl32.Vec3{}
	g.vertices[1].Value.Normal[0] = nan
	g.vertices[3].Value.Origin[0] = nan
	m, err := buildMesh(0, g)
	check(t, err)
	want := []Vertex{
		{Position: mgl32.Vec3{-1, 0, 0}, UV: mgl32.Vec2{0, 1}},
		{Position: mgl32.Vec3{1, 0, 0}},
		{Position: mgl32.Vec3{1, 0, 2}, UV: mgl32.Vec2{1, 0}, Normal: [3]int8{0, -127, 0}},
	}
	if !slices.Equal(m.Vertices, want) || !slices.Equal(m.Indices, []uint16{0, 1, 2}) {
		t.Errorf("got %+v and %v", m.Vertices, m.Indices)
	}
}

func TestTooManyVerticesAreRefused(t *testing.T) {
	g := cardGeometry()
	g.surfaces = slices.Repeat(g.surfaces[:1], maxSlots)
	for i := range maxVertices/4 + 1 {
		p := cardPolygon(dat.SidesFront, int16(i%maxSlots))
		p.PosUVIndices = slices.Repeat([]uint8{uint8(i / maxSlots)}, 4)
		g.polygons = append(g.polygons, polygonMap(p)...)
	}
	if _, err := buildMesh(0, g); err == nil || !strings.Contains(err.Error(), "65535 vertices") {
		t.Errorf("got %v", err)
	}
}
