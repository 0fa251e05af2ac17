package widget

import (
	"image"

	"acdream/internal/ui/canvas"
	"acdream/internal/ui/input"
)

const (
	scrollbarPt = 10
	notchPt     = 48
)

// Scroll is how far something taller than its area has been moved, in pixels.
type Scroll struct {
	offset, height int
	grip           int // where in the thumb a drag began
	revealed       id
}

// Scroll shows in a what content lays out, by cutting from the top of the area
// that it is given. The wheel, a bar and the keyboard's focus move it.
func (k *Kit) Scroll(a Area, s *Scroll, content func(Area) (rest Area)) {
	inner, margin := k.scrollbar(a, s), k.Canvas.Px(3) // room for the focus ring
	outer := k.confine(a.Rectangle, inner.Inset(-margin))
	outside := k.focused
	k.focused = image.Rectangle{}
	inner.Min.Y -= s.offset
	s.height = content(inner).Min.Y - inner.Min.Y
	k.Release(outer)
	if !k.focused.Empty() && k.keyboard && s.revealed != k.focus {
		s.revealed = k.focus
		s.reveal(k.focused.Min.Y-inner.Min.Y, k.focused.Max.Y-inner.Min.Y, a.Dy())
	}
	if k.focused.Empty() {
		k.focused = outside
	}
}

// reveal moves as little as it can to show the content between two heights.
func (s *Scroll) reveal(top, bottom, room int) { s.offset = min(max(s.offset, bottom-room), top) }

// scrollbar works the wheel and the bar, if one is needed, and returns the rest of a.
func (k *Kit) scrollbar(a Area, s *Scroll) Area {
	spare := s.height - a.Dy()
	if spare <= 0 || a.Empty() {
		s.offset = 0
		return a
	}
	s.offset -= int(k.Wheel(a) * float32(k.Canvas.Px(notchPt)))
	bar := a.Right(scrollbarPt)
	state := k.control(bar, "scrollbar", false)
	length := min(max(bar.Dy()*bar.Dy()/s.height, k.Canvas.Px(24)), bar.Dy()-1)
	travel := bar.Dy() - length
	if state.Presses > 0 {
		s.grip = k.pointer.Y - bar.Min.Y - s.offset*travel/spare
		if s.grip < 0 || s.grip > length {
			s.grip = length / 2
		}
	}
	if state.Held {
		s.offset = (k.pointer.Y - bar.Min.Y - s.grip) * spare / travel
	}
	s.offset = min(max(s.offset, 0), spare)
	k.Canvas.Rect(bar.PadSides(1).Rectangle, well)
	bar.Min.Y += s.offset * travel / spare
	color := canvas.Bronze
	if state.Hover || state.Held {
		color = canvas.Gold
	}
	k.Canvas.Gloss(bar.topPx(length).PadSides(2).Rectangle, color)
	return a
}

// List is a scrolling list's state.
type List struct {
	// Selected is a row's index, or -1.
	Selected int
	scroll   Scroll
}

// Outcome is what has just been done to a List or a Field.
type Outcome uint8

// The outcomes.
const (
	Untouched Outcome = iota
	Changed
	Submitted // Enter, or a double click on a row
)

// List shows n rows, calling row for those in view.
func (k *Kit) List(a Area, name string, l *List, n, rowPt int, row func(i int, a Area)) Outcome {
	height, was := k.Canvas.Px(rowPt), l.Selected
	k.Well(a)
	l.scroll.height = n * height
	inner := k.scrollbar(a.Pad(4), &l.scroll)
	s := k.Control(inner, name)
	k.ring(a, s)
	under := (k.pointer.Y - inner.Min.Y + l.scroll.offset) / height
	clicked := s.Presses > 0 && under < n
	if clicked {
		l.Selected = under
	} else if step := k.listKeys(s, n, max(1, inner.Dy()/height)); step != 0 {
		l.Selected = min(max(l.Selected+step, 0), n-1)
		l.scroll.reveal(l.Selected*height, (l.Selected+1)*height, inner.Dy())
	}

	clip, rest := k.Canvas.Clip(inner.Rectangle), inner
	rest.Min.Y -= l.scroll.offset % height
	for i := l.scroll.offset / height; i < n && rest.Min.Y < inner.Max.Y; i++ {
		line := rest.topPx(height)
		if i == l.Selected {
			k.Canvas.Panel(line.Rectangle, k.shade(selection))
		} else if s.Hover && i == under {
			k.Canvas.Panel(line.Rectangle, hover)
		}
		row(i, line.PadSides(GapPt))
	}
	k.Canvas.Unclip(clip)

	switch {
	case l.Selected != was:
		return Changed
	case clicked && s.Presses == 2, s.Focused && was >= 0 && was < n && k.Pressed(input.Enter):
		return Submitted
	}
	return Untouched
}

// listKeys returns how many rows a key moves the selection.
func (k *Kit) listKeys(s State, n, page int) int {
	if !s.Focused || n == 0 {
		return 0
	}
	for _, move := range [...]struct {
		key  input.Key
		rows int
	}{{input.Up, -1}, {input.Down, 1}, {input.PageUp, -page}, {input.PageDown, page}, {input.Home, -n}, {input.End, n}} {
		if k.key(move.key) {
			return move.rows
		}
	}
	return 0
}
