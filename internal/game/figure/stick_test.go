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
	if r.Wait(time.Second); gap() < 3.5 {
		t.Errorf("with no blow it is still only %v m behind", gap())
	}
}
