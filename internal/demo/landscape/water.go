package landscape

import "acdream/internal/outdoors/land"

// water is what covers a vertex.
type water uint8

const (
	dry water = iota
	sea
	lake
	river
)

const (
	riverKM2   = 2.2 // the catchment at which a stream is wide enough to draw
	lakeDepthM = 2.5 // shallower hollows are simply filled in
	farShore   = 99  // in vertices: no water near
)

// ground is the land at full resolution while it is being shaped.
type ground struct {
	heights field
	water   []water
	// The nearest water to each vertex: its distance in vertices, its kind and its level.
	shore       field
	shoreWater  []water
	shoreLevelM field
}

// flood fills the sea, lakes and rivers, and brings the land to full resolution between them.
func (a atlas) flood(r relief) ground {
	// Water finds its way over a copy on which every site is a mound, so that rivers go round.
	mounded := newField(reliefSide)
	copy(mounded.v, r.heights.v)
	for _, s := range a.sites {
		reach := s.halfWidth() + 0.55
		mounded.around(s.centre(), reach, func(i int, _ point) { mounded.v[i] += 80 })
	}
	d := drain(mounded, r.inland, a.seed+flowNoise)
	depth, surface := newField(reliefSide), newField(reliefSide)
	copy(surface.v, r.heights.v)
	for _, i := range d.order {
		depth.v[i] = d.filled.v[i] - mounded.v[i]
		surface.v[i] += depth.v[i]
	}

	g := ground{
		heights: surface.doubled(), water: make([]water, fullSide*fullSide),
		shore: newField(fullSide), shoreWater: make([]water, fullSide*fullSide), shoreLevelM: newField(fullSide),
	}
	g.pool(r.inland.doubled(), depth, d.filled)
	g.runRivers(d, a.seed+riverBend)
	g.measureShores()
	a.addDetail(g, r.mountain)
	return g
}

// pool marks the sea and the lakes, each dead level.
func (g ground) pool(inland, depth, filled field) {
	fineDepth := depth.doubled()
	g.heights.update(func(i int, _ point) float32 {
		if inland.v[i] <= 0 {
			g.water[i] = sea
			return 0
		}
		if fineDepth.v[i] < lakeDepthM {
			return g.heights.v[i]
		}
		g.water[i] = lake
		deepest := i/fullSide/2*reliefSide + i%fullSide/2
		for _, j := range [...]int{deepest + 1, deepest + reliefSide, deepest + reliefSide + 1} {
			if depth.v[j] > depth.v[deepest] {
				deepest = j
			}
		}
		return max(filled.v[deepest]-1, 0)
	})
}

// runRivers draws each large stream as a smooth, winding line of water that never climbs.
func (g ground) runRivers(d drainage, bend noise) {
	var course []int32
	place, source := map[int32]point{}, map[int32]int32{}
	for _, i := range d.order {
		if d.areaKM2.v[i] < riverKM2 {
			continue
		}
		course = append(course, i)
		down := d.down[i]
		place[i], place[down] = d.filled.pointOf(int(i)), d.filled.pointOf(int(down))
		if main, ok := source[down]; !ok || d.areaKM2.v[i] > d.areaKM2.v[main] {
			source[down] = i
		}
	}
	for range 2 {
		for _, i := range course {
			if up, ok := source[i]; ok {
				place[i] = place[i].times(0.5).plus(place[up].plus(place[d.down[i]]).times(0.25))
			}
		}
	}
	for _, i := range course {
		down := d.down[i]
		from, to := bend.bend(place[i], 1.6, 0.2), bend.bend(place[down], 1.6, 0.2)
		// Under 0.71 vertices, a diagonal reach would break up into ponds.
		radius := min(0.6+0.13*sqrt(d.areaKM2.v[i]), 1.9) / land.BlockCells
		levelM := max(d.filled.v[i]-1, 0)
		g.heights.around(from, 0.4+radius, func(j int, p point) {
			if g.water[j] == dry && p.toSegment(from, to) <= radius {
				g.water[j], g.heights.v[j] = river, levelM
			}
		})
	}
}

// measureShores finds the nearest water to every vertex, in one sweep up the map and one down.
func (g ground) measureShores() {
	for i, w := range g.water {
		g.shore.v[i] = farShore
		if w != dry {
			g.shore.v[i], g.shoreWater[i], g.shoreLevelM.v[i] = 0, w, g.heights.v[i]
		}
	}
	steps := neighbours(fullSide)
	sweep := func(i int, behind [4]int) {
		if g.water[i] != dry {
			return
		}
		for _, k := range behind {
			j := i + steps[k]
			if d := g.shore.v[j] + neighbourDistance(k); d < g.shore.v[i] {
				g.shore.v[i], g.shoreWater[i], g.shoreLevelM.v[i] = d, g.shoreWater[j], g.shoreLevelM.v[j]
			}
		}
	}
	for i := range g.water {
		sweep(i, [4]int{2, 3, 6, 7})
	}
	for i := len(g.water) - 1; i >= 0; i-- {
		sweep(i, [4]int{0, 1, 4, 5})
	}
}

// addDetail gives the mountains crags, the desert mesas and the lowlands a roll, without which 2 m steps would show as terraces,
// and eases the land down to each shore.
func (a atlas) addDetail(g ground, mountain field) {
	g.heights.update(func(i int, p point) float32 {
		h := g.heights.v[i]
		if g.water[i] != dry {
			return h
		}
		calm := lerp(0.3, 1, ramp(6, 10, p.to(a.fortress)))
		h += 5.5 * calm * (a.seed+rollNoise).fractal(p, 1.3, 3)
		if m := ramp(0.15, 0.7, mountain.at(p)); m > 0 {
			// The high faces are the most broken, short of the very tops.
			m *= 1 + 1.2*ramp(430, 520, h)*ramp(680, 620, h)
			h += m * 17 * (0.3 - abs((a.seed+cragNoise).fractal(p, 1.1, 2)))
		}
		h += a.mesaM(p) * ramp(3, 8, g.shore.v[i])
		if d := g.shore.v[i]; d < 6 {
			bankM := g.shoreLevelM.v[i] + 0.3*d
			h = lerp(bankM, max(h, bankM), ramp(0.7, 6, d))
		}
		return max(h, 1.1)
	})
}
