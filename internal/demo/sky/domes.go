package sky

import (
	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/demo/kit"
	"acdream/internal/demo/kit/paint"
)

// A belt is a ring of the sky, or part of one, seen from inside.
type belt struct {
	fromDeg, toDeg float32 // bearings
	segments       int
	corner         func(bearingDeg, elevationDeg float32) kit.Corner
}

func (b belt) add(p kit.Pen, elevationsDeg ...float32) {
	step := (b.toDeg - b.fromDeg) / float32(b.segments)
	for i, high := range elevationsDeg[1:] {
		low := elevationsDeg[i]
		for s := range b.segments {
			right, left := b.fromDeg+step*float32(s), b.fromDeg+step*float32(s+1)
			p.Poly(b.corner(left, low), b.corner(right, low), b.corner(right, high), b.corner(left, high))
		}
	}
}

func onSky(bearingDeg, elevationDeg, u, v float32) kit.Corner {
	toward := direction(bearingDeg, elevationDeg)
	if elevationDeg == 90 {
		toward = mgl32.Vec3{0, 0, 1}
	}
	return kit.Corner{At: toward.Mul(radiusM), Normal: toward, UV: mgl32.Vec2{u, v}}
}

// addVeil adds a surface with no luminosity of its own, which would win over the keyframes'.
func addVeil(c *kit.Catalog, canvas *paint.Canvas, b belt, elevationsDeg ...float32) uint32 {
	var m kit.Mesh
	b.add(m.Pen(c.Surface(kit.Finish{Texture: c.Texture(canvas, dat.FormatA8R8G8B8), Alpha: true})), elevationsDeg...)
	return c.GfxObj(kit.Shape{Mesh: &m})
}

// addDome adds the blue of the sky, which deepens with height.
func addDome(c *kit.Catalog) uint32 {
	canvas := paint.New(64, 256, func(_, v float32) paint.Color {
		up := paint.Clamp(1 - v*1.01)
		thin := 1 / (1 + 6*up)
		return paint.RGB(0x2C62C4).Mix(paint.RGB(0x6CA8EC), thin).Alpha(paint.Clamp(1.1 * (1 - thin*thin)))
	})
	corner := func(bearing, elevation float32) kit.Corner { return onSky(bearing, elevation, 0.5, 1-elevation/90) }
	return addVeil(c, canvas, belt{0, 360, 24, corner}, 0, 6, 14, 26, 42, 62, 90)
}

// addGlow adds the colours of twilight about the place where the sun rises.
func addGlow(c *kit.Catalog) uint32 {
	const acrossDeg, upDeg = 220, 48
	canvas := paint.New(256, 128, func(u, v float32) paint.Color {
		up := 1 - v
		far := paint.Hypot(2*(u-0.5), up)
		color := paint.RGB(0xFFE8A0).Mix(paint.RGB(0xFFA050), paint.Smooth(0, 0.3, far)).Mix(paint.RGB(0xE87C8C), paint.Smooth(0.2, 0.75, far))
		return color.Alpha(paint.Smooth(1, 0, far) * (1 - 0.6*up) * paint.Smooth(0.004, 0.06, up))
	})
	from := -sunPath.southDeg - acrossDeg/2
	corner := func(bearing, elevation float32) kit.Corner {
		return onSky(bearing, elevation, paint.Clamp((bearing-from)/acrossDeg), 1-elevation/upDeg)
	}
	return addVeil(c, canvas, belt{from, from + acrossDeg, 16, corner}, 0, 12, 28, upDeg)
}

// vapour is the pattern that all clouds are cut from.
type vapour struct{ masses, billows *paint.Noise }

const cloudSize = 512

func newVapour() vapour {
	return vapour{paint.NewNoise(11, cloudSize, 5, 5, 3), paint.NewNoise(12, cloudSize, 17, 17, 5)}
}

func (p vapour) paint(cover float32) *paint.Canvas {
	density := func(u, v float32) float32 {
		return 0.7*p.masses.At(u+cover, v) + 0.3*p.billows.At(u, v+cover) - (0.78 - 0.55*cover)
	}
	return paint.New(cloudSize, cloudSize, func(u, v float32) paint.Color {
		d := density(u, v)
		shadow := paint.Smooth(0.04, 0.34, density(u+0.008, v+0.012))
		return paint.RGB(0xFFFFFF).Mix(paint.RGB(0xB0B8CC), shadow).Alpha(0.96 * paint.Smooth(0, 0.17, d))
	})
}

// addClouds adds a layer that recedes to the horizon. Its image scrolls, so it cannot fade there by
// its own alpha: its lowest rings are ever more translucent surfaces instead.
func (p vapour) addClouds(c *kit.Catalog, cover float32) uint32 {
	const fadeRings, lowestDeg, ringDeg = 10, 2, 1.1
	texture := c.Texture(p.paint(cover), dat.FormatA8R8G8B8)
	b := belt{0, 360, 24, func(bearing, elevation float32) kit.Corner {
		corner := onSky(bearing, elevation, 0, 0)
		corner.UV = corner.Normal.Vec2().Mul(0.42 / (corner.Normal.Z() + 0.16))
		return corner
	}}
	var m kit.Mesh
	pen := func(translucency float32) kit.Pen {
		return m.Pen(c.Surface(kit.Finish{Texture: texture, Alpha: true, Translucency: translucency}))
	}
	low := float32(lowestDeg)
	for ring := range fadeRings {
		b.add(pen(1-float32(ring+1)/(fadeRings+1)), low, low+ringDeg)
		low += ringDeg
	}
	b.add(pen(0), low, 17, 23, 31, 42, 56, 72, 90)
	for i := range m.Polygons {
		m.Polygons[i].Tiled = true
	}
	return c.GfxObj(kit.Shape{Mesh: &m})
}
