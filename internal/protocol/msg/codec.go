package msg

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/outdoors/land"
)

// A codec moves values between fields and bytes, in either direction. While
// writing it never stores through a pointer, so a shared message may be encoded
// by many goroutines. After the first error every method does nothing.
type codec struct {
	buf     []byte
	offset  int // of the next byte to read
	writing bool
	client  bool // the message is a client's, which decides its text encoding
	err     error
}

func (c *codec) failf(format string, args ...any) {
	if c.err == nil {
		c.err = fmt.Errorf("%w at byte %d: %s", ErrMalformed, c.position(), fmt.Sprintf(format, args...))
	}
}

func (c *codec) position() int {
	if c.writing {
		return len(c.buf)
	}
	return c.offset
}

func (c *codec) left() int { return len(c.buf) - c.offset }

// more reports whether to code a tail that a sender may leave out.
func (c *codec) more() bool { return c.writing || c.left() > 0 }

// take returns the next n bytes to read, or nil after an error.
func (c *codec) take(n int) []byte {
	if n < 0 || n > c.left() {
		c.failf("%d bytes wanted, %d left", n, c.left())
	}
	if c.err != nil {
		return nil
	}
	c.offset += n
	return c.buf[c.offset-n : c.offset]
}

// pad codes n zero bytes. Padding that the message's end cuts off is forgiven.
func (c *codec) pad(n int) {
	if c.writing {
		c.buf = append(c.buf, make([]byte, n)...)
		return
	}
	c.take(min(n, c.left()))
}

func (c *codec) align() { c.pad(-c.position() & 3) }

// set stores a value that was read.
func set[T any](c *codec, field *T, value T) {
	if !c.writing {
		*field = value
	}
}

func (c *codec) u8(v *uint8) {
	if c.writing {
		c.buf = append(c.buf, *v)
	} else if b := c.take(1); b != nil {
		*v = b[0]
	}
}

func (c *codec) u16(v *uint16) {
	if c.writing {
		c.buf = binary.LittleEndian.AppendUint16(c.buf, *v)
	} else if b := c.take(2); b != nil {
		*v = binary.LittleEndian.Uint16(b)
	}
}

func (c *codec) u32(v *uint32) {
	if c.writing {
		c.buf = binary.LittleEndian.AppendUint32(c.buf, *v)
	} else if b := c.take(4); b != nil {
		*v = binary.LittleEndian.Uint32(b)
	}
}

func (c *codec) u64(v *uint64) {
	if c.writing {
		c.buf = binary.LittleEndian.AppendUint64(c.buf, *v)
	} else if b := c.take(8); b != nil {
		*v = binary.LittleEndian.Uint64(b)
	}
}

func (c *codec) u32s(fields ...*uint32) {
	for _, v := range fields {
		c.u32(v)
	}
}

func (c *codec) array(words []uint32) {
	for i := range words {
		c.u32(&words[i])
	}
}

// word codes a number that has a type of its own.
func word[T ~uint32](c *codec, v *T) {
	w := uint32(*v)
	c.u32(&w)
	set(c, v, T(w))
}

// fixed codes words that have these values when written and mean nothing when read.
func (c *codec) fixed(words ...uint32) {
	for _, w := range words {
		c.u32(&w)
	}
}

func (c *codec) guid(v *GUID)   { c.u32((*uint32)(v)) }
func (c *codec) stamp(v *Stamp) { c.u16((*uint16)(v)) }

func (c *codec) i32(v *int32) {
	w := uint32(*v)
	c.u32(&w)
	set(c, v, int32(w))
}

func (c *codec) i64(v *int64) {
	w := uint64(*v)
	c.u64(&w)
	set(c, v, int64(w))
}

func (c *codec) f32(v *float32) {
	w := math.Float32bits(*v)
	c.u32(&w)
	set(c, v, math.Float32frombits(w))
}

func (c *codec) f32s(fields ...*float32) {
	for _, v := range fields {
		c.f32(v)
	}
}

func (c *codec) f64(v *float64) {
	w := math.Float64bits(*v)
	c.u64(&w)
	set(c, v, math.Float64frombits(w))
}

// bit returns mask if on, and otherwise zero.
func bit(on bool, mask uint32) uint32 {
	if on {
		return mask
	}
	return 0
}

