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
	var at sample
	sampleFields(s.Fields[:], &dir, 0, &at)
	return at.height
}

// Unseen bounds how far Height, between texels so far apart, can be above the
// highest of those about it or below the lowest.
func Unseen(spacing float64) float64 {
	return min(1.2*spacing, 18*math.Pow(spacing, 0.6), MaxHeight)
}

// sampleFields mixes the fields that have a say at a direction. A spacing of 0
// asks for the exact height, and for nothing that only colours need.
func sampleFields(fields []*Field, dir *mgl64.Vec3, spacing float64, mixed *sample) {
	*mixed = openSea
	var total float64
	for _, f := range fields {
		if f == nil || dot(dir, &f.up) < 0.5 {
			continue
		}
		x, y := f.project(dir)
		weight := f.weight(x, y)
		if weight == 0 {
			continue
		}
		own := mixed
		var other sample
		if total > 0 {
			own = &other
		}
		f.sample(x, y, spacing, own)
		if spacing > 0 && own.shore > -shelfMetres+1 {
			f.mottles(x, y, spacing, own)
		}
		if total > 0 {
			mixed.blend(own, weight/(total+weight))
		}
		total += weight
	}
	// Two fields' coves differ. The land of one must not rise from the mixed sea.
	mixed.height *= unit(mixed.shore / 40)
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
