package actors_test

import (
	"slices"
	"testing"

	"go.opentelemetry.io/otel/codes"
	"go.opentelemetry.io/otel/sdk/trace/tracetest"

	"acdream/internal/outdoors/land"
	"acdream/internal/testworld"
	"acdream/messages"
	"acdream/telemetry"
)

// traces are the spans that have ended.
type traces struct{ *tracetest.InMemoryExporter }

func (s *stage) trace() traces {
	exporter := tracetest.NewInMemoryExporter()
	s.record(telemetry.Config{Exporter: exporter, SampleEvery: 1})
	return traces{exporter}
}

func attribute(span tracetest.SpanStub, key string) string {
	for _, a := range span.Attributes {
		if string(a.Key) == key {
			return a.Value.String()
		}
	}
	return ""
}

// loadTrace is the trace of one landblock.
type loadTrace struct {
	tracetest.SpanStub
	stages map[string]tracetest.SpanStub
}

func (t traces) of(b land.Block) (found []loadTrace) {
	spans := t.GetSpans()
	for _, root := range spans {
		if root.Name != "landblock" || attribute(root, "landblock") != b.String() {
			continue
		}
		load := loadTrace{root, map[string]tracetest.SpanStub{}}
		for _, span := range spans {
			if span.Parent.Equal(root.SpanContext) {
				load.stages[span.Name] = span
			}
		}
		found = append(found, load)
	}
	return found
}

// linked reports whether a span with the first name links to a trace.
func (t traces) linked(name string, to tracetest.SpanStub) bool {
	return slices.ContainsFunc(t.GetSpans(), func(span tracetest.SpanStub) bool {
		for _, link := range span.Links {
			if span.Name == name && link.SpanContext.TraceID() == to.SpanContext.TraceID() {
				return true
			}
		}
		return false
	})
}

func TestEachLandblockHasOneTraceWithEveryStage(t *testing.T) {
	withStage(t, func(s *stage) {
		spans := s.trace()
		s.options.Radius = 1
		s.open()
		s.settle()
		for b := range testworld.Home.Window(1) {
			loads := spans.of(b)
			if len(loads) != 1 {
				s.t.Fatalf("%v has %d traces", b, len(loads))
			}
			load := loads[0]
			for _, name := range []string{"request", "queue wait", "dat read", "terrain", "scenery", "meshes", "textures", "upload", "visible"} {
				expect(s, b.String()+" has the stage", load.stages[name].Name, name)
			}
			for _, name := range []string{"dat read", "upload"} {
				if bytes := attribute(load.stages[name], "bytes"); bytes == "" || bytes == "0" {
					s.t.Errorf("%v: %s counts %q bytes", b, name, bytes)
				}
			}
			expect(s, "cache hit", attribute(load.SpanStub, "cache_hit"), "false")
			expect(s, "linked from the frame that uploaded it", spans.linked("frame", load.SpanStub), true)
		}
	})
}

func TestTracesTellOfCacheHitsErrorsAndRestarts(t *testing.T) {
	withStage(t, func(s *stage) {
		spans := s.trace()
		s.options.Radius, s.options.Still = 0, true
		s.open()
		s.settle()
		restarted := near(testworld.Home, 5, 0)
		crash[messages.Started](s, messages.RoleLoader, 1)
		for _, b := range []land.Block{restarted, testworld.Corrupt, testworld.Home} {
			s.jumpTo(b)
			s.settle()
		}
		expect(s, "the restart's status", spans.of(restarted)[0].stages["restart"].Status.Code, codes.Error)
		expect(s, "the outcome after it", attribute(spans.of(restarted)[0].SpanStub, "outcome"), "visible")
		expect(s, "a corrupt landblock's status", spans.of(testworld.Corrupt)[0].Status.Code, codes.Error)
		again := spans.of(testworld.Home)[1]
		expect(s, "cache hit", attribute(again.SpanStub, "cache_hit"), "true")
		expect(s, "its dat read", again.stages["dat read"].Name, "")
	})
}
