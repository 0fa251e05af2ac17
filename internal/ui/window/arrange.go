package window

import (
	"image"
	"slices"

	"acdream/internal/app/places"
	"acdream/internal/ui/canvas"
	"acdream/internal/ui/widget"
)

// arrange lays a handle over each panel, shown or not, to move, resize or hide it
// by. At other times a drag on a panel is the panel's own, or turns the camera.
func (d *Desk) arrange() {
	const widthPt, heightPt = 330, 2*PadPt + widget.LinePt + widget.GapPt + widget.RowPt
	f := &d.frame
	bar := f.Screen().Center(widthPt, heightPt)
	bar = f.Beside(bar.Min.Add(image.Pt(0, bar.Dy()/2)), bar.Size()) // clear of the jump bar
	for _, w := range slices.Backward(d.windows) {
		if w.Kind == Panel && !w.home.Empty() {
			f.Enter(w.Name, f.Pointer().In(bar.Rectangle))
			layoutHandle(f.Kit, w, &d.mover)
		}
	}
	f.Enter("", false)
	f.Window(bar, "")
	inside := bar.Pad(PadPt)
	f.Centered(inside.Top(widget.LinePt), canvas.Body, "Drag a panel to move it, or switch it off.")
	inside.Top(widget.GapPt)
	if f.Button(inside.Column(0, 2), "Put everything back") {
		for _, w := range d.windows {
			d.mover.set(w, places.Place{})
		}
	}
	if f.Primary(inside.Column(1, 2), "Done") {
		d.arranging = false
	}
	f.Block(bar)
}

func layoutHandle(k *widget.Kit, w *entry, m *mover) {
	const switchPt, switchHeightPt = 44, 28
	whole := k.Area(w.area)
	k.Canvas.Panel(w.area, canvas.Faded(canvas.Night, 0.94))
	k.Canvas.Outline(w.area, canvas.Gold)
	corner := whole.PadSides(4)
	corner.Max.Y = min(corner.Max.Y, corner.Min.Y+k.Canvas.Px(switchHeightPt))
	corner.Max.X = min(corner.Max.X, corner.Min.X+k.Canvas.Px(switchPt)+k.Canvas.Measure(canvas.Regular, w.Name))
	shown := !m.places[w.Name].Hidden
	if k.Toggle(corner, w.Name, &shown) {
		m.hide(w, !shown)
	}
	k.Tooltip(whole, w.Name) // a small panel has no room for it
	m.layoutGrips(w)
	k.Block(whole)
}
