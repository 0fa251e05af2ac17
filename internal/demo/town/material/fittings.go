package material

import "acdream/internal/demo/kit/paint"

const (
	ironHex = 0x34343A
	oakHex  = 0x4A3524
	goldHex = 0xE6BE50
)

// window paints leaded panes in a wooden frame: diamonds, or squares.
func (w wear) window(glass paint.Color, diamonds bool) *paint.Canvas {
	c := paint.New(128, 128, func(u, v float32) paint.Color {
		a, b := 4*u, 5*v
		if diamonds {
			a, b = 5*u+4*v, 5*u-4*v
		}
		i, s := paint.Split(a)
		j, t := paint.Split(b)
		pane := glass.Shade(0.62 + 0.3*paint.Hash(3, i, j) + 0.35*(1-v))
		return paint.RGB(ironHex).Mix(pane, paint.Smooth(0.02, 0.08, min(s, 1-s, t, 1-t)))
	})
	wood := paint.RGB(oakHex)
	c.Rect(-0.07, 0, 0.07, 1, wood)
	c.Rect(0, -0.08, 1, 0.07, wood)
	c.Rect(0.47, 0, 0.53, 1, wood)
	c.Rect(0, 0.35, 1, 0.39, wood)
	return c
}

// shutters paints an open pair, with a gap between them for the window to cover.
func (w wear) shutters(color paint.Color) *paint.Canvas {
	c := w.planks(128, 5, color, 12)
	for _, v := range []float32{0.16, 0.78} {
		c.Rect(0, v, 1, v+0.06, color.Shade(0.6))
	}
	c.Line(0.03, 0.76, 0.21, 0.24, 0.035, color.Shade(0.7))
	c.Line(0.97, 0.76, 0.79, 0.24, 0.035, color.Shade(0.7))
	return c
}

// door paints boards with iron straps and a ring.
func (w wear) door(seed uint32, color paint.Color) *paint.Canvas {
	c, iron := w.planks(256, seed, color, 6), paint.RGB(ironHex)
	for _, v := range []float32{0.18, 0.8} {
		c.Rect(0, v-0.018, 0.8, v+0.018, iron)
		c.Ellipse(0.8, v, 0.06, 0.032, iron)
		for u := float32(0.1); u < 0.85; u += 0.17 {
			c.Ellipse(u, v, 0.016, 0.009, iron.Shade(2.4))
		}
	}
	c.Ellipse(0.82, 0.55, 0.065, 0.036, iron)
	c.Ellipse(0.82, 0.55, 0.038, 0.021, color.Shade(0.7))
	c.Rect(-0.04, 0, 0.04, 1, paint.RGB(oakHex).Shade(0.8))
	c.Rect(0, -0.01, 1, 0.025, paint.RGB(oakHex).Shade(0.8))
	return c
}

// emblems is how many different devices emblem can paint.
const emblems = 8

