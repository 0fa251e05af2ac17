package geology

import "math"

// The detail below a grid's cells. Each function takes a run of points and
// does an octave for all of them before the next: one point's octaves depend on
// each other, and would leave the processor waiting.

// coveMetres is the farthest that detail moves the grid's coast.
const coveMetres = 3400

// visible fades out a detail that samples so far apart would miss or alias.
func visible(metres, spacing float64) float64 { return unit(metres/(spacing+1e-9) - 1.5) }

// An octave is one scale of noise, turned so that its lattice lines up with no other's.
type octave struct{ metres, cos, sin float64 }

func octaves(metres, finer float64, count int) []octave {
	list := make([]octave, count)
	for i := range list {
		sin, cos := math.Sincos(float64(i+1) * goldenAngle)
		list[i] = octave{metres, cos * cellMetres / metres, sin * cellMetres / metres}
		metres /= finer
	}
	return list
}

func (o *octave) of(p *probe) (x, y float64) { return o.cos*p.x - o.sin*p.y, o.sin*p.x + o.cos*p.y }

var (
	coveOctaves   = octaves(7000, 2.6, 7)
	bumpOctaves   = octaves(34, 2.9, 3)
	mottleOctaves = octaves(12_000, 3.7, 7)
)

// coves makes the grid's smooth coast ragged at every scale.
func (f *Field) coves(p *probe, spacing float64) {
	strength := float64(coveMetres)
	for i := range coveOctaves {
		// Away from the coast the detail fades, and costs nothing.
		away := math.Abs(p.shore) - coastMetres
		if away > 3*strength {
			return
		}
		strength *= step(3, 1, away/strength)
		o := &coveOctaves[i]
		p.shore += strength * visible(o.metres, spacing) * (f.detail + 4).flat(o.of(p))
		strength = 0.42*strength + 1e-9
	}
}

// gullies cuts ridges and ravines that run down the slope. Each octave follows
// the slope that the coarser ones leave, so they branch as streams do.
func (f *Field) gullies(land []probe, spacing float64) {
	for i := range land {
		// From here on a slope is in units of one octave's steepness.
		p := &land[i]
		level := 0.012 + 0.2*p.rugged
		per := 1.25 / math.Sqrt(p.slopeX*p.slopeX+p.slopeY*p.slopeY+level*level)
		p.slopeX *= per
		p.slopeY *= per
		p.share = 1
	}
	n := f.detail + 5
	for metres := 3600.0; metres > 60 && visible(metres, spacing) > 0; metres /= 2.4 {
		scale, shown := cellMetres/metres, visible(metres, spacing)
		for i := range land {
			// On level ground there is no way down, and the stripes relax into plain noise.
			p := &land[i]
			per := 1.15 / math.Sqrt(p.slopeX*p.slopeX+p.slopeY*p.slopeY+0.3)
			p.acrossX, p.acrossY = -p.slopeY*per, p.slopeX*per
		}
		for i := range land {
			p := &land[i]
			p.cos, p.sin = n.stripes(p.x*scale, p.y*scale, p.acrossX, p.acrossY)
		}
		for i := range land {
			p := &land[i]
			per := 1 / math.Sqrt(p.cos*p.cos+p.sin*p.sin+0.05)
			cos, sin := p.cos*per, p.sin*per
			ridge := shown * p.share * (1.35 - 1.5*math.Sqrt(1-cos) + 0.1*cos) // sharp crests, rounder floors
			p.hills += metres * ridge
			p.crest += 0.3 * ridge
			p.slopeX -= 0.8 * sin * p.acrossX
			p.slopeY -= 0.8 * sin * p.acrossY
			p.share *= 0.76 + 0.34*sin*sin
		}
		n += stir
	}
}

// stripes is a wave of about one turn a unit along (acrossX, acrossY), whose
// phase wanders at random. It returns the cosine and sine, which shrink where phases clash.
func (n noise) stripes(x, y, acrossX, acrossY float64) (cos, sin float64) {
	ix, x := split(x)
	iy, y := split(y)
	h := uint32(n) + ix*spreadX + iy*spreadY
	phase, east, north := angleOf(x*acrossX+y*acrossY), angleOf(acrossX), angleOf(acrossY)
	a := phase + angle(scramble(h))
	b := phase - east + angle(scramble(h+spreadX))
	c := phase - north + angle(scramble(h+spreadY))
	d := phase - east - north + angle(scramble(h+spreadX+spreadY))
	u, v := int64(ease(x)*(1<<30)), int64(ease(y)*(1<<30))
	blend := func(a, b, c, d int64) float64 {
		a += (b - a) * u >> 30
		c += (d - c) * u >> 30
		return float64(a + (c-a)*v>>30)
	}
	sin = blend(a.sin(), b.sin(), c.sin(), d.sin())
	cos = blend((a + quarterTurn).sin(), (b + quarterTurn).sin(), (c + quarterTurn).sin(), (d + quarterTurn).sin())
	return cos * (1.0 / (1 << 30)), sin * (1.0 / (1 << 30))
}

// bumps is the ground underfoot: hummocks in a meadow, crags on a mountain.
func (f *Field) bumps(land []probe, spacing float64) {
	for _, o := range bumpOctaves {
		shown := o.metres * visible(o.metres, spacing)
		if shown == 0 {
			return
		}
		for i := range land {
			land[i].bumps += shown * (f.detail + 6).flat(o.of(&land[i]))
		}
	}
}

// mottles adds the noise that only colours need.
func (f *Field) mottles(probes []probe, list []octave, spacing float64) {
	strength := 0.85
	for _, o := range list {
		shown := strength * visible(o.metres, spacing)
		if shown == 0 {
			return
		}
		for i := range probes {
			p := &probes[i]
			mottle, woods := (f.detail + 7).rough(o.of(p))
			p.mottle += shown * mottle
			p.woods += 1.45 * strength * shown * woods
		}
		strength *= 0.9
	}
}
