package canvas

import "github.com/go-gl/mathgl/mgl32"

// maxCorners is the most that a polygon keeps of its own. Clipping adds up to four.
const maxCorners = 28

// Polygon fills a convex shape, within the clip.
func (c *Canvas) Polygon(corners []mgl32.Vec2, color Color) {
	var one, other [maxCorners + 4]mgl32.Vec2
	shape := append(one[:0], corners[:min(len(corners), maxCorners)]...)
	shape = cut(other[:0], shape, 0, 1, float32(c.clip.Min.X))
	shape = cut(one[:0], shape, 0, -1, float32(c.clip.Max.X))
	shape = cut(other[:0], shape, 1, 1, float32(c.clip.Min.Y))
	shape = cut(one[:0], shape, 1, -1, float32(c.clip.Max.Y))
	vertex := func(i int) Vertex {
		p := shape[min(i, len(shape)-1)]
		return Vertex{X: p[0], Y: p[1], Color: color}
	}
	for i := 1; i+1 < len(shape); i += 2 {
		c.Quad([4]Vertex{vertex(0), vertex(i), vertex(i + 1), vertex(i + 2)})
	}
}

// Stroke is Line, within the clip.
func (c *Canvas) Stroke(from, to mgl32.Vec2, width float32, color Color) {
	along := to.Sub(from)
	if length := along.Len(); length > 0 {
		side := mgl32.Vec2{-along[1], along[0]}.Mul(width / 2 / length)
		c.Polygon([]mgl32.Vec2{from.Sub(side), to.Sub(side), to.Add(side), from.Add(side)}, color)
	}
}

// Arrow draws an arrowhead round a point. Its tip is some way from that.
func (c *Canvas) Arrow(at, tip mgl32.Vec2, color Color) {
	side := mgl32.Vec2{-tip[1], tip[0]}.Mul(0.7)
	tail := at.Sub(tip.Mul(0.8))
	notch := at.Sub(tip.Mul(0.35))
	c.Polygon([]mgl32.Vec2{at.Add(tip), tail.Add(side), notch}, color)
	c.Polygon([]mgl32.Vec2{at.Add(tip), notch, tail.Sub(side)}, Color{color[0] / 4 * 3, color[1] / 4 * 3, color[2] / 4 * 3, color[3]})
}

// cut appends to dst the part of a shape that is past a limit on an axis, in the direction of sign.
func cut(dst, shape []mgl32.Vec2, axis int, sign, limit float32) []mgl32.Vec2 {
	for i, from := range shape {
		to := shape[(i+1)%len(shape)]
		a, b := sign*(from[axis]-limit), sign*(to[axis]-limit)
		if a >= 0 {
			dst = append(dst, from)
		}
		if a*b < 0 {
			dst = append(dst, from.Add(to.Sub(from).Mul(a/(a-b))))
		}
	}
	return dst
}
