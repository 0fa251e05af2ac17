package dat

import (
	"bytes"
	"errors"
	"io/fs"
	"math"
	"math/rand/v2"
	"os"
	"runtime"
	"slices"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// Places in a file with 256-byte blocks, for tests that damage one.
const (
	blockSizeAt = 0x144
	dataSetAt   = 0x14C
	rootAt      = 0x160
	cellBlock   = 256
	countAt     = 4 + 248       // in a node's first block
	entryAt     = cellBlock + 4 // its first entry, which starts its second block
)

func idsOf(t *testing.T, f *File, first, last uint32) (ids []uint32) {
	t.Helper()
	for e, err := range f.Entries(first, last) {
		must(t, err)
		ids = append(ids, e.ID)
	}
	return ids
}

// The sizes lie on either side of where the tree gains a level.
func TestEveryRecordIsFoundAgain(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, n := range []int{0, 60, 61, 62*62 - 2, 62*62 - 1, 9000} {
		ids := make([]uint32, n)
		content := func(id uint32) []byte { return bytes.Repeat(words(id), 200)[:1+id%799] }
		f := openFile(t, Cell, func(w *Writer) {
			for i, slot := range random.Perm(n) {
				ids[i] = uint32(slot) * (0xFFFE0000 / uint32(n) &^ 1)
				w.Compress = i%50 == 0
				must(t, w.PutRaw(ids[i], content(ids[i])))
			}
		})
		slices.Sort(ids)
		for _, id := range ids {
			if data, err := f.Read(id, nil); err != nil || !bytes.Equal(data, content(id)) {
				t.Fatalf("%d records: %08X has other bytes: %v", n, id, err)
			}
			if _, found, err := f.Lookup(id + 1); found || err != nil {
				t.Fatalf("%d records: Lookup(%08X) = %t, %v", n, id+1, found, err)
			}
		}
		ids = append(ids, IterationID)
		if got := idsOf(t, f, 0, math.MaxUint32); !slices.Equal(got, ids) {
			t.Errorf("walked %d entries, want %d", len(got), len(ids))
		}
		for range 50 {
			i, j := random.IntN(len(ids)), random.IntN(len(ids))
			first, last := ids[i]+random.Uint32N(2), ids[j]+random.Uint32N(2)
			want := slices.DeleteFunc(slices.Clone(ids), func(id uint32) bool { return id < first || id > last })
			if got := idsOf(t, f, first, last); !slices.Equal(got, want) {
				t.Errorf("%08X to %08X has %d entries, want %d", first, last, len(got), len(want))
			}
		}
	}
}

// hundredRecords has a two-level directory. Record 0 is compressed; record 1 spans four blocks.
func hundredRecords(tb testing.TB) func(*Writer) {
	return func(w *Writer) {
		for id := range uint32(100) {
			data := []byte{1}
			if id < 2 {
				data = make([]byte, 1000)
			}
			w.Compress = id == 0
			must(tb, w.PutRaw(id, data))
		}
	}
}

func TestDamagedContainers(t *testing.T) {
	sound := cellFileBytes(t, hundredRecords(t))
	root := le.Uint32(sound[rootAt:])
	leaf := le.Uint32(sound[root+4:])
	packed, long := le.Uint32(sound[leaf+entryAt+8:]), le.Uint32(sound[leaf+entryAt+24+8:])
	for _, tc := range []struct {
		name      string
		at, value uint32
		id        uint32
		want      string
	}{
		{"magic", 0x140, 7, 0, "not a .dat file"},
		{"block size 0", blockSizeAt, 0, 0, "block size 0"},
		{"block size huge", blockSizeAt, 1 << 31, 0, "block size"},
		{"data set", dataSetAt, 9, 0, "data set 9"},
		{"no root", rootAt, 0, 0, "directory node at offset 0"},
		{"root outside", rootAt, math.MaxUint32, 0, "has no block"},
		{"entry count", leaf + countAt, 62, 1, "record 00000001: directory node"},
		{"directory loop", root + 4, root, 1, "record 00000001: the directory loops"},
		{"node chain loop", leaf + cellBlock, leaf, 1, "chain of blocks loops"},
		{"node chain ends", leaf, 0, 1, "ends early"},
		{"chain ends", long + cellBlock, 0, 1, "record 00000001: its chain of blocks ends early"},
		{"chain leaves", long, uint32(len(sound)) - 8, 1, "has no block"},
		{"chain into header", long, 4, 1, "has no block"},
		{"chain self-loop", long, long, 1, "loops"},
		{"chain loops at its end", long + 2*cellBlock, long, 1, "loops"},
		{"size", leaf + entryAt + 24 + 12, math.MaxUint32, 1, "past the limit"},
		{"inflated size huge", packed + 4, math.MaxUint32, 0, "past the limit"},
		{"inflated size high", packed + 4, 1001, 0, "does not inflate"},
		{"inflated size low", packed + 4, 999, 0, "does not inflate"},
		{"zlib header", packed + 8, 0, 0, "inflating"},
		{"zlib checksum", packed + le.Uint32(sound[leaf+entryAt+12:]), 0, 0, "checksum"},
		{"compressed stub", leaf + entryAt + 12, 3, 0, "too short"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			data := slices.Clone(sound)
			le.PutUint32(data[tc.at:], tc.value)
			f, err := NewFile("cell.dat", data)
			if err == nil {
				_, err = f.Read(tc.id, nil)
			}
			wantError(t, err, "cell.dat: ", tc.want)
			if errors.Is(err, ErrNotFound) {
				t.Errorf("damage passes for absence: %v", err)
			}
		})
	}
}

