package physics_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/physics"
)

func tan(degrees float64) float32 { return float32(math.Tan(degrees * math.Pi / 180)) }

func TestACylinderIsSteppedOntoUpToTheSetupsHeight(t *testing.T) {
	for _, speed := range paces() {
		low := field(t, outdoors(pillar(10, 0.59), vec{100, 112, 0}))
		low.walk(0, speed, 6)
		low.expect(fmt.Sprintf("0.59 m at %g m/s", speed), vec{100, 105, 0.59 + rest}, vec{100, 106, 0.59 + rest})

		high := field(t, outdoors(pillar(10, 0.61), vec{100, 112, 0}))
		high.walk(0, speed, 6)
		high.expect(fmt.Sprintf("0.61 m at %g m/s", speed), vec{100, 102 - radius, rest}, vec{100, 102 - radius, rest})
	}
}

func TestALedgeIsClimbedHigherTheFasterItIsMet(t *testing.T) {
	for _, c := range []struct{ speed, climbed, refused float32 }{
		{0.5, 0.59, 0.62}, {2.6, 0.74, 0.77}, {7.67, 0.89, 0.91}, {18, 0.89, 0.91}, {50, 0.89, 1},
	} {
		low := field(t, box(vec{90, 102, 0}, vec{110, 120, c.climbed}))
		low.Traits = physics.EdgeSlide
		low.walk(0, c.speed, 6)
		low.expect(fmt.Sprintf("%g m at %g m/s", c.climbed, c.speed), vec{100, 104.5, c.climbed + rest}, vec{100, 106, c.climbed + rest})

		high := field(t, box(vec{90, 102, 0}, vec{110, 120, c.refused}))
		high.walk(0, c.speed, 6)
		high.expect(fmt.Sprintf("%g m at %g m/s", c.refused, c.speed), vec{100, 102 - radius, rest}, vec{100, 102 - radius, rest})
	}
}

// Of a move's two parts, only the one up the slope is shortened.
func TestUphillIsShortenedByTheSquareOfTheCosine(t *testing.T) {
	for name, set := range slopes(30) {
		tr := newTrial(t, at(100, 130, 7), set)
		tr.wait(90)
		from := tr.origin()
		tr.walk(45, 3, 3*math.Sqrt2) // 42 steps, and so 2.97 m each way
		want := from.Add(vec{2.97, 2.97 * 0.75, 2.97 * 0.75 * tan(30)})
		tr.expect(name, want, want)

		// A skid is along the slope already.
		tr.SetVelocity(vec{0, 3, 0})
		tr.wait(60)
		tr.expect(name+", skidding", want.Add(vec{0, 0.86, 0}), want.Add(vec{0, 0.88, 1}))
	}
}

// slopes returns ground that rises northward from y = 120, as terrain and as a polygon.
func slopes(degrees float64) map[string]*physics.Set {
	hill := terrain(home, 24*tan(degrees), func(_, vy int) (uint8, uint16) { return uint8(max(vy-5, 0)), 0 })
	top := 72 * tan(degrees)
	ramp := sheet(vec{0, 120, 0}, vec{192, 120, 0}, vec{192, 192, top}, vec{0, 192, top})
	return map[string]*physics.Set{
		"terrain": physics.NewSet(hill, nil, nil),
		"polygon": physics.NewSet(flat(home), nil, []physics.Object{ramp}),
	}
}

func TestSlopeLimit(t *testing.T) {
	for _, speed := range paces() {
		for name, set := range slopes(48) {
			tr := newTrial(t, at(100, 118, 0), set)
			tr.walk(0, speed, 22)
			tr.expect(fmt.Sprintf("up 48° %s at %g m/s", name, speed), vec{100, 128, 9}, vec{100, 130, 11})
			tr.walk(180, speed, 15)
			tr.expect(fmt.Sprintf("down 48° %s at %g m/s", name, speed), vec{100, 113, rest}, vec{100, 116, rest})
		}
		for name, set := range slopes(49) {
			tr := newTrial(t, at(100, 118, 0), set)
			tr.walk(0, speed, 22)
			tr.expect(fmt.Sprintf("up 49° %s at %g m/s", name, speed), vec{100, 119.7, rest}, vec{100, 120, rest})
			tr.walk(60, speed, 20)
			tr.expect(fmt.Sprintf("along 49° %s at %g m/s", name, speed), vec{114, 119.7, rest}, vec{118, 120, rest})
		}
	}
}

func TestSlidesDownSteepGround(t *testing.T) {
	for name, set := range slopes(49) {
		tr := newTrial(t, at(100, 130, 13), set)
		tr.wait(300)
		tr.expect(name, vec{100, 110, rest}, vec{100, 120, rest})
	}
}

// A fall of 4.6 m ends at 9.5 m/s, of which 4.7 m/s is level once it is turned along the
// slope. That carries it 1.5 m in a skid, after half a metre in a bounce if it is terrain.
func TestLandingOnASlopeSkidsDownItAndStops(t *testing.T) {
	for name, set := range slopes(40) {
		tr := newTrial(t, at(100, 130, 13), set)
		tr.wait(90)
		y := map[string]float32{"terrain": 127.9, "polygon": 128.55}[name]
		tr.expect(name, vec{100, y - 0.15, 6}, vec{100, y + 0.15, 7.5})
		stopped := tr.origin()
		tr.wait(300)
		tr.expect(name+", later", stopped, stopped)
	}
}

func TestRestsInAWedgeWithoutShaking(t *testing.T) {
	post := outdoors(boxModel(vec{0, 0, 0}, vec{4, 2, 2}), vec{101, 98.4, 0})
	for _, speed := range paces() {
		tr := field(t, post, box(vec{90, 101.3, 0}, vec{110, 102, 3}))
		tr.walk(25, speed, 6)
		for range 20 {
			before := tr.origin()
			tr.walk(25, speed, speed/29)
			tr.expect(fmt.Sprintf("at %g m/s", speed), before, before)
		}
	}
}

func TestWalls(t *testing.T) {
	for _, speed := range paces() {
		tr := field(t, box(vec{90, 102, 0}, vec{104, 102.01, 3}), box(vec{104, 102, 0}, vec{120, 102.01, 3}), box(vec{120, 90, 0}, vec{121, 110, 3}))
		tr.walk(30, speed, 18)
		tr.expect(fmt.Sprintf("along a thin wall at %g m/s", speed), vec{108.6, 102 - radius, rest}, vec{109, 102 - radius, rest})
		tr.walk(60, speed, 20)
		tr.expect(fmt.Sprintf("into a corner at %g m/s", speed), vec{120 - radius, 102 - radius, rest}, vec{120 - radius, 102 - radius, rest})
	}
}

func TestPolygonsAreSolidFromTheFront(t *testing.T) {
	wall := sheet(vec{90, 102, 0}, vec{110, 102, 0}, vec{110, 102, 3}, vec{90, 102, 3})
	tr := newTrial(t, at(100, 104, 0), physics.NewSet(flat(home), nil, []physics.Object{wall}))
	tr.walk(180, 2.6, 4)
	tr.expect("from behind", vec{100, 99, rest}, vec{100, 100.1, rest})
	tr.walk(0, 2.6, 6)
	tr.expect("from the front", vec{100, 102 - radius, rest}, vec{100, 102 - radius, rest})
}

func TestTwoSidedPolygonIsSolidFromBehind(t *testing.T) {
	wall := sheet(vec{0, 102, 0}, vec{0, 102, 3}, vec{150, 102, 3}, vec{150, 102, 0})
	wall.Model.Parts[0].Shape.Solid.PhysicsPolygons[0].Value.SidesType = dat.SidesShared
	tr := field(t, wall)
	tr.walk(0, 6, 6)
	tr.expect("behind it", vec{100, 102 - radius, rest}, vec{100, 102 - radius, rest})
}

func TestAPartIsSolidAtItsZScale(t *testing.T) {
	cube := outdoors(boxModel(vec{-1, -1, 0}, vec{1, 1, 1}), vec{100, 110, 0})
	cube.Model.Parts[0].Scale = vec{1, 5, 2}
	tr := field(t, cube)
	tr.walk(0, 6, 12)
	tr.expect("at the cube", vec{100, 108 - radius, rest}, vec{100, 108 - radius, rest})
}

func TestPolygonWithAMissingVertexIsLeftOut(t *testing.T) {
	broken := box(vec{90, 102, 0}, vec{110, 103, 3})
	for _, polygon := range broken.Model.Parts[0].Shape.Solid.PhysicsPolygons {
		polygon.Value.VertexIDs[2] = 999
	}
	tr := field(t, broken)
	tr.walk(0, 6, 6)
	tr.expect("beyond it", vec{100, 106, rest}, vec{100, 106, rest})
}

