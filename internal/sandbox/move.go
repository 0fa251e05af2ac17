package sandbox

import (
	"time"

	"acdream/internal/asset/anim"
	"acdream/internal/outdoors/land"
	"acdream/internal/physics"
	"acdream/internal/protocol/msg"
)

// ACE's movement checks.
const (
	maxStepM = 50
	maxRiseM = 10
)

// portalRadiusM is how near to a portal's middle a player's must pass.
const portalRadiusM = 1.2

func (p *player) inPortalSpace() bool { return !p.portalSpaceEnds.IsZero() }

func (p *player) changeKeys(m *msg.MoveToState) {
	if p.inPortalSpace() {
		return
	}
	keys := physics.Keys{
		Forward:  axis(m.Motion.Forward, anim.WalkForward, anim.WalkBackwards),
		Sidestep: axis(m.Motion.Sidestep, anim.SideStepRight, anim.SideStepLeft),
		Turn:     axis(m.Motion.Turn, anim.TurnRight, anim.TurnLeft),
	}
	if keys != (physics.Keys{}) {
		p.endUse()
	}
	if m.LongJump {
		keys.Forward, keys.Sidestep = 0, 0
	}
	keys.Walk = m.Motion.HoldKey != msg.HoldRun
	motion, data := keys.Motion(p.runRate()), doing(0)
	state := &data.State
	state.Forward, state.ForwardSpeed = shortDrive(motion.Forward)
	state.Sidestep, state.SidestepSpeed = shortDrive(motion.Sidestep)
	state.Turn, state.TurnSpeed = shortDrive(motion.Turn)
	p.move(data, true)
	p.report(m.Position, m.OnGround)
}

func axis(held msg.RawCommand, positive, negative anim.Command) int8 {
	switch anim.Command(held.Command) {
	case positive:
		return 1
	case negative:
		return -1
	default:
		return 0
	}
}

func shortDrive(d anim.Drive) (command uint16, speed float32) {
	if d.Command == 0 {
		return 0, 1
	}
	return short(d.Command), d.Speed
}

// report takes the client's word for where it is, if that passes the checks.
func (p *player) report(at land.Position, onGround bool) {
	if p.inPortalSpace() {
		return
	}
	from := p.position()
	if !mayStep(from, at) {
		p.realm.tally.corrections.Add(1)
		return
	}
	if at.Origin.Z()-p.lastGround.Origin.Z() > maxRiseM && !p.jumped {
		p.realm.tally.corrections.Add(1)
		p.Physics.Stamps.ForcePosition++
		p.place(p.lastGround, true)
		return
	}
	p.realm.tally.moves.Add(1)
	p.place(at, onGround)
	if onGround {
		p.lastGround, p.jumped = at, false
	}
	if at.Block() != from.Block() {
		p.look()
	}
	if !p.recallAt.IsZero() && distanceM(from, at) > recallSlackM {
		p.recallAt = time.Time{}
		p.event(&msg.Failure{Code: msg.FailureMovedTooFar})
	}
	if portal := p.portalBetween(from, at); portal != nil {
		p.takePortal(portal)
	} else if p.using != nil && p.inReach(p.using) {
		p.operate(p.using)
	}
}

func mayStep(from, to land.Position) bool {
	if !msg.Plausible(to) {
		return false
	}
	if from.Indoors() && to.Indoors() && from.Block() != to.Block() {
		return false
	}
	return distanceM(from, to) <= maxStepM || from.Block().Ring(to.Block()) <= 1
}

// portalBetween returns a portal that a step enters. Reports are a second apart,
// so the whole step counts. One that begins in a portal, as an arrival may, does not.
func (p *player) portalBetween(from, to land.Position) *object {
	step := to.OriginFrom(from.Block()).Sub(from.Origin)
	for o := range p.known {
		if o.leadsTo == nil {
			continue
		}
		toPortal := o.position().OriginFrom(from.Block()).Sub(from.Origin)
		share := min(max(toPortal.Dot(step)/max(step.LenSqr(), 1e-6), 0), 1)
		if toPortal.Len() > portalRadiusM && toPortal.Sub(step.Mul(share)).Len() <= portalRadiusM {
			return o
		}
	}
	return nil
}

func (p *player) jump(m *msg.Jump) {
	if p.inPortalSpace() {
		return
	}
	p.jumped = true
	stamps := &p.Physics.Stamps
	stamps.Vector++
	p.broadcast(&msg.VectorUpdate{
		GUID: p.GUID, Velocity: p.position().Rotation.Rotate(m.Velocity), Instance: stamps.Instance, Stamp: stamps.Vector,
	})
}

func (p *player) teleport(to land.Position) {
	p.endUse()
	p.recallAt, p.portalSpaceEnds = time.Time{}, p.realm.now.Add(maxPortalSpace)
	p.lastGround, p.jumped = to, false
	p.Physics.Stamps.Teleport++
	p.send(&msg.PlayerTeleport{Teleport: p.Physics.Stamps.Teleport})
	p.place(to, true)
	p.move(doing(anim.Ready), true)
	p.setState(inPortalSpace)
	p.look()
	p.realm.reveal(p.object)
}
