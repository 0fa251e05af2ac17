// Package town builds everything in the demo world that people made: Holtburg,
// the villages, the old town, Fort Tethana and the dungeons.
package town

import (
	"math/rand/v2"

	"acdream/dat"
	"acdream/internal/demo/kit"
	"acdream/internal/demo/places"
	"acdream/internal/demo/town/dungeon"
	"acdream/internal/demo/town/house"
	"acdream/internal/demo/town/material"
	"acdream/internal/demo/town/oldtown"
	"acdream/internal/demo/town/prop"
	"acdream/internal/demo/town/room"
	"acdream/internal/outdoors/land"
)

// Kind is the size and sort of a settlement.
type Kind uint8

// The kinds of settlement.
const (
	Village  Kind = iota
	Hamlet        // a smaller village
	Capital       // Holtburg
	Fortress      // covers the 3×3 landblocks round its own
	OldTown
)

// A Site is a level landblock with no scenery, and with roads that cross in its middle.
type Site struct {
	Kind    Kind
	Block   land.Block
	GroundM float32
}

// A design is a house that has been added to the catalog.
type design struct {
	house.Design
	id uint32
}

// A home is a house that can be entered.
type home struct {
	design
	rooms room.Plan
}

// A Builder holds what all the settlements are made from.
type Builder struct {
	props   *prop.Props
	sights  *prop.Sights
	catalog *kit.Catalog
	seed    uint32
	set     *material.Set
	rooms   *room.Library
	houses  []design
	homes   []home
	pavings map[paving]uint32
}

// New adds to a catalog all that does not depend on the land: the models, and the dungeons.
func New(catalog *kit.Catalog, seed uint32) *Builder {
	set := material.New(catalog, seed)
	b := &Builder{
		props: prop.New(catalog, set), catalog: catalog, seed: seed, set: set,
		rooms: room.NewLibrary(catalog, set.Opening), pavings: map[paving]uint32{},
	}
	b.designHouses()
	house.Door(catalog, set)
	b.dig(places.DungeonBlock, 4000)
	b.dig(places.SmallDungeonBlock, 40)
	b.sights = prop.NewSights(catalog, set)
	b.digCatacomb()
	return b
}

// Settle adds a site's LandBlockInfos and EnvCells. Trees are models to plant in its greens and yards.
func (b *Builder) Settle(site Site, trees []uint32) {
	l := &layout{
		Builder: b, Props: b.props, Site: site, trees: trees,
		random: rand.New(rand.NewPCG(uint64(b.seed), uint64(site.Block))), infos: map[land.Block]*dat.LandBlockInfo{},
	}
	switch site.Kind {
	case Capital:
		l.holtburg()
	case Fortress:
		l.fort()
	case Village, Hamlet:
		l.village()
	case OldTown:
		oldtown.Build(b.catalog, b.set, &b.props.Furniture)
	}
	l.finish()
}

func (b *Builder) designHouses() {
	const houses, homes = 96, 10
	sizes := [][3]int{{3, 3, 2}, {2, 3, 2}, {4, 3, 2}, {3, 2, 1}, {2, 3, 3}, {3, 2, 2}, {3, 3, 2}, {4, 2, 2}, {3, 3, 3}, {2, 2, 2}, {3, 3, 1}}
	for n := range houses {
		size := sizes[n%len(sizes)]
		d := house.Vary(b.set, n, size[0], size[1], size[2])
		b.houses = append(b.houses, design{d, d.Build(b.catalog)})
	}
	for n := range homes {
		d := house.Home(b.set, n)
		b.homes = append(b.homes, home{design{d, d.Build(b.catalog)}, house.Interior(b.set, &b.props.Furniture, n)})
	}
}

func (b *Builder) dig(block land.Block, cells int) {
	b.rooms.Build(dungeon.Dig(b.set, &b.props.Furniture, b.seed, cells), room.Site{Block: block, Frame: kit.Frame(0, 0, 0, 0), First: dat.FirstEnvCell})
	info := &dat.LandBlockInfo{ID: block.Cell(dat.LandBlockInfoSuffix), NumCells: uint32(cells)}
	b.catalog.PutIn(dat.Cell, info.ID, info)
}
