package collector

import (
	"context"
	"log/slog"
	"sync"

	"go.opentelemetry.io/otel/sdk/metric"
	"go.opentelemetry.io/otel/sdk/metric/metricdata"
	sdktrace "go.opentelemetry.io/otel/sdk/trace"
)

// guard stands between the SDK and an exporter. It keeps errors from the SDK,
// which would print each one to stderr, and it can abandon an export at exit.
type guard struct {
	url       string
	log       *slog.Logger
	warned    sync.Once
	abandoned context.Context
	abandon   context.CancelFunc
}

func (g *guard) run(ctx context.Context, export func(context.Context) error) {
	if g.abandoned.Err() != nil {
		return
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(g.abandoned, cancel)()
	if err := export(ctx); err != nil {
		g.warned.Do(func() {
			g.log.Warn("the collector is not taking telemetry, which is dropped until it does", "url", g.url, "error", err)
		})
	}
}

type guardedSpans struct {
	sdktrace.SpanExporter
	guard *guard
}

func (e guardedSpans) ExportSpans(ctx context.Context, spans []sdktrace.ReadOnlySpan) error {
	e.guard.run(ctx, func(ctx context.Context) error { return e.SpanExporter.ExportSpans(ctx, spans) })
	return nil
}

type guardedMetrics struct {
	metric.Exporter
	guard *guard
}

func (e guardedMetrics) Export(ctx context.Context, metrics *metricdata.ResourceMetrics) error {
	e.guard.run(ctx, func(ctx context.Context) error { return e.Exporter.Export(ctx, metrics) })
	return nil
}

// borrowed leaves an exporter open for its owner: the in-memory one forgets
// its spans when it is shut down.
type borrowed struct{ sdktrace.SpanExporter }

func (borrowed) Shutdown(context.Context) error { return nil }
