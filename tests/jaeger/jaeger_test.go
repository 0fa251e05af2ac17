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

	// Take the way that a person would: from a long frame to a load that it uploaded.
	frames := jaeger.traces(t, "?service=acdream&operation=frame&limit=10000")
	t.Logf("%d frames were traced", len(frames))
	frames = slices.DeleteFunc(frames, func(frame trace) bool { return len(frame.root().References) == 0 })
	if len(frames) == 0 {
		t.Fatal("no frame links to a load")
	}
	frame := slices.MaxFunc(frames, func(a, b trace) int { return cmp.Compare(a.root().DurationMicros, b.root().DurationMicros) })
	t.Log("the longest that uploaded:", frame)
	if lacks := frame.lacks("input", "upload", "swap"); len(lacks) > 0 {
		t.Errorf("the frame lacks %q", lacks)
	}

	load := jaeger.traces(t, "/"+frame.root().References[0].TraceID)[0]
	t.Log("a load that it links to:", load)
	if name := load.root().Name; name != "landblock" {
		t.Errorf("the load's root is %q", name)
	}
	if lacks := load.lacks("request", "queue wait", "dat read", "terrain", "scenery", "meshes", "textures", "upload", "visible"); len(lacks) > 0 {
		t.Errorf("the load lacks %q", lacks)
	}
}
