package physics_test

import (
	"slices"
	"testing"

	"acdream/internal/demo/places"
	"acdream/internal/interior"
	"acdream/internal/outdoors/land"
	"acdream/internal/physics"
	"acdream/internal/physics/path"
)

// BenchmarkRoute times all that comes before the first step from the dungeon's
// entrance to its lowest room: the whole route by rooms, and its first leg by steps.
func BenchmarkRoute(b *testing.B) {
	w := openDemo(b)
	me := w.person(places.DungeonArrival(places.DungeonBlock))
	set := w.load(places.DungeonBlock).Solid
	lowest := slices.MinFunc(set.Rooms().Cells, func(a, b interior.Cell) int { return int(a.Bounds.Min.Z() - b.Bounds.Min.Z()) })
	bottom := land.Position{Cell: lowest.ID, Origin: lowest.Bounds.Center()}
	for b.Loop() {
		route := path.Route{To: bottom, WithinM: 3}
		goal, ok := route.Next(physics.Scene{places.DungeonBlock: set}, me.Body.Position())
		if !ok || path.NewSearch(me.Body, goal).Run(me.space, 1e6) != path.Found {
			b.Fatal("no way to the bottom")
		}
	}
	b.ReportMetric(float64(len(set.Rooms().Cells)), "rooms")
}
