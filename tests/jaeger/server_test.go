//go:build jaeger

package jaeger

import (
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"testing"
	"time"
)

// server is a Jaeger that the test started.
type server struct{ otlpURL, queryURL string }

func startJaeger(t *testing.T) server {
	ports := freePorts(t, 3)
	cmd := exec.CommandContext(t.Context(), *jaegerPath, "--config", "../../.ci/jaeger/config.yml")
	cmd.Env = append(os.Environ(), "OTLP_PORT="+ports[0], "QUERY_PORT="+ports[1], "QUERY_GRPC_PORT="+ports[2])
	cmd.Stdout, cmd.Stderr = t.Output(), t.Output()
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = cmd.Wait() }) // the test's context has killed it by then

	s := server{otlpURL: "http://127.0.0.1:" + ports[0], queryURL: "http://127.0.0.1:" + ports[1]}
	for began := time.Now(); ; time.Sleep(100 * time.Millisecond) {
		// The receiver is the last part to start.
		conn, err := net.Dial("tcp", "127.0.0.1:"+ports[0])
		if err == nil {
			conn.Close()
			return s
		}
		if time.Since(began) > time.Minute {
			t.Fatalf("Jaeger did not start: %v", err)
		}
	}
}

// freePorts holds each port until all are chosen, so that they differ.
func freePorts(t *testing.T, n int) (ports []string) {
	for range n {
		listener, err := net.Listen("tcp", "127.0.0.1:0")
		if err != nil {
			t.Fatal(err)
		}
		defer listener.Close()
		ports = append(ports, fmt.Sprint(listener.Addr().(*net.TCPAddr).Port))
	}
	return ports
}

// search asks the API behind the search form of Jaeger's own UI.
func (s server) search(t *testing.T, operation, tagsJSON string) []trace {
	t.Helper()
	query := url.Values{"service": {"acdream"}, "operation": {operation}, "tags": {tagsJSON}, "limit": {"10000"}}
	response, err := http.Get(s.queryURL + "/api/traces?" + query.Encode())
	if err != nil {
		t.Fatal(err)
	}
	var answer struct{ Data []trace }
	err = errors.Join(json.NewDecoder(response.Body).Decode(&answer), response.Body.Close())
	if err != nil || response.StatusCode != http.StatusOK {
		t.Fatalf("searching for %s: %s, %v", operation, response.Status, err)
	}
	return answer.Data
}
