package physics_test

import (
	"math"
	"testing"
	"time"

	"acdream/dat"
	"acdream/internal/asset/anim"
	"acdream/internal/physics"
)

// oddPose is the only animation of motions that poses a part.
const oddPose = 1

// motions is a human's table at its barest: as in retail, walking and running travel by their position frames.
func motions(links ...dat.Pair[uint32, dat.Link]) *anim.Table {
	cycle := func(command anim.Command, data dat.MotionData) dat.Pair[uint32, dat.MotionData] {
		return dat.Pair[uint32, dat.MotionData]{Key: 0x3D0000 | uint32(command)&0xFFFFFF, Value: data}
	}
	travel := func(decimetres uint32) dat.MotionData {
		return dat.MotionData{Anims: []dat.AnimData{{AnimID: decimetres, HighFrame: -1, Framerate: 30}}}
	}
	record := &dat.MotionTable{
		DefaultStyle:  uint32(anim.NonCombat),
		StyleDefaults: dat.Map[uint32, uint32]{{Key: uint32(anim.NonCombat), Value: uint32(anim.Ready)}},
		Cycles: dat.Map[uint32, dat.MotionData]{
			cycle(anim.Ready, travel(0)), cycle(anim.Falling, travel(0)), cycle(anim.WalkForward, travel(26)), cycle(anim.RunForward, travel(40)),
		},
		Links: links,
		Modifiers: dat.Map[uint32, dat.MotionData]{
			cycle(anim.TurnRight, dat.MotionData{Omega: vec{0, 0, -1.5}}), cycle(anim.SideStepRight, dat.MotionData{Velocity: vec{1.25, 0, 0}}),
		},
	}
	return anim.NewTable(record, func(decimetres uint32) *dat.Animation {
		if decimetres == oddPose {
			return &dat.Animation{PartFrames: []dat.AnimFrame{{Frames: make([]dat.Frame, 1)}}}
		}
		return &dat.Animation{PosFrames: []dat.Frame{frame(vec{0, float32(decimetres) / 300, 0})}, PartFrames: make([]dat.AnimFrame, 1)}
	})
}

type player struct {
	physics.Walker
	space *physics.Space
}

func newPlayer(t *testing.T) *player {
	t.Helper()
	tr := field(t)
	return &player{physics.Walker{Body: tr.Body, Player: anim.NewPlayer(motions()), Ability: physics.Ability{Run: 100, Jump: 100}}, &tr.Space}
}

func (p *player) hold(keys physics.Keys, ticks int) (last physics.Stride) {
	for range ticks {
		last = p.Step(p.space, keys)
	}
	return last
}

func (p *player) moved() vec { return p.Body.Position().Origin.Sub(vec{100, 100, rest}) }

func TestOneSecondOfEachKey(t *testing.T) {
	for _, c := range []struct {
		keys    physics.Keys
		want    vec
		heading float32
	}{
		{physics.Keys{Forward: 1}, vec{0, 7.67, 0}, 0},
		{physics.Keys{Forward: 1, Walk: true}, vec{0, 2.6, 0}, 0},
		{physics.Keys{Forward: -1, Walk: true}, vec{0, -1.69, 0}, 0},
		{physics.Keys{Sidestep: -1, Walk: true}, vec{-1.56, 0, 0}, 0},
		{physics.Keys{Sidestep: 1}, vec{2.99, 0, 0}, 0},
		{physics.Keys{Turn: 1}, vec{}, 128.9},
		{physics.Keys{Turn: -1, Walk: true}, vec{}, 360 - 85.9},
	} {
		p := newPlayer(t)
		p.hold(c.keys, 30)
		if heading := p.Body.Position().Heading(); p.moved().Sub(c.want).Len() > 0.005 || math.Abs(float64(heading-c.heading)) > 0.1 {
			t.Errorf("%+v: moved %v, heading %g; want %v, %g", c.keys, p.moved(), heading, c.want, c.heading)
		}
	}
}

func TestJumpHeight(t *testing.T) {
	const full = 22.2*100/1400 + 0.05
	for ticks, want := range map[int]float32{1: 0.35, 15: full / 2, 30: full, 90: full} {
		p := newPlayer(t)
		p.hold(physics.Keys{Jump: true}, ticks)
		if stride := p.hold(physics.Keys{}, 1); !stride.Jumped || stride.Jump.Power != min(float32(ticks)/30, 1) {
			t.Fatalf("charged for %d ticks: %+v", ticks, stride)
		}
		var top float32
		for range 60 {
			p.hold(physics.Keys{}, 1)
			top = max(top, p.moved()[2])
		}
		if math.Abs(float64(top-want)) > 0.002 || p.moved().Len() > 0.001 || !p.Body.Grounded() {
			t.Errorf("charged for %d ticks: rose %g m and came down %v away, want %g m", ticks, top, p.moved(), want)
		}
	}
}

