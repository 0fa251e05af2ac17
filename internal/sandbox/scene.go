package sandbox

import (
	"acdream/dat"
	"acdream/internal/asset/tables"
	"acdream/internal/game/chargen"
	"acdream/internal/outdoors/land"
	"acdream/internal/physics"
	"acdream/internal/protocol/msg"
)

// Scene is what stands in a server's world. Only Start is required.
type Scene struct {
	// Start is where characters without a town are made.
	Start land.Position
	// Ground returns the height of the terrain under an outdoor position. Where
	// it is nil or fails, things keep the height that they were given.
	Ground func(land.Position) (z float32, ok bool)
	// Room returns the record of a room, or nil. Where it is nil, walls hide nothing.
	Room func(cell uint32) *dat.EnvCell
	// Solids returns what is solid in a landblock, or nil. Where it is nil, nothing outdoors stops a monster or a shot.
	Solids func(land.Block) *physics.Set
	// RadiusM returns the radius of a Setup. Where it is nil, all are as wide as a person.
	RadiusM func(setup uint32) float32
	// ClockSeconds, if set, is the server's clock when it starts, and so the time of day.
	ClockSeconds float64
	// CharGen checks, dresses and places new characters. Where it is nil, only
	// their names count.
	CharGen *chargen.Tables
	// Clothing returns a ClothingTable, or nil. Where it is nil, nothing worn is drawn.
	Clothing func(id uint32) *dat.ClothingTable
	// Tables has the spells, the skills and what experience buys. Where it is nil,
	// nothing can be cast or raised.
	Tables *tables.Tables
	// EmptyAccounts leaves a new account without a character, as ACE does.
	EmptyAccounts bool
	// Patches, if set, are the files that Dats are the versions of. A client that is behind is then patched.
	Patches *dat.Set
	// Dats are the versions that a client's data files must have.
	Dats       []msg.Iterations
	Towns      []land.Town // for @tele
	Portals    []Portal
	Doors      []Door
	Houses     []House
	Lairs      []Lair
	Guides     []Guide
	QuestGiver land.Position // if it is set, new characters arrive at Start whichever town they chose
	Lifestones []land.Position
	Pedlars    []land.Position // of people who trade as another player would
	Markers    []land.Position // of things that are drawn, but hidden from the interface
	Litter     []land.Position // of things with gravity, which may be created in the air
	Things     []Thing
}

// Thing is an object of one of the game's classes. One that no feature can make is left out.
type Thing struct {
	Class uint32
	At    land.Position
}

// Portal takes whoever uses it, or walks into it, somewhere else.
type Portal struct {
	Name     string
	At, To   land.Position
	MinLevel int32
}

// Door opens and closes when it is used.
type Door struct {
	Setup, Motions uint32
	At             land.Position
}

// grounded puts an outdoor position in its proper cell and on the terrain.
func (s *Scene) grounded(p land.Position) land.Position {
	const restingHeightM = 0.005
	p, _ = p.Normalize()
	if s.Ground != nil && !p.Indoors() {
		if z, ok := s.Ground(p); ok {
			p.Origin[2] = z + restingHeightM
		}
	}
	return p
}
