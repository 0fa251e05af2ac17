package game

import (
	"math"

	"acdream/internal/asset/anim"
	"acdream/internal/outdoors/land"
	"acdream/internal/physics"
	"acdream/internal/protocol/msg"
)

const (
	turnDegreesPerStep = 1.5 * 180 / math.Pi * physics.TickSeconds // at speed 1
	runningTurn        = 1.5
	// aimDegrees is how nearly a creature faces its goal before it sets off.
	aimDegrees = 20
	// minStopM is over a running step, so that a goal cannot be stepped across.
	minStopM = 0.3
	// maxOrderSteps ends an order that a wall keeps from being carried out.
	maxOrderSteps = 120 * 30
)

// An order is a server's wish that a creature go somewhere or face some way.
// The server sends no steps of it: each client walks the creature itself.
type order struct {
	*msg.MoveData
	from    land.Position
	steps   int
	arrived bool // only the last turn is left
}

// A move is what an order asks of one step.
type move struct {
	forward anim.Drive
	degrees float32 // to turn, clockwise
	done    bool
}

// next returns the next move of a figure. The target is nil if it is unknown.
func (o *order) next(mover, target *object) move {
	at, p := mover.position(), &o.Order
	speed := within(p.Speed, 0.1, 10, 1)
	if o.steps++; o.steps > maxOrderSteps {
		return move{done: true}
	}
	switch {
	case o.Type == msg.TurnToObject && target != nil:
		return turnTo(at, land.HeadingOf(way(at, target.position()))+p.Heading, speed)
	case o.Type == msg.TurnToObject:
		return turnTo(at, p.TargetHeading, speed)
	case o.Type == msg.TurnToHeading, o.arrived && p.Bits&msg.UseFinalHeading != 0 && o.Type == msg.MoveToPosition:
		return turnTo(at, p.Heading, speed)
	case o.arrived || way(o.from, at).Len() > p.FailDistance:
		return move{done: true}
	}
	return o.approach(mover, target, speed)
}

func (o *order) approach(mover, target *object, speed float32) move {
	at, p := mover.position(), &o.Order
	goal, gapM := land.Position{Cell: p.Cell, Origin: p.Origin}, float32(0)
	if target != nil {
		goal = target.position()
		if p.Bits&msg.BetweenSpheres != 0 {
			gapM = mover.radiusM() + target.radiusM()
		}
	}
	ahead := way(at, goal)
	ahead[2] = 0
	leftM := ahead.Len() - max(gapM+p.StopDistance, minStopM)
	if p.Bits&(msg.MoveAway|msg.MoveTowards) == msg.MoveAway {
		ahead, leftM = ahead.Mul(-1), gapM+p.MinDistance-ahead.Len()
	}
	if o.arrived = !(leftM > 0); o.arrived {
		return move{}
	}

	forward, turnSpeed := anim.Drive{Command: anim.WalkForward, Speed: speed}, speed
	if p.Bits&msg.MayCharge != 0 || p.Bits&msg.MayRun != 0 && (p.Bits&msg.MayWalk == 0 || leftM > p.RunThreshold) {
		forward, turnSpeed = anim.Drive{Command: anim.RunForward, Speed: speed * within(p.RunRate, 0.1, 10, 1)}, speed*runningTurn
	}
	heading := land.HeadingOf(ahead)
	m := move{degrees: turnTo(at, heading, turnSpeed).degrees}
	if off := degreesTo(at, heading); off > -aimDegrees && off < aimDegrees {
		m.forward = forward
	}
	return m
}

func turnTo(at land.Position, heading, speed float32) move {
	off, most := degreesTo(at, heading), turnDegreesPerStep*speed
	return move{degrees: min(max(off, -most), most), done: off >= -most && off <= most}
}

// degreesTo returns the shorter turn to a heading, or 0 if that is no number.
func degreesTo(at land.Position, heading float32) float32 {
	return within(float32(math.Remainder(float64(heading-at.Heading()), 360)), -180, 180, 0)
}

// state returns the motions that show a move.
func (m move) state() anim.State {
	s := anim.State{Forward: m.forward}
	if m.forward.Command == 0 && m.degrees != 0 && !m.done {
		s.Turn = anim.Drive{Command: anim.TurnRight, Speed: m.degrees / turnDegreesPerStep}
	}
	return s
}

func (o *object) radiusM() float32 {
	if o.figure == nil || o.figure.model.Setup == nil {
		return 0
	}
	return o.figure.model.Setup.Radius * o.scale
}
