package figure

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"acdream/internal/asset/model"
	"acdream/internal/game/object"
	"acdream/internal/protocol/msg"
)

// maxAsked models may be awaited at once.
const maxAsked = 32

// models keeps track of the models that have been asked for.
type models struct {
	asked   map[uint64]bool     // by the look's key
	failed  map[msg.GUID]uint64 // the key of an object's look that cannot be loaded
	wanting bool                // some object may want one that has not been asked for
}

func (s *Set) wantsModel(o *object.Object) bool {
	if f := s.figures[o.GUID]; f != nil && f.key == o.LookKey {
		return false
	}
	// With nobody watching, a figure is only for bumping into, and players pass through each other.
	if !s.viewed && o.GUID != s.objects.Self() && (o.Where != object.Standing || o.Has(msg.Player)) {
		return false
	}
	return o.Shows() && o.Look.ID != 0 && s.models.failed[o.GUID] != o.LookKey && !s.faults.Lost(o.GUID)
}

// AskForModels asks for the nearest first. It waits for half of the answers,
// so that the objects are not sorted again for each.
func (s *Set) AskForModels() {
	player := s.objects.Player()
	if !s.models.wanting || player == nil {
		return
	}
	if s.wantsModel(player) {
		s.ask(player.LookKey, player.Look)
	}
	if len(s.models.asked) > maxAsked/2 {
		return
	}
	var wanting []*object.Object
	for o := range s.objects.All() {
		if s.wantsModel(o) && !s.models.asked[o.LookKey] {
			wanting = append(wanting, o)
		}
	}
	metres := func(o *object.Object) float32 { return cmp.Or(s.objects.Root(o), o).MetresFrom(player) }
	slices.SortFunc(wanting, func(a, b *object.Object) int { return cmp.Compare(metres(a), metres(b)) })
	for _, o := range wanting {
		if len(s.models.asked) == maxAsked {
			return
		}
		s.ask(o.LookKey, o.Look)
	}
	s.models.wanting = false
}

func (s *Set) ask(key uint64, look model.Look) {
	if !s.models.asked[key] {
		s.models.asked[key] = true
		s.out.Models = append(s.out.Models, look)
	}
}

// AskAgain repeats every request to the loader, whose answers may have been lost.
func (s *Set) AskAgain() {
	clear(s.models.asked)
	s.models.wanting = true
}

// Dress takes the model that was asked for under a look's key, or why there is
// none. Until then an object keeps the model that it had.
func (s *Set) Dress(key uint64, m *model.Model, err error) {
	delete(s.models.asked, key)
	s.takeScript(key, m, err)
	for o := range s.objects.All() {
		switch {
		case o.LookKey != key || !s.wantsModel(o):
		case err == nil:
			s.faults.Enter(o.GUID)
			s.setModel(o, m)
			s.faults.Leave()
		default:
			s.models.failed[o.GUID] = key
			if o.GUID == s.objects.Self() {
				s.modelErr = fmt.Errorf("your character cannot be drawn: %w", err)
			}
		}
	}
}

// Obstacle returns why the player can never be shown where it is, or nil.
func (s *Set) Obstacle() error {
	o := s.objects.Player()
	if o == nil {
		return errors.New("the server gave your character no position on the map")
	}
	undressed := s.figures[o.GUID] == nil
	switch block := o.At.Block(); {
	case undressed && o.Look.ID == 0:
		return errors.New("the server gave your character no model")
	case undressed && s.models.failed[o.GUID] == o.LookKey:
		return s.modelErr
	case s.ground.Lacks(block, block):
		return fmt.Errorf("landblock %v cannot be loaded from your data files", block)
	}
	return s.placeErr
}
