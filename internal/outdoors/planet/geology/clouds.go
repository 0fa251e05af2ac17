package geology

import (
	"math"
	"math/rand/v2"

	"github.com/go-gl/mathgl/mgl64"
)

// weather is a planet's clouds: belts by latitude, wound up by storms.
type weather struct {
	storms        [18]storm
	fronts, puffs noise
}

type storm struct {
	eye       mgl64.Vec3
	tightness float64 // 2 over the square of its radius in radians
	twist     float64 // at the eye, in turns
}

func newWeather(random *rand.Rand) weather {
	w := weather{fronts: noise(random.Uint32()), puffs: noise(random.Uint32())}
	for i := range w.storms {
		// Most follow the westerlies. Every third is a small tropical one.
		latitude, size := 0.65+0.45*random.Float64(), 0.3+0.18*random.Float64()
		if i%3 == 0 {
			latitude, size = 0.2+0.2*random.Float64(), 0.14+0.1*random.Float64()
		}
		hemisphere := float64(i%2*2 - 1)
		longitude := 2 * math.Pi * (float64(i) + 1.5*random.Float64()) / float64(len(w.storms))
		w.storms[i] = storm{onGlobe(hemisphere*latitude, longitude), 2 / (size * size), hemisphere * (0.2 + 0.45*random.Float64())}
	}
	return w
}

// spin turns a point about the storm's eye.
func (s *storm) spin(p *mgl64.Vec3, turns float64) {
	sin, cos := math.Sincos(2 * math.Pi * turns)
	e := &s.eye
	along := dot(e, p) * (1 - cos)
	*p = mgl64.Vec3{
		p[0]*cos + (e[1]*p[2]-e[2]*p[1])*sin + e[0]*along,
		p[1]*cos + (e[2]*p[0]-e[0]*p[2])*sin + e[1]*along,
		p[2]*cos + (e[0]*p[1]-e[1]*p[0])*sin + e[2]*along,
	}
}

// cover is how cloudy a direction is, from 0 to 1.
func (w *weather) cover(dir mgl64.Vec3) float64 {
	away := step(HomeSeaMetres*0.8, HomeSeaMetres*1.9, chord(&dir, &home))
	if away == 0 {
		return 0
	}
	cloud := 0.075*wave(0.25+1.25*math.Abs(dir[1])) - 0.6*(1-away) - 0.05
	p := dir
	for i := range w.storms {
		s := &w.storms[i]
		if near := 1 - (1-dot(&dir, &s.eye))*s.tightness; near > 0 {
			near *= near
			s.spin(&p, s.twist*near*near)
			cloud += 0.16 * near * away
		}
	}
	// The winds blow east and west, and draw the clouds out that way.
	shear := 0.16 * wave(0.9*math.Abs(p[1]))
	p = mgl64.Vec3{p[0] + shear*p[2], 1.7 * p[1], p[2] - shear*p[0]}
	cloud += w.fronts.fractal(&p, 3.1, 3, 0.62)
	if cloud < -0.36 {
		return 0
	}
	p = mgl64.Vec3{p[0] + dir[0], p[1] + dir[1], p[2] + dir[2]}
	cloud += 0.34 * w.puffs.fractal(&p, 12, 3, 0.7)
	return step(-0.16, 0.36, cloud) * away
}
