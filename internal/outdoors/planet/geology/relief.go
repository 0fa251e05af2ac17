package geology

import "math"

// coveMetres is the farthest that detail moves the grid's coast.
const coveMetres = 3400

// A sample is the surface at one point, before it is coloured.
type sample struct {
	height float64
	shore  float64 // roughly the metres to the sea, and negative in it
	bank   float64 // metres to a river's edge, and negative in it
	half   float64 // that river's half width
	crest  float64 // about -1 in a gully and 1 on a ridge
	rugged float64
	wet    float64
	warmth float64
	// Noise for the colours, about ±1. Only Paint asks for it.
	mottle, woods float64
}

var openSea = sample{shore: -shelfMetres, bank: noBank}

// visible fades out a detail that samples so far apart would miss or alias.
func visible(wavelength, spacing float64) float64 { return unit(wavelength/(spacing+1e-9) - 1.5) }

// spline returns the first of the three cells that a coordinate reads, their
// weights in a quadratic B-spline, and the coordinate within the middle one.
func spline(v float64) (first int, weights [3]float64, t float64) {
	middle := int(v + 0.5)
	t = v - float64(middle)
	return middle - 1, [3]float64{0.5 * (0.5 - t) * (0.5 - t), 0.75 - t*t, 0.5 * (0.5 + t) * (0.5 + t)}, t
}

// weight is the field's say at a point, from 0 to 1.
func (f *Field) weight(x, y float64) float64 {
	if !(x >= 2 && y >= 2 && x < float64(f.width-3) && y < float64(f.height-3)) {
		return 0
	}
	i := int(y)*f.width + int(x)
	a, b, c, d := f.cells[i].weight, f.cells[i+1].weight, f.cells[i+f.width].weight, f.cells[i+f.width+1].weight
	u, v := x-float64(int(x)), y-float64(int(y))
	return mix(mix(float64(a), float64(b), u), mix(float64(c), float64(d), u), v) / 255
}

// interpolate fills in what the grid knows of a point, and returns the ground's gradient.
func (f *Field) interpolate(x, y float64, s *sample) (slopeX, slopeY float64) {
	column, across, u := spline(x)
	row, along, v := spline(y)
	alongSlope := [3]float64{v - 0.5, -2 * v, v + 0.5}
	var height, shore, rugged, wet, warmth float64
	for j := range 3 {
		cells := (*[3]cell)(f.cells[(row+j)*f.width+column:])
		a, b, c := &cells[0], &cells[1], &cells[2]
		ha, hb, hc := float64(a.height), float64(b.height), float64(c.height)
		h := across[0]*ha + across[1]*hb + across[2]*hc
		height += along[j] * h
		slopeX += along[j] * ((u-0.5)*ha - 2*u*hb + (u+0.5)*hc)
		slopeY += alongSlope[j] * h
		wa, wb, wc := along[j]*across[0], along[j]*across[1], along[j]*across[2]
		shore += wa*float64(a.inland) + wb*float64(b.inland) + wc*float64(c.inland)
		rugged += wa*float64(a.rugged) + wb*float64(b.rugged) + wc*float64(c.rugged)
		wet += wa*float64(a.wet) + wb*float64(b.wet) + wc*float64(c.wet)
		warmth += wa*float64(a.warmth) + wb*float64(b.warmth) + wc*float64(c.warmth)
	}
	*s = sample{height: height * heightUnit, shore: shore, bank: noBank, rugged: rugged * (1.0 / 255), wet: wet * (1.0 / 255), warmth: warmth * warmthUnit}
	return slopeX * (heightUnit / cellMetres), slopeY * (heightUnit / cellMetres)
}

// sample is the field's own surface at a point, without the detail that is finer than spacing.
func (f *Field) sample(x, y, spacing float64, s *sample) {
	slopeX, slopeY := f.interpolate(x, y, s)
	s.shore = f.coves(x, y, s.shore, spacing)
	if s.shore < -coveMetres {
		s.height = 0
		return
	}
	v := f.valleyAt(f.meander(x, y, spacing))
	s.bank, s.half = v.bank, v.half
	if s.shore <= 0 {
		s.height = 0
		return
	}

	// Valley floors and coasts are smoother than the hills between.
	side := v.side * (2 - v.side)
	side *= step(0, 0.12, v.side)
	coast := unit(s.shore / coastMetres)
	coast *= mix(coast*(3-2*coast), 2-coast, unit(2*s.rugged))
	hills, crest := f.gullies(x, y, slopeX, slopeY, s.rugged, spacing)
	ground := s.height + hills
	// No gully cuts down to the sea, nor far below its river.
	floor := v.level*(1-v.side) + 2
	ground = floor + softPositive(ground-floor, 6+60*s.rugged)
	ground = mix(v.level, ground*coast, side)

	bank := unit(v.bank / 14)
	ground += bank * (2 - bank) * (1.6 + f.bumps(x, y, s.rugged*side*coast, spacing)) * unit(s.shore/90)
	s.height = -softMin(-ground, 0, 1e-9)
	s.crest = crest * side
	s.rugged *= mix(0.4, 1, side*coast)
}

