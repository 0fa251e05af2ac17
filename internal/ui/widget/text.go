package widget

import (
	"math"

	"acdream/internal/ui/canvas"
)

// LinePt is the height of a line of Text.
const LinePt = 19

// Text is paragraphs of any length, broken into lines once and not in every frame.
type Text struct {
	source            string
	width, lineHeight int
	lines             []string
}

// Fit breaks source for a Scroll that is width pixels wide, and returns its height in points.
func (t *Text) Fit(c *canvas.Canvas, source string, width int) int {
	width -= c.Px(scrollbarPt + GapPt)
	if height := c.LineHeight(canvas.Regular); source != t.source || width != t.width || height != t.lineHeight {
		*t = Text{source, width, height, c.Wrap(t.lines[:0], canvas.Regular, source, width, math.MaxInt)}
	}
	return len(t.lines) * LinePt
}

// Text draws t as it was last fitted, and cuts what it takes off the top of a.
func (k *Kit) Text(a *Area, t *Text) {
	for _, line := range t.lines {
		if row := a.Top(LinePt); k.Canvas.Shows(row.Rectangle) {
			k.Label(row, canvas.Body, line)
		}
	}
}
