package interior_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/interior"
	"acdream/internal/interior/interiortest"
)

func camera(eye, target vec) *interior.Camera {
	view := mgl32.LookAtV(eye, target, vec{0, 0, 1})
	return &interior.Camera{Eye: eye, ViewProjection: mgl32.Perspective(1, 1.6, 0.1, 4000).Mul4(view)}
}

// maze is a square of 10 m rooms, each with a door somewhere in every inner wall.
func maze(side, depth int) []interior.Room {
	rng := rand.New(rand.NewPCG(1, 2))
	plan := interiortest.Plan{Frame: farFrame()}
	for i := range side * side {
		x, y := float32(i%side*10), float32(i/side*10)
		cell, at := plan.Add(vec{x, y, 0}, vec{x + 10, y + 10, 4}), float32(rng.IntN(7))
		if x > 0 {
			plan.Join(cell, cell-1, vec{x, y + at, 0}, vec{x, y + at + 3, 3})
		}
		if y > 0 {
			plan.Join(cell, cell-interior.Index(side), vec{x + at, y, 0}, vec{x + at + 3, y, 3})
		}
	}
	return plan.Rooms(depth)
}

func TestSightFromCell(t *testing.T) {
	g := houseGraph(t)
	var s interior.Sight
	for _, c := range []struct {
		name        string
		eye, target vec
		want        []interior.Index
		outdoors    bool
	}{
		{"at a wall", far(5, 5, 1), far(0, 5, 1), []interior.Index{hall}, false},
		{"at the pantry", far(5, 8, 1), far(10, 8, 1), []interior.Index{hall, pantry}, false},
		{"at the door", far(5, 5, 1), far(5, 0, 1), []interior.Index{porch, hall}, true},
		{"along the plane of a portal", far(10, 8, 1), far(10, 9, 1), []interior.Index{hall, pantry}, false},
		{"from just past a portal", far(10.004, 8, 1), far(12, 8, 1), []interior.Index{hall, pantry}, false},
	} {
		s.FromCell(g, hall, camera(c.eye, c.target))
		if !slices.Equal(s.Cells, c.want) || s.Outdoors.Empty() == c.outdoors || (len(s.Openings) == 1) != c.outdoors {
			t.Errorf("looking %s: cells %v, outdoors %v through %d openings; want %v, outdoors %t",
				c.name, s.Cells, s.Outdoors, len(s.Openings), c.want, c.outdoors)
		}
	}
}

func TestSightFromOutside(t *testing.T) {
	g := houseGraph(t)
	var s interior.Sight
	for _, c := range []struct {
		name   string
		eye    vec
		within interior.Window
		want   []interior.Index
	}{
		{"in front", far(5, -20, 1), interior.FullScreen(), []interior.Index{porch, hall}},
		{"in line with the pantry", far(0, -8, 1), interior.FullScreen(), []interior.Index{porch, hall, pantry}},
		{"behind", far(5, 40, 1), interior.FullScreen(), nil},
		{"a window that misses the door", far(5, -20, 1), interior.Window{Left: 0.5, Bottom: -1, Right: 1, Top: 1}, nil},
	} {
		s.FromOutside(g, &g.Buildings[0], camera(c.eye, far(5, 0, 1)), c.within)
		if !slices.Equal(s.Cells, c.want) || len(s.Openings) != min(1, len(c.want)) {
			t.Errorf("from %s: cells %v through %d openings, want %v", c.name, s.Cells, len(s.Openings), c.want)
		}
	}
}

// A ray that starts in view can end only in a room that is seen.
func TestSightMissesNothing(t *testing.T) {
	g := build(t, maze(8, 16), nil)
	rng := rand.New(rand.NewPCG(3, 4))
	spread := func() float32 { return 2*rng.Float32() - 1 }
	var s interior.Sight
	seen, beyond := 0, 0
	for n := range 2000 {
		cell := interior.Index(rng.IntN(len(g.Cells)))
		eye := g.Cells[cell].Bounds.Center().Add(vec{3 * spread(), 3 * spread(), spread()})
		if n%2 == 0 { // within a hair of a portal
			eye = g.Cells[cell].Portals[0].Bounds.Center().Add(vec{spread(), spread(), spread()}.Mul(0.003))
		}
		ahead := vec{spread(), spread(), spread() / 8}.Normalize()
		right := ahead.Cross(vec{0, 0, 1}).Normalize()
		s.FromCell(g, cell, camera(eye, eye.Add(ahead.Mul(50))))
		seen += len(s.Cells)
		for range 30 {
			ray := ahead.Add(right.Mul(0.86 * spread())).Add(right.Cross(ahead).Mul(0.2 * spread()))
			end := g.Follow(cell, eye, eye.Add(ray.Mul(60*rng.Float32())))
			if !slices.Contains(s.Cells, end) {
				t.Fatalf("view %d from %v: a ray ends in cell %d, but only %v are seen", n, eye, end, s.Cells)
			}
			if end != cell {
				beyond++
			}
		}
	}
	if beyond < 5000 || seen > 2000*8 {
		t.Errorf("%d rays left their room and %d rooms were seen: the views prove little", beyond, seen)
	}
}

func TestSightKeepsToTheVisibilityList(t *testing.T) {
	rooms, _ := house()
	rooms[porch].Record.VisibleCells = nil
	var s interior.Sight
	s.FromCell(build(t, rooms, nil), porch, camera(far(5, -0.2, 1), far(10, 8, 1)))
	if want := []interior.Index{porch, hall}; !slices.Equal(s.Cells, want) {
		t.Errorf("cells = %v, want %v", s.Cells, want)
	}
}

func TestSightAllocatesNothing(t *testing.T) {
	g, view := houseGraph(t), camera(far(5, 5, 1), far(5, 0, 1))
	var s interior.Sight
	if n := testing.AllocsPerRun(10, func() { s.FromCell(g, hall, view) }); n != 0 {
		t.Errorf("%v allocations a view", n)
	}
}

func BenchmarkSight(b *testing.B) {
	for _, side := range []int{6, 63} {
		g, view := build(b, maze(side, 6), nil), camera(far(5, 5, 1.5), far(15, 9, 1.5))
		b.Run(fmt.Sprintf("%d cells", len(g.Cells)), func(b *testing.B) {
			var s interior.Sight
			for b.Loop() {
				s.FromCell(g, 0, view)
			}
		})
	}
}
