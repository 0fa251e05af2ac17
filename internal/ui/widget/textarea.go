package widget

import (
	"image"
	"slices"
	"strings"
	"unicode/utf8"

	"acdream/internal/ui/canvas"
	"acdream/internal/ui/input"
)

// TextArea is paragraphs being edited.
type TextArea struct {
	Field

	lines             []span
	wrapped           string // what the lines were made from
	width, lineHeight int
	view              Scroll
	revealed          int // the caret, when it was last brought into view
}

// A span is a line of a text, in bytes.
type span struct{ from, to int }

// TextArea edits t as Field does, but Enter begins a new line.
func (k *Kit) TextArea(a Area, name string, t *TextArea) Outcome {
	was := t.text
	inner := a.Pad(GapPt)
	rowPx := k.Canvas.Px(LinePt)
	k.Well(a)
	t.wrap(k.Canvas, inner.Dx()-k.Canvas.Px(scrollbarPt+GapPt))
	t.view.height = len(t.lines) * rowPx
	page := k.scrollbar(inner, &t.view)
	s := k.control(a, name, true)
	if s.Held {
		row := (k.pointer.Y - page.Min.Y + t.view.offset) / rowPx
		t.moveTo(k.Canvas, row, k.pointer.X-page.Min.X, s.Presses == 0 || k.event.Mods&input.ModShift != 0)
	}
	if s.Focused && k.pending && !k.editLines(t) {
		k.typeInto(&t.Field)
	}
	t.wrap(k.Canvas, t.width)
	if s.Focused {
		k.Canvas.Outline(a.Rectangle, canvas.Gold)
	}
	if s.Focused && t.revealed != t.caret {
		t.revealed = t.caret
		t.view.reveal(t.row()*rowPx, (t.row()+1)*rowPx, page.Dy())
	}
	k.drawLines(page, t, s.Focused)
	if t.refusal != "" {
		k.Canvas.Outline(a.Rectangle, canvas.Alarm)
		corner := inner.Bottom(LinePt)
		k.Canvas.Rect(corner.Rectangle, canvas.Night)
		k.Trailing(&corner, canvas.Style{Font: canvas.Small, Color: canvas.Alarm}, t.refusal)
	}
	if t.text != was {
		return Changed
	}
	return Untouched
}

// wrap keeps every space, so that the caret has a place for each byte.
func (t *TextArea) wrap(c *canvas.Canvas, width int) {
	height := c.LineHeight(canvas.Regular)
	if t.lines != nil && t.wrapped == t.text && t.width == width && t.lineHeight == height {
		return
	}
	t.wrapped = t.text
	t.width = width
	t.lineHeight = height
	t.lines = t.lines[:0]
	from := 0
	for rest := range strings.SplitSeq(t.text, "\n") {
		for n := c.Fit(canvas.Regular, rest, width); n < len(rest); n = c.Fit(canvas.Regular, rest, width) {
			if space := strings.LastIndexByte(rest[:n+1], ' '); space >= 0 {
				n = space + 1
			} else if n == 0 {
				_, n = utf8.DecodeRuneInString(rest)
			}
			t.lines = append(t.lines, span{from, from + n})
			from += n
			rest = rest[n:]
			if rest == "" {
				break
			}
		}
		t.lines = append(t.lines, span{from, from + len(rest)})
		from += len(rest) + 1
	}
}

// row returns the line that the caret is in.
func (t *TextArea) row() int {
	if after := slices.IndexFunc(t.lines, func(l span) bool { return l.from > t.caret }); after > 0 {
		return after - 1
	}
	return len(t.lines) - 1
}

// moveTo puts the caret x pixels into a line.
func (t *TextArea) moveTo(c *canvas.Canvas, row, x int, selecting bool) {
	row = min(max(row, 0), len(t.lines)-1)
	l := t.lines[row]
	if row+1 < len(t.lines) && t.lines[row+1].from == l.to { // the end of a broken line is the start of the next
		_, size := utf8.DecodeLastRuneInString(t.text[l.from:l.to])
		l.to -= size
	}
	const halfLetterPt = 3
	t.caret = l.from + c.Fit(canvas.Regular, t.text[l.from:l.to], x+c.Px(halfLetterPt))
	if !selecting {
		t.anchor = t.caret
	}
}

// editLines takes the keys that mean more with several lines, and reports whether this is one.
func (k *Kit) editLines(t *TextArea) bool {
	row, selecting := t.row(), k.event.Mods&input.ModShift != 0
	x := k.Canvas.Measure(canvas.Regular, t.text[t.lines[row].from:t.caret])
	switch {
	case k.Repeated(input.Enter):
		t.replace("\n")
	case k.Repeated(input.Up):
		t.moveTo(k.Canvas, row-1, x, selecting)
	case k.Repeated(input.Down):
		t.moveTo(k.Canvas, row+1, x, selecting)
	case k.Pressed(input.Home):
		t.moveTo(k.Canvas, row, -t.width, selecting)
	case k.Pressed(input.End):
		t.moveTo(k.Canvas, row, t.width, selecting)
	case k.Shortcut("V"):
		lines := strings.Split(k.clipboard.Clipboard(), "\n")
		for i := range lines {
			lines[i] = oneLine(lines[i])
		}
		t.replace(strings.Join(lines, "\n"))
	default:
		return false
	}
	t.edited = k.now
	return true
}

func (k *Kit) drawLines(a Area, t *TextArea, focused bool) {
	c := k.Canvas
	defer c.Unclip(c.Clip(a.Rectangle))
	a.Min.Y -= t.view.offset
	from, to := t.selection()
	caretRow := t.row()
	for i, l := range t.lines {
		row := a.Top(LinePt)
		if !c.Shows(row.Rectangle) {
			continue
		}
		xOf := func(at int) int {
			return row.Min.X + c.Measure(canvas.Regular, t.text[l.from:min(max(at, l.from), l.to)])
		}
		if focused {
			c.Rect(image.Rect(xOf(from), row.Min.Y, xOf(to), row.Max.Y), canvas.Faded(canvas.Gold, 0.4))
		}
		if focused && i == caretRow && (k.now.UnixMilli()-t.edited.UnixMilli())/blinkMs%2 == 0 {
			c.Rect(image.Rect(xOf(t.caret), row.Min.Y, xOf(t.caret)+c.Px(1), row.Max.Y), canvas.Gold)
		}
		c.Text(row.Min.X, k.lineTop(row, canvas.Regular), canvas.Body, t.text[l.from:l.to])
		if t.text == "" {
			k.Label(row, canvas.Style{Font: canvas.Regular, Color: canvas.Faded(canvas.DimInk, 0.6)}, t.Hint)
		}
	}
}
