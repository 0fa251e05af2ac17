package kit

import (
	"math"

	"acdream/dat"
	"acdream/internal/demo/kit/paint"
)

// Light adds a square of additive light, upright and centred on its origin. Shade is given
// a place in turns round the middle, and as a radius that is 1 at the sides.
func (c *Catalog) Light(sizeM float32, mode uint32, texels int, shade func(turn, radius float32) paint.Color) uint32 {
	canvas := paint.New(texels, texels, func(u, v float32) paint.Color {
		return shade(float32(math.Atan2(float64(v-0.5), float64(u-0.5))/(2*math.Pi)), 2*paint.Hypot(u-0.5, v-0.5))
	})
	var m Mesh
	surface := c.Surface(Finish{Texture: c.Texture(canvas, dat.FormatR8G8B8), Additive: true, Luminosity: 1})
	m.Pen(surface).TwoSided().Move(0, 0, -sizeM/2).Card(sizeM, sizeM)
	return c.GfxObj(Shape{Mesh: &m, Mode: mode, MaxM: 200})
}

// Halo adds a round glow that faces the camera.
func (c *Catalog) Halo(sizeM float32, hex uint32) uint32 {
	return c.Light(sizeM, Billboard, 64, func(_, radius float32) paint.Color {
		fade := paint.Clamp(1 - radius)
		return paint.RGB(hex).Shade(fade * fade)
	})
}
