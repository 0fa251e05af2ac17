package physics_test

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/asset/model"
	"acdream/internal/geom"
	"acdream/internal/interior"
	"acdream/internal/interior/interiortest"
	"acdream/internal/outdoors/land"
	"acdream/internal/physics"
)

type vec = mgl32.Vec3

const (
	home   land.Block = 0xA9B4
	east   land.Block = 0xAAB4
	radius            = 0.48
	rest              = 0.005 // a human's height over the floor

	deepSea = 20 << 2 // a terrain word
)

func human() *dat.Setup {
	return &dat.Setup{
		Spheres:      []dat.Sphere{{Center: vec{0, 0, 0.475}, Radius: radius}, {Center: vec{0, 0, 1.35}, Radius: radius}},
		StepUpHeight: 0.6, StepDownHeight: 1.5,
	}
}

// terrain returns a landblock in which a height byte stands for so many metres.
func terrain(block land.Block, metres float32, vertex func(vx, vy int) (height uint8, word uint16)) *land.Terrain {
	var table [256]float32
	for i := range table {
		table[i] = float32(i) * metres
	}
	record := dat.LandBlock{ID: block.Cell(0xFFFF)}
	for i := range record.Height {
		record.Height[i], record.Terrain[i] = vertex(i/9, i%9)
	}
	return land.NewTerrain(&record, &table)
}

func flat(block land.Block) *land.Terrain {
	return terrain(block, 0, func(int, int) (uint8, uint16) { return 0, 0 })
}

func frame(origin vec) dat.Frame { return dat.Frame{Origin: origin, Rotation: mgl32.QuatIdent()} }

func modelOf(obj *dat.GfxObj, setup *dat.Setup) *model.Model {
	part := model.Part{Shape: &model.Shape{Solid: obj}, Scale: vec{1, 1, 1}}
	return &model.Model{Parts: []model.Part{part}, Rest: []dat.Frame{frame(vec{})}, Setup: setup}
}

func outdoors(m *model.Model, origin vec) physics.Object {
	return physics.Object{Model: m, Frame: frame(origin), Scale: 1, Cell: interior.Outside}
}

func boxModel(low, high vec) *model.Model {
	obj := &dat.GfxObj{}
	for facing := range 6 {
		face := geom.Box{Min: low, Max: high}
		if axis := facing / 2; facing%2 == 0 {
			face.Min[axis] = high[axis]
		} else {
			face.Max[axis] = low[axis]
		}
		interiortest.AddQuad(&obj.VertexArray, &obj.PhysicsPolygons, face, facing)
	}
	return modelOf(obj, nil)
}

func box(low, high vec) physics.Object { return outdoors(boxModel(low, high), vec{}) }

func sheet(corners ...vec) physics.Object {
	obj := &dat.GfxObj{}
	interiortest.AddPolygon(&obj.VertexArray, &obj.PhysicsPolygons, corners...)
	return outdoors(modelOf(obj, nil), vec{})
}

func pillar(radius, height float32) *model.Model {
	return modelOf(nil, &dat.Setup{CylSpheres: []dat.CylSphere{{Radius: radius, Height: height}}})
}

func at(x, y, z float32) land.Position {
	return land.Position{Cell: home.OutdoorCell(x, y), Origin: vec{x, y, z}, Rotation: mgl32.QuatIdent()}
}

// trial is a human in a space.
type trial struct {
	physics.Space
	physics.Body
	tb testing.TB
}

func newTrial(tb testing.TB, start land.Position, sets ...*physics.Set) *trial {
	tb.Helper()
	t := &trial{Body: physics.NewBody(human(), 1), tb: tb}
	t.ID = 1
	for _, set := range sets {
		t.Load(set)
	}
	if err := t.Place(&t.Body, start); err != nil {
		tb.Fatal(err)
	}
	return t
}

// field puts a human at (100, 100) on level ground, among some objects.
func field(tb testing.TB, objects ...physics.Object) *trial {
	tb.Helper()
	return newTrial(tb, at(100, 100, 0), physics.NewSet(flat(home), nil, objects))
}

// The speeds at which tests walk, in metres a second.
func paces() []float32 { return []float32{0.5, 2.6, 7.67, 18} }

// walk heads one way for as long as it would take to cover some metres.
func (t *trial) walk(heading, speed, metres float32) {
	t.Face(heading)
	for range int(metres / speed * 30) {
		t.Step(&t.Body, vec{0, speed / 30, 0}, mgl32.QuatIdent())
	}
}

func (t *trial) wait(ticks int) {
	for range ticks {
		t.Step(&t.Body, vec{}, mgl32.QuatIdent())
	}
}

// origin returns where the body is, measured from the home landblock.
func (t *trial) origin() vec { return t.Position().OriginFrom(home) }

// expect checks that the body is on the ground in a box.
func (t *trial) expect(what string, low, high vec) {
	t.tb.Helper()
	if !(geom.Box{Min: low, Max: high}).Grow(0.003).Holds(t.origin()) || !t.Grounded() {
		t.tb.Errorf("%s: at %v, grounded %t; want grounded between %v and %v", what, t.origin(), t.Grounded(), low, high)
	}
}
