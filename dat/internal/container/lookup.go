package container

import (
	"runtime/debug"
	"sync/atomic"
)

// An index is what a search needs of a node, side by side in memory: in the file
// each step along the node's chain is a cache miss. It is made on the first visit,
// and takes about 5 MB for all of retail's cells.
type index struct {
	node
	children *[maxEntries + 1]atomic.Pointer[index] // nil for a leaf
	ids      [maxEntries]uint32
}

// indexOf fills a slot, if it is empty, with the index of the node at offset.
func (r *Reader) indexOf(slot *atomic.Pointer[index], offset uint32) (*index, error) {
	x := new(index)
	if err := x.open(r, offset); err != nil {
		return nil, err
	}
	for i := range x.count {
		x.ids[i] = x.id(i)
	}
	if !x.isLeaf() {
		x.children = new([maxEntries + 1]atomic.Pointer[index])
	}
	slot.CompareAndSwap(nil, x)
	return slot.Load(), nil
}

// search returns the place of the first entry whose id is at least id. It steps
// and then scans, as a binary search waits for each load in turn.
func (x *index) search(id uint32) int {
	const step = 8
	ids, i := x.ids[:x.count], 0
	for i+step <= len(ids) && ids[i+step-1] < id {
		i += step
	}
	for i < len(ids) && ids[i] < id {
		i++
	}
	return i
}

// A Cursor holds the outcome of a lookup in one Reader. It also remembers the leaf, because a
// landblock's records are neighbours and are read in order. Its zero value is ready to use.
type Cursor struct {
	Entry Entry
	leaf  *index
	next  int // the place that follows Entry's in leaf
}

// Lookup sets c.Entry if it finds id. It allocates only for a node that is new to it, or damaged.
func (r *Reader) Lookup(id uint32, c *Cursor) (found bool, err error) {
	defer catchFault(debug.SetPanicOnFault(true), &err)
	if c.leaf != nil && c.next < c.leaf.count && c.leaf.ids[c.next] == id {
		c.leaf.entry(c.next, &c.Entry)
		c.next++
		return true, nil
	}
	x := r.root.Load()
	for range maxTreeDepth {
		i := x.search(id)
		if i < x.count && x.ids[i] == id {
			x.entry(i, &c.Entry)
			if x.children == nil {
				c.leaf = x
				c.next = i + 1
			}
			return true, nil
		}
		if x.children == nil {
			return false, nil
		}
		child := x.children[i].Load()
		if child == nil {
			if child, err = r.indexOf(&x.children[i], x.word(i)); err != nil {
				return false, err
			}
		}
		x = child
	}
	return false, errTreeLoops
}
