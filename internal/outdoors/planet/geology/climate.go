package geology

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// The terrain types that every Region has.
const (
	barrenRock      = 0
	grassland       = 1
	ice             = 2
	lushGrass       = 3
	marsh           = 4
	packedDirt      = 7
	patchyDirt      = 8
	patchyGrass     = 9
	yellowSand      = 10
	greySand        = 11
	rockySand       = 12
	sedimentaryRock = 13
	semiBarrenRock  = 14
	snow            = 15
	runningWater    = 16
	shallowSea      = 18
	deepSea         = 20
)

// lapse is how many °C colder each metre of height is.
const lapse = 0.0072

// A coat is a colour built up in layers, and the terrain type that shows most.
type coat struct {
	palette *[33][3]uint8
	blur    float64 // as blurOf returns it
	r, g, b float64
	terrain uint8
}

// blurOf is how much of the mottling is too fine to show at a spacing, from 0 to
// about 1. Edges soften by as much, so that a texel is the mean of those that it stands for.
func blurOf(spacing float64) float64 { return math.Log(1+spacing/6) / 7 }

// cover lays a share of a terrain type over the coat.
func (c *coat) cover(terrain uint8, share float64) {
	if share <= 0 {
		return
	}
	color := &c.palette[terrain]
	c.r = mix(c.r, float64(color[0]), share)
	c.g = mix(c.g, float64(color[1]), share)
	c.b = mix(c.b, float64(color[2]), share)
	if share >= 0.5 {
		c.terrain = terrain
	}
}

func (c *coat) tint(r, g, b float64) {
	c.r *= r
	c.g *= g
	c.b *= b
}

func (c *coat) write(rgb []byte) {
	rgb[0], rgb[1], rgb[2] = toByte(c.r), toByte(c.g), toByte(c.b)
}

func toByte(v float64) byte { return byte(min(max(int(v+0.5), 0), 255)) }

// land colours dry ground by its climate. Steep is the tangent of its slope.
func (c *coat) land(s *sample, steep float64) {
	warmth := s.warmth - lapse*s.height + 2*s.mottle
	// Water gathers in gullies and along rivers, and goes further in the cold.
	riverside := step(200+8*s.half, 0, s.bank)
	wet := s.wet + 0.13*s.mottle - 0.08*s.crest + 0.25*riverside + 0.2*step(20, 2, warmth)

	c.plants(s, warmth, wet, steep)

	desert := step(0.36, 0.22, wet) * step(2, 10, warmth)
	rock := step(0.58, 1, steep+0.2*s.mottle+0.1*s.crest+0.4*step(5, -3, warmth)*s.rugged+0.35*desert)
	c.cover(semiBarrenRock, unit(2*rock)*(1-desert))
	c.cover(barrenRock, unit(2*rock-1)*(1-desert))
	c.cover(sedimentaryRock, rock*desert)

	if s.shore < 400 {
		beach := step(130, 70, s.shore+70*s.mottle) * step(9, 4, s.height)
		c.cover(greySand, beach)
		c.cover(yellowSand, beach*step(6, 14, warmth))
	}
	c.cover(greySand, 0.7*step(2+0.06*s.half, 0, s.bank+3*s.mottle))
	shade := 1 + 0.07*s.woods + 0.05*s.crest
	c.tint(shade, shade, shade)

	// Snow lies in gullies and slides off cliffs.
	c.cover(snow, step(-2.5+2*c.blur, -4.5-2*c.blur, warmth+2.5*s.crest)*step(1.05, 0.75, steep+0.15*s.woods))
	c.cover(ice, 0.6*step(-13, -20, warmth+4*s.woods)*step(0.3, 0.1, steep))
}

// plants covers the ground from desert to forest.
func (c *coat) plants(s *sample, warmth, wet, steep float64) {
	c.cover(yellowSand, 1)
	c.cover(rockySand, step(0.1, 0.3, s.rugged+0.15*s.woods))
	c.cover(patchyDirt, step(0.2, 0.32, wet))
	c.cover(patchyGrass, step(0.31, 0.45, wet))
	c.cover(grassland, step(0.45, 0.56, wet))
	c.cover(lushGrass, step(0.62, 0.78, wet))
	c.cover(marsh, step(0.8, 0.95, wet)*step(0.05, 0.01, steep)*step(120, 30, s.height))

	tundra := step(5, 0, warmth)
	c.cover(patchyGrass, tundra)
	c.cover(packedDirt, tundra*step(-0.5, 0.6, s.woods-0.15*warmth)*0.7)

	edge := 0.05 + 0.36*c.blur*c.blur
	woods := step(-edge, edge, 0.6*s.woods+softMin(1.3*(wet-0.66), 0.07, 0.1)+0.3*softMin(steep, 0.3, 0.1)-0.08*s.crest) * step(2, 6, warmth)
	c.cover(lushGrass, woods*0.8)
	conifers := step(16, 8, warmth)
	c.tint(1-woods*(0.36+0.08*conifers), 1-woods*(0.25+0.1*conifers), 1-woods*(0.3-0.08*conifers))
}

// sea colours water by its depth.
func (c *coat) sea(s *sample) {
	c.cover(deepSea, 1)
	shallow := unit(1 + s.shore*(1+0.5*s.mottle*unit(1+s.shore/shelfMetres))/(0.8*shelfMetres))
	c.cover(shallowSea, shallow*shallow)
}

// packIce is roughly the metres from the edge of the polar ice, and negative beyond it.
func (w *World) packIce(dir *mgl64.Vec3, spacing float64) float64 {
	const edge, ragged = 0.955, 0.055
	inside := math.Abs(dir[1]) - edge
	if inside < -1.5*ragged {
		return -Radius
	}
	strength := ragged
	for frequency := 3.5; frequency < 40_000 && math.Abs(inside) < 2*strength+4*spacing/Radius; frequency *= 2.7 {
		inside += strength * visible(Radius/frequency, spacing) * w.ice.fractal(dir, frequency, 1, 0)
		strength *= 0.52
	}
	return inside * 3 * Radius
}

// frozen colours the polar ice, which is snowed over away from its edge.
func (c *coat) frozen(metres float64) {
	c.cover(ice, 1)
	c.cover(snow, step(-8000, 40_000, metres))
}
