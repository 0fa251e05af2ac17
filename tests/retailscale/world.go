package main

import (
	"math/rand/v2"
	"slices"

	"acdream/dat"
	"acdream/internal/demo/places"
	"acdream/internal/outdoors/land"
)

const (
	homeRadius     = 4 // landblocks round Holtburg that stay as they are
	provinceBlocks = 4 // a side
	sceneSlots     = 32
	slotShift      = 11
)

// A world writes the cell file, and the region that says what grows on it.
type world struct {
	demo   *dat.Set
	out    *dat.Writer
	art    *press
	region *dat.RegionDesc

	terrain          []*dat.LandBlock // in order of id
	towns            []land.Block     // the demo's landblocks that have buildings
	buildings, rooms int
}

// newWorld copies all but the terrain, which plant writes.
func newWorld(demo *dat.Set, out *dat.Writer, art *press) *world {
	w := &world{demo: demo, out: out, art: art, region: must(demo.RegionDesc(dat.RegionID))}
	for _, id := range ids(demo.Cell) {
		record := must(demo.Cell.Record(id))
		switch r := record.(type) {
		case *dat.LandBlock:
			w.terrain = append(w.terrain, r)
			continue
		case *dat.EnvCell:
			w.rooms++
		case *dat.LandBlockInfo:
			w.buildings += len(r.Buildings)
			if len(r.Buildings) > 0 {
				w.towns = append(w.towns, blockOf(id))
			}
		}
		check(out.Put(id, record))
	}
	return w
}

func blockOf(id uint32) land.Block { return land.Block(id >> 16) }

// province returns a number that is the same for neighbouring landblocks, and 0 round Holtburg.
func province(b land.Block) int {
	dx := b.X() - places.HoltburgBlock.X()
	dy := b.Y() - places.HoltburgBlock.Y()
	if max(dx, -dx, dy, -dy) <= homeRadius {
		return 0
	}
	return 1 + rand.New(rand.NewPCG(uint64(b.X()/provinceBlocks), uint64(b.Y()/provinceBlocks))).IntN(1<<20)
}

// abroad maps any number to an edition other than the demo's.
func abroad(n int) edition { return edition(1 + n%editions) }

// plant writes the terrain and the region. A vertex can name only 32 kinds of scenery for its terrain
// type, so the slots that the type does not use are shared out as editions of those that it does.
func (w *world) plant() {
	used := make([][]int, len(w.region.TerrainTypes)) // the slots in use, by terrain type
	for _, record := range w.terrain {
		for _, bits := range record.Terrain {
			if word := land.Word(bits); !slices.Contains(used[word.Type()], word.SceneSlot()) {
				used[word.Type()] = append(used[word.Type()], word.SceneSlot())
			}
		}
	}
	for t, slots := range used {
		w.reseed(t, slots)
	}
	for _, record := range w.terrain {
		p := province(blockOf(record.ID))
		for i, bits := range record.Terrain {
			slots := used[land.Word(bits).Type()]
			slot := p%(sceneSlots/len(slots))*len(slots) + slices.Index(slots, land.Word(bits).SceneSlot())
			record.Terrain[i] = bits&(1<<slotShift-1) | uint16(slot)<<slotShift
		}
		check(w.out.Put(record.ID, record))
	}
	w.art.portal.put(dat.RegionID, w.region)
}

// reseed gives a terrain type the scenery of the slots that it uses, and then editions of it while they fit.
func (w *world) reseed(terrainType int, used []int) {
	terrain := &w.region.TerrainTypes[terrainType]
	var sceneTypes []uint32
	for round := 0; len(used) > 0 && len(sceneTypes)+len(used) <= sceneSlots; round++ {
		var e edition
		if round > 0 {
			e = abroad(terrainType*sceneSlots + round)
		}
		for _, slot := range used {
			kind := w.region.SceneTypes[terrain.SceneTypes[slot]]
			kind.Scenes = slices.Clone(kind.Scenes)
			for i, scene := range kind.Scenes {
				kind.Scenes[i] = w.art.copy(scene, e)
			}
			sceneTypes = append(sceneTypes, uint32(len(w.region.SceneTypes)))
			w.region.SceneTypes = append(w.region.SceneTypes, kind)
		}
	}
	terrain.SceneTypes = sceneTypes
}
