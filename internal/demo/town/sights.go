package town

import (
	"acdream/dat"
	"acdream/internal/demo/kit"
	"acdream/internal/demo/places"
	"acdream/internal/demo/town/dungeon"
	"acdream/internal/demo/town/room"
)

func (b *Builder) digCatacomb() {
	const block = places.CatacombBlock
	plan := dungeon.Catacomb(b.set, b.sights)
	room.NewCoarseLibrary(b.catalog, b.set.Opening).Build(plan, room.Site{Block: block, Frame: kit.Frame(0, 0, 0, 0), First: dat.FirstEnvCell})
	info := &dat.LandBlockInfo{ID: block.Cell(dat.LandBlockInfoSuffix), NumCells: uint32(len(plan))}
	b.catalog.PutIn(dat.Cell, info.ID, info)
}

func (l *layout) holtburgSights() {
	cascade, beacon := places.Cascade().Origin, places.Beacon().Origin
	l.put(l.sights.Cascade, spot(cascade.X(), cascade.Y(), south))
	l.put(l.sights.Beacon, spot(beacon.X(), beacon.Y(), 0))
}
