package dat

import (
	"strconv"

	"acdream/dat/internal/codec"
)

// A valueLayout covers one named value: a number, a string, a list or a structure.
type valueLayout[V any] = func(c *codec.Codec, name string, v *V)

func structure[V any](layout func(*V, *codec.Codec)) valueLayout[V] {
	return func(c *codec.Codec, name string, v *V) { codec.Struct(c, name, v, layout) }
}

// layoutValueMap covers n pairs whose values take at least minSize bytes.
func layoutValueMap[V any](c *codec.Codec, name string, m *Map[uint32, V], n, minSize int, value valueLayout[V]) {
	codec.Structs(c, name, (*[]Pair[uint32, V])(m), n, 4+minSize, func(p *Pair[uint32, V], c *codec.Codec) {
		c.U32("key", &p.Key)
		value(c, "value", &p.Value)
	})
}

// layoutPackedMap covers the size of the game's table, a packed count, and then the pairs.
func layoutPackedMap[V any](c *codec.Codec, name string, size *uint8, m *Map[uint32, V], minSize int, value valueLayout[V]) {
	c.Unprinted(func() { c.U8("size", size) })
	layoutValueMap(c, name, m, c.PackedCount(len(*m)), minSize, value)
}

// layoutTable covers a HashTable that prints as an object, keyed in decimal.
func layoutTable[V any](c *codec.Codec, name string, t *HashTable[V], minSize int, value valueLayout[V]) {
	n := c.Count16(len(t.Entries))
	c.Unprinted(func() { c.U16("buckets", &t.Buckets) })
	codec.Members(c, name, (*[]Pair[uint32, V])(&t.Entries), n, 4+minSize, func(p *Pair[uint32, V], c *codec.Codec) {
		c.Unprinted(func() { c.U32("key", &p.Key) })
		value(c, strconv.FormatUint(uint64(p.Key), 10), &p.Value)
	})
}

// A TextTable is a HashTable whose keys are strings.
type TextTable[V any] struct {
	Buckets uint16
	Entries []TextPair[V]
}

// A TextPair is one entry of a TextTable.
type TextPair[V any] struct {
	Key   string
	Value V
}

// Get returns the value stored under exactly this key.
func (t TextTable[V]) Get(key string) (v V, ok bool) {
	for _, e := range t.Entries {
		if e.Key == key {
			return e.Value, true
		}
	}
	return v, false
}

func layoutTextTable[V any](c *codec.Codec, name string, t *TextTable[V], minSize int, value valueLayout[V]) {
	n := c.Count16(len(t.Entries))
	c.Unprinted(func() { c.U16("buckets", &t.Buckets) })
	codec.Members(c, name, &t.Entries, n, 4+minSize, func(p *TextPair[V], c *codec.Codec) {
		c.Unprinted(func() { c.Text("key", &p.Key) })
		value(c, p.Key, &p.Value)
	})
}
