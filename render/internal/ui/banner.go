package ui

const (
	bannerWidthPt  = 480
	maxBannerLines = 10
)

// Banner tells of a failure, above the middle of the window.
func (c *Canvas) Banner(title, detail string) {
	area, pad := c.safeArea(), c.px(paddingPt+gapPt)
	room := min(c.px(bannerWidthPt), area.Dx()) - 2*pad
	c.lines = c.Wrap(c.lines[:0], Regular, detail, room, maxBannerLines)
	width := min(max(c.Measure(Bold, title), c.widest(Regular, c.lines)), room) + 2*pad
	titleHeight := c.LineHeight(Bold) + c.px(2)
	height := titleHeight + len(c.lines)*c.LineHeight(Regular) + 2*c.px(paddingPt)

	panel := rect((c.screen.Dx()-width)/2, max(area.Min.Y, (c.screen.Dy()-height)/3), width, height)
	x, y := panel.Min.X+pad, panel.Min.Y+c.px(paddingPt)
	c.Panel(panel, wine)
	c.elided(x, y, room, Style{Bold, alarm}, title)
	c.paragraph(x, y+titleHeight, body, c.lines)
}
