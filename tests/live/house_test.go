package live

import (
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/demo/places"
	"acdream/internal/game/object"
	"acdream/messages/play"
)

func TestAnOpenHouseAdmitsAndAClosedOneDoesNot(t *testing.T) {
	scenario(t, func(s *server) {
		if s.isACE {
			s.t.Skip("the houses are the sandbox's own")
		}
		ann := s.join("Ann")
		for sight, open := range map[places.Sight]bool{places.BarredHouse: true, places.BarredYard: false} {
			ann.teleport(object.PositionOf(sight.At(mgl32.Vec3{0, -14, 0.005})))
			ann.do(play.Move{Forward: 1})
			time.Sleep(8 * time.Second)
			ann.do(play.Move{})
			if at := placeOf(ann.position()); at.Indoors() != open {
				s.t.Errorf("open: %v, and Ann has come to %v", open, at)
			}
		}
	})
}
