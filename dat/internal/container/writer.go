package container

import (
	"bufio"
	"bytes"
	"cmp"
	"compress/zlib"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
)

const (
	firstBlock    = 1024 // where retail's files have it, whatever their block size
	journalOffset = 0x100
	idleJournal   = "\x00PL\x00"
	entryVersion  = 2
)

// A Writer appends records as they come, and keeps only their entries until Finish.
type Writer struct {
	dst     io.WriterAt
	out     *bufio.Writer
	header  Header // FileSize is the offset of the next block
	entries []Entry
	block   []byte
	packed  bytes.Buffer
	zlib    *zlib.Writer
}

// NewWriter starts a container with h's block size, data set and versions.
func NewWriter(dst io.WriterAt, h Header) *Writer {
	h.Magic, h.FileSize = magic, firstBlock
	return &Writer{
		dst:    dst,
		out:    bufio.NewWriterSize(io.NewOffsetWriter(dst, firstBlock), 256<<10),
		header: h,
		block:  make([]byte, h.BlockSize),
	}
}

// Add stores a record. With compress, it is deflated if that makes it smaller.
func (w *Writer) Add(id, iteration uint32, data []byte, compress bool) (err error) {
	if len(data) > MaxRecordSize {
		return fmt.Errorf("its size of %d bytes is past the limit of %d", len(data), MaxRecordSize)
	}
	e := Entry{Version: entryVersion, ID: id, Iteration: iteration}
	if compress {
		packed, err := w.deflate(data)
		if err != nil {
			return err
		}
		if len(packed) < len(data) {
			data, e.Flags = packed, Compressed
		}
	}
	e.Size = uint32(len(data))
	if e.Offset, err = w.writeChain(data); err != nil {
		return err
	}
	w.entries = append(w.entries, e)
	return nil
}

func (w *Writer) deflate(data []byte) ([]byte, error) {
	if w.zlib == nil {
		w.zlib = zlib.NewWriter(nil)
	}
	w.packed.Reset()
	w.packed.Write(le.AppendUint32(nil, uint32(len(data))))
	w.zlib.Reset(&w.packed)
	_, err := w.zlib.Write(data)
	err = errors.Join(err, w.zlib.Close())
	return w.packed.Bytes(), err
}

// writeChain writes data to consecutive blocks, at least one, and returns the offset of the first.
func (w *Writer) writeChain(data []byte) (uint32, error) {
	first := w.header.FileSize
	for {
		if w.header.FileSize > math.MaxUint32-w.header.BlockSize {
			return 0, errors.New("the file would grow past the format's limit of 4 GiB")
		}
		w.header.FileSize += w.header.BlockSize
		n := copy(w.block[linkSize:], data)
		clear(w.block[linkSize+n:])
		next := w.header.FileSize
		if data = data[n:]; len(data) == 0 {
			next = 0
		}
		le.PutUint32(w.block, next)
		if _, err := w.out.Write(w.block); err != nil || next == 0 {
			return first, err
		}
	}
}

// Finish writes the directory and, last, the header: an unfinished file does not open.
func (w *Writer) Finish(masterMapID uint32) (err error) {
	slices.SortFunc(w.entries, func(a, b Entry) int { return cmp.Compare(a.ID, b.ID) })
	for i := 1; i < len(w.entries); i++ {
		if id := w.entries[i].ID; id == w.entries[i-1].ID {
			return fmt.Errorf("record %08X was stored twice", id)
		}
	}
	entries, nodes := w.entries, []uint32(nil)
	for len(nodes) != 1 {
		if entries, nodes, err = w.writeLevel(entries, nodes); err != nil {
			return err
		}
	}
	if err := w.out.Flush(); err != nil {
		return err
	}
	w.header.Root = nodes[0]
	w.header.MasterMapID = masterMapID
	start := make([]byte, firstBlock)
	copy(start[journalOffset:], idleJournal)
	if _, err := binary.Encode(start[headerOffset:], le, w.header); err != nil {
		return err
	}
	_, err = w.dst.WriteAt(start, 0)
	return err
}

// writeLevel spreads entries evenly over the fewest nodes, so each is at least half full.
// It returns those nodes and the entries that separate them, which form the level above.
// children is nil for the leaves.
func (w *Writer) writeLevel(entries []Entry, children []uint32) (separators []Entry, nodes []uint32, err error) {
	gaps := len(entries) + 1
	count := (gaps + maxEntries) / (maxEntries + 1)
	for i := range count {
		from, to := i*gaps/count, (i+1)*gaps/count
		var branches []uint32
		if children != nil {
			branches = children[from:to]
		}
		offset, err := w.writeChain(encodeNode(entries[from:to-1], branches))
		if err != nil {
			return nil, nil, err
		}
		nodes = append(nodes, offset)
		if to < gaps {
			separators = append(separators, entries[to-1])
		}
	}
	return separators, nodes, nil
}

func encodeNode(entries []Entry, branches []uint32) []byte {
	b := make([]byte, 4*nodeWords)
	for i, branch := range branches {
		le.PutUint32(b[4*i:], branch)
	}
	le.PutUint32(b[4*countWord:], uint32(len(entries)))
	for i, e := range entries {
		words := [entryWords]uint32{uint32(e.Flags) | uint32(e.Version)<<16, e.ID, e.Offset, e.Size, e.Date, e.Iteration}
		for j, word := range words {
			le.PutUint32(b[4*(entryWord+i*entryWords+j):], word)
		}
	}
	return b
}
