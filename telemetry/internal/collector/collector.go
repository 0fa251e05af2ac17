// Package collector sets up the OpenTelemetry SDK to send to a collector over
// OTLP/HTTP, in a way that a dead or slow collector cannot hurt the game.
// It sets none of OpenTelemetry's globals.
package collector

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"strings"
	"sync"
	"time"

	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/exporters/otlp/otlpmetric/otlpmetrichttp"
	"go.opentelemetry.io/otel/exporters/otlp/otlptrace/otlptracehttp"
	"go.opentelemetry.io/otel/sdk/metric"
	"go.opentelemetry.io/otel/sdk/resource"
	sdktrace "go.opentelemetry.io/otel/sdk/trace"
	"go.opentelemetry.io/otel/trace"
)

// Service is the name under which a collector files what we send.
const Service = "acdream"

const metricsEvery = 5 * time.Second

// Config says where to send. An empty endpoint turns its signal off.
type Config struct {
	Traces   string
	Exporter sdktrace.SpanExporter  // in place of Traces, and called synchronously
	Also     sdktrace.SpanProcessor // if set, sees every span, whether or not they are sent
	Dropped  func(spans int)        // told of spans that never reached Traces
	Metrics  string
	Producer metric.Producer
	Logger   *slog.Logger
	Getenv   func(string) string // if set, fills in what is empty from the standard variables
}

// Link is the connection to the collectors.
type Link struct {
	traces  *sdktrace.TracerProvider
	metrics *metric.MeterProvider
	guards  []*guard
	log     *slog.Logger
}

// Open starts the exporters. It sends nothing yet, so it fails only on an
// endpoint that is no address.
func Open(config Config) (*Link, error) {
	l := &Link{log: config.Logger}
	env := readEnvironment(config.Getenv, config.Logger)
	traces, err := chosenURL(config.Traces, tracesPath, env.tracesURL)
	if err != nil {
		return nil, fmt.Errorf("OTLP endpoint: %w", err)
	}
	metrics, err := chosenURL(config.Metrics, metricsPath, env.metricsURL)
	if err != nil {
		return nil, fmt.Errorf("OTLP metrics endpoint: %w", err)
	}
	service := resource.NewSchemaless(attribute.String("service.name", cmp.Or(env.service, Service)))
	if config.Exporter != nil {
		l.traces = sdktrace.NewTracerProvider(sdktrace.WithResource(service), sdktrace.WithSyncer(borrowed{config.Exporter}))
	} else if err := l.openTraces(traces, service, config.Dropped); err != nil {
		return nil, fmt.Errorf("OTLP endpoint: %w", err)
	}
	if config.Also != nil {
		l.traces = cmp.Or(l.traces, sdktrace.NewTracerProvider(sdktrace.WithResource(service)))
		l.traces.RegisterSpanProcessor(config.Also)
	}
	if err := l.openMetrics(metrics, service, config.Producer); err != nil {
		l.Close(context.Background())
		return nil, fmt.Errorf("OTLP metrics endpoint: %w", err)
	}
	return l, nil
}

func chosenURL(typed, signalPath, inherited string) (string, error) {
	if strings.TrimSpace(typed) == "" {
		return inherited, nil
	}
	return signalURL(typed, signalPath)
}

func (l *Link) openTraces(url string, service *resource.Resource, dropped func(int)) error {
	if url == "" {
		return nil
	}
	exporter, err := otlptracehttp.New(context.Background(), otlptracehttp.WithEndpointURL(url),
		otlptracehttp.WithRetry(otlptracehttp.RetryConfig{Enabled: false}))
	if err != nil {
		return err
	}
	l.traces = sdktrace.NewTracerProvider(sdktrace.WithResource(service),
		sdktrace.WithSpanProcessor(newSpanQueue(exporter, l.newGuard(url), dropped)))
	return nil
}

func (l *Link) openMetrics(url string, service *resource.Resource, producer metric.Producer) error {
	if url == "" {
		return nil
	}
	exporter, err := otlpmetrichttp.New(context.Background(), otlpmetrichttp.WithEndpointURL(url),
		otlpmetrichttp.WithRetry(otlpmetrichttp.RetryConfig{Enabled: false}))
	if err != nil {
		return err
	}
	l.metrics = metric.NewMeterProvider(metric.WithResource(service),
		metric.WithReader(metric.NewPeriodicReader(guardedMetrics{exporter, l.newGuard(url)},
			metric.WithProducer(producer), metric.WithInterval(metricsEvery))))
	return nil
}

func (l *Link) newGuard(url string) *guard {
	g := &guard{url: url, log: l.log}
	g.abandoned, g.abandon = context.WithCancel(context.Background())
	l.guards = append(l.guards, g)
	return g
}

// Tracer returns the source of spans, or nil if tracing is off.
func (l *Link) Tracer() trace.Tracer {
	if l.traces == nil {
		return nil
	}
	return l.traces.Tracer(Service)
}

// Close sends what is queued, and abandons whatever is unsent when ctx ends.
func (l *Link) Close(ctx context.Context) {
	for _, g := range l.guards {
		defer context.AfterFunc(ctx, g.abandon)()
	}
	// The providers get no deadline: given one, they return with their
	// goroutines still running. The guards bound them, and log what fails.
	var closing sync.WaitGroup
	if l.traces != nil {
		closing.Go(func() { _ = l.traces.Shutdown(context.WithoutCancel(ctx)) })
	}
	if l.metrics != nil {
		closing.Go(func() { _ = l.metrics.Shutdown(context.WithoutCancel(ctx)) })
	}
	closing.Wait()
}
