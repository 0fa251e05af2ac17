package physics_test

import (
	"iter"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"acdream/dat"
	"acdream/internal/physics"
)

type point = mgl64.Vec3

func precise(v vec) point { return point{float64(v[0]), float64(v[1]), float64(v[2])} }

// oracle judges positions by their plain distance to every triangle, cylinder
// and sphere nearby, in float64. It shares no code with what it judges.
type oracle struct {
	facets map[[2]int][]*facet // by the squares that they come within oracleRange of
	posts  []post
}

const (
	oracleRange  = 0.5 // metres
	oracleSquare = 2.0
)

type facet struct {
	corners   [3]point
	normal    point
	low, high point // of a box that reaches oracleRange beyond it
}

// post is a cylinder, or with no height a sphere.
type post struct {
	base           point
	radius, height float64
}

func squareOf(x float64) int { return int(math.Floor(x / oracleSquare)) }

func (o *oracle) addPolygons(vertices *dat.VertexArray, polygons dat.Map[uint16, dat.Polygon], place func(vec) vec) {
	if o.facets == nil {
		o.facets = map[[2]int][]*facet{}
	}
	for _, polygon := range polygons {
		corner := func(i int) point {
			vertex, _ := vertices.Vertices.Get(polygon.Value.VertexIDs[i])
			return precise(place(vertex.Origin))
		}
		for i := 2; i < len(polygon.Value.VertexIDs); i++ {
			a, b, c := corner(0), corner(i-1), corner(i)
			normal := b.Sub(a).Cross(c.Sub(a))
			if normal.Len() < 1e-7 {
				continue
			}
			f := &facet{corners: [3]point{a, b, c}, normal: normal.Normalize()}
			for axis := range 3 {
				f.low[axis], f.high[axis] = min(a[axis], b[axis], c[axis])-oracleRange, max(a[axis], b[axis], c[axis])+oracleRange
			}
			for x := squareOf(f.low[0]); x <= squareOf(f.high[0]); x++ {
				for y := squareOf(f.low[1]); y <= squareOf(f.high[1]); y++ {
					o.facets[[2]int{x, y}] = append(o.facets[[2]int{x, y}], f)
				}
			}
		}
	}
}

func (o *oracle) addObject(obj physics.Object) {
	place := func(v vec) vec { return obj.Frame.Origin.Add(obj.Frame.Rotation.Rotate(v.Mul(obj.Scale))) }
	hasPolygons := false
	for i, part := range obj.Model.Parts {
		if solid := part.Shape.Solid; solid != nil && len(solid.PhysicsPolygons) > 0 {
			hasPolygons = true
			pose := obj.Model.Rest[i]
			o.addPolygons(&solid.VertexArray, solidAbove(obj, solid), func(v vec) vec {
				return place(pose.Origin.Add(pose.Rotation.Rotate(v.Mul(part.Scale[2]))))
			})
		}
	}
	switch setup := obj.Model.Setup; {
	case hasPolygons || setup == nil:
	case len(setup.CylSpheres) > 0:
		for _, c := range setup.CylSpheres {
			o.posts = append(o.posts, post{precise(place(c.Origin)), float64(c.Radius * obj.Scale), float64(c.Height * obj.Scale)})
		}
	default:
		for _, s := range setup.Spheres {
			o.posts = append(o.posts, post{precise(place(s.Center)), float64(s.Radius * obj.Scale), 0})
		}
	}
}

// solidAbove leaves out a shell's underside, through which its cellar is reached.
func solidAbove(obj physics.Object, solid *dat.GfxObj) dat.Map[uint16, dat.Polygon] {
	return slices.DeleteFunc(slices.Clone(solid.PhysicsPolygons), func(p dat.Pair[uint16, dat.Polygon]) bool {
		return obj.Shell && !slices.ContainsFunc(p.Value.VertexIDs, func(id uint16) bool {
			vertex, _ := solid.VertexArray.Vertices.Get(id)
			return vertex.Origin[2] != 0
		})
	})
}

// near yields every facet within oracleRange of p, and some others.
func (o *oracle) near(p point) iter.Seq[*facet] {
	return func(yield func(*facet) bool) {
		for _, f := range o.facets[[2]int{squareOf(p[0]), squareOf(p[1])}] {
			inBox := p[2] >= f.low[2] && p[2] <= f.high[2] && p[0] >= f.low[0] && p[0] <= f.high[0] && p[1] >= f.low[1] && p[1] <= f.high[1]
			if inBox && !yield(f) {
				return
			}
		}
	}
}

// clearance returns the distance from p to the nearest solid, up to oracleRange.
func (o *oracle) clearance(p point) float64 {
	nearest := oracleRange
	for f := range o.near(p) {
		if height := math.Abs(p.Sub(f.corners[0]).Dot(f.normal)); height < nearest {
			nearest = min(nearest, f.distance(p, height))
		}
	}
	for i := range o.posts {
		c := &o.posts[i]
		switch dx, dy := p[0]-c.base[0], p[1]-c.base[1]; {
		case math.Abs(dx) > c.radius+oracleRange:
		case c.height == 0:
			nearest = min(nearest, p.Sub(c.base).Len()-c.radius)
		default:
			nearest = min(nearest, math.Hypot(max(math.Hypot(dx, dy)-c.radius, 0), max(c.base[2]-p[2], p[2]-c.base[2]-c.height, 0)))
		}
	}
	return nearest
}

func (f *facet) distance(p point, height float64) float64 {
	if f.covers(p) {
		return height
	}
	nearest := math.Inf(1)
	for i, a := range f.corners {
		edge := f.corners[(i+1)%3].Sub(a)
		along := mgl64.Clamp(p.Sub(a).Dot(edge)/edge.LenSqr(), 0, 1)
		nearest = min(nearest, p.Sub(a.Add(edge.Mul(along))).Len())
	}
	return nearest
}

// covers reports whether p is straight above or below the facet: the three
// triangles that it makes with the edges then have no more area than the facet.
func (f *facet) covers(p point) bool {
	var signed, unsigned float64
	for i, a := range f.corners {
		area := a.Sub(p).Cross(f.corners[(i+1)%3].Sub(p)).Dot(f.normal)
		signed, unsigned = signed+area, unsigned+math.Abs(area)
	}
	return unsigned <= signed*(1+1e-12)
}

// pierces reports whether the segment goes through a triangle.
func (o *oracle) pierces(from, to point) bool {
	pieces := math.Ceil(to.Sub(from).Len() / oracleRange)
	for n := range int(pieces) {
		for f := range o.near(from.Add(to.Sub(from).Mul(float64(n) / pieces))) {
			before, after := from.Sub(f.corners[0]).Dot(f.normal), to.Sub(f.corners[0]).Dot(f.normal)
			if before*after < 0 && f.covers(from.Add(to.Sub(from).Mul(before/(before-after)))) {
				return true
			}
		}
	}
	return false
}
