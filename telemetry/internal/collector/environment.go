package collector

import (
	"cmp"
	"fmt"
	"log/slog"
	"net/url"
	"strings"
)

// inherited is what OpenTelemetry's standard variables ask for. They may have been
// set for some other program, so a value that cannot be used is only a warning.
type inherited struct {
	service, tracesURL, metricsURL string
}

func readEnvironment(getenv func(string) string, log *slog.Logger) inherited {
	if getenv == nil {
		return inherited{}
	}
	e := environment{getenv, log}
	found := inherited{service: e.get("OTEL_SERVICE_NAME")}
	if strings.EqualFold(e.get("OTEL_SDK_DISABLED"), "true") {
		return found
	}
	found.tracesURL = e.signal("TRACES", tracesPath, "OTEL_EXPORTER_OTLP_ENDPOINT")
	// The general endpoint is usually Jaeger, which takes no metrics.
	found.metricsURL = e.signal("METRICS", metricsPath, "")
	return found
}

type environment struct {
	getenv func(string) string
	log    *slog.Logger
}

func (e environment) get(name string) string { return strings.TrimSpace(e.getenv(name)) }

// signal returns where one signal goes, or "" for nowhere.
func (e environment) signal(name, path, general string) string {
	variable, resolve := "OTEL_EXPORTER_OTLP_"+name+"_ENDPOINT", givenURL
	if e.get(variable) == "" {
		variable = general
		resolve = signalURL
	}
	exporters := strings.ToLower(e.get("OTEL_" + name + "_EXPORTER"))
	if e.get(variable) == "" || exporters == "none" {
		return ""
	}
	address, err := resolve(e.get(variable), path)
	protocol := cmp.Or(e.get("OTEL_EXPORTER_OTLP_"+name+"_PROTOCOL"), e.get("OTEL_EXPORTER_OTLP_PROTOCOL"))
	switch {
	case exporters != "" && !strings.Contains(exporters, "otlp"):
		err = fmt.Errorf("OTEL_%s_EXPORTER is %q, and only otlp is spoken", name, exporters)
	case strings.EqualFold(protocol, "grpc"):
		err = fmt.Errorf("its protocol is %q, and only OTLP over http or https is spoken", protocol)
	}
	if err != nil {
		e.log.Warn("nothing is sent to this collector", "variable", variable, "cause", err)
		return ""
	}
	return address
}

// givenURL is signalURL, but keeps a path as it is.
func givenURL(typed, signalPath string) (string, error) {
	address, err := signalURL(typed, signalPath)
	if err != nil {
		return "", err
	}
	if u, err := url.Parse(typed); err == nil && u.Hostname() != "" && u.Path != "" {
		return typed, nil
	}
	return address, nil
}
