package telemetry

import (
	"fmt"

	"go.opentelemetry.io/otel/attribute"
)

// Setting is where a frame was drawn and with what, which is what it takes to draw it again.
type Setting struct {
	Cell          uint32
	Origin        [3]float32
	Heading       float32 // degrees from north
	Quality       string
	Width, Height int    // of the window
	GPU           string // the driver's name for itself
}

func (t *Telemetry) describe(s Setting) []attribute.KeyValue {
	return []attribute.KeyValue{
		attribute.String("position", fmt.Sprintf("0x%08X [%.1f %.1f %.1f]", s.Cell, s.Origin[0], s.Origin[1], s.Origin[2])),
		attribute.Int("heading", int(s.Heading)),
		attribute.String("quality", s.Quality),
		attribute.String("window", fmt.Sprintf("%dx%d", s.Width, s.Height)),
		attribute.String("gpu", exportable(s.GPU)),
		attribute.String("version", t.version),
		attribute.String("session", t.session),
	}
}
