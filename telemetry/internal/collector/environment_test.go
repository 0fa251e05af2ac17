package collector

import (
	"bytes"
	"log/slog"
	"strings"
	"testing"
)

func TestTheStandardVariables(t *testing.T) {
	const general, traces = "OTEL_EXPORTER_OTLP_ENDPOINT=http://a:1 ", "http://a:1/v1/traces"
	for _, c := range []struct {
		env   string
		want  inherited
		warns string
	}{
		{general + "OTEL_SERVICE_NAME=mule", inherited{"mule", traces, ""}, ""},
		{general + "OTEL_EXPORTER_OTLP_TRACES_ENDPOINT=https://b/in OTEL_EXPORTER_OTLP_METRICS_ENDPOINT=http://c/", inherited{"", "https://b/in", "http://c/"}, ""},
		{"OTEL_EXPORTER_OTLP_METRICS_ENDPOINT=c:2", inherited{metricsURL: "http://c:2/v1/metrics"}, ""},
		{general + "OTEL_EXPORTER_OTLP_METRICS_ENDPOINT=c OTEL_SDK_DISABLED=TRUE", inherited{}, ""},
		{general + "OTEL_SDK_DISABLED=false OTEL_TRACES_EXPORTER=console,otlp", inherited{tracesURL: traces}, ""},
		{general + "OTEL_TRACES_EXPORTER=none", inherited{}, ""},
		{general + "OTEL_TRACES_EXPORTER=zipkin", inherited{}, "zipkin"},
		{general + "OTEL_EXPORTER_OTLP_PROTOCOL=grpc", inherited{}, "grpc"},
		{"OTEL_EXPORTER_OTLP_ENDPOINT=unix:///run/otel.sock", inherited{}, "OTEL_EXPORTER_OTLP_ENDPOINT"},
		{general + "OTEL_EXPORTER_OTLP_METRICS_ENDPOINT=http://me:hunter2@c/in", inherited{tracesURL: traces}, "METRICS_ENDPOINT"},
	} {
		env := map[string]string{}
		for pair := range strings.FieldsSeq(c.env) {
			name, value, _ := strings.Cut(pair, "=")
			env[name] = value
		}
		var log bytes.Buffer
		got := readEnvironment(func(name string) string { return env[name] }, slog.New(slog.NewTextHandler(&log, nil)))
		said := log.String()
		if got != c.want || !strings.Contains(said, c.warns) || (said == "") != (c.warns == "") || strings.Contains(said, "hunter2") {
			t.Errorf("%s gave %+v, and logged %q", c.env, got, said)
		}
	}
}
