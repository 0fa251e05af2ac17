package landscape

import (
	"math"

	"acdream/internal/outdoors/land"
)

// drainage says where the rain that falls on each sample of a height field goes.
type drainage struct {
	order   []int32 // the land, each sample after the one that it drains to
	down    []int32 // where each sample drains to; -1 at sea
	filled  field   // the heights, with every hollow filled to its brim
	areaKM2 field   // the land that drains through each sample
}

// drain floods the land upward from the sea, which is wherever inland is not positive.
func drain(heights, inland field, seed noise) drainage {
	side := heights.side
	d := drainage{down: make([]int32, side*side), filled: newField(side), areaKM2: newField(side)}
	steps := neighbours(side)
	// rising is filled with a slight tilt, so that water crosses a filled hollow toward its outlet.
	const unreached, tiltM = math.MaxFloat32, 0.002
	rising := make([]float32, side*side)
	for i, v := range inland.v {
		d.down[i] = -1
		if v > 0 {
			rising[i] = unreached
		}
	}
	var front queue
	reach := func(i, from int) {
		rising[i] = max(heights.v[i], rising[from]+tiltM)
		d.filled.v[i] = max(heights.v[i], d.filled.v[from])
		front.push(rising[i], i)
	}
	for i := range rising {
		for k := 0; k < len(steps) && rising[i] == unreached; k++ {
			if inland.v[i+steps[k]] <= 0 {
				reach(i, i+steps[k])
			}
		}
	}
	for len(front) > 0 {
		i := front.pop()
		d.order = append(d.order, int32(i))
		var steepest float32
		for k, step := range steps {
			j := i + step
			if rising[j] == unreached {
				reach(j, i)
			} else if drop := rising[i] - rising[j]; drop > 0 {
				// A random weight keeps streams from running dead straight along the grid.
				if s := drop / neighbourDistance(k) * (0.35 + seed.hash(8*i+k)); s > steepest {
					steepest, d.down[i] = s, int32(j)
				}
			}
		}
	}
	d.gather()
	return d
}

func (d drainage) gather() {
	sideKM := d.filled.step() * land.BlockSize / 1000
	for k := len(d.order) - 1; k >= 0; k-- {
		i := d.order[k]
		d.areaKM2.v[i] += sideKM * sideKM
		d.areaKM2.v[d.down[i]] += d.areaKM2.v[i]
	}
}

// A queue is a binary heap of grid indices by non-negative cost. Cost and index share one word, which makes
// it several times faster than container/heap and settles ties the same way every time.
type queue []uint64

func (q *queue) push(cost float32, i int) {
	item := uint64(math.Float32bits(cost))<<32 | uint64(i)
	*q = append(*q, item)
	h := *q
	at := len(h) - 1
	for ; at > 0 && h[(at-1)/2] > item; at = (at - 1) / 2 {
		h[at] = h[(at-1)/2]
	}
	h[at] = item
}

func (q *queue) pop() int {
	h := *q
	top, last := h[0], h[len(h)-1]
	*q = h[:len(h)-1]
	at := 0
	for child := 1; child < len(h)-1; child = 2*at + 1 {
		if h[child+1] < h[child] {
			child++
		}
		if h[child] >= last {
			break
		}
		h[at], at = h[child], child
	}
	h[at] = last
	return int(uint32(top))
}
