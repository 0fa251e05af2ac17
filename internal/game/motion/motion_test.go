package motion_test

import (
	"math"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/asset/anim"
	"acdream/internal/game"
	"acdream/internal/game/gametest"
	"acdream/internal/outdoors/land"
	"acdream/internal/physics"
	"acdream/internal/protocol/msg"
	"acdream/messages/play"
)

const (
	home  = gametest.Home
	me    = gametest.Me
	other = gametest.Other
	third = gametest.Third
)

func doing(c anim.Command, speed float32) msg.MoveData {
	return msg.MoveData{State: msg.MotionState{Forward: uint16(c), ForwardSpeed: speed}}
}

func goTo(p land.Position, bits uint32) msg.MoveData {
	return msg.MoveData{Type: msg.MoveToPosition, Order: msg.Order{
		Cell: p.Cell, Origin: p.Origin, Bits: bits | msg.MoveTowards,
		StopDistance: 0.5, FailDistance: math.MaxFloat32, Speed: 1, RunRate: 1, Heading: 270,
	}}
}

func TestACorrectionIsSmooth(t *testing.T) {
	r := gametest.Playing()
	r.Hear(gametest.Creature(other, gametest.At(home, 10, 190)))
	r.Wait(physics.Tick)
	to := gametest.At(home+1, 10, 1) // 3 m on, over the border
	r.Hear(&msg.UpdatePosition{GUID: other, Stamp: 1, Position: to})
	last := r.Drawn(other).Current
	for range 45 {
		r.Wait(physics.Tick)
		o := r.Drawn(other)
		if o.Previous != last || !gametest.Near(o.Previous, o.Current, 0.5) {
			t.Fatalf("it jumped from %v through %v to %v", last, o.Previous, o.Current)
		}
		last = o.Current
	}
	if !gametest.Near(last, to, 0.01) {
		t.Errorf("it ended at %v", last)
	}
}

func TestAJumpOutlastsAPositionUpdate(t *testing.T) {
	r, rising := gametest.Playing(), gametest.At(home, 10, 10)
	rising.Origin[2] = 0.2
	r.Hear(gametest.Creature(other, gametest.At(home, 10, 10)),
		&msg.VectorUpdate{GUID: other, Stamp: 1, Velocity: mgl32.Vec3{0, 0, 6}},
		&msg.UpdatePosition{GUID: other, Stamp: 1, Position: rising})
	r.Wait(600 * time.Millisecond)
	if z := r.Drawn(other).Current.Origin.Z(); z < 1.8 {
		t.Errorf("it is %v m up", z)
	}
}

func TestOrdersAreCarriedOut(t *testing.T) {
	start, east := gametest.At(home, 10, 10), gametest.At(home, 20, 10)
	chase := goTo(start, msg.MayRun)
	chase.Type, chase.Target = msg.MoveToObject, third
	for name, c := range map[string]struct {
		order   msg.MoveData
		end     land.Position
		heading float64
	}{
		"walk":               {goTo(east, msg.MayWalk), east, 90},
		"run, and then face": {goTo(east, msg.MayRun|msg.UseFinalHeading), east, 270},
		"chase":              {chase, gametest.At(home, 10, 2), 180},
		"turn to a heading":  {msg.MoveData{Type: msg.TurnToHeading, Order: msg.Order{Speed: 1, Heading: 300}}, start, 300},
		"turn to an object":  {msg.MoveData{Type: msg.TurnToObject, Target: third, Order: msg.Order{Speed: 1}}, start, 180},
	} {
		t.Run(name, func(t *testing.T) {
			r, ghost := gametest.Playing(), gametest.Post(third, gametest.At(home, 10, 2))
			ghost.Physics.State = msg.Ethereal
			r.Hear(gametest.Creature(other, start), ghost, &msg.Movement{GUID: other, Stamp: 1, Data: c.order})
			r.Wait(10 * time.Second)
			got := r.Drawn(other)
			if !gametest.Near(got.Current, c.end, 0.51) || math.Abs(float64(got.Current.Heading())-c.heading) > 2 || got.Previous != got.Current {
				t.Errorf("it is at %v facing %v, want still at %v facing %v", got.Current, got.Current.Heading(), c.end, c.heading)
			}
		})
	}
}

func TestACreatureRunningAtAWallStaysThisSide(t *testing.T) {
	r := gametest.Playing()
	r.Hear(gametest.Creature(other, gametest.At(home, 10, 10)), gametest.Post(third, gametest.At(home, 10, 15)), &msg.Movement{GUID: other, Stamp: 1, Data: gametest.Running(3)})
	r.Wait(3 * time.Second)
	if got := r.Drawn(other).Current; !gametest.Near(got, gametest.At(home, 10, 13.52), 0.1) {
		t.Errorf("it is at %v", got)
	}
}

