package motion

import (
	"acdream/internal/asset/anim"
	"acdream/internal/game/feature"
	"acdream/internal/game/figure"
	"acdream/internal/game/object"
	"acdream/internal/physics"
	"acdream/internal/protocol/msg"
	"acdream/messages/play"
)

// free returns the player's figure if it may move now, and otherwise nil.
func (m *Motion) free() *figure.Figure {
	f := m.figures.Get(m.objects.Self())
	if f == nil || !f.Embodied() || f.Object.Where != object.Standing || m.InPortalSpace() || m.frozen() {
		return nil
	}
	return f
}

// keys returns the keys that count.
func (m *Motion) keys() physics.Keys {
	if m.approach.Open() {
		return physics.Keys{}
	}
	return m.held
}

func moving(k physics.Keys) bool { return k.Forward != 0 || k.Sidestep != 0 || k.Turn != 0 || k.Jump }

// pressed reports whether a key that moves the player has gone down.
func pressed(before, now physics.Keys) bool {
	down := func(before, now int8) bool { return now != 0 && now != before }
	return down(before.Forward, now.Forward) || down(before.Sidestep, now.Sidestep) || down(before.Turn, now.Turn) ||
		now.Jump && !before.Jump
}

// Moving reports whether the player needs stepping. A gesture that was left
// unplayed would hold up the next walk.
func (m *Motion) Moving() bool {
	f := m.free()
	return f != nil && (moving(m.held) || !f.Resting() || f.Player.Busy() || m.config.Live && f.Object.At != m.told.position)
}

// hold takes the keys that are held now. Only a new one ends the server's order.
func (m *Motion) hold(keys physics.Keys) {
	isNew := pressed(m.held, keys)
	m.held = keys
	if player := m.objects.Player(); isNew && player != nil && !player.IsDead() {
		m.takeCharge(player)
		m.approach.End(play.Cancelled)
	}
	m.reportKeys()
}

// face turns the player at once, as the mouse does. That ends a server's order,
// unless the player asked for it.
func (m *Motion) face(heading float32) {
	f := m.free()
	if f == nil || f.Object.IsDead() || m.approach.Open() {
		return
	}
	m.takeCharge(f.Object)
	f.Body.Face(heading)
	m.objects.Move(f.Object, f.Body.Position())
	m.steered = m.env.Now()
}

// Approach stops the player until a request ends. Any change of keys that ACE
// hears of cancels its errand, so it is told of the stop now and of nothing after.
func (m *Motion) Approach(r *feature.Request) {
	if earlier := m.approach; earlier != r {
		m.approach = r
		earlier.End(play.Cancelled)
	}
	if f := m.free(); f != nil {
		f.CancelJump()
	}
	m.reportKeys()
	m.reportPosition() // the server judges the reach from where it last saw us
}

func (m *Motion) takeCharge(player *object.Object) {
	m.obeying = false
	player.Movement = nil
	if f := m.figures.Get(player.GUID); f != nil {
		f.Disobey()
	}
}

// obey follows a movement that the server began. Held keys outlast any but an order, or death.
func (m *Motion) obey(player *object.Object) {
	m.obeying = player.Movement.Type != msg.MoveByState || player.IsDead() || !moving(m.keys())
	m.told.keys = physics.Keys{} // the server has dropped them
	if f := m.figures.Get(player.GUID); f != nil && !m.obeying {
		f.Disobey()
	}
}

// Step moves the player's figure on by one tick.
func (m *Motion) Step(f *figure.Figure, ability physics.Ability) {
	if m.free() == nil {
		f.Player.Set(anim.State{})
		f.Player.Step(physics.TickSeconds)
		return
	}
	if m.approach != nil && !m.approach.Open() {
		m.approach = nil
		if moving(m.held) && !f.Object.IsDead() {
			m.takeCharge(f.Object) // keys that were held throughout count again
		}
	}
	if m.obeying {
		m.stepOrder(f)
	} else {
		m.stepKeys(f, ability)
	}
	m.reportKeys()
	if m.reportIsDue(f) {
		m.reportPosition()
	}
}

func (m *Motion) stepOrder(f *figure.Figure) {
	ordered := f.Ordered()
	m.figures.Animate(f)
	if f.Stuck() {
		m.giveUp(f)
	}
	if ordered && !f.Ordered() {
		m.reportPosition()
		if moving(m.keys()) {
			m.takeCharge(f.Object)
		}
	}
}

// giveUp ends a walk that the server began. Being told of a stop, it ends its errand.
func (m *Motion) giveUp(f *figure.Figure) {
	const blocked play.Refusal = "You cannot get there: something is in the way."
	m.takeCharge(f.Object)
	m.tellKeys(f, physics.Keys{})
	if m.approach.Open() {
		m.approach.End(blocked)
	} else {
		feature.Warn(m.env, string(blocked))
	}
}

func (m *Motion) stepKeys(f *figure.Figure, ability physics.Ability) {
	f.Ability = ability
	f.Ability.PK = f.Object.Has(msg.PlayerKiller | msg.PKLite)
	if stride := m.figures.Walk(f, m.keys()); stride.Jumped {
		jump := &stride.Jump
		m.act(&msg.Jump{Power: jump.Power, Velocity: jump.Velocity, Position: jump.From, Stamps: f.Object.Stamps.Own()})
	}
}
