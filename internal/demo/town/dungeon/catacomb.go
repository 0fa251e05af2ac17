package dungeon

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/demo/kit"
	"acdream/internal/demo/town/material"
	"acdream/internal/demo/town/prop"
	"acdream/internal/demo/town/room"
)

// The catacomb is lit as the game's dungeons are. It is one passage of square
// rooms that winds to and fro, and its first row is dark but for its ends.
const (
	catacombRoomM, catacombHighM = 10, 6
	catacombRooms                = 90
	catacombRowRooms             = 12
	catacombLitRooms             = 2 // before the dark
	catacombDarkRooms            = 9
	catacombLights               = 323 // as in the game's Academy
)

// Catacomb returns a dungeon for a library that puts vertices only at the corners of rooms.
func Catacomb(set *material.Set, sights *prop.Sights) room.Plan {
	var plan room.Plan
	for n := range catacombRooms {
		plan.Add(catacombRoom(set, n))
		if n > 0 {
			plan.Join(n-1, n)
		}
	}
	left := catacombLights
	for n := range plan {
		if n < catacombLitRooms || n >= catacombLitRooms+catacombDarkRooms {
			left -= hangSconces(&plan[n], material.Pick(sights.Sconces, n/3), left)
		}
	}
	plan[1].Furnish(sights.Effigy, kit.Frame(0, 3.5, 0, 0))
	plan[1].Furnish(sights.BrokenUrn, kit.Frame(0, -3.5, 0, 0))
	plan.TraceSight()
	return plan
}

func catacombRoom(set *material.Set, n int) room.Room {
	row, column := n/catacombRowRooms, n%catacombRowRooms
	if row%2 == 1 {
		column = catacombRowRooms - 1 - column
	}
	low := mgl32.Vec3{float32(column) - 0.5, -float32(row) - 0.5, 0}.Mul(catacombRoomM)
	return room.Room{
		Min: low, Max: low.Add(mgl32.Vec3{catacombRoomM, catacombRoomM, catacombHighM}),
		Surfaces: room.Surfaces{
			Wall:    material.Pick(set.Masonry, 4+5*row).Near,
			Floor:   material.Pick(set.Flagstones, row+1),
			Ceiling: material.Pick(set.Masonry, 15).Near,
		},
	}
}

// hangSconces puts two on each wall that has no door, up to a limit, and returns how many.
func hangSconces(r *room.Room, sconce uint32, most int) (hung int) {
	for quarter := range 4 {
		axis, high := 1-quarter%2, quarter == 0 || quarter == 3
		if slices.ContainsFunc(r.Doors, func(d room.Door) bool { return d.Axis == axis && d.High == high }) {
			continue
		}
		for _, x := range []float32{-3, 3} {
			if hung < most {
				r.Furnish(sconce, onWall(quarter, x, catacombRoomM/2, 2.6))
				hung++
			}
		}
	}
	return hung
}