func TestAnOpenDoorLetsThePlayerThrough(t *testing.T) {
	r := gametest.Playing()
	r.Hear(gametest.Post(other, gametest.At(home, 100, 103)))
	r.Try(play.Move{Forward: 1})
	r.Wait(time.Second)
	if y := r.Snapshot().Position.Origin.Y(); y > 102 {
		t.Fatalf("ran through the closed door to y=%v", y)
	}
	r.Hear(&msg.SetState{GUID: other, Stamp: 1, State: msg.Ethereal})
	r.Wait(time.Second)
	if y := r.Snapshot().Position.Origin.Y(); y < 105 {
		t.Errorf("stopped at y=%v by the open door", y)
	}
}

func TestRunningIsReported(t *testing.T) {
	r := gametest.Playing()
	r.Try(play.Move{Forward: 1})
	r.Wait(2 * time.Second)
	r.Try(play.Move{})
	end := r.Snapshot().Position
	r.Wait(5 * time.Second)

	if !gametest.Near(end, gametest.At(home, 100, 100+2*7.667), 0.05) {
		t.Errorf("2 s at run skill 100 ended at %v", end)
	}
	states, positions := gametest.SentOf[*msg.MoveToState](r), gametest.SentOf[*msg.AutonomousPosition](r)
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
	r := gametest.Playing()
	r.Hear(&msg.OwnInt{OwnKey: msg.OwnKey{Key: 5}, Value: 2 * 100 * 150})
	r.Try(play.Move{Forward: 1})
	r.Wait(time.Second)
	if got := r.Snapshot().Position; !gametest.Near(got, gametest.At(home, 100, 104), 0.05) {
		t.Errorf("1 s at twice the capacity ended at %v", got)
	}
}

func TestAJumpIsReportedFromTakeOffToLanding(t *testing.T) {
	r := gametest.Playing()
	r.Try(play.Move{Jump: true})
	r.Wait(time.Second)
	if s := r.Snapshot(); s.JumpCharge != 1 || !gametest.SentOf[*msg.MoveToState](r)[0].LongJump {
		t.Errorf("charge %v, sent %+v", s.JumpCharge, r.Sent)
	}
	r.Try(play.Move{})
	r.Wait(3 * time.Second)
	jumps, positions := gametest.SentOf[*msg.Jump](r), gametest.SentOf[*msg.AutonomousPosition](r)
	if len(jumps) != 1 || jumps[0].Power != 1 || !mgl32.FloatEqualThreshold(jumps[0].Velocity.Z(), 5.662, 0.001) {
		t.Fatalf("sent %+v", jumps)
	}
	if last := positions[len(positions)-1]; !last.OnGround || !gametest.Near(last.Position, gametest.At(home, 100, 100), 0.01) {
		t.Errorf("last reported %+v", last)
	}
}

func TestOnlyAForcedPositionMovesThePlayer(t *testing.T) {
	r, elsewhere := gametest.Playing(), gametest.At(home, 50, 50)
	r.Hear(&msg.UpdatePosition{GUID: me, Stamp: 1, Position: elsewhere}, &msg.Movement{GUID: me, Stamp: 1, Autonomous: true, Data: gametest.Running(1)})
	r.Wait(time.Second)
	if got := r.Snapshot().Position; !gametest.Near(got, gametest.At(home, 100, 100), 0.01) {
		t.Fatalf("an echo moved the player to %v", got)
	}
	r.Hear(&msg.UpdatePosition{GUID: me, Stamp: 2, ForcePosition: 1, Position: elsewhere})
	r.Try(play.Move{Turn: 1})
	if m := gametest.SentOf[*msg.MoveToState](r)[0]; !gametest.Near(m.Position, elsewhere, 0.01) || m.Stamps.ForcePosition != 1 {
		t.Errorf("then reported %+v", m)
	}
}

func TestThePlayerObeysAnOrderUntilAKeyIsPressed(t *testing.T) {
	r, goal := gametest.Playing(), gametest.At(home, 100, 105)
	r.Hear(&msg.Movement{GUID: me, Stamp: 1, ServerControl: 1, Data: goTo(goal, msg.MayRun)})
	r.Wait(1500 * time.Millisecond)
	positions := gametest.SentOf[*msg.AutonomousPosition](r)
	if last := positions[len(positions)-1]; !gametest.Near(last.Position, goal, 0.51) || last.Stamps.ServerControl != 1 {
		t.Fatalf("last reported %+v", last)
	}

	r.Hear(&msg.Movement{GUID: me, Stamp: 2, ServerControl: 2, Data: goTo(gametest.At(home, 100, 150), msg.MayRun)})
	r.Try(play.Move{Turn: 1})
	r.Wait(time.Second)
	if got := r.Snapshot().Position; !gametest.Near(got, goal, 0.51) {
		t.Errorf("the player went on to %v", got)
	}
}

