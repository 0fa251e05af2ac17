package telemetry

import (
	"context"
	"fmt"
	"log/slog"
	"math"
	"slices"
	"time"

	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/trace"
)

const diagEvery = 5 * time.Second

// report is a frame on its way from the main thread to the reporter, which
// builds spans and log lines so that the frame does not pay for them.
type report struct {
	frame     Frame
	traced    bool
	stretches []stretch
	links     []trace.SpanContext
}

// submit queues a frame if anything wants it, and drops it if the queue is full.
func (t *Telemetry) submit(f *Frame, stretches []stretch, links []trace.SpanContext) {
	if t == nil {
		return
	}
	traced := t.Tracing() && (f.Slow() || f.Number%t.config.SampleEvery == 0)
	if !traced && !t.config.Diag {
		return
	}
	r := report{frame: *f, traced: traced}
	if traced {
		r.stretches = slices.Clone(stretches)
		r.links = slices.Clone(links)
	}
	select {
	case t.frames <- r:
	default:
		t.framesDropped.Add(1)
	}
}

// reportFrames works off the queue until Shutdown has been called and it is empty.
func (t *Telemetry) reportFrames() {
	var unlogged []Frame
	take := func(r report) {
		if r.traced {
			t.traceFrame(&r)
		}
		if !t.config.Diag {
			return
		}
		unlogged = append(unlogged, r.frame)
		if elapsed := r.frame.Start.Add(r.frame.Total).Sub(unlogged[0].Start); elapsed >= diagEvery {
			t.logFrames(Summarize(unlogged), elapsed)
			unlogged = unlogged[:0]
		}
	}
	for {
		select {
		case r := <-t.frames:
			take(r)
		case <-t.stop:
			for range len(t.frames) {
				take(<-t.frames)
			}
			return
		}
	}
}

// traceFrame goes round Span where it can, to pay once for the attributes and
// once for the parent's context.
func (t *Telemetry) traceFrame(r *report) {
	f := &r.frame
	attrs := []attribute.KeyValue{
		attribute.Int("number", f.Number),
		attribute.Bool("slow", f.Slow()),
		attribute.Float64("median_ms", milliseconds(f.Median)),
		attribute.String("longest", f.Longest().String()),
		attribute.Int("draws", f.Draws),
		attribute.Int("instances", f.Instances),
		attribute.Int("triangles", f.Triangles),
		attribute.Int("uploaded_bytes", f.UploadedBytes),
		attribute.Float64("shader_ms", milliseconds(f.Shader)),
		attribute.Float64("gpu_alloc_ms", milliseconds(f.GPUAlloc)),
		attribute.Float64("gc_pause_ms", milliseconds(f.GCPause)),
		attribute.Int("gc_cycles", f.GCCycles),
		attribute.Int("allocs", f.Allocs),
		attribute.Bool("void", f.Void),
		attribute.Bool("fade", f.Fade),
	}
	root := t.rootAt("frame", f.Start, r.links...)
	root.span.SetAttributes(append(attrs, t.describe(f.Setting)...)...)
	if f.GPU > 0 {
		root.Duration("gpu_ms", f.GPU)
	}
	parent := trace.ContextWithSpan(context.Background(), root.span)
	for _, s := range r.stretches {
		t.begin(parent, s.phase.String(), s.start).EndAt(s.end)
	}
	root.EndAt(f.Start.Add(f.Total))
}

func (t *Telemetry) logFrames(s Summary, elapsed time.Duration) {
	times := func(key string, ms Spread) slog.Attr {
		return slog.String(key, fmt.Sprintf("%.2f/%.2f/%.2f", ms.P50, ms.P99, ms.Max))
	}
	attrs := []slog.Attr{
		slog.Float64("fps", math.Round(10*float64(s.Frames)/elapsed.Seconds())/10),
		times("frame_ms", s.Total), times("prepare_ms", s.Prepare), times("upload_ms", s.Phases[PhaseUpload]),
		slog.Int("slow", s.SlowFrames), slog.Int("void", s.VoidFrames),
		slog.Int("draws", s.Draws), slog.Int("instances", s.Instances), slog.Int("triangles", s.Triangles),
		slog.Int("uploaded_bytes", s.UploadedBytes),
		slog.Int("gc_cycles", s.GCCycles), slog.Duration("gc_pause", s.GCPause),
	}
	if s.GPU.Max > 0 {
		attrs = append(attrs, times("gpu_ms", s.GPU))
	}
	for _, r := range t.AppendReadings(nil) {
		if r.Limit == 0 {
			attrs = append(attrs, slog.Int64(r.Name, r.Value))
		} else {
			attrs = append(attrs, slog.String(r.Name, fmt.Sprintf("%d/%d", r.Value, r.Limit)))
		}
	}
	t.config.Logger.LogAttrs(context.Background(), slog.LevelInfo, "frames (times are p50/p99/max)", attrs...)
}
