package geom

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// Abs is math.Abs without the trip through float64.
func Abs(x float32) float32 { return math.Float32frombits(math.Float32bits(x) &^ (1 << 31)) }

// Farther returns the greater magnitude. It compares bits, as the built-in max must look out for NaN.
func Farther(a, b float32) float32 {
	return math.Float32frombits(max(math.Float32bits(a)<<1, math.Float32bits(b)<<1) >> 1)
}

// Sqrt is math.Sqrt for float32, which compiles to one instruction.
func Sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }

// Gap returns how far x is outside the range from low to high.
func Gap(x, low, high float32) float32 {
	// The built-in max is slower, for the sake of NaN and negative zero.
	switch {
	case x < low:
		return low - x
	case x > high:
		return x - high
	}
	return 0
}

// Distance returns how far p is from the nearest point of b.
func (b Box) Distance(p mgl32.Vec3) float32 {
	x, y, z := Gap(p[0], b.Min[0], b.Max[0]), Gap(p[1], b.Min[1], b.Max[1]), Gap(p[2], b.Min[2], b.Max[2])
	return Sqrt(x*x + y*y + z*z)
}

// Beyond reports whether all of b is farther from p than a distance. It is quicker than Distance.
func (b *Box) Beyond(p *mgl32.Vec3, metres float32) bool {
	x, y, z := Gap(p[0], b.Min[0], b.Max[0]), Gap(p[1], b.Min[1], b.Max[1]), Gap(p[2], b.Min[2], b.Max[2])
	return x*x+y*y+z*z > metres*metres
}
