package landscape

import (
	"math"
	"runtime"

	"github.com/sourcegraph/conc"

	"acdream/internal/outdoors/land"
)

// A field is a square grid of values that spans the whole map, stored west to east in rows from the south.
type field struct {
	side int
	v    []float32
}

func newField(side int) field { return field{side, make([]float32, side*side)} }

// fieldOf samples f, which takes landblock coordinates, on a grid.
func fieldOf(side int, f func(p point) float32) field {
	out := newField(side)
	out.update(func(_ int, p point) float32 { return f(p) })
	return out
}

// update replaces each value, on all cores.
func (f field) update(value func(i int, p point) float32) {
	step := f.step()
	eachRow(f.side, func(y int) {
		for x := range f.side {
			i := y*f.side + x
			f.v[i] = value(i, point{float32(x) * step, float32(y) * step})
		}
	})
}

// step is the grid's spacing in landblocks.
func (f field) step() float32 { return land.Blocks / float32(f.side-1) }

func (f field) pointOf(i int) point {
	return point{float32(i%f.side) * f.step(), float32(i/f.side) * f.step()}
}

// near returns the index of the sample nearest to p.
func (f field) near(p point) int {
	x, y := int(p.x/f.step()+0.5), int(p.y/f.step()+0.5)
	return min(max(y, 0), f.side-1)*f.side + min(max(x, 0), f.side-1)
}

// at interpolates bilinearly.
func (f field) at(p point) float32 {
	last := float32(f.side) - 1.001
	x, y := clamp(p.x/f.step(), last), clamp(p.y/f.step(), last)
	i := int(y)*f.side + int(x)
	s, t := x-float32(int(x)), y-float32(int(y))
	return lerp(lerp(f.v[i], f.v[i+1], s), lerp(f.v[i+f.side], f.v[i+f.side+1], s), t)
}

// doubled halves the spacing. Cubic midpoints leave no creases along the old grid.
func (f field) doubled() field {
	out := newField(2*f.side - 1)
	midpoint := func(v []float32, stride, k int) float32 {
		at := func(k int) float32 { return v[min(max(k, 0), f.side-1)*stride] }
		return (9*(at(k)+at(k+1)) - at(k-1) - at(k+2)) / 16
	}
	eachRow(f.side, func(y int) {
		from, to := f.v[y*f.side:], out.v[2*y*out.side:]
		for x := range f.side - 1 {
			to[2*x], to[2*x+1] = from[x], midpoint(from, 1, x)
		}
		to[out.side-1] = from[f.side-1]
	})
	eachRow(f.side-1, func(y int) {
		for x := range out.side {
			out.v[(2*y+1)*out.side+x] = midpoint(out.v[x:], 2*out.side, y)
		}
	})
	return out
}

// blurred averages each value with its four neighbours.
func (f field) blurred() field {
	out := newField(f.side)
	copy(out.v, f.v)
	eachRow(f.side-2, func(y int) {
		for i := (y+1)*f.side + 1; i < (y+2)*f.side-1; i++ {
			out.v[i] = (f.v[i] + f.v[i-1] + f.v[i+1] + f.v[i-f.side] + f.v[i+f.side]) / 5
		}
	})
	return out
}

// around visits the samples within a square of the given half-width about c.
func (f field) around(c point, reach float32, visit func(i int, p point)) {
	step := f.step()
	low, high := f.near(point{c.x - reach, c.y - reach}), f.near(point{c.x + reach, c.y + reach})
	for y := low / f.side; y <= high/f.side; y++ {
		for x := low % f.side; x <= high%f.side; x++ {
			visit(y*f.side+x, point{float32(x) * step, float32(y) * step})
		}
	}
}

// neighbours gives the index offsets of the eight neighbours in a grid, the four diagonal ones last.
func neighbours(side int) [8]int {
	return [8]int{1, side, -1, -side, side + 1, side - 1, -side - 1, 1 - side}
}

// neighbourDistance is the length of each step of neighbours.
func neighbourDistance(k int) float32 {
	if k < 4 {
		return 1
	}
	return math.Sqrt2
}

// eachRow shares rows among the cores. Rows must not depend on one another.
func eachRow(rows int, do func(y int)) {
	var wg conc.WaitGroup // whose Wait passes a panic on to our supervisor
	workers := runtime.GOMAXPROCS(0)
	for w := range workers {
		wg.Go(func() {
			for y := w; y < rows; y += workers {
				do(y)
			}
		})
	}
	wg.Wait()
}
