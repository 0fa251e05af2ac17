package canvas

import "image"

var (
	paleBronze = Color{255, 226, 164, 255}
	darkBronze = Color{84, 56, 26, 255}
	soot       = Color{6, 4, 3, 255}
)

// relief draws the atlas's src over dst, as light and shade on a colour.
func (c *Canvas) relief(dst, src image.Rectangle, color Color) {
	u0, v0 := c.uv(src.Min)
	u1, v1 := c.uv(src.Max)
	c.textured(dst, reliefU+u0, v0, reliefU+u1, v1, color)
}

// Leather fills r with a grained colour.
func (c *Canvas) Leather(r image.Rectangle, color Color) {
	if !c.Shows(r) {
		return
	}
	outer := c.Clip(r)
	tile := c.atlas.art.grain
	for y := r.Min.Y; y < r.Max.Y; y += tile.Dy() {
		for x := r.Min.X; x < r.Max.X; x += tile.Dx() {
			c.relief(rect(x, y, tile.Dx(), tile.Dy()), tile, color)
		}
	}
	c.Unclip(outer)
}

// Frame draws a bronze frame just inside r, with ornaments if there is room.
func (c *Canvas) Frame(r image.Rectangle) {
	src, width := c.atlas.art.moulding, c.Px(mouldingPt)
	if r.Dx() < 2*width || r.Dy() < 2*width {
		return
	}
	cuts := func(from, to int) [4]int { return [4]int{from, from + width, to - width, to} }
	x, y := cuts(r.Min.X, r.Max.X), cuts(r.Min.Y, r.Max.Y)
	u, v := cuts(src.Min.X, src.Max.X), cuts(src.Min.Y, src.Max.Y)
	for n := range 9 {
		if i, j := n%3, n/3; n != 4 {
			c.relief(image.Rect(x[i], y[j], x[i+1], y[j+1]), image.Rect(u[i], v[j], u[i+1], v[j+1]), Bronze)
		}
	}
	if min(r.Dx(), r.Dy()) >= 2*c.Px(ornamentPt) {
		c.ornaments(r.Add(image.Pt(c.Px(1), c.Px(1))), soot)
		c.ornaments(r, Color{214, 168, 94, 255})
	}
}

// ornaments mirrors one picture into the four corners of r.
func (c *Canvas) ornaments(r image.Rectangle, color Color) {
	src := c.atlas.art.ornament
	side := src.Dx()
	u0, v0 := c.uv(src.Min)
	u1, v1 := c.uv(src.Max)
	c.textured(rect(r.Min.X, r.Min.Y, side, side), u0, v0, u1, v1, color)
	c.textured(rect(r.Max.X-side, r.Min.Y, side, side), u1, v0, u0, v1, color)
	c.textured(rect(r.Min.X, r.Max.Y-side, side, side), u0, v1, u1, v0, color)
	c.textured(rect(r.Max.X-side, r.Max.Y-side, side, side), u1, v1, u0, v0, color)
}

// Plate is the background of a part of the HUD, through which the world shows a little.
func (c *Canvas) Plate(r image.Rectangle) { c.edged(r, Glass) }

// Card is a Plate that hides what is behind it, for a tooltip or a menu.
func (c *Canvas) Card(r image.Rectangle) { c.edged(r, Color{24, 18, 14, 255}) }

func (c *Canvas) edged(r image.Rectangle, color Color) {
	c.Panel(r, color)
	c.Outline(r.Inset(c.Px(1)), Bronze)
}

// Socket draws a square hollow, such as an icon lies in.
func (c *Canvas) Socket(r image.Rectangle, color Color) { c.relief(r, c.atlas.art.socket, color) }

// Gloss fills r as a rounded surface that is lit from above.
func (c *Canvas) Gloss(r image.Rectangle, color Color) { c.relief(r, c.atlas.art.gloss, color) }

// Gauge draws a glass tube, filled from the left by fraction.
func (c *Canvas) Gauge(r image.Rectangle, fraction float32, color Color) {
	c.Rect(r, soot)
	r = r.Inset(c.Px(1))
	filled := r
	filled.Max.X = r.Min.X + int(unit(fraction)*float32(r.Dx()))
	c.Gloss(filled, color)
	r.Min.X = filled.Max.X
	c.Rect(r, Faded(color, 0.2))
}

// Rule draws a bronze line across the middle of r, with a bead on it.
func (c *Canvas) Rule(r image.Rectangle) {
	middle := r.Min.Add(r.Max).Div(2)
	c.Rect(rect(r.Min.X, middle.Y, r.Dx(), c.Px(1)), Faded(Bronze, 0.7))
	c.Rect(rect(r.Min.X, middle.Y+c.Px(1), r.Dx(), c.Px(1)), Faded(soot, 0.7))
	c.Pill(rect(middle.X-c.Px(6), middle.Y-c.Px(1), c.Px(12), c.Px(1)*3), Bronze)
}

// Dial draws a round glass in a bronze ring. It is sharpest DialPt wide.
func (c *Canvas) Dial(r image.Rectangle) {
	art := &c.atlas.art
	c.sprite(r, art.disc, Glass)
	c.sprite(r, art.bezel, darkBronze)
	c.sprite(r, art.glint, paleBronze)
}

// Shadowed is Text with a dark edge under it, for text on a bright or busy ground.
func (c *Canvas) Shadowed(x, y int, s Style, text string) int {
	c.Text(x+c.Px(1), y+c.Px(1), Style{s.Font, Faded(soot, float32(s.Color[3])/255)}, text)
	return c.Text(x, y, s, text)
}
