package game

import (
	"math"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/asset/anim"
	"acdream/internal/outdoors/land"
	"acdream/internal/physics"
	"acdream/internal/protocol/msg"
)

func doing(c anim.Command, speed float32) msg.MoveData {
	return msg.MoveData{State: msg.MotionState{Forward: uint16(c), ForwardSpeed: speed}}
}

func running(speed float32) msg.MoveData { return doing(anim.RunForward, speed) }

func goTo(p land.Position, bits uint32) msg.MoveData {
	return msg.MoveData{Type: msg.MoveToPosition, Order: msg.Order{
		Cell: p.Cell, Origin: p.Origin, Bits: bits | msg.MoveTowards,
		StopDistance: 0.5, FailDistance: math.MaxFloat32, Speed: 1, RunRate: 1, Heading: 270,
	}}
}

func TestACorrectionIsSmooth(t *testing.T) {
	r := playing()
	r.hear(creature(other, at(home, 10, 190)))
	r.wait(physics.Tick)
	to := at(home+1, 10, 1) // 3 m on, over the border
	r.hear(&msg.UpdatePosition{GUID: other, Stamp: 1, Position: to})
	last := r.drawn(other).Current
	for range 45 {
		r.wait(physics.Tick)
		o := r.drawn(other)
		if o.Previous != last || !near(o.Previous, o.Current, 0.5) {
			t.Fatalf("it jumped from %v through %v to %v", last, o.Previous, o.Current)
		}
		last = o.Current
	}
	if !near(last, to, 0.01) {
		t.Errorf("it ended at %v", last)
	}
}

func TestAJumpOutlastsAPositionUpdate(t *testing.T) {
	r, rising := playing(), at(home, 10, 10)
	rising.Origin[2] = 0.2
	r.hear(creature(other, at(home, 10, 10)),
		&msg.VectorUpdate{GUID: other, Stamp: 1, Velocity: mgl32.Vec3{0, 0, 6}},
		&msg.UpdatePosition{GUID: other, Stamp: 1, Position: rising})
	r.wait(600 * time.Millisecond)
	if z := r.drawn(other).Current.Origin.Z(); z < 1.8 {
		t.Errorf("it is %v m up", z)
	}
}

func TestOrdersAreCarriedOut(t *testing.T) {
	start, east := at(home, 10, 10), at(home, 20, 10)
	chase := goTo(start, msg.MayRun)
	chase.Type, chase.Target = msg.MoveToObject, third
	for name, c := range map[string]struct {
		order   msg.MoveData
		end     land.Position
		heading float64
	}{
		"walk":               {goTo(east, msg.MayWalk), east, 90},
		"run, and then face": {goTo(east, msg.MayRun|msg.UseFinalHeading), east, 270},
		"chase":              {chase, at(home, 10, 2), 180},
		"turn to a heading":  {msg.MoveData{Type: msg.TurnToHeading, Order: msg.Order{Speed: 1, Heading: 300}}, start, 300},
		"turn to an object":  {msg.MoveData{Type: msg.TurnToObject, Target: third, Order: msg.Order{Speed: 1}}, start, 180},
	} {
		t.Run(name, func(t *testing.T) {
			r, ghost := playing(), pillar(third, at(home, 10, 2))
			ghost.Physics.State = msg.Ethereal
			r.hear(creature(other, start), ghost, &msg.Movement{GUID: other, Stamp: 1, Data: c.order})
			r.wait(10 * time.Second)
			got := r.drawn(other)
			if !near(got.Current, c.end, 0.51) || math.Abs(float64(got.Current.Heading())-c.heading) > 2 || got.Previous != got.Current {
				t.Errorf("it is at %v facing %v, want still at %v facing %v", got.Current, got.Current.Heading(), c.end, c.heading)
			}
		})
	}
}

func TestACreatureRunningAtAWallStaysThisSide(t *testing.T) {
	r := playing()
	r.hear(creature(other, at(home, 10, 10)), pillar(third, at(home, 10, 15)), &msg.Movement{GUID: other, Stamp: 1, Data: running(3)})
	r.wait(3 * time.Second)
	if got := r.drawn(other).Current; !near(got, at(home, 10, 13.52), 0.1) {
		t.Errorf("it is at %v", got)
	}
}

