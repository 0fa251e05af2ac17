package testworld

import (
	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/interior"
	"acdream/internal/interior/interiortest"
	"acdream/internal/outdoors/land"
)

// The house and the dungeon have one plan: two rooms 8 m square, with a doorway
// between them. The Table stands in that doorway and belongs to Front. A Crate
// stands in Back.
const (
	Front uint16 = 0x100
	Back  uint16 = 0x101
)

// FrontDoor returns the middle of the house's threshold, which is in its south wall.
func FrontDoor() mgl32.Vec3 { return mgl32.Vec3{140, 120, GroundMetres} }

// dungeonDoor lies as far outside its landblock as retail's rooms do.
func dungeonDoor() mgl32.Vec3 { return mgl32.Vec3{1000, -1000, -6} }

// InHouse returns a spot on the floor of a room of a landblock's house, facing north.
func InHouse(b land.Block, room uint16) land.Position { return inRoom(b, room, FrontDoor()) }

// InDungeon is InHouse for the dungeon.
func InDungeon(room uint16) land.Position { return inRoom(Dungeon, room, dungeonDoor()) }

func inRoom(b land.Block, room uint16, door mgl32.Vec3) land.Position {
	return land.Position{Cell: b.Cell(room), Origin: door.Add(mgl32.Vec3{0, 3 + 8*float32(room-Front), 0}), Rotation: mgl32.QuatIdent()}
}

// AddHouse builds a house in a landblock.
func (w *World) AddHouse(b land.Block) {
	w.addRooms(b, FrontDoor(), true)
	info := w.info(b)
	info.Buildings = append(info.Buildings, dat.Building{
		ModelID: Shell, Frame: At(FrontDoor().Elem()), Portals: []dat.BuildingPortal{{OtherCellID: Front, StabList: []uint16{Front, Back}}},
	})
}

func (w *World) addDungeon() {
	w.Cell[Dungeon.Cell(dat.LandBlockSuffix)] = new(dat.LandBlock)
	w.addRooms(Dungeon, dungeonDoor(), false)
}

func (w *World) addRooms(b land.Block, door mgl32.Vec3, isHouse bool) {
	plan := interiortest.Plan{Block: b, Frame: At(door.Elem())}
	front := plan.Add(mgl32.Vec3{-4, 0, 0}, mgl32.Vec3{4, 8, 3})
	back := plan.Add(mgl32.Vec3{-4, 8, 0}, mgl32.Vec3{4, 16, 3})
	plan.Join(front, back, mgl32.Vec3{-1, 8, 0}, mgl32.Vec3{1, 8, 2.5})
	flags, firstEnvironment := uint32(dat.EnvCellHasStatics), uint16(1)
	if isHouse {
		plan.Join(front, interior.Outside, mgl32.Vec3{-1, 0, 0}, mgl32.Vec3{1, 0, 2.5})
		flags, firstEnvironment = flags|dat.EnvCellSeenOutside, 3
	}
	furniture := []dat.Stab{{ID: Table, Frame: At(door[0], door[1]+7.5, door[2])}, {ID: Crate, Frame: At(door[0], door[1]+14, door[2])}}
	for i, room := range plan.Rooms(2) {
		cell := room.Record
		cell.Flags, cell.EnvironmentID = flags, firstEnvironment+uint16(i)
		cell.Surfaces, cell.StaticObjects = []uint16{paint}, furniture[i:i+1]
		drawWalls(&room.Environment.Cells[0].Value)
		w.Cell[cell.ID], w.Portal[dat.EnvironmentBase+uint32(cell.EnvironmentID)] = cell, room.Environment
	}
	w.info(b).NumCells = uint32(len(furniture))
}

// drawWalls makes a room that is only solid fit to be stored and drawn.
func drawWalls(s *dat.CellStruct) {
	for i := range s.Polygons {
		s.Polygons[i].Value.PosSurface = -1
		s.Portals = append(s.Portals, s.Polygons[i].Key)
	}
	s.PhysicsBSP = leaf()
	for _, wall := range s.PhysicsPolygons {
		s.PhysicsBSP.Polygons = append(s.PhysicsBSP.Polygons, wall.Key)
		s.Polygons = append(s.Polygons, dat.Pair[uint16, dat.Polygon]{Key: uint16(len(s.Polygons)), Value: wall.Value})
	}
	withoutUVs(s.Polygons)
	withoutUVs(s.PhysicsPolygons)
	s.VertexArray.VertexType = dat.StandardVertexType
}
