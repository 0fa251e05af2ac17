package effects

import (
	"acdream/dat"
	"acdream/internal/demo/kit"
	"acdream/internal/demo/landscape"
)

// The first two of the game's types of ambient sound.
const soundWind, soundBirds = 0x46, 0x47

// The Region's tables of ambient sounds.
const (
	openCountry = iota
	woodland
	heights
)

func addAmbience(c *kit.Catalog, region *dat.RegionDesc) {
	id := c.NewID(dat.SoundTableBase)
	putSounds(c, id, sounds(soundWind, 1, wind1, wind2), sounds(soundBirds, 1, trill, whistle, twitter))
	country := func(wind, birds float32) dat.AmbientTable {
		table := dat.AmbientTable{SoundTableID: id, AmbientSounds: []dat.AmbientSound{
			{SoundType: soundWind, Volume: wind, MinRate: gustSeconds / 2, MaxRate: gustSeconds / 2},
		}}
		if birds > 0 {
			table.AmbientSounds = append(table.AmbientSounds, dat.AmbientSound{SoundType: soundBirds, Volume: 0.3, BaseChance: birds, MinRate: 2, MaxRate: 7})
		}
		return table
	}
	region.PartsMask |= dat.RegionHasSounds
	region.SoundTables = []dat.AmbientTable{openCountry: country(0.2, 0.25), woodland: country(0.12, 0.8), heights: country(0.4, 0)}
	for cover := range region.SceneTypes {
		region.SceneTypes[cover].StbIndex = countryOf(landscape.Cover(cover))
	}
}

func countryOf(cover landscape.Cover) uint32 {
	switch cover {
	case landscape.Bare, landscape.Meadow, landscape.Scrub, landscape.Reeds:
		return openCountry
	case landscape.Treeline, landscape.Boulders, landscape.Badlands:
		return heights
	default:
		return woodland
	}
}
