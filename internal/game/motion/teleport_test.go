package motion_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"acdream/internal/game"
	"acdream/internal/game/gametest"
	"acdream/internal/outdoors/land"
	"acdream/internal/physics"
	"acdream/internal/protocol/msg"
	"acdream/messages/play"
)

func TestLoginCompleteWaitsForTheViewer(t *testing.T) {
	r := gametest.Entering(game.Config{Live: true, Viewer: true, Dats: true})
	r.Wait(70 * time.Second)
	s := r.Snapshot()
	r.Arrived(s.Arrival - 1)
	r.Serve()
	if len(r.Sent) != 0 || !s.PortalSpace || s.Find(me) == nil {
		t.Fatalf("sent %v before the viewer had shown %+v", r.Sent, s)
	}
	r.Confirm()
	r.Confirm()
	if n := len(gametest.SentOf[*msg.LoginComplete](r)); n != 1 || r.Snapshot().PortalSpace {
		t.Errorf("sent LoginComplete %d times", n)
	}
}

func TestWithNoViewerEachArrivalIsImmediate(t *testing.T) {
	r := gametest.Entering(game.Config{Live: true})
	r.TeleportTo(gametest.At(gametest.FarAway, 5, 5))
	var kinds []game.EventKind
	for _, e := range r.Events {
		kinds = append(kinds, e.Kind)
	}
	if n := len(gametest.SentOf[*msg.LoginComplete](r)); n != 2 || string(kinds) != string([]game.EventKind{game.LinkChanged, game.Entered, game.Departed, game.Teleported}) {
		t.Errorf("sent LoginComplete %d times, with events %v", n, kinds)
	}
}

func TestEveryTeleportEnds(t *testing.T) {
	r := gametest.Playing()
	for n := range 100 {
		block, _ := land.BlockAt(20+n, 100)
		if n%7 == 0 {
			r.TeleportTo(gametest.At(gametest.FarAway, 5, 5)) // interrupted by the next
		}
		if n == 50 {
			block = gametest.BrokenBlock
		}
		r.TeleportTo(gametest.At(block, 50, 50))
		if n == 50 {
			if line := r.LastLine(); !strings.Contains(line, "landblock 1010") {
				t.Fatalf("a broken landblock was told as %q", line)
			}
		} else if s := r.Snapshot(); !s.PortalSpace || s.Find(me).Current.Block() != block {
			t.Fatalf("teleport %d shows %+v", n, s)
		} else {
			r.Confirm()
		}
		if got := len(gametest.SentOf[*msg.LoginComplete](r)); got != n+1 || r.Snapshot().PortalSpace {
			t.Fatalf("after teleport %d, %d are complete", n, got)
		}
	}
}

func TestAnArrivalThatCannotBeShownEndsWithItsReason(t *testing.T) {
	for reason, spoil := range map[string]func(*msg.CreateObject){
		"no such Setup": func(m *msg.CreateObject) { m.Physics.Setup = gametest.BrokenSetup },
		"no model":      func(m *msg.CreateObject) { m.Physics.Setup = 0 },
		"no position":   func(m *msg.CreateObject) { m.Physics.Position.Origin[0] = 1e30 },
		"no such cell":  func(m *msg.CreateObject) { m.Physics.Position.Cell = home.Cell(0x100) },
		"took over":     func(*msg.CreateObject) {},
	} {
		r, create := gametest.Playing(), gametest.Creature(me, gametest.At(home, 5, 5))
		spoil(create)
		r.Hear(&msg.PlayerCreate{GUID: me}, create)
		r.Wait(2*time.Minute + time.Second)
		if line := r.LastLine(); !strings.Contains(line, reason) || len(gametest.SentOf[*msg.LoginComplete](r)) != 1 {
			t.Errorf("want %q, got %q and %v", reason, line, r.Sent)
		}
	}
}

func TestNothingAfterATeleportCarriesTheOldPlace(t *testing.T) {
	r := gametest.Playing()
	r.Try(play.Move{Forward: 1})
	r.Sent = nil
	r.Hear(&msg.PlayerTeleport{Teleport: 1})
	r.Try(play.Move{Forward: 1, Turn: 1})
	r.Wait(2 * time.Second)
	r.Hear(&msg.UpdatePosition{GUID: me, Teleport: 1, Position: gametest.At(gametest.FarAway, 50, 50)})
	r.Confirm()
	r.Wait(3 * time.Second)

	states, positions := gametest.SentOf[*msg.MoveToState](r), gametest.SentOf[*msg.AutonomousPosition](r)
	if _, ok := r.Sent[0].(*msg.LoginComplete); !ok || len(states) != 1 || len(positions) == 0 {
		t.Fatalf("sent %v", r.Sent)
	}
	for _, m := range append(positions, &msg.AutonomousPosition{Position: states[0].Position, Stamps: states[0].Stamps}) {
		if m.Position.Block() != gametest.FarAway || m.Stamps.Teleport != 1 {
			t.Errorf("sent %+v", m)
		}
	}
}

// ACE takes a jump from far above the last ground that it heard of for a cheat.
func TestTheNewGroundIsReportedBeforeAJumpFromIt(t *testing.T) {
	r, summit := gametest.Playing(), gametest.At(home, 50, 50)
	r.TeleportTo(summit)
	r.Try(play.Move{Jump: true})
	r.Confirm()
	r.Wait(physics.Tick)
	r.Try(play.Move{})
	r.Wait(time.Second)
	grounded := slices.IndexFunc(r.Sent, func(m msg.Message) bool {
		report, ok := m.(*msg.AutonomousPosition)
		return ok && report.OnGround && gametest.Near(report.Position, summit, 0.1)
	})
	jumped := slices.IndexFunc(r.Sent, func(m msg.Message) bool { return msg.Name(m) == "Jump" })
	if grounded < 0 || jumped < grounded {
		t.Errorf("the ground was message %d and the jump %d, of %v", grounded, jumped, r.Sent)
	}
}

func TestLoc(t *testing.T) {
	r := gametest.Playing()
	r.Try(play.Type{Line: "/loc"})
	if line := r.LastLine(); !strings.HasPrefix(line, "Your location is: 0xA9B40025 [100.000000 100.000000 ") {
		t.Errorf("/loc said %q", line)
	}
}

func TestAProgramThatCanWalkArrivesOnlyOnceItsGroundHasLoaded(t *testing.T) {
	r := gametest.Entering(game.Config{Live: true, Dats: true})
	r.Sent = nil
	r.Handle(&msg.PlayerTeleport{Teleport: 1})
	r.Handle(&msg.UpdatePosition{GUID: me, Position: gametest.At(gametest.FarAway, 5, 5), Teleport: 1})
	if out := r.Take(); len(out.Send) > 0 {
		t.Fatalf("with no ground under it, it sent %s", msg.Name(out.Send[0]))
	}
	r.AskAgain()
	r.Serve()
	grounds := gametest.SentOf[*msg.AutonomousPosition](r)
	if len(gametest.SentOf[*msg.LoginComplete](r)) != 1 || len(grounds) != 1 || !grounds[0].OnGround {
		t.Errorf("on its ground, it sent %v", r.Sent)
	}
}
