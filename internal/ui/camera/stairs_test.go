package camera_test

import (
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/demo/demotest"
	"acdream/internal/demo/places"
	"acdream/internal/interior"
	"acdream/internal/outdoors/land"
	"acdream/internal/physics"
	"acdream/internal/stream/bundle"
	"acdream/internal/ui/camera"
)

func TestOnStairsTheEyeStaysBehindAWholeBody(t *testing.T) {
	got, _, err := bundle.NewSource(demotest.Open(t), 64<<20).Load(t.Context(), bundle.Job{Key: bundle.LandblockKey(places.HoltburgBlock)})
	if err != nil {
		t.Fatal(err)
	}
	town, tour := got.(*bundle.Landblock), places.Tour()
	solids := physics.Scene{places.HoltburgBlock: town.Solid}
	top := slices.IndexFunc(tour, func(w places.Waypoint) bool { return w.Name == "upstairs" })
	cellar := slices.IndexFunc(tour, func(w places.Waypoint) bool { return w.Name == "cellar" })
	for _, leg := range [][2]int{{top - 1, top}, {top, top - 1}, {cellar - 2, cellar - 1}, {cellar - 1, cellar - 2}} {
		var chase camera.Chase
		var boom physics.Boom
		from := tour[leg[0]].Position
		way := tour[leg[1]].Origin.Sub(from.Origin)
		nearest := float32(100)
		for step := range 100 { // a run, at 50 frames a second
			feet := land.Position{Origin: from.Origin.Add(way.Mul(float32(step) / 100)), Rotation: land.HeadingQuat(land.HeadingOf(way))}
			feet.Origin[2] += 1.2
			feet.Cell = town.Interior.Cells[town.Interior.Locate(interior.Outside, feet.Origin)].ID
			feet = boom.Sweep(solids, feet, mgl32.Vec3{}, mgl32.Vec3{0, 0, -3}) // to a hand's breadth over the step
			feet.Origin[2] -= 0.25
			head := feet.Origin.Add(mgl32.Vec3{0, 0, 1.6})
			eye, opacity := chase.Follow(solids, feet, 1, 0.02)
			if step > 30 {
				nearest = min(nearest, opacity*eye.Origin.Sub(head).Len())
			}
		}
		if nearest < 1.25 { // a lintel pushes it in for a moment
			t.Errorf("from waypoint %d to %d, the eye comes within %v m of the head, or sees through it", leg[0], leg[1], nearest)
		}
	}
}
