package figure_test

import (
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/game/gametest"
	"acdream/internal/protocol/msg"
)

func shoot(r *gametest.Rig, state msg.State, velocity mgl32.Vec3) {
	m := gametest.Post(other, gametest.At(home, 100, 102))
	m.Physics.Position.Origin[2] = 1.5
	m.Physics.State = msg.Missile | msg.AlignsToPath | state
	m.Physics.Velocity = velocity
	r.Hear(m)
}

func TestAnArrowPointsAlongItsPathAndEndsInTheGround(t *testing.T) {
	r := gametest.Playing()
	shoot(r, msg.Gravity, mgl32.Vec3{20, 0, 4.9})
	for _, want := range []mgl32.Vec3{{20, 0, 0}, {20, 0, -4.9}} {
		r.Wait(500 * time.Millisecond)
		if front := r.Drawn(other).Current.Rotation.Rotate(mgl32.Vec3{0, 1, 0}); front.Sub(want.Normalize()).Len() > 0.03 {
			t.Errorf("it points along %v, flying along %v", front, want)
		}
	}
	r.Wait(3 * time.Second)
	// It comes down to the ground after 1.25 s.
	if at := r.Drawn(other).Current.Origin; at.Sub(mgl32.Vec3{125, 102, 0}).Len() > 1 || len(r.Views().Objects.Others) > 0 {
		t.Errorf("it ended at %v, and %d things can be selected", at, len(r.Views().Objects.Others))
	}
}

func TestABoltThatHasHitLeavesOnlyItsBurst(t *testing.T) {
	r := gametest.Playing()
	shoot(r, 0, mgl32.Vec3{0, 15, 0})
	r.Wait(time.Second)
	r.Hear(&msg.SetState{GUID: other, Stamp: 1, State: msg.Missile | msg.NoDraw}, &msg.VectorUpdate{GUID: other, Stamp: 1})
	r.Wait(time.Second)
	if d := r.Drawn(other); d == nil || d.Translucency != 1 || d.Current.Origin.Sub(mgl32.Vec3{100, 117, 1.5}).Len() > 0.6 {
		t.Errorf("it is drawn as %+v", d)
	}
}
