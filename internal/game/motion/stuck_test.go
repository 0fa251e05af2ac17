package motion_test

import (
	"strings"
	"testing"
	"time"

	"acdream/internal/game/gametest"
	"acdream/internal/protocol/msg"
	"acdream/messages/play"
)

func TestAnApproachThatIsStuckGivesUpAndSaysSo(t *testing.T) {
	for _, blocked := range []bool{true, false} {
		r := gametest.Playing()
		x, y := r.Snapshot().Position.Origin.Vec2().Elem()
		goal := gametest.At(gametest.Home, x, y+25)
		r.Hear(gametest.Creature(gametest.Other, gametest.At(gametest.Home, x, y+27)))
		if blocked {
			r.Hear(gametest.Post(gametest.Third, gametest.At(gametest.Home, x-0.9, y+4)), gametest.Post(gametest.Third+1, gametest.At(gametest.Home, x+0.9, y+4)))
		}
		use := r.Try(play.Use{GUID: gametest.Other})
		stops := len(gametest.SentOf[*msg.MoveToState](r))
		r.Hear(&msg.Movement{GUID: me, Stamp: 1, ServerControl: 1, Data: goTo(goal, msg.MayRun)})
		r.Wait(10 * time.Second)

		gaveUp := use.Ended && strings.Contains(r.LastLine(), "in the way")
		told := len(gametest.SentOf[*msg.MoveToState](r)) - stops
		if gaveUp != blocked || blocked && told != 1 {
			t.Errorf("blocked: %v; the use has %+v, the chat %q, and the server was told of %d stops", blocked, use, r.LastLine(), told)
		}
	}
}
