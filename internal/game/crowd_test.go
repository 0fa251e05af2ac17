package game_test

import (
	"testing"
	"time"

	"acdream/internal/asset/anim"
	"acdream/internal/game"
	"acdream/internal/game/gametest"
	"acdream/internal/game/object"
	"acdream/internal/protocol/msg"
	"acdream/messages/play"
)

func TestACrowdTooSlowToMoveNeverHoldsUpThePlayer(t *testing.T) {
	const runners, each = 100, time.Millisecond
	var r *gametest.Rig
	var spent, pace time.Duration
	r = gametest.Entering(game.Config{Live: true, Viewer: true, Dats: true, Clock: func() time.Time {
		spent += pace
		return r.Now.Add(spent)
	}})
	r.Confirm()
	for n := range msg.GUID(runners) {
		m := gametest.Creature(other+n, gametest.At(home, 10+float32(n), 10))
		m.Physics.Movement = &msg.MoveData{State: msg.MotionState{Forward: uint16(anim.RunForward & 0xFFFF), ForwardSpeed: 1}}
		r.Hear(m)
	}
	r.Try(play.Move{Forward: 1})
	r.Wait(time.Second)
	pace = each
	before := r.Snapshot()
	r.Advance(r.Now.Add(time.Second))

	moved := 0
	for _, o := range r.Snapshot().Objects {
		if o.GUID != me && o.Current != before.Find(o.GUID).Current {
			moved++
		}
	}
	if ran := object.Way(before.Position, r.Snapshot().Position).Len(); moved != 20 || ran < 3 {
		t.Errorf("%d of the crowd moved, and the player ran %v m", moved, ran)
	}
}
