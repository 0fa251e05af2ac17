package far_test

import (
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/geom"
	"acdream/internal/outdoors/far"
	"acdream/internal/outdoors/far/fartest"
	"acdream/internal/outdoors/land"
)

// basePatches are split wherever the camera is.
const basePatches = 1 + 4 + 16

// checkSeams compares each tile with whatever is east and north of it, along their whole edge.
func checkSeams(t *testing.T, c *far.Cover) {
	t.Helper()
	drawn, area := newSurface(c), 0
	for _, tile := range fartest.Members(c, far.Root) {
		side := 1 << tile.Level
		x, y := int(tile.X)*side, int(tile.Y)*side
		area += side * side
		for step := range 2*far.TileQuads + 1 { // at every vertex of a finer neighbour
			along, across := float64(step*side)/2, float64(side*land.BlockCells)
			block := min(int(along)/land.BlockCells, side-1)
			for _, seam := range []struct {
				east, north float64
				x, y        int
			}{{across, along, x + side, y + block}, {along, across, x + block, y + side}} {
				cx, cy := float64(x*land.BlockCells)+seam.east, float64(y*land.BlockCells)+seam.north
				if seam.x >= land.Blocks || seam.y >= land.Blocks || cx > mapCells || cy > mapCells {
					continue
				}
				other := memberAt(c, seam.x, seam.y)
				if gap := int(other.Level) - int(tile.Level); gap*gap > 1 {
					t.Fatalf("%v is beside %v", tile, other)
				}
				if a, b := drawn.heightOf(tile, cx, cy), drawn.heightOf(other, cx, cy); math.Abs(a-b) > 0.001 {
					t.Fatalf("at %v, %v tile %v is at %v and %v at %v", cx, cy, tile, a, other, b)
				}
			}
		}
	}
	if want := 1 << (2 * far.RootLevel); area != want {
		t.Fatalf("the tiles cover %d landblocks, want %d", area, want)
	}
}

func TestACoverHasNoCrackWhateverHasLoaded(t *testing.T) {
	random := seeded()
	var selector far.Selector
	for i := range 8 {
		view, limit := fartest.RandomView(random, relief(), 500), []int{basePatches, 60, 250}[i%3]
		wanted := selector.Select(far.MapSeen(relief(), &view, twoPixels, limit))
		if len(wanted) > limit {
			t.Fatalf("%d patches for a budget of %d", len(wanted), limit)
		}
		missing := float64(i%4) / 30
		cover := far.NewCover(wanted, func(tile far.Tile) bool { return tile == far.Root || random.Float64() >= missing }, nil)
		checkSeams(t, cover)
	}
}

func TestAParentStaysUntilItsPatchIsAtHand(t *testing.T) {
	view := fartest.RandomView(seeded(), relief(), 10)
	wanted := new(far.Selector).Select(far.MapSeen(relief(), &view, twoPixels, ample))
	for late := far.TileOf(view.Block).Parent(); late != far.Root; late = late.Parent() {
		cover := far.NewCover(wanted, func(tile far.Tile) bool { return tile != late }, nil)
		if got := memberAt(cover, view.Block.X(), view.Block.Y()); got != late {
			t.Errorf("without the patch of %v, %v is drawn", late, got)
		}
	}
	if far.NewCover(wanted, func(tile far.Tile) bool { return tile != far.Root }, nil) != nil {
		t.Error("there is a cover without the root's patch")
	}
}

func TestWhatIsInViewIsWithinTheTolerance(t *testing.T) {
	r, random := relief(), seeded()
	var selector far.Selector
	for range 40 {
		view := fartest.RandomView(random, r, 800)
		wanted := selector.Select(far.MapSeen(r, &view, twoPixels, ample))
		cover := far.NewCover(wanted, allAtHand, nil)
		if i := slices.IndexFunc(wanted, func(w far.Want) bool { return !cover.Split(w.Tile) }); i >= 0 {
			t.Fatalf("%v is loaded and not used", wanted[i])
		}
		for _, tile := range fartest.Members(cover, far.Root) {
			box := r.Bounds(tile, view.Block)
			if allowed := twoPixels.Tolerance * box.Distance(view.Eye); view.Frustum.Overlap(&box) != geom.Outside && r.Error(tile) > allowed {
				t.Fatalf("%v is %v m out, where %v is allowed", tile, r.Error(tile), allowed)
			}
			if tile.Level > 5 {
				t.Fatalf("%v is too coarse to turn round to", tile)
			}
			// Landblocks have all their vertices, so only such tiles can join them.
			if tile.Ring(view.Block) <= twoPixels.Rings && (tile.Level > 0 || cover.Stitches(tile) != 0) {
				t.Fatalf("%v, near %v, is coarse or stitched", tile, view.Block)
			}
		}
	}
}

func TestWhatIsBehindOrBeyondIsNotRefined(t *testing.T) {
	view := fartest.View(0x8080, mgl32.Vec3{96, 96, 700}, 0, -10)
	count := func(view far.View, d far.Detail) int {
		return len(new(far.Selector).Select(far.MapSeen(relief(), &view, d, ample)))
	}
	allRound, foggy := view, twoPixels
	allRound.Frustum, foggy.Distance = geom.Frustum{}, 2400
	if all, ahead, near := count(allRound, twoPixels), count(view, twoPixels), count(view, foggy); ahead > all/2 || near > ahead/2 {
		t.Errorf("%d patches all round, %d ahead, and %d within the fog", all, ahead, near)
	}
}

func TestAStillOrHoveringCameraChangesNothing(t *testing.T) {
	random := seeded()
	var selector far.Selector
	choose := func(view far.View, limit int) *far.Cover {
		return far.NewCover(selector.Select(far.MapSeen(relief(), &view, twoPixels, limit)), allAtHand, nil)
	}
	for i := range 60 {
		view, limit := fartest.RandomView(random, relief(), 300), []int{ample, 2048, 300}[i%3]
		if first := choose(view, limit); !far.Same(choose(view, limit), first) {
			t.Errorf("view %d, with a budget of %d: a still camera changed its patches", i, limit)
		}
		higher := view
		higher.Eye[2] += 3
		choose(view, ample)
		if !far.Same(choose(higher, ample), choose(view, ample)) {
			t.Errorf("view %d: a hovering camera keeps changing its patches", i)
		}
	}
}
