package dat

import (
	"errors"
	"math"
	"slices"
	"testing"
)

// Whichever block of a file is zeroed, a landblock reads as it was or as an error.
func TestAZeroedBlockIsNeverTakenForAbsenceOrFlatGround(t *testing.T) {
	const landblocks, blockSize, firstBlock = 200, 256, 1024
	idOf := func(i int) uint32 { return uint32(i)<<16 | LandBlockSuffix }
	sound := cellFileBytes(t, func(w *Writer) {
		for i := range landblocks {
			must(t, w.Put(idOf(i), &LandBlock{Height: [81]uint8{80: 9}}))
		}
	})
	for offset := firstBlock; offset < len(sound); offset += blockSize {
		data := slices.Clone(sound)
		clear(data[offset:][:blockSize])
		f, err := NewFile("cell", data)
		if err != nil {
			continue
		}
		listed, broken := 0, false
		for _, err := range f.Entries(0, math.MaxUint32) {
			listed++
			broken = broken || err != nil
		}
		if listed != landblocks+1 && !broken {
			t.Fatalf("with zeros at %d, %d entries are listed with no error", offset, listed)
		}
		for i := range landblocks {
			r, err := (&Set{Cell: f}).LandBlock(idOf(i))
			if errors.Is(err, ErrNotFound) || err == nil && r.Height[80] != 9 {
				t.Fatalf("with zeros at %d, landblock %d reads as %v, %v", offset, i, r, err)
			}
		}
	}
}

func TestAFileWhoseEndWasNeverFilledDoesNotOpen(t *testing.T) {
	data := cellFileBytes(t, putAll(t, map[uint32]Record{LandBlockSuffix: &LandBlock{}}))
	clear(data[1300:])
	_, err := NewFile("cell", data)
	wantError(t, err, "zeros", "download")
}