func TestTheDeadDoNotRun(t *testing.T) {
	r := gametest.Playing()
	r.Hear(&msg.Movement{GUID: me, Stamp: 1, ServerControl: 1, Data: doing(anim.Dead, 1)})
	r.Try(play.Move{Forward: 1})
	r.Wait(time.Second)
	if got := r.Snapshot().Position; !gametest.Near(got, gametest.At(home, 100, 100), 0.01) || len(r.Sent) != 0 {
		t.Errorf("moved to %v and sent %v", got, r.Sent)
	}
}

func TestAnIdleBotNeverSteps(t *testing.T) {
	for _, dats := range []bool{false, true} {
		r := gametest.Entering(game.Config{Live: true, Dats: dats})
		r.Hear(gametest.Creature(other, gametest.At(home, 10, 10)), &msg.Movement{GUID: other, Stamp: 1, Data: gametest.Running(1)})
		r.Wait(time.Second)
		if due, stepped := r.Deadline(), r.Snapshot().Seconds; !due.IsZero() || stepped > physics.Tick.Seconds() { // one finds the ground
			t.Errorf("with dats %v: a step is due at %v, after %v s of steps", dats, due, stepped)
		}
	}
}

func TestABotWithDatsWalksWhenOrdered(t *testing.T) {
	r, goal := gametest.Entering(game.Config{Live: true, Dats: true}), gametest.At(home, 100, 105)
	r.Hear(&msg.Movement{GUID: me, Stamp: 1, Data: goTo(goal, msg.MayRun)})
	r.Wait(5 * time.Second)
	if due := !r.Deadline().IsZero(); due || !gametest.Near(r.Snapshot().Position, goal, 0.51) {
		t.Errorf("at %v, with a step due: %v", r.Snapshot().Position, due)
	}
}

func TestWalkingOffline(t *testing.T) {
	r, high := gametest.New(game.Config{Viewer: true, Dats: true}), gametest.At(home, 100, 190)
	high.Origin[2] = 300
	r.Place(high, false)
	r.Serve()
	r.Confirm()
	r.Try(play.Move{Forward: 1, Walk: true})
	r.Wait(time.Second)
	if s := r.Snapshot(); !gametest.Near(s.Find(s.Player).Current, gametest.At(home+1, 100, 0.6), 0.05) || len(r.Sent) != 0 {
		t.Errorf("at %v, having sent %v", s.Position, r.Sent)
	}
	r.Fly()
	if due := !r.Deadline().IsZero(); due || r.Take().Follow.Cell != 0 || len(r.Snapshot().Objects) != 0 {
		t.Error("the player is still there after flying off")
	}
}

// BenchmarkCrowdStep is one step and one snapshot of 200 people on the move.
func BenchmarkCrowdStep(b *testing.B) {
	r, circling := gametest.Playing(), gametest.Running(0.5)
	circling.State.Turn, circling.State.TurnSpeed = uint16(anim.TurnRight&0xFFFF), 1
	for n := range 200 {
		guid := other + msg.GUID(n)
		r.Hear(gametest.Creature(guid, gametest.At(home, float32(10+n%15*4), float32(10+n/15*4))), &msg.Movement{GUID: guid, Stamp: 1, Data: circling})
	}
	b.ReportAllocs()
	for b.Loop() {
		r.Wait(physics.Tick)
		r.Snapshot()
	}
}

func TestSteeringTurnsTheRunAndIsReportedSoon(t *testing.T) {
	r := gametest.Playing()
	r.Try(play.Move{Forward: 1})
	r.Try(play.Face{Heading: 90})
	r.Wait(250*time.Millisecond + 2*physics.Tick)
	reports := gametest.SentOf[*msg.AutonomousPosition](r)
	if len(reports) != 1 || math.Abs(float64(reports[0].Position.Heading()-90)) > 0.1 || reports[0].Position.Origin.X() <= 100 {
		t.Fatalf("reported %+v", reports)
	}
	r.Wait(time.Second / 2)
	if len(gametest.SentOf[*msg.AutonomousPosition](r)) != 1 {
		t.Error("the quick reports outlast the steering")
	}
}
