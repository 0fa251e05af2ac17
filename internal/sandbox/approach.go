package sandbox

import (
	"math"
	"time"

	"acdream/internal/outdoors/land"
	"acdream/internal/protocol/msg"
)

const (
	defaultReachM = 0.6
	reachCheck    = 100 * time.Millisecond
	approachLimit = 15 * time.Second
	// runBeyondM is the distance from which a player is told to run.
	runBeyondM = 7.5
	// halfTurn is how long a player is given to turn right round.
	halfTurn = 1400 * time.Millisecond
	// orderBits are those of each of ACE's orders to a player.
	orderBits = 0x1EE0F
)

// reachM returns how near a player must be to act on an object.
func (o *object) reachM() float32 {
	if o.Weenie.Flags&msg.HasUseRadius != 0 {
		return o.Weenie.UseRadius
	}
	return defaultReachM
}

func (o *object) setReach(metres float32) {
	o.Weenie.Flags |= msg.HasUseRadius
	o.Weenie.UseRadius = metres
}

// gapM returns the space between two objects' sides.
func (r *realm) gapM(a, b *object) float32 {
	return distanceM(a.position(), b.position()) - r.radiusM(a) - r.radiusM(b)
}

func (p *player) inReach(o *object) bool { return p.realm.gapM(p.object, o) <= o.reachM() }

// approach has the client walk up to an object, or turn to it if it is within
// reach, and then calls done. A walk fails when its time is up or its object is
// gone, and at any MoveToState, Jump or other approach.
func (p *player) approach(target *object, done func(reached bool)) {
	p.cancelErrand()
	if p.inReach(target) {
		p.after(p.turnTo(target), func() { done(true) })
		return
	}
	p.walkTo(target)
	errand := p.errand
	ends := p.realm.now.Add(approachLimit)
	var check func()
	check = func() {
		switch {
		case p.errand != errand || !p.realm.now.Before(ends) || !p.knows(target) || !p.inRange(target):
			done(false)
		case p.inReach(target):
			done(true)
		default:
			p.after(reachCheck, check)
		}
	}
	p.after(reachCheck, check)
}

func (p *player) cancelErrand() { p.errand++ }

// turnTo orders the client to face an object, and returns how long that takes.
func (p *player) turnTo(target *object) time.Duration {
	from := p.position()
	heading := land.HeadingOf(target.position().OriginFrom(from.Block()).Sub(from.Origin))
	p.move(msg.MoveData{Type: msg.TurnToObject, Stance: short(p.stance), Target: target.GUID, Order: msg.Order{
		Bits: orderBits, Speed: 1, TargetHeading: heading,
	}}, false)
	degrees := math.Abs(math.Remainder(float64(heading-from.Heading()), 360))
	return time.Duration(degrees / 180 * float64(halfTurn))
}

func (p *player) walkTo(target *object) {
	at := target.position()
	data := msg.MoveData{Type: msg.MoveToObject, Stance: short(p.stance), Target: target.GUID, Order: msg.Order{
		Cell: at.Cell, Origin: at.Origin, Bits: orderBits,
		StopDistance: target.reachM(), FailDistance: math.MaxFloat32,
		Speed: 1, RunThreshold: 2 * runBeyondM,
	}}
	if target.Weenie.Traits&msg.Portal != 0 {
		data.Type = msg.MoveToPosition
		data.Order.StopDistance = 0
	}
	if distanceM(p.position(), at) >= runBeyondM {
		data.Order.Bits |= msg.MayCharge
		data.Order.RunRate = p.runRate()
	}
	p.move(data, false)
}
