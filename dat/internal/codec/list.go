package codec

// Count8 covers a one-byte count. It is given the list's length, and returns the stored one.
func (c *Codec) Count8(n int) int {
	if c.has(1) {
		return int(c.in[c.pos-1])
	}
	return c.count(1, n)
}

// Count16 is Count8 for a two-byte count.
func (c *Codec) Count16(n int) int {
	if c.has(2) {
		return int(le.Uint16(c.in[c.pos-2:]))
	}
	return c.count(2, n)
}

// Count32 is Count8 for a four-byte count.
func (c *Codec) Count32(n int) int {
	if c.has(4) {
		return int(le.Uint32(c.in[c.pos-4:]))
	}
	return c.count(4, n)
}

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

// admit reports whether a list of n elements, each at least size bytes, may be processed.
// Decoding sets aside what enclosing lists still need, so that nested counts cannot
// each claim the same bytes.
func (c *Codec) admit(name string, n, size, length int) bool {
	if c.dir != decoding {
		if n != length {
			c.Failf("%s has %d elements where the record calls for %d", name, length, n)
		}
	} else if left := max(len(c.in)-c.pos-c.owed, 0); uint64(n)*uint64(size) > uint64(left) || n < 0 {
		c.Failf("%s claims %d elements, but only %d bytes are left for it", name, uint32(n), left)
	}
	return c.err == nil
}

func (c *Codec) admitStructs(name string, n int) bool {
	if c.structs += n; c.structs > MaxStructs {
		c.Failf("%s takes the record past the limit of %d elements", name, MaxStructs)
	}
	return c.err == nil
}

// Struct covers one nested structure.
func Struct[T any](c *Codec, name string, v *T, layout func(*T, *Codec)) {
	c.Begin(name)
	layout(v, c)
	c.End()
}

// Structs covers n structures of at least minSize bytes each.
func Structs[T any](c *Codec, name string, s *[]T, n, minSize int, layout func(*T, *Codec)) {
	if !openList(c, name, s, n, minSize, '[') {
		return
	}
	for i := 0; i < n && c.err == nil; i++ {
		c.owed -= minSize
		c.Begin("")
		layout(&(*s)[i], c)
		c.End()
	}
	c.close(']')
}

// Values covers n values of at least minSize bytes each, which open their own JSON brackets, if any.
func Values[T any](c *Codec, name string, s *[]T, n, minSize int, value func(*Codec, string, *T)) {
	if !openList(c, name, s, n, minSize, '[') {
		return
	}
	for i := 0; i < n && c.err == nil; i++ {
		c.owed -= minSize
		value(c, name, &(*s)[i])
	}
	c.close(']')
}

// Members covers n elements of at least minSize bytes each, which print as one object.
// Each gives its own value a name.
func Members[T any](c *Codec, name string, s *[]T, n, minSize int, layout func(*T, *Codec)) {
	if !openList(c, name, s, n, minSize, '{') {
		return
	}
	for i := 0; i < n && c.err == nil; i++ {
		c.owed -= minSize
		layout(&(*s)[i], c)
	}
	c.End()
}

// StructsToEnd is Structs for a list that has no count, and fills the rest of the record.
func StructsToEnd[T any](c *Codec, name string, s *[]T, minSize int, layout func(*T, *Codec)) {
	if c.dir != decoding {
		Structs(c, name, s, len(*s), minSize, layout)
		return
	}
	for len(c.in)-c.pos >= minSize && c.admitStructs(name, 1) {
		var v T
		layout(&v, c)
		*s = append(*s, v)
	}
}

// openList gives *s its n elements when decoding, and reports whether to go on.
func openList[T any](c *Codec, name string, s *[]T, n, minSize int, bracket byte) bool {
	if !c.admit(name, n, minSize, len(*s)) || !c.admitStructs(name, n) {
		return false
	}
	if c.dir == decoding && n > 0 {
		*s = make([]T, n)
	}
	c.owed += n * minSize
	c.open(name, bracket)
	return true
}

// Nodes hands out the nodes of one tree from a few allocations. They are not shared
// between records, as each would keep the other's trees alive.
type Nodes[T any] struct {
	Expected int // roughly how many there are, unless the tree is a stump
	made     int
	free     []T
}

// stump is how many nodes come first: tools write such trees over any number of polygons.
const stump = 3

func (t *Nodes[T]) take() *T {
	if len(t.free) == 0 {
		n := stump
		if t.made > 0 {
			n = max(t.Expected-t.made, t.made)
		}
		t.free = make([]T, n)
		t.made += n
	}
	node := &t.free[0]
	t.free = t.free[1:]
	return node
}

// Open begins the node that *p points to, which must be there. If it reports true, Close must follow.
func (t *Nodes[T]) Open(c *Codec, name string, p **T) bool {
	if c.admitStructs(name, 1) && c.dir == decoding {
		*p = t.take()
	}
	if *p == nil {
		c.Failf("the tree's %s node is missing", name)
	}
	if c.depth >= MaxDepth {
		c.Failf("a tree is deeper than the limit of %d", MaxDepth)
	}
	if c.err != nil {
		return false
	}
	c.depth++
	c.Begin(name)
	return true
}

// Close ends the node that Open began.
func (*Nodes[T]) Close(c *Codec) {
	c.End()
	c.depth--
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
