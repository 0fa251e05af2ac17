package dat

import (
	"cmp"
	"fmt"
	"io"
	"iter"
	"slices"

	"acdream/dat/internal/container"
)

// A Change replaces, adds or removes one record of an overlay.
type Change struct {
	ID, Iteration uint32
	// Stored holds the record as a file would. If it is nil, the record is
	// removed, which leaves an empty entry.
	Stored     *io.SectionReader
	Compressed bool
}

// changes are in the order of their ids, and are replaced rather than altered.
type changes []Change

// Overlay returns a view of the set whose files take [File.Apply]. The set and
// its files on disk never change. The view needs no Close, and lasts until the set's.
func (s *Set) Overlay() *Set {
	return &Set{Portal: s.Portal.overlay(), Cell: s.Cell.overlay(), HighRes: s.HighRes.overlay(), Local: s.Local.overlay()}
}

func (f *File) overlay() *File {
	if f == nil {
		return nil
	}
	view := newFile(f.name, f.kind, f.reader, f.closed)
	view.changes.Store(cmp.Or(f.changes.Load(), new(changes)))
	return view
}

// File returns the set's file of a kind, or nil.
func (s *Set) File(k Kind) *File {
	return [...]*File{Portal: s.Portal, Cell: s.Cell, HighRes: s.HighRes, Local: s.Local}[k]
}

// Apply makes a batch of changes at one stroke, to a file of a [Set.Overlay]; it panics
// for any other. Of several for one id, the last counts. Reads may go on meanwhile.
func (f *File) Apply(batch []Change) {
	batch = slices.Clone(batch)
	slices.Reverse(batch)
	slices.SortStableFunc(batch, func(a, b Change) int { return cmp.Compare(a.ID, b.ID) })
	batch = slices.CompactFunc(batch, func(a, b Change) bool { return a.ID == b.ID })
	for {
		old := f.changes.Load()
		if old == nil {
			panic("dat: Apply on a file that is not an overlay")
		}
		if f.changes.CompareAndSwap(old, old.with(batch)) {
			return
		}
	}
}

func (cs changes) with(batch []Change) *changes {
	merged := make(changes, 0, len(cs)+len(batch))
	for _, c := range batch {
		i, found := cs.search(c.ID)
		merged = append(merged, cs[:i]...)
		merged = append(merged, c)
		if found {
			i++
		}
		cs = cs[i:]
	}
	merged = append(merged, cs...)
	return &merged
}

func (cs changes) search(id uint32) (int, bool) {
	return slices.BinarySearchFunc(cs, id, func(c Change, id uint32) int { return cmp.Compare(c.ID, id) })
}

func (cs *changes) find(id uint32) *Change {
	if cs == nil {
		return nil
	}
	if i, found := cs.search(id); found {
		return &(*cs)[i]
	}
	return nil
}

// merge yields the stored entries from first to last, with the changes in their places.
func (cs *changes) merge(first, last uint32, stored iter.Seq2[Entry, error], yield func(Entry, error) bool) {
	var left changes
	if cs != nil {
		i, _ := cs.search(first)
		left = (*cs)[i:]
	}
	for e, err := range stored {
		replaced := false
		for ; err == nil && len(left) > 0 && left[0].ID <= e.ID; left = left[1:] {
			replaced = left[0].ID == e.ID
			if !yield(left[0].entry(), nil) {
				return
			}
		}
		if !replaced && !yield(e, err) {
			return
		}
	}
	for _, c := range left {
		if c.ID > last || !yield(c.entry(), nil) {
			return
		}
	}
}

func (c *Change) entry() Entry {
	e := Entry{ID: c.ID, Iteration: c.Iteration}
	if c.Stored != nil {
		e.Size = uint32(c.Stored.Size())
	}
	if c.Compressed {
		e.Flags = container.Compressed
	}
	return e
}

func (c *Change) read(buf []byte) ([]byte, error) {
	if c.Stored == nil || c.Stored.Size() == 0 {
		return nil, ErrNotFound
	}
	size := c.Stored.Size()
	if size > container.MaxRecordSize {
		return nil, fmt.Errorf("its size of %d bytes is past the limit of %d", size, container.MaxRecordSize)
	}
	buf = slices.Grow(buf[:0], int(size))[:size]
	if n, err := c.Stored.ReadAt(buf, 0); n < len(buf) {
		return nil, fmt.Errorf("reading its patch: %w", err)
	}
	if c.Compressed {
		return container.Inflate(buf)
	}
	return buf, nil
}
