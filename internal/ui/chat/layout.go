package chat

import (
	"image"
	"math"
	"time"

	"acdream/internal/protocol/msg"
	"acdream/internal/ui/canvas"
	"acdream/internal/ui/widget"
	"acdream/internal/ui/window"
	"acdream/messages/play"
)

const (
	// In points.
	leastWidthPt, mostWidthPt = 440, 580
	fieldPt, padPt, barPt     = 28, 8, 4
	tabsPt                    = 24
	// columnPt is left to the radar and what is under it.
	columnPt = 128

	restingRows, openRows = 8, 14
	rowsPerNotch          = 3
	// A line at rest is shown for a time, and fades at the end of it.
	shownTime, fadeTime = 40 * time.Second, 2 * time.Second
)

func place(f *window.Frame) (widget.Area, bool) {
	c := f.Canvas
	a := f.SafeArea()
	a.Right(columnPt)
	a.Max.X = a.Min.X + min(a.Dx(), max(c.Px(leastWidthPt), min(c.Px(mostWidthPt), a.Dx()*2/5)))
	fieldPx := c.Px(fieldPt) + c.Px(padPt)
	rows := min(max((a.Dy()-fieldPx)*2/5/rowHeight(c), 1), openRows)
	a.Min.Y = a.Max.Y - fieldPx - rows*rowHeight(c) - c.Px(tabsPt)
	return a, true
}

func (b *box) layout(f *window.Frame, room widget.Area) {
	c := f.Canvas
	b.follow(c, f.Views.Chat.Lines, format{
		width: max(room.Dx()-c.Px(2*padPt+barPt), c.Px(leastWidthPt/4)), lineHeight: c.LineHeight(canvas.Regular),
		filter: b.tabs.filters[b.tabs.current], timestamps: f.Views.Options.On(play.OptionTimestamps),
	}, f.Now)
	b.takeKeys(f)

	// The field and the tabs keep their places while hidden, so that the lines never jump.
	field := room.Bottom(fieldPt)
	room.Bottom(padPt)
	panel := room
	panel.Max.Y += c.Px(padPt / 2)
	tabs := room.Top(tabsPt)
	if typing(f) {
		b.layoutField(f, field)
	}
	open := b.open(f)
	if open {
		c.Panel(panel.Rectangle, canvas.Glass)
		if f.Pointer().In(tabs.Rectangle) {
			b.touched = f.Now
		}
		b.tabs.layout(f, tabs)
	}
	b.page = max(room.Dy()/rowHeight(c), 1)
	b.layoutRows(f, room, open)
}

func (b *box) layoutField(f *window.Frame, a widget.Area) {
	c := f.Canvas
	c.Panel(a.Rectangle, canvas.Glass)
	if b.channel != "" {
		label := a.Left(c.Pt(c.Measure(canvas.Bold, b.channel)) + padPt + 2)
		label.Min.X += c.Px(padPt)
		f.Label(label, canvas.Style{Font: canvas.Bold, Color: colorOf(&play.Line{Type: msg.ChatChannel, Channel: b.channel})}, b.channel)
	}
	b.field.Hint = "Say something, or type /help"
	if b.channel != "" {
		b.field.Hint = "/s goes back to talking aloud"
	}
	if f.Field(a, fieldName, &b.field) == widget.Submitted {
		b.submit(f)
	}
}

func rowHeight(c *canvas.Canvas) int { return c.LineHeight(canvas.Regular) + c.Px(2) }

func (b *box) layoutRows(f *window.Frame, a widget.Area, open bool) {
	c := f.Canvas
	rows := b.view(b.page)
	if !open {
		rows = rows[max(0, len(rows)-restingRows):]
		for len(rows) > 0 && f.Now.Sub(rows[0].heard) > shownTime {
			rows = rows[1:]
		}
	}
	if len(rows) == 0 {
		return
	}
	a.Min.Y = a.Max.Y - len(rows)*rowHeight(c)
	if open {
		b.drawBar(c, a, len(rows))
	}
	if open || pointsAtText(f.Kit, a, rows) {
		b.point(f, a, rows)
	}
	for i := range rows {
		b.drawRow(f, a.Min.Add(image.Pt(0, i*rowHeight(c))), &rows[i], open)
	}
}

