package geology

import (
	"math"
	"math/rand/v2"

	"github.com/go-gl/mathgl/mgl64"
)

// A noise is one of many unrelated smooth random functions. Its values lie
// within ±1, and change over about one unit.
type noise uint32

// Odd constants that spread a lattice's coordinates over a hash's bits.
const (
	spreadX = 0x8DA6B343
	spreadY = 0xD8163841
	spreadZ = 0xCB1AB31F
	stir    = 0x9E3779B1
)

var (
	onSphere = [256]mgl64.Vec3(spiral(256))
	onCircle = func() (points [256][2]float64) {
		for i := range points {
			points[i][0], points[i][1] = math.Sincos(float64(i) * goldenAngle)
		}
		return points
	}()
)

const goldenAngle = 2 * math.Pi / (math.Phi * math.Phi)

// spiral spreads n directions evenly over the sphere.
func spiral(n int) []mgl64.Vec3 {
	points := make([]mgl64.Vec3, n)
	for i := range points {
		z := 1 - (2*float64(i)+1)/float64(n)
		sin, cos := math.Sincos(float64(i) * goldenAngle)
		r := math.Sqrt(1 - z*z)
		points[i] = mgl64.Vec3{r * cos, r * sin, z}
	}
	return points
}

// scramble hashes a sum of spread coordinates. Its high bits are the best.
func scramble(h uint32) uint32 { return (h ^ h>>15) * stir }

// split returns a coordinate's floor, give or take a constant, and its fraction.
// math.Floor may be a call on amd64, which spills every register.
func split(v float64) (uint32, float64) {
	const bias = 1 << 22
	v += bias
	whole := int64(v)
	return uint32(whole), v - float64(whole)
}

// solid is gradient noise in space.
func (n noise) solid(x, y, z float64) float64 {
	ix, x := split(x)
	iy, y := split(y)
	iz, z := split(z)
	h := uint32(n) + ix*spreadX + iy*spreadY + iz*spreadZ
	corner := func(h uint32, x, y, z float64) float64 {
		g := &onSphere[scramble(h)>>24]
		return g[0]*x + g[1]*y + g[2]*z
	}
	u, v := ease(x), ease(y)
	front := mix(
		mix(corner(h, x, y, z), corner(h+spreadX, x-1, y, z), u),
		mix(corner(h+spreadY, x, y-1, z), corner(h+spreadX+spreadY, x-1, y-1, z), u), v)
	h += spreadZ
	back := mix(
		mix(corner(h, x, y, z-1), corner(h+spreadX, x-1, y, z-1), u),
		mix(corner(h+spreadY, x, y-1, z-1), corner(h+spreadX+spreadY, x-1, y-1, z-1), u), v)
	return mix(front, back, ease(z))
}

// fractal sums octaves of solid noise, each twice as fine as the last and gain
// times as strong.
func (n noise) fractal(p *mgl64.Vec3, frequency float64, octaves int, gain float64) float64 {
	x, y, z := p[0]*frequency+0.31, p[1]*frequency+0.57, p[2]*frequency+0.79
	sum, strength := 0.0, 1.0
	for range octaves {
		sum += strength * n.solid(x, y, z)
		strength *= gain
		// A turn keeps the octaves' lattices from lining up.
		x, y, z = 1.6*y+1.2*z, 0.72*y-1.6*x-0.96*z, 1.28*z-1.2*x-0.96*y
	}
	return sum
}

// pair is two unrelated gradient noises in the plane, for little more than the cost of one.
func (n noise) pair(x, y float64) (first, second float64) {
	ix, x := split(x)
	iy, y := split(y)
	h := uint32(n) + ix*spreadX + iy*spreadY
	corner := func(h uint32, x, y float64) (float64, float64) {
		h = scramble(h)
		f, g := &onCircle[h>>24], &onCircle[uint8(h>>16)]
		return f[0]*x + f[1]*y, g[0]*x + g[1]*y
	}
	a0, a1 := corner(h, x, y)
	b0, b1 := corner(h+spreadX, x-1, y)
	c0, c1 := corner(h+spreadY, x, y-1)
	d0, d1 := corner(h+spreadX+spreadY, x-1, y-1)
	u, v := ease(x), ease(y)
	return mix(mix(a0, b0, u), mix(c0, d0, u), v), mix(mix(a1, b1, u), mix(c1, d1, u), v)
}

// flat is gradient noise in the plane.
func (n noise) flat(x, y float64) float64 {
	ix, x := split(x)
	iy, y := split(y)
	h := uint32(n) + ix*spreadX + iy*spreadY
	corner := func(h uint32, x, y float64) float64 {
		g := &onCircle[scramble(h)>>24]
		return g[0]*x + g[1]*y
	}
	u := ease(x)
	return mix(
		mix(corner(h, x, y), corner(h+spreadX, x-1, y), u),
		mix(corner(h+spreadY, x, y-1), corner(h+spreadX+spreadY, x-1, y-1), u), ease(y))
}

