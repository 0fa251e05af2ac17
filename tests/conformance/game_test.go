package conformance

import (
	"testing"
	"time"

	"acdream/internal/game"
	"acdream/internal/game/gametest"
	"acdream/internal/protocol/login"
	"acdream/internal/protocol/msg"
)

// The world, fed what ACE said to the retail client, must answer as retail did
// and show everything that stood in view.
func TestRetailSessionInTheWorld(t *testing.T) {
	session := retailMessages(t)
	var retail *msg.AutonomousPosition
	for _, data := range session["c2s"] {
		m, _ := msg.DecodeClient(data) // nil if unknown
		if report, ok := msg.Body(m).(*msg.AutonomousPosition); ok && retail == nil {
			retail = report
		}
	}

	world := game.New(time.Now(), game.Config{Live: true, Dats: true, Viewer: true})
	world.SetLink(login.Status{Phase: login.InWorld})
	standing, early := map[msg.GUID]bool{}, 0
	for _, data := range session["s2c"] {
		m, err := msg.DecodeServer(data)
		if err != nil {
			continue
		}
		if c, ok := m.(*msg.CreateObject); ok && c.Physics.Flags&msg.HasPosition != 0 && c.Physics.State&msg.NoDraw == 0 {
			standing[c.GUID] = true
		}
		world.Handle(m)
		out := world.Take()
		early += len(out.Send)
		for _, look := range out.Models {
			world.Dress(look.Key(), gametest.Person(), nil)
		}
	}

	world.Arrived(world.Snapshot().Arrival)
	if sent := world.Take().Send; early != 0 || len(sent) == 0 || msg.Name(sent[0]) != "LoginComplete" {
		t.Errorf("sent %d messages before it was on screen, and then %+v", early, sent)
	}
	s := world.Snapshot()
	if s.Position.Cell != retail.Position.Cell || !s.Position.Origin.ApproxEqual(retail.Position.Origin) {
		t.Errorf("it stands at %v; retail stood at %v", s.Position, retail.Position)
	}
	for guid := range standing {
		if s.Find(guid) == nil {
			t.Errorf("object %X is not shown", guid)
		}
	}
	if v := s.Vitals; v.Health.Current > v.Health.Max || v.Stamina.Max == 0 || v.Stamina.Current > v.Stamina.Max || v.Mana.Current > v.Mana.Max {
		t.Errorf("vitals %+v", v)
	}
}
