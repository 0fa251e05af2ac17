package ui

import "math"

const (
	overlayWidthPt = 270
	maxNoticeLines = 4
)

// Overlay is the panel in the top left corner.
type Overlay struct {
	Map     string // map coordinates, or whatever names the place
	Date    string // the game's
	Cell    uint32
	Local   [3]float32 // metres within the cell's landblock
	FPS     float64
	Radius  int      // in landblocks
	HelpKey string   // may be empty
	Notices []string // each under the panel, in one of its own
}

// Overlay draws where the camera is and how the game is running.
func (c *Canvas) Overlay(o Overlay) {
	area, pad := c.SafeArea(), c.Px(paddingPt)
	height := c.LineHeight(Bold) + 3*c.LineHeight(Small) + c.Px(2) + 2*c.Px(gapPt)
	panel := rect(area.Min.X, area.Min.Y, c.Px(overlayWidthPt), height)
	left, right, y := panel.Min.X+pad, panel.Max.X-pad, panel.Min.Y+c.Px(gapPt)
	c.Panel(panel, Glass)

	x := c.phrase().text(" fps").drawRight(right, y, Aside)
	x = c.phrase().count(int64(math.Round(o.FPS))).drawRight(x, y, Style{Bold, Ink})
	c.Elided(left, y, x-pad-left, Heading, o.Map)
	y += c.LineHeight(Bold) + c.Px(2)

	c.Elided(left, y, right-left, Figure, o.Date)
	y += c.LineHeight(Small)

	c.phrase().cell(o.Cell).draw(left, y, Caption)
	local := c.phrase()
	for _, metres := range o.Local {
		local.text("  ").decimal(float64(metres), 1)
	}
	local.drawRight(right, y, Figure)
	y += c.LineHeight(Small)

	c.phrase().text("radius ").count(int64(o.Radius)).draw(left, y, Caption)
	if o.HelpKey != "" {
		c.phrase().text(o.HelpKey).text(" for keys").drawRight(right, y, Caption)
	}

	y = panel.Max.Y
	for _, notice := range o.Notices {
		y = c.notice(panel.Min.X, y+c.Px(gapPt), panel.Dx(), notice)
	}
}

// notice draws a short message in a panel that just fits it, and returns the y below.
func (c *Canvas) notice(x, y, maxWidth int, text string) int {
	padX, padY := c.Px(paddingPt), c.Px(4)
	c.lines = c.Wrap(c.lines[:0], Small, text, maxWidth-2*padX, maxNoticeLines)
	if len(c.lines) == 0 {
		return y
	}
	panel := rect(x, y, c.widest(Small, c.lines)+2*padX, len(c.lines)*c.LineHeight(Small)+2*padY)
	c.Panel(panel, Glass)
	c.paragraph(x+padX, y+padY, Style{Small, Gold}, c.lines)
	return panel.Max.Y
}
