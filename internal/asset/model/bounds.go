package model

import (
	"iter"
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// Sphere bounds something.
type Sphere struct {
	Center mgl32.Vec3
	Radius float32
}

// enclose returns a sphere round all the finite ones given, centred on their box.
func enclose(spheres iter.Seq[Sphere]) Sphere {
	const far = math.MaxFloat32
	low, high := mgl32.Vec3{far, far, far}, mgl32.Vec3{-far, -far, -far}
	for s := range spheres {
		if s.finite() {
			for axis, c := range s.Center {
				low[axis], high[axis] = min(low[axis], c-s.Radius), max(high[axis], c+s.Radius)
			}
		}
	}
	all := Sphere{Center: low.Add(high).Mul(0.5)}
	for s := range spheres {
		if s.finite() {
			all.Radius = max(all.Radius, s.Center.Sub(all.Center).Len()+s.Radius)
		}
	}
	return all
}

func (s Sphere) finite() bool { return finite(s.Center) && s.Radius <= maxCoordinate }

// maxCoordinate is larger than any model, in metres, and leaves room to square it.
const maxCoordinate = 1e9

// finite reports whether v is safe to compute with.
func finite(v mgl32.Vec3) bool { return v.LenSqr() <= maxCoordinate*maxCoordinate }
