package sandbox

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/asset/tables"
	"acdream/internal/demo/places"
	"acdream/internal/game/chargen"
	"acdream/internal/outdoors/land"
	"acdream/internal/outdoors/sky"
	"acdream/internal/protocol/msg"
)

// Demo returns the scene of the demo world, on the ground of its data files,
// which must stay open. With nil for those, all ground is level and any
// client's files are accepted.
func Demo(dats *dat.Set) (Scene, error) {
	var s Scene
	if dats != nil {
		region, err := dats.RegionDesc(dat.RegionID)
		if err != nil {
			return Scene{}, fmt.Errorf("the sandbox's world: %w", err)
		}
		s.ClockSeconds = nextMorning(region)
		if s.Dats, err = msg.Versions(dats); err != nil {
			return Scene{}, fmt.Errorf("the sandbox's world: %w", err)
		}
		if s.CharGen, err = chargen.Load(dats); err != nil {
			return Scene{}, fmt.Errorf("the sandbox's world: %w", err)
		}
		s.Clothing = func(id uint32) *dat.ClothingTable {
			if record, err := dats.ClothingTable(id); err == nil {
				return record
			}
			return nil
		}
		if s.Tables, err = tables.Load(dats); err != nil {
			return Scene{}, fmt.Errorf("the sandbox's world: %w", err)
		}
		s.Room = func(cell uint32) *dat.EnvCell {
			if record, err := dats.EnvCell(cell); err == nil {
				return record
			}
			return nil
		}
		s.Solids = solidsOf(dats)
		s.RadiusM = func(setup uint32) float32 {
			record, err := dats.Setup(setup)
			if err != nil {
				return 0
			}
			return record.Radius
		}
		s.Ground = func(p land.Position) (float32, bool) {
			record, err := dats.LandBlock(p.Block().Cell(dat.LandBlockSuffix))
			if err != nil {
				return 0, false
			}
			z, _ := land.NewTerrain(record, &region.LandDefs.LandHeightTable).Ground(p.Origin.X(), p.Origin.Y())
			return z, true
		}
	}
	s.populate()
	return s, nil
}

// nextMorning returns a clock near those of real servers, with the day before it.
func nextMorning(region *dat.RegionDesc) float64 {
	const morning = 0.35
	return usualClockSeconds + (1+morning-sky.ClockAt(region, usualClockSeconds).Fraction)*sky.DaySeconds(region)
}

func (s *Scene) populate() {
	near := s.near
	holtburg := places.Holtburg()
	dungeon := places.DungeonArrival(places.DungeonBlock)
	fort := places.FortFacingTown()
	fort.Origin[2] = places.FortGroundM
	fort = s.grounded(fort)

	s.Start = holtburg
	s.Towns = []land.Town{{Name: "Holtburg", Position: holtburg}, {Name: "Fort Tethana", Position: fort}, {Name: "Dungeon", Position: dungeon}}
	s.Towns = append(s.Towns, land.Town{Name: "Catacomb", Position: places.Catacomb(0)}, land.Town{Name: "Old Town", Position: places.Guildhall.Front()})
	for _, town := range land.Towns() { // the first of a name counts
		s.Towns = append(s.Towns, land.Town{Name: town.Name, Position: s.grounded(places.Street(town.Position.Block(), 0))})
	}
	s.Lifestones = []land.Position{places.Lifestone()}
	s.Portals = []Portal{
		{Name: "Dungeon Portal", At: places.DungeonPortal(), To: dungeon},
		{Name: "Fort Tethana Portal", At: near(places.DungeonPortal(), 0, 12), To: fort},
		{Name: "Veterans' Portal", At: near(places.DungeonPortal(), 0, 30), To: dungeon, MinLevel: 50},
		{Name: "Holtburg Portal", At: places.DungeonExit(places.DungeonBlock), To: holtburg},
		{Name: "Holtburg Portal", At: near(fort, 4, 10), To: holtburg},
	}
	s.Markers = []land.Position{near(places.Lifestone(), 1.5, 3)}
	inTheAir := near(places.Lifestone(), 0, 26)
	inTheAir.Origin[2] += 1.5
	s.Litter = []land.Position{inTheAir}
	const chest, smith = 143, 712
	turned := func(p land.Position, heading float32) land.Position {
		p.Rotation = land.HeadingQuat(heading)
		return p
	}
	s.Things = []Thing{
		{smith, turned(near(holtburg, 8.5, 16.9), 240)},
		{chest, turned(near(holtburg, 8, 2.9), 270)},
		{classShopkeeper, turned(near(holtburg, 9.5, 21), 250)},
		{classBulletinBoard, turned(near(holtburg, -4, 12), 120)},
		{classApple, near(holtburg, 2, 19)},
		{classAgate, near(holtburg, 3, 22)},
	}
	s.Pedlars = []land.Position{turned(near(holtburg, 12.5, 14.5), 260)}
	for _, at := range places.Doors() {
		s.Doors = append(s.Doors, Door{places.DoorSetup, places.DoorMotions, at})
	}
	s.Doors = append(s.Doors, Door{places.DoubleDoorSetup, places.DoubleDoorMotions, places.DoubleDoor()})
	s.Houses = []House{
		{GUID: places.HouseGuard, At: places.BarredHouse.At(mgl32.Vec3{}), Open: true},
		{GUID: places.YardGuard, At: places.BarredYard.At(mgl32.Vec3{})},
	}
	s.QuestGiver = turned(near(holtburg, -1, 5), 160)
	s.Guides = []Guide{{
		Name: "Orla the Wayfinder", At: turned(near(holtburg, -2, 9), 160), To: fort,
		Greeting: "Well met! The portals up the street lead to the dungeon and the fort.",
		Offer:    "Shall Orla send you straight to Fort Tethana?",
	}}
	s.settleMonsters(fort, dungeon)
}
