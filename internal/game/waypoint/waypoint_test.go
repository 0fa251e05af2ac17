package waypoint_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"acdream/internal/game"
	"acdream/internal/game/gametest"
	"acdream/internal/outdoors/land"
	"acdream/internal/protocol/msg"
	"acdream/messages/play"
)

func TestTheArrowIsSetInWordsAndGoesOnArrival(t *testing.T) {
	r := gametest.Playing()
	for _, step := range [][2]string{
		{"/arrow yaraq", "Yaraq"},
		{"/arrow 21:07 Bo says, \"at 33.3n 56.6e\"", "33.3N, 56.6E"},
		{"/arrow nowhere", "33.3N, 56.6E"},
		{"/arrow", ""},
	} {
		r.Try(play.Type{Line: step[0]})
		if got := r.Views().Map.Waypoint; got.Name != step[1] || (got.Position.Cell == 0) != (step[1] == "") {
			t.Errorf("after %q the waypoint is %+v", step[0], got)
		}
	}
	if !strings.Contains(r.LastLine(), "no town has that name") {
		t.Errorf("of a place that is none it said %q", r.LastLine())
	}

	goal := gametest.At(gametest.Home, 20, 20)
	r.Try(play.SetWaypoint{Place: goal.Map(), Name: "the well"})
	r.Wait(time.Second)
	if r.Views().Map.Waypoint.Name != "the well" {
		t.Fatal("the arrow went too soon")
	}
	r.TeleportTo(goal)
	r.Wait(2 * time.Second)
	reached := slices.DeleteFunc(r.Events, func(e game.Event) bool { _, ok := e.Play.(play.WaypointReached); return !ok })
	if len(reached) != 1 || r.LastLine() != "You have reached the well." || r.Views().Map.Waypoint != (play.Waypoint{}) {
		t.Errorf("on arrival: %v, %q, %+v", reached, r.LastLine(), r.Views().Map.Waypoint)
	}
}

func thing(guid msg.GUID, name string, traits msg.Traits, at land.Position) *msg.CreateObject {
	o := gametest.Post(guid, at)
	o.Weenie = msg.WeenieDesc{Name: name, Traits: traits | msg.Stuck}
	return o
}

func TestLandmarksOutlastTheViewButNotTheirOwnEnd(t *testing.T) {
	r, near := gametest.Playing(), gametest.At(gametest.Home, 110, 100)
	r.Hear(
		thing(10, "Life Stone", msg.Lifestone, near), thing(11, "Life Stone", msg.Lifestone, near),
		thing(12, "Gateway", msg.Portal, near), thing(13, "Portal to Yaraq", msg.Portal, near), thing(14, "Sign", 0, near),
		&msg.DeleteObject{GUID: 12},
	)
	r.TeleportTo(gametest.At(gametest.FarAway, 5, 5))
	r.Wait(30 * time.Second)
	var names []string
	for _, l := range r.Views().Map.Landmarks {
		names = append(names, l.Name)
	}
	if !slices.Equal(names, []string{"Life Stone", "Portal to Yaraq"}) || len(r.Views().Objects.Others) > 0 {
		t.Errorf("the landmarks are %q, with %d things in view", names, len(r.Views().Objects.Others))
	}
}
