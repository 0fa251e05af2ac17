package physics_test

import (
	"fmt"
	"testing"

	"acdream/dat"
	"acdream/internal/interior"
	"acdream/internal/interior/interiortest"
	"acdream/internal/outdoors/land"
	"acdream/internal/physics"
)

const guard = 0x7A9B4001

func barredBy(id uint32) func(uint32) bool { return func(g uint32) bool { return g == id } }

// yard guards the two land cells from x 72 to 120 and y 120 to 144.
func yard() *physics.Set {
	return physics.NewSet(flat(home), nil, nil).Guarded(dat.Map[uint32, uint32]{
		{Key: home.OutdoorCell(80, 130), Value: guard}, {Key: home.OutdoorCell(100, 130), Value: guard},
	})
}

func TestSlidesAlongABarredYard(t *testing.T) {
	for _, speed := range paces() {
		what := fmt.Sprintf("at %g m/s", speed)
		tr := newTrial(t, at(85, 115, 0), yard())
		tr.Barred = barredBy(guard)
		tr.walk(0, speed, 12)
		tr.expect("head on "+what, vec{85, 120 - radius, rest}, vec{85, 120 - radius, rest})
		tr.walk(30, speed, 36)
		tr.expect("along the edge "+what, vec{102.6, 120 - radius, rest}, vec{103.1, 120 - radius, rest})
		tr.SetVelocity(vec{0, 10, 20})
		tr.wait(200)
		tr.expect("after a jump "+what, vec{102.6, 116, rest}, vec{103.1, 120 - radius, rest})

		tr.Barred = barredBy(guard + 1)
		tr.walk(0, speed, 12)
		tr.expect("as a guest "+what, vec{102.6, 127, rest}, vec{103.1, 132, rest})
		tr.Barred = barredBy(guard)
		tr.walk(270, speed, 36)
		tr.expect("turned out "+what, vec{66, 127, rest}, vec{68, 132, rest})
		tr.walk(90, speed, 12)
		tr.expect("and kept out "+what, vec{72 - radius, 127, rest}, vec{72 - radius, 132, rest})
	}
}

func TestStopsAtABarredRoom(t *testing.T) {
	plan := interiortest.Plan{Block: home, Frame: frame(vec{})}
	front, back := plan.Add(vec{95, 102, 0}, vec{105, 110, 3}), plan.Add(vec{95, 110, 0}, vec{105, 120, 3})
	plan.Join(front, interior.Outside, vec{99, 102, 0}, vec{101, 102, 2.5})
	plan.Join(front, back, vec{99, 110, 0}, vec{101, 110, 2.5})
	records := plan.Rooms(1)
	records[front].Record.RestrictionObj, records[back].Record.RestrictionObj = guard, guard+1
	rooms, _ := interior.Build(records, nil)
	set := physics.NewSet(flat(home), rooms, nil)
	for _, speed := range paces() {
		for barred, stop := range map[uint32]float32{guard: 102, guard + 1: 110, guard + 2: 120} {
			tr := newTrial(t, at(100, 100, 0), set)
			tr.Barred = barredBy(barred)
			tr.walk(0, speed, 24)
			tr.expect(fmt.Sprintf("barred by %X at %g m/s", barred, speed), vec{100, stop - radius, rest}, vec{100, stop - radius, rest})
		}
	}
	tr := newTrial(t, land.Position{Cell: cellID(front), Origin: vec{100, 105, 0}}, set)
	tr.Barred = func(uint32) bool { return true }
	if n := testing.AllocsPerRun(1, func() { tr.walk(180, 6, 6) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
	tr.expect("out of a room that it may not enter", vec{100, 93, rest}, vec{100, 93, rest})
}
