package kit

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// Walls adds the upright sides of a counter-clockwise outline, from z0 up to z1.
func (p Pen) Walls(outline []mgl32.Vec2, z0, z1 float32) {
	for i, a := range outline {
		b := outline[(i+1)%len(outline)]
		p.Face(a.Vec3(z0), b.Vec3(z0), b.Vec3(z1), a.Vec3(z1))
	}
}

// Floor adds a convex outline at a height, facing up.
func (p Pen) Floor(outline []mgl32.Vec2, z float32) { p.Face(lift(outline, z)...) }

// Ceiling adds a convex outline at a height, facing down.
func (p Pen) Ceiling(outline []mgl32.Vec2, z float32) {
	points := lift(outline, z)
	slices.Reverse(points)
	p.Face(points...)
}

// Prism adds a closed solid with a convex outline.
func (p Pen) Prism(outline []mgl32.Vec2, z0, z1 float32) {
	p.Walls(outline, z0, z1)
	p.Floor(outline, z1)
	p.Ceiling(outline, z0)
}

// Box adds a closed box that stands on the origin.
func (p Pen) Box(width, depth, height float32) { p.Prism(Rect(width, depth), 0, height) }

// Rect returns the outline of a rectangle round the origin, starting with its -y side.
func Rect(width, depth float32) []mgl32.Vec2 {
	x, y := width/2, depth/2
	return []mgl32.Vec2{{-x, -y}, {x, -y}, {x, y}, {-x, y}}
}

// Circle returns a regular outline round the origin, starting with a side that faces -y.
func Circle(sides int, radius float32) []mgl32.Vec2 {
	outline := make([]mgl32.Vec2, sides)
	for i := range outline {
		sin, cos := math.Sincos(2 * math.Pi * (float64(i) - 0.5) / float64(sides))
		outline[i] = mgl32.Vec2{radius * float32(sin), -radius * float32(cos)}
	}
	return outline
}

func lift(outline []mgl32.Vec2, z float32) []mgl32.Vec3 {
	points := make([]mgl32.Vec3, len(outline))
	for i, at := range outline {
		points[i] = at.Vec3(z)
	}
	return points
}

// Lathe adds the smooth surface swept round the z axis by a profile of
// (radius, z) points, bottom first. The image wraps round it a whole number of
// times. A point given twice makes a sharp edge.
func (p Pen) Lathe(sides int, profile ...mgl32.Vec2) {
	p.tiled = true
	ring := Circle(sides, 1)
	var widest, along float32
	for _, at := range profile {
		widest = max(widest, at[0])
	}
	laps := max(1, float32(math.Round(2*math.Pi*float64(widest/p.tileM[0]))))
	corner := func(side, i int, along float32) Corner {
		out := ring[side%sides]
		slope := profile[min(i+1, len(profile)-1)].Sub(profile[max(i-1, 0)])
		return Corner{
			At:     out.Mul(profile[i][0]).Vec3(profile[i][1]),
			Normal: out.Mul(slope[1]).Vec3(-slope[0]),
			UV:     mgl32.Vec2{laps * float32(side) / float32(sides), 1 - along/p.tileM[1]},
		}
	}
	for i := range len(profile) - 1 {
		next := along + profile[i+1].Sub(profile[i]).Len()
		for s := range sides {
			p.Poly(corner(s, i, along), corner(s+1, i, along), corner(s+1, i+1, next), corner(s, i+1, next))
		}
		along = next
	}
}

// Along returns a pen whose origin is at one point and whose z axis points at another.
func (p Pen) Along(from, to mgl32.Vec3) Pen {
	d := to.Sub(from)
	yaw := math.Atan2(float64(d.Y()), float64(d.X()))
	tilt := math.Atan2(float64(d.Vec2().Len()), float64(d.Z()))
	return p.Move(from.Elem()).At(mgl32.HomogRotate3DZ(float32(yaw))).At(mgl32.HomogRotate3DY(float32(tilt)))
}

// Tube adds a smooth, open-ended, tapering cylinder between two points.
func (p Pen) Tube(sides int, from, to mgl32.Vec3, fromRadius, toRadius float32) {
	p.Along(from, to).Lathe(sides, mgl32.Vec2{fromRadius, 0}, mgl32.Vec2{toRadius, to.Sub(from).Len()})
}

// Beam adds an open-ended square bar between two points.
func (p Pen) Beam(from, to mgl32.Vec3, thickness float32) {
	p.Along(from, to).Walls(Rect(thickness, thickness), 0, to.Sub(from).Len())
}
