package object

import (
	"maps"
	"slices"
	"time"

	"acdream/internal/interior"
	"acdream/internal/protocol/msg"
)

const (
	// forgetAfter is how long an object is kept out of view. ACE never deletes
	// it, but creates it again if it has been out of view for 25 s. ACE hears of
	// our moves late, and must be the first to forget.
	forgetAfter = 27 * time.Second
	sweepEvery  = time.Second
)

// SetTime tells the store the time, and reports whether a Sweep is due. No timer
// is needed: only a message or a step can add to what is kept.
func (s *Store) SetTime(now time.Time) bool {
	s.now = now
	return now.Sub(s.swept) >= sweepEvery
}

// Sweep forgets what has long been out of view, and reviews the rest.
func (s *Store) Sweep() {
	s.swept = s.now
	s.early = slices.DeleteFunc(s.early, func(e earlyMessage) bool { return s.expired(e.at) })
	maps.DeleteFunc(s.deleted, func(_ msg.GUID, d deletion) bool { return s.expired(d.at) })
	for guid, o := range s.objects {
		if s.expired(o.leftView) {
			s.Forget(guid)
		} else if o.InView() != s.inView(o) {
			s.checkInView(o)
		}
	}
}

// SweepRooms forgets what walls have long hidden. ACE does so when the player
// changes cell, and then tells of nothing that befalls it, not even its end.
func (s *Store) SweepRooms() {
	player := s.Player()
	for guid, o := range s.objects {
		switch {
		case player == nil || o == player || o.Where != Standing:
		case s.expired(o.walledOff):
			s.Forget(guid)
		case interior.InRange(player.At, o.reported, s.around.Room):
			o.walledOff = time.Time{}
		case o.walledOff.IsZero():
			o.walledOff = s.now
		}
	}
}

func (s *Store) expired(since time.Time) bool {
	return !since.IsZero() && s.now.Sub(since) >= forgetAfter
}

// checkInView notes whether an object is in view.
func (s *Store) checkInView(o *Object) {
	if s.inView(o) {
		o.leftView = time.Time{}
	} else if o.leftView.IsZero() {
		o.leftView = s.now
	}
	s.tell(o, Reviewed)
}

func (s *Store) inView(o *Object) bool {
	player := s.Player()
	if player == nil {
		return true
	}
	root := s.Root(o)
	if root == nil {
		return false
	}
	here, there := player.At.Block(), root.At.Block()
	return here == there || here.Ring(there) <= 1 && !s.around.Lacks(here, there)
}
