package physics_test

import (
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/interior"
	"acdream/internal/interior/interiortest"
	"acdream/internal/outdoors/land"
	"acdream/internal/physics"
)

const (
	porch interior.Index = iota
	hall
	stairwell
	cellar
)

func cellID(cell interior.Index) uint32 { return home.Cell(0x100 + uint16(cell)) }

// cottage has a door on the south, and a ramp down to a cellar that lies under open ground.
func cottage(tb testing.TB) *physics.Set {
	tb.Helper()
	plan := interiortest.Plan{Block: home, Frame: frame(vec{})}
	plan.Add(vec{99, 102, 0.2}, vec{101, 102.4, 2.7})
	plan.Add(vec{95, 102.4, 0.2}, vec{105, 110, 3.2})
	plan.Add(vec{99, 110, -3.8}, vec{101, 118, 3.2})
	plan.Add(vec{90, 118, -3.8}, vec{110, 130, -0.8})
	plan.Join(porch, interior.Outside, vec{99, 102, 0.2}, vec{101, 102, 2.7})
	plan.Join(porch, hall, vec{99, 102.4, 0.2}, vec{101, 102.4, 2.7})
	plan.Join(hall, stairwell, vec{99, 110, 0.2}, vec{101, 110, 2.7})
	plan.Join(stairwell, cellar, vec{99, 118, -3.8}, vec{101, 118, -0.8})
	records := plan.Rooms(3)
	records[porch].Record.Flags = dat.EnvCellSeenOutside
	rooms, faults := interior.Build(records, nil)
	if faults != nil {
		tb.Fatal(faults)
	}
	ramp := sheet(vec{99, 110, 0.2}, vec{101, 110, 0.2}, vec{101, 118, -3.8}, vec{99, 118, -3.8})
	ramp.Cell = stairwell
	bench := outdoors(boxModel(vec{-0.5, -0.5, 0}, vec{0.5, 0.5, 1}), vec{108, 124, -3.8})
	bench.Cell = cellar
	objects := []physics.Object{ramp, bench}
	// The shell's underside and back wall cross the way down, as nothing indoors may notice.
	for _, shell := range []physics.Object{
		box(vec{94, 102, -1}, vec{99, 102.4, 4}), box(vec{101, 102, -1}, vec{106, 102.4, 4}),
		box(vec{94, 112, -9}, vec{106, 113, 4}),
	} {
		shell.Shell = true
		objects = append(objects, shell)
	}
	return physics.NewSet(flat(home), rooms, objects)
}

func (t *trial) expectCell(want uint32) {
	t.tb.Helper()
	if got := t.Position().Cell; got != want {
		t.tb.Errorf("at %v, want cell %08X", t.Position(), want)
	}
}

func TestDownToTheCellarAndOut(t *testing.T) {
	for _, speed := range paces() {
		tr := newTrial(t, at(100, 100, 0), cottage(t))
		tr.Traits = physics.EdgeSlide
		tr.walk(0, speed, 6)
		tr.expectCell(cellID(hall))
		tr.expect("in the hall", vec{100, 105, 0.2 + rest}, vec{100, 106, 0.2 + rest})
		tr.walk(0, speed, 30)
		tr.expectCell(cellID(cellar))
		tr.expect("at the cellar's far wall", vec{100, 130 - radius, rest - 3.8}, vec{100, 130 - radius, rest - 3.8})
		tr.walk(180, speed, 36)
		tr.expectCell(home.OutdoorCell(100, tr.origin()[1]))
		tr.expect("outside", vec{100, 94, rest}, vec{100, 97, rest})
	}
}

