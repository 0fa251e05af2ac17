// Package codec runs a record's layout in one of three directions: from bytes, to bytes, or to JSON.
//
// A layout is a plain function that names each field in file order, so the three cannot disagree.
// The first error sticks; after it every count reads as 0, and a layout needs no error checks.
// Only decoding writes through the pointers that a layout passes in.
package codec

import (
	"encoding/binary"
	"fmt"

	"github.com/go-gl/mathgl/mgl32"
)

// Limits on one record, which bound the stack and the heap that a damaged one can claim.
const (
	MaxDepth   = 2048    // of a tree; the deepest in retail's models is 193
	MaxStructs = 1 << 20 // list elements and tree nodes
)

var le = binary.LittleEndian

type direction uint8

const (
	decoding direction = iota
	encoding
	printing
)

// A Codec makes passes over records, one at a time.
type Codec struct {
	pass
	u8s   slab[uint8]
	u16s  slab[uint16]
	vec2s slab[mgl32.Vec2]
}

type pass struct {
	dir      direction
	in       []byte // empty unless decoding, so that a read that fits needs no other check
	pos      int    // bytes of in consumed
	owed     int    // bytes that the unread elements of all open lists need at least
	out      []byte
	brackets []byte // the open JSON objects and arrays
	depth    int
	structs  int
	err      error
}

// StartDecode begins to fill a record from data, which the record will not alias.
func (c *Codec) StartDecode(data []byte) { c.pass = pass{dir: decoding, in: data} }

// StartEncode begins to write a record's bytes, reusing scratch.
func (c *Codec) StartEncode(scratch []byte) { c.pass = pass{dir: encoding, out: scratch[:0]} }

// StartJSON begins to print a record.
func (c *Codec) StartJSON() { c.pass = pass{dir: printing} }

// Finish ends the pass and returns what was written. Input left over is an error.
func (c *Codec) Finish() ([]byte, error) {
	if c.pos < len(c.in) {
		c.Failf("%d bytes are left after the last field", len(c.in)-c.pos)
	}
	if c.err != nil {
		return nil, c.err
	}
	return c.out, nil
}

// Decoding reports whether the layout may write to its record.
func (c *Codec) Decoding() bool { return c.dir == decoding }

// Printing reports whether the layout is making JSON.
func (c *Codec) Printing() bool { return c.dir == printing }

// Unprinted covers fields that are stored, but that JSON leaves out.
func (c *Codec) Unprinted(fields func()) {
	if c.dir != printing {
		fields()
	}
}

// Failf records an error at the current place, unless there is one already.
func (c *Codec) Failf(format string, args ...any) {
	if c.err != nil {
		return
	}
	c.err = fmt.Errorf(format, args...)
	if c.dir == decoding {
		c.err = fmt.Errorf("at byte %d: %w", c.pos, c.err)
		c.pos = len(c.in)
	}
}

// Optional returns stored, which says whether the record's flags call for a field.
// Encoding a field that is filled but not called for fails, since it would be lost.
func (c *Codec) Optional(name string, stored, filled bool) bool {
	if c.dir == encoding && filled && !stored {
		c.Failf("%s is set, but the record's flags leave it out", name)
	}
	return stored
}

// Align skips or pads to a multiple of 4 bytes from the start of the record.
func (c *Codec) Align() {
	switch c.dir {
	case decoding:
		c.take("padding", -c.pos&3)
	case encoding:
		c.out = append(c.out, make([]byte, -len(c.out)&3)...)
	case printing:
	}
}

// Filler covers size bytes, at most 4, that a reader ignores and a writer sets to v.
func (c *Codec) Filler(size int, v uint32) {
	if !c.has(size) && c.dir != printing {
		c.word("filler", size, v)
	}
}

// take consumes n bytes of the input, or fails and returns nil.
func (c *Codec) take(name string, n int) []byte {
	if !c.has(n) {
		c.Failf("%s needs %d bytes, but %d are left", name, n, len(c.in)-c.pos)
		return nil
	}
	return c.in[c.pos-n : c.pos]
}

// has reports whether n more bytes can be decoded, and if so consumes them.
func (c *Codec) has(n int) bool {
	if n > len(c.in)-c.pos {
		return false
	}
	c.pos += n
	return true
}

// word reads or writes an unsigned number of 1, 2 or 4 bytes, and returns it.
func (c *Codec) word(name string, size int, v uint32) uint32 {
	if c.dir == encoding {
		c.out = le.AppendUint32(c.out, v)[:len(c.out)+size]
		return v
	}
	var b [4]byte
	copy(b[:], c.take(name, size))
	return le.Uint32(b[:])
}
