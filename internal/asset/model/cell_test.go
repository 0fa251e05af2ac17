package model

import (
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
)

func TestCell(t *testing.T) {
	leaf := &dat.BSPNode{Tag: dat.TagLeaf}
	r := records{
		dat.SurfaceBase + 2: &dat.Surface{Type: dat.SurfaceSolid},
		dat.EnvironmentBase + 1: &dat.Environment{Cells: dat.Map[uint32, dat.CellStruct]{{Key: 3, Value: dat.CellStruct{
			VertexArray: cardVertices(), CellBSP: leaf, PhysicsBSP: leaf,
			Polygons: polygonMap(cardPolygon(dat.SidesFront, 0), cardPolygon(dat.SidesFront, 1)),
		}}}},
	}
	r.addPalette(0, 0)
	r.addImage(1, dat.SurfaceImage, plainImage(0, 8))
	r[dat.SurfaceBase+1].(*dat.Surface).Luminosity = 1
	job := r.library(t, ampleBytes).Job()
	room := dat.EnvCell{EnvironmentID: 1, CellStructure: 3, Surfaces: []uint16{1, 2}}
	build := func(lights ...PointLight) *Skin {
		skin, err := job.Cell(&room, lights)
		check(t, err)
		return skin
	}
	// 2 m in front of the first corner: 3 × (1 - 2/2.6) × (1 + 2) / (1.5 × 2³) = 0.173.
	torch := PointLight{mgl32.Vec3{-1, -2, 0}, mgl32.Vec3{1, 0.5, 0}, 3, 2}
	distant := PointLight{mgl32.Vec3{50, 0, 0}, mgl32.Vec3{1, 1, 1}, 100, 5}

	dark, lit := build(), build(torch, distant)
	if len(dark.Mesh.Indices) != 6 || build(distant) != dark || build(torch) != lit || lit.Key == dark.Key {
		t.Errorf("want one wall, and a skin for each way that it is lit: %+v", dark.Mesh)
	}
	if v := lit.Mesh.Vertices; v[0].Light != [4]uint8{44, 22} || v[2].Light != [4]uint8{} {
		t.Errorf("lit vertices %+v", v)
	}
	if dark.Materials[0].Luminosity != 0 || dark.Mesh.Detail != RoomDetail {
		t.Errorf("a wall has luminosity %v and detail %v", dark.Materials[0].Luminosity, dark.Mesh.Detail)
	}
	room.Surfaces = []uint16{2, 2}
	if skin := build(); skin != nil {
		t.Errorf("a room of openings has %+v", skin)
	}
	room.CellStructure = 4
	if _, err := job.Cell(&room, nil); err == nil || !strings.Contains(err.Error(), "no structure 4") {
		t.Errorf("got %v", err)
	}
}
