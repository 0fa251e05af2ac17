package physics_test

import (
	"errors"
	"slices"
	"testing"

	"acdream/dat"
	"acdream/internal/asset/model"
	"acdream/internal/demo/demotest"
	"acdream/internal/interior"
	"acdream/internal/outdoors/land"
	"acdream/internal/physics"
	"acdream/internal/stream/bundle"
)

// demoWorld reads the demo world in two ways: through the loader, and straight from its records.
type demoWorld struct {
	tb     testing.TB
	dats   *dat.Set
	source *bundle.Source
	models map[uint32]*model.Model
}

func openDemo(tb testing.TB) *demoWorld {
	tb.Helper()
	dats := demotest.Open(tb)
	return &demoWorld{tb, dats, bundle.NewSource(dats, 256<<20), map[uint32]*model.Model{}}
}

// must is for records that the demo world is known to have.
func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func (w *demoWorld) load(block land.Block) *bundle.Landblock {
	w.tb.Helper()
	b, _, err := w.source.Load(w.tb.Context(), bundle.Job{Key: bundle.LandblockKey(block)})
	if err != nil {
		w.tb.Fatal(err)
	}
	return b.(*bundle.Landblock)
}

func (w *demoWorld) look(id uint32) *model.Model {
	w.tb.Helper()
	look := model.Look{ID: id}
	b, _, err := w.source.Load(w.tb.Context(), bundle.Job{Key: bundle.ModelKey(look), Look: look})
	if err != nil {
		w.tb.Fatal(err)
	}
	return b.(*bundle.Model).Model
}

// read returns a landblock's terrain, rooms and objects, with no help from the loader or its library.
func (w *demoWorld) read(block land.Block) (*land.Terrain, *interior.Graph, []physics.Object) {
	region := must(w.dats.RegionDesc(dat.RegionID))
	terrain := land.NewTerrain(must(w.dats.LandBlock(block.Cell(0xFFFF))), &region.LandDefs.LandHeightTable)
	info, err := w.dats.LandBlockInfo(block.Cell(dat.LandBlockInfoSuffix))
	if errors.Is(err, dat.ErrNotFound) {
		info, err = &dat.LandBlockInfo{}, nil
	}
	var objects []physics.Object
	add := func(id uint32, frame dat.Frame, scale float32, cell interior.Index) {
		objects = append(objects, physics.Object{Model: w.model(id), Frame: frame, Scale: scale, Cell: cell})
	}
	var origins []vec
	for i, b := range must(info, err).Buildings {
		add(b.ModelID, b.Frame, 1, interior.Outside)
		objects[i].Shell, origins = true, append(origins, b.Frame.Origin)
	}
	for _, s := range info.Objects {
		add(s.ID, s.Frame, 1, interior.Outside)
	}
	for _, s := range land.Scenery(terrain, region, origins, w) {
		add(s.ID, dat.Frame{Origin: s.Origin, Rotation: s.Rotation}, s.Scale, interior.Outside)
	}
	var rooms []interior.Room
	environments := map[uint16]*dat.Environment{}
	for cell, err := range w.dats.EnvCells(block.Cell(0)) {
		if id := must(cell, err).EnvironmentID; environments[id] == nil {
			environments[id] = must(w.dats.Environment(dat.EnvironmentBase + uint32(id)))
		}
		for _, s := range cell.StaticObjects {
			add(s.ID, s.Frame, 1, interior.Index(len(rooms)))
		}
		rooms = append(rooms, interior.Room{Record: cell, Environment: environments[cell.EnvironmentID]})
	}
	graph, faults := interior.Build(rooms, info.Buildings)
	physics.Spread(graph, objects)
	return terrain, must(graph, errors.Join(faults...)), objects
}

func isSetup(id uint32) bool { return id>>24 == 0x02 }

// model returns as much of a model as is solid.
func (w *demoWorld) model(id uint32) *model.Model {
	if m := w.models[id]; m != nil {
		return m
	}
	if !isSetup(id) {
		obj := must(w.dats.GfxObj(id))
		if obj.DegradeID != 0 {
			obj = must(w.dats.GfxObj(must(w.dats.GfxObjDegradeInfo(obj.DegradeID)).Degrades[0].ID))
		}
		w.models[id] = modelOf(obj, nil)
		return w.models[id]
	}
	m := &model.Model{Setup: must(w.dats.Setup(id))}
	pose, ok := m.Setup.PlacementFrames.Get(dat.PlacementResting)
	if !ok {
		pose, _ = m.Setup.PlacementFrames.Get(dat.PlacementDefault)
	}
	for i, part := range m.Setup.Parts {
		m.Parts, m.Rest = append(m.Parts, w.model(part).Parts[0]), append(m.Rest, pose.Frames[i])
		if i < len(m.Setup.DefaultScale) {
			m.Parts[i].Scale = m.Setup.DefaultScale[i]
		}
	}
	w.models[id] = m
	return m
}

// Scene implements land.ScenerySource.
func (w *demoWorld) Scene(id uint32) *dat.Scene { return must(w.dats.Scene(id)) }

// Footprint implements land.ScenerySource.
func (w *demoWorld) Footprint(id uint32) []dat.Sphere {
	m := w.model(id)
	if m.Setup == nil {
		return land.GfxObjFootprint(m.Parts[0].Shape.Solid)
	}
	hasBSP := slices.ContainsFunc(m.Parts, func(p model.Part) bool { return p.Shape.Solid.PhysicsBSP != nil })
	return land.SetupFootprint(m.Setup, hasBSP)
}

// arena pits the loader's Set against an oracle made straight from the records.
func (w *demoWorld) arena(block land.Block) *arena {
	terrain, rooms, objects := w.read(block)
	a := &arena{set: w.load(block).Solid, terrain: terrain, rooms: rooms}
	for _, o := range objects {
		a.oracle.addObject(o)
	}
	for _, c := range rooms.Cells {
		frame := c.Record.Position
		a.oracle.addPolygons(&c.Structure.VertexArray, c.Structure.PhysicsPolygons, func(v vec) vec {
			return frame.Origin.Add(frame.Rotation.Rotate(v))
		})
	}
	return a
}
