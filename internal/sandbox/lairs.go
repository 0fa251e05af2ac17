package sandbox

import (
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/demo/places"
	"acdream/internal/outdoors/land"
)

// near returns a place on the ground, some metres from another.
func (s *Scene) near(p land.Position, east, north float32) land.Position {
	p.Origin = p.Origin.Add(mgl32.Vec3{east, north, 0})
	return s.grounded(p)
}

// settleMonsters gives the demo world its game: the fields south of the start, and the warren under them.
func (s *Scene) settleMonsters(fort, dungeon land.Position) {
	town := s.Start
	s.Lairs = []Lair{
		{Class: classDeer, Count: 3, Centre: s.near(town, 4, 58), RadiusM: 6},
		{Class: classBoar, Count: 2, Centre: s.near(town, 12, -35), RadiusM: 12},
		{Class: classWolf, Count: 3, Centre: s.near(fort, -14, 8), RadiusM: 9},
		{Class: classGolem, Count: 1, Centre: s.near(dungeon, 1, -4), RadiusM: 1.5},
		{Class: classDrudge, Count: 1, Centre: s.near(town, 12, -35.1)},
		{Class: classDrudge, Count: 1, Centre: s.near(town, -14, -49.1)},
		{Class: classDrudge, Count: 1, Centre: s.near(town, 38, -49.1)},
		{Class: classArmoredillo, Count: 1, Centre: s.near(town, 12, -99.1)},
	}

	// The warren's monsters stay dead for long enough that it can be cleared.
	const staysDead = 6 * time.Minute
	for _, m := range []struct {
		class       uint32
		chamber     int
		east, north float32
	}{
		{classDrudge, places.WarrenGuardroom, 2, -2},
		{classProwler, places.WarrenStore, 2, 0},
		{classProwler, places.WarrenCrossing, 2, 1},
		{classMystic, places.WarrenShrine, 3, 0},
		{classDrudge, places.WarrenCellar, -2, -2},
		{classMystic, places.WarrenCellar, 3, -3},
		{classWarden, places.WarrenThrone, -2, 0},
	} {
		at := s.near(places.Warren(m.chamber), m.east, m.north)
		s.Lairs = append(s.Lairs, Lair{Class: m.class, Count: 1, Centre: at, RadiusM: 1, Return: staysDead})
	}
	s.Things = append(s.Things, Thing{classChest, s.near(places.Warren(places.WarrenStore), 0, -3)})
	s.Towns = append(s.Towns, land.Town{Name: "Warren", Position: places.Warren(places.WarrenHall)})
	s.Portals = append(s.Portals,
		Portal{Name: "Drudge Warren", At: s.near(town, 12, -60), To: places.Warren(places.WarrenHall)},
		Portal{Name: "Holtburg Portal", At: places.DungeonExit(places.SmallDungeonBlock), To: town},
		Portal{Name: "Holtburg Portal", At: s.near(places.Warren(places.WarrenThrone), 0, -5), To: town},
	)
}
