// Package landscape shapes the demo world's ground from a seed: coasts, eroded mountains, rivers and lakes,
// what grows where, level sites for the settlements, and the roads between them.
package landscape

import (
	"slices"

	"acdream/internal/outdoors/land"
)

// fullSide is the width of the map in vertices.
const fullSide = land.Blocks*land.BlockCells + 1

// Seed makes the map that the demo uses. Others keep its outline and sites, and differ in all else.
const Seed = 1

// A Vertex is one corner of a terrain cell.
type Vertex struct {
	Height  uint8 // an index into HeightTable
	Terrain Terrain
	Cover   Cover
	Road    bool
}

// A Map is the finished ground.
type Map struct {
	Sites    []Site
	vertices []Vertex
}

// At returns the vertex x east and y north of the map's south-west corner.
func (m *Map) At(x, y int) Vertex { return m.vertices[y*fullSide+x] }

// Generate makes the map. It calls progress with the fraction done.
func Generate(seed uint16, progress func(fraction float64)) *Map {
	a := newAtlas(noise(seed), allSites())
	r := a.raise()
	progress(0.45)
	g := a.flood(r)
	for i := range a.sites {
		g.level(&a.sites[i])
	}
	progress(0.75)
	road := a.layRoads(g)
	c := a.newClimate(g, r)
	m := &Map{Sites: a.sites, vertices: make([]Vertex, fullSide*fullSide)}
	table := HeightTable()
	eachRow(fullSide, func(y int) {
		for i := y * fullSide; i < (y+1)*fullSide; i++ {
			terrain, cover := c.at(i, g.heights.pointOf(i))
			m.vertices[i] = Vertex{nearestHeight(&table, g.heights.v[i]), terrain, cover, road[i]}
		}
	})
	m.settle(g, a.seed+patchNoise)
	progress(1)
	return m
}

// HeightTable gives the metres of each height byte. As in the game, the steps grow on the mountains.
func HeightTable() [256]float32 {
	var table [256]float32
	for b := 1; b < len(table); b++ {
		var stepM float32
		switch {
		case b <= 200:
			stepM = 2
		case b <= 240:
			stepM = 4
		case b <= 250:
			stepM = 8
		case b <= 254:
			stepM = 10
		default:
			stepM = 20
		}
		table[b] = table[b-1] + stepM
	}
	return table
}

func nearestHeight(table *[256]float32, heightM float32) uint8 {
	if heightM <= 0 {
		return 0
	}
	b, _ := slices.BinarySearch(table[:], heightM)
	if b == len(table) || heightM-table[b-1] < table[b]-heightM {
		b--
	}
	return uint8(b)
}
