package landscape

import (
	"slices"
	"sync"
	"testing"

	"acdream/internal/demo/places"
	"acdream/internal/outdoors/land"
)

var testMap = sync.OnceValue(func() *Map { return Generate(Seed, func(float64) {}) })

func isWater(v Vertex) bool {
	return v.Terrain >= RunningWater && v.Terrain <= DeepSea || v.Terrain == Ice
}

func isSea(v Vertex) bool { return isWater(v) && v.Terrain > StandingWater }

// verticesOf returns the vertices of a rectangle of landblocks, given as offsets from one.
func verticesOf(b land.Block, west, south, east, north int) []Vertex {
	var vertices []Vertex
	for x := (b.X() + west) * land.BlockCells; x <= (b.X()+east+1)*land.BlockCells; x++ {
		for y := (b.Y() + south) * land.BlockCells; y <= (b.Y()+north+1)*land.BlockCells; y++ {
			vertices = append(vertices, testMap().At(x, y))
		}
	}
	return vertices
}

func share(vertices []Vertex, is func(Vertex) bool) float64 {
	var n float64
	for _, v := range vertices {
		if is(v) {
			n++
		}
	}
	return n / float64(len(vertices))
}

// spread marks all that can be reached from the starts by allowed steps.
func spread(starts []int, allowed func(from, to Vertex) bool) []bool {
	vertices := testMap().vertices
	reached := make([]bool, len(vertices))
	for len(starts) > 0 {
		i := starts[len(starts)-1]
		starts = starts[:len(starts)-1]
		for _, step := range neighbours(fullSide) {
			if j := i + step; j >= 0 && j < len(vertices) && !reached[j] && allowed(vertices[i], vertices[j]) {
				reached[j], starts = true, append(starts, j)
			}
		}
	}
	return reached
}

func middleOf(b land.Block) int { return field{side: fullSide}.near(centreOf(b)) }

func TestHeightTableIsTheGames(t *testing.T) {
	table := HeightTable()
	for b, want := range map[int]float32{0: 0, 47: 94, 200: 400, 240: 560, 250: 640, 254: 680, 255: 700} {
		if table[b] != want {
			t.Errorf("height %d is %v m, want %v", b, table[b], want)
		}
	}
}

func TestSitesAreLevelDryAndBare(t *testing.T) {
	table := HeightTable()
	fixed := map[land.Block]float32{places.HoltburgBlock: places.HoltburgGroundM, places.FortBlock: places.FortGroundM}
	for _, s := range testMap().Sites {
		if want, ok := fixed[s.Block]; ok && s.GroundM != want {
			t.Errorf("site %v is at %v m, want %v", s.Block, s.GroundM, want)
		}
		delete(fixed, s.Block)
		r := int(s.halfWidth())
		for _, v := range verticesOf(s.Block, -r, -r, r, r) {
			if table[v.Height] != s.GroundM || isWater(v) || v.Cover != Bare {
				t.Fatalf("site %v at %v m has the vertex %+v", s.Block, s.GroundM, v)
			}
		}
	}
	if len(fixed) > 0 {
		t.Errorf("no site at %v", fixed)
	}
}

func TestSettings(t *testing.T) {
	wildwood := func(v Vertex) bool { return v.Cover == Wildwood }
	for _, c := range []struct {
		name     string
		vertices []Vertex
		is       func(Vertex) bool
		atLeast  float64
	}{
		{"land round Holtburg", verticesOf(places.HoltburgBlock, -12, -12, 12, 12), func(v Vertex) bool { return !isSea(v) }, 1},
		{"a river by Holtburg", verticesOf(places.HoltburgBlock, -3, -3, 3, 3), func(v Vertex) bool { return v.Terrain == RunningWater }, 0.01},
		{"snow north of Holtburg", verticesOf(places.HoltburgBlock, -12, 14, 12, 26), func(v Vertex) bool { return v.Terrain == Snow }, 0.15},
		{"forest north of the fort", verticesOf(places.FortBlock, -5, 2, 5, 5), wildwood, 0.9},
		{"forest east of the fort", verticesOf(places.FortBlock, 2, 0, 5, 1), wildwood, 0.9},
		{"forest west of the fort", verticesOf(places.FortBlock, -5, 0, -2, 1), wildwood, 0.9},
		{"plain south of the fort", verticesOf(places.FortBlock, -5, -7, 5, -2), func(v Vertex) bool { return v.Cover == Bare }, 1},
		{"sea over the dungeons", verticesOf(places.DungeonBlock, 0, 0, 0, 1), func(v Vertex) bool { return isSea(v) && v.Height == 0 }, 1},
	} {
		if got := share(c.vertices, c.is); got < c.atLeast {
			t.Errorf("%s: %.3f of the vertices, want at least %v", c.name, got, c.atLeast)
		}
	}
}

func TestAllWaterRunsDownhillToTheSea(t *testing.T) {
	vertices := testMap().vertices
	var seas []int
	for i, v := range vertices {
		if isSea(v) {
			seas = append(seas, i)
		}
	}
	upstream := spread(seas, func(from, to Vertex) bool { return isWater(to) && !isSea(to) && to.Height >= from.Height })
	var rivers, stranded int
	for i, v := range vertices {
		if v.Terrain == RunningWater {
			rivers++
			if !upstream[i] {
				stranded++
			}
		}
	}
	if rivers < 10000 || stranded > 0 {
		t.Errorf("%d of %d river vertices have no way down to the sea", stranded, rivers)
	}
}

func TestRoadsJoinTheCapitalToItsWholeLandMass(t *testing.T) {
	capital := []int{middleOf(places.HoltburgBlock)}
	byRoad := spread(slices.Clone(capital), func(_, to Vertex) bool { return to.Road })
	byLand := spread(capital, func(_, to Vertex) bool { return !isSea(to) })
	for _, s := range testMap().Sites {
		if i := middleOf(s.Block); byLand[i] != byRoad[i] {
			t.Errorf("site %v: reached by land %v, by road %v", s.Block, byLand[i], byRoad[i])
		}
	}
}
