package game

import (
	"strings"
	"testing"
	"time"

	"acdream/internal/outdoors/land"
	"acdream/internal/physics"
	"acdream/internal/protocol/msg"
)

func TestLoginCompleteWaitsForTheViewer(t *testing.T) {
	r := entering(Config{Live: true, Viewer: true, Dats: true})
	r.wait(70 * time.Second)
	s := r.Snapshot()
	r.Arrived(s.Arrival - 1)
	if r.serve(); len(r.sent) != 0 || !s.PortalSpace || s.Find(me) == nil {
		t.Fatalf("sent %v before the viewer had shown %+v", r.sent, s)
	}
	r.confirm()
	r.confirm()
	if n := len(sentOf[*msg.LoginComplete](r)); n != 1 || r.Snapshot().PortalSpace {
		t.Errorf("sent LoginComplete %d times", n)
	}
}

func TestWithNoViewerEachArrivalIsImmediate(t *testing.T) {
	r := entering(Config{Live: true})
	r.teleportTo(at(farAway, 5, 5))
	var kinds []EventKind
	for _, e := range r.events {
		kinds = append(kinds, e.Kind)
	}
	if n := len(sentOf[*msg.LoginComplete](r)); n != 2 || string(kinds) != string([]EventKind{LinkChanged, Entered, Departed, Teleported}) {
		t.Errorf("sent LoginComplete %d times, with events %v", n, kinds)
	}
}

func TestEveryTeleportEnds(t *testing.T) {
	r := playing()
	for n := range 100 {
		block, _ := land.BlockAt(20+n, 100)
		if n%7 == 0 {
			r.teleportTo(at(farAway, 5, 5)) // interrupted by the next
		}
		if n == 50 {
			block = brokenBlock
		}
		r.teleportTo(at(block, 50, 50))
		if n == 50 {
			if line := r.lastLine(); !strings.Contains(line, "landblock 1010") {
				t.Fatalf("a broken landblock was told as %q", line)
			}
		} else if s := r.Snapshot(); !s.PortalSpace || s.Find(me).Current.Block() != block {
			t.Fatalf("teleport %d shows %+v", n, s)
		} else {
			r.confirm()
		}
		if got := len(sentOf[*msg.LoginComplete](r)); got != n+1 || r.Snapshot().PortalSpace {
			t.Fatalf("after teleport %d, %d are complete", n, got)
		}
	}
}

func TestAnArrivalThatCannotBeShownEndsWithItsReason(t *testing.T) {
	for reason, spoil := range map[string]func(*msg.CreateObject){
		"no such Setup": func(m *msg.CreateObject) { m.Physics.Setup = brokenSetup },
		"no model":      func(m *msg.CreateObject) { m.Physics.Setup = 0 },
		"no position":   func(m *msg.CreateObject) { m.Physics.Position.Origin[0] = 1e30 },
		"no such cell":  func(m *msg.CreateObject) { m.Physics.Position.Cell = home.Cell(0x100) },
		"took over":     func(*msg.CreateObject) {},
	} {
		r, create := playing(), creature(me, at(home, 5, 5))
		spoil(create)
		r.hear(&msg.PlayerCreate{GUID: me}, create)
		r.wait(maxJourney + time.Second)
		if line := r.lastLine(); !strings.Contains(line, reason) || len(sentOf[*msg.LoginComplete](r)) != 1 {
			t.Errorf("want %q, got %q and %v", reason, line, r.sent)
		}
	}
}

func TestNothingAfterATeleportCarriesTheOldPlace(t *testing.T) {
	r := playing()
	r.press(physics.Keys{Forward: 1})
	r.sent = nil
	r.hear(&msg.PlayerTeleport{Teleport: 1})
	r.press(physics.Keys{Forward: 1, Turn: 1})
	r.wait(2 * time.Second)
	r.hear(&msg.UpdatePosition{GUID: me, Teleport: 1, Position: at(farAway, 50, 50)})
	r.confirm()
	r.wait(3 * time.Second)

	states, positions := sentOf[*msg.MoveToState](r), sentOf[*msg.AutonomousPosition](r)
	if _, ok := r.sent[0].(*msg.LoginComplete); !ok || len(states) != 1 || len(positions) == 0 {
		t.Fatalf("sent %v", r.sent)
	}
	for _, m := range append(positions, &msg.AutonomousPosition{Position: states[0].Position, Stamps: states[0].Stamps}) {
		if m.Position.Block() != farAway || m.Stamps.Teleport != 1 {
			t.Errorf("sent %+v", m)
		}
	}
}

func TestTypedLines(t *testing.T) {
	r, door, farDoor := playing(), pillar(other, at(home, 100, 110)), pillar(third, at(home, 10, 10))
	door.Weenie.Name, farDoor.Weenie.Name = "Door", "Door"
	r.hear(door, farDoor)
	r.Type("/loc")
	if line := r.lastLine(); !strings.HasPrefix(line, "Your location is: 0xA9B40025 [100.000000 100.000000 ") {
		t.Errorf("/loc said %q", line)
	}
	r.Type("/use door")
	if r.serve(); len(r.sent) != 1 || sentOf[*msg.Use](r)[0].GUID != other {
		t.Errorf("/use sent %v", r.sent)
	}

	offline := newRig(Config{})
	offline.Type("hello")
	if line := offline.lastLine(); !strings.HasSuffix(line, "not sent: hello") {
		t.Errorf("offline it said %q", line)
	}
}
