// Package demo generates a world for those without the game, as real data files that are then read like any others.
//
// The world is the same every time. The packages below this one each make a part of it: landscape and ground
// the terrain, flora, sky, creature, item and town what stands on and over it, heritage, rules, magic and icon
// the tables of play, all with the tools of kit.
package demo

import (
	"slices"

	"github.com/sourcegraph/conc"

	"acdream/dat"
	"acdream/internal/demo/creature"
	"acdream/internal/demo/effects"
	"acdream/internal/demo/flora"
	"acdream/internal/demo/ground"
	"acdream/internal/demo/heritage"
	"acdream/internal/demo/icon"
	"acdream/internal/demo/item"
	"acdream/internal/demo/kit"
	"acdream/internal/demo/landscape"
	"acdream/internal/demo/magic"
	"acdream/internal/demo/rules"
	"acdream/internal/demo/sky"
	"acdream/internal/demo/town"
)

// Progress is told what is being done, and how much of the whole is finished, from 0 to 1.
// It is called on the goroutine that asked for the world, and may be nil.
type Progress func(stage string, fraction float64)

func (p Progress) report(stage string, fraction float64) {
	if p != nil {
		p(stage, fraction)
	}
}

// A world is every record, with the terrain still as a map.
type world struct {
	terrain *landscape.Map
	entries []kit.Entry
}

// The share of the time that has passed when each stage ends.
const (
	shaped = 0.7
	built  = 0.9
)

func generate(progress Progress) world {
	region := newRegion()
	soil, plants, skyCatalog := kit.NewCatalog(kit.Landscape), kit.NewCatalog(kit.Flora), kit.NewCatalog(kit.Sky)
	bodies, buildings, flourishes := kit.NewCatalog(kit.Creatures), kit.NewCatalog(kit.Town), kit.NewCatalog(kit.Flourishes)
	var (
		painters conc.WaitGroup // whose Wait passes a panic on to our supervisor
		builder  *town.Builder
		trees    []uint32
	)
	painters.Go(func() { builder = town.New(buildings, landscape.Seed) })
	painters.Go(func() { region.TerrainTypes, region.TexMerge = ground.Build(soil) })
	painters.Go(func() {
		region.SceneTypes, trees = flora.Build(plants)
		region.Sky = sky.Build(skyCatalog)
		creature.Build(bodies)
		item.Build(bodies)
		icon.Build(bodies)
		rules.Build(bodies)
		magic.Build(bodies)
		effects.Build(flourishes, region)
	})

	shaping := func(fraction float64) { progress.report("Shaping the land", shaped*fraction) }
	shaping(0)
	terrain := landscape.Generate(landscape.Seed, shaping)
	progress.report("Building the towns", shaped)
	painters.Wait()
	settle(builder, terrain.Sites, trees)
	heritage.Build(bodies, terrain.Sites)

	soil.Put(dat.RegionID, region)
	return world{terrain, slices.Concat(soil.Entries(), plants.Entries(), skyCatalog.Entries(), bodies.Entries(), buildings.Entries(), flourishes.Entries())}
}
