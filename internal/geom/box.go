package geom

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// Box is an axis-aligned box. One with a NaN in it overlaps and holds nothing.
type Box struct{ Min, Max mgl32.Vec3 }

// NoBox returns the box that holds nothing, to be grown with Add.
func NoBox() Box {
	const far = math.MaxFloat32
	return Box{mgl32.Vec3{far, far, far}, mgl32.Vec3{-far, -far, -far}}
}

// BoxAround returns the box that just holds a sphere.
func BoxAround(center mgl32.Vec3, radius float32) Box { return Box{center, center}.Grow(radius) }

// Add returns b grown to hold p.
func (b Box) Add(p mgl32.Vec3) Box { return b.Union(Box{p, p}) }

// Union returns b grown to hold o. A NaN in o is passed over.
func (b Box) Union(o Box) Box {
	for i := range 3 {
		if o.Min[i] < b.Min[i] {
			b.Min[i] = o.Min[i]
		}
		if o.Max[i] > b.Max[i] {
			b.Max[i] = o.Max[i]
		}
	}
	return b
}

// Grow returns b with every face moved outward.
func (b Box) Grow(metres float32) Box {
	by := mgl32.Vec3{metres, metres, metres}
	return Box{b.Min.Sub(by), b.Max.Add(by)}
}

// Shift returns b moved.
func (b Box) Shift(by mgl32.Vec3) Box {
	// Written out, as culling does this to hundreds of boxes a frame.
	return Box{
		mgl32.Vec3{b.Min[0] + by[0], b.Min[1] + by[1], b.Min[2] + by[2]},
		mgl32.Vec3{b.Max[0] + by[0], b.Max[1] + by[1], b.Max[2] + by[2]},
	}
}

// Center returns the middle of b.
func (b Box) Center() mgl32.Vec3 { return b.Min.Add(b.Max).Mul(0.5) }

// Half returns the vector from b's centre to its highest corner.
func (b Box) Half() mgl32.Vec3 { return b.Max.Sub(b.Min).Mul(0.5) }

// Overlaps reports whether the boxes share a point.
func (b Box) Overlaps(o Box) bool {
	return b.Min[0] <= o.Max[0] && o.Min[0] <= b.Max[0] &&
		b.Min[1] <= o.Max[1] && o.Min[1] <= b.Max[1] &&
		b.Min[2] <= o.Max[2] && o.Min[2] <= b.Max[2]
}

// Holds reports whether p is in b.
func (b Box) Holds(p mgl32.Vec3) bool { return b.Overlaps(Box{p, p}) }

// Transform returns the box that holds b once multiplied by m and moved to origin.
func (b Box) Transform(m mgl32.Mat3, origin mgl32.Vec3) Box {
	center, half := m.Mul3x1(b.Center()).Add(origin), m.Abs().Mul3x1(b.Half())
	return Box{center.Sub(half), center.Add(half)}
}
