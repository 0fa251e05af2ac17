package collector

import (
	"context"
	"sync/atomic"
	"time"

	sdktrace "go.opentelemetry.io/otel/sdk/trace"
)

const (
	// spanQueueLen holds the traces of every landblock of the widest window.
	spanQueueLen = 1 << 15
	spansEvery   = time.Second
)

// spanQueue is the SDK's batcher, with a count of the spans that it loses.
// When it is full, new spans are dropped.
type spanQueue struct {
	sdktrace.SpanProcessor
	unsent  atomic.Int64
	dropped func(spans int)
}

func newSpanQueue(exporter sdktrace.SpanExporter, g *guard, dropped func(spans int)) *spanQueue {
	q := &spanQueue{dropped: dropped}
	q.SpanProcessor = sdktrace.NewBatchSpanProcessor(guardedSpans{exporter, g, q},
		sdktrace.WithMaxQueueSize(spanQueueLen), sdktrace.WithBatchTimeout(spansEvery))
	return q
}

func (q *spanQueue) OnEnd(span sdktrace.ReadOnlySpan) {
	if q.unsent.Add(1) > spanQueueLen {
		q.unsent.Add(-1)
		q.dropped(1)
		return
	}
	q.SpanProcessor.OnEnd(span)
}

type guardedSpans struct {
	sdktrace.SpanExporter
	guard *guard
	queue *spanQueue
}

func (e guardedSpans) ExportSpans(ctx context.Context, spans []sdktrace.ReadOnlySpan) error {
	if !e.guard.run(ctx, func(ctx context.Context) error { return e.SpanExporter.ExportSpans(ctx, spans) }) {
		e.queue.dropped(len(spans))
	}
	e.queue.unsent.Add(-int64(len(spans)))
	return nil
}

// borrowed leaves an exporter open for its owner: the in-memory one forgets
// its spans when it is shut down.
type borrowed struct{ sdktrace.SpanExporter }

func (borrowed) Shutdown(context.Context) error { return nil }
