// Package convex builds a building whose shell and rooms are any convex shapes,
// with portals wherever they touch. Package room does the same for boxes alone,
// and shares their records.
package convex

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/demo/kit/bsp"
)

type vec = mgl32.Vec3

// A Shape is the faces of a convex solid, each facing out of it.
type Shape []bsp.Polygon

// Box returns the shape between two corners.
func Box(low, high mgl32.Vec3) Shape {
	return AlongX(low[0], high[0], []mgl32.Vec2{{low[1], low[2]}, {high[1], low[2]}, {high[1], high[2]}, {low[1], high[2]}})
}

// AlongX returns a convex outline of (y, z) points, swept from one x to another.
func AlongX(from, to float32, outline []mgl32.Vec2) Shape {
	return sweep(from, to, outline, func(x float32, p mgl32.Vec2) vec { return vec{x, p[0], p[1]} })
}

// AlongY returns a convex outline of (x, z) points, swept from one y to another.
func AlongY(from, to float32, outline []mgl32.Vec2) Shape {
	return sweep(from, to, outline, func(y float32, p mgl32.Vec2) vec { return vec{p[0], y, p[1]} })
}

func sweep(from, to float32, outline []mgl32.Vec2, place func(float32, mgl32.Vec2) vec) Shape {
	shape := make(Shape, 2)
	var middle vec
	for i, a := range outline {
		b := outline[(i+1)%len(outline)]
		shape[0] = append(shape[0], place(from, a))
		shape[1] = append(shape[1], place(to, a))
		shape = append(shape, bsp.Polygon{place(from, a), place(from, b), place(to, b), place(to, a)})
		middle = middle.Add(place((from+to)/2, a).Mul(1 / float32(len(outline))))
	}
	for _, face := range shape {
		if face.Normal().Dot(face[0].Sub(middle)) < 0 {
			slices.Reverse(face)
		}
	}
	return shape
}

// facing returns the face that looks most nearly in a direction.
func (s Shape) facing(toward vec) bsp.Polygon {
	best := s[0]
	for _, face := range s {
		if face.Normal().Dot(toward) > best.Normal().Dot(toward) {
			best = face
		}
	}
	return best
}

// without returns the faces with holes cut in them.
func (s Shape) without(holes []bsp.Polygon) []bsp.Polygon {
	faces := []bsp.Polygon(s)
	for _, hole := range holes {
		var rest []bsp.Polygon
		for _, face := range faces {
			_, outside := face.Split(hole)
			rest = append(rest, outside...)
		}
		faces = rest
	}
	return faces
}

// shared returns where two shapes touch, facing out of the first.
func shared(a, b Shape) bsp.Polygon {
	for _, face := range a {
		for _, other := range b {
			if inside, _ := face.Split(other); inside != nil && face.Normal().Dot(other.Normal()) < 0 {
				return inside
			}
		}
	}
	panic("convex: the rooms do not touch")
}

// halves cuts an upright polygon in two at a height, the lower part first.
func halves(p bsp.Polygon, z float32) []bsp.Polygon {
	const farM = 50
	at, along := p[0].Vec2().Vec3(z), p.Normal().Cross(vec{0, 0, farM})
	down := vec{0, 0, -farM}
	lower, upper := p.Split(bsp.Polygon{at.Sub(along), at.Add(along), at.Add(down)})
	return append([]bsp.Polygon{lower}, upper...)
}

// stitched gives each polygon the corners of others that lie along its edges,
// so that no crack opens between them when they are drawn.
func stitched(polygons []bsp.Polygon) []bsp.Polygon {
	const nearM = 1e-3
	corners := slices.Concat(polygons...)
	all := make([]bsp.Polygon, len(polygons))
	for n, p := range polygons {
		for i, a := range p {
			b := p[(i+1)%len(p)]
			along := b.Sub(a).Normalize()
			metres := func(c vec) float32 { return c.Sub(a).Dot(along) }
			between := slices.DeleteFunc(slices.Clone(corners), func(c vec) bool {
				return metres(c) < nearM || metres(c) > metres(b)-nearM || c.Sub(a).Cross(along).Len() > nearM
			})
			slices.SortFunc(between, func(c, d vec) int { return cmp.Compare(metres(c), metres(d)) })
			all[n] = append(append(all[n], a), between...)
		}
	}
	return all
}

func reversed(p bsp.Polygon) bsp.Polygon {
	p = slices.Clone(p)
	slices.Reverse(p)
	return p
}
