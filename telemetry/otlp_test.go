package telemetry_test

import (
	"errors"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	metricspb "go.opentelemetry.io/proto/otlp/metrics/v1"
	tracepb "go.opentelemetry.io/proto/otlp/trace/v1"
	"google.golang.org/protobuf/proto"

	"acdream/telemetry"
)

// receiver is a loopback OTLP collector. It counts spans, and keeps each
// metric's last value, under the path and the name.
type receiver struct {
	*httptest.Server
	mu  sync.Mutex
	got map[string]int64
}

func newReceiver(t *testing.T) *receiver {
	r := &receiver{got: map[string]int64{}}
	r.Server = httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, req *http.Request) {
		r.mu.Lock()
		defer r.mu.Unlock()
		take := r.takeSpans
		if req.URL.Path == "/v1/metrics" {
			take = r.takeMetrics
		}
		body, err := io.ReadAll(req.Body)
		if err = errors.Join(err, take(req.URL.Path, body)); err != nil {
			t.Error(err)
		}
	}))
	t.Cleanup(r.Close)
	return r
}

func (r *receiver) takeSpans(path string, body []byte) error {
	var data tracepb.TracesData
	err := proto.Unmarshal(body, &data)
	for _, resource := range data.ResourceSpans {
		for _, span := range resource.ScopeSpans[0].Spans {
			r.got[path+" "+span.Name]++
		}
	}
	return err
}

func (r *receiver) takeMetrics(path string, body []byte) error {
	var data metricspb.MetricsData
	err := proto.Unmarshal(body, &data)
	for _, resource := range data.ResourceMetrics {
		for _, m := range resource.ScopeMetrics[0].Metrics {
			for _, point := range append(m.GetGauge().GetDataPoints(), m.GetSum().GetDataPoints()...) {
				r.got[path+" "+m.Name+" "+m.Unit] = point.GetAsInt()
			}
		}
	}
	return err
}

func (r *receiver) expect(t *testing.T, want map[string]int64) {
	t.Helper()
	r.mu.Lock()
	defer r.mu.Unlock()
	if diff := cmp.Diff(want, r.got); diff != "" {
		t.Error(diff)
	}
}

func TestSpansReachACollectorAndMetricsDoNot(t *testing.T) {
	r := newReceiver(t)
	tel := start(t, telemetry.Config{Endpoint: r.Listener.Addr().String()})
	tel.Counter("restarts").Add(1)
	root := tel.Root("landblock").String("name", "caf\xe9").Event("\xff").Fail(errors.New("bad \xff"))
	root.Child("terrain").End()
	root.End()
	tel.Shutdown()
	r.expect(t, map[string]int64{"/v1/traces landblock": 1, "/v1/traces terrain": 1})
}

func TestMetricsReachTheirOwnEndpoint(t *testing.T) {
	r := newReceiver(t)
	tel := start(t, telemetry.Config{MetricsEndpoint: r.URL})
	cache := tel.Gauge("stream.cache", telemetry.Bytes)
	cache.Set(100)
	cache.SetLimit(4096)
	tel.Counter("restarts").Add(2)
	tel.Root("untraced").End()
	tel.Shutdown()
	r.expect(t, map[string]int64{
		"/v1/metrics acdream.stream.cache By":       100,
		"/v1/metrics acdream.stream.cache.limit By": 4096,
		"/v1/metrics acdream.restarts {event}":      2,
	})
}

func TestABadCollectorIsLoggedOnceAndNeverWaitedFor(t *testing.T) {
	for name, handler := range map[string]http.HandlerFunc{
		"dead":     func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) },
		"refusing": func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusServiceUnavailable) },
		"hanging": func(_ http.ResponseWriter, req *http.Request) {
			_, _ = io.Copy(io.Discard, req.Body)
			<-req.Context().Done()
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel() // each waits out a shutdown
			server := httptest.NewServer(handler)
			defer server.Close() // waits for ever unless the hanging requests were abandoned
			var log strings.Builder
			tel := start(t, telemetry.Config{Endpoint: server.URL, MetricsEndpoint: server.URL, Logger: slog.New(slog.NewTextHandler(&log, nil))})
			const spans = 1<<15 + 2000 // more than the queue holds
			for range spans {
				tel.Root("landblock").End()
			}
			began := time.Now()
			tel.Shutdown()
			// Loose, for a busy machine: waiting would cost 10 s a batch.
			if took := time.Since(began); took > 8*time.Second {
				t.Errorf("Shutdown took %v", took)
			}
			want := telemetry.Reading{Name: "telemetry.spans_dropped", Unit: telemetry.Events, Value: spans}
			if got := tel.AppendReadings(nil); !slices.Contains(got, want) {
				t.Errorf("readings are %v, want %v", got, want)
			}
			for _, signal := range []string{"/v1/traces", "/v1/metrics"} {
				if strings.Count(log.String(), "url="+server.URL+signal) != 1 {
					t.Errorf("want one warning for %s in:\n%s", signal, log.String())
				}
			}
		})
	}
}

func TestABadEndpointIsRefused(t *testing.T) {
	r := newReceiver(t)
	for want, config := range map[string]telemetry.Config{
		`OTLP endpoint: "a b"`:         {Endpoint: "a b"},
		`OTLP metrics endpoint: "a b"`: {Endpoint: r.URL, MetricsEndpoint: "a b"},
	} {
		if _, err := telemetry.Start(config); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
