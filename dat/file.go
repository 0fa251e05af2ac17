package dat

import (
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"os"
	"reflect"
	"sync"
	"sync/atomic"

	"github.com/edsrzf/mmap-go"

	"acdream/dat/internal/codec"
	"acdream/dat/internal/container"
)

// ErrOldFormat reports files from before the Throne of Destiny expansion of 2005.
var ErrOldFormat = container.ErrOldFormat

// ErrZeroed reports zeros where a record or a part of the directory should be.
var ErrZeroed = container.ErrZeroed

// A File is one open .dat file. It is safe for concurrent use.
type File struct {
	name     string
	kind     Kind
	reader   *container.Reader
	mapping  mmap.MMap               // nil if the bytes are the caller's
	closed   *atomic.Bool            // shared with its overlays
	changes  atomic.Pointer[changes] // nil unless it is an overlay
	decoders sync.Pool
}

// A decoder is the scratch space for reading one record.
type decoder struct {
	cursor container.Cursor
	codec  codec.Codec
	data   []byte
}

// A Header is what a file says of itself.
type Header struct {
	Magic, BlockSize, FileSize    uint32
	DataSet, Subset               uint32
	FreeHead, FreeTail, FreeCount uint32
	Root                          uint32 // the offset of the directory's root
	NewLRU, OldLRU, UseLRU        uint32
	MasterMapID                   uint32
	EngineVersion, GameVersion    uint32
	MajorVersion                  [16]byte
	MinorVersion                  uint32
}

// An Entry is a record's line in the directory.
type Entry struct {
	Flags, Version uint16
	ID             uint32
	Offset         uint32 // of the first block
	Size           uint32 // as stored; 0 if the record is absent after all
	Date           uint32 // Unix seconds
	Iteration      uint32
}

// Compressed reports whether the record is stored deflated.
func (e Entry) Compressed() bool { return e.Flags&container.Compressed != 0 }

// Open maps the file at path, read-only. It reads the header and the root of the directory only.
func Open(path string) (*File, error) {
	mapping, err := mapFile(path)
	if err != nil {
		return nil, err
	}
	f, err := NewFile(path, mapping)
	if err != nil {
		return nil, errors.Join(err, mapping.Unmap())
	}
	f.mapping = mapping
	return f, nil
}

func mapFile(path string) (mmap.MMap, error) {
	info, err := os.Stat(path) // before opening, which would wait on a pipe
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s: not a .dat file: it is a folder or a device", path)
	case info.Size() == 0:
		return nil, fmt.Errorf("%s: cut short: the file is empty", path)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // the mapping outlives it, and nothing was written
	mapping, err := mmap.Map(file, mmap.RDONLY, 0)
	if err != nil {
		return nil, &fs.PathError{Op: "map", Path: path, Err: err}
	}
	return mapping, nil
}

