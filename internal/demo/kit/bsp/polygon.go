// Package bsp builds the three kinds of BSP tree that dat records carry.
package bsp

import (
	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
)

// thicknessM is how near a plane a point must be to count as lying in it.
const thicknessM = 0.0005

// Polygon is flat and convex, and counter-clockwise seen from its front.
type Polygon []mgl32.Vec3

// Normal returns the unit vector out of the polygon's front, or zero if it has no area.
func (p Polygon) Normal() mgl32.Vec3 {
	var sum mgl32.Vec3
	for i := 2; i < len(p); i++ {
		sum = sum.Add(p[i-1].Sub(p[0]).Cross(p[i].Sub(p[0])))
	}
	if sum.LenSqr() < 1e-14 {
		return mgl32.Vec3{}
	}
	return sum.Normalize()
}

// Plane returns the plane that the polygon lies in.
func (p Polygon) Plane() dat.Plane {
	n := p.Normal()
	return dat.Plane{Normal: n, D: -n.Dot(p[0])}
}

// side says where a polygon is in relation to a plane.
type side uint8

const (
	within side = iota
	front
	back
	across = front | back
)

func sideOf(point mgl32.Vec3, plane dat.Plane) side {
	switch d := plane.Normal.Dot(point) + plane.D; {
	case d > thicknessM:
		return front
	case d < -thicknessM:
		return back
	}
	return within
}

func (p Polygon) side(plane dat.Plane) side {
	var s side
	for _, point := range p {
		s |= sideOf(point, plane)
	}
	return s
}

// cut returns the two halves of a polygon that lies across a plane.
func (p Polygon) cut(plane dat.Plane) (ahead, behind Polygon) {
	for i, a := range p {
		b := p[(i+1)%len(p)]
		s := sideOf(a, plane)
		if s != back {
			ahead = append(ahead, a)
		}
		if s != front {
			behind = append(behind, a)
		}
		if s|sideOf(b, plane) == across {
			edge := b.Sub(a)
			at := a.Sub(edge.Mul((plane.Normal.Dot(a) + plane.D) / plane.Normal.Dot(edge)))
			ahead, behind = append(ahead, at), append(behind, at)
		}
	}
	return ahead, behind
}

// Bounds returns a sphere that holds the polygons.
func Bounds(polygons []Polygon) dat.Sphere {
	if len(polygons) == 0 {
		return dat.Sphere{}
	}
	lo, hi := polygons[0][0], polygons[0][0]
	for _, p := range polygons {
		for _, at := range p {
			for axis, x := range at {
				lo[axis], hi[axis] = min(lo[axis], x), max(hi[axis], x)
			}
		}
	}
	s := dat.Sphere{Center: lo.Add(hi).Mul(0.5)}
	for _, p := range polygons {
		for _, at := range p {
			s.Radius = max(s.Radius, at.Sub(s.Center).Len()+thicknessM)
		}
	}
	return s
}

// Split returns the part of a polygon that is inside another of the same plane,
// or nil, and convex pieces that make up the rest.
func (p Polygon) Split(other Polygon) (inside Polygon, outside []Polygon) {
	if p.side(other.Plane()) != within {
		return nil, []Polygon{p}
	}
	inside = p
	for i, a := range other {
		inward := other.Normal().Cross(other[(i+1)%len(other)].Sub(a)).Normalize()
		edge := dat.Plane{Normal: inward, D: -inward.Dot(a)}
		switch inside.side(edge) {
		case within, back:
			return nil, []Polygon{p}
		case across:
			ahead, behind := inside.cut(edge)
			inside, outside = ahead, append(outside, behind)
		case front:
		}
	}
	return inside, outside
}
