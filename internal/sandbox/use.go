package sandbox

import (
	"math"
	"time"

	"acdream/internal/asset/anim"
	"acdream/internal/demo/cast"
	"acdream/internal/protocol/msg"
)

const (
	reachM        = 2.5
	approachLimit = 15 * time.Second
	doorStaysOpen = 30 * time.Second
	recallDelay   = 2 * time.Second
	recallSlackM  = 1
)

func (p *player) use(guid msg.GUID) {
	p.endUse()
	target := p.find(guid)
	switch {
	case p.inPortalSpace():
		p.event(&msg.UseDone{Code: msg.FailureBusy})
	case target == nil:
		p.event(&msg.UseDone{})
	case p.inReach(target):
		p.operate(target)
	default:
		p.approach(target)
	}
}

func (p *player) inReach(o *object) bool { return distanceM(p.position(), o.position()) <= reachM }

// approach orders the client to walk up to an object. The use goes on when it
// reports a position within reach.
func (p *player) approach(target *object) {
	p.using, p.useEnds = target, p.realm.now.Add(approachLimit)
	at := target.position()
	p.move(msg.MoveData{Type: msg.MoveToObject, Stance: short(anim.NonCombat), Target: target.GUID, Order: msg.Order{
		Cell: at.Cell, Origin: at.Origin, Bits: msg.MayWalk | msg.MayRun | msg.MoveTowards,
		StopDistance: reachM - 0.5, FailDistance: math.MaxFloat32,
		Speed: 1, RunThreshold: 5, RunRate: p.runRate(),
	}}, false)
}

func (p *player) operate(o *object) {
	p.using = o
	switch {
	case o.leadsTo != nil:
		p.takePortal(o)
	case o.Weenie.Traits&msg.Door != 0:
		p.realm.swing(o)
	case o.guide != nil:
		p.meet(o)
	case o.Weenie.Traits&msg.Lifestone != 0:
		p.event(&msg.PopUp{Text: "The stone hums under your hand. In the sandbox you are always bound to it: type /ls to come back here."})
	default:
		p.event(&msg.Notice{Text: o.Weenie.Name + " takes no notice."})
	}
	p.endUse()
}

// takePortal takes the player through a portal, with a flash for those who stay behind.
func (p *player) takePortal(portal *object) {
	portal.broadcast(&msg.PlayEffect{GUID: portal.GUID, Script: cast.EffectPortalEntry, Intensity: 1})
	portal.broadcast(&msg.Sound{GUID: portal.GUID, Sound: cast.SoundEnterPortal, Volume: 1})
	p.teleport(*portal.leadsTo)
}

func (p *player) endUse() {
	if p.using != nil {
		p.using, p.useEnds = nil, time.Time{}
		p.event(&msg.UseDone{})
	}
}

func (o *object) isOpen() bool { return !o.closesAt.IsZero() }

// swing opens a closed door, and closes an open one.
func (r *realm) swing(door *object) {
	motion, sound, closesAt := anim.On, uint32(cast.SoundOpen), r.now.Add(doorStaysOpen)
	if door.isOpen() {
		motion, sound, closesAt = anim.Off, cast.SoundClose, time.Time{}
	}
	door.closesAt = closesAt
	door.move(doing(motion), false)
	door.broadcast(&msg.Sound{GUID: door.GUID, Sound: sound, Volume: 1})
	door.setState(door.Physics.State ^ msg.Ethereal)
}

func (p *player) recall() {
	if p.inPortalSpace() || !p.recallAt.IsZero() {
		p.event(&msg.Failure{Code: msg.FailureBusy})
		return
	}
	p.recallAt = p.realm.now.Add(recallDelay)
	p.broadcast(&msg.SystemText{Text: p.Weenie.Name + " is recalling to the lifestone.", Type: msg.ChatRecall})
	p.wave()
}
