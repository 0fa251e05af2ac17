package game

import (
	"testing"
	"time"

	"acdream/internal/asset/anim"
	"acdream/internal/physics"
	"acdream/internal/protocol/msg"
)

func TestACrowdTooSlowToMoveNeverHoldsUpThePlayer(t *testing.T) {
	const runners, each = 100, time.Millisecond
	r := playing()
	for n := range msg.GUID(runners) {
		m := creature(other+n, at(home, 10+float32(n), 10))
		m.Physics.Movement = &msg.MoveData{State: msg.MotionState{Forward: uint16(anim.RunForward & 0xFFFF), ForwardSpeed: 1}}
		r.hear(m)
	}
	r.press(physics.Keys{Forward: 1})
	r.wait(time.Second)
	var spent time.Duration
	r.config.Clock = func() time.Time {
		spent += each
		return r.now.Add(spent)
	}
	before := r.Snapshot()
	r.Advance(r.now.Add(time.Second))

	moved := 0
	for _, o := range r.Snapshot().Objects {
		if o.GUID != me && o.Current != before.Find(o.GUID).Current {
			moved++
		}
	}
	if ran := way(before.Position, r.Snapshot().Position).Len(); moved != int(maxAdvance/each) || ran < 3 {
		t.Errorf("%d of the crowd moved, and the player ran %v m", moved, ran)
	}
}
