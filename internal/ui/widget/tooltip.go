package widget

import (
	"image"
	"time"

	"acdream/internal/ui/canvas"
)

const (
	// TooltipDelay is how long the pointer must stay on something.
	TooltipDelay = 400 * time.Millisecond

	tooltipWidthPt = 280
	tooltipPadPt   = 6
	cursorPt       = 20 // the height of the system's pointer, roughly
)

// tip is the tooltip that a pass has found under the pointer.
type tip struct {
	area image.Rectangle
	text string
}

// rest is where the pointer has stayed, and since when.
type rest struct {
	area  image.Rectangle
	since time.Time
}

// Tooltip shows text over everything else, once the pointer has stayed in a.
func (k *Kit) Tooltip(a Area, text string) {
	if !k.covered && k.layer == k.topLayer && k.held == (id{}) && k.pointer.In(a.Intersect(k.visible)) {
		k.tip = tip{a.Rectangle, text}
	}
}

func (k *Kit) drawTooltip() {
	if k.tip.area != k.rest.area {
		k.rest = rest{k.tip.area, k.now}
	}
	if k.tip.text == "" || k.now.Sub(k.rest.since) < TooltipDelay {
		return
	}
	c := k.Canvas
	pad := c.Px(tooltipPadPt)
	size := image.Pt(0, k.wrap(canvas.Regular, k.tip.text, min(c.Px(tooltipWidthPt), c.Screen().Dx())-2*pad))
	for _, line := range k.lines {
		size.X = max(size.X, c.Measure(canvas.Regular, line))
	}
	size = size.Add(image.Pt(2*pad, 2*pad))
	at := k.pointer.Add(image.Pt(0, c.Px(cursorPt)))
	if at.Y+size.Y > c.Screen().Max.Y { // it would cover what it tells of
		at.Y = k.pointer.Y - c.Px(cursorPt) - size.Y
	}
	box := k.Beside(at, size)
	c.Card(box.Rectangle)
	box = box.Pad(tooltipPadPt)
	for _, line := range k.lines {
		row := box.topPx(k.leading(canvas.Regular))
		c.Text(row.Min.X, row.Min.Y+c.Px(1), canvas.Body, line)
	}
}

// Beside is an area of a size in pixels with its top left at a point, or as near
// to that as keeps all of it on the screen.
func (k *Kit) Beside(at, size image.Point) Area {
	screen := k.Canvas.Screen().Max
	size.X = min(max(size.X, 0), screen.X)
	size.Y = min(max(size.Y, 0), screen.Y)
	at.X = min(max(at.X, 0), screen.X-size.X)
	at.Y = min(max(at.Y, 0), screen.Y-size.Y)
	return k.Area(image.Rectangle{at, at.Add(size)})
}
