package anim

import (
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
)

const (
	wave     Command = 0x13000087
	sitting  Command = 0x41000013
	tick             = 1.0 / 30
	turnRate         = 1.5
)

// The animations of person.
const (
	standing = iota + 1
	walking
	running
	turning
	startWalk
	stopWalk
	startRun
	stopRun
	waving
	raiseFists
	lowerFists
	guarding
	raiseWand
	casting
	seated
	missing
)

func person() *Table {
	play := func(ids ...uint32) (m dat.MotionData) {
		for _, id := range ids {
			m.Anims = append(m.Anims, dat.AnimData{AnimID: id, HighFrame: -1, Framerate: 30})
		}
		return m
	}
	type pair = dat.Pair[uint32, dat.MotionData]
	from := func(style, c Command, to ...pair) dat.Pair[uint32, dat.Link] {
		return dat.Pair[uint32, dat.Link]{Key: key(style, c), Value: dat.Link{Motions: to}}
	}
	to := func(c Command, ids ...uint32) pair { return pair{Key: uint32(c), Value: play(ids...)} }
	turn, sit := play(turning), play(seated)
	turn.Bitfield, turn.Omega, sit.Bitfield = cycleOnlyFromIdle, mgl32.Vec3{0, 0, -turnRate}, cycleRefusesModifiers

	return NewTable(&dat.MotionTable{
		DefaultStyle: uint32(NonCombat),
		StyleDefaults: dat.Map[uint32, uint32]{
			{Key: uint32(NonCombat), Value: uint32(Ready)}, {Key: uint32(HandCombat), Value: uint32(Ready)}, {Key: uint32(Magic), Value: uint32(Ready)},
		},
		Cycles: []pair{
			{Key: key(NonCombat, Ready), Value: play(standing)},
			{Key: key(NonCombat, WalkForward), Value: play(walking)},
			{Key: key(NonCombat, RunForward), Value: play(running)},
			{Key: key(NonCombat, TurnRight), Value: turn},
			{Key: key(NonCombat, sitting), Value: sit},
			{Key: key(HandCombat, Ready), Value: play(guarding)},
			{Key: key(Magic, Ready), Value: play(casting)},
		},
		Modifiers: []pair{
			{Key: key(0, TurnRight), Value: dat.MotionData{Omega: turn.Omega}},
			{Key: key(NonCombat, SideStepRight), Value: dat.MotionData{Velocity: mgl32.Vec3{1.25, 0, 0}}},
		},
		Links: dat.Map[uint32, dat.Link]{
			from(NonCombat, Ready, to(WalkForward, startWalk), to(RunForward, startRun), to(wave, waving, missing), to(HandCombat, raiseFists), to(Magic, raiseWand)),
			from(NonCombat, WalkForward, to(Ready, stopWalk)),
			from(NonCombat, RunForward, to(Ready, stopRun)),
			from(HandCombat, Ready, to(NonCombat, lowerFists)),
		},
	}, func(id uint32) *dat.Animation {
		if id == missing {
			return nil
		}
		return marked(id, 6, stride(map[uint32]float32{walking: 2.6 * tick, running: 4 * tick}[id]))
	})
}

// watch returns the animations that p shows in the next four seconds, and the
// step at their end.
func watch(p *Player) (shown []int, last Step) {
	for range 120 {
		last = p.Step(tick)
		shown = append(shown, int(last.Pose[0].Origin[0]))
	}
	return slices.Compact(shown), last
}

func forward(c Command, speed float32) State { return State{Forward: Drive{c, speed}} }

func TestTransitions(t *testing.T) {
	for name, c := range map[string]struct {
		from, to State
		want     []int
	}{
		"start":               {State{}, forward(WalkForward, 1), []int{startWalk, walking}},
		"stop":                {forward(RunForward, 2), State{}, []int{stopRun, standing}},
		"faster":              {forward(RunForward, 1), forward(RunForward, 2), []int{running}},
		"by way of idle":      {forward(WalkForward, 1), forward(RunForward, 1), []int{stopWalk, startRun, running}},
		"back away":           {State{}, forward(WalkBackwards, 1), []int{stopWalk, walking}},
		"stop backing":        {forward(WalkForward, -1), State{}, []int{startWalk, standing}},
		"turn on the spot":    {State{}, State{Turn: Drive{TurnLeft, 1}}, []int{turning}},
		"unknown substate":    {forward(RunForward, 1), forward(0x40000999, 1), []int{stopRun, standing}},
		"action as forward":   {State{}, forward(wave, 1), []int{waving, standing}},
		"stance":              {forward(WalkForward, 1), State{Style: HandCombat}, []int{stopWalk, raiseFists, guarding}},
		"stance via default":  {State{Style: HandCombat}, State{Style: Magic}, []int{lowerFists, raiseWand, casting}},
		"unknown stance":      {State{}, State{Style: 0x80000999}, []int{standing}},
		"the default's cycle": {State{Style: Magic}, forward(RunForward, 1), []int{running}},
		"as on the wire":      {State{}, State{Style: 0x3D, Forward: Drive{0x87, 1}}, []int{waving, standing}},
	} {
		p := NewPlayer(person())
		p.Set(c.from)
		p.Settle()
		p.Set(c.to)
		if got, _ := watch(p); !slices.Equal(got, c.want) {
			t.Errorf("%s: shows %v, want %v", name, got, c.want)
		}
	}
}

