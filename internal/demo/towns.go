package demo

import (
	"acdream/internal/demo/landscape"
	"acdream/internal/demo/town"
)

// settle builds on every site that the landscape has levelled.
func settle(builder *town.Builder, sites []landscape.Site, trees []uint32) {
	kinds := [...]town.Kind{
		landscape.Village: town.Village, landscape.Hamlet: town.Hamlet,
		landscape.Capital: town.Capital, landscape.Fortress: town.Fortress, landscape.OldTown: town.OldTown,
	}
	for _, s := range sites {
		builder.Settle(town.Site{Kind: kinds[s.Kind], Block: s.Block, GroundM: s.GroundM}, trees)
	}
}
