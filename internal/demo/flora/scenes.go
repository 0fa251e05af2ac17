package flora

import (
	"acdream/dat"
	"acdream/internal/demo/kit"
	ls "acdream/internal/demo/landscape"
)

// A stand is how many of a species a vertex has on average. A landblock has 64 vertices' worth.
type stand struct {
	species
	count float32
}

// Build adds the plants, rocks and Scenes to a catalog, and returns the Region's scene type for each kind of cover,
// and the models of the trees that people plant.
func Build(c *kit.Catalog) (types []dat.SceneType, planted []uint32) {
	g := newGarden(c)
	h := g.grow()
	for _, stands := range h.covers() {
		types = append(types, dat.SceneType{Scenes: g.scenes(stands)})
	}
	return types, []uint32{h.birch.model, h.oak.model, h.maple.model, h.beech.model}
}

func (h herbarium) covers() [ls.Covers][]stand {
	return [...][]stand{
		ls.Meadow: {{h.oak, 0.05}, {h.birch, 0.04}, {h.hazel, 0.14}, {h.rose, 0.1},
			{h.flowers, 0.7}, {h.grass, 0.7}, {h.stone, 0.08}, {h.boulder, 0.03}},
		ls.Copse:      {{h.oak, 0.3}, {h.birch, 0.35}, {h.elm, 0.15}, {h.hazel, 0.4}, {h.rose, 0.2}, {h.flowers, 0.45}, {h.boulder, 0.05}},
		ls.OakWood:    {{h.oak, 0.95}, {h.elm, 0.7}, {h.birch, 0.12}, {h.spruce, 0.1}, {h.hazel, 0.16}, {h.fern, 0.14}, {h.boulder, 0.03}},
		ls.BirchWood:  {{h.birch, 1.3}, {h.elm, 0.3}, {h.fir, 0.25}, {h.beech, 0.05}, {h.fern, 0.25}, {h.boulder, 0.05}},
		ls.AutumnWood: {{h.maple, 0.85}, {h.beech, 0.75}, {h.oak, 0.2}, {h.fir, 0.15}, {h.fern, 0.2}, {h.boulder, 0.05}},
		ls.PineWood:   {{h.spruce, 1.1}, {h.fir, 0.75}, {h.sapling, 0.2}, {h.fern, 0.08}, {h.boulder, 0.07}},
		ls.Wildwood:   {{h.oak, 1.3}, {h.elm, 1.2}, {h.spruce, 1}, {h.birch, 0.6}, {h.fir, 0.5}, {h.hazel, 0.3}, {h.fern, 0.2}},
		ls.Treeline:   {{h.fir, 0.35}, {h.sapling, 0.7}, {h.boulder, 0.25}, {h.gorse, 0.2}},
		ls.Scrub:      {{h.gorse, 0.45}, {h.sage, 0.45}, {h.grass, 0.5}, {h.stone, 0.2}, {h.boulder, 0.08}},
		ls.Boulders:   {{h.crag, 0.2}, {h.boulder, 0.45}, {h.stone, 0.3}},
		ls.Palms:      {{h.palm, 0.9}, {h.sage, 0.25}, {h.fern, 0.15}},
		ls.Reeds:      {{h.reeds, 1.5}, {h.hazel, 0.2}, {h.birch, 0.15}, {h.stone, 0.1}},
		ls.Badlands:   {{h.cactus, 0.25}, {h.sage, 0.45}, {h.sandstone, 0.3}},
	}
}

// scenes deals a cover's stands out among the plots of the ground about a vertex, which keeps trunks apart.
// Each of its scenes deals them differently.
func (g *garden) scenes(stands []stand) []uint32 {
	const variants, across, plotM, marginM = 6, 4, 6, 0.8
	if len(stands) == 0 {
		return nil
	}
	var ids []uint32
	for range variants {
		scene := &dat.Scene{ID: g.NewID(dat.SceneBase)}
		plots := g.random.Perm(across * across)
		for _, s := range stands {
			tries := int(s.count/0.8) + 1
			for range tries {
				plot := plots[len(scene.Objects)]
				x, y := plotM*float32(plot%across-across/2), plotM*float32(plot/across-across/2)
				scene.Objects = append(scene.Objects, dat.SceneObject{
					ObjectID: s.model, Frequency: s.count / float32(tries),
					BaseLoc:   kit.Frame(x+marginM, y+marginM, 0, 0),
					DisplaceX: plotM - 2*marginM, DisplaceY: plotM - 2*marginM,
					MinScale: s.minScale, MaxScale: s.maxScale, MaxRotation: 360, MinSlope: s.steepest, MaxSlope: 1,
				})
			}
		}
		g.Put(scene.ID, scene)
		ids = append(ids, scene.ID)
	}
	return ids
}