// A shell is closed underneath, and here a window is within a step's reach of the stairs that cross it.
func TestTheOutdoorsCountsOnlyWithinARadiusOfAWayOut(t *testing.T) {
	plan := interiortest.Plan{Block: home, Frame: frame(vec{})}
	well := plan.Add(vec{99, 100, -3}, vec{101, 112, 3})
	plan.Join(well, interior.Outside, vec{99, 101, 0.2}, vec{99, 111, 2})
	rooms, _ := interior.Build(plan.Rooms(1), nil)
	ramp := sheet(vec{99, 103, -3}, vec{101, 103, -3}, vec{101, 109, 0.2}, vec{99, 109, 0.2})
	landing := sheet(vec{99, 109, 0.2}, vec{101, 109, 0.2}, vec{101, 112, 0.2}, vec{99, 112, 0.2})
	ramp.Cell, landing.Cell = well, well
	underside := sheet(vec{90, 90, 0}, vec{90, 120, 0}, vec{110, 120, 0}, vec{110, 90, 0})
	underside.Shell = true
	set := physics.NewSet(flat(home), rooms, []physics.Object{ramp, landing, underside})
	for _, speed := range paces() {
		tr := newTrial(t, land.Position{Cell: cellID(well), Origin: vec{99.5, 101, -3}}, set)
		tr.walk(0, speed, 20)
		tr.expect("upstairs", vec{99.5, 112 - radius, 0.2 + rest}, vec{99.5, 112 - radius, 0.2 + rest})
	}
	var boom physics.Boom
	feet := land.Position{Cell: cellID(well), Origin: vec{99.3, 101, -3}}
	if eye := boom.Sweep(physics.Scene{home: set}, feet, vec{0, 0, 1.5}, vec{0, 0, 3}); eye.Origin[2] < 1.49 {
		t.Errorf("the eye stopped at %v", eye)
	}
}

func TestTheTerrainBearsABodyInADoorwayWithNoFloor(t *testing.T) {
	plan := interiortest.Plan{Block: home, Frame: frame(vec{})}
	pit := plan.Add(vec{95, 102, -5}, vec{105, 110, 3})
	plan.Join(pit, interior.Outside, vec{99, 102, -1}, vec{101, 102, 2.5})
	rooms, _ := interior.Build(plan.Rooms(1), nil)
	floor := sheet(vec{95, 102.4, 0}, vec{105, 102.4, 0}, vec{105, 110, 0}, vec{95, 110, 0})
	floor.Cell = pit
	tr := newTrial(t, at(100, 101, 0), physics.NewSet(flat(home), rooms, []physics.Object{floor}))
	for range 30 {
		tr.walk(0, 3, 0.11)
		tr.expect("crossing the gap", vec{100, 101, rest}, vec{100, 105, rest})
	}
	tr.expectCell(cellID(pit))
}

func TestClimbsOutThroughAHatch(t *testing.T) {
	plan := interiortest.Plan{Block: home, Frame: frame(vec{})}
	pit := plan.Add(vec{98, 90, -3}, vec{102, 106, 0})
	plan.Join(pit, interior.Outside, vec{98, 98, 0}, vec{102, 106, 0})
	rooms, _ := interior.Build(plan.Rooms(1), nil)
	ramp := sheet(vec{98, 100, -3}, vec{102, 100, -3}, vec{102, 106, 0}, vec{98, 106, 0})
	ramp.Cell = pit
	set := physics.NewSet(flat(home), rooms, []physics.Object{ramp})
	for _, speed := range paces() {
		tr := newTrial(t, land.Position{Cell: cellID(pit), Origin: vec{100, 95, -3}}, set)
		tr.walk(0, speed, 20)
		tr.expectCell(home.OutdoorCell(100, 112))
		tr.expect("outside", vec{100, 112, rest}, vec{100, 115, rest})
	}
}

