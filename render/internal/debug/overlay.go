package debug

import (
	"math"

	"acdream/internal/ui/canvas"
)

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
	Away    bool       // from Dereth. Local then holds only the height above the ground
	FPS     float64
	Radius  int    // in landblocks
	HelpKey string // may be empty
}

// Overlay draws where the camera is and how the game is running.
func (c *Panels) Overlay(o Overlay) {
	area, pad := c.SafeArea(), c.Px(paddingPt)
	height := c.LineHeight(canvas.Bold) + 3*c.LineHeight(canvas.Small) + c.Px(2) + 2*c.Px(gapPt)
	panel := rect(area.Min.X, area.Min.Y, c.Px(overlayWidthPt), height)
	left, right, y := panel.Min.X+pad, panel.Max.X-pad, panel.Min.Y+c.Px(gapPt)
	c.Plate(panel)

	x := c.phrase().text(" fps").drawRight(right, y, canvas.Aside)
	x = c.phrase().count(int64(math.Round(o.FPS))).drawRight(x, y, canvas.Style{Font: canvas.Bold, Color: canvas.Ink})
	c.Elided(left, y, x-pad-left, canvas.Heading, o.Map)
	y += c.LineHeight(canvas.Bold) + c.Px(2)

	c.Elided(left, y, right-left, canvas.Figure, o.Date)
	y += c.LineHeight(canvas.Small)

	if o.Away {
		c.phrase().text("above the ground").draw(left, y, canvas.Caption)
		c.phrase().count(int64(o.Local[2]+0.5)).text(" m").drawRight(right, y, canvas.Figure)
	} else {
		c.phrase().cell(o.Cell).draw(left, y, canvas.Caption)
		local := c.phrase()
		for _, metres := range o.Local {
			local.text("  ").decimal(float64(metres), 1)
		}
		local.drawRight(right, y, canvas.Figure)
	}
	y += c.LineHeight(canvas.Small)

	c.phrase().text("radius ").count(int64(o.Radius)).draw(left, y, canvas.Caption)
	if o.HelpKey != "" {
		c.phrase().text(o.HelpKey).text(" for keys").drawRight(right, y, canvas.Caption)
	}
	c.overlayBottom = panel.Max.Y + c.Px(gapPt)
}

// Notices draws short messages in the top left corner, under the Overlay if that has been drawn.
func (c *Panels) Notices(notices []string) {
	area := c.SafeArea()
	y := max(area.Min.Y, c.overlayBottom)
	for _, notice := range notices {
		y = c.notice(area.Min.X, y, c.Px(overlayWidthPt), notice) + c.Px(gapPt)
	}
}

// Hint draws the key that lists the others, in the bottom right corner.
func (c *Panels) Hint(helpKey string) {
	const words = " for keys"
	area, pad := c.SafeArea(), c.Px(gapPt)
	width := c.Measure(canvas.Small, helpKey) + c.Measure(canvas.Small, words) + 2*pad
	height := c.LineHeight(canvas.Small) + pad
	panel := rect(area.Max.X-width, area.Max.Y-height, width, height)
	c.Plate(panel)
	c.phrase().text(helpKey).text(words).draw(panel.Min.X+pad, panel.Min.Y+pad/2, canvas.Figure)
}

// notice draws a short message in a panel that just fits it, and returns the y below.
func (c *Panels) notice(x, y, maxWidth int, text string) int {
	padX, padY := c.Px(paddingPt), c.Px(4)
	c.lines = c.Wrap(c.lines[:0], canvas.Small, text, maxWidth-2*padX, maxNoticeLines)
	if len(c.lines) == 0 {
		return y
	}
	panel := rect(x, y, c.widest(canvas.Small, c.lines)+2*padX, len(c.lines)*c.LineHeight(canvas.Small)+2*padY)
	c.Panel(panel, canvas.Glass)
	c.paragraph(x+padX, y+padY, canvas.Style{Font: canvas.Small, Color: canvas.Gold}, c.lines)
	return panel.Max.Y
}

// paragraph draws lines one under another.
func (c *Panels) paragraph(x, y int, s canvas.Style, lines []string) {
	for _, line := range lines {
		c.Text(x, y, s, line)
		y += c.LineHeight(s.Font)
	}
}

func (c *Panels) widest(f canvas.Font, lines []string) (width int) {
	for _, line := range lines {
		width = max(width, c.Measure(f, line))
	}
	return width
}
