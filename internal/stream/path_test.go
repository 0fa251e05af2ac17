package stream_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/outdoors/far"
	"acdream/internal/outdoors/far/fartest"
	"acdream/internal/outdoors/land"
	"acdream/internal/stream"
	"acdream/internal/stream/bundle"
)

func withFar(view far.View, radius int) stream.Focus {
	return stream.Focus{View: view, Radius: radius, Occlusion: true, Far: far.Detail{Tolerance: 4.0 / 623, Distance: 70_000, Rings: 2}}
}

// wander moves a focus on: mostly by a step or a turn, and now and then by a jump.
func wander(f stream.Focus, random *rand.Rand) stream.Focus {
	view := fartest.RandomView(random, relief().Relief, 200)
	if b, ok := land.BlockAt(f.Block.X()+random.IntN(3)-1, f.Block.Y()+random.IntN(3)-1); ok && random.IntN(10) > 0 {
		view = fartest.View(b, view.Eye, 360*random.Float32(), 0)
	}
	f = withFar(view, f.Radius)
	f.Velocity = mgl32.Vec3{random.Float32() - 0.5, random.Float32() - 0.5, 0}.Mul(200)
	return f
}

// The rig checks the budgets, and that a cover has its patches, at every step.
func TestRandomPathsKeepEveryBudgetAndLeaveNoVoid(t *testing.T) {
	for seed, budgets := range [][]string{
		{"loads=64"},
		{"loads=3", "uploads=5", "patches=120", "cache=20000B", "prefetch=3"},
		{"loads=1", "uploads=1", "patches=21", "cache=0"},
	} {
		r, random := newRig(t, budgets...), rand.New(rand.NewPCG(uint64(seed), 2))
		r.weighed = true
		for range 5000 {
			r.errs[at(random.IntN(land.Blocks), random.IntN(land.Blocks))] = errors.New("bad")
		}
		focus := withFar(fartest.RandomView(random, relief().Relief, 200), 2)
		r.visit(focus)
		for step := range 1500 {
			switch n := random.IntN(10); {
			case n == 0:
				focus = wander(focus, random)
				r.Look(focus)
			case n < 4:
				r.upload()
			default:
				for range len(r.loading) / 2 {
					r.load(random.IntN(len(r.loading)))
				}
				if len(r.loading) > 0 {
					r.load(0)
				}
			}
			if r.advance(); r.last.Cover == nil || len(r.landblocks()) > 7*7 {
				t.Fatalf("%v, step %d: the cover is %p, with %d landblocks", budgets, step, r.last.Cover, len(r.landblocks()))
			}
		}
		r.settle()
		for b := range focus.Block.Window(2) {
			if (r.shown[bundle.LandblockKey(b)] != nil) == (r.errs[b] != nil) {
				t.Errorf("%v: in the end %v has error %v and shows %v", budgets, b, r.errs[b], r.shown[bundle.LandblockKey(b)])
			}
		}
	}
}

func TestAStillCameraCausesNoWork(t *testing.T) {
	r, random := newRig(t, "loads=64"), rand.New(rand.NewPCG(1, 2))
	focus := withFar(fartest.RandomView(random, relief().Relief, 200), 2)
	for range 15 {
		focus = wander(focus, random)
		r.visit(focus)
		cover := r.last.Cover
		if r.visit(focus); r.changes > 0 || r.last.Cover != cover || r.Stale() {
			t.Fatalf("%d changes at %v", r.changes, focus.Block)
		}
	}
}

func TestCoarseComesFirstAndHiddenLast(t *testing.T) {
	valley := withFar(fartest.View(0x7F7F, mgl32.Vec3{96, 96, relief().At(0x7F*8+4, 0x7F*8+4) + 2}, 225, 0), 0)
	order := func(occlusion bool) (tiles []far.Tile, horizon *far.Horizon) {
		r, focus := newRig(t), valley
		focus.Occlusion = occlusion
		r.visit(focus)
		focus.View = fartest.View(focus.Block, focus.Eye, 45, 0) // a half turn
		r.Look(focus)
		horizon = new(far.Horizon)
		horizon.Survey(relief().Relief, r.last.Cover, &focus.View)
		for r.advance(); len(r.loading) > 0; r.advance() {
			tiles = append(tiles, r.loading[0].Key.Tile())
			r.upload()
			r.load(0)
		}
		return tiles, horizon
	}
	if tiles, _ := order(false); len(tiles) < 50 || !slices.IsSortedFunc(tiles, func(a, b far.Tile) int { return int(b.Level) - int(a.Level) }) {
		t.Errorf("with no horizon test, patches load as %v", tiles)
	}
	tiles, horizon := order(true)
	hidden := func(tile far.Tile) bool {
		box := relief().Bounds(tile, valley.Block)
		return horizon.Hides(&box)
	}
	first := slices.IndexFunc(tiles, hidden)
	if first < 0 || slices.ContainsFunc(tiles[first:], func(tile far.Tile) bool { return !hidden(tile) }) {
		t.Errorf("of %d patches, number %d is hidden, and one that shows comes after it", len(tiles), first)
	}
}
