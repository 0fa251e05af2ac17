package kit

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/demo/kit/bsp"
)

// Corner is one corner of a polygon. A zero Normal stands for the polygon's own.
type Corner struct {
	At, Normal mgl32.Vec3
	UV         mgl32.Vec2
}

// Polygon is flat and convex, and counter-clockwise seen from its front.
type Polygon struct {
	Corners  []Corner
	Surface  uint32
	TwoSided bool
	Tiled    bool // its image repeats, even if this polygon shows it only once
	Portal   bool // an opening into a cell
	Pane     bool // a Portal that is textured
}

// Mesh is a model being built. The zero value is empty and ready to use.
type Mesh struct{ Polygons []Polygon }

// Triangles counts the triangles that the mesh is drawn with.
func (m *Mesh) Triangles() int {
	n := 0
	for _, p := range m.Polygons {
		n += len(p.Corners) - 2
	}
	return n
}

func (p Polygon) outline() bsp.Polygon {
	points := make(bsp.Polygon, len(p.Corners))
	for i, c := range p.Corners {
		points[i] = c.At
	}
	return points
}

func (p Polygon) wraps() bool {
	return p.Tiled || slices.ContainsFunc(p.Corners, func(c Corner) bool {
		return min(c.UV[0], c.UV[1]) < -1e-3 || max(c.UV[0], c.UV[1]) > 1+1e-3
	})
}

func (m *Mesh) outlines() []bsp.Polygon {
	all := make([]bsp.Polygon, len(m.Polygons))
	for i, p := range m.Polygons {
		all[i] = p.outline()
	}
	return all
}

func (m *Mesh) portals() []uint16 {
	var keys []uint16
	for i, p := range m.Polygons {
		if p.Portal {
			keys = append(keys, uint16(i))
		}
	}
	return keys
}
