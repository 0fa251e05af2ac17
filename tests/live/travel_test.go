package live

import (
	"cmp"
	"slices"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"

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

func TestAPortalJustAfterATripAsksForAMoment(t *testing.T) {
	scenario(t, func(s *server) {
		ann := s.join("Ann")
		portal := ann.find("Dungeon Portal")
		ann.teleport(beside(portal.Position, -2, 0))
		ann.travels(func() { ann.do(play.Use{GUID: portal.GUID}) })
		_ = ann.try(play.Use{GUID: ann.find("Holtburg Portal").GUID})
		ann.hears("Wait a moment")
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

func TestAPortalThatRefusesSaysSoOnce(t *testing.T) {
	scenario(t, func(s *server) {
		ann := s.join("Ann")
		portal := ann.find("Veterans' Portal").Position
		ann.teleport(beside(portal, -4, 0))
		ann.do(play.Move{Forward: 1, Walk: true})
		ann.until("the far side", func(v play.Views) bool { return way(portal, v.Objects.Player.Position).X() > 3 })
		ann.do(play.Move{})
		ann.sync()
		if sent, shown := ann.notices(notice.PortalLevelTooLow), ann.urgentLines(); sent < 2 || len(shown) != 1 {
			t.Errorf("the portal refused %d times, and the player was shown %q", sent, shown)
		}
	})
}

// hill returns two gentle places of one landblock, the second far above the first.
func (s *server) hill() (foot, top play.Position) {
	const riseM, spacingM = 20, 24
	for block := range places.HoltburgBlock.Window(8) {
		var gentle []play.Position
		for i := range 64 {
			at := beside(play.Position{Cell: block.Cell(1)}, 10+float32(i%8*spacingM), 7+float32(i/8*spacingM))
			at.Z, _ = s.scene.Ground(placeOf(at))
			east, _ := s.scene.Ground(placeOf(beside(at, 2, 0)))
			north, _ := s.scene.Ground(placeOf(beside(at, 0, 2)))
			if (mgl32.Vec2{east - at.Z, north - at.Z}).Len() < 0.8 {
				gentle = append(gentle, at)
			}
		}
		slices.SortFunc(gentle, func(a, b play.Position) int { return cmp.Compare(a.Z, b.Z) })
		if len(gentle) > 1 && gentle[len(gentle)-1].Z-gentle[0].Z > riseM {
			return gentle[0], gentle[len(gentle)-1]
		}
	}
	s.t.Fatal("there is no hill near Holtburg")
	return foot, top
}

func TestTeleportingUphillAndJumpingAtOnce(t *testing.T) {
	scenario(t, func(s *server) {
		foot, top := s.hill()
		ann := s.join("Ann")
		for _, keys := range []play.Move{{}, {Forward: 1}} {
			ann.teleport(foot)
			time.Sleep(2 * time.Second)
			ann.do(keys)
			ann.teleport(top)
			charging := keys
			charging.Jump = true
			ann.do(charging)
			time.Sleep(900 * time.Millisecond)
			jumps := len(sent[*msg.Jump](ann))
			ann.do(keys)
			time.Sleep(3 * time.Second)
			ann.do(play.Move{})
			if at := ann.position(); len(sent[*msg.Jump](ann)) != jumps+1 || way(top, at).Len() > way(foot, at).Len() {
				t.Errorf("holding %+v, Ann did not jump or was thrown back to %+v", keys, at)
			}
		}
		for _, m := range received[*msg.UpdatePosition](ann) {
			if m.ForcePosition != 0 {
				t.Fatalf("the server forced Ann to %v", m.Position)
			}
		}
	})
}
