package dat

import (
	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat/internal/codec"
)

// Vec2 is a texture coordinate or another pair of floats.
type Vec2 = mgl32.Vec2

// Vec3 is a point or a direction, in metres: x east, y north, z up.
type Vec3 = mgl32.Vec3

func layoutVec3(c *codec.Codec, name string, v *Vec3) { c.Vec3(name, v) }

// A Frame places something within its parent: first the rotation, then the origin.
type Frame struct {
	Origin   Vec3
	Rotation mgl32.Quat
}

const frameSize = 28

func layoutFrame(c *codec.Codec, name string, f *Frame) { c.Frame(name, &f.Origin, &f.Rotation) }

// A Plane has a point p on its positive side when Normal·p + D > 0.
type Plane struct {
	Normal Vec3
	D      float32
}

// A Sphere bounds something.
type Sphere struct {
	Center Vec3
	Radius float32
}

func layoutSphere(c *codec.Codec, name string, s *Sphere) { c.Vec4(name, &s.Center, &s.Radius) }

// A Stab is a placed model: a GfxObj or a Setup.
type Stab struct {
	ID    uint32
	Frame Frame
}

func (s *Stab) layout(c *codec.Codec) {
	c.U32("id", &s.ID)
	layoutFrame(c, "frame", &s.Frame)
}

// A Map is a stored table in file order. Its keys need not be sorted or dense.
type Map[K uint16 | uint32, V any] []Pair[K, V]

// A Pair is one entry of a Map.
type Pair[K uint16 | uint32, V any] struct {
	Key   K
	Value V
}

// Get returns the value stored under key. It takes constant time when the keys are 0, 1, 2
// and so on, as those of vertices and polygons mostly are, and otherwise scans.
func (m Map[K, V]) Get(key K) (v V, ok bool) {
	if uint64(key) < uint64(len(m)) && m[key].Key == key {
		return m[key].Value, true
	}
	for i := range m {
		if m[i].Key == key {
			return m[i].Value, true
		}
	}
	return v, false
}

// layoutMap16 covers n pairs whose values are structures of at least minSize bytes.
func layoutMap16[V any](c *codec.Codec, name string, m *Map[uint16, V], n, minSize int, value func(*V, *codec.Codec)) {
	codec.Structs(c, name, (*[]Pair[uint16, V])(m), n, 2+minSize, func(p *Pair[uint16, V], c *codec.Codec) {
		c.U16("key", &p.Key)
		c.Begin("value")
		value(&p.Value, c)
		c.End()
	})
}

// layoutMap32 covers a 32-bit count, then pairs whose values are structures of at least minSize bytes.
func layoutMap32[V any](c *codec.Codec, name string, m *Map[uint32, V], minSize int, value func(*V, *codec.Codec)) {
	layoutPairs(c, name, m, c.Count32(len(*m)), minSize, value)
}

// layoutPairs is layoutMap16 for 32-bit keys.
func layoutPairs[V any](c *codec.Codec, name string, m *Map[uint32, V], n, minSize int, value func(*V, *codec.Codec)) {
	codec.Structs(c, name, (*[]Pair[uint32, V])(m), n, 4+minSize, func(p *Pair[uint32, V], c *codec.Codec) {
		c.U32("key", &p.Key)
		codec.Struct(c, "value", &p.Value, value)
	})
}

// A HashTable is a Map that is stored with the size of the game's table for it.
type HashTable[V any] struct {
	Buckets uint16
	Entries Map[uint32, V]
}

func layoutHashTable[V any](c *codec.Codec, name string, t *HashTable[V], minSize int, value func(*V, *codec.Codec)) {
	c.Begin(name)
	n := c.Count16(len(t.Entries))
	c.U16("buckets", &t.Buckets)
	layoutPairs(c, "entries", &t.Entries, n, minSize, value)
	c.End()
}

// layoutNumberMap covers n pairs of numbers.
func layoutNumberMap(c *codec.Codec, name string, m *Map[uint32, uint32], n int) {
	layoutValueMap(c, name, m, n, 4, (*codec.Codec).U32)
}

// layoutList covers a 32-bit count, then structures of at least minSize bytes.
func layoutList[T any](c *codec.Codec, name string, s *[]T, minSize int, layout func(*T, *codec.Codec)) {
	codec.Structs(c, name, s, c.Count32(len(*s)), minSize, layout)
}

// layoutNumbers covers a 32-bit count, then 32-bit numbers.
func layoutNumbers(c *codec.Codec, name string, s *[]uint32) { c.U32s(name, s, c.Count32(len(*s))) }

// layoutPackedList is layoutList with a packed count.
func layoutPackedList[T any](c *codec.Codec, name string, s *[]T, minSize int, layout func(*T, *codec.Codec)) {
	codec.Structs(c, name, s, c.PackedCount(len(*s)), minSize, layout)
}

// layoutPackedNumbers is layoutNumbers with a packed count.
func layoutPackedNumbers(c *codec.Codec, name string, s *[]uint32) {
	c.U32s(name, s, c.PackedCount(len(*s)))
}
