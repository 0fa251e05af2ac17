package dat

import (
	"math/rand/v2"
	"sync"
	"testing"
	"time"
)

// The size of retail's cell file, and the means over its EnvCells.
const (
	retailLandBlocks = 255 * 255
	retailEnvCells   = 734_976

	meanSurfaces     = 3_881_969.0 / retailEnvCells
	meanPortals      = 1_867_699.0 / retailEnvCells
	meanVisibleCells = 56_600_648.0 / retailEnvCells
	meanStatics      = 597_863.0 / retailEnvCells
	shareRestricted  = 103_766.0 / retailEnvCells
	// Retail's is not published; a lower one would make fewer allocations.
	shareWithStatics = 0.3
	// One landblock in this many has rooms.
	interiorEvery = 12
)

// putRetailCells writes as many LandBlocks and EnvCells as retail has, and returns their ids in order.
func putRetailCells(b *testing.B, w *Writer) (ids []uint32) {
	random := rand.New(rand.NewPCG(1, 2))
	about := func(mean float64) int { return int(2*mean*random.Float64() + random.Float64()) }
	put := func(id uint32, r Record) {
		if err := w.Put(id, r); err != nil {
			b.Fatal(err)
		}
		ids = append(ids, id)
	}
	cells := 0
	for i := range retailLandBlocks {
		landblock := uint32(i/255<<24 | i%255<<16)
		for id := landblock | FirstEnvCell; i%interiorEvery == 0 && cells < min((i+interiorEvery)*retailEnvCells/retailLandBlocks, retailEnvCells); id++ {
			cell := &EnvCell{
				Surfaces:     make([]uint16, about(meanSurfaces)),
				CellPortals:  make([]CellPortal, about(meanPortals)),
				VisibleCells: make([]uint16, about(meanVisibleCells)),
			}
			if random.Float64() < shareWithStatics {
				cell.Flags |= EnvCellHasStatics
				cell.StaticObjects = make([]Stab, about(meanStatics/shareWithStatics))
			}
			if random.Float64() < shareRestricted {
				cell.Flags |= EnvCellHasRestriction
			}
			put(id, cell)
			cells++
		}
		put(landblock|LandBlockSuffix, &LandBlock{})
	}
	return ids
}

func BenchmarkWriteRetailCells(b *testing.B) {
	records := 0
	for b.Loop() {
		writeFile(b, b.TempDir(), Cell, func(w *Writer) { records += len(putRetailCells(b, w)) })
	}
	b.ReportMetric(float64(records)/1e6/b.Elapsed().Seconds(), "Mrecords/s")
}

// The targets: lookups allocate nothing, two raw readers give 1.7 times one,
// and with -cpu 1 at least 2 million records are decoded a second.
func BenchmarkRetailCells(b *testing.B) {
	var ids []uint32
	f := openFile(b, Cell, func(w *Writer) { ids = putRetailCells(b, w) })
	readAll(b, f, ids, 1) // faults the pages in

	b.Run("open", func(b *testing.B) {
		for b.Loop() {
			again, err := Open(f.Name())
			must(b, err)
			must(b, again.Close())
		}
	})
	b.Run("lookup", func(b *testing.B) {
		b.ReportAllocs()
		for i := 0; b.Loop(); i++ {
			if _, found, err := f.Lookup(ids[i%len(ids)]); !found {
				b.Fatal(err)
			}
		}
	})
	b.Run("readers", func(b *testing.B) {
		var one, two time.Duration
		for b.Loop() {
			one += readAll(b, f, ids, 1)
			two += readAll(b, f, ids, 2)
		}
		b.ReportMetric(float64(b.N*len(ids))/1e6/one.Seconds(), "Mrecords/s")
		b.ReportMetric(2*one.Seconds()/two.Seconds(), "two/one")
	})
	b.Run("decode", func(b *testing.B) {
		b.ReportAllocs()
		set := Set{Cell: f}
		for i := 0; b.Loop(); i++ {
			if i == len(ids) {
				i = 0
			}
			var err error
			if id := ids[i]; uint16(id) == LandBlockSuffix {
				_, err = set.LandBlock(id)
			} else {
				_, err = set.EnvCell(id)
			}
			if err != nil {
				b.Fatal(err)
			}
		}
		b.ReportMetric(float64(b.N)/1e6/b.Elapsed().Seconds(), "Mrecords/s")
	})
}

// readAll times some goroutines that each read the bytes of every record.
func readAll(b *testing.B, f *File, ids []uint32, readers int) time.Duration {
	start := time.Now()
	var group sync.WaitGroup
	for range readers {
		group.Go(func() {
			buf := make([]byte, 4096)
			for _, id := range ids {
				if _, err := f.Read(id, buf); err != nil {
					b.Error(err)
					return
				}
			}
		})
	}
	group.Wait()
	return time.Since(start)
}