func TestNoStepWithoutHeadroom(t *testing.T) {
	for _, speed := range paces() {
		tr := field(t, box(vec{90, 102, 0}, vec{110, 110, 0.59}), box(vec{90, 90, 1.85}, vec{110, 110, 1.86}))
		tr.walk(0, speed, 6)
		tr.expect(fmt.Sprintf("at %g m/s", speed), vec{100, 101.5, rest}, vec{100, 101.6, 0.03})
	}
}

func TestStairs(t *testing.T) {
	var stairs []physics.Object
	for i := range 12 {
		stairs = append(stairs, box(vec{98, 102 + 0.3*float32(i), 0}, vec{102, 120, 0.25 * float32(i+1)}))
	}
	for _, speed := range paces() {
		tr := field(t, stairs...)
		tr.Traits = physics.EdgeSlide
		tr.walk(0, speed, 9)
		tr.expect(fmt.Sprintf("up at %g m/s", speed), vec{100, 108, 3 + rest}, vec{100, 109, 3 + rest})
		tr.Face(180)
		for tr.origin()[1] > 101 && tr.Grounded() {
			tr.Step(&tr.Body, vec{0, speed / 30, 0}, mgl32.QuatIdent())
		}
		tr.expect(fmt.Sprintf("down at %g m/s", speed), vec{100, 100, rest}, vec{100, 101, rest})
	}
}

func TestDrops(t *testing.T) {
	onLedge := func(height float32, traits physics.Traits) *trial {
		ledge := box(vec{50, 50, 0}, vec{150, 102, height})
		tr := newTrial(t, at(100, 100, height), physics.NewSet(flat(home), nil, []physics.Object{ledge}))
		tr.Traits = traits
		return tr
	}
	tr := onLedge(1.49, physics.EdgeSlide)
	tr.walk(0, 2.6, 3)
	tr.expect("stepping down 1.49 m", vec{100, 102.9, rest}, vec{100, 103, rest})

	tr = onLedge(1.51, physics.EdgeSlide)
	tr.walk(45, 2.6, 10)
	tr.expect("sliding along a drop of 1.51 m", vec{106, 102, 1.3}, vec{107.5, 102.4, 1.52})

	tr = onLedge(5, 0)
	if tr.walk(0, 2.6, 3); tr.Grounded() {
		t.Error("still grounded beyond a drop of 5 m")
	}
	tr.wait(90)
	tr.expect("after the fall", vec{100, 104, rest}, vec{100, 107, rest})
}

// Where the ground falls out of reach, the body already hangs over the ramp's side.
func TestSlidesUpAlongTheSideOfARamp(t *testing.T) {
	for _, speed := range paces() {
		for x := float32(99); x < 100; x += 0.1 {
			tr := newTrial(t, at(x, 101, 0), physics.NewSet(flat(home), nil, []physics.Object{
				sheet(vec{98, 102, 0}, vec{100, 102, 0}, vec{100, 122, 16}, vec{98, 122, 16}),
			}))
			tr.Traits = physics.EdgeSlide
			tr.walk(15, speed, 15)
			if o := tr.origin(); o[1] < 107 || !tr.Grounded() {
				t.Errorf("from x = %g at %g m/s: held up at %v", x, speed, o)
			}
		}
	}
}

func TestWater(t *testing.T) {
	shore := terrain(home, 0, func(vx, _ int) (uint8, uint16) {
		if vx >= 5 {
			return 0, deepSea
		}
		return 0, 0
	})
	sea := terrain(east, 0, func(int, int) (uint8, uint16) { return 0, deepSea })
	tr := newTrial(t, at(90, 100, 0), physics.NewSet(shore, nil, nil), physics.NewSet(sea, nil, nil))
	for _, depth := range []float32{0.1, 0.45, 0.9} {
		tr.walk(90, 6, 12)
		tr.expect("wading", vec{0, 100, rest - depth}, vec{192, 100, rest - depth})
	}
	tr.walk(90, 6, 100)
	tr.expect("at the open sea", vec{191.7, 100, rest - 0.9}, vec{192, 100, rest - 0.9})
	tr.walk(270, 6, 100)
	tr.expect("ashore", vec{90, 100, rest}, vec{96, 100, rest})
}

