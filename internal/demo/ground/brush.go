package ground

import (
	"math/rand/v2"

	"acdream/internal/demo/kit/paint"
)

// A brush paints textures, one after another, on its canvas.
type brush struct {
	*patterns
	*paint.Canvas
	random *rand.Rand
}

func newBrush(p *patterns) *brush {
	return &brush{p, paint.Flat(size, size, paint.Color{}), rand.New(rand.NewPCG(1, 0))}
}

func (b *brush) between(low, high float32) float32 { return low + (high-low)*b.random.Float32() }

// coat repaints every texel, from a fresh place in the patterns so that no two coats look alike.
func (b *brush) coat(shade func(u, v float32, old paint.Color) paint.Color) *brush {
	du, dv := float32(b.random.IntN(size))/size, float32(b.random.IntN(size))/size
	b.Each(func(u, v float32, old paint.Color) paint.Color { return shade(u+du, v+dv, old) })
	return b
}

// soil is a mottled, gritty base between two colours.
func (b *brush) soil(dark, light uint32, grit float32) *brush {
	from, to := paint.RGB(dark), paint.RGB(light)
	return b.coat(func(u, v float32, _ paint.Color) paint.Color {
		c := from.Mix(to, 0.15*b.broad.At(u, v)+0.85*b.mottle.At(u, v))
		return c.Shade(1 + grit*(b.grain.At(u, v)-0.5+0.25*relief(b.mottle, u, v)))
	})
}

// patches covers about the given share of the texture with a colour.
func (b *brush) patches(hex uint32, share float32) *brush {
	color, level := paint.RGB(hex), 0.72-0.45*share
	return b.coat(func(u, v float32, old paint.Color) paint.Color {
		grain := b.grain.At(u, v)
		n := 0.1*b.broad.At(u, v) + 0.65*b.mottle.At(u, v) + 0.25*grain
		return old.Mix(color.Shade(0.8+0.4*grain), 0.85*paint.Smooth(level-0.07, level+0.07, n))
	})
}

// blades scatters short strokes, each a texel wide and brighter toward its tip.
func (b *brush) blades(count int, dark, light uint32) *brush {
	from, to := paint.RGB(dark), paint.RGB(light)
	for range count {
		x, y := b.between(size, 2*size), b.between(size, 2*size)
		dx, dy := b.between(-1, 1), b.between(-1, 1)
		color := from.Mix(to, 0.55*b.random.Float32()+0.45*b.mottle.At(x/size, y/size))
		for k := range 6 {
			texel := &b.Pix[int(y)%size*size+int(x)%size]
			*texel = texel.Mix(color.Shade(0.8+0.07*float32(k)), 0.7)
			x, y = x+dx, y+dy
		}
	}
	return b
}

// flecks scatters pebbles, leaves or flowers of up to a radius in texels, each with a shadow.
func (b *brush) flecks(count int, radius float32, colors ...uint32) {
	for i := range count {
		u, v, r := b.random.Float32(), b.random.Float32(), b.between(0.45, 1)*radius/size
		ru, rv := r*b.between(0.7, 1.2), r*b.between(0.7, 1.2)
		b.Ellipse(u+0.5*r, v-0.5*r, ru, rv, paint.Color{A: 0.28})
		b.Ellipse(u, v, ru, rv, paint.RGB(colors[i%len(colors)]).Shade(b.between(0.8, 1.1)))
	}
}

// fracture breaks the surface into slabs, parted by cracks of the given darkness.
func (b *brush) fracture(depth float32) *brush {
	return b.coat(func(u, v float32, old paint.Color) paint.Color {
		slab, open := cellAt(b.slabs, u, v), b.broad.At(u+0.3, v+0.1)
		crack := paint.Smooth(0.09*open, 0, slab.Edge) * paint.Smooth(0.3, 0.6, open)
		return old.Shade(1 + depth*(0.1*(slab.Tone-0.5)+0.4*relief(b.broad, u, v)-0.45*crack))
	})
}

// rubble turns the given share of the surface into loose stones.
func (b *brush) rubble(hex uint32, share float32) *brush {
	color := paint.RGB(hex)
	return b.coat(func(u, v float32, old paint.Color) paint.Color {
		stone := cellAt(b.stones, u, v)
		if stone.Tone > share {
			return old
		}
		lit := color.Shade(0.72 + 0.36*stone.Tone/share + 0.2*b.grain.At(u, v) - 0.2*stone.Near)
		return old.Shade(0.85).Mix(lit, paint.Smooth(0.05, 0.25, stone.Edge))
	})
}

// ridges lays parallel folds, such as wind ripples, strata or furrows, that wander by a number of their widths.
func (b *brush) ridges(count, wander, depth float32) *brush {
	return b.coat(func(u, v float32, old paint.Color) paint.Color {
		_, phase := paint.Split(v*count + wander*b.swell.At(u, v))
		crest := paint.Smooth(0, 0.65, phase) - paint.Smooth(0.65, 1, phase)
		return old.Shade(1 + depth*(crest-0.5)*(0.4+b.mottle.At(u, v)))
	})
}

// water paints wavelets whose faces show now the depths and now the sky, with glints on the steepest.
func (b *brush) water(depths, sky uint32, chop float32) *brush {
	from, to, glint := paint.RGB(depths), paint.RGB(sky), paint.RGB(0xE4F2F8)
	return b.coat(func(u, v float32, _ paint.Color) paint.Color {
		bent := v + 0.03*b.swell.At(u+0.5, v+0.3)
		tilt := 1.1*relief(b.swell, u, v) + 0.55*relief(b.ripple, u, bent)
		return from.Mix(to, paint.Clamp(0.4+chop*tilt)).Mix(glint, 0.5*chop*paint.Smooth(0.55, 1.1, tilt))
	})
}

// caustics adds the net of light that waves throw on a shallow bed.
func (b *brush) caustics(strength float32) {
	light := paint.RGB(0xD8F4EC)
	b.coat(func(u, v float32, old paint.Color) paint.Color {
		net := cellAt(b.slabs, 2*u, 2*v).Edge
		return old.Mix(light, strength*paint.Smooth(0.2, 0, net)*b.mottle.At(u, v))
	})
}
