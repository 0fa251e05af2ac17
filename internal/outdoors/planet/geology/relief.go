package geology

import "math"

// coastMetres is how far inland low ground takes to rise to its full height.
const coastMetres = 1800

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

// A probe is a sample in the making, in one field.
type probe struct {
	sample
	x, y   float64 // in cells
	weight float64 // the field's say
	index  int     // of the point that it is for

	slopeX, slopeY, acrossX, acrossY, cos, sin, share float64 // between the gullies' octaves
	hills, bumps                                      float64
}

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

// interpolate fills in what the grid knows of a point.
func (f *Field) interpolate(p *probe) {
	column, across, u := spline(p.x)
	row, along, v := spline(p.y)
	alongSlope := [3]float64{v - 0.5, -2 * v, v + 0.5}
	var slopeX, slopeY, shore, rugged, wet, warmth float64
	for j := range 3 {
		cells := (*[3]cell)(f.cells[(row+j)*f.width+column:])
		a, b, c := &cells[0], &cells[1], &cells[2]
		ha, hb, hc := float64(a.height), float64(b.height), float64(c.height)
		h := across[0]*ha + across[1]*hb + across[2]*hc
		slopeX += along[j] * ((u-0.5)*ha - 2*u*hb + (u+0.5)*hc)
		slopeY += alongSlope[j] * h
		wa, wb, wc := along[j]*across[0], along[j]*across[1], along[j]*across[2]
		shore += wa*float64(a.inland) + wb*float64(b.inland) + wc*float64(c.inland)
		rugged += wa*float64(a.rugged) + wb*float64(b.rugged) + wc*float64(c.rugged)
		wet += wa*float64(a.wet) + wb*float64(b.wet) + wc*float64(c.wet)
		warmth += wa*float64(a.warmth) + wb*float64(b.warmth) + wc*float64(c.warmth)
	}
	p.shore, p.bank = shore, noBank
	p.rugged, p.wet, p.warmth = rugged*(1.0/255), wet*(1.0/255), warmth*warmthUnit
	p.slopeX, p.slopeY = slopeX*(heightUnit/cellMetres), slopeY*(heightUnit/cellMetres)
}

// facets is the grid's height with straight slopes between the cells, which keep its ridges sharp.
func (f *Field) facets(x, y float64) float64 {
	i := int(y)*f.width + int(x)
	a, b, c, d := f.cells[i].height, f.cells[i+1].height, f.cells[i+f.width].height, f.cells[i+f.width+1].height
	u, v := x-float64(int(x)), y-float64(int(y))
	return mix(mix(float64(a), float64(b), u), mix(float64(c), float64(d), u), v) * heightUnit
}

// sample finishes the probes, without the detail that is finer than spacing. It reorders them.
func (f *Field) sample(probes []probe, spacing float64) {
	dry := 0
	for i := range probes {
		f.interpolate(&probes[i])
		f.coves(&probes[i], spacing)
		if probes[i].shore > 0 {
			if i != dry {
				probes[i], probes[dry] = probes[dry], probes[i]
			}
			dry++
		}
	}
	land, sea := probes[:dry], probes[dry:]
	if spacing > 0 {
		f.mottles(land, mottleOctaves, spacing)
		f.mottles(sea, mottleOctaves[:4], spacing)
	}
	for i := range sea {
		if p := &sea[i]; p.shore > -coveMetres {
			x, y := f.wind(p.x, p.y)
			v := f.valleyAt(x, y, p.rugged, spacing)
			p.bank, p.half = v.bank, v.half
		}
	}
	if dry == 0 {
		return
	}
	f.gullies(land, spacing)
	f.bumps(land, spacing)
	for i := range land {
		f.raise(&land[i], spacing)
	}
}

// raise puts together the height of a probe on land.
func (f *Field) raise(p *probe, spacing float64) {
	x, y := f.wind(p.x, p.y)
	v := f.valleyAt(x, y, p.rugged, spacing)
	p.bank, p.half = v.bank, v.half

	// The ground sinks to the water at coasts and in valleys, and is smoother there.
	side := v.side * (2 - v.side) * step(0, 0.3, v.side)
	ground := f.facets(x, y) + p.hills*(0.009+0.05*p.rugged+0.035*p.rugged*p.rugged)
	// No gully cuts down to the sea, nor far below its river.
	floor := v.level*(1-v.side) + 2
	ground = floor + softPositive(ground-floor, 6+60*p.rugged)
	coast := unit(p.shore / (coastMetres + 3*ground))
	coast *= mix(coast*(3-2*coast), 2-coast, unit(1.5*p.rugged))
	p.crest *= side
	p.rugged *= mix(0.3, 1, side*coast)

	bank := unit(v.bank * (1.0 / 14))
	rough := (0.04 + 0.13*p.rugged) * mix(0.5, 1, side*coast)
	underfoot := 0.8 + rough*(p.bumps+16)
	p.height = mix(v.level, ground*coast, side) + bank*(2-bank)*softPositive(underfoot, 0.5)*unit(p.shore*(1.0/90))
}

// softPositive is v where that is well above 0, and tends to 0 below.
func softPositive(v, width float64) float64 { return 0.5 * (v + math.Sqrt(v*v+width*width)) }
