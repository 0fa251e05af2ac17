package geology

import (
	"math"
	"unsafe"
)

const (
	// springFlow is the least flow that makes a river.
	springFlow = 7
	// valleyCells is how far from its course a river shapes the ground.
	valleyCells = 0.62
	// tidalMetres is how far inland rivers are at sea level. It is beyond the
	// reach of coves, so none cuts into a river that is still falling.
	tidalMetres = coveMetres + 2500
)

// rivers are a field's watercourses, as straight reaches that sampling bends into meanders.
type rivers struct {
	points []riverPoint
	// The reaches near cell i start at the points near[first[i]:first[i+1]].
	first []uint32
	near  []uint16
}

type riverPoint struct {
	x, y  float32 // in cells
	level float32 // of the water, in metres
	half  float32 // of the width, in metres
	next  uint16  // downstream; itself at the mouth
}

func (r *rivers) bytes() int64 {
	return int64(cap(r.points))*int64(unsafe.Sizeof(riverPoint{})) + int64(4*len(r.first)+2*len(r.near))
}

// rivers traces the streams that are large enough, from their mouths up.
func (b *basin) rivers() rivers {
	var r rivers
	pointOf := make([]uint16, len(b.nodes)) // one more than the index
	add := func(i int32, level, flow float64) *riverPoint {
		jitter := b.field.detail + 2
		r.points = append(r.points, riverPoint{
			x:     float32(float64(int(i)%b.field.width) + 0.25*jitter.white(2*int(i))),
			y:     float32(float64(int(i)/b.field.width) + 0.25*jitter.white(2*int(i)+1)),
			level: float32(level),
			half:  float32(min(3.2*math.Sqrt(flow), 260)),
			next:  uint16(len(r.points)),
		})
		pointOf[i] = uint16(len(r.points))
		return &r.points[len(r.points)-1]
	}
	for _, i := range b.order {
		n := &b.nodes[i]
		if n.flow < springFlow || n.divide || len(r.points) > math.MaxUint16-16 {
			continue
		}
		if b.nodes[n.next].kind == seabed && !b.nodes[n.next].divide {
			// Carry the mouth out past the coves, so that no spit closes it.
			for at, flow := n.next, float64(n.flow); pointOf[at] == 0; at = b.seaward(at) {
				flow *= 1.6
				if p := add(at, 0, flow); pointOf[b.seaward(at)] == 0 {
					p.next++
				} else {
					p.next = pointOf[b.seaward(at)] - 1
				}
			}
		}
		if pointOf[n.next] == 0 {
			continue // it would cross a divide
		}
		next := pointOf[n.next] - 1
		level := n.metres()
		if r.points[next].level == 0 && b.field.cells[i].inland < tidalMetres {
			level = 0
		}
		add(i, level, float64(n.flow)).next = next
	}
	r.smooth()
	r.index(&b.field.grid)
	return r
}

// seaward returns the neighbour of a sea cell that is farthest out, or the cell itself once it is clear of the coves.
func (b *basin) seaward(i int32) int32 {
	cells, best := b.field.cells, i
	if cells[i].inland < -coveMetres {
		return i
	}
	for _, offset := range b.around {
		if to := i + offset; !b.nodes[to].divide && b.nodes[to].kind == seabed && cells[to].inland < cells[best].inland {
			best = to
		}
	}
	return best
}

// smooth rounds the grid's corners off each main stream, and narrows each spring to nothing.
func (r *rivers) smooth() {
	before := r.points
	r.points = make([]riverPoint, len(before))
	main := make([]*riverPoint, len(before)) // the widest that flows into each
	for i := range before {
		if p := &before[i]; int(p.next) != i && (main[p.next] == nil || p.half > main[p.next].half) {
			main[p.next] = p
		}
	}
	for i, p := range before {
		if up, down := main[i], &before[p.next]; up == nil {
			p.half = 0
		} else {
			p.x = 0.6*p.x + 0.2*(up.x+down.x)
			p.y = 0.6*p.y + 0.2*(up.y+down.y)
		}
		r.points[i] = p
	}
}

