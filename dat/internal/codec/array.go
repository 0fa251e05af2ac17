package codec

import (
	"bytes"
	"encoding/binary"
	"slices"
	"unsafe"
)

// A slab hands out short slices from one allocation, for the many small lists of a mesh or a room.
// It never hands out memory twice, so a record keeps at most a few slabs alive beyond its own size.
type slab[T uint8 | uint16] struct {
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

// load decodes len(dst) numbers, which on a little-endian machine is one copy.
func load[T uint16 | uint32 | float32](c *Codec, name string, dst []T) {
	size := int(unsafe.Sizeof(dst[0]))
	memory := unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(dst))), size*len(dst))
	copy(memory, c.take(name, len(memory)))
	if bigEndian := binary.NativeEndian.Uint16([]byte{0, 1}) == 1; bigEndian {
		for i := 0; i < len(memory); i += size {
			slices.Reverse(memory[i : i+size])
		}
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
	if c.admit(name, n, 1, len(*s)) && c.dir == decoding && n > 0 {
		*s = c.u8s.take(n)
	}
	c.U8Array(name, *s)
}

// U16s covers n 16-bit numbers.
func (c *Codec) U16s(name string, s *[]uint16, n int) {
	if c.admit(name, n, 2, len(*s)) && c.dir == decoding && n > 0 {
		*s = c.u16s.take(n)
	}
	c.U16Array(name, *s)
}

// U16Structs is Structs for a T that is nothing but uint16 fields in file order,
// which it decodes in one copy.
func U16Structs[T any](c *Codec, name string, s *[]T, n int, layout func(*T, *Codec)) {
	size := int(unsafe.Sizeof((*s)[0]))
	if c.dir != decoding {
		Structs(c, name, s, n, size, layout)
		return
	}
	var fields []uint16
	if c.U16s(name, &fields, n*size/2); fields != nil {
		*s = unsafe.Slice((*T)(unsafe.Pointer(&fields[0])), n)
	}
}

// U32s covers n 32-bit numbers.
func (c *Codec) U32s(name string, s *[]uint32, n int) {
	if c.admit(name, n, 4, len(*s)) && c.dir == decoding && n > 0 {
		*s = make([]uint32, n)
	}
	switch c.dir {
	case decoding:
		load(c, name, *s)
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
		load(c, name, s)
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

// F32Array covers a fixed number of floats, such as a vector.
func (c *Codec) F32Array(name string, s []float32) {
	if c.dir == decoding {
		load(c, name, s)
		return
	}
	c.open(name, '[')
	for i := range s {
		c.F32(name, &s[i])
	}
	c.close(']')
}
