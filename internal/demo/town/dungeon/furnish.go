package dungeon

import (
	"acdream/dat"
	"acdream/internal/demo/kit"
	"acdream/internal/demo/town/material"
	"acdream/internal/demo/town/room"
)

// zone numbers the part of the dungeon that a chamber is in. Each has its own stone and colour.
func zone(n node) int { return (n[0] - n[1]) / 4 }

func (d *digger) surfaces(n node) room.Surfaces {
	return room.Surfaces{
		Wall:    material.Pick(d.set.Masonry, 4+5*zone(n)).Near,
		Floor:   material.Pick(d.set.Flagstones, zone(n)+1),
		Ceiling: material.Pick(d.set.Masonry, 15+2*zone(n)).Near,
	}
}

// onWall returns a frame with its back to the north wall, or to the wall so many quarter turns on from that.
func onWall(quarter int, x, wallM, z float32) dat.Frame {
	return kit.Within(kit.Frame(0, 0, 0, 90*float32(quarter)), kit.Frame(x, wallM, z, 0))
}

// furnishChamber keeps to the corners and the middles of walls, which no passage opens on.
func (d *digger) furnishChamber(r *room.Room, n node) {
	f, half := d.furniture, d.half(n)
	clutter := []uint32{f.Crates, f.Rubble, f.Barrel, f.Tomb, f.Rubble}
	light := f.Brazier
	if d.luck(n, 3) < 0.4 && n != (node{}) {
		light = material.Pick(f.Crystals, zone(n))
	}
	if d.kind(n) != crypt {
		r.Furnish(f.Chandelier, kit.Frame(0, 0, r.Max.Z()-r.Min.Z(), 0))
	}
	for quarter := range 4 {
		corner := onWall(quarter, half-1, half-1.3, 0)
		if quarter%2 == 0 && d.kind(n) != crypt {
			r.Furnish(light, onWall(quarter, half-2.2, half-2.2, 0))
		} else {
			r.Furnish(material.Pick(clutter, int(100*d.luck(n, 4))+quarter), corner)
		}
		if quarter%2 == 1 || d.kind(n) == hall {
			r.Furnish(f.Torch, onWall(quarter, 0, half, 2.6))
		}
		if d.kind(n) == hall {
			r.Furnish(f.Pillar, onWall(quarter, 4.8, 4.8, 0))
			r.Furnish(material.Pick(f.Hangings, zone(n)), onWall(quarter, -6, half, 2.6))
		}
	}
}

func (d *digger) furnishPassage(rooms *[passageCells]room.Room, axis int) {
	for i, corridor := range []*room.Room{&rooms[1], &rooms[3]} {
		wallM := (corridor.Max[1-axis] - corridor.Min[1-axis]) / 2
		corridor.Furnish(d.furniture.Torch, onWall(axis+2*i, 0, wallM, 2.4))
	}
	for _, arch := range []*room.Room{&rooms[0], &rooms[4]} {
		arch.Surfaces.Wall, arch.Surfaces.Ceiling = d.set.Flagstones[0], d.set.Flagstones[0]
	}
}

func (d *digger) furnishAlcove(r *room.Room, e exit) {
	quarter := 3*(1-e.axis) + 1 - e.sign // the one whose wall is the alcove's back
	if d.luck(e.node, 5) < 0.5 {
		r.Furnish(material.Pick(d.furniture.Crystals, zone(e.node)+1), onWall(quarter, 0, 0.3, 0))
		return
	}
	r.Furnish(d.furniture.Chest, onWall(quarter, 0, 1.5, 0))
	r.Furnish(d.furniture.Torch, onWall(quarter, 0, 1.5, 2))
}
