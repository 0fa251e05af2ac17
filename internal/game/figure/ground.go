package figure

import (
	"errors"
	"slices"

	"acdream/dat"
	"acdream/internal/asset/effects"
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
	if isPlayer || falls(o) {
		place := s.ground.space.Place
		switch {
		case isPlayer && s.SeekGround:
			place = s.ground.space.PlaceOnGround
		case !isPlayer && !o.IsCreature():
			place = s.ground.space.Drop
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

// falls reports whether gravity moves an object, other than in a missile's flight.
func falls(o *object.Object) bool { return o.State&(msg.Gravity|msg.Static|msg.Missile) == msg.Gravity }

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
	g.space.Put(uint32(o.GUID), physics.Thing{Model: f.model, Pose: f.solidPose, Position: o.At, Scale: o.Scale, Traits: traits})
}

// swing brings solidPose up to date, and reports whether a solid part has moved.
func (f *Figure) swing(seconds float64) bool {
	if !f.model.SolidByParts() {
		return false
	}
	was := f.solidPose
	f.solidPose = f.pose(seconds)
	return !slices.Equal(was, f.solidPose)
}

// setCollision obeys an animation's ethereal hook, as a server's own copy of the object does.
func (s *Set) setCollision(f *Figure, c effects.Collision) {
	switch c {
	case effects.Unchanged:
		return
	case effects.Ethereal:
		f.Object.State |= msg.Ethereal
	case effects.Solid:
		f.Object.State &^= msg.Ethereal
	}
	s.ground.register(f)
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

// Explore lends the solid world to a search for a way, as it would be with every door open.
func (s *Set) Explore(search func(*physics.Space)) {
	var doors []*Figure
	for guid, f := range s.figures {
		if f.Object.Has(msg.Door) {
			doors = append(doors, f)
			s.ground.space.Remove(uint32(guid))
		}
	}
	defer func() {
		for _, f := range doors {
			s.ground.register(f)
		}
	}()
	search(&s.ground.space)
}

// Scene returns the landblocks that have loaded.
func (s *Set) Scene() physics.Scene { return s.ground.Scene() }
