package paint_test

import (
	"slices"
	"testing"

	"acdream/internal/demo/kit/paint"
)

// steps returns the largest change between neighbouring texels of the red
// channel: within the canvas, and across its edges when it is tiled.
func steps(c *paint.Canvas) (within, seam float32) {
	for y := range c.H {
		for x := range c.W {
			here := c.Pix[y*c.W+x].R
			right, below := c.Pix[y*c.W+(x+1)%c.W].R-here, c.Pix[(y+1)%c.H*c.W+x].R-here
			if step := max(right, -right, below, -below); x == c.W-1 || y == c.H-1 {
				seam = max(seam, step)
			} else {
				within = max(within, step)
			}
		}
	}
	return within, seam
}

func TestPatternsTileWithoutASeam(t *testing.T) {
	for name, pattern := range map[string]func(u, v float32) float32{
		"noise":   paint.NewNoise(1, 128, 3, 5, 3).At,
		"voronoi": func(u, v float32) float32 { return paint.Voronoi(1, 5, u, v).Near },
	} {
		within, seam := steps(paint.New(128, 128, func(u, v float32) paint.Color { return paint.Color{R: pattern(u, v)} }))
		if within == 0 || within > 0.2 || seam > 1.2*within {
			t.Errorf("%s steps by %v within a tile and %v at its edge", name, within, seam)
		}
	}
}

func TestShapesWrapRoundTheEdges(t *testing.T) {
	red := paint.RGB(0xFF0000)
	for name, draw := range map[string]func(c *paint.Canvas, at float32){
		"rect":    func(c *paint.Canvas, at float32) { c.Rect(at-0.25, at-0.25, at+0.25, at+0.25, red) },
		"ellipse": func(c *paint.Canvas, at float32) { c.Ellipse(at, at, 0.25, 0.125, red) },
		"line":    func(c *paint.Canvas, at float32) { c.Line(at-0.25, at, at+0.25, at, 0.25, red) },
	} {
		middle, corner := paint.Flat(16, 16, paint.Color{}), paint.Flat(16, 16, paint.Color{})
		draw(middle, 0.5)
		draw(corner, 0)
		shifted := paint.New(16, 16, func(u, v float32) paint.Color { return corner.At(u+0.5, v+0.5) })
		if middle.At(0.5, 0.5) != red || middle.At(0, 0).A != 0 || !slices.Equal(middle.Pix, shifted.Pix) {
			t.Errorf("a %s on the corner is not the one in the middle, moved", name)
		}
	}
}