func TestAnOpenDoorLetsThePlayerThrough(t *testing.T) {
	r := playing()
	r.hear(pillar(other, at(home, 100, 103)))
	r.press(physics.Keys{Forward: 1})
	r.wait(time.Second)
	if y := r.Snapshot().Position.Origin.Y(); y > 102 {
		t.Fatalf("ran through the closed door to y=%v", y)
	}
	r.hear(&msg.SetState{GUID: other, Stamp: 1, State: msg.Ethereal})
	r.wait(time.Second)
	if y := r.Snapshot().Position.Origin.Y(); y < 105 {
		t.Errorf("stopped at y=%v by the open door", y)
	}
}

func TestRunningIsReported(t *testing.T) {
	r := playing()
	r.press(physics.Keys{Forward: 1})
	r.wait(2 * time.Second)
	r.press(physics.Keys{})
	end := r.Snapshot().Position
	r.wait(5 * time.Second)

	if !near(end, at(home, 100, 100+2*7.667), 0.05) {
		t.Errorf("2 s at run skill 100 ended at %v", end)
	}
	states, positions := sentOf[*msg.MoveToState](r), sentOf[*msg.AutonomousPosition](r)
	if len(states) != 2 || len(positions) != 1 {
		t.Fatalf("sent %d states and %d positions, want 2 and 1", len(states), len(positions))
	}
	if m := states[0].Motion; m.HoldKey != msg.HoldRun || m.Forward.Command != uint32(anim.WalkForward) || !states[0].OnGround {
		t.Errorf("set off with %+v", states[0])
	}
	if m := states[1]; m.Motion.Forward.Command != 0 || m.Position != end {
		t.Errorf("stopped with %+v", m)
	}
}

func TestBurdenSlowsThePlayer(t *testing.T) {
	r := playing()
	r.hear(&msg.OwnInt{OwnKey: msg.OwnKey{Key: 5}, Value: 2 * 100 * 150})
	r.press(physics.Keys{Forward: 1})
	r.wait(time.Second)
	if got := r.Snapshot().Position; !near(got, at(home, 100, 104), 0.05) {
		t.Errorf("1 s at twice the capacity ended at %v", got)
	}
}

func TestAJumpIsReportedFromTakeOffToLanding(t *testing.T) {
	r := playing()
	r.press(physics.Keys{Jump: true})
	r.wait(time.Second)
	if s := r.Snapshot(); s.JumpCharge != 1 || !sentOf[*msg.MoveToState](r)[0].LongJump {
		t.Errorf("charge %v, sent %+v", s.JumpCharge, r.sent)
	}
	r.press(physics.Keys{})
	r.wait(3 * time.Second)
	jumps, positions := sentOf[*msg.Jump](r), sentOf[*msg.AutonomousPosition](r)
	if len(jumps) != 1 || jumps[0].Power != 1 || !mgl32.FloatEqualThreshold(jumps[0].Velocity.Z(), 5.662, 0.001) {
		t.Fatalf("sent %+v", jumps)
	}
	if last := positions[len(positions)-1]; !last.OnGround || !near(last.Position, at(home, 100, 100), 0.01) {
		t.Errorf("last reported %+v", last)
	}
}

func TestOnlyAForcedPositionMovesThePlayer(t *testing.T) {
	r, elsewhere := playing(), at(home, 50, 50)
	r.hear(&msg.UpdatePosition{GUID: me, Stamp: 1, Position: elsewhere}, &msg.Movement{GUID: me, Stamp: 1, Autonomous: true, Data: running(1)})
	r.wait(time.Second)
	if got := r.Snapshot().Position; !near(got, at(home, 100, 100), 0.01) {
		t.Fatalf("an echo moved the player to %v", got)
	}
	r.hear(&msg.UpdatePosition{GUID: me, Stamp: 2, ForcePosition: 1, Position: elsewhere})
	r.press(physics.Keys{Turn: 1})
	if m := sentOf[*msg.MoveToState](r)[0]; !near(m.Position, elsewhere, 0.01) || m.Stamps.ForcePosition != 1 {
		t.Errorf("then reported %+v", m)
	}
}

