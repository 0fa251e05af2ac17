package game

import (
	"time"

	"acdream/internal/asset/anim"
	"acdream/internal/outdoors/land"
	"acdream/internal/physics"
	"acdream/internal/protocol/msg"
)

const (
	reportEvery = time.Second
	// The server finds that a player is in a portal only from a report, and one
	// runs through a portal in less than the usual time between them.
	nearPortalM           = 2
	reportEveryNearPortal = 100 * time.Millisecond
	// Others see a turn by mouse only in reports, as it holds no key.
	reportEverySteered = 250 * time.Millisecond
)

// A report is what the server last heard of the player.
type report struct {
	keys     physics.Keys
	poised   bool
	position land.Position
	grounded bool
}

// reportKeys tells the server if the keys that move the player have changed.
func (w *World) reportKeys() {
	f, told := w.free(), &w.pilot.told
	if f == nil || w.pilot.obeying {
		return
	}
	keys := w.pilot.keys
	if keys.Jump = false; !moving(keys) {
		keys = physics.Keys{}
	}
	if keys == told.keys && f.Poised() == told.poised {
		return
	}
	*told, w.pilot.toldAt = report{keys, f.Poised(), f.at, f.Body.Grounded()}, w.now
	w.act(&msg.MoveToState{
		Motion: rawMotion(keys, f.Player.Style()), Position: f.at, Stamps: w.player().stamps.Own(),
		OnGround: told.grounded, LongJump: told.poised,
	})
}

// rawMotion leaves out whatever has its usual value, as retail does.
func rawMotion(keys physics.Keys, stance anim.Command) msg.RawMotion {
	axis := func(key int8, positive, negative anim.Command) (held msg.RawCommand) {
		if key > 0 {
			held.Command = uint32(positive)
		} else if key < 0 {
			held.Command = uint32(negative)
		}
		return held
	}
	m := msg.RawMotion{
		Forward:  axis(keys.Forward, anim.WalkForward, anim.WalkBackwards),
		Sidestep: axis(keys.Sidestep, anim.SideStepRight, anim.SideStepLeft),
		Turn:     axis(keys.Turn, anim.TurnRight, anim.TurnLeft),
	}
	if moving(keys) && !keys.Walk {
		m.HoldKey = msg.HoldRun
	}
	if stance != anim.NonCombat {
		m.Stance = uint32(stance)
	}
	return m
}

func (w *World) reportIsDue(player *object) bool {
	f, told, since := player.figure, &w.pilot.told, w.now.Sub(w.pilot.toldAt)
	switch {
	case !w.config.Live || f.at == told.position:
		return false
	case since >= reportEvery, f.at.Cell != told.position.Cell, f.Body.Grounded() != told.grounded:
		return true
	case since >= reportEverySteered && !w.pilot.steered.Before(w.pilot.toldAt):
		return true
	case since >= reportEveryNearPortal:
		for _, o := range w.objects {
			if o.traits&msg.Portal != 0 && o.where == standing && o.metresFrom(player) < nearPortalM {
				return true
			}
		}
	}
	return false
}

// reportPosition tells the server where the player is, if that is news.
func (w *World) reportPosition() {
	f, told := w.free(), &w.pilot.told
	if f == nil || f.at == told.position {
		return
	}
	told.position, told.grounded, w.pilot.toldAt = f.at, f.Body.Grounded(), w.now
	w.act(&msg.AutonomousPosition{Position: f.at, Stamps: w.player().stamps.Own(), OnGround: told.grounded})
}
