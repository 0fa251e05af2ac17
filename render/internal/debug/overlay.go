package debug

import (
	"math"
	"time"

	"acdream/internal/ui/canvas"
)

const (
	overlayWidthPt = 270
	maxNoticeLines = 4
)

// Overlay is the panel in the top left corner.
type Overlay struct {
	Map    string // map coordinates, or whatever names the place
	Date   string // the game's
	Cell   uint32
	Local  [3]float32 // metres within the cell's landblock
	FPS    float64
	Radius int // in landblocks
	// Ping is 0 with no server.
	Ping        time.Duration
	LossPercent int
	HelpKey     string   // may be empty
	Notices     []string // each under the panel, in one of its own
}

// Overlay draws where the camera is and how the game is running.
func (c *Panels) Overlay(o Overlay) {
	area, pad := c.SafeArea(), c.Px(paddingPt)
	height := c.LineHeight(canvas.Bold) + 3*c.LineHeight(canvas.Small) + c.Px(2) + 2*c.Px(gapPt)
	panel := rect(area.Min.X, area.Min.Y, c.Px(overlayWidthPt), height)
	left, right, y := panel.Min.X+pad, panel.Max.X-pad, panel.Min.Y+c.Px(gapPt)
	c.Panel(panel, canvas.Glass)

	x := c.phrase().text(" fps").drawRight(right, y, canvas.Aside)
	x = c.phrase().count(int64(math.Round(o.FPS))).drawRight(x, y, canvas.Style{Font: canvas.Bold, Color: canvas.Ink})
	c.Elided(left, y, x-pad-left, canvas.Heading, o.Map)
	y += c.LineHeight(canvas.Bold) + c.Px(2)

	c.Elided(left, y, right-left, canvas.Figure, o.Date)
	y += c.LineHeight(canvas.Small)

	c.phrase().cell(o.Cell).draw(left, y, canvas.Caption)
	local := c.phrase()
	for _, metres := range o.Local {
		local.text("  ").decimal(float64(metres), 1)
	}
	local.drawRight(right, y, canvas.Figure)
	y += c.LineHeight(canvas.Small)

	row := c.phrase().text("radius ").count(int64(o.Radius))
	if o.Ping > 0 {
		row.text(" · ").milliseconds(o.Ping, 0).text(" ms")
	}
	if o.LossPercent > 0 {
		row.text(" · ").count(int64(o.LossPercent)).text("% lost")
	}
	row.draw(left, y, canvas.Caption)
	if o.HelpKey != "" {
		c.phrase().text(o.HelpKey).text(" for keys").drawRight(right, y, canvas.Caption)
	}

	y = panel.Max.Y
	for _, notice := range o.Notices {
		y = c.notice(panel.Min.X, y+c.Px(gapPt), panel.Dx(), notice)
	}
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
