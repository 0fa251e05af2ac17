package container

import (
	"runtime/debug"
	"sync/atomic"
)

// An index is a node's entries, side by side in memory: in the file each step along
// the node's chain is a cache miss. It is made on the first visit, and takes 1.5 kB.
type index struct {
	entries  [maxEntries]Entry                      // zero past the node's count
	children *[maxEntries + 1]atomic.Pointer[index] // nil for a leaf
	node
}

// indexOf fills a branch, if it is empty, with the index of the node at offset.
func (r *Reader) indexOf(branch *atomic.Pointer[index], offset uint32) (*index, error) {
	x := new(index)
	if err := x.open(r, offset); err != nil {
		return nil, err
	}
	for i := range x.count {
		x.entry(i, &x.entries[i])
	}
	if !x.isLeaf() {
		x.children = new([maxEntries + 1]atomic.Pointer[index])
	}
	branch.CompareAndSwap(nil, x)
	return branch.Load(), nil
}

func (x *index) openChild(i int) (_ *index, err error) {
	defer catchFault(debug.SetPanicOnFault(true), &err)
	return x.r.indexOf(&x.children[i], x.word(i))
}

// search returns the place of the first entry whose id is at least id. It steps
// and then scans, as a binary search waits for each load in turn.
func (x *index) search(id uint32) int {
	const step = 8
	entries, i := x.entries[:x.count], 0
	for i+step <= len(entries) && entries[i+step-1].ID < id {
		i += step
	}
	for i < len(entries) && entries[i].ID < id {
		i++
	}
	return i
}

// holds reports whether a place has an id, without a look at the node's count.
func (x *index) holds(place, id uint32) bool {
	return place < maxEntries && x.entries[place].ID == id && id != 0
}

// A Cursor is the place of the last entry found in one Reader. A search starts just after it,
// because a landblock's records are neighbours and are read in order. Its zero value is ready to use.
type Cursor struct {
	index *index
	place uint32
}

// Entry returns what the last Lookup found, which must not be changed.
func (c *Cursor) Entry() *Entry { return &c.index.entries[c.place] }

// Lookup moves c to id, if that is there. It allocates only for a node that is new to r, or damaged.
func (r *Reader) Lookup(id uint32, c *Cursor) (found bool, err error) {
	if c.index != nil && c.index.holds(c.place+1, id) {
		c.place++
		return true, nil
	}
	x, before := r.root.Load(), uint32(0)
	for range maxTreeDepth {
		// Ids often run on without a gap, and then the id before the node gives the place.
		if guess := id - before - 1; x.holds(guess, id) {
			*c = Cursor{x, guess}
			return true, nil
		}
		i := x.search(id)
		if i < x.count && x.entries[i].ID == id {
			*c = Cursor{x, uint32(i)}
			return true, nil
		}
		if x.children == nil {
			return false, nil
		}
		if i > 0 {
			before = x.entries[i-1].ID
		}
		child := x.children[i].Load()
		if child == nil {
			if child, err = x.openChild(i); err != nil {
				return false, err
			}
		}
		x = child
	}
	return false, errTreeLoops
}
