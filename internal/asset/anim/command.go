// Package anim plays the game's animations. A Sequence steps through a queue of
// clips, a Table says which clips make up each motion of a creature, and a
// Player turns commands from the server or the keyboard into such a queue.
package anim

// Command names a stance or a motion. Its top bits give its class.
type Command uint32

const (
	classSubstate Command = 0x40000000 // loops
	classModifier Command = 0x20000000 // moves the body, with no animation
	classAction   Command = 0x10000000 // plays once

	wireBits Command = 0xFFFF // what a server sends of a command
)

// Lasts reports whether a motion goes on until another is asked for.
func (c Command) Lasts() bool { return c&classSubstate != 0 }

// Stances.
const (
	HandCombat Command = 0x8000003C
	NonCombat  Command = 0x8000003D
	Magic      Command = 0x80000049
)

// Motions that last until another is asked for.
const (
	Ready         Command = 0x41000003
	WalkForward   Command = 0x45000005
	WalkBackwards Command = 0x45000006
	RunForward    Command = 0x44000007
	On            Command = 0x4000000B
	Off           Command = 0x4000000C
	TurnRight     Command = 0x6500000D
	TurnLeft      Command = 0x6500000E
	SideStepRight Command = 0x6500000F
	SideStepLeft  Command = 0x65000010
	Dead          Command = 0x40000011
	Falling       Command = 0x40000015
)

// backwardsSpeed is the speed of WalkForward that WalkBackwards stands for.
const backwardsSpeed = -0.65

// maxSpeed is far above any speed in the game, and keeps a step's arithmetic finite.
const maxSpeed = 100

// Drive is a command and the factor by which it is sped up. A negative speed
// plays it backwards. The zero Drive is no command.
type Drive struct {
	Command Command
	Speed   float32
}

// State is everything that an object is lastingly doing. A command may be a
// full one, or the low 16 bits that a server sends.
type State struct {
	Style                   Command // zero keeps the current stance
	Forward, Sidestep, Turn Drive
}

// known returns the named command that ends in these 16 bits, or zero.
func known(low Command) Command {
	for _, c := range [...]Command{
		HandCombat, NonCombat, Magic, Ready, WalkForward, WalkBackwards, RunForward,
		On, Off, TurnRight, TurnLeft, SideStepRight, SideStepLeft, Dead, Falling,
	} {
		if c&wireBits == low {
			return c
		}
	}
	return 0
}

// canonical returns d as motion tables have it, where left and backwards are
// right and forwards in reverse, and at a speed that can be played.
func (d Drive) canonical() Drive {
	speed := bounded(d.Speed, maxSpeed)
	switch d.Command {
	case WalkBackwards:
		return Drive{WalkForward, speed * backwardsSpeed}
	case TurnLeft:
		return Drive{TurnRight, -speed}
	case SideStepLeft:
		return Drive{SideStepRight, -speed}
	default:
		return Drive{d.Command, speed}
	}
}

func (d Drive) reversed() bool { return d.Speed < 0 }

// sameWay reports whether d and o differ at most in how fast they go.
func (d Drive) sameWay(o Drive) bool { return d.Command == o.Command && d.reversed() == o.reversed() }

// bounded clamps v to ±limit, and turns NaN into 0.
func bounded(v, limit float32) float32 {
	if v >= -limit || v <= limit {
		return min(max(v, -limit), limit)
	}
	return 0
}
