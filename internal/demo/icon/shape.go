package icon

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/demo/kit/paint"
)

// A shape gives the distance from a point to its edge, in pixels, and is negative inside. Y is down.
type shape func(x, y float32) float32

func disc(cx, cy, r float32) shape {
	return func(x, y float32) float32 { return paint.Hypot(x-cx, y-cy) - r }
}

func oval(cx, cy, rx, ry float32) shape {
	return func(x, y float32) float32 { return (paint.Hypot((x-cx)/rx, (y-cy)/ry) - 1) * min(rx, ry) }
}

func box(x0, y0, x1, y1, corner float32) shape {
	return func(x, y float32) float32 {
		dx, dy := max(x0-x, x-x1)+corner, max(y0-y, y-y1)+corner
		return paint.Hypot(max(dx, 0), max(dy, 0)) + min(max(dx, dy), 0) - corner
	}
}

// line passes through points given as x, y, x, y and so on.
func line(width float32, points ...float32) shape {
	return func(x, y float32) float32 {
		nearest := float32(math.MaxFloat32)
		for i := 2; i < len(points); i += 2 {
			dx, dy, px, py := points[i]-points[i-2], points[i+1]-points[i-1], x-points[i-2], y-points[i-1]
			t := paint.Clamp((px*dx + py*dy) / (dx*dx + dy*dy + 1e-6))
			px, py = px-t*dx, py-t*dy
			if d := px*px + py*py; d < nearest {
				nearest = d
			}
		}
		return float32(math.Sqrt(float64(nearest))) - width/2
	}
}

func polygon(points ...float32) shape {
	points = append(points, points[0], points[1])
	edge := line(0, points...)
	return func(x, y float32) float32 {
		d := edge(x, y)
		for i := 2; i < len(points); i += 2 {
			x0, y0, x1, y1 := points[i-2], points[i-1], points[i], points[i+1]
			if (y0 > y) != (y1 > y) && x < x0+(y-y0)/(y1-y0)*(x1-x0) {
				d = -d
			}
		}
		return d
	}
}

// symmetric is a polygon of which the points give the right half, from top to bottom.
func symmetric(points ...float32) shape {
	for i := len(points) - 2; i >= 0; i -= 2 {
		points = append(points, size-points[i], points[i+1])
	}
	return polygon(points...)
}

// around returns the point at an angle, in turns clockwise from the top.
func around(cx, cy, r, turns float32) (x, y float32) {
	sin, cos := math.Sincos(2 * math.Pi * float64(turns))
	return cx + r*float32(sin), cy - r*float32(cos)
}

func star(cx, cy float32, rays int, outer, inner float32) shape {
	var points []float32
	for i := range 2 * rays {
		x, y := around(cx, cy, [...]float32{outer, inner}[i%2], float32(i)/float32(2*rays))
		points = append(points, x, y)
	}
	return polygon(points...)
}

// edge is a line along the shape's outline.
func (s shape) edge(width float32) shape {
	return func(x, y float32) float32 { return mgl32.Abs(s(x, y)) - width/2 }
}

func (s shape) grown(by float32) shape { return func(x, y float32) float32 { return s(x, y) - by } }
func (s shape) with(o shape) shape {
	return func(x, y float32) float32 { return min(s(x, y), o(x, y)) }
}
func (s shape) within(o shape) shape {
	return func(x, y float32) float32 { return max(s(x, y), o(x, y)) }
}
func (s shape) without(o shape) shape {
	return func(x, y float32) float32 { return max(s(x, y), -o(x, y)) }
}

// twice adds the shape's mirror image.
func (s shape) twice() shape { return s.with(func(x, y float32) float32 { return s(size-x, y) }) }

func below(y0 float32) shape { return func(_, y float32) float32 { return y0 - y } }
