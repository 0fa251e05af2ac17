package object_test

import (
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/game/gametest"
	"acdream/internal/interior"
	"acdream/internal/interior/interiortest"
	"acdream/internal/outdoors/land"
	"acdream/internal/physics"
	"acdream/internal/protocol/msg"
)

// corridor returns a rig in a row of four rooms, each of which sees its neighbours.
func corridor() (r *gametest.Rig, rooms []land.Position) {
	plan := interiortest.Plan{Block: home, Frame: dat.Frame{Rotation: mgl32.QuatIdent()}}
	for i := range 4 {
		x := 10 * float32(i)
		room := plan.Add(mgl32.Vec3{x, 0, 0}, mgl32.Vec3{x + 10, 10, 3})
		if i > 0 {
			plan.Join(room-1, room, mgl32.Vec3{x, 4, 0}, mgl32.Vec3{x, 6, 2.5})
		}
		rooms = append(rooms, land.Position{Cell: home.Cell(0x100 + uint16(i)), Origin: mgl32.Vec3{x + 5, 5, 0.005}, Rotation: mgl32.QuatIdent()})
	}
	graph, _ := interior.Build(plan.Rooms(1), nil)
	terrain := land.NewTerrain(&dat.LandBlock{ID: home.Cell(dat.LandBlockSuffix)}, new([256]float32))
	r = gametest.Playing()
	r.Stalled = true
	r.Surround(home, physics.Scene{home: physics.NewSet(terrain, graph, nil)}, true)
	return r, rooms
}

func TestWhatWallsHideIsForgottenAsACEForgetsIt(t *testing.T) {
	r, rooms := corridor()
	visit := func(room int, stay time.Duration) {
		r.TeleportTo(rooms[room])
		r.Confirm()
		r.Wait(stay)
	}
	check := func(when string, guid msg.GUID, want bool) {
		t.Helper()
		if kept := r.Objects().Get(guid) != nil; kept != want {
			t.Errorf("%s: %v is kept: %v", when, guid, kept)
		}
	}
	visit(1, 0)
	r.Hear(gametest.Post(other, rooms[0]), gametest.Post(third, rooms[2]))
	visit(3, 20*time.Second)
	visit(1, 0)
	visit(3, 20*time.Second)
	visit(2, 20*time.Second)
	check("seen in between, and with no change of cell since", other, true)
	visit(1, 0)
	check("hidden for 40 s", other, false)
	check("always in sight", third, true)
}
