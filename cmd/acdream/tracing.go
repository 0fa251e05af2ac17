package main

import (
	"log/slog"
	"os"

	"acdream/telemetry"
)

// traceFlags say where spans and figures go. A command embeds them.
type traceFlags struct {
	OTLP string `name:"otlp" placeholder:"URL" env:"OTEL_EXPORTER_OTLP_ENDPOINT" help:"Send traces to this OTLP/HTTP collector."`
}

// startTelemetry returns a hub for the caller to shut down.
func (f traceFlags) startTelemetry(log *slog.Logger) (*telemetry.Telemetry, error) {
	// The exporter would read it again, and complain of an address with no scheme.
	_ = os.Unsetenv("OTEL_EXPORTER_OTLP_ENDPOINT")
	hub, err := telemetry.Start(telemetry.Config{
		Endpoint:        f.OTLP,
		MetricsEndpoint: os.Getenv("OTEL_EXPORTER_OTLP_METRICS_ENDPOINT"),
		Diag:            os.Getenv("ACDREAM_WB_DIAG") == "1",
		Logger:          log,
	})
	if err != nil {
		return nil, usageError{err}
	}
	return hub, nil
}
