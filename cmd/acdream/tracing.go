package main

import (
	"cmp"
	"log/slog"
	"os"

	"acdream/telemetry"
)

// traceFlags say where spans and figures go. A command embeds them.
type traceFlags struct {
	OTLP string `name:"otlp" placeholder:"URL" help:"Send traces to this OTLP/HTTP collector, and not to $OTEL_EXPORTER_OTLP_ENDPOINT."`
}

// startTelemetry returns a hub for the caller to shut down. It remembers for a player's bug report.
func (f traceFlags) startTelemetry(log *slog.Logger, remember bool) (*telemetry.Telemetry, error) {
	// The exporters would read these again, and complain of an address with no scheme.
	endpoints := map[string]string{}
	for _, signal := range []string{"", "TRACES_", "METRICS_"} {
		name := "OTEL_EXPORTER_OTLP_" + signal + "ENDPOINT"
		endpoints[name] = os.Getenv(name)
		_ = os.Unsetenv(name)
	}
	hub, err := telemetry.Start(telemetry.Config{
		Endpoint: f.OTLP,
		Getenv:   func(name string) string { return cmp.Or(endpoints[name], os.Getenv(name)) },
		Diag:     os.Getenv("ACDREAM_WB_DIAG") == "1",
		Logger:   log,
		Remember: remember,
	})
	if err != nil {
		return nil, usageError{err}
	}
	return hub, nil
}
