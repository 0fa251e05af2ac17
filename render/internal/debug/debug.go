// Package debug draws the readouts over the world: the position and frame rate,
// the frame graph with its gauges, and the key help.
package debug

import (
	"image"

	"acdream/internal/ui/canvas"
	"acdream/telemetry"
)

// Spacing, in points.
const (
	paddingPt = 10 // inside a panel
	gapPt     = 6  // between things in a panel
)

// Panels draws the readouts on a canvas. It keeps its buffers from frame to frame.
type Panels struct {
	*canvas.Canvas
	helpBottom, overlayBottom int // where they end, if they have been drawn

	text     []byte
	lines    []string
	readings []telemetry.Reading
}

// Begin starts a frame.
func (c *Panels) Begin(on *canvas.Canvas) {
	c.Canvas = on
	c.helpBottom = 0
	c.overlayBottom = 0
}

// rect is a rectangle by its size, and empty if that is negative.
func rect(x, y, width, height int) image.Rectangle {
	return image.Rectangle{Min: image.Pt(x, y), Max: image.Pt(x+width, y+height)}
}
