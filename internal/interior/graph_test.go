package interior_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/geom"
	"acdream/internal/interior"
	"acdream/internal/interior/interiortest"
	"acdream/internal/outdoors/land"
)

type vec = mgl32.Vec3

const (
	porch interior.Index = iota
	hall
	pantry
	vault
)

// farFrame turns a plan and puts it a kilometre from its landblock, as dungeons are.
func farFrame() dat.Frame {
	return dat.Frame{Origin: vec{1000, -1000, 6}, Rotation: land.HeadingQuat(30)}
}

func far(x, y, z float32) vec {
	f := farFrame()
	return f.Rotation.Rotate(vec{x, y, z}).Add(f.Origin)
}

// house has a thin porch from outdoors to a hall, a pantry to the east of the
// hall, and a vault that lies in the same place as the pantry, with no way in but from a closet.
func house() ([]interior.Room, []dat.Building) {
	plan := interiortest.Plan{Block: 0xA9B4, Frame: farFrame()}
	plan.Add(vec{4, -0.4, 0}, vec{6, 0, 2.5})
	plan.Add(vec{0, 0, 0}, vec{10, 10, 3})
	plan.Add(vec{10, 0, 0}, vec{20, 10, 3})
	plan.Add(vec{10, 0, 0}, vec{30, 10, 3})
	plan.Join(porch, interior.Outside, vec{4, -0.4, 0}, vec{6, -0.4, 2.5})
	plan.Join(porch, hall, vec{4, 0, 0}, vec{6, 0, 2.5})
	plan.Join(hall, pantry, vec{10, 7, 0}, vec{10, 9, 2.5})
	plan.Join(vault, plan.Add(vec{30, 0, 0}, vec{31, 10, 3}), vec{30, 4, 0}, vec{30, 6, 2.5})
	door := dat.BuildingPortal{OtherCellID: 0x100, OtherPortalID: 99, StabList: []uint16{0x101, 0x102, 0x777}}
	return plan.Rooms(3), []dat.Building{{Portals: []dat.BuildingPortal{door}}}
}

func build(tb testing.TB, rooms []interior.Room, buildings []dat.Building) *interior.Graph {
	tb.Helper()
	g, faults := interior.Build(rooms, buildings)
	if faults != nil {
		tb.Fatal(faults)
	}
	return g
}

func houseGraph(tb testing.TB) *interior.Graph {
	tb.Helper()
	rooms, buildings := house()
	return build(tb, rooms, buildings)
}

func TestTrack(t *testing.T) {
	g := houseGraph(t)
	for _, c := range []struct {
		name       string
		from, want interior.Index
		a, b       vec
		lost       bool
	}{
		{"within a room", hall, hall, far(1, 1, 1), far(9, 9, 2), false},
		{"in through two portals", interior.Outside, hall, far(5, -3, 1), far(5, 3, 1), false},
		{"out through two portals", hall, interior.Outside, far(5, 3, 1), far(5, -3, 1), false},
		{"in through three", interior.Outside, pantry, far(4.2, -0.8, 1), far(11, 9, 1), false},
		{"from the plane of a portal", hall, pantry, far(10, 8, 1), far(10.1, 8, 1), false},
		{"past the door", interior.Outside, interior.Outside, far(2, -3, 1), far(2, 3, 1), false},
		{"over the door", interior.Outside, interior.Outside, far(5, -3, 2.8), far(5, 3, 2.8), false},
		{"found in the entry cell", interior.Outside, porch, far(5, -0.2, 1), far(5, -0.2, 1), false},
		{"where two rooms overlap", vault, vault, far(25, 5, 1), far(15, 5, 1), false},
		{"through a wall", hall, hall, far(1, 5, 1), far(-1, 5, 1), true},
	} {
		if got, ok := g.Track(c.from, c.a, c.b); got != c.want || ok == c.lost {
			t.Errorf("%s: cell %d, found %t; want cell %d, found %t", c.name, got, ok, c.want, !c.lost)
		}
	}
}

func TestLocate(t *testing.T) {
	g := houseGraph(t)
	nan := float32(math.NaN())
	for _, c := range []struct {
		hint, want interior.Index
		p          vec
	}{
		{interior.Outside, hall, far(5, 5, 1)},
		{hall, vault, far(25, 5, 1)},
		{vault, vault, far(15, 5, 1)},
		{hall, pantry, far(15, 5, 1)},
		{hall, interior.Outside, far(-0.1, 5, 1)}, // inside the hall's box, which is not turned
		{hall, interior.Outside, vec{nan, 0, 0}},
	} {
		if got := g.Locate(c.hint, c.p); got != c.want {
			t.Errorf("Locate(%d, %v) = %d, want %d", c.hint, c.p, got, c.want)
		}
	}
}

