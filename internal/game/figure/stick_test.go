package figure_test

import (
	"testing"
	"time"

	"acdream/internal/game/gametest"
	"acdream/internal/game/object"
	"acdream/internal/protocol/msg"
	"acdream/messages/play"
)

// ACE sends no position while a monster sticks to its target.
func TestAnAttackerKeepsUpWithItsTargetForASecondAfterEachBlow(t *testing.T) {
	r := gametest.Playing()
	r.Person.Setup.Radius = 0.5
	r.Hear(gametest.Creature(other, gametest.At(home, 100, 98.5)))
	gap := func() float32 { return object.Way(r.Drawn(other).Current, r.Drawn(me).Current).Len() }
	r.Try(play.Move{Forward: 1, Walk: true})
	for blow := range msg.Stamp(4) {
		r.Hear(&msg.Movement{GUID: other, Stamp: blow + 1, Data: msg.MoveData{Options: 1, Target: me}})
		r.Wait(time.Second)
		if gap() < 1.2 || gap() > 1.5 {
			t.Fatalf("a second after blow %d it is %v m behind", blow, gap())
		}
	}
	r.Wait(time.Second)
	if gap() < 3.5 {
		t.Errorf("with no blow it is still only %v m behind", gap())
	}
}

// Two who charge at each other can both arrive at the same spot.
func TestAnAttackerStepsOutOfItsTarget(t *testing.T) {
	for _, northM := range []float32{99.4, 99.9, 100} {
		r := gametest.Playing()
		r.Person.Setup.Radius = 0.5
		r.Hear(gametest.Creature(other, gametest.At(home, 100, northM)))
		r.Hear(&msg.Movement{GUID: other, Stamp: 1, Data: msg.MoveData{Options: 1, Target: me}})
		r.Wait(time.Second)
		if gap := object.Way(r.Drawn(other).Current, r.Drawn(me).Current).Len(); gap < 1.2 || gap > 1.5 {
			t.Errorf("from %v m north, it ends %v m away", northM, gap)
		}
	}
}
