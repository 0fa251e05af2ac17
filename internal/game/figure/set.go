// Package figure gives the objects in view their bodies: it asks for their
// models, animates and moves them, plays their effects, and says how to draw them.
package figure

import (
	"time"

	"acdream/internal/asset/model"
	"acdream/internal/asset/sound"
	"acdream/internal/fault"
	"acdream/internal/game/object"
	"acdream/internal/physics"
	"acdream/internal/protocol/msg"
)

// Set is the figures of one client.
type Set struct {
	objects *object.Store
	ground  *Ground
	viewed  bool // someone watches, and so effects and smoothing count

	now     time.Time
	steps   uint64
	figures map[msg.GUID]*Figure
	faults  fault.Ledger[msg.GUID]
	models  models
	scripts map[uint64]script  // by their look's key
	cues    map[msg.GUID][]cue // effects that wait to be played
	out     Output
	boom    physics.Boom // for missiles

	// SeekGround says that the player's height means nothing, until it has been placed.
	SeekGround bool
	modelErr   error // why the player cannot be drawn
	placeErr   error // or placed
}

// Output is what a Set wants done.
type Output struct {
	Sounds []sound.Cue
	Models []model.Look // to be loaded and passed to Dress
}

// NewSet returns a set with no figures.
func NewSet(objects *object.Store, ground *Ground, viewed bool) *Set {
	return &Set{
		objects: objects, ground: ground, viewed: viewed,
		figures: map[msg.GUID]*Figure{},
		models:  models{asked: map[uint64]bool{}, failed: map[msg.GUID]uint64{}},
		scripts: map[uint64]script{},
		cues:    map[msg.GUID][]cue{},
	}
}

// SetTime tells the set the time.
func (s *Set) SetTime(now time.Time) { s.now = now }

// Take returns what has been wanted since the last call.
func (s *Set) Take() Output {
	out := s.out
	s.out = Output{}
	return out
}

// Get returns an object's figure, which it has while it is in view and its model has come.
func (s *Set) Get(guid msg.GUID) *Figure { return s.figures[guid] }

// Watch makes an object's figure follow a change to it.
func (s *Set) Watch(o *object.Object, change object.Change) {
	f := s.figures[o.GUID]
	switch {
	case change == object.Forgotten:
		s.remove(o.GUID)
		delete(s.cues, o.GUID)
		delete(s.models.failed, o.GUID)
	case change == object.Reviewed:
		if !o.Shows() {
			s.remove(o.GUID)
		}
		s.models.wanting = s.models.wanting || s.wantsModel(o)
	case f != nil:
		s.follow(f, change)
	}
}

func (s *Set) follow(f *Figure, change object.Change) {
	switch change {
	case object.Placed, object.Teleported, object.Corrected:
		s.settle(f)
		if change == object.Corrected && s.viewed {
			f.glide()
		} else {
			f.snap()
		}
	case object.Lifted:
		s.ground.register(f)
	case object.Restated:
		s.ground.register(f)
		f.effects.SetLight(f.Object.State&msg.Lit != 0)
	case object.Ordered:
		f.perform(f.Object.Movement)
	case object.Thrown:
		if f.embodied {
			f.Body.SetVelocity(f.Object.Velocity)
		}
	case object.Revealed:
		s.reveal(f)
	default:
	}
}

func (s *Set) remove(guid msg.GUID) {
	if s.figures[guid] != nil {
		delete(s.figures, guid)
		s.ground.space.Remove(uint32(guid))
	}
}

// Restarted follows a panic. If one figure keeps causing them, its object does
// without from now on, and is returned.
func (s *Set) Restarted() *object.Object {
	guid, lost := s.faults.Restarted(s.now)
	if !lost {
		return nil
	}
	s.remove(guid)
	return s.objects.Get(guid)
}

// Reset forgets what went wrong in the last stay.
func (s *Set) Reset() {
	s.faults.Forgive()
	s.SeekGround = false
	s.modelErr = nil
	s.placeErr = nil
}