// pointsAtText leaves the world beside a short line free to be clicked.
func pointsAtText(k *widget.Kit, a widget.Area, rows []row) bool {
	c, p := k.Canvas, k.Pointer()
	return p.In(a.Rectangle) && p.X < a.Min.X+rows[(p.Y-a.Min.Y)/rowHeight(c)].widthPx+c.Px(2*padPt)
}

// point lets the mouse scroll and select.
func (b *box) point(f *window.Frame, a widget.Area, rows []row) {
	c := f.Canvas
	if notches := f.Wheel(a); notches != 0 {
		// Rounded outwards, as a touchpad scrolls by small fractions.
		by := math.Copysign(math.Ceil(math.Abs(float64(notches*rowsPerNotch))), float64(notches))
		b.hidden = max(0, b.hidden+int(by))
		b.touched = f.Now
	}
	s := f.Control(a, "scrollback")
	if !s.Held && !s.Clicked {
		return
	}
	p := f.Pointer().Sub(a.Min)
	r := &rows[min(max(p.Y/rowHeight(c), 0), len(rows)-1)]
	const halfLetterPt = 3
	at := mark{r.number, r.offset + c.Fit(canvas.Regular, r.text, p.X-c.Px(padPt-halfLetterPt))}
	b.touched = f.Now
	switch {
	case s.Clicked:
		if l := r.linkAt(c.Fit(canvas.Regular, r.text, p.X-c.Px(padPt))); l != nil && b.anchor == b.caret {
			b.followLink(f, l)
		}
	case s.Presses == 1:
		b.anchor, b.caret = at, at
		b.wholeLine = false
	case s.Presses > 1:
		b.anchor, b.caret = mark{r.number, 0}, mark{r.number, math.MaxInt32}
		b.wholeLine = true
	case !b.wholeLine:
		b.caret = at
	}
}

func (b *box) drawRow(f *window.Frame, at image.Point, r *row, open bool) {
	c, opacity := f.Canvas, float32(1)
	x, bottom := at.X+c.Px(padPt), at.Y+rowHeight(c)
	if !open {
		opacity = float32(shownTime-f.Now.Sub(r.heard)) / float32(fadeTime)
		c.Rect(image.Rect(at.X, at.Y, x+r.widthPx+c.Px(padPt), bottom), canvas.Faded(canvas.Glass, min(opacity, 1)*0.85))
	}
	from, to := b.selection()
	if start, end := r.within(from), r.within(to); start < end {
		c.Rect(image.Rect(x+c.Measure(canvas.Regular, r.text[:start]), at.Y, x+c.Measure(canvas.Regular, r.text[:end]), bottom), canvas.Faded(canvas.Gold, 0.35))
	}
	for _, l := range r.links {
		if start, end := r.within(mark{r.number, l.start}), r.within(mark{r.number, l.end}); start < end {
			under := image.Rect(x+c.Measure(canvas.Regular, r.text[:start]), bottom-c.Px(3), x+c.Measure(canvas.Regular, r.text[:end]), bottom-c.Px(2))
			c.Rect(under, canvas.Faded(r.color, min(opacity, 1)*0.5))
		}
	}
	c.Text(x, at.Y+c.Px(1), canvas.Style{Font: canvas.Regular, Color: canvas.Faded(r.color, opacity)}, r.text)
}

// drawBar shows where the view is in the scrollback, in gold if that is not its end.
func (b *box) drawBar(c *canvas.Canvas, a widget.Area, shown int) {
	if shown == len(b.rows) {
		return
	}
	color := canvas.Faded(canvas.DimInk, 0.5)
	if b.hidden > 0 {
		color = canvas.Gold
	}
	length := max(a.Dy()*shown/len(b.rows), c.Px(2*padPt))
	bottom := a.Max.Y - (a.Dy()-length)*b.hidden/(len(b.rows)-shown)
	c.Pill(image.Rect(a.Max.X-c.Px(2*barPt), bottom-length, a.Max.X-c.Px(barPt), bottom), color)
}
