package geom_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/geom"
)

type dice struct{ *rand.Rand }

func newDice() dice { return dice{rand.New(rand.NewPCG(1, 2))} }

func (d dice) point(within float32) mgl32.Vec3 {
	return mgl32.Vec3{d.Float32() - 0.5, d.Float32() - 0.5, d.Float32() - 0.5}.Mul(2 * within)
}

func (d dice) pointIn(b geom.Box) (p mgl32.Vec3) {
	for i := range p {
		p[i] = b.Min[i] + (b.Max[i]-b.Min[i])*[]float32{0, d.Float32(), 1}[d.IntN(3)]
	}
	return p
}

func (d dice) box() geom.Box {
	corner := d.point(300)
	return geom.NoBox().Add(corner).Add(corner.Add(d.point(60)))
}

// onScreen reports whether a point is within the screen, grown by a share of its size.
func onScreen(clip mgl32.Mat4, p mgl32.Vec3, grow float32) bool {
	c := clip.Mul4x1(p.Vec4(1))
	return max(geom.Abs(c[0]), geom.Abs(c[1])) <= c[3]*(1+grow)
}

func TestAFrustumNeverRejectsWhatShows(t *testing.T) {
	d, counts := newDice(), map[geom.Overlap]int{}
	for range 5000 {
		view := mgl32.LookAtV(d.point(200), d.point(200), mgl32.Vec3{0, 0, 1})
		clip := mgl32.Perspective(0.3+2*d.Float32(), 0.3+3*d.Float32(), 0.1, 10).Mul4(view)
		box, origin := d.box(), d.point(400)
		frustum, local := geom.NewFrustum(clip).Within(origin), box.Shift(origin.Mul(-1))
		overlap, center := frustum.Overlap(&local), local.Center()
		counts[overlap]++
		for range 20 {
			p := d.pointIn(box)
			if onScreen(clip, p, 0) && (overlap == geom.Outside || !frustum.Sees(&center, local.Half().Len())) {
				t.Fatalf("%v shows, and its box or sphere was rejected", p)
			}
			if overlap == geom.Inside && !onScreen(clip, p, 0.1) {
				t.Fatalf("%v is off the screen, and its box is said to be inside", p)
			}
		}
	}
	if counts[geom.Outside] < 2000 || counts[geom.Inside] < 100 || counts[geom.Partly] < 100 {
		t.Errorf("outside, partly and inside: %v", counts)
	}
}

func TestTheZeroFrustumHoldsEverything(t *testing.T) {
	var all geom.Frustum
	if box := newDice().box(); all.Overlap(&box) == geom.Outside || !all.Sees(&box.Min, 0) {
		t.Errorf("it rejects %v", box)
	}
}

func TestBoxesHoldTheirPoints(t *testing.T) {
	d := newDice()
	for range 2000 {
		box, from, turn := d.box(), d.point(400), mgl32.QuatRotate(7*d.Float32(), d.point(1).Normalize()).Mat4().Mat3()
		p := d.pointIn(box)
		if moved := turn.Mul3x1(p).Add(from); !box.Transform(turn, from).Grow(0.001).Holds(moved) {
			t.Fatalf("%v, turned and moved, has lost %v", box, p)
		}
		nearest := from
		for i := range nearest {
			nearest[i] = mgl32.Clamp(from[i], box.Min[i], box.Max[i])
		}
		if got, want := box.Distance(from), nearest.Sub(from).Len(); geom.Abs(got-want) > 0.001 {
			t.Fatalf("%v is %v from %v, want %v", box, got, from, want)
		}
	}
}

func TestNaNNeitherSpoilsABoxNorIsInOne(t *testing.T) {
	nan, box := float32(math.NaN()), newDice().box()
	p := mgl32.Vec3{nan, nan, nan}
	if box.Add(p) != box || box.Holds(p) || geom.BoxAround(box.Center(), nan).Overlaps(box) || geom.NoBox().Overlaps(box) {
		t.Errorf("%v with NaN is %v", box, box.Add(p))
	}
}