func TestEntriesGoOnPastALoop(t *testing.T) {
	data := cellFileBytes(t, hundredRecords(t))
	root := le.Uint32(data[rootAt:])
	le.PutUint32(data[root+4:], root)
	f, err := NewFile("cell.dat", data)
	must(t, err)
	var entries, failures int
	for _, err := range f.Entries(0, math.MaxUint32) {
		if err == nil {
			entries++
			continue
		}
		failures++
		wantError(t, err, "cell.dat: ", "loops")
	}
	if entries != 51 || failures != 1 {
		t.Errorf("%d entries and %d errors; want the root's one, the second leaf's 50, and one error", entries, failures)
	}
}

func TestOldFormatIsToldByItsHeader(t *testing.T) {
	data := make([]byte, 1024)
	le.PutUint32(data[0x12C:], 0x5442)
	if _, err := NewFile("renamed.dat", data); !errors.Is(err, ErrOldFormat) {
		t.Errorf("got %v", err)
	}
}

func TestFileTruncatedWhileMapped(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows does not let a mapped file shrink")
	}
	f := openFile(t, Cell, hundredRecords(t))
	must(t, os.Truncate(f.Name(), 0))
	_, err := f.Read(99, nil)
	wantError(t, err, f.Name(), "record 00000063", "shrank")
	var walked error
	for _, err := range f.Entries(0, math.MaxUint32) {
		walked = err
	}
	wantError(t, walked, f.Name(), "shrank")
}

func TestRecordsOutliveTheirFile(t *testing.T) {
	f := openFile(t, Portal, putAll(t, map[uint32]Record{WaveBase: &Wave{Data: []byte("one")}, WaveBase + 1: &Wave{Data: []byte("two")}}))
	set := Set{Portal: f}
	first, err := set.Wave(WaveBase)
	must(t, err)
	_, err = set.Wave(WaveBase + 1)
	must(t, err)
	must(t, set.Close())
	if string(first.Data) != "one" || first.ID != WaveBase {
		t.Errorf("the record became %+v", first)
	}
	if _, err := set.Wave(WaveBase); !errors.Is(err, fs.ErrClosed) {
		t.Errorf("reading a closed file gives %v", err)
	}
}

// Short lists share an allocation, which must not show.
func TestRecordsDoNotShareLists(t *testing.T) {
	want := &EnvCell{ID: FirstEnvCell, Surfaces: []uint16{1}, CellPortals: []CellPortal{{2, 3, 4, 5}}, VisibleCells: []uint16{6}}
	set := Set{Cell: openFile(t, Cell, putAll(t, map[uint32]Record{FirstEnvCell: want}))}
	first, err := set.EnvCell(FirstEnvCell)
	must(t, err)
	second, err := set.EnvCell(FirstEnvCell)
	must(t, err)
	first.Surfaces = append(first.Surfaces, 9)[:1]
	first.CellPortals = append(first.CellPortals, CellPortal{})[:1]
	first.VisibleCells = append(first.VisibleCells, 9)[:1]
	if diff := cmp.Diff([]*EnvCell{want, want}, []*EnvCell{first, second}); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestConcurrentReaders(t *testing.T) {
	records := map[uint32]Record{}
	for i := range uint32(200) {
		records[PaletteBase+i] = &Palette{Colors: slices.Repeat([]uint32{i}, 500)}
	}
	set := Set{Portal: openFile(t, Portal, putAll(t, records))}
	var readers sync.WaitGroup
	for range 4 {
		readers.Go(func() {
			for i := range uint32(200) {
				if p, err := set.Palette(PaletteBase + i); err != nil || p.Colors[499] != i {
					t.Errorf("palette %d is wrong: %v", i, err)
				}
			}
		})
	}
	readers.Wait()
}

func TestLookupsAndRawReadsAllocateNothing(t *testing.T) {
	f := openFile(t, Cell, hundredRecords(t))
	buf := make([]byte, 1000)
	allocs := testing.AllocsPerRun(20, func() {
		_, _, err := f.Lookup(12345)
		must(t, err)
		_, err = f.Read(1, buf)
		must(t, err)
	})
	if allocs != 0 {
		t.Errorf("%v allocations", allocs)
	}
}

// The fuzzer patches words of a sound file, as it would never find a header or a chain by itself.
func FuzzContainer(f *testing.F) {
	sound := cellFileBytes(f, hundredRecords(f))
	root := le.Uint32(sound[rootAt:])
	f.Add(words(root+4, root))
	f.Add(words(blockSizeAt, 260, rootAt, root-7*cellBlock))
	f.Fuzz(func(t *testing.T, patches []byte) {
		data := slices.Clone(sound)
		for ; len(patches) >= 8; patches = patches[8:] {
			copy(data[le.Uint32(patches)%uint32(len(data)):], patches[4:8])
		}
		file, err := NewFile("fuzz.dat", data)
		if err != nil {
			return
		}
		previous := int64(-1)
		for e, err := range file.Entries(0, math.MaxUint32) {
			if err != nil {
				continue
			}
			if found, ok, err := file.Lookup(e.ID); found != e || !ok || int64(e.ID) <= previous {
				t.Fatalf("walked to %+v after %X, but Lookup gives %+v, %v", e, previous, found, err)
			}
			previous = int64(e.ID)
			if got, err := file.Read(e.ID, nil); err == nil && !e.Compressed() && len(got) != int(e.Size) {
				t.Fatalf("read %d bytes of %+v", len(got), e)
			}
		}
	})
}
