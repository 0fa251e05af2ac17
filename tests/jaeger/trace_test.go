//go:build jaeger

package jaeger

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
)

// trace is a trace as Jaeger's API gives it.
type trace struct {
	TraceID string
	Spans   []span
}

type span struct {
	SpanID         string
	Name           string `json:"operationName"`
	StartMicros    int64  `json:"startTime"`
	DurationMicros int64  `json:"duration"`
	References     []reference
	Tags           []struct {
		Key   string
		Value json.RawMessage
	}
}

// reference is to a span's parent, in the same trace, or a link to another.
type reference struct{ TraceID, SpanID string }

func (tr trace) root() span {
	for _, s := range tr.Spans {
		if !slices.ContainsFunc(s.References, func(r reference) bool { return r.TraceID == tr.TraceID }) {
			return s
		}
	}
	return span{}
}

// lacks returns those of names that are not children of the root.
func (tr trace) lacks(names ...string) []string {
	root := reference{tr.TraceID, tr.root().SpanID}
	return slices.DeleteFunc(names, func(name string) bool {
		return slices.ContainsFunc(tr.Spans, func(s span) bool { return s.Name == name && slices.Contains(s.References, root) })
	})
}

// String lays the trace out as a timeline.
func (tr trace) String() string {
	spans := slices.SortedFunc(slices.Values(tr.Spans), func(a, b span) int {
		return cmp.Or(cmp.Compare(a.StartMicros, b.StartMicros), cmp.Compare(b.DurationMicros, a.DurationMicros))
	})
	var b strings.Builder
	for _, s := range spans {
		fmt.Fprintf(&b, "\n%-12s at %8.2f ms for %8.2f ms ", s.Name,
			float64(s.StartMicros-spans[0].StartMicros)/1000, float64(s.DurationMicros)/1000)
		for _, tag := range s.Tags {
			if !strings.Contains(tag.Key, ".") { // those with a dot are Jaeger's own
				fmt.Fprintf(&b, " %s=%s", tag.Key, tag.Value)
			}
		}
	}
	return b.String()
}
