package physics_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/demo/places"
	"acdream/internal/geom"
	"acdream/internal/interior"
	"acdream/internal/physics"
)

// A leg of a walk heads for a point of a sight's own space.
type leg struct {
	to      vec
	indoors bool
	stopsAt float32 // metres short of it, if something is in the way
}

func in(x, y, z float32) leg  { return leg{to: vec{x, y, z}, indoors: true} }
func out(x, y, z float32) leg { return leg{to: vec{x, y, z}} }

func (l leg) short(metres float32) leg {
	l.stopsAt = metres
	return l
}

// follow walks or runs from the front of a sight, and stops the test at the first leg that ends amiss.
func (p *player) follow(t *testing.T, sight places.Sight, walk bool, legs ...leg) {
	t.Helper()
	for i, l := range legs {
		goal := sight.At(l.to.Add(vec{0, 0, rest}))
		p.goTo(goal, walk)
		at := p.Body.Position()
		if geom.Abs(at.Origin.Sub(goal.Origin).Len()-l.stopsAt) > 0.3 || at.Indoors() != l.indoors || !p.Body.Grounded() {
			frame := sight.Frame()
			t.Fatalf("walking %t, leg %d %+v: got to %v in cell %08X, grounded %t",
				walk, i, l, frame.Rotation.Inverse().Rotate(at.Origin.Sub(frame.Origin)), at.Cell, p.Body.Grounded())
		}
	}
}

func TestWalksThroughTheOldTown(t *testing.T) {
	t.Parallel()
	w := openDemo(t)
	for _, c := range []struct {
		name  string
		sight places.Sight
		legs  []leg
	}{
		{"in by the arch and out by a doorway cut in two", places.Guildhall, []leg{in(0, 3, 0), in(3, 8, 0), out(3, 13, 0), in(3, 8, 0)}},
		{"a table with no radius", places.Guildhall, []leg{in(0, 3, 0), in(-3.5, 3, 0).short(1 + radius)}},
		{"stairs of statics", places.Guildhall, []leg{out(-13, -2, 0), out(-13, 7.5, 0), out(-8.5, 7.5, 2.5), out(-4.5, 7.5, 4.4), out(-13, 7.5, 0)}},
		{"a leaning doorway", places.Barn, []leg{in(0, 6.5, 0), out(0, -5, 0)}},
		{"a room's static outdoors", places.Barn, []leg{out(0, -3, 0), out(-2, -3, 0).short(0.3 + radius)}},
		{"an outdoor static in a room", places.Barn, []leg{in(0, 4, 0), in(2, 4, 0).short(0.3 + radius)}},
		{"door to door", places.Twins, []leg{in(0, 3, 0), in(0, 9, 0), out(0, 15, 0), out(0, -3, 0)}},
		{"down to a cellar under the yard", places.Cottage, []leg{
			in(-8, 0, 0), in(-11.1, 1.5, 0), in(-11.1, 6.8, -3.05), in(1, 6.5, -3.05), in(-11.1, 6.8, -3.05), in(-11.1, 1.5, 0),
			in(-8, -6, 0), out(-8, -10, 0), out(0, -10, 0), out(0, 6, 0),
		}},
		{"a statue's tunnel", places.Tunnel, []leg{in(0, 12, -5.19), out(0, -4, 0)}},
		{"a ledge of 0.7 m", places.Ledges, []leg{out(-4, -3, 0), out(-4, 3, 0.7), out(-4, -3, 0)}},
		{"a ledge of 1 m", places.Ledges, []leg{out(4, -3, 0), out(4, 3, 0).short(3 + radius)}},
		{"a plinth that is a cell", places.Shrine, []leg{in(0, 3, 0.5), out(0, -3, 0)}},
	} {
		t.Run(c.name, func(t *testing.T) {
			for _, walk := range []bool{true, false} {
				w.person(c.sight.Front()).follow(t, c.sight, walk, c.legs...)
			}
		})
	}
}

func TestALedgeOf85CentimetresTakesARun(t *testing.T) {
	t.Parallel()
	me := openDemo(t).person(places.Ledges.Front())
	me.follow(t, places.Ledges, true, out(0, 3, 0).short(3+radius))
	me.follow(t, places.Ledges, false, out(0, 3, 0.85))
}

func TestTheDoubleDoorStopsABodyWhereItIsDrawnShut(t *testing.T) {
	t.Parallel()
	w := openDemo(t)
	me := w.person(places.Guildhall.Front())
	door := physics.Thing{Model: w.look(places.DoubleDoorSetup), Position: places.DoubleDoor(), Scale: 1}
	if y := door.Model.Rest[0].Origin[1]; y != -0.44 {
		t.Fatalf("the door's placement frame is not ajar: a leaf is at y = %g", y)
	}
	me.space.Put(2, door)
	me.follow(t, places.Guildhall, true, out(0.3, -2, 0), out(0.3, 3, 0).short(3.11+radius))
}

func TestBarriersOfTheOldTown(t *testing.T) {
	t.Parallel()
	w := openDemo(t)
	for sight, c := range map[places.Sight]struct {
		guard uint32
		edge  float32
	}{places.BarredHouse: {places.HouseGuard, 3}, places.BarredYard: {places.YardGuard, 12}} {
		me := w.person(sight.Front())
		me.Body.Barred = barredBy(c.guard)
		me.follow(t, sight, false, out(0, 3, 0).short(c.edge+radius))
		me.Body.Barred = barredBy(c.guard + 7)
		me.follow(t, sight, false, in(0, 3, 0))
	}
}