func TestWaitsForGroundToLoad(t *testing.T) {
	tr := newTrial(t, at(190, 100, 0), physics.NewSet(flat(home), nil, nil))
	tr.walk(90, 6, 10)
	tr.SetVelocity(vec{20, 0, 5})
	tr.wait(60)
	tr.expect("at the edge of what has loaded", vec{191.7, 100, rest}, vec{192, 100, rest})

	tr.Load(physics.NewSet(flat(east), nil, nil))
	tr.walk(90, 6, 10)
	if p := tr.Position(); p.Cell != east.OutdoorCell(10, 100) || p.Origin[0] < 9 || p.Origin[0] > 10 {
		t.Errorf("at %v, want 10 m into the next landblock", p)
	}

	scene, before := tr.Scene(), tr.Position()
	tr.Unload(east)
	if tr.walk(270, 6, 20); tr.Position().Origin != before.Origin {
		t.Errorf("moved to %v in a landblock that is not loaded", tr.Position())
	}
	if scene[east] == nil {
		t.Error("unloading changed a Scene that was handed out")
	}
}

func TestWhatIsSolid(t *testing.T) {
	cube := boxModel(vec{-1, -1, 0}, vec{1, 1, 3}).Parts[0].Shape.Solid
	spheres := []dat.Sphere{{Center: vec{0, 0, 0.24}, Radius: 3}}
	both := &dat.Setup{CylSpheres: []dat.CylSphere{{Radius: 2, Height: 3}}, Spheres: spheres}
	for _, c := range []struct {
		name  string
		obj   *dat.GfxObj
		setup *dat.Setup
		stop  float32
	}{
		{"polygons before cylinders", cube, both, 193 - 2 - radius},
		{"cylinders before spheres", &dat.GfxObj{}, both, 193 - 4 - radius},
		{"spheres", nil, &dat.Setup{Spheres: spheres}, 193 - 6 - radius},
		{"nothing", nil, &dat.Setup{}, 200},
	} {
		// At twice the size, and hanging over from the next landblock.
		o := outdoors(modelOf(c.obj, c.setup), vec{1, 100, 0})
		o.Scale = 2
		tr := newTrial(t, at(180, 100, 0), physics.NewSet(flat(home), nil, nil), physics.NewSet(flat(east), nil, []physics.Object{o}))
		tr.walk(90, 6, 20)
		tr.expect(c.name, vec{c.stop, 99.99, rest}, vec{c.stop, 100.01, rest})
	}
}

func TestWedgedBodyCanJumpOut(t *testing.T) {
	gully := terrain(home, 40, func(_, vy int) (uint8, uint16) { return uint8(max(vy-4, 4-vy)), 0 })
	for name, set := range map[string]*physics.Set{
		"terrain": physics.NewSet(gully, nil, nil),
		"polygons": physics.NewSet(flat(home), nil, []physics.Object{
			sheet(vec{0, 96, 0}, vec{192, 96, 0}, vec{192, 100, 9}, vec{0, 100, 9}),
			sheet(vec{0, 92, 9}, vec{192, 92, 9}, vec{192, 96, 0}, vec{0, 96, 0}),
		}),
	} {
		tr := newTrial(t, at(100, 97, 5), set)
		tr.wait(120)
		tr.expect(name, vec{100, 95.9, 0}, vec{100, 96.1, 1})
		tr.SetVelocity(vec{0, 0, 6})
		if tr.wait(15); tr.origin()[2] < 1.7 {
			t.Errorf("%s: jumped only to %v", name, tr.origin())
		}
	}
}

func TestTheLipOfALedgeDoesNotThrowAJumpHigher(t *testing.T) {
	for y := float32(98); y < 101; y += 0.1 {
		tr := newTrial(t, at(100, y, 0), physics.NewSet(flat(home), nil, []physics.Object{box(vec{90, 102, 0}, vec{110, 120, 1.3})}))
		tr.SetVelocity(vec{0, 8, 4.4}) // a metre high
		var top float32
		for range 60 {
			tr.wait(1)
			top = max(top, tr.origin()[2])
		}
		if top > 1.15 {
			t.Errorf("from y = %g: rose %g m, and ended at %v", y, top, tr.origin())
		}
	}
}
