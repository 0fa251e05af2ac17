package telemetry

import "acdream/telemetry/internal/heapstat"

// recordingRoom is how many frames are recorded before the list has to grow.
const recordingRoom = 4096

// Recording holds every frame of a benchmark. It belongs to its meter's
// goroutine until it is stopped.
type Recording struct {
	Frames []Frame
	// AllocsPerFrame is the mean over the whole process, set by Stop. Unlike
	// Frame.Allocs, it is exact.
	AllocsPerFrame float64

	allocsAtStart uint64
	stopped       bool
}

// Record keeps every frame that ends from now until Stop, or until the next
// Record. Both stop the world for an instant, to count allocations exactly.
func (m *Meter) Record() *Recording {
	r := &Recording{Frames: make([]Frame, 0, recordingRoom)}
	r.allocsAtStart = heapstat.ExactAllocs()
	if m != nil {
		m.recording = r
	}
	return r
}

// Stop ends the recording.
func (r *Recording) Stop() {
	if !r.stopped && len(r.Frames) > 0 {
		r.AllocsPerFrame = float64(heapstat.ExactAllocs()-r.allocsAtStart) / float64(len(r.Frames))
	}
	r.stopped = true
}

func (r *Recording) add(f *Frame) {
	if r != nil && !r.stopped {
		r.Frames = append(r.Frames, *f)
	}
}
