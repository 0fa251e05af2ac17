package game

import (
	"time"

	"acdream/internal/asset/anim"
	"acdream/internal/outdoors/land"
	"acdream/internal/physics"
	"acdream/internal/protocol/msg"
)

// pilot is the player's hold on their character.
type pilot struct {
	keys    physics.Keys
	ability physics.Ability
	steered time.Time // when the mouse last turned the player
	obeying bool      // the server's movement, and not the keys

	seeksGround        bool // the height that it was given means nothing
	modelErr, placeErr error

	told   report
	toldAt time.Time
}

// player returns the player's object once it has a position, and otherwise nil.
func (w *World) player() *object {
	if o := w.objects[w.self]; o != nil && o.where == standing {
		return o
	}
	return nil
}

// free returns the player's figure if it may move now, and otherwise nil.
func (w *World) free() *figure {
	o := w.player()
	if o == nil || o.figure == nil || !o.figure.embodied || w.journey.stage != settled || w.config.Live && !w.inWorld() {
		return nil
	}
	return o.figure
}

func moving(k physics.Keys) bool { return k.Forward != 0 || k.Sidestep != 0 || k.Turn != 0 || k.Jump }

func (w *World) playerMoves() bool {
	f := w.free()
	return f != nil && (moving(w.pilot.keys) || f.order != nil || f.Charge() > 0 || !f.Body.Grounded() ||
		f.shown != f.previous || w.config.Live && f.at != w.pilot.told.position)
}

// Control takes the keys that are held now. Pressing one ends a server's order.
func (w *World) Control(keys physics.Keys) {
	w.pilot.keys = keys
	if o := w.player(); o != nil && moving(keys) && !o.isDead() {
		w.takeCharge(o)
	}
	w.reportKeys()
}

// Face turns the player to a heading at once, as the mouse does. That ends a
// server's order.
func (w *World) Face(heading float32) {
	f := w.free()
	if f == nil || w.player().isDead() {
		return
	}
	w.takeCharge(w.player())
	f.Body.Face(heading)
	f.at, w.pilot.steered = f.Body.Position(), w.now
}

func (o *object) isDead() bool {
	return o.movement != nil && o.movement.State.Forward == uint16(anim.Dead&0xFFFF)
}

func (w *World) takeCharge(o *object) {
	w.pilot.obeying, o.movement = false, nil
	if o.figure != nil {
		o.figure.order = nil
	}
}

// obey takes a movement that the server began. Held keys outlast any but an
// order, or death.
func (w *World) obey(o *object, m *msg.MoveData) {
	o.setMovement(m)
	w.pilot.obeying = m.Type != msg.MoveByState || o.isDead() || !moving(w.pilot.keys)
	w.pilot.told.keys = physics.Keys{} // the server has dropped them
}

func (w *World) stepPlayer(o *object) {
	f := w.free()
	switch {
	case f == nil:
		o.figure.Player.Set(anim.State{})
		o.figure.Player.Step(physics.TickSeconds)
		return
	case w.pilot.obeying:
		ordered := f.order != nil
		w.animate(o)
		if ordered && f.order == nil {
			w.takeCharge(o)
			w.reportPosition()
		}
	default:
		f.Ability = w.pilot.ability
		f.Ability.PK = o.traits&(msg.PlayerKiller|msg.PKLite) != 0
		stride := f.Step(&w.ground.space, w.pilot.keys)
		f.at = f.Body.Position()
		f.performer.Fire(stride.Hooks, w.seconds())
		if stride.Jumped {
			w.act(&msg.Jump{Power: stride.Jump.Power, Velocity: stride.Jump.Velocity, Position: stride.Jump.From, Stamps: o.stamps.Own()})
		}
	}
	w.reportKeys()
	if w.reportIsDue(o) {
		w.reportPosition()
	}
}

// movePlayer puts the player where the server insists.
func (w *World) movePlayer(o *object, to land.Position, teleported bool) {
	w.stand(o, to, false)
	w.pilot.told.position = o.position()
	if teleported && w.journey.stage != settled {
		w.reachDestination()
	}
}
