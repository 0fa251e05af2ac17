package path

import (
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/geom"
	"acdream/internal/interior"
)

const roomM = 10

// grid is a square of rooms, numbered row by row, with a doorway in every wall between two.
type grid struct {
	interior.Graph
	side int
}

func newGrid(side int) *grid {
	g := &grid{side: side}
	g.Cells = make([]interior.Cell, side*side)
	for i := range g.Cells {
		for _, step := range [][2]int{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
			x, y := i%side+step[0], i/side+step[1]
			if min(x, y) < 0 || max(x, y) >= side {
				continue
			}
			out := mgl32.Vec3{float32(step[0]), float32(step[1])}
			sill := g.room(i).Point.Add(out.Mul(roomM / 2))
			across := mgl32.Vec3{out.Y() * out.Y(), out.X() * out.X()}
			g.Cells[i].Portals = append(g.Cells[i].Portals, interior.Portal{
				To:     interior.Index(y*side + x),
				Plane:  interior.Plane{Normal: out.Mul(-1)},
				Bounds: geom.Box{Min: sill.Sub(across), Max: sill.Add(across).Add(mgl32.Vec3{0, 0, 3})},
			})
		}
	}
	return g
}

func (g *grid) room(i int) End {
	return End{interior.Index(i), mgl32.Vec3{float32(i % g.side * roomM), float32(i / g.side * roomM)}}
}

func (g *grid) doorway(from, to int) *interior.Portal {
	portals := g.Cells[from].Portals
	return &portals[slices.IndexFunc(portals, func(p interior.Portal) bool { return int(p.To) == to })]
}

// through lists the rooms that a route enters.
func (g *grid) through(from, to int, barred map[*interior.Portal]bool) (rooms []int) {
	crossings, _ := Crossings(&g.Graph, g.room(from), g.room(to), barred)
	for _, c := range crossings {
		rooms = append(rooms, int(c.Portal.To))
	}
	return rooms
}

func TestCrossingsGoRoundWhatIsBarredOrLooksLikeAWindow(t *testing.T) {
	g := newGrid(2)
	direct, other := g.doorway(0, 1), g.doorway(0, 2)
	expect := func(barred map[*interior.Portal]bool, want ...int) {
		t.Helper()
		if got := g.through(0, 1, barred); !slices.Equal(got, want) {
			t.Errorf("the route is through %v, want %v", got, want)
		}
	}
	expect(nil, 1)
	expect(map[*interior.Portal]bool{direct: true}, 2, 3, 1)
	expect(map[*interior.Portal]bool{direct: true, other: true})
	direct.Bounds.Max[2] = 1
	expect(nil, 2, 3, 1)
	expect(map[*interior.Portal]bool{other: true}, 1)
}

// The worst case is a room with no way in, as every other opening is tried first.
func BenchmarkCrossingsOf4096Rooms(b *testing.B) {
	g := newGrid(64)
	last := len(g.Cells) - 1
	barred := map[*interior.Portal]bool{g.doorway(last-1, last): true, g.doorway(last-g.side, last): true}
	for b.Loop() {
		if rooms := g.through(0, last, barred); rooms != nil {
			b.Fatalf("it found a way through %v", rooms)
		}
	}
}
