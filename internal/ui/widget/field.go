package widget

import (
	"image"
	"unicode"
	"unicode/utf8"

	"acdream/internal/ui/canvas"
	"acdream/internal/ui/input"
)

const (
	blinkMs   = 530
	secretDot = "•"
)

// Field edits f. While it has the focus it takes every key but Escape, Tab and,
// after Modal, those that move between widgets.
func (k *Kit) Field(a Area, name string, f *Field) Outcome {
	s := k.control(a, name, true)
	inner := a.PadSides(GapPt)
	was := f.text
	if s.Held {
		k.pointAt(f, s, k.pointer.X-inner.Min.X+f.scroll)
	}
	submitted := s.Focused && k.Pressed(input.Enter)
	if s.Focused && k.pending {
		k.typeInto(f)
	}
	k.Well(a)
	if s.Focused {
		k.Canvas.Outline(a.Rectangle, canvas.Gold)
	}
	if f.refusal != "" {
		k.Canvas.Outline(a.Rectangle, canvas.Alarm)
		k.Trailing(&inner, canvas.Style{Font: canvas.Small, Color: canvas.Alarm}, f.refusal)
	}
	k.drawField(inner, f, s.Focused)
	switch {
	case submitted:
		return Submitted
	case f.text != was:
		return Changed
	}
	return Untouched
}

func (k *Kit) typeInto(f *Field) {
	switch e := k.event; {
	case e.Kind == input.Typed && !unicode.IsControl(e.Rune):
		f.refusal = ""
		f.replace(string(e.Rune))
	case e.Kind != input.Press && e.Kind != input.Repeat, e.Key.Mouse(), e.Key == input.Escape, e.Key == input.Tab:
		return
	default:
		f.refusal = ""
		if !f.edit(e.Shortcut(), e.Mods, k.clipboard) && (e.Key == input.Up || e.Key == input.Down) && k.layer > 0 {
			return
		}
	}
	k.pending = false
	f.edited = k.now
}

// pointAt moves the caret to x pixels into the text.
func (k *Kit) pointAt(f *Field, s State, x int) {
	if s.Presses == 0 && k.click.count > 1 {
		return // what a double click selected stays
	}
	f.caret, f.edited = len(f.text), k.now
	for i, r := range f.text {
		width := k.fieldWidth(f, string(r))
		x -= width
		if x < -width/2 {
			f.caret = i
			break
		}
	}
	switch {
	case s.Presses == 1 && k.event.Mods&input.ModShift == 0:
		f.anchor = f.caret
	case s.Presses == 2:
		f.selectWord()
	case s.Presses > 2:
		f.anchor, f.caret = 0, len(f.text)
	}
}

func (k *Kit) fieldWidth(f *Field, text string) int {
	if f.Secret {
		return utf8.RuneCountInString(text) * k.Canvas.Measure(canvas.Bold, secretDot)
	}
	return k.Canvas.Measure(canvas.Regular, text)
}

func (k *Kit) drawField(a Area, f *Field, focused bool) {
	c := k.Canvas
	caret, room := k.fieldWidth(f, f.text[:f.caret]), a.Dx()-c.Px(1)
	f.scroll = max(0, min(max(f.scroll, caret-room), caret, k.fieldWidth(f, f.text)-room))
	x := a.Min.X - f.scroll
	y := k.lineTop(a, canvas.Regular)
	height := c.LineHeight(canvas.Regular)
	defer c.Unclip(c.Clip(a.Rectangle))
	if focused {
		c.Rect(image.Rect(x+k.fieldWidth(f, f.text[:f.anchor]), y, x+caret, y+height), canvas.Faded(canvas.Gold, 0.4))
		if (k.now.UnixMilli()-f.edited.UnixMilli())/blinkMs%2 == 0 {
			c.Rect(image.Rect(x+caret, y, x+caret+c.Px(1), y+height), canvas.Gold)
		}
	}
	switch {
	case f.text == "":
		k.Label(a, canvas.Style{Font: canvas.Regular, Color: canvas.Faded(canvas.DimInk, 0.6)}, f.Hint)
	case f.Secret:
		for range f.text {
			x = c.Text(x, y, canvas.Style{Font: canvas.Bold, Color: k.shade(canvas.Ink)}, secretDot)
		}
	default:
		c.Text(x, y, canvas.Style{Font: canvas.Regular, Color: k.shade(canvas.Ink)}, f.text)
	}
}