// rough is two unrelated noises in the plane, within ±0.5, for a third of the
// cost of pair. It is creased along a lattice of triangles, so suits colours and not heights.
func (n noise) rough(x, y float64) (first, second float64) {
	const bits = 20
	const one = 1 << bits
	u, v := int64((x+0.577*y)*one), int64(y*(1.155*one))
	h := uint32(n) + uint32(u>>bits)*spreadX + uint32(v>>bits)*spreadY
	u, v = u&(one-1), v&(one-1)
	third := uint32(spreadX)
	if u < v {
		u, v, third = v, u, spreadY
	}
	// Each half of a word holds one of the noises.
	corner := func(h uint32) int64 {
		h = scramble(h)
		return int64(h>>24)<<32 | int64(h>>16&0xFF)
	}
	sum := corner(h)*(one-u) + corner(h+third)*(u-v) + corner(h+spreadX+spreadY)*v
	return float64(sum>>32)*(1.0/(255*one)) - 0.5, float64(uint32(sum))*(1.0/(255*one)) - 0.5
}

// white is an unrelated number from -1 to 1 for each i.
func (n noise) white(i int) float64 {
	return float64(int32(scramble(scramble(uint32(n)+uint32(i)*spreadX)))) / (1 << 31)
}

// turn rotates a point of the plane and scales it, from one octave to the next.
func turn(x, y, scale float64) (float64, float64) {
	return (0.8*x - 0.6*y) * scale, (0.6*x + 0.8*y) * scale
}

// An angle is in turns of 2³², so that it wraps by itself.
type angle int32

const quarterTurn angle = 1 << 30

func angleOf(turns float64) angle { return angle(int64(turns * (1 << 32))) }

// sin is close to the sine times 2³⁰.
func (a angle) sin() int64 {
	t := int64(a)
	sign := t >> 63
	return t * (1<<31 - (t ^ sign)) >> 30
}

// wave is close to the sine of an angle in turns.
func wave(turns float64) float64 { return float64(angleOf(turns).sin()) * (1.0 / (1 << 30)) }

// A warp bends space by a sum of waves, so that how far and how fast it does so have exact bounds.
type warp struct {
	waves [12]struct {
		along, push mgl64.Vec3
		phase       float64
	}
	farthest float64 // that it moves a point
	stretch  float64 // the most that it multiplies a distance by
}

// newWarp has waves from the longest down to an eighth of that, each as steep as the next.
func newWarp(random *rand.Rand, longest, steepness float64) warp {
	w := warp{stretch: 1}
	for i := range w.waves {
		length := longest * math.Exp2(-3*float64(i)/float64(len(w.waves)-1))
		along := randomDirection(random)
		w.waves[i].along = along.Mul(1 / length)
		w.waves[i].push = along.Cross(randomDirection(random)).Normalize().Mul(steepness * length / 8)
		w.waves[i].phase = random.Float64()
		w.farthest += steepness * length / 8
		w.stretch += steepness
	}
	return w
}

func (w *warp) bend(p *mgl64.Vec3) mgl64.Vec3 {
	x, y, z := p[0], p[1], p[2]
	for i := range w.waves {
		v := &w.waves[i]
		s := wave(p[0]*v.along[0] + p[1]*v.along[1] + p[2]*v.along[2] + v.phase)
		x += s * v.push[0]
		y += s * v.push[1]
		z += s * v.push[2]
	}
	return mgl64.Vec3{x, y, z}
}

func randomDirection(random *rand.Rand) mgl64.Vec3 {
	return mgl64.Vec3{random.NormFloat64(), random.NormFloat64(), random.NormFloat64()}.Normalize()
}

func mix(a, b, t float64) float64 { return a + (b-a)*t }

func ease(t float64) float64 { return t * t * (3 - 2*t) }

// unit clamps t to 0..1. The built-in min and max mind NaNs and signed zeros, and are slower.
func unit(t float64) float64 {
	if t < 0 {
		return 0
	}
	if t > 1 {
		return 1
	}
	return t
}

// step eases from 0 where v is from to 1 where it is to.
func step(from, to, v float64) float64 { return ease(unit((v - from) * (1 / (to - from)))) }

// softMin is the lesser of a and b, rounded off where they are within width of each other.
func softMin(a, b, width float64) float64 {
	t := unit(0.5 + (b-a)/(2*width))
	return mix(b, a, t) - width*t*(1-t)
}

// dot and chord take pointers because Go keeps arrays in memory, and copying them shows in profiles.
func dot(a, b *mgl64.Vec3) float64 { return a[0]*b[0] + a[1]*b[1] + a[2]*b[2] }

// chord is the straight distance in metres between two directions' points at sea level.
func chord(a, b *mgl64.Vec3) float64 {
	x, y, z := a[0]-b[0], a[1]-b[1], a[2]-b[2]
	return Radius * math.Sqrt(x*x+y*y+z*z)
}
