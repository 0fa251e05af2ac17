package codec

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

func floatAt(b []byte, i int) float32 { return math.Float32frombits(le.Uint32(b[4*i:])) }

// F32Array covers a fixed number of floats.
func (c *Codec) F32Array(name string, s []float32) {
	if c.dir == decoding {
		b := c.take(name, 4*len(s))
		for i := range len(b) / 4 {
			s[i] = floatAt(b, i)
		}
		return
	}
	c.open(name, '[')
	for i := range s {
		c.F32(name, &s[i])
	}
	c.close(']')
}

// Vec3 covers three floats.
func (c *Codec) Vec3(name string, v *mgl32.Vec3) {
	if c.has(12) {
		b := (*[12]byte)(c.in[c.pos-12:])[:]
		v[0], v[1], v[2] = floatAt(b, 0), floatAt(b, 1), floatAt(b, 2)
		return
	}
	c.F32Array(name, v[:])
}

// Vec4 covers four floats, such as a plane or a sphere.
func (c *Codec) Vec4(name string, xyz *mgl32.Vec3, w *float32) {
	if c.has(16) {
		b := (*[16]byte)(c.in[c.pos-16:])[:]
		xyz[0], xyz[1], xyz[2] = floatAt(b, 0), floatAt(b, 1), floatAt(b, 2)
		*w = floatAt(b, 3)
		return
	}
	c.F32Array(name, []float32{xyz[0], xyz[1], xyz[2], *w})
}

// Frame covers an origin and then a quaternion, w first.
func (c *Codec) Frame(name string, origin *mgl32.Vec3, q *mgl32.Quat) {
	if c.has(28) {
		b := (*[28]byte)(c.in[c.pos-28:])[:]
		origin[0], origin[1], origin[2] = floatAt(b, 0), floatAt(b, 1), floatAt(b, 2)
		q.W, q.V[0], q.V[1], q.V[2] = floatAt(b, 3), floatAt(b, 4), floatAt(b, 5), floatAt(b, 6)
		return
	}
	if c.dir == decoding {
		c.take(name, 28) // fails, and says why
		return
	}
	c.Begin(name)
	c.Vec3("origin", origin)
	c.F32Array("orientation", []float32{q.W, q.V[0], q.V[1], q.V[2]})
	c.End()
}

// Vec2s covers n pairs of floats.
func (c *Codec) Vec2s(name string, s *[]mgl32.Vec2, n int) {
	b, ok := c.claim(n, 8)
	if !ok {
		Values(c, name, s, n, 8, func(c *Codec, name string, v *mgl32.Vec2) { c.F32Array(name, v[:]) })
		return
	}
	list := c.vec2s.take(n)
	for i := range list {
		list[i][0], list[i][1] = floatAt(b, 2*i), floatAt(b, 2*i+1)
	}
	*s = list
}
