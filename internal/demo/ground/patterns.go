package ground

import "acdream/internal/demo/kit/paint"

// size is the width of every terrain image, in texels. It covers 12 m.
const size = 512

// patterns are the random tiles that all the textures share. None has features over about 2 m across:
// larger ones are what make a repeating texture show its grid from the air.
type patterns struct {
	broad, mottle, grain *paint.Noise
	swell, ripple        *paint.Noise
	slabs, stones        []paint.Cell
}

func newPatterns() *patterns {
	p := &patterns{
		broad:  paint.NewNoise(1, size, 7, 7, 5),
		mottle: paint.NewNoise(2, size, 22, 22, 4),
		grain:  paint.NewNoise(3, size, 128, 128, 3),
		swell:  paint.NewNoise(4, size, 7, 15, 3),
		ripple: paint.NewNoise(5, size, 17, 41, 2),
	}
	p.slabs, p.stones = p.cells(9, 0.08), p.cells(52, 0.012)
	return p
}

// cells tabulates a Voronoi pattern whose borders wander by the given distance.
func (p *patterns) cells(across int, wander float32) []paint.Cell {
	cells := make([]paint.Cell, size*size)
	for i := range cells {
		u, v := float32(i%size)/size, float32(i/size)/size
		cells[i] = paint.Voronoi(6, across, u+wander*p.broad.At(u, v), v+wander*p.broad.At(u+0.4, v+0.7))
	}
	return cells
}

func cellAt(cells []paint.Cell, u, v float32) paint.Cell {
	return cells[int(v*size)%size*size+int(u*size)%size]
}

// relief is the light and shade of a noise taken as bumps, about -1 to 1.
func relief(n *paint.Noise, u, v float32) float32 {
	const reach = 1.0 / size
	return 6 * (n.At(u-reach, v+reach) - n.At(u+reach, v-reach))
}
