package effects

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/geom"
)

// The types of particle. In the game's own names, L is the emitter's frame and
// G the world's, for the velocity, the acceleration and the rotation.
const (
	still = 1 + iota
	localVelocity
	parabolicLVGA
	parabolicLVGAGR
	swarm
	explode
	implode
	parabolicLVLA
	parabolicLVLALR
	parabolicGVGA
	parabolicGVGAGR
	globalVelocity
)

// The game keeps a particle's scale within these.
const minScale, maxScale = 0.1, 10

// Particle is one particle at one moment.
type Particle struct {
	// Offset is from the part or object that emits it, along the world's axes.
	Offset mgl32.Vec3
	// Spin turns it from the emitter's rotation, about the world's axes, by its length in radians.
	Spin           mgl32.Vec3
	Scale, Opacity float32
}

// dice is a stream of random numbers that costs nothing to seed.
type dice uint64

func (d *dice) next() uint64 {
	*d += 0x9E3779B97F4A7C15 // SplitMix64
	x := uint64(*d)
	x = (x ^ x>>30) * 0xBF58476D1CE4E5B9
	x = (x ^ x>>27) * 0x94D049BB133111EB
	return x ^ x>>31
}

// with returns a stream that has nothing in common with that of any other n.
func (d dice) with(n uint64) dice {
	d ^= dice(n * 0xD1342543DE82EF95)
	return dice(d.next())
}

func (d *dice) between(low, high float32) float32 {
	return low + (high-low)*float32(d.next()>>40)/(1<<24)
}

func (d *dice) about(middle, spread float32) float32 { return d.between(middle-spread, middle+spread) }

// launch is what is drawn for a particle at its birth.
type launch struct {
	start, a, b, c mgl32.Vec3
}

func newLaunch(e *dat.ParticleEmitter, d *dice, origin mgl32.Vec3, frame *mgl32.Mat3) launch {
	// Particles start on a ring round OffsetDir, or on a sphere if that is zero.
	way := mgl32.Vec3{d.about(0, 1), d.about(0, 1), d.about(0, 1)}
	way = unit(way.Sub(e.OffsetDir.Mul(e.OffsetDir.Dot(way))))
	l := launch{
		start: frame.Mul3x1(origin.Add(way.Mul(d.between(e.MinOffset, e.MaxOffset)))),
		a:     e.A.Mul(d.between(e.MinA, e.MaxA)),
		b:     e.B.Mul(d.between(e.MinB, e.MaxB)),
		c:     e.C.Mul(d.between(e.MinC, e.MaxC)),
	}
	switch e.ParticleType {
	case localVelocity, parabolicLVGA, parabolicLVGAGR, swarm:
		l.a = frame.Mul3x1(l.a)
	case parabolicLVLA, parabolicLVLALR:
		l.a, l.b, l.c = frame.Mul3x1(l.a), frame.Mul3x1(l.b), frame.Mul3x1(l.c)
	case explode:
		heading, pitch := d.about(0, math.Pi), d.about(0, math.Pi)
		l.c = unit(times(l.c, mgl32.Vec3{cos(heading) * cos(pitch), sin(heading) * cos(pitch), sin(pitch)}))
	case implode:
		l.start = times(l.start, l.c)
	}
	return l
}

// fly returns where a particle is after t seconds, and how it has turned.
func (l *launch) fly(kind uint32, t float32) (offset, spin mgl32.Vec3) {
	var moved mgl32.Vec3
	switch kind {
	case localVelocity, globalVelocity:
		moved = l.a.Mul(t)
	case parabolicLVGAGR, parabolicLVLALR, parabolicGVGAGR:
		spin = l.c.Mul(t)
		fallthrough
	case parabolicLVGA, parabolicLVLA, parabolicGVGA:
		moved = l.a.Add(l.b.Mul(t / 2)).Mul(t)
	case swarm:
		moved = l.a.Mul(t).Add(times(l.c, mgl32.Vec3{cos(l.b[0] * t), sin(l.b[1] * t), cos(l.b[2] * t)}))
	case explode:
		velocity := l.c.Mul(l.a[0]).Add(mgl32.Vec3{0, 0, l.a[2]})
		moved = velocity.Add(l.b.Mul(t)).Mul(t)
	case implode:
		moved = l.start.Mul(cos(l.a[0] * t)).Add(l.b.Mul(t * t))
	}
	return l.start.Add(moved), spin
}

// farthest bounds the offset that fly returns within t seconds.
func farthest(e *dat.ParticleEmitter, origin mgl32.Vec3, t float32) float32 {
	most := func(low, high float32) float32 { return max(geom.Abs(low), geom.Abs(high)) }
	start := origin.Len() + most(e.MinOffset, e.MaxOffset)
	a, b, c := e.A.Len()*most(e.MinA, e.MaxA), e.B.Len()*most(e.MinB, e.MaxB), e.C.Len()*most(e.MinC, e.MaxC)
	switch e.ParticleType {
	case localVelocity, globalVelocity:
		return start + a*t
	case parabolicLVGA, parabolicLVGAGR, parabolicLVLA, parabolicLVLALR, parabolicGVGA, parabolicGVGAGR:
		return start + a*t + b*t*t/2
	case swarm:
		return start + a*t + c
	case explode:
		return start + math.Sqrt2*a*t + b*t*t
	case implode:
		return 2*start*c + b*t*t
	}
	return start
}

// ramp goes from near first to near last as a particle's life is spent.
func (d *dice) ramp(first, last, spread, low, high, spent float32) float32 {
	first, last = clamp(d.about(first, spread), low, high), clamp(d.about(last, spread), low, high)
	return first + (last-first)*spent
}

func unit(v mgl32.Vec3) mgl32.Vec3 {
	const tiny = 0.0002
	if length := v.Len(); length > tiny {
		return v.Mul(1 / length)
	}
	return mgl32.Vec3{}
}

func times(a, b mgl32.Vec3) mgl32.Vec3 { return mgl32.Vec3{a[0] * b[0], a[1] * b[1], a[2] * b[2]} }

func sin(x float32) float32 { return float32(math.Sin(float64(x))) }
func cos(x float32) float32 { return float32(math.Cos(float64(x))) }