// An object that one room lists is solid in the next, and one outdoors is solid in the doorway.
func TestObjectsAreSolidInEveryCellThatTheyOverlap(t *testing.T) {
	plan := interiortest.Plan{Block: home, Frame: frame(vec{})}
	front, back := plan.Add(vec{90, 100, 0}, vec{110, 110, 3}), plan.Add(vec{90, 110, 0}, vec{110, 130, 3})
	plan.Join(front, interior.Outside, vec{90, 100, 0}, vec{110, 100, 3})
	plan.Join(front, back, vec{90, 110, 0}, vec{110, 110, 3})
	rooms, _ := interior.Build(plan.Rooms(1), nil)
	table := outdoors(boxModel(vec{-1, 0, 0}, vec{1, 15, 1}), vec{105, 109, 0})
	table.Cell = front
	log := outdoors(boxModel(vec{-1, 0, 0}, vec{1, 25, 1}), vec{95, 99, 0})
	banner := outdoors(boxModel(vec{-1, -3, 0}, vec{1, 0, 1}), vec{100, 102, 0})
	banner.Cell, banner.Model.Parts[0].Shape.Solid.PhysicsPolygons = front, nil
	objects := []physics.Object{table, log, banner, outdoors(pillar(1, 2), vec{100, 98, 0})}
	physics.Spread(rooms, objects)
	for i, want := range [][]interior.Index{{back}, {front, back}, {interior.Outside}, nil} {
		if !slices.Equal(objects[i].Beyond, want) {
			t.Errorf("object %d reaches into %v, want %v", i, objects[i].Beyond, want)
		}
	}
	tr := newTrial(t, land.Position{Cell: cellID(back), Origin: vec{100, 120, 0}}, physics.NewSet(flat(home), rooms, objects))
	tr.walk(90, 6, 12)
	tr.expect("at the table", vec{104 - radius, 120, rest}, vec{104 - radius, 120, rest})
	tr.walk(270, 6, 12)
	tr.expect("at the log", vec{96 + radius, 120, rest}, vec{96 + radius, 120, rest})
}

func TestEntersABuildingThatOverhangsTheBorder(t *testing.T) {
	plan := interiortest.Plan{Block: east, Frame: frame(vec{})}
	room := plan.Add(vec{-4, 95, 0}, vec{6, 105, 3})
	plan.Join(room, interior.Outside, vec{-4, 99, 0}, vec{-4, 101, 3})
	rooms, _ := interior.Build(plan.Rooms(1), nil)
	tr := newTrial(t, at(185, 100, 0), physics.NewSet(flat(home), nil, nil), physics.NewSet(flat(east), rooms, nil))
	tr.walk(90, 6, 20)
	tr.expectCell(east.Cell(0x100))
	tr.expect("at the far wall", vec{198 - radius, 100, rest}, vec{198 - radius, 100, rest})
	tr.walk(270, 6, 12)
	tr.expectCell(home.OutdoorCell(186, 100))
}

func TestWalksOverTheCellar(t *testing.T) {
	tr := newTrial(t, at(85, 124, 0), cottage(t))
	tr.walk(90, 6, 30)
	tr.expect("beyond it", vec{115, 124, rest}, vec{115, 124, rest})
}

func TestCreatureRunningAtAWallStaysInItsCell(t *testing.T) {
	start := land.Position{Cell: cellID(cellar), Origin: vec{100, 124, -3.8}, Rotation: mgl32.QuatIdent()}
	for heading, stop := range map[float32]vec{
		0: {100, 130 - radius, rest - 3.8}, 270: {90 + radius, 124, rest - 3.8}, 90: {107.5 - radius, 124, rest - 3.8},
	} {
		tr := newTrial(t, start, cottage(t))
		tr.Traits = physics.Creature
		tr.walk(heading, 500, 1000)
		tr.expectCell(cellID(cellar))
		tr.expect("at the wall", stop, stop)
	}
}

func TestPlaceFindsTheRoom(t *testing.T) {
	tr := newTrial(t, land.Position{Cell: cellID(hall), Origin: vec{100, 124, -3.8}}, cottage(t))
	tr.expectCell(cellID(cellar))
	if err := tr.PlaceOnGround(&tr.Body, at(97, 106, 0)); err != nil {
		t.Fatal(err)
	}
	tr.expectCell(cellID(hall))
	tr.expect("in the hall", vec{97, 106, 0.2 + rest}, vec{97, 106, 0.2 + rest})

	tr = newTrial(t, land.Position{Cell: cellID(porch), Origin: vec{100, 101, 0}}, cottage(t))
	tr.expectCell(home.OutdoorCell(100, 101))
}

