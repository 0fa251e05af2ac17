// Package testworld is a world for tests: a few hundred landblocks with one of
// each thing that streaming and drawing must cope with, written in milliseconds.
package testworld

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/outdoors/land"
	"acdream/internal/testworld/dattest"
)

// The land is a square of Radius landblocks each way from Home. The odd ones
// lie on its diagonals, at least six landblocks from Home and from each other.
const (
	Radius = 14

	Home    land.Block = 0x3232 // has the house
	Absent  land.Block = 0x3A3A // has no record
	Corrupt land.Block = 0x2A3A // has one that cannot be decoded
	Dungeon land.Block = 0x3A2A
)

// GroundMetres is the height of the ground, but for a shallow ditch along every border.
const GroundMetres = 10

// World is the records of the two files. A test may change them before it calls Open.
type World struct{ Portal, Cell dattest.Records }

// New returns the usual world.
func New() *World {
	w := &World{Portal: dattest.Records{}, Cell: dattest.Records{}}
	w.addRegion()
	w.addModels()
	w.addPerson()
	w.AddLand(Home, Radius)
	w.AddHouse(Home)
	w.addDungeon()
	delete(w.Cell, Absent.Cell(dat.LandBlockSuffix))
	w.Cell[Corrupt.Cell(dat.LandBlockSuffix)] = nil
	return w
}

// Open writes the files, and opens them until the test ends.
func (w *World) Open(tb testing.TB) *dat.Set {
	tb.Helper()
	return dattest.Set(tb, w.Portal, w.Cell)
}

// Region returns the Region's record.
func (w *World) Region() *dat.RegionDesc { return w.Portal[dat.RegionID].(*dat.RegionDesc) }

// AddLand adds the landblocks within a radius of one. All have the same shape.
func (w *World) AddLand(centre land.Block, radius int) {
	const side = land.BlockCells + 1
	record := new(dat.LandBlock)
	for i := range record.Height {
		record.Height[i] = GroundMetres / 2
		if i/side%land.BlockCells == 0 || i%side%land.BlockCells == 0 {
			record.Height[i]--
		}
	}
	for b := range centre.Window(radius) {
		w.Cell[b.Cell(dat.LandBlockSuffix)] = record
	}
}

// Place stands a model in a landblock.
func (w *World) Place(b land.Block, id uint32, at dat.Frame) {
	info := w.info(b)
	info.Objects = append(info.Objects, dat.Stab{ID: id, Frame: at})
}

// Fell leaves the world without scenery, which differs from landblock to landblock.
func (w *World) Fell() { w.Portal[woods] = &dat.Scene{} }

func (w *World) info(b land.Block) *dat.LandBlockInfo {
	id := b.Cell(dat.LandBlockInfoSuffix)
	if w.Cell[id] == nil {
		w.Cell[id] = new(dat.LandBlockInfo)
	}
	return w.Cell[id].(*dat.LandBlockInfo)
}

// Middle returns the ground in the middle of a landblock, facing north.
func Middle(b land.Block) land.Position {
	const half = land.BlockSize / 2
	return land.Position{Cell: b.OutdoorCell(half, half), Origin: mgl32.Vec3{half, half, GroundMetres}, Rotation: mgl32.QuatIdent()}
}

// At returns an upright frame.
func At(x, y, z float32) dat.Frame {
	return dat.Frame{Origin: mgl32.Vec3{x, y, z}, Rotation: mgl32.QuatIdent()}
}

const woods = dat.SceneBase + 1

func (w *World) addRegion() {
	r := &dat.RegionDesc{
		PartsMask:    dat.RegionHasScenes,
		SceneTypes:   []dat.SceneType{{Scenes: []uint32{woods}}},
		TerrainTypes: []dat.TerrainType{{TerrainName: "Grass", SceneTypes: []uint32{0}}},
		TexMerge:     dat.TexMerge{TerrainDesc: []dat.TerrainTex{{TextureID: dat.SurfaceTextureBase + paint, TexTiling: 1}}},
	}
	for i := range r.LandDefs.LandHeightTable {
		r.LandDefs.LandHeightTable[i] = float32(2 * i)
	}
	w.Portal[dat.RegionID] = r
	w.Portal[woods] = &dat.Scene{Objects: []dat.SceneObject{{
		ObjectID: Tree, BaseLoc: At(0, 0, 0), Frequency: 0.15, DisplaceX: 20, DisplaceY: 20,
		MinScale: 0.5, MaxScale: 4, MaxRotation: 360, MaxSlope: 1,
	}}}
}
