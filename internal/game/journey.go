package game

import (
	"errors"
	"fmt"
	"time"

	"acdream/internal/protocol/msg"
)

// maxJourney ends portal space well before ACE would log the player off.
const maxJourney = 2 * time.Minute

// stage is how far the player is through portal space.
type stage uint8

const (
	settled   stage = iota
	departing       // the destination is not known yet
	arriving        // it is, and is being loaded
)

// A journey is a login or a teleport.
type journey struct {
	stage   stage
	login   bool
	began   time.Time
	arrival uint64 // counts destinations
}

// enter starts a new stay in the world. What was known of the last is dropped.
func (w *World) enter(self msg.GUID) {
	w.forgetAll()
	w.self, w.actions, w.pilot = self, 0, pilot{keys: w.pilot.keys, ability: w.pilot.ability}
	w.journey = journey{stage: departing, login: true, began: w.now, arrival: w.journey.arrival}
}

func (w *World) teleport(stamp msg.Stamp) {
	o := w.player()
	if o == nil || o.stamps.Teleport.NewerThan(stamp) {
		return
	}
	w.journey.stage, w.journey.began = departing, w.now
	w.emit(Event{Kind: Departed})
	if stamp == o.stamps.Teleport { // the destination came first
		w.reachDestination()
	}
}

func (w *World) reachDestination() {
	j := &w.journey
	if j.stage == settled {
		j.began = w.now
	}
	j.stage = arriving
	j.arrival++
	w.ground.followed = unfollowed // so that the loads are asked for under this journey's trace
	if o := w.player(); o != nil {
		w.takeCharge(o)
		w.pilot.told = report{position: o.position(), grounded: true}
		if o.figure != nil {
			o.figure.CancelJump()
		}
	}
}

// Arrived tells that the destination with this number is on screen, with the
// player in it.
func (w *World) Arrived(arrival uint64) {
	if w.journey.stage == arriving && arrival == w.journey.arrival {
		w.arrive(nil)
	}
}

// RepeatArrival tells the server again that the player has arrived, in case the
// word was lost: without it, ACE keeps the player hidden and then logs them off.
func (w *World) RepeatArrival() {
	if w.journey.stage == settled && w.player() != nil {
		w.act(&msg.LoginComplete{})
	}
}

// checkJourney ends a journey that has nothing to wait for.
func (w *World) checkJourney() {
	j := &w.journey
	switch {
	case j.stage == settled, w.config.Live && !w.inWorld(): // LoginComplete could not be sent
	case j.stage == arriving && (!w.config.Viewer || !w.config.Dats):
		w.arrive(nil)
	case j.stage == arriving && w.obstacle() != nil:
		w.arrive(w.obstacle())
	case w.now.Sub(j.began) > maxJourney:
		w.arrive(fmt.Errorf("it took over %v", maxJourney))
	}
}

// obstacle returns why the player can never be shown at the destination.
func (w *World) obstacle() error {
	o := w.player()
	switch {
	case o == nil:
		return errors.New("the server gave your character no position on the map")
	case o.figure == nil && o.look.ID == 0:
		return errors.New("the server gave your character no model")
	case o.figure == nil && o.failedKey == o.lookKey:
		return w.pilot.modelErr
	}
	if block := o.position().Block(); w.ground.lacks(block, block) {
		return fmt.Errorf("landblock %v cannot be loaded from your data files", block)
	}
	return w.pilot.placeErr
}

func (w *World) arrive(trouble error) {
	j := &w.journey
	e := Event{Kind: Teleported, Err: trouble}
	if j.login {
		e.Kind = Entered
	}
	if o := w.player(); o != nil {
		e.Position = o.position()
	}
	j.stage, j.login, w.dirty = settled, false, true
	w.act(&msg.LoginComplete{})
	w.emit(e)
	if trouble != nil {
		w.note("Your arrival cannot be shown: " + trouble.Error() + ".")
	}
}
