package planet

import (
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"acdream/internal/outdoors/far"
	"acdream/internal/outdoors/far/fartest"
)

func TestNothingThatCanBeSeenIsEverCulled(t *testing.T) {
	random, m := seeded(), newMaker(t, 1)
	seen, hidden := 0, 0
	for i := range 6 {
		dir := m.surface.World.Landing(anyDirection(random))
		if i < 2 { // on the flat, and beyond its rim
			dir = mgl64.Vec3{0.03 + 0.04*float64(i), 0.01, 1}.Normalize()
		}
		// The ground there is under a tile of every level.
		var bounds []Bounds
		var finest *Patch
		for level := uint8(far.FaceLevel - 3); level > 0; level-- {
			tile, _, _ := Locate(dir, level-1)
			finest = m.patch(tile.Parent())
			bounds = append(bounds, finest.Children[tile.Quarter()], Widest(tile))
		}
		tile, _, _ := Locate(dir, 0)
		root, _, _ := Locate(dir, far.FaceLevel)
		bounds = append(bounds, Widest(root))
		point := finest.Vertices[tile.Quarter()*far.TileVertices+random.IntN(far.TileVertices)].Metres().Add(dir.Mul(0.002))

		for range 400 {
			// Eyes are drawn from about where the point sinks from sight.
			altitude := 2 * math.Pow(1e6, random.Float64())
			angle := 2 * random.Float64() * (math.Acos(Radius/(Radius+altitude)) + math.Acos(min(1, Radius/point.Len())))
			from := mgl64.QuatRotate(angle, dir.Cross(anyDirection(random)).Normalize()).Rotate(dir)
			place := from.Mul(SeaRadius(from) + altitude)
			way := point.Sub(place)
			eye := NewEye(place, looking(way.Normalize().Add(anyDirection(random).Mul(0.45))))
			if blocked(place, point) {
				if eye.Hides(&bounds[len(bounds)-3]) {
					hidden++
				}
				continue
			}
			seen++
			for j := range bounds {
				if b := &bounds[j]; !eye.Sees(b) || float64(eye.Distance(b)) > way.Len()*1.0001+0.01 {
					t.Fatalf("from %.0f m up, a point %.0f m off is in %+v, which is seen: %v, at %v m", altitude, way.Len(), b, eye.Sees(b), eye.Distance(b))
				}
			}
		}
	}
	if seen < 500 || hidden < 500 {
		t.Errorf("only %d points were seen, and %d culled", seen, hidden)
	}
}

// choose selects for a planet with no relief, and covers it with the patches at hand.
func choose(selector *far.Selector, eye Eye, atHand func(far.Tile) bool, last *far.Cover) (*Terrain, []far.Want, *far.Cover) {
	terrain := &Terrain{Eye: eye, Next: eye, Later: eye, Patches: MaxPatches, Patch: level}
	wanted := selector.Select(terrain)
	return terrain, wanted, far.NewCover(append(wanted, far.Want{Tile: far.Root}), atHand, last)
}

func TestNeighboursAreWithinALevelOverEveryEdgeAndCorner(t *testing.T) {
	random := seeded()
	for i, seam := range append(seams(random), seams(random)...) {
		place := seam.Mul(Radius + 2*math.Pow(1e6, random.Float64()*random.Float64()))
		missing := float64(i%2) / 40
		terrain, wanted, cover := choose(new(far.Selector), NewEye(place, looking(anyDirection(random).Sub(seam))), func(tile far.Tile) bool {
			return tile.IsRoot() || random.Float64() >= missing
		}, nil)
		for _, w := range wanted {
			if middle(w.Tile).Dot(seam) < -0.8 || terrain.Hidden(w.Tile) {
				t.Fatalf("over %v, %v is wanted from the far side", seam, w.Tile)
			}
		}
		crossings := 0
		for _, root := range far.CubeRoots {
			for _, tile := range fartest.Members(cover, root) {
				if !tile.IsRoot() {
					crossings += checkSides(t, terrain, cover, tile)
				}
			}
		}
		if crossings == 0 {
			t.Errorf("over %v no tile meets another face", seam)
		}
	}
}

// checkSides finds each neighbour by a point just beyond the side, and so does not trust Beside.
func checkSides(t *testing.T, terrain *Terrain, cover *far.Cover, tile far.Tile) (crossings int) {
	t.Helper()
	x, y := corner(tile)
	half := tileTexels << tile.Level / 2
	for side, step := range steps {
		beyond := direction(tile.Face, warp(x+half+step[0]*(half+1)), warp(y+half+step[1]*(half+1)))
		other, _, _ := Locate(beyond, tile.Level)
		if want := tile.Beside(step[0], step[1]); other != want {
			t.Fatalf("%v is beside %v, not %v", tile, other, want)
		}
		for !other.IsRoot() && !cover.Split(other.Parent()) {
			other = other.Parent()
		}
		if other.Face != tile.Face {
			crossings++
		}
		unseen := false
		for under, _, _ := Locate(beyond, tile.Level); under.Level <= other.Level; under = under.Parent() {
			unseen = unseen || terrain.Hidden(under)
		}
		stitched := cover.Stitches(tile)&(1<<side) != 0
		if gap := other.Level - tile.Level; !unseen && (gap > 1 || stitched != (gap == 1)) {
			t.Fatalf("%v is beside %v, and stitched: %v", tile, other, stitched)
		}
	}
	return crossings
}

// nowhere is a Dereth that wants no patch.
type nowhere struct{ Terrain }

func (*nowhere) Roots() []far.Tile { return nil }

func TestAnyLandKeepsToItsTrianglesAndAStillViewWantsNoMore(t *testing.T) {
	random, all, coarsened := seeded(), func(far.Tile) bool { return true }, 0
	for view := range 20 {
		rugged := func(t far.Tile) *Patch {
			p := level(t)
			for i := range p.Children {
				p.Children[i].Error *= float32(1 + view%4)
			}
			return p
		}
		dir := anyDirection(random)
		eye := NewEye(dir.Mul(Radius+2*math.Pow(1e6, random.Float64())), looking(anyDirection(random).Sub(dir.Mul(0.5))))
		terrain, selector := Terrain{Eye: eye, Next: eye, Later: eye, Patches: MaxPatches, Patch: rugged}, new(far.Selector)
		wanted := slices.Clone(terrain.Select(selector, new(nowhere), true))
		cover, triangles := far.NewCover(append(wanted, far.Want{Tile: far.Root}), all, nil), 0
		for _, w := range wanted {
			for i, b := range rugged(w.Tile).Children {
				if !cover.Split(w.Tile.Child(i)) && eye.Sees(&b) {
					triangles += 2 * far.TileQuads * far.TileQuads
				}
			}
		}
		if triangles > 200_000 || view%4 == 0 && terrain.Coarseness > 0 {
			t.Errorf("view %d has %d triangles of %d patches, and a coarseness of %v", view, triangles, len(wanted), terrain.Coarseness)
		}
		if terrain.Coarseness > 0 {
			coarsened++
		}
		for _, w := range terrain.Select(selector, new(nowhere), false) {
			if !cover.Split(w.Tile) {
				t.Errorf("in view %d a still camera wants %v too", view, w.Tile)
			}
		}
	}
	if coarsened == 0 {
		t.Error("no view was rugged enough to test the budget")
	}
}
