package planet

import (
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/google/go-cmp/cmp"

	"acdream/internal/outdoors/far"
)

var steps = [4][2]int{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}

func places(p *Patch) map[[3]int32]bool {
	all := map[[3]int32]bool{}
	for _, v := range p.Vertices {
		all[v.Place] = true
	}
	return all
}

func shared(a, b *Patch) (count int) {
	others := places(b)
	for place := range places(a) {
		if others[place] {
			count++
		}
	}
	return count
}

func TestPatchesShareTheirVerticesOverEveryEdgeAndCorner(t *testing.T) {
	const edge = 2*far.TileQuads + 1
	random, m, ashore := seeded(), newMaker(t, 1), 0
	for _, seam := range seams(random) {
		tile, _, _ := Locate(seam, uint8(1+random.IntN(12)))
		patch, crossed := m.patch(tile), 0
		for _, step := range steps {
			other := tile.Beside(step[0], step[1])
			if other.Face == tile.Face {
				continue
			}
			crossed++
			if got := shared(patch, m.patch(other)); got != edge {
				t.Errorf("%v and %v share %d vertices, want %d", tile, other, got, edge)
			}
			// Stitching keeps every second vertex, and those must be the coarser neighbour's.
			if got := shared(patch, m.patch(other.Parent())); got != edge/2+1 {
				t.Errorf("%v and the coarser %v share %d vertices, want %d", tile, other.Parent(), got, edge/2+1)
			}
		}
		if corner := math.Abs(math.Abs(seam[0]*seam[1]*seam[2])-math.Pow(3, -1.5)) < 1e-12; crossed == 0 || corner && crossed != 2 {
			t.Errorf("%v, at %v, borders %d other faces", tile, seam, crossed)
		}
		if patch.Children[0].Wetness != Sea {
			ashore++
		}
	}
	if ashore < 3 {
		t.Errorf("only %d of the seams were on land", ashore)
	}
}

func TestAPatchIsTheSameBitForBitInAnyOrder(t *testing.T) {
	random, forward, backward := seeded(), newMaker(t, 7), newMaker(t, 7)
	ashore := forward.surface.World.Landing(anyDirection(random))
	var tiles []far.Tile
	var first []*Patch
	for _, level := range []uint8{1, 6, 11, 14} {
		tile, _, _ := Locate(ashore, level)
		tiles, first = append(tiles, tile), append(first, forward.patch(tile))
	}
	for i, tile := range slices.Backward(tiles) {
		if !cmp.Equal(first[i], backward.patch(tile), cmp.AllowUnexported(Bounds{}, cone{})) {
			t.Errorf("%v depends on what was made before it", tile)
		}
	}
	if slices.Equal(first[2].Vertices, newMaker(t, 8).patch(tiles[2]).Vertices) {
		t.Error("another seed gives the same ground")
	}
}

func TestOneStandsOnTheFinestMesh(t *testing.T) {
	random, m := seeded(), newMaker(t, 1)
	ashore := m.surface.World.Landing(mgl64.Vec3{0, 0, -1}).Mul(Radius)
	contacts := Contacts{}
	for tile := range ContactsFor(ashore, ashore, 2) {
		contacts[tile] = NewContact(m.erode(tile), tile)
	}
	tile, _, _ := Locate(ashore, 1)
	vertices := m.patch(tile).Vertices[:far.TileVertices]
	if gap := vertices[0].Metres().Sub(vertices[1].Metres()).Len(); gap > 2 {
		t.Errorf("the finest vertices are %.2f m apart", gap)
	}
	for triangle := range slices.Chunk(far.Indices(0), 3) {
		var point mgl64.Vec3
		a, b := random.Float64()/2, random.Float64()/2
		for i, share := range []float64{a, b, 1 - a - b} {
			point = point.Add(vertices[triangle[i]].Metres().Mul(share))
		}
		if height, exact := contacts.Ground(point); !exact || height <= 0 || math.Abs(height-Altitude(point)) > 0.005 {
			t.Fatalf("the mesh is at %.3f m, and the contact at %.3f (exact: %v)", Altitude(point), height, exact)
		}
	}
}

func TestDerethLiesOnTheFlatWithNoLandInSight(t *testing.T) {
	const summit = 1000
	m := newMaker(t, 1)
	for _, corner := range []mgl64.Vec3{FromMap(0, [3]float32{}), FromMap(0xFEFE, [3]float32{192, 192, 0})} {
		if math.Abs(Altitude(corner)) > 1e-6 || Frame(corner) != mgl64.Ident3() {
			t.Errorf("the map's corner is %v m up, in the frame %v", Altitude(corner), Frame(corner))
		}
		eye := NewEye(corner.Add(mgl64.Vec3{0, 0, summit}), looking(corner))
		var search func(far.Tile)
		search = func(tile far.Tile) {
			switch b := Widest(tile); {
			case eye.Hides(&b) || Fields(m.surface.World, tile) == 0:
			case tile.Level > 10:
				for i := range 4 {
					search(tile.Child(i))
				}
			default:
				t.Fatalf("%v may be land, and may be seen from Dereth", tile)
			}
		}
		for _, root := range far.CubeRoots {
			search(root)
		}
	}
}
