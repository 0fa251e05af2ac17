package figure

import (
	"math"

	"acdream/internal/asset/anim"
	"acdream/internal/game/object"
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
	// A walker that has not got stuckM further in stuckSteps is stuck.
	stuckM, stuckSteps = 0.5, 2 * 30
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

	mark   land.Position // where it last was making headway
	pushed int           // steps forward since then
}

// A move is what an order asks of one step.
type move struct {
	forward anim.Drive
	degrees float32 // to turn, clockwise
	done    bool
}

// sticks reports whether a finished order goes on keeping to its target.
func (o *order) sticks() bool {
	const sticky = 0x80
	return o.arrived && o.Type == msg.MoveToObject && o.Order.Bits&sticky != 0
}

// next returns the next move of a figure. The target is nil if it is unknown,
// and radiiM is the sum of both bodies' radii.
func (o *order) next(at land.Position, target *object.Object, radiiM float32) move {
	p := &o.Order
	speed := object.Within(p.Speed, 0.1, 10, 1)
	o.steps++
	if o.steps > maxOrderSteps {
		return move{done: true}
	}
	switch {
	case o.Type == msg.TurnToObject && target != nil:
		return turnTo(at, land.HeadingOf(object.Way(at, target.At))+p.Heading, speed)
	case o.Type == msg.TurnToObject:
		return turnTo(at, p.TargetHeading, speed)
	case o.Type == msg.TurnToHeading, o.arrived && p.Bits&msg.UseFinalHeading != 0 && o.Type == msg.MoveToPosition:
		return turnTo(at, p.Heading, speed)
	case o.arrived || object.Way(o.from, at).Len() > p.FailDistance:
		return move{done: true}
	}
	return o.approach(at, target, radiiM, speed)
}

func (o *order) approach(at land.Position, target *object.Object, radiiM, speed float32) move {
	p := &o.Order
	goal := land.Position{Cell: p.Cell, Origin: p.Origin}
	var gapM float32
	if target != nil {
		goal = target.At
		if p.Bits&msg.BetweenSpheres != 0 {
			gapM = radiiM
		}
	}
	ahead := object.Way(at, goal)
	ahead[2] = 0
	leftM := ahead.Len() - max(gapM+p.StopDistance, minStopM)
	if p.Bits&(msg.MoveAway|msg.MoveTowards) == msg.MoveAway {
		leftM = gapM + p.MinDistance - ahead.Len()
		ahead = ahead.Mul(-1)
	}
	o.arrived = !(leftM > 0)
	if o.arrived {
		return move{}
	}

	forward := anim.Drive{Command: anim.WalkForward, Speed: speed}
	turnSpeed := speed
	if p.Bits&msg.MayCharge != 0 || p.Bits&msg.MayRun != 0 && (p.Bits&msg.MayWalk == 0 || leftM > p.RunThreshold) {
		forward = anim.Drive{Command: anim.RunForward, Speed: speed * object.Within(p.RunRate, 0.1, 10, 1)}
		turnSpeed *= runningTurn
	}
	heading := land.HeadingOf(ahead)
	m := move{degrees: turnTo(at, heading, turnSpeed).degrees}
	if off := degreesTo(at, heading); off > -aimDegrees && off < aimDegrees {
		m.forward = forward
		o.push(at)
	}
	return m
}

func (o *order) push(at land.Position) {
	o.pushed++
	if o.mark.Cell == 0 || object.Way(o.mark, at).Len() > stuckM {
		o.mark = at
		o.pushed = 0
	}
}

func turnTo(at land.Position, heading, speed float32) move {
	off, most := degreesTo(at, heading), turnDegreesPerStep*speed
	return move{degrees: min(max(off, -most), most), done: off >= -most && off <= most}
}

// degreesTo returns the shorter turn to a heading, or 0 if that is no number.
func degreesTo(at land.Position, heading float32) float32 {
	return object.Within(float32(math.Remainder(float64(heading-at.Heading()), 360)), -180, 180, 0)
}

// state returns the motions that show a move.
func (m move) state() anim.State {
	s := anim.State{Forward: m.forward}
	if m.forward.Command == 0 && m.degrees != 0 && !m.done {
		s.Turn = anim.Drive{Command: anim.TurnRight, Speed: m.degrees / turnDegreesPerStep}
	}
	return s
}