func TestStandingLongJump(t *testing.T) {
	p := newPlayer(t)
	p.hold(physics.Keys{Jump: true}, 1)
	if p.hold(physics.Keys{Jump: true, Forward: 1, Walk: true}, 29); p.moved().Len() > 0.001 || !p.Poised() {
		t.Fatalf("moved %v while poised (%t)", p.moved(), p.Poised())
	}
	jump := p.hold(physics.Keys{Forward: 1, Walk: true}, 1).Jump
	if jump.Velocity.Sub(vec{0, 3.12, 5.662}).Len() > 0.001 {
		t.Errorf("took off at %v", jump.Velocity)
	}
	p.hold(physics.Keys{Forward: -1, Sidestep: 1, Turn: 1, Jump: true}, 29)
	if got := p.moved(); got[0] != 0 || math.Abs(float64(got[1]-3.12)) > 0.001 || p.Body.Position().Heading() < 120 || p.Charge() != 0 {
		t.Errorf("after a second in the air: moved %v, heading %g, charge %g; keys should only turn it", got, p.Body.Position().Heading(), p.Charge())
	}
	// 1.155 s of flight, then a bounce and a skid of about a metre.
	if p.hold(physics.Keys{}, 60); p.moved()[1] < 4.4 || p.moved()[1] > 4.8 || p.Body.Velocity() != (vec{}) {
		t.Errorf("ended %v away at %v m/s", p.moved(), p.Body.Velocity())
	}
}

func TestLeavingTheGroundAndLandingDropTheQueuedLinks(t *testing.T) {
	const wave = 0x13000087
	// Ten seconds of standing still, which nothing must wait for.
	slow := dat.MotionData{Anims: []dat.AnimData{{AnimID: oddPose, HighFrame: -1, Framerate: 0.1}}}
	for _, to := range []anim.Command{wave, anim.Falling} {
		p := newPlayer(t)
		p.Player = anim.NewPlayer(motions(dat.Pair[uint32, dat.Link]{
			Key: dat.MotionKey(uint32(anim.NonCombat), uint32(anim.Ready)), Value: dat.Link{Motions: dat.Map[uint32, dat.MotionData]{{Key: uint32(to), Value: slow}}},
		}))
		rested := p.hold(physics.Keys{}, 1).Pose
		p.Player.Act(anim.Drive{Command: wave, Speed: 1})
		p.hold(physics.Keys{Jump: true}, 5)
		if pose := p.hold(physics.Keys{}, 3).Pose; to == wave && len(pose) != len(rested) {
			t.Error("still waving in the air")
		}
		p.hold(physics.Keys{}, 30)
		if p.hold(physics.Keys{Forward: 1}, 30); p.moved()[1] < 7.6 {
			t.Errorf("with a slow link to %08X, ran %v in the second after landing", to, p.moved())
		}
	}
}

func TestTakeOffSpeedIsLimited(t *testing.T) {
	p := newPlayer(t)
	p.hold(physics.Keys{Forward: 1, Sidestep: 1, Jump: true}, 5)
	v := p.hold(physics.Keys{Forward: 1, Sidestep: 1}, 1).Jump.Velocity
	if speed := v.Vec2().Len(); math.Abs(float64(speed-7.667)) > 0.001 || v[0] <= 0 {
		t.Errorf("took off at %v, want 7.667 m/s to the front and right", v)
	}
}

func TestExhaustionTakesAwaySkills(t *testing.T) {
	a := physics.Ability{Run: 800, Jump: 800, Exhausted: true}
	if rate, height := a.RunRate(1), a.JumpHeight(1, 1); rate != 1 || height != 0.35 {
		t.Errorf("run rate %g and jump height %g, want 1 and 0.35", rate, height)
	}
}

func TestRunRatePeaksAtExactly800(t *testing.T) {
	if at, above := (physics.Ability{Run: 800}).RunRate(1), (physics.Ability{Run: 801}).RunRate(1); at != 4.5 || above > 3.75 {
		t.Errorf("run rate %g at skill 800 and %g at 801, want 4.5 and under 3.75", at, above)
	}
}

func TestClock(t *testing.T) {
	var c physics.Clock
	for _, step := range []struct {
		elapsed time.Duration
		want    int
	}{{20 * time.Millisecond, 0}, {20 * time.Millisecond, 1}, {time.Second, 30}, {3 * time.Second, 0}, {-time.Second, 0}, {27 * time.Millisecond, 1}} {
		if got := c.Advance(step.elapsed); got != step.want {
			t.Errorf("after %v more, %d steps are due, want %d", step.elapsed, got, step.want)
		}
	}
}
