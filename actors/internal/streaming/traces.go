package streaming

import (
	"errors"
	"time"

	"go.opentelemetry.io/otel/trace"

	"acdream/internal/stream"
	"acdream/internal/stream/bundle"
	"acdream/telemetry"
)

// traces keeps one trace open for each bundle, from its request until it shows.
type traces struct {
	tel    *telemetry.Telemetry
	open   map[bundle.Key]*loadTrace
	cause  trace.SpanContext      // what the latest message said it was for
	eroded map[bundle.Key]erosion // by field
}

type erosion struct{ start, end time.Time }

type loadTrace struct {
	root            telemetry.Span
	share           telemetry.Span // the same time, in the trace of the teleport or login that waits for it
	queued, started time.Time
}

func (l *loadTrace) end(outcome string) {
	l.root.String("outcome", outcome).End()
	l.share.String("outcome", outcome).End()
}

func (t *traces) blame(cause trace.SpanContext) { t.cause = cause }

// follow records a step of a bundle's lifecycle, and returns its trace.
func (t *traces) follow(c stream.Change) trace.SpanContext {
	if !t.tel.Tracing() {
		return trace.SpanContext{}
	}
	load := t.open[c.Key]
	if load == nil {
		if c.To != stream.Requested && c.From != stream.Cached || c.To == stream.Unrequested {
			return trace.SpanContext{}
		}
		load = t.begin(c.Key, c.From == stream.Cached)
	}
	switch c.To {
	case stream.Requested:
		load.queued = time.Now()
	case stream.Generating:
		load.root.ChildAt("queue wait", load.queued).End()
		load.started = time.Now()
	case stream.Ready:
		if c.Key.Kind() == bundle.KindField && c.From == stream.Generating {
			t.eroded[c.Key] = erosion{load.started, time.Now()}
		}
	case stream.Uploading:
	default:
		if c.To == stream.Visible {
			load.root.Child("visible").End()
		}
		load.end(outcome(c))
		delete(t.open, c.Key)
	}
	return load.root.Context()
}

func outcome(c stream.Change) string {
	switch {
	case c.Key.Kind().OnRequest() && c.From == stream.Ready:
		return "delivered"
	case c.To == stream.Unrequested, c.To == stream.Cached:
		return "cancelled"
	}
	return c.To.String()
}

func (t *traces) begin(key bundle.Key, cached bool) *loadTrace {
	var links []trace.SpanContext
	if t.cause.IsValid() {
		links = append(links, t.cause)
	}
	kind := key.Kind().String()
	root := t.tel.Root(kind, links...).String(kind, key.ID()).Bool("cache_hit", cached)
	root.Child("request").End()
	load := &loadTrace{root: root}
	if key.Kind() == bundle.KindLandblock || key.Kind() == bundle.KindModel {
		load.share = t.tel.Child(t.cause, "load "+kind).String(kind, key.ID()).Bool("cache_hit", cached)
	}
	t.open[key] = load
	return load
}

// addErosion shows in the trace of a patch the erosion that it had to wait for.
func (t *traces) addErosion(key bundle.Key, of *bundle.Planet) {
	load := t.open[key]
	if load == nil || of == nil {
		return
	}
	for i, field := range of.Fields {
		if e := t.eroded[bundle.FieldKey(i)]; field != nil && e.end.After(load.queued) {
			load.root.ChildAt("erosion", e.start).Int("field", i).EndAt(e.end)
		}
	}
}

func (t *traces) fail(key bundle.Key, err error) {
	if load := t.open[key]; load != nil {
		load.root.Fail(err)
	}
}

// contexts returns the trace of each upload, or nil with tracing off.
func (t *traces) contexts(uploads []stream.Upload) []trace.SpanContext {
	if !t.tel.Tracing() {
		return nil
	}
	contexts := make([]trace.SpanContext, len(uploads))
	for i, u := range uploads {
		load := t.open[u.Key]
		if load == nil { // it comes from memory, and has been through no loader
			load = t.begin(u.Key, true)
		}
		contexts[i] = load.root.Int("bytes", int(u.Bundle.Bytes())).Context()
	}
	return contexts
}

// abandon ends every open trace.
func (t *traces) abandon(restart bool) {
	for _, load := range t.open {
		if restart {
			load.root.Fail(errors.New("streaming restarted"))
		}
		load.end("cancelled")
	}
}
