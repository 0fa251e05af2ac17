// Package ground makes the drawable mesh of a landblock's terrain.
//
// Each cell is a quad with its base texture, and each overlay or road on it is
// another quad, blended over the first through a mask. So a pixel pays only for
// the layers that it has, and no landblock needs a texture of its own.
package ground

import (
	"math"
	"slices"
	"unsafe"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/geom"
	"acdream/internal/outdoors/land"
)

const (
	// Types counts the terrain types and the road, which is the last. A type's
	// number is its texture's layer.
	Types = 33
	// MaxMasks is the most alpha maps that a Region may have. Retail's has 8.
	MaxMasks = 16
	// Cells is the number of base quads in a Mesh.
	Cells = land.BlockCells * land.BlockCells
	// MaxQuads allows each cell three overlays and two roads.
	MaxQuads = Cells * 6
)

// Vertex is uploaded to the GPU as it is. Far terrain uses X, Y and Z, and keeps how it morphs in the rest.
type Vertex struct {
	// X and Y count vertices from the corner of the map. Whole numbers let a
	// shader measure them from any landblock exactly.
	X, Y          int16
	Z             float32
	Normal        [3]int8
	Tiling        int8
	Texture, Mask uint8 // layers
	MaskU, MaskV  uint8 // 0 or 1
}

func (v *Vertex) setNormal(unit mgl32.Vec3) {
	for i, n := range unit {
		v.Normal[i] = int8(math.Round(float64(n) * math.MaxInt8))
	}
}

// VertexBytes is the size of a Vertex.
const VertexBytes = int(unsafe.Sizeof(Vertex{}))

// Mesh is the Cells base quads, then the overlays in the order of painting.
// A quad's diagonal runs from its first corner to its third.
type Mesh struct {
	Vertices []Vertex
	// Shores are copies of the overlays that lay land on water, or water on land.
	Shores []Vertex
	Bounds geom.Box
	Wet    bool // some of it is water
}

// Overlays returns the number of quads after the base.
func (m *Mesh) Overlays() int { return len(m.Vertices)/4 - Cells }

// Relight replaces the normals of a mesh that has just been built with those of
// the whole map. A landblock's own know nothing of its neighbours, and show a seam.
func (m *Mesh) Relight(normalAt func(x, y int) mgl32.Vec3) {
	for i := range m.Vertices {
		v := &m.Vertices[i]
		v.setNormal(normalAt(int(v.X), int(v.Y)))
	}
}

// Bytes is the memory that m holds.
func (m *Mesh) Bytes() int64 { return int64((len(m.Vertices) + len(m.Shores)) * VertexBytes) }

// Descriptor returns how a terrain type is textured. The Region must have at
// least one descriptor.
func Descriptor(maps *dat.TexMerge, terrainType int) *dat.TerrainTex {
	for i := range maps.TerrainDesc {
		if d := &maps.TerrainDesc[i]; d.TerrainType == uint32(terrainType) {
			return d
		}
	}
	return &maps.TerrainDesc[0]
}

// Masks lists the Region's alpha maps in the order of their layers.
func Masks(maps *dat.TexMerge) []dat.AlphaMap {
	return slices.Concat(maps.CornerTerrainMaps, maps.SideTerrainMaps, maps.RoadMaps)
}

func maskLayer(maps *dat.TexMerge, l land.Layer) int {
	before := [...]int{
		land.CornerMaps: 0,
		land.SideMaps:   len(maps.CornerTerrainMaps),
		land.RoadMaps:   len(maps.CornerTerrainMaps) + len(maps.SideTerrainMaps),
	}
	return before[l.List] + l.Map
}

// Build returns the mesh of t.
func Build(t *land.Terrain, maps *dat.TexMerge) *Mesh {
	const side = land.BlockCells + 1
	var grid [side][side]Vertex
	bounds := geom.NoBox()
	for vx := range side {
		for vy := range side {
			v := Vertex{X: int16(t.Block.X()*land.BlockCells + vx), Y: int16(t.Block.Y()*land.BlockCells + vy), Z: t.Height(vx, vy)}
			v.setNormal(t.VertexNormal(vx, vy))
			grid[vx][vy] = v
			bounds = bounds.Add(mgl32.Vec3{float32(vx * land.CellSize), float32(vy * land.CellSize), v.Z})
		}
	}

	var base, overlays, shores []Vertex
	wet := false
	for cx := range land.BlockCells {
		for cy := range land.BlockCells {
			corners := [4]Vertex{grid[cx][cy], grid[cx+1][cy], grid[cx+1][cy+1], grid[cx][cy+1]}
			swToNE := t.SplitsSWNE(cx, cy)
			b := land.Blend(t.PalCode(cx, cy), maps)
			base = appendQuad(base, corners, swToNE, land.Layer{Type: b.Base}, maps)
			wet = wet || land.IsWater(b.Base)
			for _, layer := range b.Overlays[:b.OverlayCount] {
				if land.IsWater(layer.Type) != land.IsWater(b.Base) {
					shores = appendQuad(shores, corners, swToNE, layer, maps)
				}
			}
			for _, layers := range [][]land.Layer{b.Overlays[:b.OverlayCount], b.Roads[:b.RoadCount]} {
				for _, layer := range layers {
					overlays = appendQuad(overlays, corners, swToNE, layer, maps)
				}
			}
		}
	}
	return &Mesh{Vertices: slices.Concat(base, overlays), Shores: shores, Bounds: bounds, Wet: wet || len(shores) > 0}
}

// maskCorners are a mask's u and v at the SW, SE, NE and NW corners. Each step
// of rotation moves them on by one corner.
var maskCorners = [4][2]uint8{{0, 1}, {1, 1}, {1, 0}, {0, 0}}

func appendQuad(dst []Vertex, corners [4]Vertex, swToNE bool, layer land.Layer, maps *dat.TexMerge) []Vertex {
	first := 1
	if swToNE {
		first = 0
	}
	tiling := int8(min(max(Descriptor(maps, layer.Type).TexTiling, 1), math.MaxInt8))
	for i := range corners {
		corner := (first + i) % 4
		v, uv := corners[corner], maskCorners[(corner+4-layer.Rotation)%4]
		v.Texture, v.Tiling = uint8(layer.Type), tiling
		v.Mask, v.MaskU, v.MaskV = uint8(maskLayer(maps, layer)), uv[0], uv[1]
		dst = append(dst, v)
	}
	return dst
}
