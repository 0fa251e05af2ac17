package ground_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/outdoors/ground"
	"acdream/internal/outdoors/land"
)

// maps has masks for every kind of corner, side and road. Each one's texture id is its own.
func maps() *dat.TexMerge {
	return &dat.TexMerge{
		CornerTerrainMaps: []dat.AlphaMap{{Code: 8, TextureID: 1}, {Code: 8, TextureID: 2}},
		SideTerrainMaps:   []dat.AlphaMap{{Code: 9, TextureID: 3}},
		RoadMaps:          []dat.AlphaMap{{Code: 9, TextureID: 4}, {Code: 10, TextureID: 5}, {Code: 8, TextureID: 6}},
		TerrainDesc: []dat.TerrainTex{
			{TerrainType: 0, TexTiling: 1}, {TerrainType: 2, TexTiling: 3}, {TerrainType: 2, TexTiling: 9}, {TerrainType: land.RoadType, TexTiling: 2},
		},
	}
}

// eachTerrain gives rough landblocks of mixed ground from all over the map.
func eachTerrain(f func(*land.Terrain, *ground.Mesh)) {
	random := rand.New(rand.NewPCG(1, 2))
	var table [256]float32
	for i := range table {
		table[i] = float32(i * i / 90)
	}
	for _, b := range []land.Block{0, 0x0101, 0xA9B4, 0x2681, 0xFE00, 0xFEFE} {
		record := &dat.LandBlock{ID: b.Cell(dat.LandBlockSuffix)}
		for i := range record.Height {
			record.Height[i], record.Terrain[i] = uint8(random.IntN(256)), uint16(random.IntN(4)<<2|random.IntN(5)/3)
		}
		terrain := land.NewTerrain(record, &table)
		f(terrain, ground.Build(terrain, maps()))
	}
}

func local(b land.Block, v ground.Vertex) mgl32.Vec3 {
	return mgl32.Vec3{float32(v.X) * land.CellSize, float32(v.Y) * land.CellSize, v.Z}.Sub(b.OffsetFrom(0))
}

// quadsByCell keeps the order of painting.
func quadsByCell(t *land.Terrain, m *ground.Mesh) map[[2]int][][]ground.Vertex {
	cells := map[[2]int][][]ground.Vertex{}
	for quad := range slices.Chunk(m.Vertices, 4) {
		middle := local(t.Block, quad[0]).Add(local(t.Block, quad[2])).Mul(0.5 / land.CellSize)
		cell := [2]int{int(middle[0]), int(middle[1])}
		cells[cell] = append(cells[cell], quad)
	}
	return cells
}

func TestEveryLayerLiesOnTheGroundThatIsWalkedOn(t *testing.T) {
	eachTerrain(func(terrain *land.Terrain, mesh *ground.Mesh) {
		if cells := quadsByCell(terrain, &ground.Mesh{Vertices: mesh.Vertices[:4*ground.Cells]}); len(cells) != ground.Cells {
			t.Fatalf("%v: the base covers %d cells", terrain.Block, len(cells))
		}
		for quad := range slices.Chunk(mesh.Vertices, 4) {
			for _, half := range [][3]int{{0, 1, 2}, {0, 2, 3}} {
				a, b, c := local(terrain.Block, quad[half[0]]), local(terrain.Block, quad[half[1]]), local(terrain.Block, quad[half[2]])
				middle := a.Add(b).Add(c).Mul(1.0 / 3)
				z, normal := terrain.Ground(middle[0], middle[1])
				if facing := b.Sub(a).Cross(c.Sub(a)).Normalize(); mgl32.Abs(z-middle[2]) > 0.01 || facing.Dot(normal) < 0.9999 {
					t.Fatalf("%v: the triangle at %v faces %v; the ground is at %v and faces %v", terrain.Block, middle, facing, z, normal)
				}
				if !mesh.Bounds.Holds(a) || !mesh.Bounds.Holds(b) {
					t.Fatalf("%v does not hold %v and %v", mesh.Bounds, a, b)
				}
			}
		}
	})
}

func TestLayersHaveTheirTexturesMasksAndRotations(t *testing.T) {
	m, rotations := maps(), map[int]bool{}
	lists := [...][]dat.AlphaMap{land.CornerMaps: m.CornerTerrainMaps, land.SideMaps: m.SideTerrainMaps, land.RoadMaps: m.RoadMaps}
	tilings := map[int]int8{0: 1, 1: 1, 2: 3, 3: 1, land.RoadType: 2} // a type's first descriptor, or else the very first
	eachTerrain(func(terrain *land.Terrain, mesh *ground.Mesh) {
		for cell, quads := range quadsByCell(terrain, mesh) {
			blend := land.Blend(terrain.PalCode(cell[0], cell[1]), m)
			layers := slices.Concat([]land.Layer{{Type: blend.Base}}, blend.Overlays[:blend.OverlayCount], blend.Roads[:blend.RoadCount])
			if len(quads) != len(layers) {
				t.Fatalf("cell %v has %d quads for %+v", cell, len(quads), blend)
			}
			for i, layer := range layers {
				rotations[layer.Rotation] = true
				for _, corner := range quads[i] {
					p := local(terrain.Block, corner).Mul(1.0 / land.CellSize)
					u, v := uint8(int(p[0]+0.5)-cell[0]), uint8(cell[1]+1-int(p[1]+0.5)) // u runs east, and v south
					want := [4][2]uint8{{u, v}, {1 - v, u}, {1 - u, 1 - v}, {v, 1 - u}}[layer.Rotation]
					masked := [2]uint8{corner.MaskU, corner.MaskV} == want && ground.Masks(m)[corner.Mask] == lists[layer.List][layer.Map]
					if int(corner.Texture) != layer.Type || corner.Tiling != tilings[layer.Type] || i > 0 && !masked {
						t.Fatalf("cell %v, layer %+v: at u, v = %d, %d the vertex is %+v", cell, layer, u, v, corner)
					}
				}
			}
		}
	})
	if len(rotations) != 4 {
		t.Errorf("only the rotations %v came up", rotations)
	}
}
