package geology

import (
	"math"
	"unsafe"
)

const (
	// springFlow is the least flow that makes a river.
	springFlow = 5.5
	// valleyCells is how far from its course a river shapes the ground.
	valleyCells = 0.62
	// meanderCells is the farthest that meander moves a point.
	meanderCells = 0.17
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
	// Half the width in metres, here and at the next point.
	half, endHalf uint8
	next          uint16 // downstream; itself at the mouth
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
			half:  uint8(min(3.5*math.Sqrt(flow), math.MaxUint8)),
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
		if b.field.cells[i].inland < tidalMetres {
			if r.points[next].level > 0 {
				continue // it passes the sea on its way to another coast
			}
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
		up, down := main[i], &before[p.next]
		// A tributary keeps its own width up to the confluence.
		p.endHalf = p.half
		if main[p.next] == &before[i] {
			p.endHalf = down.half
		}
		if up == nil {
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
	const reach = valleyCells + meanderCells
	type touch struct{ cell, point uint32 }
	touches := make([]touch, 0, 10*len(r.points))
	r.first = make([]uint32, g.width*g.height+1)
	for i := range r.points {
		a := &r.points[i]
		b := &r.points[a.next]
		for y := int(min(a.y, b.y) - reach); y <= int(max(a.y, b.y)+reach); y++ {
			for x := int(min(a.x, b.x) - reach); x <= int(max(a.x, b.x)+reach); x++ {
				if _, square := nearestOn(a, b, float64(x)+0.5, float64(y)+0.5); math.Sqrt(square) < reach+math.Sqrt2/2 {
					touches = append(touches, touch{uint32(y*g.width + x), uint32(i)})
					r.first[y*g.width+x]++
				}
			}
		}
	}
	for i := range len(r.first) - 1 {
		r.first[i+1] += r.first[i]
	}
	r.near = make([]uint16, len(touches))
	for _, t := range touches {
		r.first[t.cell]--
		r.near[r.first[t.cell]] = uint16(t.point)
	}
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

// wind moves a point by up to half a cell, so that the grid's ridges and valleys do not run straight.
func (f *Field) wind(x, y float64) (float64, float64) {
	dx, dy := (f.detail + 3).pair(turn(x, y, 0.8))
	return x + 0.62*dx, y + 0.62*dy
}

// meander moves a point, so that straight reaches loop. A shear never folds
// the plane, so no river crosses itself and its water still only falls.
func (f *Field) meander(x, y, rugged, spacing float64) (float64, float64) {
	const long, short = 1500.0 / cellMetres, 520.0 / cellMetres
	swing := (0.14 - 0.08*rugged) * visible(long*cellMetres, spacing)
	drift, vigour := (f.detail + 8).pair(turn(x, y, 0.9))
	x += swing * long * (0.9 + vigour) * wave(y/long+drift)
	y += swing * long * (0.9 - vigour) * wave(x/long-drift)
	swing *= 0.36 * visible(short*cellMetres, spacing)
	along := swing * short * (0.7 + drift) * wave((x+y)*(0.7/short)+vigour)
	across := swing * short * (0.7 - drift) * wave((x-y)*(0.7/short)-vigour)
	return x + along + across, y - along + across
}

// valleyAt takes a point that has been through wind.
func (f *Field) valleyAt(x, y, rugged, spacing float64) valley {
	v := valley{bank: noBank, side: 1}
	r := &f.rivers
	if r.first == nil {
		return v
	}
	cell := int(y)*f.width + int(x)
	near := r.near[r.first[cell]:r.first[cell+1]]
	if len(near) == 0 {
		return v
	}
	x, y = f.meander(x, y, rugged, spacing)
	var weights float64
	for _, i := range near {
		a := &r.points[i]
		b := &r.points[a.next]
		along, square := nearestOn(a, b, x, y)
		if square >= valleyCells*valleyCells {
			continue
		}
		metres := math.Sqrt(square) * cellMetres
		half := mix(float64(a.half), float64(a.endHalf), along)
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
