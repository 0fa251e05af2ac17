package far_test

import (
	"math/rand/v2"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/geom"
	"acdream/internal/outdoors/far"
	"acdream/internal/outdoors/far/fartest"
	"acdream/internal/outdoors/land"
)

// stopped marches along a ray, and reports whether it goes under the surface before its end.
func stopped(s *surface, view *far.View, to mgl32.Vec3) bool {
	ray := to.Sub(view.Eye)
	for d := float32(2); d < ray.Len(); d += max(2, d/100) {
		if s.below(view.Block, view.Eye.Add(ray.Mul(d/ray.Len()))) {
			return true
		}
	}
	return false
}

// justHidden raises a random box as high as it is still hidden, which is where a mistake would be.
func justHidden(h *far.Horizon, view *far.View, random *rand.Rand) (geom.Box, bool) {
	reach := float32(int(100) << random.IntN(8))
	center := view.Eye.Add(mgl32.Vec3{2*random.Float32() - 1, 2*random.Float32() - 1, -1}.Mul(reach))
	box := geom.BoxAround(center, reach*random.Float32()/20)
	wholeMap := geom.Box{Min: mgl32.Vec3{0, 0, -1e5}, Max: mgl32.Vec3{mapCells * land.CellSize, mapCells * land.CellSize, 1e5}}
	if wholeMap = wholeMap.Shift(land.Block(0).OffsetFrom(view.Block)); !wholeMap.Holds(box.Min) || !wholeMap.Holds(box.Max) || !h.Hides(&box) {
		return box, false
	}
	for step := 2 * reach; step > 0.01; step /= 2 {
		if higher := box.Shift(mgl32.Vec3{0, 0, step}); h.Hides(&higher) {
			box = higher
		}
	}
	return box, true
}

func TestTheHorizonHidesNothingThatARayCanReach(t *testing.T) {
	random, rays := seeded(), 0
	var horizon far.Horizon
	for i := range 24 {
		view := fartest.RandomView(random, relief(), []float32{0, 20, 300}[i%3])
		// A coarse cover draws ground that is far from the true one.
		cover := far.NewCover(new(far.Selector).Select(far.MapSeen(relief(), &view, twoPixels, []int{130, 2048}[i%2])), allAtHand, nil)
		horizon.Survey(relief(), cover, &view)
		drawn := newSurface(cover)
		for range 150 {
			box, hidden := justHidden(&horizon, &view, random)
			for corner := 0; hidden && corner < 5; corner++ {
				x, y := []float32{0, 0, 1, 1, 0.5}[corner], []float32{0, 1, 0, 1, 0.5}[corner]
				top := box.Max.Sub(mgl32.Vec3{2 * x * box.Half()[0], 2 * y * box.Half()[1], 0})
				if rays++; !stopped(drawn, &view, top) {
					t.Fatalf("from %v in %v, %v is said to be hidden and can be seen", view.Eye, view.Block, top)
				}
			}
		}
	}
	if rays < 1000 {
		t.Errorf("only %d rays were cast", rays)
	}
}

func TestTheHorizonHidesMostOfTheMapFromAValleyAndNothingFromUnderground(t *testing.T) {
	r := relief()
	hiddenShare := func(aboveGround float32, rest bool) float64 {
		const valley = 0x7F7F
		view := fartest.View(valley, mgl32.Vec3{96, 96, r.At(0x7F*8+4, 0x7F*8+4) + aboveGround}, 45, 0)
		cover := far.NewCover(new(far.Selector).Select(far.MapSeen(r, &view, twoPixels, ample)), allAtHand, nil)
		var horizon far.Horizon
		if horizon.Survey(r, cover, &view); rest {
			horizon.Rest()
		}
		var inView, hidden float64
		for _, tile := range fartest.Members(cover, far.Root) {
			if box := r.Bounds(tile, valley); view.Frustum.Overlap(&box) != geom.Outside {
				if inView++; horizon.Hides(&box) {
					hidden++
				}
			}
		}
		return hidden / inView
	}
	if standing, resting, buried := hiddenShare(2, false), hiddenShare(2, true), hiddenShare(-5, false); standing < 0.5 || resting+buried > 0 {
		t.Errorf("the share hidden is %.2f standing, %.2f at rest and %.2f underground", standing, resting, buried)
	}
}
