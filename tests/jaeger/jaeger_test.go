//go:build jaeger

// Package jaeger sends a flight to a real Jaeger and reads its traces back.
// `make jaeger-check` builds both programs and runs it.
package jaeger

import (
	"cmp"
	"flag"
	"os/exec"
	"slices"
	"testing"
)

var (
	jaegerPath  = flag.String("jaeger", "", "the Jaeger binary")
	acdreamPath = flag.String("acdream", "", "the acdream binary")
)

func TestAFlightCanBeReadBack(t *testing.T) {
	jaeger := startJaeger(t)
	flight := exec.CommandContext(t.Context(), *acdreamPath, "bench", "flight", "--demo", "--duration", "20s", "--otlp", jaeger.otlpURL)
	flight.Stdout, flight.Stderr = t.Output(), t.Output()
	if err := flight.Run(); err != nil {
		t.Fatal(err)
	}

	frames := jaeger.search(t, "frame", `{"fade": "false"}`)
	loads := jaeger.search(t, "landblock", `{"cache_hit": "false", "outcome": "visible"}`)
	t.Logf("found %d frames and %d landblocks", len(frames), len(loads))
	frame, load, found := longestUpload(frames, loads)
	if !found {
		t.Fatal("no frame links to a landblock")
	}
	t.Log("the longest frame that uploaded a landblock:", frame)
	if lacks := frame.lacks("input", "upload", "cull", "degrade", "list", "terrain", "opaque", "swap"); len(lacks) > 0 {
		t.Errorf("the frame lacks %q", lacks)
	}
	t.Log("that landblock:", load)
	if lacks := load.lacks("request", "queue wait", "dat read", "terrain", "scenery", "meshes", "textures", "upload", "visible"); len(lacks) > 0 {
		t.Errorf("the landblock lacks %q", lacks)
	}
}

// longestUpload goes the way that a person would: from a long frame, by its
// links, to a load that it uploaded.
func longestUpload(frames, loads []trace) (frame, load trace, found bool) {
	slices.SortFunc(frames, func(a, b trace) int { return cmp.Compare(b.root().DurationMicros, a.root().DurationMicros) })
	for _, frame := range frames {
		for _, link := range frame.root().References {
			if i := slices.IndexFunc(loads, func(load trace) bool { return load.TraceID == link.TraceID }); i >= 0 {
				return frame, loads[i], true
			}
		}
	}
	return trace{}, trace{}, false
}
