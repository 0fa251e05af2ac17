package telemetry

import "time"

// Phase is a part of a frame.
type Phase uint8

// The phases, in their usual order.
const (
	PhaseInput Phase = iota
	PhaseUpload
	PhaseCull
	PhaseDegrade
	PhaseList
	PhaseTerrain
	PhaseOpaque
	PhaseSky
	PhaseTranslucent
	PhaseUI
	PhaseSwap
	// PhaseOther is all the time that no phase claimed, so that the phases
	// always add up to the whole frame.
	PhaseOther

	// NumPhases counts the phases, PhaseOther included.
	NumPhases = PhaseOther + 1
)

var phaseNames = [NumPhases]string{
	"input", "upload", "cull", "degrade", "list", "terrain", "opaque", "sky", "translucent", "ui", "swap", "other",
}

// String returns the name that the phase has in spans and in the graph.
func (p Phase) String() string { return phaseNames[p] }

// Work is what the renderer says of a frame.
type Work struct {
	Draws, Instances, Triangles int
	UploadedBytes               int

	GPU      time.Duration // by the driver's timer; 0 where that cannot be trusted
	Shader   time.Duration // compiling shaders and first drawing with them
	GPUAlloc time.Duration // allocating textures and buffers

	Void bool // some ground in view had no terrain
	Fade bool // the loading fade was up
}

// Frame is one measured frame.
type Frame struct {
	Work
	Setting Setting

	Number int // from 0
	Start  time.Time
	Total  time.Duration // from the last swap to this one
	Phases [NumPhases]time.Duration
	Median time.Duration // of the frames just before; 0 for the first

	GCPause  time.Duration // of the collections that finished in this frame
	GCCycles int
	// Allocs counts the whole process's heap objects. The runtime tallies small
	// ones a block at a time, so it is a guide for one frame and true over many.
	Allocs int
}

// Slow reports whether the frame took over twice the rolling median.
func (f *Frame) Slow() bool { return f.Median > 0 && f.Total > 2*f.Median }

// Prepare is the time spent deciding what to draw.
func (f *Frame) Prepare() time.Duration {
	return f.Phases[PhaseCull] + f.Phases[PhaseDegrade] + f.Phases[PhaseList]
}

// Longest returns the phase that took the most time.
func (f *Frame) Longest() Phase {
	var longest Phase
	for p := range NumPhases {
		if f.Phases[p] > f.Phases[longest] {
			longest = p
		}
	}
	return longest
}
