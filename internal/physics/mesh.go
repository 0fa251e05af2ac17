package physics

import (
	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/geom"
	"acdream/internal/interior"
)

// mesh is a record's physics polygons, placed. It points into the record, so
// that every copy of a model shares its geometry.
type mesh struct {
	vertices *dat.VertexArray
	polygons dat.Map[uint16, dat.Polygon]
	matrix   mgl32.Mat3 // rotation and scale
	origin   vec
}

func cellMesh(c *interior.Cell) mesh {
	frame := c.Record.Position
	return mesh{&c.Structure.VertexArray, c.Solid, interior.Matrix(frame.Rotation), frame.Origin}
}

// appendTriangles appends those of m's triangles that may overlap a box, moved by offset.
func (m *mesh) appendTriangles(dst []triangle, offset vec, box geom.Box) []triangle {
	origin, inverse := m.origin.Add(offset), m.matrix.Inv()
	local := box.Shift(origin.Mul(-1)).Transform(inverse, vec{})
	for i := range m.polygons {
		polygon := &m.polygons[i].Value
		if !m.mayOverlap(polygon, &local) {
			continue
		}
		var corners [3]vec
		for n, id := range polygon.VertexIDs {
			vertex, _ := m.vertices.Vertices.Get(id)
			corners[1], corners[2] = corners[2], m.matrix.Mul3x1(vertex.Origin)
			if n == 0 {
				corners[0] = corners[2]
			}
			if n < 2 {
				continue
			}
			dst = appendTriangle(dst, corners, origin, box)
			if polygon.SidesType != dat.SidesFront {
				dst = appendTriangle(dst, [3]vec{corners[0], corners[2], corners[1]}, origin, box)
			}
		}
	}
	return dst
}

// mayOverlap reports whether a polygon has all its vertices, and they are not
// all beyond one face of a box in the mesh's own space.
func (m *mesh) mayOverlap(polygon *dat.Polygon, box *geom.Box) bool {
	beyond := 0b111111
	for _, id := range polygon.VertexIDs {
		vertex, ok := m.vertices.Vertices.Get(id)
		if !ok {
			return false
		}
		for axis, x := range vertex.Origin {
			if x >= box.Min[axis] {
				beyond &^= 1 << axis
			}
			if x <= box.Max[axis] {
				beyond &^= 8 << axis
			}
		}
	}
	return beyond == 0
}

func appendTriangle(dst []triangle, corners [3]vec, origin vec, box geom.Box) []triangle {
	normal := corners[1].Sub(corners[0]).Cross(corners[2].Sub(corners[0]))
	area := normal.Len()
	if !(area > 1e-8 && area < maxMetres*maxMetres) {
		return dst
	}
	t := triangle{normal: normal.Mul(1 / area), bounds: geom.NoBox()}
	for i, corner := range corners {
		t.corners[i] = corner.Add(origin)
		t.bounds = t.bounds.Add(t.corners[i])
	}
	if !t.bounds.Overlaps(box) {
		return dst
	}
	return append(dst, t)
}
