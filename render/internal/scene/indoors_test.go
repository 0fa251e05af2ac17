package scene_test

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/asset/model"
	"acdream/internal/demo/cast"
	"acdream/internal/testworld"
	"acdream/internal/ui/camera"
	"acdream/render/internal/gpu"
	"acdream/render/internal/scene"
)

func TestARoomAKilometreFromItsLandblockIsDrawn(t *testing.T) {
	r := newRig(t, bare(), testworld.Dungeon)
	r.Show([]scene.Figure{figure(r.model(model.Look{ID: cast.PersonSetup}), testworld.InDungeon(testworld.Back))}, unlimited())
	pieces := r.draw(viewOf(eyeIn(testworld.InDungeon(testworld.Front), 0), 0))
	if rooms(pieces) != 2 || len(r.of(testworld.Crate, pieces)) != 1 || len(r.of(testworld.Body, pieces)) != 1 {
		t.Errorf("drawn: %v", pieces)
	}
	for _, step := range r.list.Steps {
		if step.Op <= gpu.Far || step.Op == gpu.Sky || r.Outdoors() {
			t.Errorf("a dungeon has a step of kind %d, and outdoors is %v", step.Op, r.Outdoors())
		}
	}
}

func TestABuildingHidesItsContentsAtEveryLevel(t *testing.T) {
	r := newRig(t, bare(), testworld.Home)
	r.Show([]scene.Figure{figure(r.model(model.Look{ID: cast.PersonSetup}), testworld.InHouse(testworld.Home, testworld.Front))}, unlimited())
	for _, c := range []struct {
		name         string
		north, faces float32
		level        int
		contents     bool
	}{
		{"at the door", -20, 0, 0, true},
		{"behind it", 30, 180, 0, false},
		{"before its lesser level, which has no door", -60, 0, 1, false},
		{"beyond its last level", -250, 0, 2, false},
	} {
		for _, off := range []scene.Switches{0, scene.Cull} {
			view := viewOf(eyeAt(testworld.Home, testworld.FrontDoor().Add(mgl32.Vec3{0, c.north, 1.6}), c.faces, 0), off)
			pieces := r.draw(view)
			contents := rooms(pieces) + len(r.of(testworld.Table, pieces)) + len(r.of(testworld.Crate, pieces)) +
				len(r.of(testworld.Body, pieces)) + len(r.of(testworld.BodyCard, pieces))
			if level := r.level(testworld.Shell, view); level != c.level || c.contents && contents != 5 || !c.contents && contents > 0 {
				t.Errorf("%s: level %d, with %d things from inside", c.name, level, contents)
			}
		}
	}
}

func TestWhatStandsInADoorwayShowsOnceFromEitherRoom(t *testing.T) {
	r := newRig(t, bare(), testworld.Dungeon)
	doorway := testworld.InDungeon(testworld.Front)
	doorway.Origin[1] += 4.9
	r.Show([]scene.Figure{figure(r.model(model.Look{ID: cast.PersonSetup}), doorway)}, unlimited())
	// With its back to the wall that has the doorway, an eye sees into no other room.
	for name, c := range map[string]struct {
		room         uint16
		north, faces float32
		rooms        int
	}{
		"from its own room":              {testworld.Front, 0, 0, 2},
		"from the other":                 {testworld.Back, 0, 180, 2},
		"from the other, along the wall": {testworld.Back, -2.9, 38, 1},
	} {
		eye := eyeIn(testworld.InDungeon(c.room), c.faces)
		if eye.Origin[1] += c.north; c.rooms == 1 {
			eye.Origin[0] -= 1.6
		}
		pieces := r.draw(viewOf(eye, 0))
		if tables, people := len(r.of(testworld.Table, pieces)), len(r.of(testworld.Body, pieces)); tables != 1 || people != 1 || rooms(pieces) != c.rooms {
			t.Errorf("%s: %d tables and %d people in %d rooms", name, tables, people, rooms(pieces))
		}
	}
}

func TestFromAHouseTheOutdoorsShowsOnlyThroughItsDoor(t *testing.T) {
	r := newRig(t, testworld.New(), window(testworld.Home)...)
	room := testworld.InHouse(testworld.Home, testworld.Front)
	if out, in := r.frame(viewOf(eyeIn(room, 180), 0)), r.frame(viewOf(eyeIn(room, 0), 0)); out.TerrainTriangles == 0 || in.TerrainTriangles > 0 || in.Void {
		t.Errorf("facing the door %+v, and away from it %+v", out, in)
	}
}

func TestAStaticInTheFrontDoorShowsOnBothSidesOfIt(t *testing.T) {
	door := testworld.FrontDoor()
	for name, place := range map[string]func(*testworld.World){
		"the room's": func(w *testworld.World) {
			w.Cell[testworld.Home.Cell(testworld.Front)].(*dat.EnvCell).StaticObjects[0].Frame.Origin = door.Add(mgl32.Vec3{0, 0.5, 0})
		},
		"the street's": func(w *testworld.World) {
			w.Cell[testworld.Home.Cell(testworld.Front)].(*dat.EnvCell).StaticObjects[0].ID = testworld.Crate
			w.Place(testworld.Home, testworld.Table, testworld.At(door[0], door[1]-0.5, door[2]))
		},
	} {
		w := bare()
		place(w)
		r, inside := newRig(t, w, testworld.Home), testworld.InHouse(testworld.Home, testworld.Front)
		for _, c := range []struct {
			view  string
			eye   camera.Camera
			drawn int
		}{
			{"from the street", eyeAt(testworld.Home, door.Add(mgl32.Vec3{0, -6, 1.6}), 0, 0), 1},
			{"from beside the house", eyeAt(testworld.Home, door.Add(mgl32.Vec3{9, 0.5, 1.6}), 265, 0), 1},
			{"from inside, once for each side of the door", eyeIn(inside, 180), 2},
			{"from the doorway, looking in", eyeIn(north(inside, -2.6), 0), 1},
		} {
			c.eye.Pitch = -20
			if n := len(r.of(testworld.Table, r.draw(viewOf(c.eye, 0)))); n != c.drawn {
				t.Errorf("%s table, %s: drawn %d times, want %d", name, c.view, n, c.drawn)
			}
		}
	}
}