func TestACameraNeedsAPolygonAboveAndBelowAndAnyPointAPortal(t *testing.T) {
	plan := interiortest.Plan{Block: 0xA9B4, Frame: dat.Frame{Rotation: mgl32.QuatIdent()}}
	yard, sealed := plan.Add(vec{0, 0, 0}, vec{10, 10, 3}), plan.Add(vec{20, 0, 0}, vec{30, 10, 3})
	plan.Join(yard, interior.Outside, vec{4, 0, 0}, vec{6, 0, 2})
	rooms := plan.Rooms(1)
	s := &rooms[yard].Environment.Cells[0].Value
	s.PhysicsPolygons = s.PhysicsPolygons[:len(s.PhysicsPolygons)-1] // the ceiling, for one over half the yard
	interiortest.AddQuad(&s.VertexArray, &s.PhysicsPolygons, geom.Box{Min: vec{0, 0, 3}, Max: vec{5, 10, 3}}, 5)
	g := build(t, rooms, nil)
	for _, c := range []struct {
		p            vec
		camera, body interior.Index
	}{
		{vec{2, 5, 1}, yard, yard},
		{vec{8, 5, 1}, interior.Outside, yard},
		{vec{25, 5, 1}, interior.Outside, interior.Outside},
	} {
		for _, hint := range []interior.Index{interior.Outside, yard, sealed} {
			if camera, body := g.Locate(hint, c.p), g.LocateBody(hint, c.p); camera != c.camera || body != c.body {
				t.Errorf("at %v, from %d: a camera is in %d and a body in %d, want %d and %d", c.p, hint, camera, body, c.camera, c.body)
			}
		}
	}
}

func TestReachGoesThroughPortalsOnly(t *testing.T) {
	g := houseGraph(t)
	for _, c := range []struct {
		center vec
		want   []interior.Index
	}{
		{far(9.8, 2, 1), []interior.Index{hall}},
		{far(9.8, 8, 1), []interior.Index{hall, pantry}},
		{far(5, 0.1, 1), []interior.Index{hall, porch, interior.Outside}},
	} {
		if got := g.AppendReach(nil, hall, geom.BoxAround(c.center, 0.6)); !slices.Equal(got, c.want) {
			t.Errorf("reach of %v = %v, want %v", c.center, got, c.want)
		}
	}
}

func TestBrokenRecordsYieldWhatTheyCan(t *testing.T) {
	rooms, buildings := house()
	rooms[pantry].Record.CellPortals[0].PolygonID = 99 // so the hall's portal has no twin
	hallRecord := rooms[hall].Record
	hallRecord.CellPortals = append(hallRecord.CellPortals, dat.CellPortal{OtherCellID: 0x999}, dat.CellPortal{OtherCellID: 0x101})
	rooms[vault].Record.CellStructure = 7
	slices.Reverse(rooms)

	g, faults := interior.Build(rooms, buildings)
	if len(faults) != 1 || !strings.Contains(faults[0].Error(), "A9B40103") {
		t.Errorf("faults = %v, want one that names the vault", faults)
	}
	if n := len(g.Cells[hall].Portals); n != 2 {
		t.Errorf("the hall has %d portals, want 2", n)
	}
	if got := g.Follow(pantry, far(11, 8, 1), far(9, 8, 1)); got != hall {
		t.Errorf("the way back from the pantry leads to %d, want the hall", got)
	}
}

func TestOnlyWallsThatALeafListsAreSolid(t *testing.T) {
	rooms, _ := house()
	rooms[hall].Environment.Cells[0].Value.PhysicsBSP = &dat.BSPNode{Tag: dat.TagLeaf, Polygons: []uint16{3}}
	if solid := build(t, rooms, nil).Cells[hall].Solid; len(solid) != 1 || solid[0].Key != 3 {
		t.Errorf("the solid polygons are %v, want 3 alone", solid)
	}
}

func TestFindAcrossAGapInIDs(t *testing.T) {
	rooms, _ := house()
	g := build(t, slices.Delete(rooms, 1, 2), nil)
	if cell, ok := g.Find(0xA9B40102); !ok || g.Cells[cell].ID != 0xA9B40102 {
		t.Errorf("Find(pantry) = %d, %t", cell, ok)
	}
	if cell, ok := g.Find(0xA9B40101); ok {
		t.Errorf("found the missing hall at %d", cell)
	}
}

func TestLightsPassThroughPortalsAndNotWalls(t *testing.T) {
	rooms, _ := house()
	torch := &dat.Setup{Lights: dat.Map[uint32, dat.Light]{{Value: dat.Light{Frame: dat.Frame{Origin: vec{0, 0, 1}}, Falloff: 2}}}}
	stand := func(p vec) dat.Stab {
		return dat.Stab{ID: 0x02000001, Frame: dat.Frame{Origin: p, Rotation: mgl32.QuatIdent()}}
	}
	rooms[hall].Record.StaticObjects = []dat.Stab{stand(far(9.5, 8, 1)), stand(far(9.8, 1, 1))}
	lights := build(t, rooms, nil).Lights(func(uint32) *dat.Setup { return torch })

	for cell, want := range map[interior.Index]int{porch: 0, hall: 2, pantry: 1, vault: 0} {
		if len(lights[cell]) != want {
			t.Fatalf("cell %d has %d lights, want %d", cell, len(lights[cell]), want)
		}
	}
	if got, want := lights[pantry][0].Position, (vec{9.5, 8, 2}); got.Sub(want).Len() > 0.001 {
		t.Errorf("in the pantry's space the light is at %v, want %v", got, want)
	}
}

func BenchmarkBuild4000(b *testing.B) {
	rooms := maze(63, 6)
	for b.Loop() {
		build(b, rooms, nil)
	}
}