func TestBoom(t *testing.T) {
	scene, lift := physics.Scene{home: cottage(t)}, vec{0, 0, 1.5}
	in := func(cell interior.Index, x, y, z float32) land.Position {
		return land.Position{Cell: cellID(cell), Origin: vec{x, y, z}}
	}
	var boom physics.Boom
	for _, c := range []struct {
		name       string
		feet, want land.Position
		offset     vec
	}{
		{"in the open", at(50, 50, 0), at(50, 40, 4.5), vec{0, -10, 3}},
		{"at the ground", at(50, 50, 0), at(50, 48.75, 0.25), vec{0, -5, -5}},
		{"at the shell", at(97, 100, 0), at(97, 101.75, 1.5), vec{0, 8, 0}},
		{"in at the door", at(100, 100, 0), in(hall, 100, 108, 1.5), vec{0, 8, 0}},
		{"out of the door", in(hall, 100, 105, 0.2), at(100, 97, 1.7), vec{0, -8, 0}},
		{"at a room's wall", in(hall, 100, 105, 0.2), in(hall, 104.75, 105, 1.7), vec{8, 0, 0}},
		{"at the cellar's ceiling", in(cellar, 100, 124, -3.8), in(cellar, 100, 124, -1.05), vec{0, 0, 9}},
		{"at the edge of what has loaded", at(190, 50, 0), at(191.999, 50, 1.5), vec{9, 0, 0}},
		{"drawn a step behind its cell", in(porch, 100, 101.9, 0.2), at(100, 101.9, 1.7), vec{}},
		{"drawn two cells behind", at(100, 102.5, 0.2), in(hall, 100, 102.5, 1.7), vec{}},
	} {
		if got := boom.Sweep(scene, c.feet, lift, c.offset); got.Cell != c.want.Cell || got.Origin.Sub(c.want.Origin).Len() > 0.004 {
			t.Errorf("%s: the eye is at %v, want %v", c.name, got, c.want)
		}
	}
	if n := testing.AllocsPerRun(10, func() { boom.Sweep(scene, at(100, 100, 0), lift, vec{0, 8, 0}) }); n != 0 {
		t.Errorf("%v allocations a sweep", n)
	}
}

func TestStepAllocatesNothing(t *testing.T) {
	tr := newTrial(t, at(100, 100, 0), cottage(t))
	door := physics.Thing{Model: boxModel(vec{-1, 0, 0}, vec{1, 0.1, 2}), Position: at(100, 129, -3.8)}
	if n := testing.AllocsPerRun(2, func() {
		tr.Put(2, door)
		tr.walk(0, 6, 40)
		tr.SetVelocity(vec{0, 0, 4})
		tr.walk(180, 6, 40)
	}); n != 0 {
		t.Errorf("%v allocations a round trip", n)
	}
}

// Some of the game's buildings join door to door, deep under the terrain, and their frames differ by rounding.
func TestGoesFromDoorToDoorUnderTheTerrain(t *testing.T) {
	for _, gap := range []float32{-0.002, 0, 0.002} {
		plan := interiortest.Plan{Block: home, Frame: frame(vec{})}
		first, second := plan.Add(vec{95, 95, -15}, vec{105, 105, -12}), plan.Add(vec{95, 105 + gap, -15}, vec{105, 115, -12})
		plan.Join(first, interior.Outside, vec{99, 105, -15}, vec{101, 105, -12.5})
		plan.Join(second, interior.Outside, vec{99, 105 + gap, -15}, vec{101, 105 + gap, -12.5})
		rooms, _ := interior.Build(plan.Rooms(1), nil)
		for _, speed := range paces() {
			tr := newTrial(t, land.Position{Cell: cellID(first), Origin: vec{100, 100.001, -15}}, physics.NewSet(flat(home), rooms, nil))
			tr.Traits = physics.EdgeSlide
			tr.walk(0, speed, 20)
			tr.expectCell(cellID(second))
			tr.expect("in the second", vec{100, 115 - radius, rest - 15}, vec{100, 115 - radius, rest - 15})
		}
	}
}
