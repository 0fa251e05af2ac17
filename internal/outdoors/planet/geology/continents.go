package geology

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

const (
	// shelfMetres is how far from the coast the sea is deep.
	shelfMetres = 24_000
	// raggedMetres bounds what bays, capes and ranges add to the continents' smooth outline.
	raggedMetres = 130_000
)

// bedrock is a place before erosion.
type bedrock struct {
	inland float64 // roughly the metres to the coast, and negative at sea
	height float64
	rugged float64 // 0 in a plain, 1 in a high range
	wet    float64 // 0 in a desert, 1 in a rain forest
	warmth float64 // °C at sea level
}

// mass is the smooth outline of the continents, before the sea level is taken
// from it. It takes a direction, and that direction as the coasts' warp bends it.
func (w *World) mass(dir, bent *mgl64.Vec3) float64 {
	mass := 420_000 * w.continents.fractal(bent, 1.25, 2, 0.55)
	// Thin the land at the poles, where few would go, and bare the home sea.
	mass -= 60_000 * step(0.75, 1, math.Abs(dir[1]))
	return softMin(mass, 0.7*(chord(dir, &home)-HomeSeaMetres-120_000), 60_000)
}

// ragged is the bays, capes and islands.
func (w *World) ragged(bent *mgl64.Vec3, octaves int) float64 {
	return 85_000 * w.raggedness.fractal(bent, 5.5, octaves, 0.6)
}

// A gulf is an arm of the sea along a line, in the space of the coasts' warp.
type gulf struct {
	head, along mgl64.Vec3
	perSquare   float64
}

func newGulf(head, mouth mgl64.Vec3) gulf {
	along := mouth.Sub(head)
	return gulf{head, along, 1 / (along.LenSqr() + 1e-9)}
}

// flood returns how far inland a place is once the gulf is there. It widens towards its mouth.
func (g *gulf) flood(bent *mgl64.Vec3, inland, ragged float64) float64 {
	const reach = 0.2
	x, y, z := bent[0]-g.head[0], bent[1]-g.head[1], bent[2]-g.head[2]
	t := unit((x*g.along[0] + y*g.along[1] + z*g.along[2]) * g.perSquare)
	x, y, z = x-t*g.along[0], y-t*g.along[1], z-t*g.along[2]
	square := x*x + y*y + z*z
	if square >= reach*reach {
		return inland
	}
	away := math.Sqrt(square)
	shore := 0.7*Radius*away - 20_000 - 12_000*t
	shore += ragged * mix(0.45, 1, step(-20_000, 20_000, shore))
	return mix(inland, softMin(inland, shore, 8000), step(reach, reach/4, away))
}

func (w *World) inland(dir mgl64.Vec3) float64 {
	var at place
	w.plates.locate(&dir, &at)
	inland, _ := w.outline(&dir, &at)
	return inland
}

// outline returns how far inland a place is, and how near the crest of a range, from 0 to 1.
// In deep sea the first is only a hint of how far that goes on.
func (w *World) outline(dir *mgl64.Vec3, at *place) (inland, belt float64) {
	// These two limits are promises. Smooth ones keep most coasts from meeting them.
	limit := min(at.seaMargin/2-blendMetres, chord(dir, &home)-HomeSeaMetres-4*cellMetres) - shelfMetres
	if limit <= -shelfMetres {
		return limit, 0
	}
	bent := w.coasts.bend(dir)
	inland = w.mass(dir, &bent) - w.seaLevel
	inland = mix(softMin(inland, -50_000, 20_000), inland, step(0, 220_000, at.seaMargin))
	if inland < -raggedMetres {
		return inland + raggedMetres/2, 0
	}
	ragged := w.ragged(&bent, 6)
	belt = w.belt(&bent, at)
	inland += (ragged + 42_000*belt - 6000) * step(-raggedMetres, -raggedMetres/2, inland)
	if inland > -2*shelfMetres {
		for i := range w.gulfs {
			inland = w.gulfs[i].flood(&bent, inland, ragged)
		}
	}
	return min(inland, limit), belt
}

// deepAhead is how many more samples, so far apart, are all but sure to be deep sea too.
func (b *bedrock) deepAhead(spacing float64) int {
	return int((-shelfMetres - b.inland) / (1.5 * spacing))
}

// belt is 1 on the crest of a range. Ranges rise where plates meet, and along faults within them.
func (w *World) belt(bent *mgl64.Vec3, at *place) float64 {
	force := w.belts.fractal(bent, 2.6, 1, 0)
	collision := step(190_000, 0, at.margin) * mix(0.08, 1, step(-0.08, 0.2, force))
	fault := step(0.17, 0, math.Abs(w.faults.fractal(bent, 2.4, 2, 0.4))) * step(0.12, -0.15, force) * 0.8
	return collision + fault - collision*fault
}

func (w *World) bedrock(dir *mgl64.Vec3, at *place) bedrock {
	inland, belt := w.outline(dir, at)
	if inland <= -shelfMetres {
		return bedrock{inland: inland}
	}
	peaks := w.peaks.fractal(&at.bent, 16, 3, 0.55)
	plateau := w.plateaus.fractal(&at.bent, 5, 2, 0.5)
	upland := step(0, 0.35, plateau+0.3*peaks)
	belt = max(belt*(0.85+0.9*peaks), 0)
	b := bedrock{inland: inland, rugged: unit(0.03 + 0.2*step(-0.2, 0.4, peaks) + 0.2*upland + 0.8*belt)}
	b.height = 420*step(-40_000, 200_000, inland)*(1+peaks) + (750*upland+4700*belt*math.Sqrt(belt))*step(-9000, 22_000, inland)

	// Air rises and rains at the equator and at 55°, and sinks over deserts between.
	sinLatitude := math.Abs(dir[1])
	rain := w.rain.fractal(dir, 3.2, 3, 0.5)
	b.wet = unit(0.58 + 0.24*wave(0.25+1.2*sinLatitude) + 0.8*rain + 0.15*belt - 0.22*step(0, 160_000, inland))
	b.warmth = 31 - sinLatitude*sinLatitude*(24+22*sinLatitude*sinLatitude) + 7*plateau - 5*rain
	return b
}
