package land

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
)

// hills returns rough ground of one type, up to 2·roughness metres high.
func hills(b Block, roughness int) *Terrain {
	var heightTable [256]float32
	for i := range heightTable {
		heightTable[i] = float32(2 * i)
	}
	random := rand.New(rand.NewPCG(1, uint64(b)))
	record := dat.LandBlock{ID: b.Cell(dat.LandBlockSuffix)}
	for i := range record.Height {
		record.Height[i] = uint8(random.IntN(roughness + 1))
	}
	return NewTerrain(&record, &heightTable)
}

func TestGroundLiesOnTheTriangles(t *testing.T) {
	terrain := hills(0xA9B4, 20)
	for cell := range BlockCells * BlockCells {
		for _, tri := range terrain.Triangles(cell/BlockCells, cell%BlockCells) {
			middle := tri[0].Add(tri[1]).Add(tri[2]).Mul(1.0 / 3)
			want := tri[1].Sub(tri[0]).Cross(tri[2].Sub(tri[0])).Normalize()
			if z, normal := terrain.Ground(middle[0], middle[1]); mgl32.Abs(z-middle[2]) > 1e-3 || normal.Sub(want).Len() > 1e-5 {
				t.Errorf("%v: ground at %v with normal %v, want %v", middle, z, normal, want)
			}
		}
	}
}

func TestVertexNormalSumsTheTouchingTriangles(t *testing.T) {
	// The south-west cell of the map is cut SW-NE, so two triangles meet at its corner.
	terrain := hills(0, 20)
	_, a := terrain.Ground(12, 1)
	_, b := terrain.Ground(1, 12)
	if got, want := terrain.VertexNormal(0, 0), a.Add(b).Normalize(); got.Sub(want).Len() > 1e-5 {
		t.Errorf("got %v, want %v", got, want)
	}
	if got := hills(0, 0).VertexNormal(4, BlockCells); got != (mgl32.Vec3{0, 0, 1}) {
		t.Errorf("flat ground has normal %v", got)
	}
}

func TestPointsOutsideUseTheNearestCell(t *testing.T) {
	terrain := hills(0xA9B4, 20)
	if z, _ := terrain.Ground(BlockSize, BlockSize); z != terrain.Height(BlockCells, BlockCells) {
		t.Errorf("the far corner is at %v, want %v", z, terrain.Height(BlockCells, BlockCells))
	}
	for _, v := range []float32{-1, 1e30, float32(math.NaN())} {
		if terrain.OnRoad(v, v) || terrain.WaterDepth(v, v) != 0 {
			t.Errorf("dry land has road or water at %v", v)
		}
	}
}

func TestBlendLeavesOutLayersWithNoMap(t *testing.T) {
	const palCode = palCodeMark | 1<<26 | 1<<15 | 2<<10 | 3<<5 | 4
	unusable := []dat.AlphaMap{{Code: 0}}
	for _, maps := range []dat.TexMerge{{}, {CornerTerrainMaps: unusable, RoadMaps: unusable}} {
		if got := Blend(palCode, &maps); got != (Blending{Base: 1}) {
			t.Errorf("got %+v, want the base alone", got)
		}
	}
}
