package debug

import (
	"image"
	"math/rand/v2"
	"time"

	"acdream/internal/ui/canvas"
	"acdream/internal/ui/keymap"
	"acdream/telemetry"
)

func newCanvas(width, height int) *Panels {
	c := &Panels{Canvas: new(canvas.Canvas)}
	c.Reset(canvas.NewAtlas(1), width, height)
	return c
}

// quads returns the upright quads' places on the screen.
func quads(c *Panels) (places []image.Rectangle) {
	for v := c.Vertices(); len(v) > 0; v = v[4:] {
		places = append(places, image.Rect(int(v[0].X), int(v[0].Y), int(v[2].X), int(v[2].Y)))
	}
	return places
}

func extent(c *Panels) (all image.Rectangle) {
	for _, q := range quads(c) {
		all = all.Union(q)
	}
	return all
}

// panels draws each panel with lifelike values, and text wherever a player or
// a server could put any.
func panels(text string) map[string]func(*Panels) {
	overlay := Overlay{
		Map: "42.1N, 33.6E", Cell: 0xA9B40019, Local: [3]float32{184, 107.1, 194}, FPS: 59.7, Radius: 4,
		Date: "Morntide-and-Half, Morningthaw 1, 10 P.Y.", HelpKey: "F1",
	}
	notices := []string{"Radius 4", text}
	keys := []keymap.HelpRow{{Keys: "W A S D", Action: "fly"}, {Keys: "Mouse", Action: "look"}, {Keys: "Shift", Action: "faster"}, {Keys: "[ ]", Action: "streaming radius"}, {Keys: "F2", Action: "frame graph"}}
	frames := someFrames()
	gauges := []telemetry.Reading{
		{Name: "gpu.memory", Unit: telemetry.Bytes, Value: 90 << 20, Limit: 256 << 20},
		{Name: "restarts", Unit: telemetry.Events, Value: 1},
		{Name: "stream.queue", Value: 1300, Limit: 1200},
		{Name: text, Value: 3, Limit: 8},
	}
	return map[string]func(*Panels){
		"overlay": func(c *Panels) { c.Overlay(overlay); c.Notices(notices) },
		"hint":    func(c *Panels) { c.Hint("F1") },
		"help":    func(c *Panels) { c.Help(keys) },
		"graph":   func(c *Panels) { c.Graph(frames, gauges) },
		"loading": func(c *Panels) { c.Loading(canvas.Loading{Opacity: 1, Progress: 0.6, Title: "Holtburg", Status: text}) },
	}
}

func someFrames() []telemetry.Frame {
	random := rand.New(rand.NewPCG(1, 2))
	usualMicros := [telemetry.NumPhases]int{100, 300, 200, 150, 100, 4000, 3000, 600, 700, 400, 2500, 200}
	frames := make([]telemetry.Frame, 240)
	for i := range frames {
		f := &frames[i]
		f.Median, f.Work = 13*time.Millisecond, telemetry.Work{Draws: 188, Instances: 24310, Triangles: 1148220, UploadedBytes: 40000, GPU: 4 * time.Millisecond}
		for p, micros := range usualMicros {
			f.Phases[p] = time.Duration(micros+random.IntN(micros/4)) * time.Microsecond
		}
		if i == 180 {
			f.Phases[telemetry.PhaseUpload] = 28 * time.Millisecond
		}
		for _, d := range f.Phases {
			f.Total += d
		}
	}
	return frames
}