// index lists for each cell the reaches whose valleys touch it.
func (r *rivers) index(g *grid) {
	if len(r.points) == 0 {
		return
	}
	each := func(visit func(cell, point int)) {
		for i := range r.points {
			a := &r.points[i]
			b := &r.points[a.next]
			for y := int(min(a.y, b.y) - valleyCells); y <= int(max(a.y, b.y)+valleyCells); y++ {
				for x := int(min(a.x, b.x) - valleyCells); x <= int(max(a.x, b.x)+valleyCells); x++ {
					if _, square := nearestOn(a, b, float64(x)+0.5, float64(y)+0.5); math.Sqrt(square) < valleyCells+math.Sqrt2/2 {
						visit(y*g.width+x, i)
					}
				}
			}
		}
	}
	r.first = make([]uint32, g.width*g.height+1)
	each(func(cell, _ int) { r.first[cell]++ })
	for i := range len(r.first) - 1 {
		r.first[i+1] += r.first[i]
	}
	r.near = make([]uint16, r.first[len(r.first)-1])
	each(func(cell, point int) {
		r.first[cell]--
		r.near[r.first[cell]] = uint16(point)
	})
}

// nearestOn returns how far along a reach its nearest place to a point is, and the square of the distance.
func nearestOn(a, b *riverPoint, x, y float64) (along, square float64) {
	dx, dy := float64(b.x-a.x), float64(b.y-a.y)
	x, y = x-float64(a.x), y-float64(a.y)
	along = unit((x*dx + y*dy) / (dx*dx + dy*dy + 1e-12))
	x, y = x-along*dx, y-along*dy
	return along, x*x + y*y
}

// A valley is what the rivers nearby make of a point.
type valley struct {
	bank  float64 // metres from the water's edge, and negative in it
	half  float64 // the nearest river's half width
	level float64 // the water's height
	side  float64 // 0 on the valley's floor, 1 where no river matters
}

const noBank = valleyCells * cellMetres

// meander moves a point, so that the straight reaches wind. The whole valley
// moves with its river and nothing folds, so the water still only falls.
func (f *Field) meander(x, y, spacing float64) (float64, float64) {
	for _, bend := range [...]struct{ metres, swing float64 }{{2900, 0.3}, {830, 0.36}, {190, 0.15}} {
		shown := bend.swing * visible(bend.metres, spacing)
		if shown == 0 {
			break
		}
		cells := bend.metres / cellMetres
		dx, dy := (f.detail + 3).pair(turn(x, y, 1/cells))
		x += dx * shown * cells
		y += dy * shown * cells
	}
	return x, y
}

// valleyAt takes a point that has been through meander.
func (f *Field) valleyAt(x, y float64) valley {
	v := valley{bank: noBank, side: 1}
	r := &f.rivers
	if r.first == nil {
		return v
	}
	cell := int(y)*f.width + int(x)
	var weights float64
	for _, i := range r.near[r.first[cell]:r.first[cell+1]] {
		a := &r.points[i]
		b := &r.points[a.next]
		along, square := nearestOn(a, b, x, y)
		if square >= valleyCells*valleyCells {
			continue
		}
		metres := math.Sqrt(square) * cellMetres
		// A tributary keeps its own width up to the confluence.
		half := mix(float64(a.half), float64(min(b.half, a.half*1.3+9)), along)
		if metres-half < v.bank {
			v.bank, v.half = metres-half, half
		}
		if side := (metres - 2*half) / (noBank - 2*half); side < v.side {
			v.side = side
		}
		// On a river's middle line its own level outweighs all others.
		weight := (valleyCells*valleyCells - square) / (square + 1e-9)
		weight *= weight
		weights += weight
		v.level += weight * mix(float64(a.level), float64(b.level), along)
	}
	if weights > 0 {
		v.level /= weights
	}
	v.side = unit(v.side)
	return v
}
