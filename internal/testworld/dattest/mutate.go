package dattest

import (
	"bytes"
	"encoding/binary"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"acdream/dat"
)

// patchBytes are a record's number, an offset into it, and a choice of what to write there.
const patchBytes = 4

// Fuzz calls try with files whose records have been patched with what is most
// likely to parse and make no sense: other records' ids, small indices, NaN.
// sound tells that there was no patch.
func Fuzz(f *testing.F, portal, cell Records, try func(t *testing.T, dats *dat.Set, sound bool)) {
	f.Helper()
	original := append(encodeAll(f, dat.Portal, portal), encodeAll(f, dat.Cell, cell)...)
	words := oddWords(original)
	random := rand.NewChaCha8([32]byte{})
	for n := range 24 {
		patches := make([]byte, n/2*patchBytes)
		_, _ = random.Read(patches) // it never fails
		f.Add(patches)
	}
	f.Fuzz(func(t *testing.T, patches []byte) {
		records := slices.Clone(original)
		for patch := range slices.Chunk(patches[:len(patches)/patchBytes*patchBytes], patchBytes) {
			r := &records[int(patch[0])%len(records)]
			r.data = bytes.Clone(r.data)
			at := int(binary.LittleEndian.Uint16(patch[1:])) % len(r.data)
			if patch[2] < 0x80 { // most fields are aligned
				at &^= 3
			}
			copy(r.data[at:], words[int(patch[3])%len(words)])
		}
		try(t, &dat.Set{Portal: inMemory(t, dat.Portal, records), Cell: inMemory(t, dat.Cell, records)}, len(patches) == 0)
	})
}

type rawRecord struct {
	kind dat.Kind
	id   uint32
	data []byte
}

func encodeAll(tb testing.TB, kind dat.Kind, records Records) (all []rawRecord) {
	tb.Helper()
	file, err := dat.Open(Write(tb, tb.TempDir(), kind, records))
	if err != nil {
		tb.Fatal(err)
	}
	defer file.Close()
	for _, id := range slices.Sorted(maps.Keys(records)) {
		data, err := file.Read(id, nil)
		if err != nil {
			tb.Fatal(err)
		}
		all = append(all, rawRecord{kind, id, data})
	}
	return all
}

func oddWords(records []rawRecord) (words [][]byte) {
	word := func(v uint32) { words = append(words, binary.LittleEndian.AppendUint32(nil, v)) }
	for _, v := range []float64{math.NaN(), math.Inf(1), math.Inf(-1), 3e38, -3e38, 1e30, 1e9, -1e6, 1e-40, 1e-10, -1, 0, 1, 500} {
		word(math.Float32bits(float32(v)))
	}
	for _, v := range []uint16{0, 1, 2, 3, 7, 0xFF, 0x100, 0x101, 0x7FFF, 0x8000, 0xFFFF} {
		words = append(words, []byte{byte(v)}, binary.LittleEndian.AppendUint16(nil, v))
		word(uint32(int16(v)))
	}
	words = slices.Repeat(words, 3)
	for _, r := range records {
		word(r.id)
	}
	return words
}

// buffer is a file in memory.
type buffer []byte

func (b *buffer) WriteAt(data []byte, offset int64) (int, error) {
	*b = append(*b, make([]byte, max(0, int(offset)+len(data)-len(*b)))...)
	return copy((*b)[offset:], data), nil
}

func inMemory(tb testing.TB, kind dat.Kind, records []rawRecord) *dat.File {
	tb.Helper()
	var data buffer
	w := dat.NewWriter(&data, kind)
	for _, r := range records {
		if r.kind != kind {
			continue
		}
		if err := w.PutRaw(r.id, r.data); err != nil {
			tb.Fatal(err)
		}
	}
	if err := w.Close(); err != nil {
		tb.Fatal(err)
	}
	file, err := dat.NewFile(kind.FileName(), data)
	if err != nil {
		tb.Fatal(err)
	}
	return file
}