func TestFallsInThroughTheSkylight(t *testing.T) {
	t.Parallel()
	me := openDemo(t).person(places.Guildhall.At(vec{-1.5, 7.5, 7}))
	me.hold(physics.Keys{}, 60)
	me.follow(t, places.Guildhall, true, in(-1.5, 7.5, 0), in(0, 2, 0), out(0, -3, 0))
}

// The eye is at a point of a sight's own space, looking at another, which a portal must show.
func TestLooksThroughTheOldTownsOpenings(t *testing.T) {
	t.Parallel()
	rooms := openDemo(t).load(places.OldTownBlock).Interior
	for name, c := range map[string]struct {
		sight   places.Sight
		eye, at vec
	}{
		"a window":               {places.Guildhall, vec{3.8, -3, 1.8}, vec{3.8, 5, 1.8}},
		"a textured window":      {places.Guildhall, vec{-3.8, -3, 1.8}, vec{-3.8, 5, 1.8}},
		"a skylight":             {places.Guildhall, vec{-1.5, 7, 8}, vec{-1.5, 7.5, 1}},
		"the top of an arch":     {places.Guildhall, vec{0, -1, 3.3}, vec{0, 5, 3.3}},
		"a doorway's upper half": {places.Guildhall, vec{3, 11, 2}, vec{3, 5, 2}},
		"a doorway's lower half": {places.Guildhall, vec{3, 11, 0.5}, vec{3, 5, 0.5}},
		"a leaning doorway":      {places.Barn, vec{0, -5, 2}, vec{0, 5, 2}},
		"a window over a hatch":  {places.Cottage, vec{-12.3, 4, 2.1}, vec{-10.5, 4.5, -0.5}},
		"a tunnel":               {places.Tunnel, vec{0, -1, 2.5}, vec{0, 8, -4}},
		"a cell of air":          {places.Shrine, vec{0, -5, 2}, vec{0, 3, 2}},
	} {
		eye, at := c.sight.At(c.eye).Origin, c.sight.At(c.at).Origin
		room := rooms.Locate(interior.Outside, at)
		if room == interior.Outside || rooms.Follow(interior.Outside, eye, at) != room || rooms.Follow(room, at, eye) != interior.Outside {
			t.Errorf("%s: no line through portals joins the outdoors and room %d", name, room)
			continue
		}
		var sight interior.Sight
		inwards := slices.ContainsFunc(rooms.Buildings, func(b interior.Building) bool {
			sight.FromOutside(rooms, &b, narrowView(eye, at), interior.FullScreen())
			return slices.Contains(sight.Cells, room)
		})
		sight.FromCell(rooms, room, narrowView(at, eye))
		if !inwards || sight.Outdoors.Empty() {
			t.Errorf("%s: the room shows from outdoors %t, and the outdoors from it in %v", name, inwards, sight.Outdoors)
		}
	}
}

func narrowView(eye, at vec) *interior.Camera {
	view := mgl32.Perspective(0.1, 1, 0.1, 100).Mul4(mgl32.LookAtV(eye, at, vec{0, 0, 1}))
	return &interior.Camera{Eye: eye, ViewProjection: view}
}

func TestTheOldTownHasTheGamesOddRecords(t *testing.T) {
	t.Parallel()
	b := openDemo(t).load(places.OldTownBlock)
	var found struct{ arches, panes, blanks, sealed int }
	for i, c := range b.Interior.Cells {
		for _, p := range c.Portals {
			if len(p.Polygon) == 10 {
				found.arches++
			}
		}
		for _, p := range c.Record.CellPortals {
			if polygon, _ := c.Structure.Polygons.Get(p.PolygonID); len(polygon.PosUVIndices) > 0 {
				found.panes++
			}
		}
		if b.Rooms[i].Walls < 0 {
			found.blanks++
		}
	}
	for _, building := range b.Interior.Buildings {
		if len(building.Entrances) == 0 {
			found.sealed++
		}
	}
	if got, want := fmt.Sprint(found), "{3 1 1 1}"; got != want || len(b.Faults) > 0 {
		t.Errorf("found %+v, want %s; faults %v", found, want, b.Faults)
	}
	if z, _ := b.Terrain.Ground(96, 96); z != places.OldTownGroundM {
		t.Errorf("the ground is at %g m", z)
	}
}

func TestRandomStepsInTheOldTown(t *testing.T) {
	t.Parallel()
	a := openDemo(t).arena(places.OldTownBlock)
	a.startInRooms()
	for sight := range places.Sights {
		a.starts = append(a.starts, sight.At(vec{0, -1, 0}))
	}
	const steps = 60_000
	if sum := a.roam(t, 4, steps); sum.indoors < steps/4 {
		t.Error("the body did not see enough of the rooms")
	}
}

// A server keeps one building for each land cell, and meets it only from there.
func TestEachBuildingOfTheOldTownKeepsToALandCellOfItsOwn(t *testing.T) {
	t.Parallel()
	_, _, objects := openDemo(t).read(places.OldTownBlock)
	taken := map[uint32]bool{}
	for _, o := range slices.DeleteFunc(objects, func(o physics.Object) bool { return !o.Shell }) {
		box := interior.BoundsOf(&o.Model.Parts[0].Shape.Solid.VertexArray).Transform(interior.Matrix(o.Frame.Rotation), o.Frame.Origin).Grow(-0.01)
		cellOf := func(p vec) uint32 { return places.OldTownBlock.OutdoorCell(p[0], p[1]) }
		cell := cellOf(o.Frame.Origin)
		if taken[cell] || cellOf(box.Min) != cell || cellOf(box.Max) != cell {
			t.Errorf("the building at %v shares its land cell, or leaves it", o.Frame.Origin)
		}
		taken[cell] = true
	}
	if len(taken) != int(places.Sights)+1 {
		t.Errorf("%d land cells have a building", len(taken))
	}
}