// emblem paints a device, as used on banners and shop signs, on a clear ground.
func emblem(which int, color paint.Color) *paint.Canvas {
	strokes := [emblems][][5]float32{
		{{0.5, 0.1, 0.5, 0.88, 0.1}, {0.3, 0.68, 0.7, 0.68, 0.08}},                                                                                           // sword
		{{0.42, 0.4, 0.42, 0.66, 0.42}, {0.6, 0.38, 0.8, 0.42, 0.07}, {0.8, 0.42, 0.8, 0.64, 0.07}, {0.8, 0.64, 0.6, 0.7, 0.07}},                             // tankard
		{{0.5, 0.25, 0.5, 0.26, 0.32}, {0.5, 0.3, 0.5, 0.88, 0.09}, {0.5, 0.7, 0.7, 0.7, 0.08}, {0.5, 0.85, 0.7, 0.85, 0.08}},                                // key
		{{0.5, 0.5, 0.5, 0.5, 0.42}, {0.5, 0.1, 0.5, 0.9, 0.07}, {0.1, 0.5, 0.9, 0.5, 0.07}, {0.22, 0.22, 0.78, 0.78, 0.06}, {0.22, 0.78, 0.78, 0.22, 0.06}}, // sun
		{{0.2, 0.75, 0.8, 0.75, 0.14}, {0.22, 0.7, 0.16, 0.3, 0.11}, {0.5, 0.7, 0.5, 0.2, 0.12}, {0.78, 0.7, 0.84, 0.3, 0.11}},                               // crown
		{{0.5, 0.9, 0.5, 0.5, 0.1}, {0.5, 0.28, 0.5, 0.3, 0.36}, {0.32, 0.5, 0.68, 0.5, 0.32}},                                                               // tree
		{{0.25, 0.85, 0.62, 0.32, 0.09}, {0.46, 0.2, 0.78, 0.43, 0.2}},                                                                                       // hammer
		{{0.34, 0.5, 0.52, 0.5, 0.34}, {0.62, 0.5, 0.86, 0.32, 0.1}, {0.62, 0.5, 0.86, 0.68, 0.1}},                                                           // fish
	}
	c := paint.Flat(96, 96, color.Alpha(0))
	for _, s := range strokes[which%emblems] {
		c.Line(s[0], s[1], s[2], s[3], s[4], color)
	}
	return c
}

// banner paints a swallow-tailed hanging in two colours.
func (w wear) banner(which int, field, stripe paint.Color) *paint.Canvas {
	gold := paint.RGB(goldHex)
	c := paint.New(128, 256, func(u, v float32) paint.Color {
		out := 2 * max(u-0.5, 0.5-u)
		tail := 0.82 + 0.18*out - v
		divisions := [...]bool{u > 0.5, out < 0.5, tail > 0.12 && tail < 0.24, (u > 0.5) != (v > 0.35)}
		switch {
		case tail < 0:
			return gold.Alpha(0)
		case out > 0.88 || tail < 0.03 || v < 0.03:
			return gold
		case divisions[which%len(divisions)]:
			return stripe
		}
		return field
	})
	c.Draw(0.12, 0.16, 0.88, 0.54, emblem(which/3, gold))
	c.Each(func(u, v float32, old paint.Color) paint.Color {
		return old.Shade(0.78 + 0.3*w.blotch.At(u, v/8) + 0.06*w.grit.At(u, v))
	})
	return c
}

// board paints a framed panel of planks with a device: a shop sign, a shield or a crate.
func (w wear) board(which int, ground, device paint.Color) *paint.Canvas {
	c := w.planks(128, uint32(which), ground, 5)
	c.Rect(-0.09, 0, 0.09, 1, ground.Shade(0.62))
	c.Rect(0, -0.09, 1, 0.09, ground.Shade(0.7))
	c.Draw(0.16, 0.16, 0.84, 0.84, emblem(which, device))
	return c
}

// staves paints the side of a barrel.
func (w wear) staves(wood paint.Color) *paint.Canvas {
	c := w.planks(128, 9, wood, 8)
	for _, v := range []float32{0.08, 0.3, 0.64, 0.86} {
		c.Rect(0, v, 1, v+0.055, paint.RGB(ironHex).Shade(1.3))
	}
	return c
}

// cloth paints a weave with stripes.
func (w wear) cloth(ground, stripe paint.Color) *paint.Canvas {
	return paint.New(128, 128, func(u, v float32) paint.Color {
		c := ground
		if band, _ := paint.Split(4 * u); band%2 == 1 {
			c = stripe
		}
		return c.Shade(0.8 + 0.14*w.blotch.At(u, v) + 0.14*w.grit.At(u, v))
	})
}

// heap paints round things piled together: fruit, loaves or the ends of logs.
func heap(seed uint32, color paint.Color, across int) *paint.Canvas {
	return paint.New(128, 128, func(u, v float32) paint.Color {
		cell := paint.Voronoi(seed, across, u, v)
		return color.Shade((0.9 + 0.3*cell.Tone - 0.5*cell.Near) * (0.3 + 0.7*paint.Smooth(0.62, 0.45, cell.Near)*paint.Smooth(0, 0.12, cell.Edge)))
	})
}

