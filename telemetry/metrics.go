package telemetry

import (
	"context"
	"time"

	"go.opentelemetry.io/otel/sdk/instrumentation"
	"go.opentelemetry.io/otel/sdk/metric/metricdata"

	"acdream/telemetry/internal/collector"
)

// producer presents the gauges as OpenTelemetry metrics when an export is due,
// which keeps the SDK out of the path that sets them.
type producer struct {
	gauges *registry
	start  time.Time
}

func (p *producer) Produce(context.Context) ([]metricdata.ScopeMetrics, error) {
	scope := metricdata.ScopeMetrics{Scope: instrumentation.Scope{Name: collector.Service}}
	for _, r := range p.gauges.appendReadings(nil) {
		name := collector.Service + "." + r.Name
		scope.Metrics = append(scope.Metrics, p.metric(name, r.Unit, r.Value))
		if r.Limit != 0 {
			scope.Metrics = append(scope.Metrics, p.metric(name+".limit", r.Unit, r.Limit))
		}
	}
	return []metricdata.ScopeMetrics{scope}, nil
}

func (p *producer) metric(name string, unit Unit, value int64) metricdata.Metrics {
	points := []metricdata.DataPoint[int64]{{StartTime: p.start, Time: time.Now(), Value: value}}
	switch unit {
	case Events:
		sum := metricdata.Sum[int64]{DataPoints: points, Temporality: metricdata.CumulativeTemporality, IsMonotonic: true}
		return metricdata.Metrics{Name: name, Unit: "{event}", Data: sum}
	case Bytes:
		return metricdata.Metrics{Name: name, Unit: "By", Data: metricdata.Gauge[int64]{DataPoints: points}}
	default:
		return metricdata.Metrics{Name: name, Unit: "{item}", Data: metricdata.Gauge[int64]{DataPoints: points}}
	}
}