func (c *codec) bool8(v *bool) {
	w := uint8(bit(*v, 1))
	c.u8(&w)
	set(c, v, w != 0)
}

func (c *codec) bool32(v *bool) {
	w := bit(*v, 1)
	c.u32(&w)
	set(c, v, w != 0)
}

func (c *codec) vec3(v *mgl32.Vec3) { c.f32s(&v[0], &v[1], &v[2]) }

func (c *codec) pos(p *land.Position) {
	c.u32(&p.Cell)
	c.vec3(&p.Origin)
	c.f32(&p.Rotation.W)
	c.vec3(&p.Rotation.V)
}

// packed codes an id that is sent less its base, in two bytes or four. Zero
// means none and stays zero.
func (c *codec) packed(v *uint32, base uint32) {
	const long = 0x8000
	value := *v
	if value != 0 {
		value -= base
	}
	high, low := uint16(value), uint16(value)
	if value >= long {
		high = uint16(value>>16) | long
	}
	c.u16(&high)
	value = uint32(high)
	if high&long != 0 {
		c.u16(&low)
		value = uint32(high&^long)<<16 | uint32(low)
	}
	if value != 0 {
		value += base
	}
	set(c, v, value)
}

// raw codes n bytes as they are.
func (c *codec) raw(v *[]byte, n int) {
	if c.writing {
		c.buf = append(c.buf, *v...)
	} else {
		*v = slices.Clone(c.take(n))
	}
}

// when codes a field that is present only if flags has the bit.
func when[T any](flags, mask uint32, field *T, code func(*T)) {
	if flags&mask != 0 {
		code(field)
	}
}

// fits returns a length to be written as a count of at most limit.
func (c *codec) fits(length, limit int) int {
	if length > limit {
		c.failf("%d items are over the limit of %d", length, limit)
	}
	return length
}

// items codes n items whose count was coded before. No item is under two bytes.
// A long list grows as it is read, so that a false count allocates little.
func items[T any](c *codec, s *[]T, n int, code func(*T)) {
	const trustedCount = 1024
	if c.writing {
		for i := range *s {
			code(&(*s)[i])
		}
		return
	}
	if n < 0 || n > c.left()/2 {
		c.failf("a count of %d with %d bytes left", n, c.left())
		return
	}
	*s = slices.Grow(*s, min(n, trustedCount))
	for i := 0; i < n && c.err == nil; i++ {
		var item T
		*s = append(*s, item)
		code(&(*s)[i])
	}
}

func list[T any](c *codec, s *[]T, code func(*T)) {
	n := uint32(len(*s))
	c.u32(&n)
	items(c, s, int(n), code)
}

// record is the pointer type of a struct that codes itself.
type record[T any] interface {
	*T
	code(*codec)
}

// each returns the function that codes one record, for items and table.
func each[T any, P record[T]](c *codec) func(*T) {
	return func(v *T) { P(v).code(c) }
}

func records[T any, P record[T]](c *codec, s *[]T) { list(c, s, each[T, P](c)) }

// tableBy codes a hash table. It is written in the order of its keys.
func tableBy[K cmp.Ordered, V any](c *codec, m *map[K]V, codeKey func(*K), code func(*V)) {
	count, buckets := uint16(c.fits(len(*m), math.MaxUint16)), uint16(64)
	c.u16(&count)
	c.u16(&buckets)
	if c.writing {
		for _, key := range slices.Sorted(maps.Keys(*m)) {
			value := (*m)[key]
			codeKey(&key)
			code(&value)
		}
		return
	}
	*m = map[K]V{}
	for i := uint16(0); i < count && c.err == nil; i++ {
		var key K
		var value V
		codeKey(&key)
		code(&value)
		(*m)[key] = value
	}
}

func table[V any](c *codec, m *map[uint32]V, code func(*V)) { tableBy(c, m, c.u32, code) }

// sized codes a byte count, overstated by excess, and then body, which is told
// the count that was read.
func (c *codec) sized(excess int, body func(size uint32)) {
	var size uint32
	c.u32(&size)
	start := c.position()
	body(size)
	if c.writing {
		binary.LittleEndian.PutUint32(c.buf[start-4:], uint32(len(c.buf)-start+excess))
	}
}
