// Package combat is the feature that holds the player's stance, fills the power
// bar, starts and stops attacks, and tells of each blow.
package combat

import (
	"acdream/internal/game/feature"
	"acdream/internal/game/object"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/prop"
	"acdream/messages/play"
)

const firstPower = 0.5

// Combat is the player's fighting.
type Combat struct {
	stance stance
	attack attack
	blows  blows
	view   *play.Combat
}

// New returns the feature.
func New(env feature.Env, objects *object.Store) *Combat {
	c := &Combat{view: &play.Combat{}}
	c.stance = stance{env: env, mode: play.PeaceMode}
	c.attack = attack{env: env, objects: objects, stance: &c.stance, power: firstPower, fillSeconds: 1, height: play.MiddleAttack}
	c.blows = blows{env: env, objects: objects}
	return c
}

// Handle implements feature.Feature.
func (c *Combat) Handle(m msg.Message) {
	switch m := m.(type) {
	case *msg.PlayerDescription:
		c.stance.mode = modeOf(m.Ints[uint32(prop.CombatMode)])
	case *msg.OwnInt:
		if prop.Int(m.Key) == prop.CombatMode {
			c.stance.changed(modeOf(m.Value))
		}
	case *msg.AttackBegins:
		c.attack.begins()
	case *msg.AttackDone:
		c.attack.done(m.Code)
	case *msg.PlayerTeleport, *msg.YouDied:
		c.attack.cancel()
	default:
		c.blows.handle(m, c.attack.victim)
	}
}

// Do implements feature.Feature.
func (c *Combat) Do(command play.Command, r *feature.Request) bool {
	switch command := command.(type) {
	case play.SetCombatMode:
		c.setMode(command.Mode, r)
	case play.ToggleCombat:
		if c.stance.awaited() == play.PeaceMode {
			c.setMode("", r)
		} else {
			c.setMode(play.PeaceMode, r)
		}
	case play.Attack:
		c.attack.start(command, r)
	case play.SetPower:
		r.End(c.attack.setPower(command.Power))
	case play.CancelAttack:
		c.attack.cancel()
		r.Done()
	default:
		return false
	}
	return true
}

func (c *Combat) setMode(mode play.CombatMode, r *feature.Request) {
	if mode == play.PeaceMode {
		c.attack.cancel()
	}
	c.stance.set(mode, r)
}

// Verbs implements feature.Typist.
func (c *Combat) Verbs() []feature.Verb {
	env := c.stance.env
	return []feature.Verb{
		{Names: []string{"attack"}, Help: "attack the selection, or the nearest monster", Run: feature.Sends(env, play.Attack{})},
		{Names: []string{"peace"}, Help: "stop fighting", Run: feature.Sends(env, play.SetCombatMode{Mode: play.PeaceMode})},
	}
}

// View implements feature.Feature.
func (c *Combat) View(views *play.Views) {
	a, old := &c.attack, c.view
	view := play.Combat{
		Mode: c.stance.mode, Power: a.power, Height: a.height,
		Fills: a.fills, FillSeconds: a.fillSeconds, Blows: c.blows.latest,
	}
	view.Stage, view.Victim = a.stage()
	same := view.Mode == old.Mode && view.Power == old.Power && view.Height == old.Height &&
		view.Stage == old.Stage && view.Victim == old.Victim && view.Fills == old.Fills &&
		view.FillSeconds == old.FillSeconds && lastNumber(view.Blows) == lastNumber(old.Blows)
	if !same {
		changed := view
		c.view = &changed
	}
	views.Combat = c.view
}

// Reset implements feature.Feature.
func (c *Combat) Reset(feature.Reason) {
	c.stance.mode = play.PeaceMode
	c.attack.series = idle
	c.blows.latest = nil
}
