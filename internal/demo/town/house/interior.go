package house

import (
	"acdream/internal/demo/kit"
	"acdream/internal/demo/places"
	"acdream/internal/demo/town/material"
	"acdream/internal/demo/town/prop"
	"acdream/internal/demo/town/room"
)

// Home returns the nth design that Interior fits.
func Home(set *material.Set, n int) Design {
	d := Vary(set, n, 4, 3, 2+n%5/4)
	d.Enterable, d.Pitch = true, min(d.Pitch, 1)
	return d
}

// The inside of a Home: a large room at the front of each floor, and along the
// back two flights of stairs, one above the other.
const (
	sideX, frontY, backY = 5.7, -4.2, 4.2
	roomY, laneY         = 1.9, 2.2 // the two faces of the wall between room and stairs
	stairX               = 2.7      // half a flight's length
	archX                = 4.3
	ceilingM             = 2.7
	steps                = 12
)

// Interior returns the furnished rooms of the nth Home.
func Interior(set *material.Set, f *prop.Furniture, n int) room.Plan {
	plank := material.Pick(set.Plank, 2*n)
	living := room.Surfaces{Wall: material.Pick(set.Plaster, n), Floor: plank, Ceiling: set.Plank[4]}
	stone := room.Surfaces{Wall: material.Pick(set.Masonry, 2*n+1).Near, Floor: set.Flagstones[1], Ceiling: set.Plank[7]}
	timber := room.Surfaces{Wall: set.Beam, Floor: plank, Ceiling: set.Beam}

	box := func(s room.Surfaces, floor, x0, x1, y0, y1 float32) room.Room {
		return room.Room{Min: vec{x0, y0, floor}, Max: vec{x1, y1, floor + ceilingM}, Surfaces: s}
	}
	arch := func(floor, x, y0, y1 float32) room.Room {
		return room.Room{Min: vec{x - DoorWidthM/2, y0, floor}, Max: vec{x + DoorWidthM/2, y1, floor + DoorHeightM}, Surfaces: timber}
	}
	flight := func(s room.Surfaces, floor float32) room.Room {
		r := box(s, floor, -stairX, stairX, laneY, backY)
		r.Slope = room.Slope{Axis: room.X, RiseM: bayM, Steps: steps}
		return r
	}
	p := room.Plan{
		places.Entry:        arch(0, places.DoorX, places.DoorY, frontY),
		places.Hall:         box(living, 0, -sideX, sideX, frontY, roomY),
		places.WestArch:     arch(0, -archX, roomY, laneY),
		places.StairFoot:    box(living, 0, -sideX, -stairX, laneY, backY),
		places.Stairs:       flight(living, 0),
		places.StairHead:    box(living, bayM, stairX, sideX, laneY, backY),
		places.BedroomArch:  arch(bayM, archX, roomY, laneY),
		places.Bedroom:      box(living, bayM, 0.15, sideX, frontY, roomY),
		places.StudyArch:    {Min: vec{-0.15, -0.6, bayM}, Max: vec{0.15, 1.2, bayM + DoorHeightM}, Surfaces: timber},
		places.Study:        box(living, bayM, -sideX, -0.15, frontY, roomY),
		places.EastArch:     arch(0, archX, roomY, laneY),
		places.CellarHead:   box(stone, 0, stairX, sideX, laneY, backY),
		places.CellarStairs: flight(stone, -bayM),
		places.CellarFoot:   box(stone, -bayM, -sideX, -stairX, laneY, backY),
		places.CellarArch:   arch(-bayM, -archX, roomY, laneY),
		places.Cellar:       box(stone, -bayM, -sideX, 3, frontY, roomY),
	}
	p.Exit(places.Entry)
	p.Join(places.Entry, places.Hall, places.WestArch, places.StairFoot, places.Stairs, places.StairHead,
		places.BedroomArch, places.Bedroom, places.StudyArch, places.Study)
	p.Join(places.Hall, places.EastArch, places.CellarHead, places.CellarStairs, places.CellarFoot, places.CellarArch, places.Cellar)
	p.SeeAll()
	furnish(p, f, n)
	return p
}

// The turns that put a thing's back against each wall.
const north, west, south, east = 0, 90, 180, 270

func furnish(p room.Plan, f *prop.Furniture, n int) {
	const deep = (roomY - frontY) / 2 // from the middle of a front room to its walls
	put := func(cell int, model uint32, x, y, z, turn float32) { p[cell].Furnish(model, kit.Frame(x, y, z, turn)) }
	rug := material.Pick(f.Rugs, n)

	put(places.Hall, f.Hearth, sideX, -1, 0, east)
	put(places.Hall, f.Dining, 2, -1.4, 0, north)
	put(places.Hall, f.Shelves, 0.9, deep, 0, north)
	put(places.Hall, f.Chest, -sideX, -1.6, 0, west)
	put(places.Hall, f.Barrel, -5, -2.6, 0, north)
	put(places.Hall, rug, -1.8, 0.2, 0, north)
	put(places.Hall, f.Sconce, -1.6, deep, 2, north)
	for _, x := range []float32{-4.5, 1.5, 4.5} {
		put(places.Hall, f.Window, x, -deep, 1.05, south)
	}

	const wide = (sideX - 0.15) / 2
	put(places.Bedroom, material.Pick(f.Beds, n), -0.6, -deep, 0, south)
	put(places.Bedroom, f.Chest, wide, -1.6, 0, east)
	put(places.Bedroom, material.Pick(f.Rugs, n+1), 0, 1, 0, north)
	put(places.Bedroom, f.Window, 1.6, -deep, 1.05, south)
	put(places.Bedroom, f.Sconce, wide, 0, 2, east)

	put(places.Study, f.Shelves, -1, deep, 0, north)
	put(places.Study, f.Shelves, -wide, 0.8, 0, west)
	put(places.Study, f.Dining, 0, -1.5, 0, north)
	put(places.Study, f.Window, 1.4, -deep, 1.05, south)
	put(places.Study, f.Window, -1.6, -deep, 1.05, south)

	put(places.Cellar, f.Casks, -0.8, -2.2, 0, south)
	put(places.Cellar, f.Casks, 3.5, 0, 0, east)
	put(places.Cellar, f.Crates, 0.9, 2.2, 0, north)
	put(places.Cellar, f.Barrel, -3.6, -2.4, 0, north)
	put(places.Cellar, f.Torch, -1.1, deep, 1.7, north)
	put(places.Cellar, f.Torch, 2, -deep, 1.7, south)

	const landing = (sideX - stairX) / 2
	put(places.StairFoot, f.Sconce, -landing, 0, 2, west)
	put(places.StairHead, f.Sconce, landing, 0, 2, east)
	put(places.CellarHead, f.Sconce, landing, 0, 2, east)
	put(places.CellarFoot, f.Sconce, -landing, 0, 2, west)
}
