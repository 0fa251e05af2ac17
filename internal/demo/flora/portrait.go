package flora

import (
	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/demo/kit"
	"acdream/internal/demo/kit/paint"
)

// A portrait is a plant's own mesh drawn from the side. Far levels made of it keep
// the plant's outline and colour, so that a change of level hardly shows.
type portrait struct {
	side           uint32 // a surface
	radius, height float32
	waist          float32 // the height at which the plant is widest
}

const portraitSize = 128

func (g *garden) portray(m *kit.Mesh) portrait {
	var p portrait
	for _, polygon := range m.Polygons {
		for _, c := range polygon.Corners {
			if r := c.At.Vec2().Len(); r > p.radius {
				p.radius, p.waist = r, c.At.Z()
			}
			p.height = max(p.height, c.At.Z())
		}
	}
	// The corners of a sheet of leaves are empty.
	p.radius *= 0.92
	p.side = g.cutOut(g.photograph(m, func(at vec) vec {
		return vec{0.5 + at.X()/(2*p.radius), 1 - at.Z()/p.height, -at.Y() / p.radius}
	}), dat.FormatA8R8G8B8)
	return p
}

// fromAbove returns the surface that shows the portrait's mesh from above.
func (g *garden) fromAbove(m *kit.Mesh, p portrait) uint32 {
	return g.cutOut(g.photograph(m, func(at vec) vec {
		return vec{0.5 + at.X()/(2*p.radius), 0.5 - at.Y()/(2*p.radius), 2*at.Z()/p.height - 1}
	}), dat.FormatDXT5)
}

// photograph draws a mesh unlit. View gives a point's u and v, and its nearness from -1 to 1.
func (g *garden) photograph(m *kit.Mesh, view func(at vec) vec) *paint.Canvas {
	const size = 2 * portraitSize
	picture := paint.Flat(size, size, paint.Color{})
	nearest := make([]float32, size*size)
	for _, polygon := range m.Polygons {
		painting := g.paintings[polygon.Surface]
		for i := 2; i < len(polygon.Corners); i++ {
			a, b, c := polygon.Corners[0], polygon.Corners[i-1], polygon.Corners[i]
			pa, pb, pc := view(a.At), view(b.At), view(c.At)
			fill(size, pa.Vec2(), pb.Vec2(), pc.Vec2(), func(texel int, weights vec) {
				near := 2 + weights.Dot(vec{pa[2], pb[2], pc[2]})
				if near <= nearest[texel] {
					return
				}
				uv := a.UV.Mul(weights[0]).Add(b.UV.Mul(weights[1])).Add(c.UV.Mul(weights[2]))
				if color := painting.At(uv.Elem()); color.A > 0.5 {
					nearest[texel], picture.Pix[texel] = near, color.Shade(0.4+0.25*near).Alpha(1)
				}
			})
		}
	}
	return bleed(picture).Half()
}

// fill visits the texels of a triangle that faces the viewer, with the weight of each corner.
func fill(size int, a, b, c mgl32.Vec2, visit func(texel int, weights vec)) {
	edge := func(p, q mgl32.Vec2, u, v float32) float32 { return (q[1]-p[1])*(u-p[0]) - (q[0]-p[0])*(v-p[1]) }
	area := edge(a, b, c[0], c[1])
	if area <= 0 {
		return
	}
	texel := func(t float32) int { return min(max(int(t*float32(size)), 0), size-1) }
	for y := texel(min(a[1], b[1], c[1])); y <= texel(max(a[1], b[1], c[1])); y++ {
		for x, last := texel(min(a[0], b[0], c[0])), texel(max(a[0], b[0], c[0])); x <= last; x++ {
			u, v := (float32(x)+0.5)/float32(size), (float32(y)+0.5)/float32(size)
			if w := (vec{edge(b, c, u, v), edge(c, a, u, v), edge(a, b, u, v)}); w[0] >= 0 && w[1] >= 0 && w[2] >= 0 {
				visit(y*size+x, w.Mul(1/area))
			}
		}
	}
}

// bleed gives the empty texels the average colour of the rest, so that filtering leaves no dark fringe.
func bleed(c *paint.Canvas) *paint.Canvas {
	var mean paint.Color
	var count float32
	for _, texel := range c.Pix {
		if texel.A > 0 {
			count++
			mean = mean.Mix(texel, 1/count)
		}
	}
	for i, texel := range c.Pix {
		if texel.A == 0 {
			c.Pix[i] = mean.Alpha(0)
		}
	}
	return c
}

// crossed is the middle level: three upright planes through the trunk and a level one through the crown.
func (p portrait) crossed(top uint32) *kit.Mesh {
	var m kit.Mesh
	for turn := range 3 {
		p.plane(m.Pen(p.side).Turn(60 * float32(turn)))
		p.plane(m.Pen(p.side).Turn(60*float32(turn) + 180))
	}
	// The level plane is a low tent, which is lit like the top of a ball.
	r, peak := p.radius, kit.Corner{At: vec{0, 0, (p.waist + p.height) / 2}, Normal: vec{0, 0, 1}, UV: mgl32.Vec2{0.5, 0.5}}
	rim := func(x, y float32) kit.Corner {
		return kit.Corner{At: vec{x * r, y * r, p.waist}, Normal: vec{x, y, 0.7}, UV: mgl32.Vec2{0.5 + x/2, 0.5 - y/2}}
	}
	outline := kit.Circle(6, 1)
	for i, a := range outline {
		m.Pen(top).Poly(peak, rim(a.Elem()), rim(outline[(i+1)%len(outline)].Elem()))
	}
	return &m
}

// plane adds the side view facing -y, in two halves so that its middle is lit as if it bulged.
func (p portrait) plane(pen kit.Pen) {
	pen.Poly(p.corner(-1, 0), p.corner(0, 0), p.corner(0, 1), p.corner(-1, 1))
	pen.Poly(p.corner(0, 0), p.corner(1, 0), p.corner(1, 1), p.corner(0, 1))
}

// card is the farthest level, which turns to face the camera.
func (p portrait) card() *kit.Mesh {
	var m kit.Mesh
	m.Pen(p.side).Poly(p.corner(-1, 0), p.corner(1, 0), p.corner(1, 1), p.corner(-1, 1))
	return &m
}

func (p portrait) corner(across, up float32) kit.Corner {
	return kit.Corner{
		At:     vec{across * p.radius, 0, up * p.height},
		Normal: vec{0.8 * across, -0.6, 0.1 + 1.4*up},
		UV:     mgl32.Vec2{0.5 + across/2, 1 - up},
	}
}
