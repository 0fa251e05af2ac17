package window

import (
	"image"

	"acdream/internal/ui/canvas"
	"acdream/internal/ui/input"
	"acdream/internal/ui/widget"
)

// popup lies over every window and takes all input. There is one at most.
type popup struct {
	owner  *entry
	layout func() (open bool)
	number int // tells it from one that it opens
}

// Popup runs layout over all windows, until that returns false, Escape is
// pressed, or the window that asked for it goes.
func (f *Frame) Popup(layout func() (open bool)) {
	d := f.desk
	d.popup = popup{d.running, layout, d.popup.number + 1}
	f.LetGo()
}

func (d *Desk) layoutPopup() {
	p := d.popup
	if p.owner == nil {
		return
	}
	if !p.owner.shown || !d.enter(p.owner, false) {
		d.popup = popup{}
		return
	}
	d.frame.Modal()
	open := p.layout() && !d.frame.Pressed(input.Escape)
	d.leave()
	if !open && d.popup.number == p.number {
		d.popup = popup{}
	}
}

// Confirm asks before something that cannot be undone, and calls agreed only on a yes.
func (f *Frame) Confirm(title, text, yes string, agreed func()) {
	f.Popup(func() bool {
		answer := f.Ask(title, text, yes, "Cancel")
		if answer == widget.Yes {
			agreed()
		}
		return answer == widget.Unanswered
	})
}

// MenuItem is a line of a context menu.
type MenuItem struct {
	Label string
	// Choose is called if it is chosen. If nil, the line is greyed.
	Choose func()
}

// Menu opens a context menu at the pointer.
func (f *Frame) Menu(items ...MenuItem) {
	at := f.Pointer()
	f.Popup(func() bool { return layoutMenu(f.Kit, at, items) })
}

func layoutMenu(k *widget.Kit, at image.Point, items []MenuItem) (open bool) {
	const rowPt, padPt, leastWidthPt = 24, 4, 100
	c := k.Canvas
	width := c.Px(leastWidthPt)
	for _, item := range items {
		width = max(width, c.Measure(canvas.Regular, item.Label)+2*c.Px(widget.GapPt))
	}
	box := k.Beside(at, image.Pt(width+2*c.Px(padPt), len(items)*c.Px(rowPt)+2*c.Px(padPt)))
	c.Card(box.Rectangle)
	rows := box.Pad(padPt)
	for _, item := range items {
		k.Disable(item.Choose == nil)
		chosen := k.MenuRow(rows.Top(rowPt), item.Label)
		k.Disable(false)
		if chosen {
			item.Choose()
			return false
		}
	}
	k.Block(box)
	return !k.Pressed(input.MouseLeft) && !k.Pressed(input.MouseRight)
}
