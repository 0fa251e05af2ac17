package telemetry_test

import (
	"errors"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"go.opentelemetry.io/otel/codes"
	"go.opentelemetry.io/otel/sdk/trace/tracetest"
	"go.opentelemetry.io/otel/trace"
	"go.uber.org/goleak"

	"acdream/telemetry"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func start(tb testing.TB, config telemetry.Config) *telemetry.Telemetry {
	tb.Helper()
	tel, err := telemetry.Start(config)
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(tel.Shutdown)
	return tel
}

func attributes(span tracetest.SpanStub) map[string]string {
	all := map[string]string{}
	for _, kv := range span.Attributes {
		all[string(kv.Key)] = kv.Value.String()
	}
	return all
}

func TestATraceCrossesActors(t *testing.T) {
	recorder := tracetest.NewInMemoryExporter()
	tel := start(t, telemetry.Config{Exporter: recorder})
	teleport := tel.Root("teleport")
	root := tel.Root("landblock", teleport.Context(), trace.SpanContext{}).String("landblock", "A9B4")

	queued := time.Now().Add(-time.Second)
	tel.ChildAt(root.Context(), "queue wait", queued).EndAt(queued.Add(3 * time.Millisecond))
	tel.Child(root.Context(), "dat read").Int("bytes", 252).Bool("cached", false).Event("restart").Fail(errors.New("cut short")).End()
	tel.Child(trace.SpanContext{}, "orphan").End()
	root.Fail(nil).End()
	root.End()
	tel.Shutdown()

	spans := recorder.GetSpans()
	if len(spans) != 3 {
		t.Fatalf("%d spans, want 3", len(spans))
	}
	wait, read, load := spans[0], spans[1], spans[2]
	if !wait.Parent.Equal(load.SpanContext) || !read.Parent.Equal(load.SpanContext) || load.Parent.IsValid() {
		t.Error("the steps are not children of one root")
	}
	if !wait.StartTime.Equal(queued) || wait.EndTime.Sub(queued) != 3*time.Millisecond {
		t.Errorf("the wait ran from %v to %v", wait.StartTime, wait.EndTime)
	}
	if diff := cmp.Diff(map[string]string{"bytes": "252", "cached": "false"}, attributes(read)); diff != "" {
		t.Error(diff)
	}
	if read.Status.Code != codes.Error || read.Status.Description != "cut short" || len(read.Events) != 1 || load.Status.Code == codes.Error {
		t.Errorf("the read has %v and events %v; the root has %v", read.Status, read.Events, load.Status)
	}
	if len(load.Links) != 1 || !load.Links[0].SpanContext.Equal(teleport.Context()) {
		t.Errorf("the root's links are %v", load.Links)
	}
}

func TestOffAllocatesNothing(t *testing.T) {
	for name, tel := range map[string]*telemetry.Telemetry{"nil": nil, "off": start(t, telemetry.Config{})} {
		meter, queue, drops := tel.NewMeter(), tel.Gauge("queue", telemetry.Items), tel.Counter("drops")
		failure, readings, frames := errors.New("bad"), make([]telemetry.Reading, 0, 2), make([]telemetry.Frame, 0, 240)
		allocs := testing.AllocsPerRun(500, func() {
			root := tel.Root("landblock", trace.SpanContext{}).String("id", "A9B4").Int("n", 1000)
			tel.Child(root.Context(), "terrain").Event("restart").Fail(failure).Duration("wait_ms", time.Second).End()
			root.ChildAt("visible", time.Now()).EndAt(time.Now())
			queue.Set(3)
			drops.Add(1)
			busyFrame(meter, root.Context())
			readings, frames = tel.AppendReadings(readings[:0]), meter.AppendRecent(frames[:0])
		})
		if allocs != 0 || len(frames) != 240 {
			t.Errorf("%s: %v allocations, %d recent frames", name, allocs, len(frames))
		}
	}
}