func TestMovement(t *testing.T) {
	right, strafe := Drive{TurnRight, 1.5}, Drive{SideStepLeft, 2}
	for name, c := range map[string]struct {
		state    State
		velocity mgl32.Vec3
		spin     float64
	}{
		"run":            {forward(RunForward, 2), mgl32.Vec3{0, 8, 0}, 0},
		"back":           {forward(WalkBackwards, 1), mgl32.Vec3{0, -0.65 * 2.6, 0}, 0},
		"turn":           {State{Turn: Drive{TurnLeft, 1}}, mgl32.Vec3{}, turnRate},
		"run and turn":   {State{Forward: Drive{RunForward, 1}, Turn: right}, mgl32.Vec3{0, 4, 0}, -1.5 * turnRate},
		"run and strafe": {State{Forward: Drive{RunForward, 1}, Sidestep: strafe}, mgl32.Vec3{-2.5, 4, 0}, 0},
		"seated":         {State{Forward: Drive{sitting, 1}, Sidestep: strafe, Turn: right}, mgl32.Vec3{}, 0},
	} {
		p := NewPlayer(person())
		p.Set(c.state)
		_, step := watch(p)
		spin := 2 * math.Asin(float64(step.Turn.V[2])) / tick
		if velocity := step.Move.Mul(1 / tick); velocity.Sub(c.velocity).Len() > 0.01 || math.Abs(spin-c.spin) > 0.01 {
			t.Errorf("%s: velocity %v and spin %v, want %v and %v", name, velocity, spin, c.velocity, c.spin)
		}
	}
}

func TestActionsReturnToTheSubstate(t *testing.T) {
	for speed, want := range map[float32][]int{
		1:  {stopWalk, waving, startWalk, walking},
		-1: {startWalk, waving, stopWalk, walking},
	} {
		p := NewPlayer(person())
		p.Set(forward(WalkForward, speed))
		p.Settle()
		if !p.Act(Drive{wave, 1}) || p.Act(Drive{0x10000999, 1}) || p.Act(Drive{RunForward, 1}) {
			t.Error("Act misreports which actions the table has")
		}
		p.Set(forward(WalkForward, speed))
		if got, _ := watch(p); !slices.Equal(got, want) {
			t.Errorf("walking at %v: shows %v, want %v", speed, got, want)
		}
	}
}

func TestTappingAKeyBuildsNoBacklog(t *testing.T) {
	p := NewPlayer(person())
	for range 100 {
		p.Set(forward(RunForward, 1))
		p.Set(State{})
	}
	if got, _ := watch(p); !slices.Equal(got, []int{startRun, stopRun, standing}) {
		t.Errorf("shows %v", got)
	}
}

func TestResolve(t *testing.T) {
	table := person()
	for low, want := range map[Command]Command{0: 0, 0x3C: HandCombat, 0x0E: TurnLeft, 0x87: wave, 0x13: classSubstate | 0x13, 0x999: 0, wave: wave} {
		if got := table.Resolve(low); got != want {
			t.Errorf("Resolve(%#x) = %#x, want %#x", low, got, want)
		}
	}
}

func TestNoTableStandsStill(t *testing.T) {
	p := NewPlayer(nil)
	p.Set(State{Style: Magic, Forward: Drive{RunForward, 1}})
	if step := p.Step(1); step.Pose != nil || step.Move != (mgl32.Vec3{}) || step.Turn != mgl32.QuatIdent() {
		t.Errorf("got %+v", step)
	}
}

func TestAbsurdNumbersEndInAFiniteStep(t *testing.T) {
	absurd := []float32{float32(math.NaN()), float32(math.Inf(1)), float32(math.Inf(-1)), 1e30, -1e30, 1e-40, 0}
	for _, speed := range absurd {
		for _, seconds := range append(absurd, tick) {
			p := NewPlayer(person())
			p.Set(State{Forward: Drive{RunForward, speed}, Sidestep: Drive{SideStepRight, speed}, Turn: Drive{TurnRight, speed}})
			for range 2 * maxEntries {
				p.Act(Drive{wave, speed})
			}
			if step := p.Step(seconds); !(step.Move.Len() < 1e4) || !(mgl32.Abs(step.Turn.Len()-1) < 1e-3) || len(step.Pose) != 1 {
				t.Errorf("speed %v for %v s: %+v", speed, seconds, step)
			}
		}
	}
}

func TestACrawlingLinkDoesNotHoldTheBodyUp(t *testing.T) {
	p := NewPlayer(person())
	p.Set(forward(RunForward, 1e-6))
	p.Set(forward(WalkForward, 1))
	if got, _ := watch(p); got[len(got)-1] != walking {
		t.Errorf("shows %v", got)
	}
}

func TestPlayingAllocatesNothing(t *testing.T) {
	p := NewPlayer(person())
	allocs := testing.AllocsPerRun(50, func() {
		p.Set(State{Style: NonCombat, Forward: Drive{RunForward, 2}, Turn: Drive{TurnLeft, 1}})
		p.Act(Drive{wave, 1})
		p.Step(0.3)
		p.Set(State{Style: Magic})
		p.Step(0.3)
	})
	if allocs != 0 {
		t.Errorf("%v allocations", allocs)
	}
}

// BenchmarkCrowd steps 200 people who are running in circles.
func BenchmarkCrowd(b *testing.B) {
	table := person()
	crowd := make([]*Player, 200)
	for i := range crowd {
		crowd[i] = NewPlayer(table)
		crowd[i].Set(State{Forward: Drive{RunForward, 1 + float32(i)/100}, Turn: Drive{TurnRight, 1}})
	}
	b.ReportAllocs()
	for b.Loop() {
		for _, p := range crowd {
			p.Step(tick)
		}
	}
}
