package landscape

// noise is a seed for smooth random values over the map. Adding to it gives an unrelated pattern.
type noise uint32

// hash gives a value in [0,1) that is unrelated from one i to the next.
func (n noise) hash(i int) float32 {
	return float32(mix(uint32(n)*0x9E3779B9+uint32(i))>>8) / (1 << 24)
}

func mix(h uint32) uint32 {
	h = (h ^ h>>16) * 0x7FEB352D
	h = (h ^ h>>15) * 0x846CA68B
	return h ^ h>>16
}

// at is gradient noise in about [-1,1], with features the given number of landblocks across.
func (n noise) at(p point, size float32) float32 {
	// The lattice is turned so that it never lines up with the terrain's grid, and shifted to stay positive.
	x, y := (0.8*p.x+0.6*p.y+64)/size, (0.8*p.y-0.6*p.x+256)/size
	ix, iy := uint32(x), uint32(y)
	s, t := x-float32(ix), y-float32(iy)
	corner := func(dx, dy uint32, s, t float32) float32 {
		h := mix(uint32(n)*0x9E3779B9 + (ix+dx)*0x1B873593 + (iy+dy)*0x85EBCA6B)
		return float32(int16(h))*s + float32(int16(h>>16))*t
	}
	u, v := s*s*(3-2*s), t*t*(3-2*t)
	south := lerp(corner(0, 0, s, t), corner(1, 0, s-1, t), u)
	north := lerp(corner(0, 1, s, t-1), corner(1, 1, s-1, t-1), u)
	return lerp(south, north, v) / (1 << 14)
}

// fractal sums octaves, each half the size and strength of the last.
func (n noise) fractal(p point, size float32, octaves int) float32 {
	sum, strength := float32(0), float32(0.8)
	for o := range noise(octaves) {
		sum += strength * (n+o<<8).at(p, size)
		size, strength = size*0.49, strength*0.5
	}
	return sum
}

// cone rises from 0 to as much as 1 at scattered sharp points, about the given distance apart.
func (n noise) cone(p point, size float32) float32 {
	p = p.times(1 / size)
	var highest float32
	for k := range 9 {
		x, y := int(p.x)+k%3-1, int(p.y)+k/3-1
		cell := 3 * (x<<10 + y)
		tip := point{float32(x) + n.hash(cell), float32(y) + n.hash(cell+1)}
		highest = max(highest, lerp(0.75, 1, n.hash(cell+2))-p.to(tip))
	}
	return highest
}

// bend moves p by up to about the given distance, so that what is drawn through it wanders.
func (n noise) bend(p point, size, distance float32) point {
	return p.plus(point{n.fractal(p, size, 2), (n + 1<<16).fractal(p, size, 2)}.times(distance))
}

// The patterns drawn from a world's seed.
const (
	coastNoise noise = iota << 24
	coastBend
	isletNoise
	rangeBend
	hillNoise
	reliefNoise
	flowNoise
	basinNoise
	rollNoise
	cragNoise
	riverBend
	rainNoise
	woodNoise
	gladeNoise
	speciesNoise
	patchNoise
	roadNoise
	hornNoise
	valleyBend
	mesaNoise
)
