package collector

import (
	"errors"
	"fmt"
	"net"
	"net/url"
	"strconv"
	"strings"
)

const (
	defaultPort = "4318"
	tracesPath  = "/v1/traces"
	metricsPath = "/v1/metrics"
)

// signalURL turns an endpoint as typed into the URL that takes one signal.
// With no scheme it is plain HTTP, by default on OTLP's own port.
func signalURL(typed, signalPath string) (string, error) {
	text := strings.TrimSpace(typed)
	if strings.Contains(text, "@") {
		// Not echoed, because it may hold a password.
		return "", errors.New("the address may not hold a user name or password: set OTEL_EXPORTER_OTLP_HEADERS")
	}
	bare := !strings.Contains(text, "://")
	if bare {
		text = "http://" + text
	}
	u, err := url.Parse(text)
	if err != nil || strings.Trim(u.Host, "0123456789") == "" { // a bare port is no host
		return "", fmt.Errorf("%q is not an address like localhost:4318", typed)
	}
	if u.Scheme != "http" && u.Scheme != "https" {
		return "", fmt.Errorf("%q: only OTLP over http or https is spoken, usually on port 4318", typed)
	}
	if n, err := strconv.ParseUint(u.Port(), 10, 16); u.Port() != "" && (err != nil || n == 0) {
		return "", fmt.Errorf("%q: the port must be from 1 to 65535", typed)
	}
	switch {
	case u.Hostname() == "":
		u.Host = "localhost" + u.Host
	case bare && u.Port() == "":
		u.Host = net.JoinHostPort(u.Hostname(), defaultPort)
	}
	base := strings.TrimSuffix(strings.TrimSuffix(strings.TrimRight(u.Path, "/"), tracesPath), metricsPath)
	return (&url.URL{Scheme: u.Scheme, Host: u.Host, Path: base + signalPath}).String(), nil
}
