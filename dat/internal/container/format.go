// Package container reads and writes the block chains and the B-tree directory of a .dat file.
// It knows nothing of what the records hold.
package container

import (
	"encoding/binary"
	"errors"
	"fmt"
)

var le = binary.LittleEndian

// What the format dictates.
const (
	headerSize      = 400
	headerOffset    = 0x140
	oldHeaderOffset = 0x12C // in files from before 2005
	magic           = 0x5442
	linkSize        = 4 // the offset of the next block, at the start of each

	maxEntries = 61 // in a directory node
	entryWords = 6
	countWord  = maxEntries + 1 // after the branches
	entryWord  = countWord + 1
	nodeWords  = entryWord + maxEntries*entryWords
	fillerLeaf = 0xCDCDCDCD // marks a leaf in modded files, as 0 does in retail's

	// Compressed is the bit of Entry.Flags for a record stored as its length and a zlib stream.
	Compressed = 1
)

// What we chose.
const (
	// MaxRecordSize bounds a record, stored or inflated.
	MaxRecordSize = 64 << 20

	minBlockSize  = 256
	maxBlockSize  = 1 << 20
	maxNodeBlocks = 7  // with the smallest blocks
	maxTreeDepth  = 32 // a tree of half-full nodes holds every possible id in 7
)

// ErrOldFormat reports files of the game's first format.
var ErrOldFormat = errors.New("the format is from before 2005 (Throne of Destiny), which is not supported; the end-of-retail files are needed")

// Header is the part of a file's first bytes that follows the transaction journal, as stored.
type Header struct {
	Magic, BlockSize, FileSize    uint32
	DataSet, Subset               uint32
	FreeHead, FreeTail, FreeCount uint32
	Root                          uint32
	NewLRU, OldLRU, UseLRU        uint32
	MasterMapID                   uint32
	EngineVersion, GameVersion    uint32
	MajorVersion                  [16]byte
	MinorVersion                  uint32
}

func parseHeader(data []byte) (h Header, err error) {
	if len(data) < headerSize {
		return h, fmt.Errorf("cut short or not a .dat file: %d bytes are too few for the header", len(data))
	}
	if _, err := binary.Decode(data[headerOffset:], le, &h); err != nil {
		return h, err
	}
	switch {
	case h.Magic != magic && le.Uint32(data[oldHeaderOffset:]) == magic:
		return h, ErrOldFormat
	case h.Magic != magic:
		return h, fmt.Errorf("not a .dat file: its magic number is %#x, not %#x", h.Magic, magic)
	case h.BlockSize < minBlockSize || h.BlockSize > maxBlockSize || h.BlockSize%4 != 0:
		return h, fmt.Errorf("block size %d is not a multiple of 4 from %d to %d", h.BlockSize, minBlockSize, maxBlockSize)
	case uint64(h.FileSize) > uint64(len(data)):
		return h, fmt.Errorf("cut short: it has %d of the %d bytes that its header promises", len(data), h.FileSize)
	}
	return h, nil
}

// An Entry is a record's line in the directory.
type Entry struct {
	Flags, Version  uint16
	ID              uint32
	Offset, Size    uint32
	Date, Iteration uint32
}
