package telemetry

import (
	"slices"
	"time"
)

// Spread describes a set of times, in milliseconds. Each figure is one of the
// times (the nearest rank), never a value between two.
type Spread struct {
	P50 float64 `json:"p50"`
	P99 float64 `json:"p99"`
	Max float64 `json:"max"`
}

// Summary describes a run of frames.
type Summary struct {
	Frames                             int
	SlowFrames, VoidFrames, FadeFrames int

	Total, Prepare, GPU Spread
	Phases              [NumPhases]Spread

	Draws, Instances, Triangles, Allocs int // medians; see Frame.Allocs

	UploadedBytes, GCCycles int // totals
	GCPause                 time.Duration
}

// Summarize describes frames. With none, every figure is 0.
func Summarize(frames []Frame) Summary {
	if len(frames) == 0 {
		return Summary{}
	}
	s := Summary{
		Frames:    len(frames),
		Total:     spread(frames, func(f *Frame) time.Duration { return f.Total }),
		Prepare:   spread(frames, (*Frame).Prepare),
		GPU:       spread(frames, func(f *Frame) time.Duration { return f.GPU }),
		Draws:     median(frames, func(f *Frame) int { return f.Draws }),
		Instances: median(frames, func(f *Frame) int { return f.Instances }),
		Triangles: median(frames, func(f *Frame) int { return f.Triangles }),
		Allocs:    median(frames, func(f *Frame) int { return f.Allocs }),
	}
	for p := range NumPhases {
		s.Phases[p] = spread(frames, func(f *Frame) time.Duration { return f.Phases[p] })
	}
	for i := range frames {
		s.tally(&frames[i])
	}
	return s
}

func (s *Summary) tally(f *Frame) {
	s.UploadedBytes += f.UploadedBytes
	s.GCCycles += f.GCCycles
	s.GCPause += f.GCPause
	if f.Slow() {
		s.SlowFrames++
	}
	if f.Void {
		s.VoidFrames++
	}
	if f.Fade {
		s.FadeFrames++
	}
}

func spread(frames []Frame, figure func(*Frame) time.Duration) Spread {
	times := sorted(frames, figure)
	at := func(percent int) float64 { return milliseconds(times[rank(percent, len(times))]) }
	return Spread{P50: at(50), P99: at(99), Max: at(100)}
}

func median(frames []Frame, figure func(*Frame) int) int {
	return sorted(frames, figure)[rank(50, len(frames))]
}

func sorted[T int | time.Duration](frames []Frame, figure func(*Frame) T) []T {
	values := make([]T, len(frames))
	for i := range frames {
		values[i] = figure(&frames[i])
	}
	slices.Sort(values)
	return values
}

// rank is the index of a percentile among n sorted values.
func rank(percent, n int) int { return (percent*n+99)/100 - 1 }
