package game

import (
	"slices"
	"time"

	"acdream/internal/interior"
	"acdream/internal/outdoors/land"
)

const (
	// forgetAfter is how long an object is kept out of view. ACE never deletes
	// it, but creates it again if it has been out of view for 25 s. ACE hears of
	// our moves late, and must be the first to forget.
	forgetAfter = 27 * time.Second
	sweepEvery  = time.Second
	// maxOwners bounds a chain such as a gem in a pack on a player, and any cycle.
	maxOwners = 4
)

// sweep forgets what has long been out of view, and reviews the rest. It needs
// no timer: only a message or a step can add to what is kept.
func (w *World) sweep() {
	w.swept = w.now
	if w.config.Live && !w.inWorld() {
		return
	}
	w.early = slices.DeleteFunc(w.early, func(e earlyMessage) bool { return w.expired(e.at) })
	for guid, o := range w.objects {
		if w.expired(o.leftView) {
			w.forget(guid)
		} else {
			w.review(o)
		}
	}
}

// sweepRooms forgets what walls have long hidden. ACE does so when the player
// changes cell, and then tells of nothing that befalls it, not even its end.
func (w *World) sweepRooms(player land.Position) {
	for guid, o := range w.objects {
		switch {
		case guid == w.self || o.where != standing:
		case w.expired(o.walledOff):
			w.forget(guid)
			w.dirty = true
		case interior.InRange(player, o.reported, w.ground.room):
			o.walledOff = time.Time{}
		case o.walledOff.IsZero():
			o.walledOff = w.now
		}
	}
}

func (w *World) expired(since time.Time) bool {
	return !since.IsZero() && w.now.Sub(since) >= forgetAfter
}

// review notes whether an object is in view, and so whether it needs a model.
func (w *World) review(o *object) {
	if w.inView(o) {
		o.leftView = time.Time{}
	} else if o.leftView.IsZero() {
		o.leftView = w.now
	}
	if !o.shows() && o.figure != nil {
		o.reported, o.figure = o.position(), nil
		w.ground.register(o)
	}
	w.wardrobe.wanting = w.wardrobe.wanting || o.wantsModel()
}

func (o *object) shows() bool { return o.leftView.IsZero() && (o.where == standing || o.where == held) }

// inView reports whether an object, or whoever has it, is in the landblocks
// round the player's.
func (w *World) inView(o *object) bool {
	player := w.player()
	for range maxOwners {
		switch {
		case o == nil || o.where == deleted:
			return false
		case player == nil || o == player:
			return true
		case o.where == standing:
			here, there := player.position().Block(), o.position().Block()
			return here.Ring(there) <= 1 && (here == there || !w.ground.lacks(here, there))
		}
		o = w.objects[o.owner]
	}
	return false
}
