package ui

// Key is a row of the key help.
type Key struct {
	Keys   string // such as "W A S D"
	Action string
}

// Help lists the keys in the top right corner, in as many columns as the
// window's height makes necessary.
func (c *Canvas) Help(keys []Key) {
	if len(keys) == 0 {
		return
	}
	area, pad := c.SafeArea(), c.Px(paddingPt)
	keysWidth, actionWidth := 0, 0
	for _, k := range keys {
		keysWidth = max(keysWidth, c.Measure(Bold, k.Keys))
		actionWidth = max(actionWidth, c.Measure(Regular, k.Action))
	}
	rowHeight, columnWidth := c.LineHeight(Regular)+c.Px(2), keysWidth+actionWidth+3*pad
	columns := ceilDiv(len(keys), max(1, (area.Dy()-2*pad)/rowHeight))
	rows := ceilDiv(len(keys), columns)

	panel := rect(area.Max.X-columns*columnWidth, area.Min.Y, columns*columnWidth, rows*rowHeight+2*pad)
	c.Panel(panel, Glass)
	c.helpBottom = panel.Max.Y
	for i, k := range keys {
		x, y := panel.Min.X+i/rows*columnWidth+pad+keysWidth, panel.Min.Y+pad+i%rows*rowHeight
		c.Text(x-c.Measure(Bold, k.Keys), y, Heading, k.Keys)
		c.Text(x+pad, y, Body, k.Action)
	}
}

func ceilDiv(a, b int) int { return (a + b - 1) / b }
