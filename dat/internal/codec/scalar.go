package codec

import (
	"math"
	"strconv"
)

type integer interface {
	~uint8 | ~uint16 | ~uint32 | ~int16 | ~int32
}

// number is the general case. The commonest types first try to decode, as that must be fast.
func number[T integer](c *Codec, name string, size int, v *T) {
	switch c.dir {
	case decoding:
		*v = T(c.word(name, size, 0))
	case encoding:
		c.word(name, size, uint32(*v))
	case printing:
		c.printInt(name, int64(*v))
	}
}

// U8 covers an unsigned byte.
func (c *Codec) U8(name string, v *uint8) {
	if c.has(1) {
		*v = c.in[c.pos-1]
		return
	}
	number(c, name, 1, v)
}

// U16 covers an unsigned 16-bit number.
func (c *Codec) U16(name string, v *uint16) {
	if c.has(2) {
		*v = le.Uint16(c.in[c.pos-2:])
		return
	}
	number(c, name, 2, v)
}

// U32 covers an unsigned 32-bit number.
func (c *Codec) U32(name string, v *uint32) {
	if c.has(4) {
		*v = le.Uint32(c.in[c.pos-4:])
		return
	}
	number(c, name, 4, v)
}

// U64 covers an unsigned 64-bit number.
func (c *Codec) U64(name string, v *uint64) {
	switch c.dir {
	case decoding:
		if b := c.take(name, 8); b != nil {
			*v = le.Uint64(b)
		}
	case encoding:
		c.out = le.AppendUint64(c.out, *v)
	case printing:
		c.printKey(name)
		c.out = strconv.AppendUint(c.out, *v, 10)
	}
}

// I16 covers a signed 16-bit number.
func (c *Codec) I16(name string, v *int16) {
	if c.has(2) {
		*v = int16(le.Uint16(c.in[c.pos-2:]))
		return
	}
	number(c, name, 2, v)
}

// I32 covers a signed 32-bit number.
func (c *Codec) I32(name string, v *int32) {
	if c.has(4) {
		*v = int32(le.Uint32(c.in[c.pos-4:]))
		return
	}
	number(c, name, 4, v)
}

// F32 covers a float, whatever its bits.
func (c *Codec) F32(name string, v *float32) {
	switch c.dir {
	case decoding:
		*v = math.Float32frombits(c.word(name, 4, 0))
	case encoding:
		c.word(name, 4, math.Float32bits(*v))
	case printing:
		c.printFloat(name, float64(*v), 32)
	}
}

// F64 covers a double, whatever its bits.
func (c *Codec) F64(name string, v *float64) {
	switch c.dir {
	case decoding:
		if b := c.take(name, 8); b != nil {
			*v = math.Float64frombits(le.Uint64(b))
		}
	case encoding:
		c.out = le.AppendUint64(c.out, math.Float64bits(*v))
	case printing:
		c.printFloat(name, *v, 64)
	}
}

// Tag covers a 32-bit number that reads as four characters, high byte first.
func (c *Codec) Tag(name string, v *uint32) {
	if c.dir == printing {
		c.printString(name, fromWindows1252([]byte{byte(*v >> 24), byte(*v >> 16), byte(*v >> 8), byte(*v)}))
		return
	}
	c.U32(name, v)
}

// PackedID covers an id stored as its distance from base, in 2 bytes or 4.
func (c *Codec) PackedID(name string, base uint32, v *uint32) {
	const long, limit = 0x8000, 1 << 30
	switch c.dir {
	case decoding:
		n := c.word(name, 2, 0)
		if n >= long {
			n = n&0x3FFF<<16 | c.word(name, 2, 0)
		}
		*v = base + n
	case encoding:
		n := *v - base
		if n >= limit {
			c.Failf("%s %08X cannot be packed against %08X", name, *v, base)
		}
		if n >= long {
			c.word(name, 2, long|n>>16)
		}
		c.word(name, 2, n)
	case printing:
		c.printInt(name, int64(*v))
	}
}
