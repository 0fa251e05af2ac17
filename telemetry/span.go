package telemetry

import (
	"context"
	"strings"
	"time"

	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/codes"
	"go.opentelemetry.io/otel/trace"
)

// Span is one timed step of a trace. The zero Span records nothing, and is
// what every constructor returns when tracing is off. Setters return the span,
// so that calls chain.
type Span struct {
	hub  *Telemetry
	span trace.Span
}

// Root starts a new trace, linked to the spans that caused it.
func (t *Telemetry) Root(name string, links ...trace.SpanContext) Span {
	return t.rootAt(name, time.Time{}, links...)
}

// rootAt is Root for a trace that began at start.
func (t *Telemetry) rootAt(name string, start time.Time, links ...trace.SpanContext) Span {
	if !t.Tracing() {
		return Span{}
	}
	s := t.begin(context.Background(), name, start)
	for _, link := range links {
		if link.IsValid() {
			s.span.AddLink(trace.Link{SpanContext: link})
		}
	}
	return s
}

// Child starts a step of parent, which a message carried from another actor.
// A zero parent gives the zero Span, so an untraced job leaves no orphans.
func (t *Telemetry) Child(parent trace.SpanContext, name string) Span {
	return t.ChildAt(parent, name, time.Time{})
}

// ChildAt is Child for a step that began at start, such as a wait in a queue.
func (t *Telemetry) ChildAt(parent trace.SpanContext, name string, start time.Time) Span {
	if !t.Tracing() || !parent.IsValid() {
		return Span{}
	}
	return t.begin(trace.ContextWithSpanContext(context.Background(), parent), name, start)
}

// begin starts a span; the SDK takes a zero time to mean now.
func (t *Telemetry) begin(ctx context.Context, name string, start time.Time) Span {
	_, span := t.tracer.Start(ctx, name, trace.WithTimestamp(start))
	return Span{hub: t, span: span}
}

// Child starts a step of s.
func (s Span) Child(name string) Span { return s.hub.Child(s.Context(), name) }

// ChildAt is Child for a step that began at start.
func (s Span) ChildAt(name string, start time.Time) Span {
	return s.hub.ChildAt(s.Context(), name, start)
}

// Context is what a message carries so that its receiver can continue the trace.
func (s Span) Context() trace.SpanContext {
	if s.span == nil {
		return trace.SpanContext{}
	}
	return s.span.SpanContext()
}

// Int sets an attribute.
func (s Span) Int(key string, value int) Span { return s.set(attribute.Int(key, value)) }

// Bool sets an attribute.
func (s Span) Bool(key string, value bool) Span { return s.set(attribute.Bool(key, value)) }

// String sets an attribute.
func (s Span) String(key, value string) Span {
	if s.span == nil {
		return s
	}
	return s.set(attribute.String(key, exportable(value)))
}

// Duration sets an attribute in milliseconds; by convention key ends in "_ms".
func (s Span) Duration(key string, value time.Duration) Span {
	return s.set(attribute.Float64(key, milliseconds(value)))
}

func (s Span) set(kv attribute.KeyValue) Span {
	if s.span != nil {
		s.span.SetAttributes(kv)
	}
	return s
}

// Event marks this moment in the span.
func (s Span) Event(name string) Span {
	if s.span != nil {
		s.span.AddEvent(exportable(name))
	}
	return s
}

// Fail marks the span as failed with err, unless err is nil.
func (s Span) Fail(err error) Span {
	if s.span != nil && err != nil {
		s.span.SetStatus(codes.Error, exportable(err.Error()))
	}
	return s
}

// End finishes the span. Only the first End or EndAt counts.
func (s Span) End() { s.EndAt(time.Time{}) }

// EndAt is End for a step that finished at end.
func (s Span) EndAt(end time.Time) {
	if s.span != nil {
		s.span.End(trace.WithTimestamp(end))
	}
}

// exportable repairs text from files and servers: protobuf would refuse a
// whole batch of spans for one byte that is not UTF-8.
func exportable(text string) string { return strings.ToValidUTF8(text, "\uFFFD") }

func milliseconds(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }
