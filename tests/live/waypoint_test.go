package live

import (
	"slices"
	"strings"
	"testing"

	"acdream/internal/demo/places"
	"acdream/internal/game/object"
	"acdream/messages/play"
)

func TestFindingTheWayAndGivingUpAtAWall(t *testing.T) {
	scenario(t, func(s *server) {
		ann := s.join("Ann")
		stone := ann.find("Life Stone")
		ann.until("the lifestone is on the map", func(v play.Views) bool {
			return slices.ContainsFunc(v.Map.Landmarks, func(l play.Landmark) bool { return l.Kind == play.KindLifestone })
		})

		tour := places.Tour()
		cellar := tour[slices.IndexFunc(tour, func(w places.Waypoint) bool { return w.Name == "cellar" })].Position
		ann.teleport(object.PositionOf(cellar))
		ann.types("/arrow 21:07:45 Your location is: %v", placeOf(stone.Position))
		if why := ann.refused(play.Use{GUID: stone.GUID}); !strings.Contains(why, "in the way") {
			t.Errorf("using a lifestone from a cellar: %q", why)
		}
		if known := ann.view().Map; !slices.Contains(known.Explored, cellar.Cell) || known.Waypoint.Position.Cell != stone.Position.Cell {
			t.Errorf("in the cellar the map is %+v", known)
		}

		ann.teleport(beside(stone.Position, 0, -2))
		ann.hears("You have reached")
		ann.do(play.Use{GUID: stone.GUID}) // the server has ended the first errand
	})
}
