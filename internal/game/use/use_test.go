package use_test

import (
	"errors"
	"testing"
	"time"

	"acdream/internal/game/gametest"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/notice"
	"acdream/internal/protocol/prop"
	"acdream/messages/play"
)

const door = gametest.Other

// atDoor returns a rig with a door 7 m ahead of the player.
func atDoor() *gametest.Rig {
	r, create := gametest.Playing(), gametest.Post(door, gametest.At(gametest.Home, 100, 107))
	create.Weenie = msg.WeenieDesc{Name: "Oak Door", Traits: msg.Door}
	r.Hear(create)
	return r
}

func walkToDoor() *msg.Movement {
	return &msg.Movement{GUID: gametest.Me, Stamp: 1, ServerControl: 1, Data: msg.MoveData{
		Type: msg.MoveToObject, Target: door,
		Order: msg.Order{Bits: msg.MayRun | msg.MoveTowards, StopDistance: 2, FailDistance: 100, Speed: 1, RunRate: 1},
	}}
}

// afterUse returns the changes of keys that were reported before and after the Use.
func afterUse(r *gametest.Rig) (before, after []*msg.MoveToState) {
	list := &before
	for _, m := range r.Sent {
		switch m := m.(type) {
		case *msg.Use:
			list = &after
		case *msg.MoveToState:
			*list = append(*list, m)
		}
	}
	return before, after
}

// ACE cancels an errand at any MoveToState.
func TestNoChangeOfKeysIsReportedDuringAnErrand(t *testing.T) {
	for name, keys := range map[string]play.Move{"held throughout": {Forward: 1}, "let go before the server's order came": {}} {
		r := atDoor()
		r.Try(play.Move{Forward: 1})
		result := r.Try(play.Use{})
		r.Try(keys)
		r.Wait(120 * time.Millisecond)
		r.Hear(walkToDoor())
		r.Try(play.Face{Heading: 180})
		r.Wait(3 * time.Second)
		before, after := afterUse(r)
		if len(before) != 2 || before[1].Motion.Forward.Command != 0 || len(after) != 0 {
			t.Fatalf("%s: reported %+v before the use, and %+v after", name, before, after)
		}
		positions := gametest.SentOf[*msg.AutonomousPosition](r)
		if last := positions[len(positions)-1].Position; !gametest.Near(last, gametest.At(gametest.Home, 100, 105), 0.3) {
			t.Errorf("%s: the server last heard of the player at %v", name, last)
		}

		r.Hear(&msg.UseDone{})
		r.Wait(time.Second)
		_, after = afterUse(r)
		if !result.Done() || len(after) != int(keys.Forward) {
			t.Errorf("%s: the use ended as %v, and then reported %+v", name, result, after)
		}
	}
}

func TestANewKeyCancelsAnErrand(t *testing.T) {
	r := atDoor()
	first := r.Try(play.Use{GUID: door})
	r.Hear(walkToDoor())
	r.Try(play.Move{Sidestep: 1})
	second := r.Try(play.Use{GUID: door})
	r.Hear(&msg.UseDone{}) // of the first
	if !errors.Is(first.Err, play.Cancelled) || second.Ended {
		t.Fatalf("the uses ended as %v and %v", first, second)
	}
	r.Hear(&msg.UseDone{Code: notice.PortalLevelTooLow})
	if lines := r.Views().Chat.Lines; second.Err == nil || len(lines) != 1 || lines[0].Text != second.Err.Error() {
		t.Errorf("the second ended as %v, and the chat has %v", second, lines)
	}
}

func TestUseByNameTakesTheNearest(t *testing.T) {
	r, far := atDoor(), gametest.Post(gametest.Third, gametest.At(gametest.Home, 10, 10))
	far.Weenie.Name = "Oak Door"
	r.Hear(far)
	r.Try(play.Type{Line: "/use oakdoor"})
	if uses := gametest.SentOf[*msg.Use](r); len(uses) != 1 || uses[0].GUID != door {
		t.Errorf("sent %v", r.Sent)
	}
}

func TestUsingASignThatHasNoUseExaminesIt(t *testing.T) {
	r, sign := gametest.Playing(), gametest.Post(gametest.Other, gametest.At(gametest.Home, 100, 107))
	sign.Weenie = msg.WeenieDesc{Name: "Signpost", Traits: msg.Stuck, Flags: msg.HasUsability, Usability: prop.UseNever}
	r.Hear(sign)
	r.Try(play.Use{GUID: sign.GUID})
	asked := gametest.SentOf[*msg.Identify](r)
	if len(asked) != 1 || asked[0].GUID != sign.GUID || len(gametest.SentOf[*msg.Use](r)) > 0 {
		t.Errorf("sent %v", r.Sent)
	}
}
