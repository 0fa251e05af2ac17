package demo

import (
	"acdream/dat"
	"acdream/internal/demo/landscape"
	"acdream/internal/outdoors/land"
)

// newRegion returns the world's measures and calendar, which are the game's.
func newRegion() *dat.RegionDesc {
	return &dat.RegionDesc{
		RegionNumber: 1, Version: 1, RegionName: "Demo world",
		PartsMask: dat.RegionHasSky | dat.RegionHasScenes,
		LandDefs: dat.LandDefs{
			NumBlockLength: land.Blocks, NumBlockWidth: land.Blocks, SquareLength: land.CellSize, LBlockLength: land.BlockCells,
			VertexPerCell: 1, MaxObjHeight: 200, SkyHeight: 1000, RoadWidth: 5, LandHeightTable: landscape.HeightTable(),
		},
		GameTime: calendar(),
	}
}

func calendar() dat.GameTime {
	const daysPerMonth = 30
	c := dat.GameTime{ZeroTimeOfYear: 3600, ZeroYear: 10, DayLength: 7620, DaysPerYear: 360, YearSpec: "P.Y."}
	for i, name := range []string{
		"Morningthaw", "Solclaim", "Seedsow", "Leafdawning", "Verdantine", "Thistledown",
		"HarvestGain", "Leafcull", "Frostfell", "Snowreap", "Coldeve", "Wintersebb",
	} {
		c.Seasons = append(c.Seasons, dat.Season{Start: uint32(i * daysPerMonth), Name: name})
	}
	for i, name := range []string{"Darktide", "Foredawn", "Dawnsong", "Morntide", "Midsong", "Warmtide", "Evensong", "Gloaming"} {
		hour := dat.TimeOfDay{Start: float32(i) / 8, Name: name}
		if i < 2 || i == 7 {
			hour.IsNight = 1
		}
		half := dat.TimeOfDay{Start: hour.Start + 1.0/16, IsNight: hour.IsNight, Name: name + "-and-Half"}
		c.TimesOfDay = append(c.TimesOfDay, hour, half)
	}
	return c
}
