package dat

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"acdream/dat/internal/codec"
	"acdream/dat/internal/container"
)

// A Writer streams records, in any order, into a new file. It keeps 24 bytes for each,
// and the same calls always give the same file. It is not safe for concurrent use.
type Writer struct {
	// Compress deflates the records put from now on, where that makes them smaller.
	// Only modded files do so: ACE, for one, cannot read such records.
	Compress bool
	// MasterMapID goes in the header at Close. In a portal file it names the IDMap that lists the others.
	MasterMapID uint32
	// Iteration, if set, is the patch that the records put from now on belong to, in place of the first.
	Iteration uint32

	name         string
	kind         Kind
	out          *container.Writer // nil once closed
	file         *os.File          // nil if the destination is the caller's
	codec        codec.Codec
	scratch      []byte
	hasIteration bool
}

// Create starts a file at path. It refuses to replace one that exists.
func Create(path string, k Kind) (*Writer, error) {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return nil, err
	}
	w := NewWriter(file, k)
	w.name, w.file = path, file
	return w, nil
}

// NewWriter starts a file in dst, which should be empty, and which Close leaves open.
func NewWriter(dst io.WriterAt, k Kind) *Writer {
	return &Writer{name: k.FileName(), kind: k, out: container.NewWriter(dst, k.header())}
}

// Put stores r under id, which must suit r's type, and which is stored in place of r's ID field.
func (w *Writer) Put(id uint32, r Record) error {
	if t := w.kind.typeOf(id); t == nil || !t.includes(r) {
		return &RecordError{w.name, id, fmt.Errorf("a %T cannot have this id in a %s file", r, w.kind)}
	}
	data, err := encode(&w.codec, w.scratch, r)
	if err != nil {
		return &RecordError{w.name, id, err}
	}
	w.scratch = data
	if startsWithID(r) {
		binary.LittleEndian.PutUint32(data, id)
	}
	if _, ok := r.(*EnvCell); ok { // has it again after its flags
		binary.LittleEndian.PutUint32(data[8:], id)
	}
	return w.PutRaw(id, data)
}

// PutRaw stores bytes under id without looking at them.
func (w *Writer) PutRaw(id uint32, data []byte) error {
	if w.out == nil {
		return &RecordError{w.name, id, fs.ErrClosed}
	}
	if err := w.out.Add(id, max(w.Iteration, 1), data, w.Compress && id != IterationID); err != nil {
		return &RecordError{w.name, id, err}
	}
	w.hasIteration = w.hasIteration || id == IterationID
	return nil
}

// Close writes the directory and the header; until then the file does not open. If no Iteration
// was put, it adds iteration 1. It fails if an id was put twice. A second Close does nothing.
func (w *Writer) Close() error {
	if w.out == nil {
		return nil
	}
	err := w.finish()
	w.out = nil
	if w.file != nil {
		err = errors.Join(err, w.file.Close())
	}
	return err
}

func (w *Writer) finish() error {
	if !w.hasIteration {
		if err := w.Put(IterationID, CompleteIteration(1)); err != nil {
			return err
		}
	}
	if err := w.out.Finish(w.MasterMapID); err != nil {
		return fmt.Errorf("%s: %w", w.name, err)
	}
	return nil
}
