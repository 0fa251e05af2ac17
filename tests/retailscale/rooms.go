package main

import (
	"math/rand/v2"

	"acdream/dat"
	"acdream/internal/demo/places"
	"acdream/internal/outdoors/land"
)

// Retail's dungeons have about 200 rooms, and a room lists 77 that it may see.
const (
	dungeonFloors = 5 // each a copy of the demo's small dungeon
	floorHeightM  = 60
	visibleRooms  = 77
)

// settle copies the demo's towns onto dry land all over the map, until it has so many buildings.
func (w *world) settle(buildings int) {
	const middle = 40 // of a landblock's 81 vertices
	heightM := func(r *dat.LandBlock) float32 { return w.region.LandDefs.LandHeightTable[r.Height[middle]] }
	for i, at := range rand.New(rand.NewPCG(1, 1)).Perm(len(w.terrain)) {
		site, town := w.terrain[at], w.towns[i%len(w.towns)]
		if w.buildings >= buildings {
			return
		}
		if site.HasObjects == 0 && !land.Word(site.Terrain[middle]).Water() && province(blockOf(site.ID)) != 0 {
			site.HasObjects = 1
			w.copyTown(town, blockOf(site.ID), heightM(site)-heightM(must(w.demo.LandBlock(town.Cell(dat.LandBlockSuffix)))))
		}
	}
}

func (w *world) copyTown(from, to land.Block, riseM float32) {
	e := abroad(province(to))
	info := must(w.demo.LandBlockInfo(from.Cell(dat.LandBlockInfoSuffix)))
	w.refurnish(info.Objects, e, riseM)
	for i := range info.Buildings {
		b := &info.Buildings[i]
		b.ModelID = w.art.copy(b.ModelID, e)
		b.Frame.Origin[2] += riseM
	}
	w.buildings += len(info.Buildings)
	check(w.out.Put(to.Cell(dat.LandBlockInfoSuffix), info))
	for room, err := range w.demo.EnvCells(from.Cell(0)) {
		check(err)
		w.putRoom(to.Cell(0)|room.ID&0xFFFF, room, e, riseM)
	}
}

// dig puts dungeons under the sea, from the west as retail does, until the map has so many rooms.
func (w *world) dig(rooms int) {
	for _, site := range w.terrain {
		if w.rooms >= rooms {
			return
		}
		if site.HasObjects == 0 && site.Height == [81]uint8{} {
			site.HasObjects = 1
			w.copyDungeon(blockOf(site.ID))
		}
	}
}

func (w *world) copyDungeon(to land.Block) {
	info := must(w.demo.LandBlockInfo(places.SmallDungeonBlock.Cell(dat.LandBlockInfoSuffix)))
	perFloor := uint16(info.NumCells)
	info.NumCells *= dungeonFloors
	check(w.out.Put(to.Cell(dat.LandBlockInfoSuffix), info))
	for floor := range uint16(dungeonFloors) {
		for room, err := range w.demo.EnvCells(places.SmallDungeonBlock.Cell(0)) {
			check(err)
			for i := range room.CellPortals {
				room.CellPortals[i].OtherCellID += floor * perFloor
			}
			room.VisibleCells = room.VisibleCells[:0]
			for i := range uint16(visibleRooms) {
				room.VisibleCells = append(room.VisibleCells, dat.FirstEnvCell+(floor*perFloor+i)%uint16(info.NumCells))
			}
			w.putRoom(to.Cell(0)|room.ID&0xFFFF+uint32(floor*perFloor), room, abroad(province(to)), -floorHeightM*float32(floor))
		}
	}
}

func (w *world) putRoom(id uint32, room *dat.EnvCell, e edition, riseM float32) {
	room.Position.Origin[2] += riseM
	w.refurnish(room.StaticObjects, e, riseM)
	for i, surface := range room.Surfaces {
		room.Surfaces[i] = uint16(w.art.copy(dat.SurfaceBase+uint32(surface), e))
	}
	w.rooms++
	check(w.out.Put(id, room))
}

func (w *world) refurnish(objects []dat.Stab, e edition, riseM float32) {
	for i := range objects {
		objects[i].ID = w.art.copy(objects[i].ID, e)
		objects[i].Frame.Origin[2] += riseM
	}
}
