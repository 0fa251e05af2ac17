package physics

import "acdream/internal/asset/anim"

// The speeds at which the game plays its motions for each key.
const (
	backwardsSpeed   = -0.65
	sidestepSpeed    = 1.248
	maxSidestepSpeed = 3
	runningTurnSpeed = 1.5
)

// Keys is what a player is holding down. The zero value is nothing.
type Keys struct {
	Forward  int8 // positive forward, negative back
	Sidestep int8 // positive right, negative left
	Turn     int8 // positive right, negative left
	Walk     bool // and not run
	Jump     bool // charges while held, and jumps when let go
}

// Motion returns what the keys make a character of this run rate do.
func (k Keys) Motion(runRate float32) anim.State {
	forward, pace, turn := anim.RunForward, runRate, float32(runningTurnSpeed)
	if k.Walk {
		forward, pace, turn = anim.WalkForward, 1, 1
	}
	s := anim.State{
		Forward:  drive(forward, k.Forward, pace),
		Sidestep: drive(anim.SideStepRight, k.Sidestep, min(maxSidestepSpeed, sidestepSpeed*pace)),
		Turn:     drive(anim.TurnRight, k.Turn, turn),
	}
	if k.Forward < 0 {
		s.Forward = anim.Drive{Command: anim.WalkForward, Speed: backwardsSpeed * pace}
	}
	return s
}

func drive(command anim.Command, key int8, speed float32) anim.Drive {
	switch {
	case key > 0:
		return anim.Drive{Command: command, Speed: speed}
	case key < 0:
		return anim.Drive{Command: command, Speed: -speed}
	default:
		return anim.Drive{}
	}
}
