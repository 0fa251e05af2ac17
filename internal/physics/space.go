package physics

import (
	"maps"

	"acdream/dat"
	"acdream/internal/asset/model"
	"acdream/internal/geom"
	"acdream/internal/outdoors/land"
)

// Traits say how an object meets others.
type Traits uint8

// The traits. The zero value is a fixture, such as a closed door.
const (
	Ethereal     Traits = 1 << iota // passes through, and is passed through by, all that a server makes
	Creature                        // cannot be stood on
	Player                          // a creature that other players pass through
	PK                              // solid to other PK players
	PKLite                          // solid to other PK-lite players
	Impenetrable                    // solid to every player
	EdgeSlide                       // stops at a drop too deep to step down, as players do
)

func (t Traits) meets(o Traits) bool {
	either, both := t|o, t&o
	return either&Ethereal == 0 && (both&Player == 0 || both&(PK|PKLite) != 0 || either&Impenetrable != 0)
}

// Thing is a solid that a server makes or moves, such as a door or a creature.
type Thing struct {
	Model    *model.Model // not nil
	Pose     []dat.Frame  // where its animation has its parts; nil for the model's StillPose
	Position land.Position
	Scale    float32
	Traits   Traits
}

// occupant is a Thing as a Space keeps it.
type occupant struct {
	id     uint32
	block  land.Block
	traits Traits
	bounds geom.Box
	solids []solid
}

// Scene is the loaded Sets, each under its own landblock.
type Scene map[land.Block]*Set

// Space is the world that bodies move in. The zero value is empty. It belongs to
// one goroutine, and once warm it steps bodies and moves Things with no allocation.
type Space struct {
	scene     Scene
	occupants []occupant
	slots     map[uint32]int // from an id to its place in occupants
	known     extents
	vicinity  vicinity
}

// Load adds a landblock's Set, in place of any that it had.
func (s *Space) Load(set *Set) {
	scene := Scene{}
	maps.Copy(scene, s.scene)
	scene[set.block] = set
	s.scene = scene
}

// Unload forgets a landblock's Set. A body in it stays where it is until it is loaded again.
func (s *Space) Unload(block land.Block) {
	s.scene = maps.Clone(s.scene)
	delete(s.scene, block)
}

// Scene returns the Sets loaded now. It never changes, so another goroutine may keep and read it.
func (s *Space) Scene() Scene { return s.scene }

// Put adds the Thing with this id, or moves or changes it. A body never meets the Thing that has its own ID.
func (s *Space) Put(id uint32, t Thing) {
	if s.slots == nil {
		s.slots, s.known = map[uint32]int{}, extents{}
	}
	slot, ok := s.slots[id]
	if !ok {
		slot = len(s.occupants)
		s.slots[id], s.occupants = slot, append(s.occupants, occupant{id: id})
	}
	o := &s.occupants[slot]
	frame := dat.Frame{Origin: t.Position.Origin, Rotation: unit(t.Position.Rotation)}
	if t.Pose == nil {
		t.Pose = t.Model.StillPose()
	}
	o.solids = appendSolids(o.solids[:0], &Object{Model: t.Model, Frame: frame, Scale: saneScale(t.Scale)}, t.Pose, s.known)
	clear(s.known) // or it would keep every record alive
	for i := range o.solids {
		o.solids[i].round.slippery = t.Traits&(Creature|Player) != 0
	}
	o.block, o.traits, o.bounds = t.Position.Block(), t.Traits, boundsOf(o.solids)
}

// Remove forgets the Thing with this id, if there is one.
func (s *Space) Remove(id uint32) {
	slot, ok := s.slots[id]
	if !ok {
		return
	}
	last := len(s.occupants) - 1
	s.slots[s.occupants[last].id] = slot
	s.occupants[slot], s.occupants[last] = s.occupants[last], occupant{}
	s.occupants = s.occupants[:last]
	delete(s.slots, id)
}

// saneScale takes a scale that is unset or absurd as 1.
func saneScale(scale float32) float32 {
	if scale >= 0.001 && scale <= 100 {
		return scale
	}
	return 1
}
