package window

import (
	"acdream/internal/ui/canvas"
	"acdream/internal/ui/widget"
)

// What a frame takes of a window's area, in points.
const (
	PadPt   = 12 // on each side
	TitlePt = titleRowPt + titleGapPt

	titleRowPt = 24
	titleGapPt = 6
)

func layoutFramed(f *Frame, w *entry, m *mover) {
	whole := f.Area(w.area)
	f.Window(whole, "")
	inside := whole.Pad(PadPt)
	closed := w.Title != nil && layoutTitle(f, &inside, w.Title(f))

	outer := f.Confine(whole)
	w.Layout(f, inside)
	f.Release(outer)
	f.Disable(false)

	m.layoutGrips(w)
	f.Block(whole)
	if closed {
		w.close(f)
	}
}

// layoutTitle cuts the title bar off the top of a, and reports a click on its button.
func layoutTitle(f *Frame, a *widget.Area, title string) (closed bool) {
	row := a.Top(titleRowPt)
	a.Top(titleGapPt)
	closed = f.Button(row.Right(titleRowPt), "×")
	f.Label(row, canvas.Heading, title)
	return closed
}
