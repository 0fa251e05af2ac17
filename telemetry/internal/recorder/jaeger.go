package recorder

import (
	"crypto/rand"
	"encoding/json"
	"io"
	"time"

	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/codes"
	sdktrace "go.opentelemetry.io/otel/sdk/trace"
	"go.opentelemetry.io/otel/trace"
)

// The shapes of the answer of Jaeger's search, which its Upload tab also takes.
type (
	file struct {
		Version int           `json:"acdream_report"`
		Traces  []jaegerTrace `json:"data"`
	}
	jaegerTrace struct {
		ID        string             `json:"traceID"`
		Spans     []jaegerSpan       `json:"spans"`
		Processes map[string]process `json:"processes"`
	}
	process struct {
		Service string `json:"serviceName"`
		Tags    []tag  `json:"tags"`
	}
	jaegerSpan struct {
		Trace      string      `json:"traceID"`
		ID         string      `json:"spanID"`
		Name       string      `json:"operationName"`
		References []reference `json:"references"`
		StartMicro int64       `json:"startTime"`
		Micro      int64       `json:"duration"`
		Tags       []tag       `json:"tags"`
		Logs       []entry     `json:"logs"`
		Process    string      `json:"processID"`
	}
	reference struct {
		Kind  string `json:"refType"`
		Trace string `json:"traceID"`
		Span  string `json:"spanID"`
	}
	tag struct {
		Key   string `json:"key"`
		Type  string `json:"type"`
		Value string `json:"value"`
	}
	entry struct {
		Micro  int64 `json:"timestamp"`
		Fields []tag `json:"fields"`
	}
)

const (
	formatVersion = 1
	onlyProcess   = "p1"
)

// Report says what to write.
type Report struct {
	Service string
	Since   time.Time
	Tags    []attribute.KeyValue // of the first trace, "report", which also holds the log
}

// Save writes the report's own trace, and then each that has a span since its time.
func (r *Recorder) Save(w io.Writer, report Report) error {
	spans, lines := r.recall(report.Since)
	out := file{Version: formatVersion}
	processes := map[string]process{onlyProcess: {Service: report.Service, Tags: []tag{}}}
	places := map[string]int{}
	add := func(span jaegerSpan) {
		i, known := places[span.Trace]
		if !known {
			i = len(out.Traces)
			places[span.Trace] = i
			out.Traces = append(out.Traces, jaegerTrace{ID: span.Trace, Processes: processes})
		}
		out.Traces[i].Spans = append(out.Traces[i].Spans, span)
	}
	add(cover(report, lines))
	for _, span := range spans {
		add(convert(span))
	}
	return json.NewEncoder(w).Encode(out)
}

func cover(report Report, lines []line) jaegerSpan {
	var id trace.SpanContextConfig
	rand.Read(id.TraceID[:])
	rand.Read(id.SpanID[:])
	span := newSpan("report", trace.NewSpanContext(id), report.Since, time.Now(), report.Tags)
	for _, l := range lines {
		span.Logs = append(span.Logs, event(l.at, l.text))
	}
	return span
}

func convert(from sdktrace.ReadOnlySpan) jaegerSpan {
	span := newSpan(from.Name(), from.SpanContext(), from.StartTime(), from.EndTime(), from.Attributes())
	if parent := from.Parent(); parent.IsValid() {
		span.References = append(span.References, refer("CHILD_OF", parent))
	}
	for _, link := range from.Links() {
		span.References = append(span.References, refer("FOLLOWS_FROM", link.SpanContext))
	}
	for _, e := range from.Events() {
		span.Logs = append(span.Logs, event(e.Time, e.Name))
	}
	if status := from.Status(); status.Code == codes.Error {
		span.Tags = append(span.Tags, text("error", "true"), text("otel.status_description", status.Description))
	}
	return span
}

// newSpan leaves no list nil, as Jaeger's pages do not take null.
func newSpan(name string, id trace.SpanContext, start, end time.Time, attributes []attribute.KeyValue) jaegerSpan {
	span := jaegerSpan{
		Trace: id.TraceID().String(), ID: id.SpanID().String(), Name: name, Process: onlyProcess,
		StartMicro: start.UnixMicro(), Micro: end.Sub(start).Microseconds(),
		References: []reference{}, Tags: []tag{}, Logs: []entry{},
	}
	for _, kv := range attributes {
		span.Tags = append(span.Tags, text(string(kv.Key), kv.Value.String()))
	}
	return span
}

func refer(kind string, to trace.SpanContext) reference {
	return reference{kind, to.TraceID().String(), to.SpanID().String()}
}

func event(at time.Time, what string) entry { return entry{at.UnixMicro(), []tag{text("event", what)}} }

func text(key, value string) tag { return tag{key, "string", value} }
