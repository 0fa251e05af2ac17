package landscape

import "math"

// A point is a place on the map, in landblocks east and north of its south-west corner.
type point struct{ x, y float32 }

func (p point) plus(q point) point    { return point{p.x + q.x, p.y + q.y} }
func (p point) minus(q point) point   { return point{p.x - q.x, p.y - q.y} }
func (p point) times(k float32) point { return point{p.x * k, p.y * k} }
func (p point) dot(q point) float32   { return p.x*q.x + p.y*q.y }
func (p point) to(q point) float32    { return sqrt(p.minus(q).dot(p.minus(q))) }

// toSegment returns the distance to the segment ab.
func (p point) toSegment(a, b point) float32 {
	ab := b.minus(a)
	along := clamp(p.minus(a).dot(ab)/(ab.dot(ab)+1e-9), 1)
	return p.to(a.plus(ab.times(along)))
}

// A stroke is a line of some width drawn on the map: a land mass, a range, a valley.
type stroke struct {
	radius float32
	path   []point
}

// depth is how far inside the stroke p lies; negative outside.
func (s stroke) depth(p point) float32 {
	nearest := p.to(s.path[0])
	for i := 1; i < len(s.path); i++ {
		nearest = min(nearest, p.toSegment(s.path[i-1], s.path[i]))
	}
	return s.radius - nearest
}

// weight falls smoothly from 1 on the stroke's line to 0 at its edge.
func (s stroke) weight(p point) float32 { return ramp(0, s.radius, s.depth(p)) }

func lerp(a, b, t float32) float32 { return a + (b-a)*t }
func sqrt(v float32) float32       { return float32(math.Sqrt(float64(v))) }
func abs(v float32) float32        { return math.Float32frombits(math.Float32bits(v) &^ (1 << 31)) }

// clamp limits v to the range from 0 to high.
func clamp(v, high float32) float32 {
	if v < 0 {
		return 0
	}
	if v > high {
		return high
	}
	return v
}

// ramp goes smoothly from 0 at v = from to 1 at v = to.
func ramp(from, to, v float32) float32 {
	t := clamp((v-from)/(to-from), 1)
	return t * t * (3 - 2*t)
}
