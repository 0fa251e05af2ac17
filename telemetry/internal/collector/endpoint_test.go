package collector

import (
	"strings"
	"testing"
)

func TestEndpointsAsTyped(t *testing.T) {
	for want, spellings := range map[string][]string{
		"http://localhost:4318/v1/traces": {
			"localhost", "localhost:4318", ":4318", " localhost:4318/\r\n", "HTTP://localhost:4318",
			"localhost:4318/v1/traces", "http://localhost:4318/v1/traces/", "http://localhost:4318/v1/metrics",
		},
		"http://[::1]:4318/v1/traces":        {"[::1]", "[::1]:4318"},
		"https://example.org/otlp/v1/traces": {"https://example.org/otlp", "https://example.org/otlp/v1/traces"},
	} {
		for _, typed := range spellings {
			if got, err := signalURL(typed, tracesPath); got != want {
				t.Errorf("%q gives %q, %v; want %q", typed, got, err, want)
			}
		}
	}
}

func TestBadEndpointsNameTheCause(t *testing.T) {
	for typed, want := range map[string]string{
		"http://":                     "not an address",
		"localhost:port":              "not an address",
		"4318":                        "not an address",
		"localhost:99999":             "1 to 65535",
		"grpc://localhost:4317":       "http or https",
		"http://me:hunter2@localhost": "OTEL_EXPORTER_OTLP_HEADERS",
	} {
		_, err := signalURL(typed, tracesPath)
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%q gives %v, want %q", typed, err, want)
		}
	}
}

func FuzzSignalURL(f *testing.F) {
	f.Add("localhost:4318")
	f.Add("https://[::1]/a/v1/metrics?x#y")
	f.Fuzz(func(t *testing.T, typed string) {
		if got, err := signalURL(typed, tracesPath); err == nil && !strings.HasSuffix(got, tracesPath) {
			t.Errorf("%q gives %q", typed, got)
		}
	})
}
