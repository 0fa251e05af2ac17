// Package recorder remembers the latest spans and log lines, for a player who
// has no collector, and writes them as a file that Jaeger's pages open.
package recorder

import (
	"context"
	"slices"
	"strings"
	"sync"
	"time"

	sdktrace "go.opentelemetry.io/otel/sdk/trace"

	"acdream/telemetry/internal/rolling"
)

const (
	maxSpans     = 8192
	maxLines     = 256
	maxLineBytes = 8 << 10 // room for a panic's stack
)

type line struct {
	at   time.Time
	text string
}

// Recorder is a span processor, and a writer for a log that writes a line at a time.
type Recorder struct {
	mu    sync.Mutex
	spans *rolling.Ring[sdktrace.ReadOnlySpan]
	lines *rolling.Ring[line]
}

// New returns an empty recorder.
func New() *Recorder {
	return &Recorder{spans: rolling.NewRing[sdktrace.ReadOnlySpan](maxSpans), lines: rolling.NewRing[line](maxLines)}
}

// OnEnd remembers a span, in place of the oldest.
func (r *Recorder) OnEnd(span sdktrace.ReadOnlySpan) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.spans.Push(span)
}

// Write remembers a line of the log, in place of the oldest.
func (r *Recorder) Write(text []byte) (int, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.lines.Push(line{time.Now(), strings.TrimSpace(string(text[:min(len(text), maxLineBytes)]))})
	return len(text), nil
}

// OnStart has nothing to do, as only a span that has ended is kept.
func (*Recorder) OnStart(context.Context, sdktrace.ReadWriteSpan) {}

// ForceFlush has nowhere to send.
func (*Recorder) ForceFlush(context.Context) error { return nil }

// Shutdown holds nothing to release.
func (*Recorder) Shutdown(context.Context) error { return nil }

// recall returns the spans that ended after a time, and all the lines.
func (r *Recorder) recall(since time.Time) ([]sdktrace.ReadOnlySpan, []line) {
	r.mu.Lock()
	spans := r.spans.AppendTo(nil)
	lines := r.lines.AppendTo(nil)
	r.mu.Unlock()
	return slices.DeleteFunc(spans, func(s sdktrace.ReadOnlySpan) bool { return s.EndTime().Before(since) }), lines
}
