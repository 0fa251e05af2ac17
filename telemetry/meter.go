package telemetry

import (
	"slices"
	"time"

	"go.opentelemetry.io/otel/trace"

	"acdream/internal/finetime"
	"acdream/telemetry/internal/heapstat"
	"acdream/telemetry/internal/rolling"
)

const (
	recentFrames = 240
	medianFrames = 121
	maxLinks     = 128 // the SDK keeps no more
	maxStretches = 64  // later marks still count, but get no span of their own
	// leastOther keeps the instants between phases from cluttering a trace.
	leastOther = 20 * time.Microsecond
)

// Meter measures whole frames, from one swap to the next:
//
//	m.Begin()
//	readInput()
//	m.Mark(PhaseInput)
//	...
//	swap()
//	m.Mark(PhaseSwap)
//	m.End(work)
//
// It belongs to the goroutine that draws. It never waits, and allocates only
// for a frame that is traced or recorded. A nil Meter measures nothing.
type Meter struct {
	hub    *Telemetry
	heap   *heapstat.Reader
	median *rolling.Median
	recent *rolling.Ring[Frame]

	frame     Frame
	marked    time.Time
	stretches []stretch
	links     []trace.SpanContext
	recording *Recording
}

// stretch is an unbroken part of a frame that was spent in one phase.
type stretch struct {
	phase      Phase
	start, end time.Time
}

// NewMeter returns a meter whose frames go to t's traces and log. With a nil t
// it still measures them.
func (t *Telemetry) NewMeter() *Meter {
	return &Meter{
		hub:       t,
		heap:      heapstat.NewReader(),
		median:    rolling.NewMedian(medianFrames),
		recent:    rolling.NewRing[Frame](recentFrames),
		stretches: make([]stretch, 0, maxStretches),
	}
}

// Begin says that work on a frame starts. The time since the last swap stays
// in the frame, as PhaseOther.
func (m *Meter) Begin() { m.Mark(PhaseOther) }

// Mark gives the time since the last mark to p. A phase may be marked many
// times in a frame, or never.
func (m *Meter) Mark(p Phase) {
	if m == nil {
		return
	}
	now := finetime.Now()
	if m.marked.IsZero() {
		m.frame.Start = now
		m.marked = now
	}
	spent := now.Sub(m.marked)
	m.frame.Phases[p] += spent
	if (p != PhaseOther || spent >= leastOther) && len(m.stretches) < maxStretches {
		m.stretches = append(m.stretches, stretch{p, m.marked, now})
	}
	m.marked = now
}

// Link ties the frame to a load that it uploaded.
func (m *Meter) Link(load trace.SpanContext) {
	if m != nil && load.IsValid() && len(m.links) < maxLinks && !slices.ContainsFunc(m.links, load.Equal) {
		m.links = append(m.links, load)
	}
}

// Locate says where the frame is drawn, and with what.
func (m *Meter) Locate(s Setting) {
	if m != nil {
		m.frame.Setting = s
	}
}

// End closes the frame, just after its swap, and returns it. The next frame
// starts at the same instant.
func (m *Meter) End(work Work) Frame {
	if m == nil {
		return Frame{}
	}
	m.Mark(PhaseOther)
	f := m.frame
	f.Work = work
	f.Total = m.marked.Sub(f.Start)
	f.Median = m.median.Value()
	heap := m.heap.Read()
	f.GCPause = heap.Pause
	f.GCCycles = heap.Cycles
	f.Allocs = heap.Allocs

	m.median.Add(f.Total)
	m.recent.Push(f)
	m.recording.add(&f)
	m.hub.submit(&f, m.stretches, m.links)

	m.frame = Frame{Number: f.Number + 1, Start: m.marked}
	m.stretches = m.stretches[:0]
	m.links = m.links[:0]
	return f
}

// Median returns the median time of the last 121 frames, or 0 before the first.
func (m *Meter) Median() time.Duration {
	if m == nil {
		return 0
	}
	return m.median.Value()
}

// AppendRecent appends the last 240 frames to dst, oldest first.
func (m *Meter) AppendRecent(dst []Frame) []Frame {
	if m == nil {
		return dst
	}
	return m.recent.AppendTo(dst)
}
