package codec

import (
	"bytes"
	"math"
)

// Count8 covers a one-byte count. It is given the list's length, and returns the stored one.
func (c *Codec) Count8(n int) int { return c.count(1, n) }

// Count16 is Count8 for a two-byte count.
func (c *Codec) Count16(n int) int { return c.count(2, n) }

// Count32 is Count8 for a four-byte count.
func (c *Codec) Count32(n int) int { return c.count(4, n) }

func (c *Codec) count(size, n int) int {
	if c.dir == printing {
		return n
	}
	if c.dir == encoding && uint64(n)>>(8*size) != 0 {
		c.Failf("a list of %d is too long for its %d-bit count", n, 8*size)
	}
	return int(c.word("a count", size, uint32(n)))
}

// PackedCount is Count8 for a count of 1, 2 or 4 bytes, whose top two bits tell which.
func (c *Codec) PackedCount(n int) int {
	first := n
	switch {
	case n >= 1<<14:
		first = 0xC0 | n>>24
	case n >= 1<<7:
		first = 0x80 | n>>8
	}
	switch first = c.Count8(first); {
	case first < 0x80:
		return first
	case first < 0xC0:
		return first&0x3F<<8 | c.Count8(n&0xFF)
	}
	high := first&0x3F<<8 | c.Count8(n>>16&0xFF)
	return high<<16 | c.Count16(n&0xFFFF)
}

// CountToEnd is Count8 for a list that has no count, and fills the rest of the record.
func (c *Codec) CountToEnd(n, size int) int {
	if c.dir == decoding {
		return (len(c.buf) - c.pos) / size
	}
	return n
}

// admit reports whether a list of n elements, each at least size bytes, may be processed.
// Decoding sets aside what enclosing lists still need, so that nested counts cannot
// each claim the same bytes.
func (c *Codec) admit(name string, n, size, length int) bool {
	if c.dir != decoding {
		if n != length {
			c.Failf("%s has %d elements where the record calls for %d", name, length, n)
		}
	} else if left := max(len(c.buf)-c.pos-c.owed, 0); uint64(n)*uint64(size) > uint64(left) || n < 0 {
		c.Failf("%s claims %d elements, but only %d bytes are left for it", name, uint32(n), left)
	}
	return c.err == nil
}

// sized gives *s its n elements when decoding, and reports whether to go on.
func sized[T any](c *Codec, name string, s *[]T, n, size int) bool {
	if !c.admit(name, n, size, len(*s)) {
		return false
	}
	if c.dir == decoding && n > 0 {
		*s = make([]T, n)
	}
	return true
}

func (c *Codec) countStructs(name string, n int) {
	if c.structs += min(n, MaxStructs+1); c.structs > MaxStructs {
		c.Failf("%s takes the record past the limit of %d elements", name, MaxStructs)
	}
}

// Struct covers one nested structure.
func Struct[T any](c *Codec, name string, v *T, layout func(*T, *Codec)) {
	c.Begin(name)
	layout(v, c)
	c.End()
}

// Structs covers n structures of at least minSize bytes each.
func Structs[T any](c *Codec, name string, s *[]T, n, minSize int, layout func(*T, *Codec)) {
	Values(c, name, s, n, minSize, func(c *Codec, _ string, v *T) { Struct(c, "", v, layout) })
}

// Values covers n values of at least minSize bytes each, which are not JSON objects.
func Values[T any](c *Codec, name string, s *[]T, n, minSize int, value func(*Codec, string, *T)) {
	if !c.admit(name, n, minSize, len(*s)) {
		return
	}
	if c.countStructs(name, n); c.err != nil {
		return
	}
	if c.dir == decoding && n > 0 {
		*s = make([]T, n)
	}
	c.open(name, '[')
	c.owed += n * minSize
	for i := 0; i < n && c.err == nil; i++ {
		c.owed -= minSize
		value(c, name, &(*s)[i])
	}
	c.close(']')
}

// Node covers the node of a tree that *p points to, which must be there.
func Node[T any](c *Codec, name string, p **T, layout func(*T, *Codec)) {
	c.countStructs(name, 1)
	if c.dir == decoding && c.err == nil {
		*p = new(T)
	}
	if *p == nil {
		c.Failf("the tree's %s node is missing", name)
	}
	c.Nested(func() { Struct(c, name, *p, layout) })
}

// Nested runs one level of a recursive layout, within MaxDepth.
func (c *Codec) Nested(level func()) {
	if c.depth++; c.depth > MaxDepth {
		c.Failf("a tree is deeper than the limit of %d", MaxDepth)
	}
	if c.err == nil {
		level()
	}
	c.depth--
}

// Bytes covers n raw bytes, which print as hex.
func (c *Codec) Bytes(name string, s *[]byte, n int) {
	if !c.admit(name, n, 1, len(*s)) {
		return
	}
	switch c.dir {
	case decoding:
		if n > 0 {
			*s = bytes.Clone(c.take(name, n))
		}
	case encoding:
		c.buf = append(c.buf, *s...)
	case printing:
		c.printHex(name, *s)
	}
}

// U8s covers n bytes, which print as numbers.
func (c *Codec) U8s(name string, s *[]uint8, n int) {
	if sized(c, name, s, n, 1) {
		c.U8Array(name, *s)
	}
}

// U16s covers n 16-bit numbers.
func (c *Codec) U16s(name string, s *[]uint16, n int) {
	if sized(c, name, s, n, 2) {
		c.U16Array(name, *s)
	}
}

// U32s covers n 32-bit numbers.
func (c *Codec) U32s(name string, s *[]uint32, n int) {
	if !sized(c, name, s, n, 4) {
		return
	}
	c.open(name, '[')
	for i := range *s {
		c.U32(name, &(*s)[i])
	}
	c.close(']')
}

// U8Array covers a fixed number of bytes.
func (c *Codec) U8Array(name string, s []uint8) {
	switch c.dir {
	case decoding:
		copy(s, c.take(name, len(s)))
	case encoding:
		c.buf = append(c.buf, s...)
	case printing:
		printInts(c, name, s)
	}
}

// U16Array covers a fixed number of 16-bit numbers.
func (c *Codec) U16Array(name string, s []uint16) {
	switch c.dir {
	case decoding:
		b := c.take(name, 2*len(s))
		for ; len(s) >= 4 && len(b) >= 8; s, b = s[4:], b[8:] {
			s[0], s[1], s[2], s[3] = le.Uint16(b), le.Uint16(b[2:]), le.Uint16(b[4:]), le.Uint16(b[6:])
		}
		for ; len(s) >= 1 && len(b) >= 2; s, b = s[1:], b[2:] {
			s[0] = le.Uint16(b)
		}
	case encoding:
		for _, v := range s {
			c.buf = le.AppendUint16(c.buf, v)
		}
	case printing:
		printInts(c, name, s)
	}
}

// F32Array covers a fixed number of floats, such as a vector.
func (c *Codec) F32Array(name string, s []float32) {
	if c.dir == decoding {
		for b := c.take(name, 4*len(s)); len(s) >= 1 && len(b) >= 4; s, b = s[1:], b[4:] {
			s[0] = math.Float32frombits(le.Uint32(b))
		}
		return
	}
	c.open(name, '[')
	for i := range s {
		c.F32(name, &s[i])
	}
	c.close(']')
}
