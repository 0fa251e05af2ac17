// Package telemetry shows where time and memory go: spans that follow a job
// across actors, a meter for the whole frame, and a gauge for each budget and
// queue. It can send all three to an OpenTelemetry collector.
//
// A nil *Telemetry, and everything it returns, is safe to use. With tracing
// off a span costs no allocation, and the meter and the gauges still work.
// No call but Shutdown ever waits for a collector.
package telemetry

import (
	"context"
	"crypto/rand"
	"log/slog"
	"sync"
	"time"

	sdktrace "go.opentelemetry.io/otel/sdk/trace"
	"go.opentelemetry.io/otel/trace"

	"acdream/internal/app/version"
	"acdream/telemetry/internal/collector"
	"acdream/telemetry/internal/recorder"
)

const (
	defaultSampleEvery = 60
	frameQueueLen      = 512
	sessionLetters     = 8
	// flushTimeout keeps exit under 2 s, with room for a busy machine.
	flushTimeout = 1500 * time.Millisecond
)

// Config says what to record and where to send it. The zero value sends nothing.
type Config struct {
	// Endpoint is the OTLP/HTTP collector for traces, such as "localhost:4318"
	// or "https://example.org/v1/traces". Empty turns tracing off.
	Endpoint string
	// MetricsEndpoint is the same for gauges and counters. Jaeger takes none.
	MetricsEndpoint string
	// Exporter, if set, takes the place of Endpoint. It is handed each span as
	// that ends, so it must not block, and it stays the caller's to shut down.
	Exporter sdktrace.SpanExporter
	// SampleEvery traces one in so many ordinary frames; 0 means 60.
	// Slow frames are always traced.
	SampleEvery int
	// Diag logs a line of frame figures every 5 s.
	Diag bool
	// Logger takes those lines, and a collector's first failure. Nil discards them.
	Logger *slog.Logger
	// Getenv, if set, is asked for OpenTelemetry's standard variables, which stand in
	// for an empty endpoint and name the service. One that cannot be used is logged.
	Getenv func(name string) string
	// Remember keeps the latest spans and log lines for SaveBugReport, and so turns tracing on.
	Remember bool
}

// Telemetry is the hub that spans, meters and gauges come from. Its methods
// may be called from any goroutine.
type Telemetry struct {
	config Config
	link   *collector.Link
	tracer trace.Tracer // nil when tracing is off
	gauges registry

	version  string
	session  string             // tells this run of the program from any other
	recorder *recorder.Recorder // nil unless Config.Remember

	frames        chan report // nil when nothing reads frames
	framesDropped *Counter
	stop          chan struct{}
	stopOnce      sync.Once
	reporter      sync.WaitGroup
}

// Start begins recording. It fails only on an endpoint that is no address:
// whether a collector listens there is found out later, and logged once.
func Start(config Config) (*Telemetry, error) {
	if config.Logger == nil {
		config.Logger = slog.New(slog.DiscardHandler)
	}
	if config.SampleEvery <= 0 {
		config.SampleEvery = defaultSampleEvery
	}
	t := &Telemetry{config: config, version: version.String(), session: rand.Text()[:sessionLetters], stop: make(chan struct{})}
	var also sdktrace.SpanProcessor
	if config.Remember {
		t.recorder = recorder.New()
		also = t.recorder
	}
	link, err := collector.Open(collector.Config{
		Traces:   config.Endpoint,
		Exporter: config.Exporter,
		Also:     also,
		Dropped:  func(spans int) { t.Counter("telemetry.spans_dropped").Add(int64(spans)) },
		Metrics:  config.MetricsEndpoint,
		Producer: &producer{gauges: &t.gauges, start: time.Now()},
		Logger:   config.Logger,
		Getenv:   config.Getenv,
	})
	if err != nil {
		return nil, err
	}
	t.link = link
	t.tracer = link.Tracer()
	if t.Tracing() || config.Diag {
		t.frames = make(chan report, frameQueueLen)
		t.framesDropped = t.Counter("telemetry.frames_dropped")
		t.reporter.Go(t.reportFrames)
	}
	return t, nil
}

// Tracing reports whether spans are recorded, so that a caller can skip
// formatting an attribute that nobody would read.
func (t *Telemetry) Tracing() bool { return t != nil && t.tracer != nil }

// Shutdown sends what is still queued and returns within 2 s, whatever the
// collector does. Calling it again does nothing.
func (t *Telemetry) Shutdown() {
	if t == nil {
		return
	}
	t.stopOnce.Do(func() {
		ctx, cancel := context.WithTimeout(context.Background(), flushTimeout)
		defer cancel()
		close(t.stop)
		t.reporter.Wait()
		t.link.Close(ctx)
	})
}
