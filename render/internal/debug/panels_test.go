package debug

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"acdream/internal/ui/canvas"
	"acdream/internal/ui/keymap"
	"acdream/telemetry"
)

const usualText = "No game files were found, so this is the demo world."

var awkwardTexts = []string{usualText, "", "\x1b[2J\n\n%s\xff", strings.Repeat("W", 100_000), strings.Repeat("a few words ", 5000)}

func TestPanelsStayInsideASmallWindow(t *testing.T) {
	for _, text := range awkwardTexts {
		for name, draw := range panels(text) {
			c := newCanvas(800, 600)
			draw(c)
			within := c.SafeArea()
			if name == "loading" {
				within = c.Screen()
			}
			if got := extent(c); got.Empty() || !got.In(within) {
				t.Errorf("%s with %.20q covers %v", name, text, got)
			}
		}
	}
}

func TestCornerPanelsDoNotOverlap(t *testing.T) {
	places := map[string]image.Rectangle{}
	for _, name := range []string{"overlay", "help", "graph"} {
		c := newCanvas(800, 600)
		panels(awkwardTexts[4])[name](c)
		for other, place := range places {
			if extent(c).Overlaps(place) {
				t.Errorf("%s at %v overlaps %s at %v", name, extent(c), other, place)
			}
		}
		places[name] = extent(c)
	}
}

func TestTinyWindowsGetOnlyWhatShows(t *testing.T) {
	for _, size := range []image.Point{{0, 0}, {1, 1}, {1, 600}, {800, 1}, {45, 45}} {
		for _, text := range awkwardTexts {
			for name, draw := range panels(text) {
				c := newCanvas(size.X, size.Y)
				draw(c)
				if i := slices.IndexFunc(quads(c), func(q image.Rectangle) bool { return !q.Overlaps(c.Screen()) }); i >= 0 {
					t.Errorf("%s in %v has a quad at %v", name, size, quads(c)[i])
				}
			}
		}
	}
}

func TestASteadyFrameAllocatesNothing(t *testing.T) {
	c := newCanvas(1280, 720)
	for name, draw := range panels(usualText) {
		if n := testing.AllocsPerRun(10, func() { c.Reset(canvas.NewAtlas(1), 1280, 720); draw(c) }); n != 0 {
			t.Errorf("%s allocates %v times", name, n)
		}
	}
}

func TestHelpTakesMoreColumnsInALowWindow(t *testing.T) {
	c := newCanvas(800, 200)
	c.Help(slices.Repeat([]keymap.HelpRow{{Keys: "K", Action: "x"}}, 30))
	if got := len(quads(c)) - 15; got != 60 || !extent(c).In(c.SafeArea()) {
		t.Errorf("%d glyphs of 60, in %v", got, extent(c))
	}
}

func TestGraphShowsItsBusyGaugesInALowWindow(t *testing.T) {
	c := newCanvas(800, 600)
	c.Help(slices.Repeat([]keymap.HelpRow{{Keys: "K", Action: "x"}}, 16))
	help := extent(c)
	c.Reset(canvas.NewAtlas(1), 800, 600)
	busy := slices.Repeat([]telemetry.Reading{{Name: "upload.queue", Value: 5}}, 25)
	c.Graph(someFrames(), append(make([]telemetry.Reading, 30), busy...))
	if slices.ContainsFunc(quads(c), help.Overlaps) || !slices.Equal(c.readings[max(0, len(c.readings)-len(busy)):], busy) {
		t.Errorf("the help is at %v, and the graph at %v with %v", help, extent(c), c.readings)
	}
}

func TestPlotStacksPhasesToScale(t *testing.T) {
	frame := telemetry.Frame{Total: 12 * time.Millisecond, Median: 8 * time.Millisecond}
	frame.Phases[telemetry.PhaseUpload], frame.Phases[telemetry.PhaseSwap] = 4*time.Millisecond, 8*time.Millisecond
	c := newCanvas(800, 600)
	c.plot(image.Rect(0, 0, 2*plotFrames, 160), []telemetry.Frame{frame}) // 16 ms high
	for phase, want := range map[telemetry.Phase]image.Rectangle{
		telemetry.PhaseUpload: image.Rect(2*plotFrames-2, 120, 2*plotFrames, 160),
		telemetry.PhaseSwap:   image.Rect(2*plotFrames-2, 40, 2*plotFrames, 120),
	} {
		if got := colored(c, phaseColors[phase]); got != want {
			t.Errorf("%v is at %v, want %v", phase, got, want)
		}
	}
}

// colored returns the bounds of all that is drawn in color.
func colored(c *Panels, color canvas.Color) (all image.Rectangle) {
	for i, q := range quads(c) {
		if c.Vertices()[4*i].Color == color {
			all = all.Union(q)
		}
	}
	return all
}

func BenchmarkPanels(b *testing.B) {
	for _, name := range []string{"overlay", "graph"} {
		b.Run(name, func(b *testing.B) {
			c, draw := newCanvas(1280, 720), panels(usualText)[name]
			for b.Loop() {
				c.Reset(canvas.NewAtlas(1), 1280, 720)
				draw(c)
			}
		})
	}
}

func TestCount(t *testing.T) {
	c := newCanvas(1, 1)
	for n, want := range map[int64]string{0: "0", 999: "999", 1000: "1,000", -123456: "-123,456", 1148220: "1,148,220"} {
		if c.phrase().count(n); string(c.text) != want {
			t.Errorf("%d is %q, want %q", n, c.text, want)
		}
	}
}
