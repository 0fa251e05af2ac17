package landscape

import (
	"math"
	"slices"

	"acdream/internal/demo/places"
	"acdream/internal/outdoors/land"
)

// Erosion runs on grids of 192, 96 and 48 m, so that the great valleys are laid out before their side valleys.
const (
	coarseSide = land.Blocks + 1
	middleSide = 2*land.Blocks + 1
	reliefSide = 4*land.Blocks + 1
)

// relief is the shape of the land at 48 m, before water and fine detail.
type relief struct {
	heights  field // metres; negative at sea
	inland   field
	mountain field
}

// raise builds mountains and valleys by letting each stream settle to the slope that its catchment can hold.
func (a atlas) raise() relief {
	inland := fieldOf(middleSide, a.inland)
	mountain := fieldOf(coarseSide, a.mountain)
	steepness := fieldOf(coarseSide, func(p point) float32 { return a.steepness(p, mountain.at(p)) })

	coarseInland := fieldOf(coarseSide, inland.at)
	heights := fieldOf(coarseSide, func(p point) float32 {
		h := 60 + 2*inland.at(p) + 400*mountain.at(p) + 45*(a.seed+reliefNoise).fractal(p, 14, 3)
		return max(h, 1) * (1 - 0.9*a.valley.weight(p))
	})
	a.erode(heights, coarseInland, steepness, 10)

	heights, steepness = a.roughen(a.meander(heights.doubled())), steepness.doubled()
	a.erode(heights, inland, steepness, 4)

	r := relief{a.roughen(heights.doubled()), inland.doubled(), mountain.doubled().doubled()}
	a.erode(r.heights, r.inland, steepness.doubled(), 2)
	r.weather()
	a.carvePeaks(r.heights)
	a.fitSites(r)
	basins := fieldOf(middleSide, a.basinM).doubled()
	r.heights.update(func(i int, _ point) float32 {
		if r.inland.v[i] <= 0 {
			return 8 * r.inland.v[i]
		}
		return max(r.heights.v[i]-basins.v[i], min(r.heights.v[i], 1.5))
	})
	return r
}

// meander bends the valleys, which tend to run straight along the coarse grid.
func (a atlas) meander(heights field) field {
	return fieldOf(heights.side, func(p point) float32 { return heights.at((a.seed + valleyBend).bend(p, 4, 0.8)) })
}

// roughen gives a finer grid something for new streams to find.
func (a atlas) roughen(heights field) field {
	size := 4 * heights.step()
	heights.update(func(i int, p point) float32 {
		h := heights.v[i]
		return h + min(h*0.15, 22*size)*(a.seed+reliefNoise).at(p, size)
	})
	return heights
}

// erode moves the heights toward the balance of the stream power law: slope falls with the root of the area drained.
func (a atlas) erode(heights, inland, steepness field, rounds int) {
	const (
		headwaterKM2 = 0.03 // smaller catchments are hillside, not stream
		gentlest     = 0.007
		pace         = 0.6
	)
	spacingM := heights.step() * land.BlockSize
	settled := make([]float32, len(heights.v))
	for range rounds {
		d := drain(heights, inland, a.seed+flowNoise)
		for _, i := range d.order {
			down := d.down[i]
			runM := spacingM
			if step := abs(float32(i - down)); step != 1 && step != float32(heights.side) {
				runM *= math.Sqrt2
			}
			slope := steepness.v[i] * min(1, sqrt(headwaterKM2/d.areaKM2.v[i]))
			settled[i] = settled[down] + runM*max(slope, gentlest)
		}
		for i, h := range settled {
			heights.v[i] = lerp(d.filled.v[i], h, pace)
		}
	}
}

// weather rounds the lowlands and sharpens the ridges.
func (r relief) weather() {
	soft := r.heights.blurred().blurred()
	for i, h := range r.heights.v {
		r.heights.v[i] = lerp(soft.v[i], h, 1.1*ramp(0.1, 0.6, r.mountain.v[i]))
	}
}

// footM is the height above which the ranges are reshaped.
const footM = 190

// carvePeaks fits the ranges under the top of the height table. Pressing them down evenly would leave
// level walls, so it then cuts them into horns and saddles.
func (a atlas) carvePeaks(heights field) {
	const pressM, topM = 900, 670
	heights.update(func(i int, p point) float32 {
		over := heights.v[i] - footM
		if over <= 0 {
			return heights.v[i]
		}
		return footM + over/(1+over/pressM)*lerp(0.5, 1.3, (a.seed+hornNoise).cone(p, 5.5))
	})
	scale := (topM - footM) / (slices.Max(heights.v) - footM)
	for i, h := range heights.v {
		heights.v[i] = min(h, footM) + max(h-footM, 0)*scale
	}
	for _, p := range a.peaks {
		p.raise(heights)
	}
}

// raise stretches the highest ground near the peak up to its height.
func (pk peak) raise(heights field) {
	const search, reach = 1, 4.5 // landblocks
	top := heights.near(pk.point)
	heights.around(pk.point, search, func(i int, _ point) {
		if heights.v[i] > heights.v[top] {
			top = i
		}
	})
	tip, gain := heights.pointOf(top), (pk.heightM-footM)/(heights.v[top]-footM)
	heights.around(tip, reach, func(i int, p point) {
		heights.v[i] += max(heights.v[i]-footM, 0) * (gain - 1) * max(1-p.to(tip)/reach, 0)
	})
}

// fitSites bends the country round the two places whose height is given, so that neither sits in a pit or on a mesa.
func (a atlas) fitSites(r relief) {
	gain := places.HoltburgGroundM / r.heights.at(a.capital)
	r.heights.around(a.capital, 24, func(i int, p point) {
		r.heights.v[i] *= lerp(1, gain, ramp(24, 3, p.to(a.capital))*(1-r.mountain.v[i]))
	})
	// The fortress crowns a dome so gentle that it reads as a plain, and rain runs away from it.
	r.heights.around(a.fortress, 16, func(i int, p point) {
		d := p.to(a.fortress)
		weight := ramp(16, 7, d) * ramp(0, 4, r.inland.v[i])
		r.heights.v[i] = lerp(r.heights.v[i], places.FortGroundM-1.2*max(d-2, 0), weight)
	})
}