// NewFile reads a file that is already in memory. The name appears in errors.
func NewFile(name string, data []byte) (*File, error) {
	reader, err := container.NewReader(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	kind, err := kindOf(reader.Header)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return newFile(name, kind, reader, new(atomic.Bool)), nil
}

func newFile(name string, kind Kind, reader *container.Reader, closed *atomic.Bool) *File {
	return &File{name: name, kind: kind, reader: reader, closed: closed, decoders: sync.Pool{New: func() any { return new(decoder) }}}
}

// Close releases the mapping. Reads in progress must have returned; later ones fail with
// [fs.ErrClosed]. Records already read stay valid. Closing an overlay does nothing.
func (f *File) Close() error {
	if f.changes.Load() != nil || f.closed.Swap(true) || f.mapping == nil {
		return nil
	}
	return f.mapping.Unmap()
}

// Name returns the path or name that the file was opened with.
func (f *File) Name() string { return f.name }

// Kind returns which of the game's files the header says this is.
func (f *File) Kind() Kind { return f.kind }

// Header returns the file's header.
func (f *File) Header() Header { return Header(f.reader.Header) }

// Lookup finds id in the directory. It allocates only on its first visit to a node. An error means damage, not absence.
func (f *File) Lookup(id uint32) (e Entry, found bool, err error) {
	if f.closed.Load() {
		return Entry{}, false, f.errorAt(id, fs.ErrClosed)
	}
	if c := f.changes.Load().find(id); c != nil {
		return c.entry(), true, nil
	}
	var cursor container.Cursor
	if found, err = f.reader.Lookup(id, &cursor); err != nil {
		return Entry{}, false, f.errorAt(id, err)
	}
	if !found {
		return Entry{}, false, nil
	}
	return Entry(*cursor.Entry()), true, nil
}

// Entries yields the entries with ids from first to last inclusive, in order.
// A damaged part of the directory yields one error, and the rest follows.
func (f *File) Entries(first, last uint32) iter.Seq2[Entry, error] {
	return func(yield func(Entry, error) bool) {
		if f.closed.Load() {
			yield(Entry{}, fmt.Errorf("%s: %w", f.name, fs.ErrClosed))
			return
		}
		f.changes.Load().merge(first, last, f.storedEntries(first, last), yield)
	}
}

func (f *File) storedEntries(first, last uint32) iter.Seq2[Entry, error] {
	return func(yield func(Entry, error) bool) {
		for e, err := range f.reader.Entries(first, last) {
			if err != nil {
				err = fmt.Errorf("%s: %w", f.name, err)
			}
			if !yield(Entry(e), err) {
				return
			}
		}
	}
}

// Read returns a copy of a record's bytes, inflated if they are compressed.
// It reuses buf, which may be nil, when that is large enough.
func (f *File) Read(id uint32, buf []byte) ([]byte, error) {
	return f.read(id, buf, new(container.Cursor))
}

func (f *File) read(id uint32, buf []byte, cursor *container.Cursor) ([]byte, error) {
	if f.closed.Load() {
		return nil, f.errorAt(id, fs.ErrClosed)
	}
	if c := f.changes.Load().find(id); c != nil {
		data, err := c.read(buf)
		if err != nil {
			return nil, f.errorAt(id, err)
		}
		return data, nil
	}
	found, err := f.reader.Lookup(id, cursor)
	if err != nil {
		return nil, f.errorAt(id, err)
	}
	if !found || cursor.Entry().Size == 0 {
		return nil, f.errorAt(id, ErrNotFound)
	}
	data, err := f.reader.Read(cursor.Entry(), buf)
	if err != nil {
		return nil, f.errorAt(id, err)
	}
	return data, nil
}

// Record decodes id as the type that its number implies. The error wraps [ErrNoLayout] if the
// record is there and its bytes are sound, but that type is unknown.
func (f *File) Record(id uint32) (Record, error) {
	t := f.kind.typeOf(id)
	if t == nil {
		if _, err := f.Read(id, nil); err != nil {
			return nil, err
		}
		return nil, f.errorAt(id, ErrNoLayout)
	}
	r := t.new()
	if err := f.decode(id, r); err != nil {
		return nil, err
	}
	return r, nil
}

// Iteration returns the file's patch level.
func (f *File) Iteration() (*Iteration, error) { return get[Iteration](f, IterationID) }

func get[T any, P recordPointer[T]](f *File, id uint32) (*T, error) {
	r := new(T)
	if t := f.kind.typeOf(id); t == nil || !t.includes(P(r)) {
		return nil, f.errorAt(id, fmt.Errorf("%w: no %s has such an id", ErrNotFound, reflect.TypeFor[T]().Name()))
	}
	if err := f.decode(id, P(r)); err != nil {
		return nil, err
	}
	return r, nil
}

func (f *File) decode(id uint32, r Record) error {
	d, _ := f.decoders.Get().(*decoder)
	defer f.decoders.Put(d)
	data, err := f.read(id, d.data, &d.cursor)
	if err != nil {
		return err
	}
	d.data = data
	// Zeros decode as flat ground or an empty list. Any other id may be a modder's copy.
	if len(data) >= 4 && [4]byte(data) == [4]byte{} && id != 0 && startsWithID(r) {
		return f.errorAt(id, ErrZeroed)
	}
	if err := decode(&d.codec, data, r); err != nil {
		return f.errorAt(id, err)
	}
	return nil
}

func (f *File) errorAt(id uint32, cause error) error {
	return &RecordError{File: f.name, ID: id, Err: cause}
}
