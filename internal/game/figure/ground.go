package figure

import (
	"errors"

	"acdream/dat"
	"acdream/internal/game/object"
	"acdream/internal/outdoors/land"
	"acdream/internal/physics"
	"acdream/internal/protocol/msg"
)

// Ground is the solid world round the player. The zero value has none.
type Ground struct {
	space    physics.Space
	centre   land.Block
	complete bool // no more landblocks will come for that centre
}

// Scene returns the landblocks that have loaded.
func (g *Ground) Scene() physics.Scene { return g.space.Scene() }

// Lacks reports whether a landblock will never be among those round a centre,
// as a dungeon's neighbours are not.
func (g *Ground) Lacks(centre, block land.Block) bool {
	return g.complete && g.centre == centre && g.space.Scene()[block] == nil
}

// Room returns the record of a room that has loaded, or nil.
func (g *Ground) Room(cell uint32) *dat.EnvCell {
	if set := g.space.Scene()[land.Position{Cell: cell}.Block()]; set != nil {
		return set.Room(cell)
	}
	return nil
}

// Surround replaces the landblocks round a centre. If they are complete, any
// that is not among them does not exist or cannot be loaded.
func (s *Set) Surround(centre land.Block, sets physics.Scene, complete bool) {
	g := s.ground
	for block, set := range g.space.Scene() {
		if sets[block] != set {
			g.space.Unload(block)
		}
	}
	for block, set := range sets {
		if g.space.Scene()[block] == nil {
			g.space.Load(set)
		}
	}
	g.centre = centre
	g.complete = complete
	for guid, f := range s.figures {
		if f.Object.Where == object.Standing && !f.embodied && s.faults.Enter(guid) {
			s.settle(f)
			f.snap()
			s.faults.Leave()
		}
	}
}

// settle puts a figure's body where its object is, if that ground has loaded.
func (s *Set) settle(f *Figure) {
	o := f.Object
	isPlayer := o.GUID == s.objects.Self()
	f.embodied = false
	if isPlayer || o.IsCreature() && o.State&msg.Gravity != 0 {
		place := s.ground.space.Place
		if isPlayer && s.SeekGround {
			place = s.ground.space.PlaceOnGround
		}
		f.Body.Traits = traitsOf(o)
		err := place(&f.Body, o.At)
		f.embodied = err == nil
		if f.embodied {
			s.objects.Move(o, f.Body.Position())
		}
		if isPlayer {
			s.placedPlayer(err)
		}
	}
	s.ground.register(f)
}

func (s *Set) placedPlayer(err error) {
	s.SeekGround = s.SeekGround && err != nil
	s.placeErr = err
	if errors.Is(err, physics.ErrNotLoaded) {
		s.placeErr = nil
	}
}

// register makes a figure solid where it now is, or not solid at all.
func (g *Ground) register(f *Figure) {
	o := f.Object
	traits := traitsOf(o)
	f.Body.Traits = traits
	if o.Where != object.Standing || traits&physics.Ethereal != 0 {
		g.space.Remove(uint32(o.GUID))
		return
	}
	g.space.Put(uint32(o.GUID), physics.Thing{Model: f.model, Position: o.At, Scale: o.Scale, Traits: traits})
}

func traitsOf(o *object.Object) physics.Traits {
	trait := func(t physics.Traits, on bool) physics.Traits {
		if on {
			return t
		}
		return 0
	}
	return trait(physics.Ethereal, o.State&(msg.Ethereal|msg.Hidden|msg.Missile) != 0) |
		trait(physics.EdgeSlide, o.State&msg.EdgeSlide != 0) |
		trait(physics.Creature, o.IsCreature()) |
		trait(physics.Player, o.Has(msg.Player)) |
		trait(physics.PK, o.Has(msg.PlayerKiller)) |
		trait(physics.PKLite, o.Has(msg.PKLite))
}
