package geology

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// A Surface is a planet with some of its fields. Wherever it is sampled it
// must hold those that FieldsNear names; any more change nothing.
type Surface struct {
	World  *World
	Fields [MaxFields]*Field
}

// Height is the metres above sea level of the ground, or of the water on it.
// It is continuous, and 0 on the sea.
func (s *Surface) Height(dir mgl64.Vec3) float64 {
	return s.at(dir).height
}

func (s *Surface) at(dir mgl64.Vec3) sample {
	var (
		points [1]point
		probes [1]probe
	)
	s.sample([]mgl64.Vec3{dir}, 0, points[:], probes[:])
	return points[0].sample
}

// Unseen bounds how far Height, between texels so far apart, can be above the
// highest of those about it or below the lowest. It is about half as much
// again as the most seen in a search of the roughest ground.
func Unseen(spacing float64) float64 {
	return min(0.9*spacing, 14*math.Pow(spacing, 0.6), 3400)
}

// A point is the mix of the fields that have a say at a direction.
type point struct {
	sample
	weight float64
	// Paint adds these.
	dir mgl64.Vec3
	ice float64 // as packIce returns it
}

// sample fills a point for each direction, and needs room for as many probes. A
// spacing of 0 asks for the exact height, and for nothing that only colours need.
func (s *Surface) sample(dirs []mgl64.Vec3, spacing float64, points []point, room []probe) {
	for i := range points {
		points[i].sample, points[i].weight = openSea, 0
	}
	for _, f := range &s.Fields {
		if f == nil {
			continue
		}
		probes := f.probes(dirs, room)
		if len(probes) == 0 {
			continue
		}
		f.sample(probes, spacing)
		for i := range probes {
			p := &probes[i]
			to := &points[p.index]
			if to.weight == 0 {
				to.sample = p.sample
			} else {
				to.blend(&p.sample, p.weight/(to.weight+p.weight))
			}
			to.weight += p.weight
		}
	}
	for i := range points {
		// Two fields' coves differ. The land of one must not rise from the mixed sea.
		if p := &points[i]; p.height > 0 && p.height > p.shore {
			p.height = max(p.shore, 0)
		}
	}
}

// probes starts one for each direction that the field has a say in.
func (f *Field) probes(dirs []mgl64.Vec3, room []probe) []probe {
	count := 0
	for i := range dirs {
		if dot(&dirs[i], &f.up) < 0.75 {
			continue
		}
		x, y := f.project(&dirs[i])
		if weight := f.weight(x, y); weight > 0 {
			p := &room[count]
			*p = probe{}
			p.x, p.y, p.weight, p.index = x, y, weight, i
			count++
		}
	}
	return room[:count]
}

func (s *sample) blend(other *sample, share float64) {
	s.height = mix(s.height, other.height, share)
	s.shore = mix(s.shore, other.shore, share)
	s.bank = mix(s.bank, other.bank, share)
	s.half = mix(s.half, other.half, share)
	s.crest = mix(s.crest, other.crest, share)
	s.rugged = mix(s.rugged, other.rugged, share)
	s.wet = mix(s.wet, other.wet, share)
	s.warmth = mix(s.warmth, other.warmth, share)
	s.mottle = mix(s.mottle, other.mottle, share)
	s.woods = mix(s.woods, other.woods, share)
}
