package collector

import (
	"context"
	"errors"
	"log/slog"
	"sync"

	"go.opentelemetry.io/otel/sdk/metric"
	"go.opentelemetry.io/otel/sdk/metric/metricdata"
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

var errAbandoned = errors.New("no answer by the time of exit")

// run makes one export, and reports whether the collector took it.
func (g *guard) run(ctx context.Context, export func(context.Context) error) bool {
	if g.abandoned.Err() != nil {
		return false
	}
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	defer context.AfterFunc(g.abandoned, func() { cancel(errAbandoned) })()
	err := export(ctx)
	if err != nil {
		g.warned.Do(func() {
			g.log.Warn("the collector is not taking telemetry, which is dropped until it does", "url", g.url, "error", err)
		})
	}
	return err == nil
}

type guardedMetrics struct {
	metric.Exporter
	guard *guard
}

func (e guardedMetrics) Export(ctx context.Context, metrics *metricdata.ResourceMetrics) error {
	e.guard.run(ctx, func(ctx context.Context) error { return e.Exporter.Export(ctx, metrics) })
	return nil
}
