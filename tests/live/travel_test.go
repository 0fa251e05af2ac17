package live

import (
	"testing"
	"time"

	"acdream/internal/demo/places"
	"acdream/internal/outdoors/land"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/notice"
	"acdream/messages/play"
)

// portalRest outlasts the time after a trip in which ACE's portals do nothing.
const portalRest = 4 * time.Second

func blockOf(p play.Position) land.Block { return placeOf(p).Block() }

func (p *player) notices(code uint32) (count int) {
	for _, m := range received[*msg.Failure](p) {
		if m.Code == code {
			count++
		}
	}
	return count
}

func (p *player) urgentLines() (lines []string) {
	for _, e := range events[play.Heard](p) {
		if e.Line.Urgent {
			lines = append(lines, e.Line.Text)
		}
	}
	return lines
}

func TestAPortalIntoTheDungeonAndBack(t *testing.T) {
	scenario(t, func(s *server) {
		ann := s.join("Ann")
		portal := ann.find("Dungeon Portal")
		ann.teleport(beside(portal.Position, -5, 0))
		if at := ann.travels(func() { ann.do(play.Move{Forward: 1}) }); blockOf(at) != places.DungeonBlock {
			t.Fatalf("running into the portal led to %+v", at)
		}
		ann.do(play.Move{})
		time.Sleep(portalRest)
		exit := ann.find("Holtburg Portal")
		if at := ann.travels(func() { ann.do(play.Use{GUID: exit.GUID}) }); blockOf(at) != places.HoltburgBlock {
			t.Fatalf("using the portal led to %+v", at)
		}
		ann.find("Life Stone")
		ann.sync()
		if trips, shown := ann.notices(notice.Teleported), ann.urgentLines(); trips != 2 || len(shown) > 0 {
			t.Errorf("the server told of %d trips, and the player was shown %q", trips, shown)
		}
	})
}

func TestLifestoneAndRecall(t *testing.T) {
	scenario(t, func(s *server) {
		ann := s.join("Ann")
		stone := ann.find("Life Stone")
		ann.do(play.Use{GUID: stone.GUID})
		ann.hears("attuned")
		bound := ann.position()
		ann.teleport(beside(ann.find("Dungeon Portal").Position, -4, 20))
		at := ann.travels(func() { ann.do(play.Recall{}) })
		if way(at, bound).Len() > 1 || way(at, stone.Position).Len() > 4 {
			t.Errorf("bound at %+v, Ann recalled to %+v", bound, at)
		}
	})
}
