package window

import (
	"image"

	"acdream/internal/ui/canvas"
	"acdream/internal/ui/widget"
	"acdream/messages/play"
)

// What a frame takes of a window's area, in points.
const (
	PadPt   = 12 // on each side
	TitlePt = titleRowPt + titleGapPt

	titleRowPt = 24
	titleGapPt = 6
	closePt    = 20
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

	if !f.Views.Options.On(play.OptionLockUI) {
		m.layoutGrips(w)
	}
	f.Block(whole)
	if closed {
		w.close(f)
	}
}

// layoutTitle cuts the title bar off the top of a, and reports a click on its button.
func layoutTitle(f *Frame, a *widget.Area, title string) (closed bool) {
	row := a.Top(titleRowPt)
	f.Canvas.Rule(a.Top(titleGapPt).Add(image.Pt(0, -f.Canvas.Px(1))))
	closed = f.Button(row.Right(titleRowPt).Center(closePt, closePt), "×")
	row.Left(titleRowPt)
	f.Centered(row, canvas.Style{Font: canvas.Caps, Color: canvas.Gold}, title)
	return closed
}
