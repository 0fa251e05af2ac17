package codec

import (
	"bytes"

	"github.com/go-gl/mathgl/mgl32"
)

// A slab hands out short slices from one allocation, for the many small lists of a mesh or a room.
// It never hands out memory twice, so a record keeps at most a few slabs alive beyond its own size.
type slab[T uint8 | uint16 | mgl32.Vec2] struct {
	all  []T
	used int
}

const slabLength = 2048

func (s *slab[T]) take(n int) []T {
	if n > len(s.all)-s.used {
		if n > slabLength/4 {
			return make([]T, n)
		}
		s.all, s.used = make([]T, slabLength), 0
	}
	s.used += n
	return s.all[s.used-n : s.used : s.used]
}

// claim consumes a list's bytes, if it is being decoded and is not empty, and they are there.
// Anything else is for admit to judge.
func (c *Codec) claim(n, size int) ([]byte, bool) {
	if n <= 0 || int64(n)*int64(size) > int64(len(c.in)-c.pos-c.owed) {
		return nil, false
	}
	c.pos += n * size
	return c.in[c.pos-n*size : c.pos], true
}

// loadU16s fills dst from b, four at a time as far as it can.
func loadU16s(dst []uint16, b []byte) {
	for ; len(dst) >= 4 && len(b) >= 8; dst, b = dst[4:], b[8:] {
		v := le.Uint64(b)
		dst[0], dst[1], dst[2], dst[3] = uint16(v), uint16(v>>16), uint16(v>>32), uint16(v>>48)
	}
	for i := range min(len(dst), len(b)/2) {
		dst[i] = le.Uint16(b[2*i:])
	}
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
		c.out = append(c.out, *s...)
	case printing:
		c.printHex(name, *s)
	}
}

// U8s covers n bytes, which print as numbers.
func (c *Codec) U8s(name string, s *[]uint8, n int) {
	if b, ok := c.claim(n, 1); ok {
		*s = c.u8s.take(n)
		copy(*s, b)
	} else if c.admit(name, n, 1, len(*s)) {
		c.U8Array(name, *s)
	}
}

// U16s covers n 16-bit numbers.
func (c *Codec) U16s(name string, s *[]uint16, n int) {
	if b, ok := c.claim(n, 2); ok {
		*s = c.u16s.take(n)
		loadU16s(*s, b)
	} else if c.admit(name, n, 2, len(*s)) {
		c.U16Array(name, *s)
	}
}

// U32s covers n 32-bit numbers.
func (c *Codec) U32s(name string, s *[]uint32, n int) {
	if c.admit(name, n, 4, len(*s)) && c.dir == decoding && n > 0 {
		*s = make([]uint32, n)
	}
	switch c.dir {
	case decoding:
		list, b := *s, c.take(name, 4*len(*s))
		for i := range len(b) / 4 {
			list[i] = le.Uint32(b[4*i:])
		}
	case encoding:
		for _, v := range *s {
			c.out = le.AppendUint32(c.out, v)
		}
	case printing:
		printInts(c, name, *s)
	}
}

// U8Array covers a fixed number of bytes.
func (c *Codec) U8Array(name string, s []uint8) {
	switch c.dir {
	case decoding:
		copy(s, c.take(name, len(s)))
	case encoding:
		c.out = append(c.out, s...)
	case printing:
		printInts(c, name, s)
	}
}

// U16Array covers a fixed number of 16-bit numbers.
func (c *Codec) U16Array(name string, s []uint16) {
	switch c.dir {
	case decoding:
		loadU16s(s, c.take(name, 2*len(s)))
	case encoding:
		out := c.out
		for _, v := range s {
			out = le.AppendUint16(out, v)
		}
		c.out = out
	case printing:
		printInts(c, name, s)
	}
}