// foliage paints dense leaves with blossoms among them.
func foliage(seed uint32, blossom paint.Color, blossoms int) *paint.Canvas {
	c := paint.Flat(128, 128, paint.RGB(0x2A4820))
	for i := range 500 + blossoms {
		u, v, tone := paint.Hash(seed, i, 0), paint.Hash(seed, i, 1), paint.Hash(seed, i, 2)
		if i < 500 {
			c.Ellipse(u, v, 0.035, 0.024, paint.RGB(0x35602A).Mix(paint.RGB(0x74A040), tone*tone))
		} else {
			c.Ellipse(u, v, 0.034, 0.034, blossom.Shade(0.75+0.3*tone))
		}
	}
	return c
}

// glow paints a halo that fades to black, for adding to what is behind it.
func glow(color paint.Color) *paint.Canvas {
	return paint.New(64, 64, func(u, v float32) paint.Color {
		k := paint.Clamp(1 - 2.1*paint.Hypot(u-0.5, v-0.5))
		return color.Shade(k * k).Alpha(1)
	})
}

// lattice paints bars with clear holes: a portcullis, a railing or a mill's sail.
func lattice(color paint.Color) *paint.Canvas {
	c := paint.Flat(64, 64, color.Alpha(0))
	for _, at := range []float32{0, 0.5} {
		c.Rect(at-0.07, 0, at+0.07, 1, color)
		c.Rect(0, at-0.06, 1, at+0.06, color.Shade(0.85))
	}
	return c
}

// wheel paints a cartwheel with clear gaps between its spokes.
func wheel() *paint.Canvas {
	wood := paint.RGB(0x8A6840)
	c := paint.New(128, 128, func(u, v float32) paint.Color {
		switch r := paint.Hypot(u-0.5, v-0.5); {
		case r > 0.495 || r < 0.39:
			return wood.Alpha(0)
		case r > 0.46:
			return paint.RGB(ironHex)
		}
		return wood
	})
	for _, d := range [][2]float32{{0.42, 0}, {0, 0.42}, {0.3, 0.3}, {0.3, -0.3}} {
		c.Line(0.5-d[0], 0.5-d[1], 0.5+d[0], 0.5+d[1], 0.055, wood)
	}
	c.Ellipse(0.5, 0.5, 0.09, 0.09, paint.RGB(oakHex))
	return c
}

// rug paints a carpet of nested borders round a lozenge.
func (w wear) rug(field, border paint.Color) *paint.Canvas {
	return paint.New(128, 128, func(u, v float32) paint.Color {
		x, y := 2*max(u-0.5, 0.5-u), 2*max(v-0.5, 0.5-v)
		band, _ := paint.Split(5 * (x + y))
		if max(x, y) > 0.72 {
			band, _ = paint.Split(14 * max(x, y))
		}
		return [...]paint.Color{paint.RGB(goldHex).Shade(0.8), field, border, field}[band%4].Shade(0.8 + 0.25*w.grit.At(u, v))
	})
}

// books paints one shelf of spines.
func books() *paint.Canvas {
	bindings := [...]uint32{0x7A2A22, 0x2C4A66, 0x3C5A34, 0x8A6A34, 0x54345A}
	return paint.New(128, 64, func(u, v float32) paint.Color {
		book, s := paint.Split(14 * u)
		top := 0.12 + 0.25*paint.Hash(1, book, 0)
		switch {
		case v > 0.88:
			return paint.RGB(oakHex).Shade(1.5)
		case v < top:
			return paint.RGB(0x18120C)
		case v > top+0.1 && v < top+0.15:
			return paint.RGB(goldHex).Shade(0.8)
		}
		return paint.RGB(bindings[int(paint.Hash(2, book, 0)*float32(len(bindings)))]).Shade(0.5 + 2.6*s*(1-s))
	})
}
