// Package heapstat reads what the allocator and the garbage collector did
// between two moments, cheaply enough to ask in every frame.
package heapstat

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

// Delta is the work done between two reads, by the whole process.
type Delta struct {
	Allocs int           // heap objects; small ones are tallied a block at a time
	Cycles int           // collections finished
	Pause  time.Duration // for which those collections stopped the world
}

// Reader remembers the totals at its last read.
type Reader struct {
	samples        [2]metrics.Sample
	gc             debug.GCStats
	allocs, cycles uint64
}

// NewReader returns a reader that counts from now.
func NewReader() *Reader {
	r := &Reader{samples: [2]metrics.Sample{{Name: "/gc/heap/allocs:objects"}, {Name: "/gc/cycles/total:gc-cycles"}}}
	debug.ReadGCStats(&r.gc) // allocates its buffers now, and not in a frame
	r.Read()
	return r
}

// Read returns what happened since the last Read. It neither stops the world
// nor allocates.
func (r *Reader) Read() Delta {
	metrics.Read(r.samples[:])
	allocs := r.samples[0].Value.Uint64()
	cycles := r.samples[1].Value.Uint64()
	d := Delta{Allocs: int(allocs - r.allocs), Cycles: int(cycles - r.cycles)}
	r.allocs = allocs
	r.cycles = cycles
	if d.Cycles > 0 {
		// runtime/metrics has pauses only in buckets, or multiplied by the cores.
		before := r.gc.PauseTotal
		debug.ReadGCStats(&r.gc)
		d.Pause = r.gc.PauseTotal - before
	}
	return d
}

// ExactAllocs stops the world to count every heap object allocated so far.
func ExactAllocs() uint64 {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return stats.Mallocs
}
