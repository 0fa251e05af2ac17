package debug

import (
	"acdream/internal/ui/canvas"
	"acdream/internal/ui/keymap"
)

// Help lists the keys in the top right corner, in as many columns as the
// window's height makes necessary.
func (c *Panels) Help(keys []keymap.HelpRow) {
	if len(keys) == 0 {
		return
	}
	area, pad := c.SafeArea(), c.Px(paddingPt)
	keysWidth, actionWidth := 0, 0
	for _, k := range keys {
		keysWidth = max(keysWidth, c.Measure(canvas.Bold, k.Keys))
		actionWidth = max(actionWidth, c.Measure(canvas.Regular, k.Action))
	}
	rowHeight, columnWidth := c.LineHeight(canvas.Regular)+c.Px(2), keysWidth+actionWidth+3*pad
	columns := ceilDiv(len(keys), max(1, (area.Dy()-2*pad)/rowHeight))
	rows := ceilDiv(len(keys), columns)

	panel := rect(area.Max.X-columns*columnWidth, area.Min.Y, columns*columnWidth, rows*rowHeight+2*pad)
	c.Plate(panel)
	c.helpBottom = panel.Max.Y
	for i, k := range keys {
		x, y := panel.Min.X+i/rows*columnWidth+pad+keysWidth, panel.Min.Y+pad+i%rows*rowHeight
		c.Text(x-c.Measure(canvas.Bold, k.Keys), y, canvas.Heading, k.Keys)
		c.Text(x+pad, y, canvas.Body, k.Action)
	}
}

func ceilDiv(a, b int) int { return (a + b - 1) / b }
