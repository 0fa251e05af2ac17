// Package paint draws the demo world's textures. Coordinates u and v run from
// 0 to 1, rightwards and downwards, and everything wraps round the edges, so
// what is painted tiles.
package paint

import (
	"image"
	"math"
)

// Color is a straight-alpha colour with channels from 0 to 1.
type Color struct{ R, G, B, A float32 }

// RGB returns the opaque colour 0xRRGGBB.
func RGB(hex uint32) Color {
	return Color{float32(hex>>16&0xFF) / 255, float32(hex>>8&0xFF) / 255, float32(hex&0xFF) / 255, 1}
}

// ARGB returns c as the dats store a colour, 0xAARRGGBB.
func (c Color) ARGB() uint32 {
	return uint32(toByte(c.A))<<24 | uint32(toByte(c.R))<<16 | uint32(toByte(c.G))<<8 | uint32(toByte(c.B))
}

// Mix returns c moved the fraction t of the way to o.
func (c Color) Mix(o Color, t float32) Color {
	return Color{c.R + (o.R-c.R)*t, c.G + (o.G-c.G)*t, c.B + (o.B-c.B)*t, c.A + (o.A-c.A)*t}
}

// Shade returns c with its brightness multiplied by k.
func (c Color) Shade(k float32) Color { return Color{c.R * k, c.G * k, c.B * k, c.A} }

// Alpha returns c with the opacity a.
func (c Color) Alpha(a float32) Color { return Color{c.R, c.G, c.B, a} }

// over returns c laid on top of under, covering the given share of it.
func (c Color) over(under Color, cover float32) Color {
	top := c.A * cover
	if top <= 0 {
		return under
	}
	a := top + under.A*(1-top)
	return under.Mix(c, top/a).Alpha(a)
}

// Canvas is an image being painted, top row first.
type Canvas struct {
	W, H int
	Pix  []Color
}

// New returns a canvas with each texel set to shade at the texel's centre.
func New(w, h int, shade func(u, v float32) Color) *Canvas {
	c := &Canvas{W: w, H: h, Pix: make([]Color, w*h)}
	du, dv := 1/float32(w), 1/float32(h)
	for y := range h {
		row, v := c.Pix[y*w:][:w], (float32(y)+0.5)*dv
		for x := range row {
			row[x] = shade((float32(x)+0.5)*du, v)
		}
	}
	return c
}

// Flat returns a canvas of one colour.
func Flat(w, h int, color Color) *Canvas {
	return New(w, h, func(_, _ float32) Color { return color })
}

// Each repaints every texel.
func (c *Canvas) Each(shade func(u, v float32, old Color) Color) { c.Within(0, 0, 1, 1, shade) }

// Within repaints the texels whose centres lie in a rectangle. Where that
// crosses an edge, shade still sees coordinates inside the rectangle.
func (c *Canvas) Within(u0, v0, u1, v1 float32, shade func(u, v float32, old Color) Color) {
	w, h := float32(c.W), float32(c.H)
	x0, x1 := floor(u0*w+0.5), floor(u1*w+0.5)
	for y, y1 := floor(v0*h+0.5), floor(v1*h+0.5); y < y1; y++ {
		row, v := c.Pix[wrap(y, c.H)*c.W:][:c.W], (float32(y)+0.5)/h
		for x, at := x0, wrap(x0, c.W); x < x1; x++ {
			row[at] = shade((float32(x)+0.5)/w, v, row[at])
			if at++; at == c.W {
				at = 0
			}
		}
	}
}

// Rect lays a rectangle of colour on the canvas.
func (c *Canvas) Rect(u0, v0, u1, v1 float32, color Color) {
	c.Within(u0, v0, u1, v1, func(_, _ float32, old Color) Color { return color.over(old, 1) })
}

// Ellipse lays a smooth-edged ellipse with the radii ru and rv on the canvas.
func (c *Canvas) Ellipse(u, v, ru, rv float32, color Color) {
	texels := min(ru*float32(c.W), rv*float32(c.H))
	pad := 1 / float32(min(c.W, c.H))
	c.Within(u-ru-pad, v-rv-pad, u+ru+pad, v+rv+pad, func(x, y float32, old Color) Color {
		return color.over(old, Clamp((1-Hypot((x-u)/ru, (y-v)/rv))*texels+0.5))
	})
}

// Line lays a smooth-edged stroke with round ends on the canvas.
func (c *Canvas) Line(u0, v0, u1, v1, width float32, color Color) {
	du, dv := u1-u0, v1-v0
	scale := 1 / max(du*du+dv*dv, 1e-12)
	texels := float32(min(c.W, c.H))
	pad := width/2 + 1/texels
	c.Within(min(u0, u1)-pad, min(v0, v1)-pad, max(u0, u1)+pad, max(v0, v1)+pad, func(u, v float32, old Color) Color {
		t := Clamp(((u-u0)*du + (v-v0)*dv) * scale)
		return color.over(old, Clamp((width/2-Hypot(u-u0-t*du, v-v0-t*dv))*texels+0.5))
	})
}

// Draw lays another canvas, stretched to a rectangle, on this one.
func (c *Canvas) Draw(u0, v0, u1, v1 float32, top *Canvas) {
	c.Within(u0, v0, u1, v1, func(u, v float32, old Color) Color {
		return top.At((u-u0)/(u1-u0), (v-v0)/(v1-v0)).over(old, 1)
	})
}

// At returns the texel that holds a point.
func (c *Canvas) At(u, v float32) Color {
	return c.Pix[wrap(floor(v*float32(c.H)), c.H)*c.W+wrap(floor(u*float32(c.W)), c.W)]
}

// Half returns the canvas at half its width and height.
func (c *Canvas) Half() *Canvas {
	half := &Canvas{W: c.W / 2, H: c.H / 2, Pix: make([]Color, c.W/2*(c.H/2))}
	for y := range half.H {
		for x := range half.W {
			i := 2*y*c.W + 2*x
			half.Pix[y*half.W+x] = c.Pix[i].Mix(c.Pix[i+1], 0.5).Mix(c.Pix[i+c.W].Mix(c.Pix[i+c.W+1], 0.5), 0.5)
		}
	}
	return half
}

// NRGBA returns the canvas rounded to bytes.
func (c *Canvas) NRGBA() *image.NRGBA {
	img := image.NewNRGBA(image.Rect(0, 0, c.W, c.H))
	for i, p := range c.Pix {
		out := img.Pix[4*i:][:4]
		out[0], out[1], out[2], out[3] = toByte(p.R), toByte(p.G), toByte(p.B), toByte(p.A)
	}
	return img
}

func toByte(x float32) uint8 { return uint8(min(max(int32(x*255+0.5), 0), 255)) }

// Clamp limits x to the range 0 to 1.
func Clamp(x float32) float32 {
	switch {
	case x < 0:
		return 0
	case x > 1:
		return 1
	}
	return x
}

// Smooth eases from 0 where x is lo to 1 where x is hi.
func Smooth(lo, hi, x float32) float32 {
	t := Clamp((x - lo) / (hi - lo))
	return t * t * (3 - 2*t)
}

// Split returns the whole part of x, rounded down, and the rest.
func Split(x float32) (whole int, fraction float32) {
	whole = floor(x)
	return whole, x - float32(whole)
}

// Hypot returns the length of the vector (x, y).
func Hypot(x, y float32) float32 { return sqrt(x*x + y*y) }

func sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }

func floor(x float32) int {
	i := int(x)
	if float32(i) > x {
		i--
	}
	return i
}

func wrap(i, n int) int {
	if i >= 0 && i < n {
		return i
	}
	return (i%n + n) % n
}
