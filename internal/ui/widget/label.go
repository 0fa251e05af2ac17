package widget

import (
	"strconv"

	"acdream/internal/ui/canvas"
)

const (
	titlePt           = 30
	maxParagraphLines = 12
)

// Label draws a line at the left of a, cut short if it must be.
func (k *Kit) Label(a Area, s canvas.Style, text string) {
	s.Color = k.shade(s.Color)
	k.Canvas.Elided(a.Min.X, k.lineTop(a, s.Font), a.Dx(), s, text)
}

// Centered is Label in the middle of a.
func (k *Kit) Centered(a Area, s canvas.Style, text string) {
	k.Label(a.centerPx(k.Canvas.Measure(s.Font, text), a.Dy()), s, text)
}

// Trailing is Label at the right of a, and cuts off what it takes.
func (k *Kit) Trailing(a *Area, s canvas.Style, text string) {
	piece := *a
	piece.Min.X = max(a.Min.X, a.Max.X-k.Canvas.Measure(s.Font, text))
	a.Max.X = piece.Min.X - k.Canvas.Px(GapPt)
	k.Label(piece, s, text)
}

// Number draws a whole number and its unit at the right of a.
func (k *Kit) Number(a Area, s canvas.Style, n int, unit string) {
	k.text = append(strconv.AppendInt(k.text[:0], int64(n), 10), unit...)
	width := 0
	for _, r := range string(k.text) {
		width += k.Canvas.Measure(s.Font, string(r))
	}
	s.Color = k.shade(s.Color)
	k.Canvas.Bytes(a.Max.X-width, k.lineTop(a, s.Font), s, k.text)
}

// Paragraph wraps text at the top of a, and cuts off what it takes and a gap.
func (k *Kit) Paragraph(a *Area, s canvas.Style, text string) {
	if k.wrap(s.Font, text, a.Dx()) == 0 {
		return
	}
	for _, line := range k.lines {
		k.Label(a.topPx(k.leading(s.Font)), s, line)
	}
	a.Top(GapPt)
}

// wrap breaks text into k.lines, and returns their height in pixels.
func (k *Kit) wrap(f canvas.Font, text string, width int) int {
	k.lines = k.Canvas.Wrap(k.lines[:0], f, text, width, maxParagraphLines)
	return len(k.lines) * k.leading(f)
}

func (k *Kit) leading(f canvas.Font) int { return k.Canvas.LineHeight(f) + k.Canvas.Px(2) }

func (k *Kit) lineTop(a Area, f canvas.Font) int { return a.Min.Y + (a.Dy()-k.Canvas.LineHeight(f))/2 }
