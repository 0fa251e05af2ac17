package telemetry_test

import (
	"context"
	"fmt"
	"log/slog"
	"runtime"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"
	sdktrace "go.opentelemetry.io/otel/sdk/trace"
	"go.opentelemetry.io/otel/sdk/trace/tracetest"
	"go.opentelemetry.io/otel/trace"

	"acdream/telemetry"
)

const ms = time.Millisecond

func spend(m *telemetry.Meter, p telemetry.Phase, d time.Duration) {
	time.Sleep(d)
	m.Mark(p)
}

func plainFrame(m *telemetry.Meter, d time.Duration, work telemetry.Work) {
	m.Begin()
	spend(m, telemetry.PhaseSwap, d)
	m.End(work)
}

// busyFrame makes every call that a frame can, and takes no time over it.
func busyFrame(m *telemetry.Meter, load trace.SpanContext) {
	m.Begin()
	for p := range telemetry.PhaseOther {
		m.Mark(p)
	}
	m.Link(load)
	m.End(telemetry.Work{Draws: 200, Triangles: 150_000})
}

func TestAFrameRunsFromSwapToSwap(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := start(t, telemetry.Config{}).NewMeter()
		time.Sleep(time.Second) // start-up is no frame
		plainFrame(m, 10*ms, telemetry.Work{})

		time.Sleep(7 * ms)
		m.Begin()
		spend(m, telemetry.PhaseCull, 1*ms)
		spend(m, telemetry.PhaseList, 2*ms)
		spend(m, telemetry.PhaseCull, 3*ms)
		spend(m, telemetry.PhaseSwap, 5*ms)
		time.Sleep(3 * ms)
		f := m.End(telemetry.Work{Draws: 9})

		want := [telemetry.NumPhases]time.Duration{
			telemetry.PhaseCull: 4 * ms, telemetry.PhaseList: 2 * ms, telemetry.PhaseSwap: 5 * ms, telemetry.PhaseOther: 10 * ms,
		}
		if f.Number != 1 || f.Total != 21*ms || f.Phases != want || f.Prepare() != 6*ms || f.Draws != 9 {
			t.Errorf("got %+v", f)
		}
		if f.Median != 10*ms || !f.Slow() || f.Longest() != telemetry.PhaseOther {
			t.Errorf("median %v, slow %v, longest %v", f.Median, f.Slow(), f.Longest())
		}
	})
}

func TestAFrameIsChargedWithItsCollections(t *testing.T) {
	m := start(t, telemetry.Config{}).NewMeter()
	m.Begin()
	runtime.GC()
	runtime.GC()
	if f := m.End(telemetry.Work{}); f.GCCycles < 2 || f.GCPause <= 0 || f.GCPause > f.Total {
		t.Errorf("%d cycles paused a frame of %v for %v", f.GCCycles, f.Total, f.GCPause)
	}
}

func TestSlowFramesAreAllTracedAndOthersSampled(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		recorder := tracetest.NewInMemoryExporter()
		m := start(t, telemetry.Config{Exporter: recorder, SampleEvery: 10}).NewMeter()
		unusual := map[int]time.Duration{13: 21 * ms, 14: 500 * ms, 17: 20 * ms}
		for i := range 25 {
			plainFrame(m, max(10*ms, unusual[i]), telemetry.Work{})
		}
		synctest.Wait()
		var got []string
		for _, span := range recorder.GetSpans() {
			if span.Name == "frame" {
				got = append(got, attributes(span)["number"]+" "+attributes(span)["slow"])
			}
		}
		if diff := cmp.Diff([]string{"0 false", "10 false", "13 true", "14 true", "20 false"}, got); diff != "" {
			t.Error(diff)
		}
	})
}

func TestOneTraceExplainsAHitch(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		recorder := tracetest.NewInMemoryExporter()
		tel := start(t, telemetry.Config{Exporter: recorder})
		m, earlier, load := tel.NewMeter(), tel.Root("landblock"), tel.Root("landblock")
		m.Link(earlier.Context())
		plainFrame(m, 10*ms, telemetry.Work{})
		synctest.Wait()
		recorder.Reset()

		began := time.Now()
		time.Sleep(1 * ms)
		m.Begin()
		m.Link(load.Context())
		m.Link(load.Context())
		spend(m, telemetry.PhaseUpload, 40*ms)
		spend(m, telemetry.PhaseSwap, 9*ms)
		m.End(telemetry.Work{UploadedBytes: 4096, GPUAlloc: 35 * ms, Shader: 2500 * time.Microsecond, GPU: 3 * ms})
		tel.Shutdown()

		spans := recorder.GetSpans()
		frame := spans[len(spans)-1]
		var got []string
		for _, s := range spans {
			got = append(got, fmt.Sprint(s.Name, " ", s.StartTime.Sub(began), s.EndTime.Sub(began), s.Parent.Equal(frame.SpanContext)))
		}
		want := []string{"other 0s 1ms true", "upload 1ms 41ms true", "swap 41ms 50ms true", "frame 0s 50ms false"}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Error(diff)
		}
		for key, want := range map[string]string{
			"longest": "upload", "median_ms": "10", "uploaded_bytes": "4096", "gpu_alloc_ms": "35", "shader_ms": "2.5", "gpu_ms": "3",
		} {
			if got := attributes(frame)[key]; got != want {
				t.Errorf("%s = %q, want %q", key, got, want)
			}
		}
		if len(frame.Links) != 1 || !frame.Links[0].SpanContext.Equal(load.Context()) {
			t.Errorf("links are %v", frame.Links)
		}
	})
}