// coastMetres is how far inland the ground takes to rise to its full height.
const coastMetres = 1800

// softPositive is v where that is well above 0, and tends to 0 below.
func softPositive(v, width float64) float64 { return 0.5 * (v + math.Sqrt(v*v+width*width)) }

// coves makes the grid's smooth coast ragged at every scale.
func (f *Field) coves(x, y, shore, spacing float64) float64 {
	// Far from the coast the detail fades, and costs nothing.
	strength := coveMetres * step(4*coveMetres, 2*coveMetres, math.Abs(shore))
	x, y = turn(x, y, cellMetres/7000.0)
	for metres := 7000.0; metres > 10; metres /= 2.6 {
		strength *= step(coastMetres+4*strength, coastMetres+2*strength, math.Abs(shore))
		shown := strength * visible(metres, spacing)
		if shown == 0 {
			break
		}
		shore += shown * (f.detail+4).flat(x, y)
		strength *= 0.42
		x, y = turn(x, y, 2.6)
	}
	return shore
}

// gullies cuts ridges and ravines that run down the slope. Each octave follows
// the slope that the coarser ones leave, so they branch as streams do.
func (f *Field) gullies(x, y, slopeX, slopeY, rugged, spacing float64) (height, crest float64) {
	const finer = 2.13
	steep := 0.012 + 0.05*rugged + 0.24*rugged*rugged
	n := f.detail + 5
	scale, share := cellMetres/4200.0, 1.0
	for metres := 4200.0; metres > 60; metres *= 1 / finer {
		shown := share * visible(metres, spacing)
		if shown == 0 {
			break
		}
		// On level ground there is no way down, and the stripes relax into plain noise.
		per := 1 / math.Sqrt(slopeX*slopeX+slopeY*slopeY+0.02*steep*steep)
		acrossX, acrossY := -slopeY*per, slopeX*per
		cos, sin := n.stripes(x*scale, y*scale, acrossX, acrossY)
		ridge := math.Sqrt(1+cos) - math.Sqrt(1-cos) // a zigzag, with sharp crests
		height += shown * steep * metres * 0.2 * ridge
		crest += shown * 0.3 * ridge
		slopeX -= steep * sin * acrossX
		slopeY -= steep * sin * acrossY
		share = 0.5*share + 0.3 + 0.4*math.Abs(sin)
		scale *= finer
		n += stir
	}
	return height, crest
}

// stripes is a wave of about one turn a unit along (acrossX, acrossY), whose
// phase wanders at random. It returns the cosine and sine.
func (n noise) stripes(x, y, acrossX, acrossY float64) (cos, sin float64) {
	fx, fy := math.Floor(x), math.Floor(y)
	x, y = x-fx, y-fy
	h := uint32(n) + uint32(int64(fx))*spreadX + uint32(int64(fy))*spreadY
	phase := x*acrossX + y*acrossY
	a := phase + float64(scramble(h))/(1<<32)
	b := phase - acrossX + float64(scramble(h+spreadX))/(1<<32)
	c := phase - acrossY + float64(scramble(h+spreadY))/(1<<32)
	d := phase - acrossX - acrossY + float64(scramble(h+spreadX+spreadY))/(1<<32)
	u, v := ease(x), ease(y)
	sin = mix(mix(wave(a), wave(b), u), mix(wave(c), wave(d), u), v)
	cos = mix(mix(wave(a+0.25), wave(b+0.25), u), mix(wave(c+0.25), wave(d+0.25), u), v)
	per := 1 / math.Sqrt(cos*cos+sin*sin+0.12)
	return cos * per, sin * per
}

// bumps is the ground underfoot: hummocks in a meadow, crags on a mountain.
func (f *Field) bumps(x, y, rugged, spacing float64) (height float64) {
	steep := 0.028 + 0.13*rugged
	x, y = turn(x, y, cellMetres/48.0)
	for metres := 48.0; metres > 3; metres *= 1 / 2.3 {
		shown := visible(metres, spacing)
		if shown == 0 {
			break
		}
		height += shown * steep * metres * (f.detail+6).flat(x, y)
		x, y = turn(x, y, 2.3)
	}
	return height
}

// mottles adds the noise that only colours need.
func (f *Field) mottles(x, y, spacing float64, s *sample) {
	x, y = turn(x, y, cellMetres/21_000.0)
	strength := 0.8
	for metres := 21_000.0; metres > 3; metres *= 1 / 3.3 {
		shown := strength * visible(metres, spacing)
		if shown == 0 {
			break
		}
		mottle, woods := (f.detail + 7).pair(x, y)
		s.mottle += shown * mottle
		s.woods += shown * woods * strength * 1.5
		strength *= 0.9
		x, y = turn(x, y, 3.3)
	}
}
