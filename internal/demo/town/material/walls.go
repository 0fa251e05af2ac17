package material

import "acdream/internal/demo/kit/paint"

// wear is the noise that every texture is aged with.
type wear struct {
	blotch *paint.Noise // stains the size of a hand or larger
	grit   *paint.Noise // the grain of stone and plaster
	fibre  *paint.Noise // streaks that run down the image
}

func newWear(seed uint32) wear {
	return wear{
		blotch: paint.NewNoise(seed, 256, 4, 4, 5),
		grit:   paint.NewNoise(seed+1, 256, 32, 32, 3),
		fibre:  paint.NewNoise(seed+2, 256, 48, 3, 3),
	}
}

// masonry paints coursed blocks, lit from above.
func (w wear) masonry(size int, seed uint32, stone paint.Color, courses, perCourse int) *paint.Canvas {
	mortar := stone.Mix(paint.RGB(0x8A8478), 0.6).Shade(0.62)
	warm, moss := stone.Mix(paint.RGB(0xB08E62), 0.45), paint.RGB(0x5A6A3C)
	rows, columns := float32(courses), float32(perCourse)
	return paint.New(size, size, func(u, v float32) paint.Color {
		grit, blotch := w.grit.At(u, v), w.blotch.At(u, v)
		row, t := paint.Split(v * rows)
		column, s := paint.Split(u*columns + 0.5*float32(row%2) + 0.3*paint.Hash(seed, row, -1))
		tone := paint.Hash(seed, column%perCourse, row)
		_, hue := paint.Split(tone * 64)
		joint := min(min(s, 1-s)/columns, min(t, 1-t)/rows) + 0.007*(grit-0.5)
		face := stone.Mix(warm, hue*hue).Shade(0.72 + 0.24*tone + 0.2*grit + 0.14*(0.5-t))
		c := mortar.Mix(face, paint.Smooth(0.001, 0.009, joint))
		return c.Mix(moss, 0.3*paint.Smooth(0.65, 1, blotch)).Shade(0.9 + 0.2*blotch)
	})
}

// rubble paints rounded stones set in earth or mortar: a wall or a street.
func (w wear) rubble(size int, seed uint32, stone paint.Color, across int) *paint.Canvas {
	gap, warm := stone.Mix(paint.RGB(0x6B5E48), 0.7).Shade(0.68), stone.Mix(paint.RGB(0xA88A64), 0.5)
	return paint.New(size, size, func(u, v float32) paint.Color {
		cell, grit := paint.Voronoi(seed, across, u, v), w.grit.At(u, v)
		_, hue := paint.Split(cell.Tone * 16)
		face := stone.Mix(warm, hue*hue).Shade(0.8 + 0.24*cell.Tone + 0.16*grit - 0.22*cell.Near)
		return gap.Mix(face, paint.Smooth(0.02, 0.16, cell.Edge+0.06*(grit-0.5))).Shade(0.92 + 0.16*w.blotch.At(u, v))
	})
}

func (w wear) plaster(color paint.Color, u, v float32) paint.Color {
	return color.Shade(0.86 + 0.12*w.blotch.At(u, v) + 0.05*w.grit.At(u, v) + 0.04*w.fibre.At(u, v))
}

// A brace is a timber from (u0, v0) to (u1, v1) within one bay of a wall.
type brace [4]float32

// framings lists the ways of bracing a bay. Each leaves room for a window.
func framings() [][]brace {
	const sill = 0.66
	return [][]brace{
		{{0, sill, 1, sill}, {0.3, 0, 0.3, 1}, {0.7, 0, 0.7, 1}, {0.02, sill, 0.28, 0.04}, {0.98, sill, 0.72, 0.04}},
		{{0, sill, 1, sill}, {0.5, 0, 0.5, 1}, {0, sill, 0.5, 1}, {0, 1, 0.5, sill}, {0.5, sill, 1, 1}, {0.5, 1, 1, sill}},
		{{0, sill, 1, sill}, {0.2, 0, 0.2, 1}, {0.4, 0, 0.4, 1}, {0.6, 0, 0.6, 1}, {0.8, 0, 0.8, 1}},
		{{0, 0.22, 1, 0.22}, {0, sill, 1, sill}, {0.33, 0, 0.33, sill}, {0.67, 0, 0.67, sill}, {0, 1, 0.5, sill}, {1, 1, 0.5, sill}},
		{{0.33, 0, 0.33, 1}, {0.67, 0, 0.67, 1}, {0.33, sill, 0.67, sill}, {0, 0.5, 0.33, 0.04}, {0, 0.5, 0.33, 0.96}, {1, 0.5, 0.67, 0.04}, {1, 0.5, 0.67, 0.96}},
		{{0, sill, 1, sill}, {0, 0.3, 0.26, 0}, {1, 0.3, 0.74, 0}, {0.25, sill, 0.25, 1}, {0.5, 0, 0.5, 1}, {0.75, sill, 0.75, 1}},
	}
}

