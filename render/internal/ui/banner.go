package ui

const (
	bannerWidthPt  = 480
	maxBannerLines = 10
)

// Banner tells of a failure, above the middle of the window.
func (c *Canvas) Banner(title, detail string) {
	area, pad := c.SafeArea(), c.Px(paddingPt+gapPt)
	room := min(c.Px(bannerWidthPt), area.Dx()) - 2*pad
	c.lines = c.Wrap(c.lines[:0], Regular, detail, room, maxBannerLines)
	width := min(max(c.Measure(Bold, title), c.widest(Regular, c.lines)), room) + 2*pad
	titleHeight := c.LineHeight(Bold) + c.Px(2)
	height := titleHeight + len(c.lines)*c.LineHeight(Regular) + 2*c.Px(paddingPt)

	panel := rect((c.screen.Dx()-width)/2, max(area.Min.Y, (c.screen.Dy()-height)/3), width, height)
	x, y := panel.Min.X+pad, panel.Min.Y+c.Px(paddingPt)
	c.Panel(panel, Wine)
	c.Elided(x, y, room, Style{Bold, Alarm}, title)
	c.paragraph(x, y+titleHeight, Body, c.lines)
}
