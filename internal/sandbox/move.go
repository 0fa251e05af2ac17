package sandbox

import (
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/asset/anim"
	"acdream/internal/outdoors/land"
	"acdream/internal/physics"
	"acdream/internal/protocol/msg"
)

// ACE's movement checks.
const (
	maxStepM = 50
	maxRiseM = 10
	// jumpExcuses is how long after a jump any rise is allowed.
	jumpExcuses = time.Second
)

func (p *player) inPortalSpace() bool { return !p.hiddenAt.IsZero() }

func (p *player) enterPortalSpace() {
	entered := p.realm.now
	p.hiddenAt = entered
	p.after(maxPortalSpace, func() {
		if p.hiddenAt.Equal(entered) {
			p.logOff()
		}
	})
}

func (p *player) changeKeys(m *msg.MoveToState) {
	p.cancelErrand()
	if p.inPortalSpace() {
		return
	}
	keys := physics.Keys{
		Forward:  axis(m.Motion.Forward, anim.WalkForward, anim.WalkBackwards),
		Sidestep: axis(m.Motion.Sidestep, anim.SideStepRight, anim.SideStepLeft),
		Turn:     axis(m.Motion.Turn, anim.TurnRight, anim.TurnLeft),
	}
	if m.LongJump {
		keys.Forward = 0
		keys.Sidestep = 0
	}
	keys.Walk = m.Motion.HoldKey != msg.HoldRun
	motion := keys.Motion(p.runRate())
	data := p.doing(0)
	state := &data.State
	data.Stance = uint16(m.Motion.Stance) // which is none if the client left it out
	state.Stance = data.Stance
	state.Forward, state.ForwardSpeed = shortDrive(motion.Forward)
	state.Sidestep, state.SidestepSpeed = shortDrive(motion.Sidestep)
	state.Turn, state.TurnSpeed = shortDrive(motion.Turn)
	state.Gestures = m.Motion.Gestures
	if pose := anim.Command(m.Motion.Forward.Command); pose != 0 && !m.LongJump && keys.Forward == 0 {
		state.Forward = short(pose)
	}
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

// reportPosition alone sets the last ground: a MoveToState does not, nor does a teleport.
func (p *player) reportPosition(m *msg.AutonomousPosition) {
	if m.OnGround && msg.Plausible(m.Position) {
		p.lastGround = &m.Position
	}
	p.report(m.Position, m.OnGround)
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
	if !onGround && p.hasRisenTooFar(at) {
		p.realm.tally.corrections.Add(1)
		p.Physics.Stamps.ForcePosition++
		p.place(*p.lastGround, true)
		return
	}
	p.realm.tally.moves.Add(1)
	p.place(at, onGround)
	if at.Block() != from.Block() {
		p.look()
	}
	for _, f := range p.realm.features {
		f.moved(p, from)
	}
}

func (p *player) hasRisenTooFar(at land.Position) bool {
	ground := p.lastGround
	if ground == nil || p.realm.now.Sub(p.jumpedAt) <= jumpExcuses {
		return false
	}
	return at.Origin.Z()-ground.Origin.Z() > maxRiseM && at.Block().Ring(ground.Block()) <= 1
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

func (p *player) jump(m *msg.Jump) {
	p.cancelErrand()
	if p.inPortalSpace() {
		return
	}
	p.jumpedAt = p.realm.now
	p.spendStamina(uint32(p.ability().JumpStamina(mgl32.Clamp(m.Power, 0, 1))))
	p.move(msg.MoveData{State: msg.MotionState{ForwardSpeed: 1, SidestepSpeed: 1, TurnSpeed: 1}}, true) // ACE tells of no keys
	stamps := &p.Physics.Stamps
	stamps.Vector++
	p.broadcast(&msg.VectorUpdate{
		GUID: p.GUID, Velocity: p.position().Rotation.Rotate(m.Velocity), Instance: stamps.Instance, Stamp: stamps.Vector,
	})
}

func (p *player) teleport(to land.Position) {
	p.enterPortalSpace()
	p.Physics.Stamps.Teleport++
	p.send(&msg.PlayerTeleport{Teleport: p.Physics.Stamps.Teleport})
	p.place(to, true)
	p.setState(inPortalSpace)
	p.place(to, true) // ACE says it twice
	p.look()
	p.realm.reveal(p.object)
}
