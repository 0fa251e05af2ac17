package flora

import "acdream/internal/demo/kit/paint"

// foliage is the colour of leaves in shade and in the light.
type foliage struct{ shade, light uint32 }

func (f foliage) at(t float32) paint.Color {
	return paint.RGB(f.shade).Mix(paint.RGB(f.light), paint.Clamp(t))
}

// blank is transparent, but in the leaves' colour, so that filtering leaves no dark fringe.
func (f foliage) blank(w, h int) *paint.Canvas { return paint.Flat(w, h, f.at(0.4).Alpha(0)) }

// leaf lays a pointed leaf from its stalk along a vector.
func leaf(c *paint.Canvas, u, v float32, along vec, width float32, color paint.Color) {
	c.Line(u, v, u+along[0], v+along[1], width*0.4, color)
	c.Line(u+along[0]*0.3, v+along[1]*0.3, u+along[0]*0.6, v+along[1]*0.6, width, color)
}

// spray paints a round mass of leaves made of smaller clumps, each lit from above.
func (g *garden) spray(f foliage, leafLength float32) *paint.Canvas {
	const clumps = 26
	c := f.blank(256, 256)
	for i := range clumps {
		// From the rim inward, so that the middle lies on top.
		out := 1 - float32(i)/clumps
		centre := around(float32(i)*goldenTurn, 0.33*out*(2-out)*g.between(0.85, 1), 0).Add(vec{0.5, 0.5, 0})
		tone := g.between(0.25, 0.65)
		c.Ellipse(centre[0], centre[1], 0.05, 0.05, f.at(0))
		for range int(0.11 / (leafLength * leafLength)) {
			heading := g.random.Float32()
			at := around(heading, g.between(0.01, 0.1), 0)
			color := f.at(tone - 3.5*at[1] + g.between(-0.2, 0.2))
			leaf(c, centre[0]+at[0], centre[1]+at[1], around(heading+g.between(-0.15, 0.15), leafLength, 0), leafLength*0.5, color)
		}
	}
	return c
}

// blossom dots the leaves with flowers or berries.
func (g *garden) blossom(c *paint.Canvas, hex uint32) *paint.Canvas {
	for range 260 {
		if u, v := g.random.Float32(), g.random.Float32(); c.At(u, v).A == 1 {
			c.Ellipse(u, v, 0.012, 0.012, paint.RGB(hex).Shade(g.between(0.8, 1)))
		}
	}
	return c
}

// bough paints a conifer's branch, hanging from the middle of the top edge.
func (g *garden) bough(f foliage) *paint.Canvas {
	c := f.blank(256, 256)
	twig := func(u, v float32, along vec, tone float32) {
		c.Line(u, v, u+along[0], v+along[1], 0.022, f.at(tone-0.25))
		for t := float32(0); t < 1; t += 0.012 / along.Len() {
			x, y := u+along[0]*t, v+along[1]*t
			needle := along.Normalize().Mul(0.022).Add(around(g.random.Float32(), 0.026, 0))
			c.Line(x, y, x+needle[0], y+needle[1], 0.011, f.at(tone+0.45*t+g.between(-0.15, 0.15)))
		}
	}
	for v := float32(0.8); v > 0.02; v -= 0.055 {
		reach := min(0.16+0.62*v, 1.25*(0.95-v))
		for _, side := range []float32{-1, 1} {
			twig(0.5, v, around(0.25+side*g.between(0.1, 0.14), reach*g.between(0.85, 1.05), 0), 0.1+0.4*v)
		}
	}
	twig(0.5, 0.04, vec{0, 0.9, 0}, 0.2)
	return c
}

// frond paints a palm's or fern's leaf, growing from the bottom edge.
func (g *garden) frond(f foliage) *paint.Canvas {
	c := f.blank(128, 256)
	for v := float32(0.92); v > 0.1; v -= 0.03 {
		reach := 0.44 * min(1, 0.25+2.2*(v-0.1), 0.45+3*(0.92-v))
		for _, side := range []float32{-1, 1} {
			c.Line(0.5, v, 0.5+side*reach*g.between(0.85, 1), v-0.08, 0.024, f.at(g.between(0.2, 0.6)+0.4*(1-v)))
		}
	}
	c.Line(0.5, 0.98, 0.5, 0.04, 0.03, f.at(0.9))
	return c
}

// stalks paints a clump of grass or reeds, some with heads of the given colours.
func (g *garden) stalks(f foliage, headU, headV float32, heads ...uint32) *paint.Canvas {
	c := f.blank(128, 128)
	for i := range 70 {
		u, lean, height := g.between(0.22, 0.78), g.between(-0.12, 0.12), g.between(0.3, 0.7)
		flowering := i%4 == 0
		if flowering {
			height += 0.2
		}
		lean += 0.2 * (u - 0.5)
		tone := g.between(0.1, 0.7)
		c.Line(u, 0.98, u+lean*0.35, 1-height/2, 0.026, f.at(tone))
		c.Line(u+lean*0.35, 1-height/2, u+lean, 1-height, 0.018, f.at(tone+0.3))
		if flowering {
			c.Ellipse(u+lean, 1-height, headU, headV, paint.RGB(heads[i/4%len(heads)]))
		}
	}
	return c
}

// bark paints furrows that run up the trunk, or marks that run round it if there are more down than across.
func bark(dark, light uint32, across, down int, share float32) *paint.Canvas {
	marks, grain := paint.NewNoise(dark, 128, across, down, 3), paint.NewNoise(light, 128, 32, 32, 2)
	return paint.New(128, 128, func(u, v float32) paint.Color {
		color := paint.RGB(dark).Mix(paint.RGB(light), paint.Smooth(share-0.15, share+0.15, marks.At(u, v)))
		return color.Shade(0.85 + 0.25*grain.At(u, v))
	})
}

// stone paints speckled rock with patches of lichen.
func stone(base, lichen uint32) *paint.Canvas {
	broad, grain := paint.NewNoise(base, 256, 4, 4, 6), paint.NewNoise(lichen, 256, 64, 64, 2)
	return paint.New(256, 256, func(u, v float32) paint.Color {
		n := broad.At(u, v)
		color := paint.RGB(base).Mix(paint.RGB(lichen), 0.8*paint.Smooth(0.56, 0.7, broad.At(v+0.3, u)))
		return color.Shade(0.68 + 0.36*n + 0.25*grain.At(u, v) + 1.5*(n-broad.At(u, v+0.006)))
	})
}
