// Package object keeps what the server has said of each object, in whatever
// order it was said, and forgets objects when the server does. Every feature
// reads the one [Store].
package object

import (
	"iter"
	"maps"
	"time"

	"acdream/dat"
	"acdream/internal/outdoors/land"
	"acdream/internal/protocol/msg"
	"acdream/messages/play"
)

// MaxObjects is the most that a Store keeps. A crowded town has a few hundred.
const MaxObjects = 8192

// Change says what has just happened to an object.
type Change uint8

// The changes.
const (
	Created    Change = iota // it is a new instance, and its other changes have been told
	Described                // its description is new
	Placed                   // it is somewhere else
	Corrected                // it is near where we thought it was
	Teleported               // the server has sent the player somewhere
	Lifted                   // it has left the ground, for a hand or a container
	Ordered                  // it has a new Movement
	Thrown                   // it has a new Velocity
	Restated                 // it has a new State
	Revealed                 // it is no longer hidden
	Reviewed                 // its look may differ, or whether it is in view
	Amended                  // a part of its description has changed, such as the size of its stack
	Forgotten                // it is gone from the store
)

// Surroundings is what is known of the land round the player.
type Surroundings interface {
	// Lacks reports whether a landblock will never be among those round a centre.
	Lacks(centre, block land.Block) bool
	// Room returns the record of a room that has loaded, or nil.
	Room(cell uint32) *dat.EnvCell
}

// Store is the objects of one client.
type Store struct {
	// Unseen says that nothing is drawn, so that other players' clothes and what they
	// hold need not be kept. A thousand bots in one place have a million of them.
	Unseen bool

	around  Surroundings
	changed func(*Object, Change)

	now     time.Time
	self    msg.GUID
	objects map[msg.GUID]*Object
	deleted map[msg.GUID]deletion
	early   []earlyMessage
	swept   time.Time
	refused int
	view    *play.Objects // nil when out of date
}

// NewStore returns an empty store, which calls changed after each change.
func NewStore(around Surroundings, changed func(*Object, Change)) *Store {
	return &Store{around: around, changed: changed, objects: map[msg.GUID]*Object{}, deleted: map[msg.GUID]deletion{}}
}

// Get returns the object with a guid, or nil.
func (s *Store) Get(guid msg.GUID) *Object { return s.objects[guid] }

// All returns every object, in no order.
func (s *Store) All() iter.Seq[*Object] { return maps.Values(s.objects) }

// Self returns the player's guid, or 0 if there is no player.
func (s *Store) Self() msg.GUID { return s.self }

// Player returns the player's object once it has a position, and otherwise nil.
func (s *Store) Player() *Object { return s.Standing(s.self) }

// Standing returns the object with a guid if it has a position of its own, and otherwise nil.
func (s *Store) Standing(guid msg.GUID) *Object {
	if o := s.objects[guid]; o != nil && o.Where == Standing {
		return o
	}
	return nil
}

// Root returns what stands in the world and is, holds or contains an object.
// It is nil if that is not known.
func (s *Store) Root(o *Object) *Object {
	// The bound allows a gem in a pack on a player, and ends any cycle.
	const maxOwners = 4
	for range maxOwners {
		if o == nil || o.Where == Standing {
			return o
		}
		o = s.objects[o.Owner]
	}
	return nil
}

// Nearest returns the listed object that is nearest to the player and passes a test, or nil.
func (s *Store) Nearest(passes func(*Object) bool) *Object {
	player := s.Player()
	var nearest *Object
	for _, o := range s.objects {
		if player == nil || o == player || !o.Listed() || !passes(o) {
			continue
		}
		if nearest == nil || o.MetresFrom(player) < nearest.MetresFrom(player) {
			nearest = o
		}
	}
	return nearest
}

// Move notes where our own simulation has taken an object.
func (s *Store) Move(o *Object, to land.Position) {
	if o.At != to {
		o.At = to
		s.view = nil
	}
}

// Halt stops whatever the objects were told to go on doing, but leaves doors open.
func (s *Store) Halt() {
	for _, o := range s.objects {
		o.Velocity = [3]float32{}
		if o.IsCreature() {
			s.order(o, &msg.MoveData{})
		}
	}
}

// Reset forgets everything, and names the next player.
func (s *Store) Reset(self msg.GUID) {
	for guid := range s.objects {
		s.Forget(guid)
	}
	clear(s.deleted)
	s.early = nil
	s.self = self
}

// Len returns how many objects there are.
func (s *Store) Len() int { return len(s.objects) }

// Refused counts the objects and early messages that there was no room for.
func (s *Store) Refused() int { return s.refused }

func (s *Store) tell(o *Object, change Change) {
	s.view = nil
	s.changed(o, change)
}