// stuck is an exporter that takes nothing until its channel is closed.
type stuck chan struct{}

func (s stuck) ExportSpans(context.Context, []sdktrace.ReadOnlySpan) error { <-s; return nil }
func (stuck) Shutdown(context.Context) error                               { return nil }

func TestAFullQueueDropsFramesAndCountsThem(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		exporter := make(stuck)
		defer close(exporter)
		tel := start(t, telemetry.Config{Exporter: exporter, SampleEvery: 1})
		m, began := tel.NewMeter(), time.Now()
		for range 600 {
			plainFrame(m, ms, telemetry.Work{})
		}
		const held = 1 + 512 // being exported, and queued
		want := []telemetry.Reading{{Name: "telemetry.frames_dropped", Unit: telemetry.Events, Value: 600 - held}}
		if diff := cmp.Diff(want, tel.AppendReadings(nil)); diff != "" || time.Since(began) != 600*ms {
			t.Errorf("after %v: %s", time.Since(began), diff)
		}
	})
}

func TestARecordingIsSummarized(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := start(t, telemetry.Config{}).NewMeter()
		plainFrame(m, time.Hour, telemetry.Work{})
		r := m.Record()
		kept := make([]*int, 0, 400*50)
		for i := 400; i > 0; i-- {
			for range 50 {
				kept = append(kept, new(int))
			}
			plainFrame(m, time.Duration(i)*ms, telemetry.Work{Draws: i, UploadedBytes: 2, Void: i <= 3, Fade: i <= 5})
		}
		r.Stop()
		runtime.KeepAlive(kept)
		plainFrame(m, time.Hour, telemetry.Work{})

		s := telemetry.Summarize(r.Frames)
		if want := (telemetry.Spread{P50: 200, P99: 396, Max: 400}); s.Total != want || s.Phases[telemetry.PhaseSwap] != want {
			t.Errorf("times are %v, want %v", s.Total, want)
		}
		if s.Frames != 400 || s.Draws != 200 || s.UploadedBytes != 800 || s.VoidFrames != 3 || s.FadeFrames != 5 {
			t.Errorf("got %+v", s)
		}
		if r.AllocsPerFrame < 50 || r.AllocsPerFrame > 51 {
			t.Errorf("%v allocations a frame, want 50", r.AllocsPerFrame)
		}
	})
	if s := telemetry.Summarize(nil); s != (telemetry.Summary{}) {
		t.Errorf("no frames give %+v", s)
	}
}

func TestDiagLogsEveryFiveSeconds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var log strings.Builder
		tel := start(t, telemetry.Config{Diag: true, Logger: slog.New(slog.NewTextHandler(&log, nil))})
		tel.Gauge("loads", telemetry.Items).SetLimit(4)
		m := tel.NewMeter()
		for range 12 * 50 {
			plainFrame(m, 20*ms, telemetry.Work{Triangles: 1234})
		}
		tel.Shutdown()
		for _, want := range []string{"\n", "fps=50 frame_ms=20.00/20.00/20.00", "triangles=1234", "loads=0/4"} {
			if strings.Count(log.String(), want) != 2 {
				t.Errorf("want %q twice in:\n%s", want, log.String())
			}
		}
	})
}

// BenchmarkFrame gives the main thread's cost for a frame, and the cost of a
// traced one with the spans that are built for it on another goroutine.
func BenchmarkFrame(b *testing.B) {
	b.Run("off", func(b *testing.B) {
		m := start(b, telemetry.Config{}).NewMeter()
		for b.Loop() {
			busyFrame(m, trace.SpanContext{})
		}
	})
	b.Run("traced", func(b *testing.B) {
		exported := make(frameSignal, 1)
		tel := start(b, telemetry.Config{Exporter: exported, SampleEvery: 1})
		m, load := tel.NewMeter(), tel.Root("landblock").Context()
		var onMain time.Duration
		for b.Loop() {
			began := time.Now()
			busyFrame(m, load)
			onMain += time.Since(began)
			<-exported
		}
		b.ReportMetric(float64(onMain)/float64(b.N), "main-ns/op")
	})
}

// frameSignal is an exporter that says when a frame's last span has been built.
type frameSignal chan struct{}

func (s frameSignal) ExportSpans(_ context.Context, spans []sdktrace.ReadOnlySpan) error {
	if spans[0].Name() == "frame" {
		s <- struct{}{}
	}
	return nil
}
func (frameSignal) Shutdown(context.Context) error { return nil }