// frame paints a bay's timbers as a mask: red where there is wood, and green
// where it shades the plaster.
func frame(size int, braces []brace) *paint.Canvas {
	c := paint.Flat(size, size, paint.RGB(0))
	const thick = 0.048
	for _, b := range braces {
		c.Line(b[0], b[1]+0.008, b[2], b[3]+0.008, thick+0.022, paint.RGB(0x00FF00))
	}
	c.Rect(0, -0.04, 1, 0.075, paint.RGB(0x00FF00))
	c.Rect(-0.048, 0, 0.048, 1, paint.RGB(0x00FF00))
	for _, b := range braces {
		c.Line(b[0], b[1], b[2], b[3], thick, paint.RGB(0xFF0000))
	}
	c.Rect(0, -0.04, 1, 0.05, paint.RGB(0xE00000))
	c.Rect(-0.036, 0, 0.036, 1, paint.RGB(0xFF0000))
	return c
}

// halfTimber paints one bay of one storey.
func (w wear) halfTimber(mask *paint.Canvas, plaster, wood paint.Color) *paint.Canvas {
	return paint.New(mask.W, mask.H, func(u, v float32) paint.Color {
		m := mask.At(u, v)
		panel := w.plaster(plaster, u, v).Shade(1 - 0.2*m.G)
		if m.R == 0 {
			return panel
		}
		return panel.Mix(wood.Shade(m.R*(0.72+0.35*w.fibre.At(u, v)+0.2*w.grit.At(u, v))), paint.Clamp(m.R*1.15))
	})
}

// planks paints upright boards.
func (w wear) planks(size int, seed uint32, wood paint.Color, boards int) *paint.Canvas {
	return paint.New(size, size, func(u, v float32) paint.Color {
		board, s := paint.Split(u * float32(boards))
		tone := paint.Hash(seed, board, 0)
		_, t := paint.Split(v + tone*7)
		gap := paint.Smooth(0, 0.09, min(s, 1-s)) * paint.Smooth(0, 0.008, min(t, 1-t))
		return wood.Shade((0.7 + 0.2*tone + 0.32*w.fibre.At(u, v+tone)) * (0.5 + 0.5*gap))
	})
}

// shingles paints overlapping rows of tiles. Round is how far their lower corners are cut away.
func (w wear) shingles(size int, seed uint32, tile paint.Color, round float32) *paint.Canvas {
	const rows, columns = 10, 12
	lichen := tile.Mix(paint.RGB(0x8C9458), 0.5)
	return paint.New(size, size, func(u, v float32) paint.Color {
		row, t := paint.Split(v * rows)
		column, s := paint.Split(u*columns + 0.5*float32(row%2))
		tone := paint.Hash(seed, column%columns, row)
		side := 2*s - 1
		lip := 1 - t - round*side*side - 0.08*tone
		light := (0.66 + 0.38*t + 0.26*tone) * (0.55 + 0.45*paint.Smooth(-0.06, 0.06, lip)*paint.Smooth(1, 0.82, max(side, -side)))
		return tile.Mix(lichen, paint.Smooth(0.55, 1, w.blotch.At(u, v))).Shade(light + 0.12*w.grit.At(u, v))
	})
}

// thatch paints layers of straw.
func (w wear) thatch(size int, straw paint.Color) *paint.Canvas {
	return paint.New(size, size, func(u, v float32) paint.Color {
		fibre := w.fibre.At(2*u, 2*v)
		_, t := paint.Split(v*5 + 0.45*w.fibre.At(u, v))
		return straw.Shade(0.5 + 0.42*fibre + 0.22*t + 0.18*w.blotch.At(u, v))
	})
}
