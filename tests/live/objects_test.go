package live

import (
	"testing"

	"acdream/internal/protocol/msg"
	"acdream/messages/play"
)

func TestHiddenThingsAreNotListedAndLooseOnesFall(t *testing.T) {
	scenario(t, func(s *server) {
		if s.isACE {
			t.Skip("staff commands make neither")
		}
		ann := s.join("Ann")
		staff := ann.find("Fallen Staff").GUID
		ann.do(play.Move{Turn: 1}) // with no window, the world moves only while the player does
		views := ann.until("the staff to land", func(v play.Views) bool {
			return v.Objects.Find(staff).Position.Z < v.Objects.Player.Position.Z+0.3
		})
		hidden := 0
		for _, m := range received[*msg.CreateObject](ann) {
			if m.Weenie.Traits&msg.HiddenFromUI == 0 {
				continue
			}
			hidden++
			if views.Objects.Find(m.GUID) != nil {
				t.Errorf("%s is listed", m.Weenie.Name)
			}
			ann.refused(play.Examine{GUID: m.GUID})
		}
		if hidden == 0 {
			t.Error("the server sent nothing hidden")
		}
	})
}

func TestStaffMakeAThingOfAClass(t *testing.T) {
	scenario(t, func(s *server) {
		const coins = 273
		ann := s.join("Ann")
		if made := ann.spawn(coins); made.Kind != play.KindItem || made.Distance > 3 || made.North < 0 {
			t.Errorf("in front of Ann is %+v", made)
		}
	})
}
