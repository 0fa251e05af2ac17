package icon

import (
	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/demo/kit/paint"
)

const (
	size   = 32
	middle = size / 2
	bevel  = 2.6 // pixels from a shape's edge to where it is flat
)

// A brush paints shapes on a canvas. It is a value: turning or shrinking it gives another.
type brush struct {
	canvas  *paint.Canvas
	toShape mgl32.Mat3 // from the canvas
	zoom    float32
}

func newBrush() brush { return brush{paint.Flat(size, size, paint.Color{}), mgl32.Ident3(), 1} }

// at returns a brush whose picture is scaled and turned clockwise, with its middle at a point.
func (b brush) at(x, y, scale, degrees float32) brush {
	b.toShape = mgl32.Translate2D(middle, middle).Mul3(mgl32.HomogRotate2D(mgl32.DegToRad(-degrees))).
		Mul3(mgl32.Scale2D(1/scale, 1/scale)).Mul3(mgl32.Translate2D(-x, -y)).Mul3(b.toShape)
	b.zoom *= scale
	return b
}

// slanted lays an upright picture along the diagonal, where it may reach from -2 to 34.
func (b brush) slanted() brush { return b.at(middle, middle, 1, 45) }

func (b brush) distance(s shape, x, y float32) float32 {
	m := &b.toShape
	return b.zoom * s(m[0]*x+m[3]*y+m[6], m[1]*x+m[4]*y+m[7])
}

// each visits the pixels that are in a shape or beside it.
func (b brush) each(s shape, visit func(pixel *paint.Color, x, y, distance float32)) {
	const beside = 1.5
	for row := range size {
		for column := 0; column < size; column++ {
			x, y := float32(column)+0.5, float32(row)+0.5
			if d := b.distance(s, x, y); d < beside {
				visit(&b.canvas.Pix[row*size+column], x, y, d)
			} else {
				column += int(d - beside)
			}
		}
	}
}

// cover lays a colour on a pixel, whose own is multiplied by its alpha.
func cover(pixel *paint.Color, c paint.Color, share float32) {
	*pixel = pixel.Mix(c, paint.Clamp(share))
}

// solid paints a shape in relief, lit from the top left, with a shadow on what lies under it.
func (b brush) solid(hex uint32, s shape) {
	const step = 0.6
	b.each(s, func(pixel *paint.Color, x, y, d float32) {
		*pixel = pixel.Shade(0.55 + 0.45*paint.Smooth(0, 1.5, d))
		if d > 0.5 {
			return
		}
		// How far the nearest edge faces the light, from -1 to 1.
		facing := (b.distance(s, x-step, y-step) - b.distance(s, x+step, y+step)) / (2.83 * step)
		lit := facing * paint.Clamp(1.15+d/bevel)
		c := paint.RGB(hex).Shade(1.16 - 0.008*(x+y) + 0.42*min(lit, 0))
		cover(pixel, c.Mix(paint.RGB(0xFFFCF0), 0.5*max(lit, 0)*max(lit, 0)), 0.5-d)
	})
}

// flat paints a shape in one colour.
func (b brush) flat(hex uint32, s shape) {
	b.each(s, func(pixel *paint.Color, _, _, d float32) { cover(pixel, paint.RGB(hex), 0.5-d) })
}

// glow paints a shape that is hottest in its depths.
func (b brush) glow(hex uint32, s shape) {
	b.each(s, func(pixel *paint.Color, _, _, d float32) {
		cover(pixel, paint.RGB(hex).Mix(paint.RGB(0xFFFCE8), 0.9*paint.Smooth(0.6, 4.5, -d)), 0.5-d)
	})
}

func (b brush) sparkle(x, y, r float32) { b.flat(0xFFF8D8, star(x, y, 4, r, 0.3*r)) }

// outlined returns the picture with no partly clear pixels, inside a line of pure white.
// The client replaces that colour, so nothing else may have it.
func (b brush) outlined() *paint.Canvas {
	const nearWhite = 0.99
	drawn := func(x, y int) bool {
		return x > 0 && y > 0 && x < size-1 && y < size-1 && b.canvas.Pix[y*size+x].A > 0.3
	}
	out := paint.Flat(size, size, paint.Color{})
	for i, c := range b.canvas.Pix {
		switch x, y := i%size, i/size; {
		case drawn(x, y):
			out.Pix[i] = paint.Color{R: c.R, G: c.G, B: min(c.B, nearWhite), A: 1}
		case drawn(x-1, y) || drawn(x+1, y) || drawn(x, y-1) || drawn(x, y+1):
			out.Pix[i] = paint.RGB(0xFFFFFF)
		}
	}
	return out
}
