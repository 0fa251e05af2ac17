package model

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
)

func TestLevelAtEveryBandEdge(t *testing.T) {
	tree := &Shape{Levels: []Level{
		{Min: 10, Ideal: 25, Max: 50},
		{Min: 25, Ideal: 50, Max: 100},
		{Min: 50, Ideal: 100, Max: 200},
		{Min: math.MaxFloat32, Ideal: math.MaxFloat32, Max: math.MaxFloat32},
	}}
	for bias, edges := range map[float32][3]float32{
		-1: {10, 25, 50}, -0.5: {17.5, 37.5, 75}, 0: {25, 50, 100}, 0.5: {37.5, 75, 150}, 1: {50, 100, 200},
	} {
		for level, edge := range edges {
			if got := tree.Levels[level].Limit(bias); got != edge {
				t.Errorf("bias %v: level %d ends at %v, want %v", bias, level, got, edge)
			}
			for _, c := range []struct{ scale, degradeDistance float32 }{{1, 0}, {1, 50}, {2, 50}, {0.5, 100}} {
				at := (edge + c.degradeDistance) * c.scale
				inside, outside := tree.LevelAt(math.Nextafter32(at, 0), c.scale, c.degradeDistance, bias), tree.LevelAt(at, c.scale, c.degradeDistance, bias)
				if inside != level || outside != level+1 {
					t.Errorf("bias %v, %+v: levels %d and %d meet at %v m, want %d and %d", bias, c, inside, outside, at, level, level+1)
				}
			}
		}
	}
}

func TestLevelAtTheExtremes(t *testing.T) {
	inf := float32(math.Inf(1))
	endless := Level{Min: inf, Ideal: inf, Max: inf}
	for _, bias := range []float32{-1, 0, 1} {
		if got := endless.Limit(bias); got != inf {
			t.Errorf("bias %v: an endless level ends at %v", bias, got)
		}
	}
	for name, c := range map[string]struct {
		levels   []Level
		distance float32
		want     int
	}{
		"no table":          {[]Level{endless}, 1e9, 0},
		"no levels":         {nil, 1, -1},
		"past the last":     {[]Level{{Ideal: 1}, {Ideal: 2}}, 1e9, 1},
		"an empty first":    {[]Level{{}, {Ideal: 2}, endless}, 1, 1},
		"a distance of NaN": {[]Level{{Ideal: 1}, endless}, float32(math.NaN()), 1},
	} {
		if got := (&Shape{Levels: c.levels}).LevelAt(c.distance, 1, 50, 0); got != c.want {
			t.Errorf("%s: level %d, want %d", name, got, c.want)
		}
	}
}

func TestOrient(t *testing.T) {
	rotation := mgl32.QuatRotate(0.7, mgl32.Vec3{1, 2, 3}.Normalize()).Mat4().Mat3()
	toPart := mgl32.Vec3{30, -40, 12}
	view := toPart.Normalize()
	near := func(a, b float32) bool { return mgl32.Abs(a-b) < 1e-5 }

	for mode, axes := range map[Mode]struct{ kept, turned int }{AboutX: {0, 2}, AboutY: {1, 0}, AboutZ: {2, 1}} {
		got := Orient(mode, rotation, toPart)
		kept := rotation.Col(axes.kept)
		if got.Col(axes.kept) != kept || !near(got.Col(axes.turned).Dot(view), kept.Cross(view).Len()) || !near(got.Det(), 1) {
			t.Errorf("mode %d gives %v", mode, got)
		}
		if got := Orient(mode, rotation, kept); got != rotation {
			t.Errorf("mode %d, seen along its axis, gives %v", mode, got)
		}
	}
	for _, v := range []mgl32.Vec3{view, {0, 0, -1}} {
		if got := Orient(Billboard, rotation, v.Mul(9)); !near(got.Col(1).Dot(v), 1) || got.Col(0)[2] != 0 || got.Col(2)[2] < 0 || !near(got.Det(), 1) {
			t.Errorf("a billboard towards %v is %v", v, got)
		}
	}
	if Orient(Fixed, rotation, toPart) != rotation || Orient(Billboard, rotation, mgl32.Vec3{}) != rotation {
		t.Error("a fixed part, or one at the camera, was turned")
	}
}
