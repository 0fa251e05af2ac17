package conformance

import (
	"slices"
	"strconv"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/outdoors/land"
)

// terrainInput is a landblock as the vectors give it.
type terrainInput struct {
	Landblock land.Block
	Height    [81]uint8
	Terrain   [81]uint16
}

func (in *terrainInput) build(heightTable *[256]float32) *land.Terrain {
	record := dat.LandBlock{ID: in.Landblock.Cell(dat.LandBlockSuffix), Height: in.Height, Terrain: in.Terrain}
	return land.NewTerrain(&record, heightTable)
}

func diagonals(b land.Block) string {
	var text []byte
	for cell := range 64 {
		digit := byte('0')
		if land.SplitsSWNE(8*b.X()+cell/8, 8*b.Y()+cell%8) {
			digit = '1'
		}
		text = append(text, digit)
	}
	return string(text)
}

func TestSplit(t *testing.T) {
	vectors := vectorJSON[struct {
		Cases []struct {
			Landblock land.Block
			SwToNe    string
		}
	}](t, "world/split.json")
	for _, c := range someCases(t, vectors.Cases) {
		if got := diagonals(c.Landblock); got != c.SwToNe {
			t.Errorf("%v splits as %s, want %s", c.Landblock, got, c.SwToNe)
		}
	}
}

type terrainPoint struct {
	x, y, z, waterDepth float32
	normal              []float32 // nil on an edge
}

func (p *terrainPoint) UnmarshalJSON(data []byte) error {
	return unmarshalTuple(data, &p.x, &p.y, &p.z, &p.normal, &p.waterDepth)
}

func TestTerrain(t *testing.T) {
	vectors := vectorJSON[struct {
		HeightTable [256]float32
		Landblocks  []struct {
			terrainInput
			SwToNe, Water string
			PalCodes      [64]uint32
			Points        []terrainPoint
		}
	}](t, "world/terrain.json")
	for _, c := range someCases(t, vectors.Landblocks) {
		terrain := c.build(&vectors.HeightTable)
		if got := diagonals(terrain.Block); got != c.SwToNe {
			t.Errorf("%v splits as %s, want %s", c.Landblock, got, c.SwToNe)
		}
		if got := wetness(terrain); got != c.Water {
			t.Errorf("%v has water %q, want %q", c.Landblock, got, c.Water)
		}
		for cell, want := range c.PalCodes {
			if got := terrain.PalCode(cell/8, cell%8); got != want {
				t.Errorf("%v cell %d has pal code %#x, want %#x", c.Landblock, cell, got, want)
			}
		}
		for _, p := range someCases(t, c.Points) {
			z, normal := terrain.Ground(p.x, p.y)
			depth := terrain.WaterDepth(p.x, p.y)
			if !near([]float32{z}, []float32{p.z}, worldMetres) || !near([]float32{depth}, []float32{p.waterDepth}, worldUnits) ||
				p.normal != nil && !near(normal[:], p.normal, worldUnits) {
				t.Errorf("%v: got z %v, normal %v, depth %v, want %+v", c.Landblock, z, normal, depth, p)
			}
		}
	}
}

func wetness(terrain *land.Terrain) string {
	if terrain.AllWater() {
		return "entire"
	}
	for v := range 81 {
		if terrain.Word(v/9, v%9).Water() {
			return "partial"
		}
	}
	return "none"
}

func TestRetailGround(t *testing.T) {
	const tolerance = 0.02
	for _, c := range vectorLines[struct {
		Cell, Diagonal string
		Corners        [4]float32 `json:"sw_se_nw_ne"`
		Points         []mgl32.Vec3
	}](t, "retail/ground.jsonl") {
		id, err := strconv.ParseUint(c.Cell, 0, 32)
		if err != nil {
			t.Fatal(err)
		}
		cx, cy := int(uint16(id)-1)/8, int(uint16(id)-1)%8
		in := terrainInput{Landblock: land.Block(id >> 16)}
		var heightTable [256]float32
		for i, z := range c.Corners {
			heightTable[i], in.Height[9*(cx+i%2)+cy+i/2] = z, uint8(i)
		}
		terrain := in.build(&heightTable)
		if terrain.SplitsSWNE(cx, cy) != (c.Diagonal == "SW-NE") {
			t.Errorf("%s is not split %s", c.Cell, c.Diagonal)
		}
		for _, p := range someCases(t, c.Points) {
			z, _ := terrain.Ground(p[0], p[1])
			if cell := terrain.Block.OutdoorCell(p[0], p[1]); uint64(cell) != id || !near([]float32{z}, p[2:], tolerance) {
				t.Errorf("%s %v: got cell %#x at height %v", c.Cell, p, cell, z)
			}
		}
	}
}

type roadCase struct {
	mask        int
	east, north float32
	onRoad      bool
}

func (c *roadCase) UnmarshalJSON(data []byte) error {
	return unmarshalTuple(data, &c.mask, &c.east, &c.north, &c.onRoad)
}

func TestRoad(t *testing.T) {
	for _, c := range someCases(t, vectorJSON[struct{ Cases []roadCase }](t, "world/road.json").Cases) {
		var in terrainInput
		for bit, vertex := range []int{0, 9, 10, 1} { // the first cell's SW, SE, NE and NW
			in.Terrain[vertex] = uint16(c.mask >> bit & 1)
		}
		if got := in.build(new([256]float32)).OnRoad(c.east, c.north); got != c.onRoad {
			t.Errorf("%+v: OnRoad = %v", c, got)
		}
	}
}

type blendOverlay land.Layer

func (o *blendOverlay) UnmarshalJSON(data []byte) error {
	var list string
	err := unmarshalTuple(data, &o.Type, &list, &o.Map, &o.Rotation)
	if list == "side" {
		o.List = land.SideMaps
	}
	return err
}

func TestBlend(t *testing.T) {
	vectors := vectorJSON[struct {
		Sets []struct {
			CornerCodes, SideCodes, RoadCodes []uint32
			Cases                             []struct {
				PalCode  uint32
				Base     int
				Overlays []blendOverlay
				Roads    [][2]int
			}
		}
	}](t, "world/blend.json")
	alphaMaps := func(codes []uint32) (maps []dat.AlphaMap) {
		for _, code := range codes {
			maps = append(maps, dat.AlphaMap{Code: code})
		}
		return maps
	}
	sameOverlay := func(got land.Layer, want blendOverlay) bool { return got == land.Layer(want) }
	sameRoad := func(got land.Layer, want [2]int) bool {
		return got == land.Layer{Type: land.RoadType, List: land.RoadMaps, Map: want[0], Rotation: want[1]}
	}
	for _, set := range someCases(t, vectors.Sets) {
		maps := dat.TexMerge{CornerTerrainMaps: alphaMaps(set.CornerCodes), SideTerrainMaps: alphaMaps(set.SideCodes), RoadMaps: alphaMaps(set.RoadCodes)}
		for _, c := range someCases(t, set.Cases) {
			got := land.Blend(c.PalCode, &maps)
			if got.Base != c.Base || !slices.EqualFunc(got.Overlays[:got.OverlayCount], c.Overlays, sameOverlay) ||
				!slices.EqualFunc(got.Roads[:got.RoadCount], c.Roads, sameRoad) {
				t.Errorf("got %+v, want %+v", got, c)
			}
		}
	}
}
