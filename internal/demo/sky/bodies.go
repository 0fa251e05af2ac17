package sky

import (
	"math"
	"math/rand/v2"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/demo/kit"
	"acdream/internal/demo/kit/paint"
)

// radial paints a square from the offset to its middle, which is 1 at the middle of an edge.
func radial(size int, shade func(x, y, r float32) paint.Color) *paint.Canvas {
	return paint.New(size, size, func(u, v float32) paint.Color { return shade(2*u-1, 2*v-1, paint.Hypot(2*u-1, 2*v-1)) })
}

func glowing(c *kit.Catalog, canvas *paint.Canvas, additive bool) uint32 {
	return c.Surface(kit.Finish{Texture: c.Texture(canvas, dat.FormatA8R8G8B8), Alpha: true, Additive: additive, Luminosity: 1})
}

func addSun(c *kit.Catalog) uint32 {
	canvas := radial(256, func(_, _, r float32) paint.Color {
		disc, halo := paint.Smooth(0.15, 0.115, r), paint.Clamp(1-r)
		return paint.RGB(0xFFD490).Mix(paint.RGB(0xFFFCE8), disc).Alpha(max(disc, 0.85*halo*halo*halo))
	})
	return c.GfxObj(kit.Shape{Mesh: sunPath.body(glowing(c, canvas, true), 24)})
}

func addMoons(c *kit.Catalog) (pale, red uint32) {
	seas := paint.NewNoise(21, 256, 5, 5, 5)
	moon := func(p path, highlands, lowlands uint32, phase, acrossDeg float32) uint32 {
		const disc = 0.5
		canvas := radial(256, func(x, y, r float32) paint.Color {
			halo := paint.Clamp((1 - r) / (1 - disc))
			glow := paint.RGB(highlands).Alpha(0.2 * halo * halo * halo)
			if r > disc {
				return glow
			}
			u, v := x/2+phase, y/2
			bulge := float32(math.Sqrt(float64(1 - r*r/(disc*disc))))
			light := paint.Smooth(-0.1, 0.5, bulge*(1-phase)+phase*(y+0.4*x)/disc)
			crater := paint.Voronoi(22, 14, u, v)
			color := paint.RGB(highlands).Mix(paint.RGB(lowlands), paint.Smooth(0.4, 0.65, seas.At(u, v)))
			color = color.Shade(1 - 0.16*paint.Smooth(0.4*crater.Tone+0.05, 0, crater.Near)).Alpha(0.2 + 0.8*light)
			return glow.Mix(color, paint.Smooth(disc, disc-0.015, r))
		})
		// The air is in front of a moon, so by day it can only be paler than the sky.
		return c.GfxObj(kit.Shape{Mesh: p.body(glowing(c, canvas, true), acrossDeg)})
	}
	return moon(moonPath, 0xF0F2F8, 0xA4B0C8, 0.25, 14), moon(redMoonPath, 0xF0B08C, 0xB0685C, 0.5, 8)
}

// addStars gives each star a card of its own: they stay sharp, and cost far less to fill than a dome.
func addStars(c *kit.Catalog) uint32 {
	const stars = 1500
	var tints []uint32
	for _, hex := range []uint32{0xFFFFFF, 0xB8CCFF, 0xFFDCB0} {
		tints = append(tints, glowing(c, radial(16, func(_, _, r float32) paint.Color {
			return paint.RGB(hex).Alpha(paint.Smooth(0.95, 0.1, r))
		}), true))
	}
	random := rand.New(rand.NewPCG(3, 0))
	galaxy := mgl32.Rotate3DZ(0.6).Mul3(mgl32.Rotate3DX(1.05))
	var m kit.Mesh
	for i := range stars {
		toward := direction(360*random.Float32(), mgl32.RadToDeg(float32(math.Asin(random.Float64()))))
		if i%5 < 2 {
			toward = galaxy.Mul3x1(direction(180*random.Float32(), 6*float32(random.NormFloat64())))
		}
		_, fromZenith, bearing := mgl32.CartesianToSpherical(toward)
		elevation, magnitude := 90-mgl32.RadToDeg(fromZenith), random.Float32()
		// Stars dwindle into the haze.
		if size := (0.15 + 0.3*magnitude*magnitude*magnitude*magnitude) * paint.Smooth(0, 14, elevation); size > 0.08 {
			card(m.Pen(tints[i%len(tints)]), mgl32.RadToDeg(bearing), elevation, size)
		}
	}
	return c.GfxObj(kit.Shape{Mesh: &m})
}
