package container

import (
	"fmt"
	"iter"
	"math"
	"runtime/debug"
	"slices"
)

// A node is a view of a directory node where it lies, scattered over its blocks.
type node struct {
	r      *Reader
	blocks [maxNodeBlocks]uint32
	count  int
}

// open follows the node's chain as far as its entries reach.
func (n *node) open(r *Reader, offset uint32) error {
	n.r, n.blocks[0] = r, offset
	if !r.isBlock(offset) {
		return nodeError(offset, r.badBlock(offset))
	}
	count := n.word(countWord) // within even the smallest first block
	if count > maxEntries {
		return nodeError(offset, fmt.Errorf("it claims %d entries, of at most %d", count, maxEntries))
	}
	n.count = int(count)
	last, next := int(r.places[countWord+n.count*entryWords].block), offset
	for i := 1; i <= last; i++ {
		if next = le.Uint32(r.data[next:]); !r.isBlock(next) {
			return nodeError(offset, r.badBlock(next))
		}
		n.blocks[i] = next
	}
	if slices.Contains(n.blocks[:last], next) {
		return nodeError(offset, errChainLoops)
	}
	// Zeros would pass for an empty leaf, or for entries that no search finds.
	endsEarly := last < int(r.places[nodeWords-1].block) && le.Uint32(r.data[next:]) == 0
	if endsEarly || n.count > 0 && n.id(n.count-1) == 0 {
		return nodeError(offset, ErrZeroed)
	}
	return nil
}

func nodeError(offset uint32, cause error) error {
	return fmt.Errorf("directory node at offset %d: %w", offset, cause)
}

var errTreeLoops = fmt.Errorf("the directory loops, or is deeper than %d", maxTreeDepth)

func (n *node) word(i int) uint32 {
	p := n.r.places[i]
	return le.Uint32(n.r.data[uint(n.blocks[p.block])+uint(p.offset):])
}

func (n *node) isLeaf() bool {
	first := n.word(0)
	return first == 0 || first == fillerLeaf
}

func (n *node) id(i int) uint32 { return n.word(entryWord + i*entryWords + 1) }

// entry fills e in place, which is measurably faster than returning it.
func (n *node) entry(i int, e *Entry) {
	const size = 4 * entryWords
	first, last := n.r.places[entryWord+i*entryWords], n.r.places[countWord+(i+1)*entryWords]
	b := n.r.data[uint(n.blocks[first.block])+uint(first.offset):]
	if first.block != last.block {
		var joined [size]byte
		head := copy(joined[:], b[:n.r.Header.BlockSize-uint32(first.offset)])
		copy(joined[head:], n.r.data[uint(n.blocks[last.block])+linkSize:])
		b = joined[:]
	}
	b = b[:size]
	e.Flags, e.Version, e.ID = le.Uint16(b), le.Uint16(b[2:]), le.Uint32(b[4:])
	e.Offset, e.Size, e.Date, e.Iteration = le.Uint32(b[8:]), le.Uint32(b[12:]), le.Uint32(b[16:]), le.Uint32(b[20:])
}

// Entries yields the entries with ids from first to last, in order.
// A damaged node yields an error in place of its subtree, and the walk goes on.
func (r *Reader) Entries(first, last uint32) iter.Seq2[Entry, error] {
	return func(yield func(Entry, error) bool) {
		w := walk{r, first, last, yield}
		w.visit(r.Header.Root, -1, math.MaxUint32+1, 1)
	}
}

type walk struct {
	r           *Reader
	first, last uint32
	yield       func(Entry, error) bool
}

// visit walks a subtree whose ids must lie strictly between above and below.
// That rule admits each entry once, so no arrangement of branches can make the walk long.
func (w *walk) visit(offset uint32, above, below int64, depth int) (more bool) {
	if depth > maxTreeDepth {
		return w.yield(Entry{}, errTreeLoops)
	}
	var n nodeCopy
	if err := n.load(w.r, offset, above, below); err != nil {
		return w.yield(Entry{}, err)
	}
	for i, e := range n.entries[:n.count] {
		if !n.leaf && e.ID > w.first && !w.visit(n.branches[i], above, int64(e.ID), depth+1) {
			return false
		}
		if e.ID > w.last || (e.ID >= w.first && !w.yield(e, nil)) || e.ID == w.last {
			return false
		}
		above = int64(e.ID)
	}
	return n.leaf || w.visit(n.branches[n.count], above, below, depth+1)
}

// A nodeCopy can be read while the caller's code runs, outside catchFault.
type nodeCopy struct {
	leaf     bool
	count    int
	branches [maxEntries + 1]uint32
	entries  [maxEntries]Entry
}

func (c *nodeCopy) load(r *Reader, offset uint32, above, below int64) (err error) {
	defer catchFault(debug.SetPanicOnFault(true), &err)
	var n node
	if err := n.open(r, offset); err != nil {
		return err
	}
	c.leaf, c.count = n.isLeaf(), n.count
	for i := range n.count {
		c.branches[i] = n.word(i)
		n.entry(i, &c.entries[i])
		id := int64(c.entries[i].ID)
		if id <= above || id >= below {
			return nodeError(offset, fmt.Errorf("id %08X is out of order, or the directory loops", id))
		}
		above = id
	}
	c.branches[n.count] = n.word(n.count)
	return nil
}
