package screens

import (
	"image"
	"math"
	"time"

	"acdream/internal/ui/canvas"
)

const (
	stars      = 90
	ridgeSteps = 160
	horizon    = 0.74 // of the window's height
)

type band struct {
	y     float32
	color canvas.Color
}

// backdrop paints hills at dusk, which need no game files.
func backdrop(c *canvas.Canvas, now time.Time, opacity float32) {
	width, height := float32(c.Screen().Dx()), float32(c.Screen().Dy())
	sky := [...]band{
		{0, canvas.Color{8, 11, 28, 255}}, {0.35, canvas.Color{24, 32, 68, 255}}, {0.55, canvas.Color{70, 58, 98, 255}},
		{0.66, canvas.Color{160, 98, 96, 255}}, {horizon + 0.02, canvas.Color{238, 166, 104, 255}},
	}
	for i, below := range sky[1:] {
		top, bottom := sky[i].y*height, below.y*height
		strip(c, 0, width, [2]float32{top, top}, [2]float32{bottom, bottom}, canvas.Faded(sky[i].color, opacity), canvas.Faded(below.color, opacity))
	}
	seconds := float64(now.UnixMilli()%86_400_000) / 1000
	for i := range stars {
		x := scatter(i, 1)
		y := scatter(i, 2)
		size := c.Px(2 + i%7/6)
		twinkle := 0.7 + 0.3*float32(math.Sin(seconds*(0.6+float64(scatter(i, 3)))+float64(i)))
		at := image.Pt(int(x*width), int(y*height*0.55))
		c.Pill(image.Rectangle{Min: at, Max: at.Add(image.Pt(size, size))}, canvas.Faded(canvas.Ink, opacity*twinkle*(1-y)*(0.3+0.7*scatter(i, 4))))
	}
	ridges := [...]canvas.Color{{104, 76, 104, 255}, {60, 50, 84, 255}, {31, 31, 58, 255}, {13, 16, 31, 255}}
	for n, color := range ridges {
		// Each reaches down only to the next, so that few pixels are drawn twice.
		for step := range ridgeSteps {
			x0, x1 := float32(step)*width/ridgeSteps, float32(step+1)*width/ridgeSteps
			top := [2]float32{ridge(n, x0/height) * height, ridge(n, x1/height) * height}
			bottom := [2]float32{height, height}
			if n+1 < len(ridges) {
				bottom = [2]float32{max(top[0], ridge(n+1, x0/height)*height), max(top[1], ridge(n+1, x1/height)*height)}
			}
			strip(c, x0, x1, top, bottom, canvas.Faded(color, opacity), canvas.Faded(color, opacity))
		}
	}
}

// strip fills between two heights at x0 and two at x1.
func strip(c *canvas.Canvas, x0, x1 float32, top, bottom [2]float32, above, below canvas.Color) {
	c.Quad([4]canvas.Vertex{
		{X: x0, Y: top[0], Color: above}, {X: x1, Y: top[1], Color: above},
		{X: x1, Y: bottom[1], Color: below}, {X: x0, Y: bottom[0], Color: below},
	})
}

// ridge is the top of the n-th range from the back. Both x and the result are in window heights.
func ridge(n int, x float32) float32 {
	y := horizon + 0.075*float32(n)
	rise := 0.1 - 0.012*float32(n)
	peaks := 4.2 - 0.7*float32(n)
	for octave := range 4 {
		cell, along := math.Modf(float64(x * peaks))
		left := scatter(int(cell), 10*n+octave)
		right := scatter(int(cell)+1, 10*n+octave)
		y -= rise * (left + (right-left)*float32(along))
		rise *= 0.4
		peaks *= 2.3
	}
	return y
}

// scatter is a number from 0 to 1 that looks random.
func scatter(i, salt int) float32 {
	h := uint32(i)*0x9E3779B1 + uint32(salt)*0x85EBCA77
	h = (h ^ h>>15) * 0x2C1B3C6D
	h = (h ^ h>>12) * 0x297A2D39
	return float32(h>>16) / (1 << 16)
}
