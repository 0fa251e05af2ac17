package container

import (
	"bytes"
	"compress/zlib"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"slices"
	"sync/atomic"
)

// ErrFault reports that memory behind a Reader went away.
var ErrFault = errors.New("the file shrank or became unreadable while it was open")

// ErrZeroed reports zeros where there must be something else.
var ErrZeroed = errors.New("it has zeros in place of data, as a download or copy that did not finish leaves")

// A Reader reads a container held in memory, which may be a mapping. It takes no lock.
type Reader struct {
	Header Header
	data   []byte
	root   atomic.Pointer[index]
	// places says where in a node's chain each of its words lies, which saves a division a word.
	places [nodeWords]place
}

type place struct{ block, offset uint16 }

// NewReader checks the header and the root of the directory, and nothing else.
func NewReader(data []byte) (_ *Reader, err error) {
	defer catchFault(debug.SetPanicOnFault(true), &err)
	r := &Reader{data: data}
	if r.Header, err = parseHeader(data); err != nil {
		return nil, err
	}
	payload := int(r.Header.BlockSize) - linkSize
	for i := range r.places {
		r.places[i] = place{uint16(4 * i / payload), uint16(linkSize + 4*i%payload)}
	}
	if _, err := r.indexOf(&r.root, r.Header.Root); err != nil {
		return nil, err
	}
	return r, nil
}

// catchFault turns the bus error from a mapped file that has shrunk into an error.
// Every method that touches data defers it, and calls no code of its caller's meanwhile.
func catchFault(wasPanicOnFault bool, err *error) {
	debug.SetPanicOnFault(wasPanicOnFault)
	if p := recover(); p != nil {
		if _, fault := p.(interface{ Addr() uintptr }); !fault {
			panic(p)
		}
		*err = ErrFault
	}
}

// isBlock reports whether a whole block lies at offset.
func (r *Reader) isBlock(offset uint32) bool {
	return offset >= headerSize && uint64(offset)+uint64(r.Header.BlockSize) <= uint64(len(r.data))
}

func (r *Reader) badBlock(offset uint32) error {
	if offset == 0 {
		return errors.New("its chain of blocks ends early")
	}
	return fmt.Errorf("its chain of blocks leads to offset %d, where this file of %d bytes has no block", offset, len(r.data))
}

var errChainLoops = errors.New("its chain of blocks loops")

// Read returns e's record, inflated if need be. It reuses scratch when that is large enough.
func (r *Reader) Read(e *Entry, scratch []byte) ([]byte, error) {
	if limit := min(len(r.data), MaxRecordSize); uint64(e.Size) > uint64(limit) {
		return nil, fmt.Errorf("its size of %d bytes is past the limit of %d", e.Size, limit)
	}
	stored := slices.Grow(scratch[:0], int(e.Size))[:e.Size]
	if err := r.readChain(stored, e.Offset); err != nil {
		return nil, err
	}
	if e.Flags&Compressed != 0 {
		return Inflate(stored)
	}
	return stored, nil
}

func (r *Reader) readChain(dst []byte, first uint32) (err error) {
	defer catchFault(debug.SetPanicOnFault(true), &err)
	last, blocks, straight := first, 0, true
	for next := first; len(dst) > 0; blocks++ {
		if !r.isBlock(next) {
			return r.badBlock(next)
		}
		block := r.data[next:][:r.Header.BlockSize]
		dst = dst[copy(dst, block[linkSize:]):]
		// Most chains run straight on. As a branch, that lets the next block's cache miss overlap this one's.
		last = next
		next += r.Header.BlockSize
		if link := le.Uint32(block); link != next && len(dst) > 0 {
			next, straight = link, false
		}
	}
	if straight {
		return nil
	}
	// A chain that has visited any block twice is on a cycle, so its last block is a repeat.
	for offset := first; blocks > 1 && r.isBlock(offset); blocks-- {
		if offset == last {
			return errChainLoops
		}
		offset = le.Uint32(r.data[offset:])
	}
	return nil
}

// Inflate unpacks a compressed record.
func Inflate(stored []byte) ([]byte, error) {
	if len(stored) < 4 {
		return nil, errors.New("it is compressed, but too short to hold its length")
	}
	size := int64(le.Uint32(stored))
	if size > MaxRecordSize {
		return nil, fmt.Errorf("its inflated size of %d bytes is past the limit of %d", size, MaxRecordSize)
	}
	z, err := zlib.NewReader(bytes.NewReader(stored[4:]))
	if err != nil {
		return nil, fmt.Errorf("inflating: %w", err)
	}
	// The buffer grows with the output, as the size may lie; the extra byte reaches the checksum.
	data, err := io.ReadAll(io.LimitReader(z, size+1))
	if err != nil {
		return nil, fmt.Errorf("inflating: %w", err)
	}
	if int64(len(data)) != size {
		return nil, fmt.Errorf("it does not inflate to the %d bytes that it promises", size)
	}
	return data, nil
}
