package room

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/demo/kit"
	"acdream/internal/demo/kit/bsp"
	"acdream/internal/demo/town/material"
)

// The places of a cell's surfaces in its list.
const (
	wallSlot = iota
	floorSlot
	ceilingSlot
	openingSlot
)

// Light is worked out at vertices, so a drawn wall needs some this often.
const vertexSpacingM = 2.75

func (f *form) cellStruct(spacingM float32) dat.CellStruct {
	var drawn, solid kit.Mesh
	// Portals come first, so that a door's polygon has the door's own number.
	for i, d := range f.doors[:f.doorCount] {
		// As in retail, a portal faces its room unless it leads outdoors.
		rectangle(drawn.Pen(openingSlot).Portal(), d.Axis, d.High == f.leadsOut[i], d.Min, d.Max)
	}
	pen := drawn.Pen(wallSlot).Tile(material.BayM, material.BayM)
	if f.slope.RiseM == 0 {
		f.box(pen, spacingM)
		f.box(solid.Pen(wallSlot), math.MaxFloat32)
	} else {
		f.flight(pen, max(f.slope.Steps+1, int(f.length()/spacingM)+1))
		f.flight(solid.Pen(wallSlot), f.slope.Steps+1)
	}
	return kit.CellStruct(&drawn, &solid, f.hull())
}

// hull returns the six planes that the room is on the positive side of.
func (f *form) hull() []dat.Plane {
	var planes []dat.Plane
	for axis := range z {
		planes = append(planes, dat.Plane{Normal: unit(axis), D: -f.min[axis]}, dat.Plane{Normal: unit(axis).Mul(-1), D: f.max[axis]})
	}
	tilted := func(lowZ, highZ, facing float32) dat.Plane {
		n := unit(z).Sub(unit(f.slope.Axis).Mul((highZ - lowZ) / f.length())).Normalize().Mul(facing)
		return dat.Plane{Normal: n, D: -n.Dot(f.min.Vec2().Vec3(lowZ))}
	}
	// Under stairs the floor plane runs through the foot of each riser.
	return append(planes, tilted(-f.stepM(), f.slope.RiseM, 1), tilted(f.max[z], f.max[z]+f.slope.RiseM, -1))
}

func (f *form) length() float32 { return f.max[f.slope.Axis] - f.min[f.slope.Axis] }

func (f *form) stepM() float32 {
	if f.slope.Steps == 0 {
		return 0
	}
	return f.slope.RiseM / float32(f.slope.Steps)
}

// box draws a level room's six sides as grids, leaving out the doors.
func (f *form) box(p kit.Pen, spacingM float32) {
	var cuts [3][]float32
	for axis := range cuts {
		cuts[axis] = f.cuts(axis, spacingM)
	}
	for axis := range cuts {
		for _, high := range []bool{false, true} {
			slot, level := uint32(wallSlot), f.min[axis]
			if high {
				level = f.max[axis]
			}
			switch {
			case axis == z && high:
				slot = ceilingSlot
			case axis == z:
				slot = floorSlot
			}
			u, v := (axis+1)%3, (axis+2)%3
			for i := range len(cuts[u]) - 1 {
				for j := range len(cuts[v]) - 1 {
					var lo, hi mgl32.Vec3
					lo[axis], lo[u], lo[v] = level, cuts[u][i], cuts[v][j]
					hi[axis], hi[u], hi[v] = level, cuts[u][i+1], cuts[v][j+1]
					if !f.isOpen(lo.Add(hi).Mul(0.5)) {
						rectangle(p.With(slot), axis, !high, lo, hi)
					}
				}
			}
		}
	}
}

// cuts returns where the grids are divided along an axis. All six sides share
// these, so that no vertex lies in the middle of an edge and opens a crack.
func (f *form) cuts(axis int, spacingM float32) []float32 {
	edges := []float32{f.min[axis], f.max[axis]}
	for _, d := range f.doors[:f.doorCount] {
		edges = append(edges, d.Min[axis], d.Max[axis])
	}
	slices.Sort(edges)
	edges = slices.Compact(edges)
	var cuts []float32
	for i := range len(edges) - 1 {
		gap := edges[i+1] - edges[i]
		parts := max(1, int(gap/spacingM+0.7))
		for part := range parts {
			cuts = append(cuts, edges[i]+gap*float32(part)/float32(parts))
		}
	}
	return append(cuts, f.max[axis])
}

func (f *form) isOpen(at mgl32.Vec3) bool {
	return slices.ContainsFunc(f.doors[:f.doorCount], func(d Opening) bool {
		for i, x := range at {
			if x < d.Min[i] || x > d.Max[i] {
				return false
			}
		}
		return true
	})
}

// flight draws a sloping room in slices. On stairs each slice is one tread.
func (f *form) flight(p kit.Pen, count int) {
	along, across := f.slope.Axis, 1-f.slope.Axis
	left, right := f.min[across], f.max[across]
	point := func(share, side, height float32) (at mgl32.Vec3) {
		at[along], at[across], at[z] = f.min[along]+share*f.length(), side, height
		return at
	}
	for i := range count {
		a, b := float32(i)/float32(count), float32(i+1)/float32(count)
		floorA, floorB := a*f.slope.RiseM, b*f.slope.RiseM
		roofA, roofB := floorA+f.max[z], floorB+f.max[z]
		if f.slope.Steps > 0 {
			floorA, floorB = float32(i)*f.stepM(), float32(i)*f.stepM()
			if below := float32(i-1) * f.stepM(); i > 0 {
				facing(p, unit(along).Mul(-1), point(a, left, below), point(a, right, below), point(a, right, floorA), point(a, left, floorA))
			}
		}
		facing(p.With(floorSlot), unit(z), point(a, left, floorA), point(a, right, floorA), point(b, right, floorB), point(b, left, floorB))
		facing(p.With(ceilingSlot), unit(z).Mul(-1), point(a, left, roofA), point(a, right, roofA), point(b, right, roofB), point(b, left, roofB))
		for _, side := range []float32{left, right} {
			facing(p, unit(across).Mul(-side), point(a, side, floorA), point(b, side, floorB), point(b, side, roofB), point(a, side, roofA))
		}
	}
}

// rectangle draws a rectangle that is flat along an axis, facing up that axis or down it.
func rectangle(p kit.Pen, axis int, facesUp bool, lo, hi mgl32.Vec3) {
	u := (axis + 1) % 3
	second, fourth, toward := lo, hi, unit(axis)
	second[u], fourth[u] = hi[u], lo[u]
	if !facesUp {
		toward = toward.Mul(-1)
	}
	facing(p, toward, lo, second, hi, fourth)
}

// facing draws a polygon, wound so that its front is toward a direction.
func facing(p kit.Pen, toward mgl32.Vec3, points ...mgl32.Vec3) {
	if bsp.Polygon(points).Normal().Dot(toward) < 0 {
		slices.Reverse(points)
	}
	p.Patch(points...)
}

func unit(axis int) (v mgl32.Vec3) {
	v[axis] = 1
	return v
}
