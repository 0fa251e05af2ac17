package widget

import (
	"image"
	"strconv"

	"acdream/internal/ui/canvas"
	"acdream/messages/play"
)

// Sizes, in points.
const (
	IconPt = 32
	SlotPt = IconPt + 4 // an icon in a grid
)

// Grid shows n square cells in as many columns as fit a, and scrolls. It calls
// cell only for those in view, so n may be as large as it likes.
func (k *Kit) Grid(a Area, s *Scroll, n, cellPt int, cell func(i int, a Area)) {
	side := k.Canvas.Px(cellPt)
	columns := max(1, a.Dx()/side)
	if ceilDiv(n, columns)*side > a.Dy() {
		columns = max(1, (a.Dx()-k.Canvas.Px(scrollbarPt)-k.Canvas.Px(GapPt))/side)
	}
	k.Rows(a, s, ceilDiv(n, columns), cellPt, func(row int, a Area) {
		a.Max.X = a.Min.X + side
		for i := row * columns; i < min(n, (row+1)*columns); i++ {
			cell(i, a)
			a.Rectangle = a.Add(image.Pt(side, 0))
		}
	})
}

// Rows is a Grid whose cells are as wide as a. Unlike List it keeps no
// selection, so its rows may come and go.
func (k *Kit) Rows(a Area, s *Scroll, n, rowPt int, row func(i int, a Area)) {
	height := k.Canvas.Px(rowPt)
	s.height = n * height
	inner := k.scrollbar(a, s)
	outer := k.Confine(inner)
	rest := inner
	rest.Min.Y -= s.offset % height
	for i := s.offset / height; i < n && rest.Min.Y < inner.Max.Y; i++ {
		row(i, rest.topPx(height))
	}
	k.Release(outer)
}

func ceilDiv(a, b int) int { return (a + b - 1) / b }

// Row is a Keyed control that is lit when hovered or selected. Its contents are drawn after it.
func (k *Kit) Row(a Area, key uint64, selected bool) State {
	s := k.Keyed(a, "row", key)
	if selected {
		k.Canvas.Panel(a.Rectangle, selection)
	} else if s.Hover {
		k.Canvas.Panel(a.Rectangle, hover)
	}
	return s
}

// Slot is what a place for an icon holds. The zero Slot is empty.
type Slot struct {
	Key      uint64 // see Keyed
	Icon     play.Icon
	Count    int // shown if above 1
	Selected bool
}

// Slot draws a place for an icon, which is a Keyed control.
func (k *Kit) Slot(a Area, slot Slot) State {
	s := k.Keyed(a, "slot", slot.Key)
	switch {
	case slot.Selected:
		k.Canvas.Rect(a.Rectangle, canvas.Gold)
		k.Canvas.Socket(a.Pad(2).Rectangle, lit)
	case s.Hover:
		k.Canvas.Socket(a.Rectangle, lit)
	default:
		k.Canvas.Socket(a.Rectangle, hollow)
	}
	face := a.Center(IconPt, IconPt)
	k.Icon(face, slot.Icon)
	if slot.Count > 1 {
		k.drawCount(face, slot.Count)
	}
	return s
}

func (k *Kit) drawCount(a Area, count int) {
	c := k.Canvas
	k.text = appendCount(k.text[:0], count)
	corner := a.Max.Sub(image.Pt(c.MeasureBytes(canvas.Small, k.text)+c.Px(1), c.Ascent(canvas.Small)+c.Px(1)))
	c.Rect(image.Rect(corner.X-c.Px(1), corner.Y+c.Px(2), a.Max.X, a.Max.Y), canvas.Glass)
	c.Bytes(corner.X, corner.Y, canvas.Figure, k.text)
}

// appendCount keeps a count to the four characters that fit an icon.
func appendCount(text []byte, count int) []byte {
	switch {
	case count >= 1_000_000:
		return append(strconv.AppendInt(text, int64(count/1_000_000), 10), 'm')
	case count >= 10_000:
		return append(strconv.AppendInt(text, int64(count/1000), 10), 'k')
	}
	return strconv.AppendInt(text, int64(count), 10)
}

// Icon draws an icon over a. One that has not loaded, or cannot, is a faint square.
func (k *Kit) Icon(a Area, icon play.Icon) {
	if icon == (play.Icon{}) || !k.Canvas.Shows(a.Rectangle) {
		return
	}
	if k.Icons != nil {
		if place, ok := k.Icons.Find(icon); ok {
			k.Canvas.Icon(a.Rectangle, place, k.shade(canvas.Color{255, 255, 255, 255}))
			return
		}
	}
	k.Canvas.Rect(a.Rectangle, canvas.Etching)
}
