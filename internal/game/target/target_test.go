package target_test

import (
	"testing"

	"acdream/internal/game/gametest"
	"acdream/internal/protocol/msg"
	"acdream/messages/play"
)

func TestTheSelectionCyclesOutwardsAndEndsWithItsObject(t *testing.T) {
	r := gametest.Playing()
	r.Hear(gametest.Post(gametest.Other, gametest.At(gametest.Home, 100, 110)), gametest.Post(gametest.Third, gametest.At(gametest.Home, 100, 105)))
	for _, want := range []msg.GUID{gametest.Third, gametest.Other, gametest.Third} {
		r.Try(play.SelectNext{})
		if got := r.Views().Target.GUID; got != want {
			t.Fatalf("selected %#x, want %#x", got, want)
		}
	}
	r.Hear(&msg.DeleteObject{GUID: gametest.Third})
	if got := r.Views().Target; got.GUID != 0 {
		t.Errorf("%+v is selected after its end", got)
	}
}

func TestWhatIsHiddenFromTheInterfaceIsOnlyDrawn(t *testing.T) {
	r, hidden := gametest.Playing(), gametest.Post(gametest.Other, gametest.At(gametest.Home, 100, 102))
	hidden.Weenie = msg.WeenieDesc{Name: "Marker", Traits: 0x84}
	r.Hear(hidden)
	r.Try(play.SelectNext{})
	for _, c := range []play.Command{
		play.Select{GUID: gametest.Other}, play.Examine{GUID: gametest.Other}, play.Use{GUID: gametest.Other}, play.Type{Line: "/use marker"},
	} {
		if result := r.Try(c); result.Err == nil {
			t.Errorf("%#v was not refused", c)
		}
	}
	if views := r.Views(); views.Target.GUID != 0 || len(views.Objects.Others)+len(r.Sent) > 0 || !r.Drawn(gametest.Other).Hidden {
		t.Errorf("selected %+v, listed %+v and sent %v", views.Target, views.Objects.Others, r.Sent)
	}
}
