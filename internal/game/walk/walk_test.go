package walk_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"acdream/internal/game"
	"acdream/internal/game/gametest"
	"acdream/internal/game/object"
	"acdream/internal/physics"
	"acdream/internal/protocol/msg"
	"acdream/messages/play"
)

func place(x, y float32) play.Position { return object.PositionOf(gametest.At(gametest.Home, x, y)) }

// fence returns a rig with posts from x = 90 to 110 across the player's way north.
func fence(change func(middle *msg.CreateObject)) *gametest.Rig {
	r := gametest.Entering(game.Config{Live: true, Dats: true})
	for i := range 11 {
		post := gametest.Post(gametest.Other+msg.GUID(i), gametest.At(gametest.Home, 90+2*float32(i), 110))
		if i == 5 {
			change(post)
		}
		r.Hear(post)
	}
	return r
}

func TestAWalkGoesRoundWhatIsInTheWayAndOnIntoTheNextLandblock(t *testing.T) {
	r := fence(func(*msg.CreateObject) {})
	result := r.Try(play.GoTo{Position: place(100, 260)})
	r.Wait(time.Minute)
	if at := r.Snapshot().Position; !result.Done() || !gametest.Near(at, gametest.At(gametest.Home+1, 100, 68), 1.1) || !r.Deadline().IsZero() {
		t.Errorf("it ended as %v at %v", result, at)
	}
}

func TestAWalkKeepsOutOfPortals(t *testing.T) {
	r, portal := gametest.Playing(), gametest.Post(gametest.Other, gametest.At(gametest.Home, 100, 110))
	portal.Physics.State = msg.Ethereal
	portal.Weenie.Traits = msg.Portal
	r.Hear(portal)
	result := r.Try(play.GoTo{Position: place(100, 120)})
	for range 300 {
		r.Wait(physics.Tick)
		if gametest.Near(r.Snapshot().Position, portal.Physics.Position, 2) {
			t.Fatalf("it came to %v", r.Snapshot().Position)
		}
	}
	if !result.Done() {
		t.Errorf("it ended as %v", result)
	}
}

func TestADoorThatStaysShutIsNamed(t *testing.T) {
	r := fence(func(middle *msg.CreateObject) { middle.Weenie = msg.WeenieDesc{Name: "Iron Gate", Traits: msg.Door} })
	result := r.Try(play.GoTo{Position: place(100, 120)})
	r.Wait(5 * time.Second)
	r.Hear(&msg.UseDone{})
	r.Wait(5 * time.Second)
	if uses := gametest.SentOf[*msg.Use](r); len(uses) != 1 || !strings.HasPrefix(fmt.Sprint(result.Err), "Iron Gate is in the way") {
		t.Errorf("it ended as %v, after %d uses", result, len(uses))
	}
}

func TestAKeyTakesOverFromAWalk(t *testing.T) {
	r := gametest.Playing()
	result := r.Try(play.Type{Line: "/goto 42.5N, 33.6E"})
	r.Wait(time.Second)
	r.Try(play.Move{Turn: 1})
	stopped := r.Snapshot().Position
	r.Wait(time.Second)
	if !errors.Is(result.Err, play.Cancelled) || gametest.Near(stopped, gametest.At(gametest.Home, 100, 100), 5) || !gametest.Near(stopped, r.Snapshot().Position, 0.1) {
		t.Errorf("it ended as %v, at %v and then %v", result, stopped, r.Snapshot().Position)
	}
}

func TestWithoutFilesWhatNeedsThemIsRefusedInWords(t *testing.T) {
	r := gametest.Entering(game.Config{Live: true})
	r.Hear(gametest.Creature(gametest.Other, gametest.At(gametest.Home, 100, 109)))
	for _, c := range []play.Command{play.GoTo{GUID: gametest.Other}, play.Move{Forward: 1}, play.Type{Line: "/use Someone"}} {
		if result := r.Try(c); !strings.Contains(fmt.Sprint(result.Err), "needs the game's data files") {
			t.Errorf("%#v ended as %v", c, result)
		}
	}
}

func TestGoingToAnUnknownNameSaysSo(t *testing.T) {
	r := gametest.Playing()
	if result := r.Try(play.Type{Line: "/goto wynn"}); fmt.Sprint(result.Err) != "No town, and nothing near, is called wynn." {
		t.Errorf("it ended as %v", result)
	}
}
