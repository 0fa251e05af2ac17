package chat

import (
	"image"
	"math"
	"time"

	"acdream/internal/ui/canvas"
	"acdream/internal/ui/widget"
	"acdream/messages/play"
)

const (
	// In points.
	leastWidthPt, mostWidthPt = 440, 580
	fieldPt, padPt, barPt     = 28, 8, 4

	restingRows, openRows = 8, 14
	rowsPerNotch          = 3
	// A line at rest is shown for a time, and fades at the end of it.
	shownTime, fadeTime = 40 * time.Second, 2 * time.Second
)

// Layout shows the game's lines at the bottom left of room, and returns a line
// that has just been entered, or "".
func (b *Box) Layout(room widget.Area, lines []play.Line, now time.Time) (entered string) {
	c := b.kit.Canvas
	room.Max.X = room.Min.X + min(room.Dx(), max(c.Px(leastWidthPt), min(c.Px(mostWidthPt), room.Dx()*2/5)))
	b.follow(c, lines, max(room.Dx()-c.Px(2*padPt+barPt), c.Px(leastWidthPt/4)), now)

	// The field keeps its place while hidden, so that the lines never jump.
	field := room.Bottom(fieldPt)
	room.Bottom(padPt)
	if b.Typing() {
		c.Panel(field.Rectangle, canvas.Glass)
		if b.kit.Field(field, fieldName, &b.field) == widget.Submitted {
			entered = b.submit(now)
		}
	}
	b.page = min(max(room.Dy()*2/5/b.rowHeight(), 1), openRows)
	b.layoutRows(room, now)
	return entered
}

func (b *Box) rowHeight() int { return b.lineHeight + b.kit.Canvas.Px(2) }

func (b *Box) layoutRows(a widget.Area, now time.Time) {
	c, rows, open := b.kit.Canvas, b.view(b.page), b.open(now)
	if !open {
		rows = rows[max(0, len(rows)-restingRows):]
		for len(rows) > 0 && now.Sub(rows[0].heard) > shownTime {
			rows = rows[1:]
		}
	}
	if len(rows) == 0 {
		return
	}
	a.Min.Y = a.Max.Y - len(rows)*b.rowHeight()
	if open {
		c.Panel(image.Rect(a.Min.X, a.Min.Y-c.Px(4), a.Max.X, a.Max.Y+c.Px(4)), canvas.Glass)
		b.drawBar(a, len(rows))
	}
	if open || b.pointsAtText(a, rows) {
		b.point(a, rows, now)
	}
	for i := range rows {
		b.drawRow(a.Min.Add(image.Pt(0, i*b.rowHeight())), &rows[i], open, now)
	}
}

// pointsAtText leaves the world beside a short line free to be clicked.
func (b *Box) pointsAtText(a widget.Area, rows []row) bool {
	p := b.kit.Pointer()
	return p.In(a.Rectangle) && p.X < a.Min.X+rows[(p.Y-a.Min.Y)/b.rowHeight()].widthPx+b.kit.Canvas.Px(2*padPt)
}

// point lets the mouse scroll and select.
func (b *Box) point(a widget.Area, rows []row, now time.Time) {
	if notches := b.kit.Wheel(a); notches != 0 {
		// Rounded outwards, as a touchpad scrolls by small fractions.
		by := math.Copysign(math.Ceil(math.Abs(float64(notches*rowsPerNotch))), float64(notches))
		b.hidden, b.touched = max(0, b.hidden+int(by)), now
	}
	s := b.kit.Control(a, "scrollback")
	if !s.Held {
		return
	}
	p := b.kit.Pointer().Sub(a.Min)
	r := &rows[min(max(p.Y/b.rowHeight(), 0), len(rows)-1)]
	const halfLetterPt = 3
	at := mark{r.number, r.offset + b.kit.Canvas.Fit(canvas.Regular, r.text, p.X-b.kit.Canvas.Px(padPt-halfLetterPt))}
	switch b.touched = now; {
	case s.Presses == 1:
		b.anchor, b.caret, b.wholeLine = at, at, false
	case s.Presses > 1:
		b.anchor, b.caret, b.wholeLine = mark{r.number, 0}, mark{r.number, math.MaxInt32}, true
	case !b.wholeLine:
		b.caret = at
	}
}

func (b *Box) drawRow(at image.Point, r *row, open bool, now time.Time) {
	c, opacity := b.kit.Canvas, float32(1)
	x, bottom := at.X+c.Px(padPt), at.Y+b.rowHeight()
	if !open {
		opacity = float32(shownTime-now.Sub(r.heard)) / float32(fadeTime)
		c.Rect(image.Rect(at.X, at.Y, x+r.widthPx+c.Px(padPt), bottom), canvas.Faded(canvas.Glass, min(opacity, 1)*0.85))
	}
	from, to := b.selection()
	if start, end := r.within(from), r.within(to); start < end {
		c.Rect(image.Rect(x+c.Measure(canvas.Regular, r.text[:start]), at.Y, x+c.Measure(canvas.Regular, r.text[:end]), bottom), canvas.Faded(canvas.Gold, 0.35))
	}
	c.Text(x, at.Y+c.Px(1), canvas.Style{Font: canvas.Regular, Color: canvas.Faded(r.color, opacity)}, r.text)
}

// drawBar shows where the view is in the scrollback, in gold if that is not its end.
func (b *Box) drawBar(a widget.Area, shown int) {
	if shown == len(b.rows) {
		return
	}
	c, color := b.kit.Canvas, canvas.Faded(canvas.DimInk, 0.5)
	if b.hidden > 0 {
		color = canvas.Gold
	}
	length := max(a.Dy()*shown/len(b.rows), c.Px(2*padPt))
	bottom := a.Max.Y - (a.Dy()-length)*b.hidden/(len(b.rows)-shown)
	c.Pill(image.Rect(a.Max.X-c.Px(2*barPt), bottom-length, a.Max.X-c.Px(barPt), bottom), color)
}
