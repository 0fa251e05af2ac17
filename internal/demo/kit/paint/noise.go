package paint

import "slices"

// Hash returns a number in [0, 1) that depends only on its arguments.
func Hash(seed uint32, x, y int) float32 {
	h := seed*0x9E3779B1 + uint32(x)*0x85EBCA77 + uint32(y)*0xC2B2AE3D
	h = (h ^ h>>15) * 0x2C1B3C6D
	h = (h ^ h>>12) * 0x297A2D39
	return float32((h^h>>15)>>8) / (1 << 24)
}

// Noise is a tile of fractal noise. It is a table because many textures share
// one, and a look-up costs a tenth of working out the octaves.
type Noise struct {
	size   int
	values []float32
}

// NewNoise returns a tile of size² values stretched to span 0 to 1. The size
// is a power of two. The first octave has cellsU by cellsV bumps, and each
// further one twice as many each way.
func NewNoise(seed uint32, size, cellsU, cellsV, octaves int) *Noise {
	n := &Noise{size: size, values: make([]float32, size*size)}
	weight := float32(1)
	for o := range octaves {
		n.addOctave(seed+uint32(o)*7919, cellsU<<o, cellsV<<o, weight)
		weight *= 0.6
	}
	lo, hi := slices.Min(n.values), slices.Max(n.values)
	scale := 1 / max(hi-lo, 1e-6)
	for i, x := range n.values {
		n.values[i] = (x - lo) * scale
	}
	return n
}

func (n *Noise) addOctave(seed uint32, cellsU, cellsV int, weight float32) {
	// Octaves start at different places, or their lattices would line up into a grid.
	shiftU, shiftV := Hash(seed, -1, 0), Hash(seed, 0, -1)
	lattice := make([]float32, cellsU+2)
	for y := range n.size {
		j, t := Split(float32(y*cellsV)/float32(n.size) + shiftV)
		t = Smooth(0, 1, t)
		for i := range lattice {
			above, below := Hash(seed, i%cellsU, j%cellsV), Hash(seed, i%cellsU, (j+1)%cellsV)
			lattice[i] = weight * (above + (below-above)*t)
		}
		for x := range n.size {
			i, s := Split(float32(x*cellsU)/float32(n.size) + shiftU)
			n.values[y*n.size+x] += lattice[i] + (lattice[i+1]-lattice[i])*s*s*(3-2*s)
		}
	}
}

// At returns the value nearest to a point. Whole multiples of u and v still tile.
func (n *Noise) At(u, v float32) float32 {
	size, mask := float32(n.size), n.size-1
	return n.values[floor(v*size)&mask*n.size+floor(u*size)&mask]
}

// Cell describes a point of a Voronoi pattern, in units of the pattern's spacing.
type Cell struct {
	Near float32 // distance to the cell's centre
	Edge float32 // 0 on the border, growing inwards
	Tone float32 // in [0, 1), the same all over the cell
}

// Voronoi returns the cell at a point of a tile with cells² of them.
func Voronoi(seed uint32, cells int, u, v float32) Cell {
	x, s := Split(u * float32(cells))
	y, t := Split(v * float32(cells))
	first, second, tone := float32(9), float32(9), float32(0)
	for dy := -1; dy <= 1; dy++ {
		j := wrap(y+dy, cells)
		for dx := -1; dx <= 1; dx++ {
			// One hash gives both offsets: its high digits and its low ones.
			h := Hash(seed, wrap(x+dx, cells), j)
			_, low := Split(h * 256)
			a, b := float32(dx)+0.1+0.8*h-s, float32(dy)+0.1+0.8*low-t
			switch d := a*a + b*b; {
			case d < first:
				first, second, tone = d, first, h
			case d < second:
				second = d
			}
		}
	}
	_, tone = Split(tone * 4096)
	near := sqrt(first)
	return Cell{Near: near, Edge: sqrt(second) - near, Tone: tone}
}