func TestThePlayerObeysAnOrderUntilAKeyIsPressed(t *testing.T) {
	r, goal := playing(), at(home, 100, 105)
	r.hear(&msg.Movement{GUID: me, Stamp: 1, ServerControl: 1, Data: goTo(goal, msg.MayRun)})
	r.wait(1500 * time.Millisecond)
	positions := sentOf[*msg.AutonomousPosition](r)
	if last := positions[len(positions)-1]; !near(last.Position, goal, 0.51) || last.Stamps.ServerControl != 1 {
		t.Fatalf("last reported %+v", last)
	}

	r.hear(&msg.Movement{GUID: me, Stamp: 2, ServerControl: 2, Data: goTo(at(home, 100, 150), msg.MayRun)})
	r.press(physics.Keys{Turn: 1})
	r.wait(time.Second)
	if got := r.Snapshot().Position; !near(got, goal, 0.51) {
		t.Errorf("the player went on to %v", got)
	}
}

func TestTheDeadDoNotRun(t *testing.T) {
	r := playing()
	r.hear(&msg.Movement{GUID: me, Stamp: 1, ServerControl: 1, Data: doing(anim.Dead, 1)})
	r.press(physics.Keys{Forward: 1})
	r.wait(time.Second)
	if got := r.Snapshot().Position; !near(got, at(home, 100, 100), 0.01) || len(r.sent) != 0 {
		t.Errorf("moved to %v and sent %v", got, r.sent)
	}
}

func TestAnIdleBotNeverSteps(t *testing.T) {
	for _, dats := range []bool{false, true} {
		r := entering(Config{Live: true, Dats: dats})
		r.hear(creature(other, at(home, 10, 10)), &msg.Movement{GUID: other, Stamp: 1, Data: running(1)})
		r.wait(time.Second)
		if _, due := r.NextStep(); due || r.steps != 0 {
			t.Errorf("with dats %v: a step is due (%v), after %d", dats, due, r.steps)
		}
	}
}

func TestABotWithDatsWalksWhenOrdered(t *testing.T) {
	r, goal := entering(Config{Live: true, Dats: true}), at(home, 100, 105)
	r.hear(&msg.Movement{GUID: me, Stamp: 1, Data: goTo(goal, msg.MayRun)})
	r.wait(5 * time.Second)
	if _, due := r.NextStep(); due || !near(r.Snapshot().Position, goal, 0.51) {
		t.Errorf("at %v, with a step due: %v", r.Snapshot().Position, due)
	}
}

func TestWalkingOffline(t *testing.T) {
	r, high := newRig(Config{Viewer: true, Dats: true}), at(home, 100, 190)
	high.Origin[2] = 300
	r.Place(high, false)
	r.serve()
	r.confirm()
	r.press(physics.Keys{Forward: 1, Walk: true})
	r.wait(time.Second)
	if s := r.Snapshot(); !near(s.Find(s.Player).Current, at(home+1, 100, 0.6), 0.05) || len(r.sent) != 0 {
		t.Errorf("at %v, having sent %v", s.Position, r.sent)
	}
	r.Fly()
	if _, due := r.NextStep(); due || r.Take().Follow.Cell != 0 || len(r.Snapshot().Objects) != 0 {
		t.Error("the player is still there after flying off")
	}
}

// BenchmarkCrowdStep is one step and one snapshot of 200 people on the move.
func BenchmarkCrowdStep(b *testing.B) {
	r, circling := playing(), running(0.5)
	circling.State.Turn, circling.State.TurnSpeed = uint16(anim.TurnRight&0xFFFF), 1
	for n := range 200 {
		guid := other + msg.GUID(n)
		r.hear(creature(guid, at(home, float32(10+n%15*4), float32(10+n/15*4))), &msg.Movement{GUID: guid, Stamp: 1, Data: circling})
	}
	b.ReportAllocs()
	for b.Loop() {
		r.wait(physics.Tick)
		r.Snapshot()
	}
}
