package conformance

import (
	"math"
	"testing"

	"acdream/internal/asset/anim"
	"acdream/internal/physics"
)

type movementVectors struct {
	RunRate []struct {
		Skill             int
		Load, Scale, Rate float32
	}
	JumpHeight []struct {
		Skill                      int
		Load, Power, Scale, Height float32
	}
	JumpStamina []struct {
		Power, Load float32
		PK          bool
		Cost        int
	}
	Load []struct {
		Strength, Augmentations, Burden, Capacity int
		Load, LoadMod                             float32
	}
	Interpret []struct {
		Command, OutCommand anim.Command
		Run                 bool
		RunSkill            int
		OutSpeed            float32
	}
}

func movementCases(t *testing.T) movementVectors {
	t.Helper()
	v := vectorJSON[movementVectors](t, "world/movement.json")
	if min(len(v.RunRate), len(v.JumpHeight), len(v.JumpStamina), len(v.Load), len(v.Interpret)) == 0 {
		t.Fatal("a kind of case is missing")
	}
	return v
}

func sameMovement(a, b float32) bool { return math.Abs(float64(a-b)) <= 1e-4 }

func TestMovementFormulas(t *testing.T) {
	v := movementCases(t)
	for _, c := range v.RunRate {
		if got := (physics.Ability{Run: c.Skill, Load: c.Load}).RunRate(c.Scale); !sameMovement(got, c.Rate) {
			t.Errorf("%+v: run rate %g", c, got)
		}
	}
	for _, c := range v.JumpHeight {
		if got := (physics.Ability{Jump: c.Skill, Load: c.Load}).JumpHeight(c.Power, c.Scale); !sameMovement(got, c.Height) {
			t.Errorf("%+v: jump height %g", c, got)
		}
	}
	for _, c := range v.JumpStamina {
		if got := (physics.Ability{Load: c.Load, PK: c.PK}).JumpStamina(c.Power); got != c.Cost {
			t.Errorf("%+v: stamina %d", c, got)
		}
	}
	for _, c := range v.Load {
		capacity := physics.Capacity(c.Strength, c.Augmentations)
		a := physics.Ability{Load: physics.Load(c.Burden, capacity)}
		if capacity != c.Capacity || !sameMovement(a.Load, c.Load) || !sameMovement(a.LoadMod(), c.LoadMod) {
			t.Errorf("%+v: capacity %d, load %g, load mod %g", c, capacity, a.Load, a.LoadMod())
		}
	}
}

func TestMovementKeys(t *testing.T) {
	keysFor := map[anim.Command]physics.Keys{
		anim.WalkForward: {Forward: 1}, anim.WalkBackwards: {Forward: -1},
		anim.SideStepRight: {Sidestep: 1}, anim.SideStepLeft: {Sidestep: -1},
		anim.TurnRight: {Turn: 1}, anim.TurnLeft: {Turn: -1},
	}
	for _, c := range movementCases(t).Interpret {
		keys := keysFor[c.Command]
		keys.Walk = !c.Run
		state := keys.Motion(physics.Ability{Run: c.RunSkill}.RunRate(1))
		var got []anim.Drive
		for _, d := range []anim.Drive{state.Forward, state.Sidestep, state.Turn} {
			if d != (anim.Drive{}) {
				got = append(got, d)
			}
		}
		if len(got) != 1 || got[0].Command != c.OutCommand || !sameMovement(got[0].Speed, c.OutSpeed) {
			t.Errorf("%+v: %+v", c, got)
		}
	}
}
