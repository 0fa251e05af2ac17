package far

import (
	"math"
	"math/rand/v2"
)

// GrainSize is the side of the grain.
const GrainSize = 256

// Grain returns a mip chain of RGBA noise that repeats, for shaders to roughen
// ground and ripple water with. About 128, it holds the slope of one field in x
// and y, that field, and another.
func Grain() [][]byte {
	one, other := noise(1), noise(2)
	at := func(x, y int) float32 { return one[y&(GrainSize-1)*GrainSize+x&(GrainSize-1)] }
	texels := make([]byte, 0, 4*len(one))
	for i := range one {
		const steepness = 2.2
		x, y := i%GrainSize, i/GrainSize
		for _, value := range [4]float32{steepness * (at(x+1, y) - at(x-1, y)), steepness * (at(x, y+1) - at(x, y-1)), one[i], other[i]} {
			texels = append(texels, uint8(min(max(128+0xFF*value, 0), 0xFF)))
		}
	}
	return Chain(texels, GrainSize, 4)
}

// noise sums five octaves of random heights, smoothed between the points of ever finer grids.
func noise(seed uint64) []float32 {
	random := rand.New(rand.NewPCG(seed, 0))
	field := make([]float32, GrainSize*GrainSize)
	strength := float32(0.55)
	for cells := 8; cells < GrainSize; cells *= 2 {
		grid := make([]float32, cells*cells)
		for i := range grid {
			grid[i] = strength * (random.Float32() - 0.5)
		}
		step := GrainSize / cells
		ease := make([]float32, step)
		for i := range ease {
			ease[i] = float32(1-math.Cos(math.Pi*float64(i)/float64(step))) / 2
		}
		for y := range GrainSize {
			south, north, t := grid[y/step*cells:], grid[(y/step+1)%cells*cells:], ease[y%step]
			for cell := range cells {
				next := (cell + 1) % cells
				west, east := south[cell]+t*(north[cell]-south[cell]), south[next]+t*(north[next]-south[next])
				for i, s := range ease {
					field[y*GrainSize+cell*step+i] += west + s*(east-west)
				}
			}
		}
		strength *= 0.62
	}
	return field
}
