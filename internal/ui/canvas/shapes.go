package canvas

import "image"

// Panel fills r with its corners rounded. No pixel is drawn twice, so a
// translucent colour is even.
func (c *Canvas) Panel(r image.Rectangle, color Color) {
	inner, ok := c.corners(r, c.atlas.disc, color)
	if !ok {
		c.Rect(r, color)
		return
	}
	c.Rect(image.Rect(inner.Min.X, r.Min.Y, inner.Max.X, inner.Min.Y), color)
	c.Rect(image.Rect(r.Min.X, inner.Min.Y, r.Max.X, inner.Max.Y), color)
	c.Rect(image.Rect(inner.Min.X, inner.Max.Y, inner.Max.X, r.Max.Y), color)
}

// Outline draws the edge of a Panel, one point thick.
func (c *Canvas) Outline(r image.Rectangle, color Color) {
	inner, ok := c.corners(r, c.atlas.ring, color)
	if !ok {
		return
	}
	stroke := c.Px(1)
	c.Rect(rect(inner.Min.X, r.Min.Y, inner.Dx(), stroke), color)
	c.Rect(rect(inner.Min.X, r.Max.Y-stroke, inner.Dx(), stroke), color)
	c.Rect(rect(r.Min.X, inner.Min.Y, stroke, inner.Dy()), color)
	c.Rect(rect(r.Max.X-stroke, inner.Min.Y, stroke, inner.Dy()), color)
}

// corners draws a round sprite's quarters in r's corners, if there is room, and
// returns the rectangle between them.
func (c *Canvas) corners(r, round image.Rectangle, color Color) (inner image.Rectangle, ok bool) {
	radius := round.Dx() / 2
	if r.Dx() < 2*radius || r.Dy() < 2*radius {
		return r, false
	}
	inner = r.Inset(radius)
	for i, x := range [2]int{r.Min.X, inner.Max.X} {
		for j, y := range [2]int{r.Min.Y, inner.Max.Y} {
			c.sprite(rect(x, y, radius, radius), rect(round.Min.X+i*radius, round.Min.Y+j*radius, radius, radius), color)
		}
	}
	return inner, true
}

// Dot fills a square with a disc.
func (c *Canvas) Dot(r image.Rectangle, color Color) { c.sprite(r, c.atlas.dot, color) }

// Pill fills r with its left and right ends round, so a square gives a dot. It
// is sharpest 16 points high, and blurs much above that.
func (c *Canvas) Pill(r image.Rectangle, color Color) {
	left := c.atlas.dot
	right := c.atlas.dot
	end := min(r.Dx(), r.Dy()) / 2
	left.Max.X -= left.Dx() / 2
	right.Min.X = left.Max.X
	c.sprite(rect(r.Min.X, r.Min.Y, end, r.Dy()), left, color)
	c.Rect(rect(r.Min.X+end, r.Min.Y, r.Dx()-2*end, r.Dy()), color)
	c.sprite(rect(r.Max.X-end, r.Min.Y, end, r.Dy()), right, color)
}

// Quad fills between four vertices, blending their colours. Their U and V are
// ignored, and two may be the same for a triangle.
func (c *Canvas) Quad(corners [4]Vertex) {
	for i := range corners {
		corners[i].U, corners[i].V = c.uv(c.atlas.white.Inset(1).Min)
	}
	c.quad(corners[0], corners[1], corners[2], corners[3])
}
