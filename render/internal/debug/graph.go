package debug

import (
	"image"
	"time"

	"acdream/internal/ui/canvas"
	"acdream/telemetry"
)

const (
	graphWidthPt  = 320
	plotHeightPt  = 72
	plotFrames    = 150
	legendColumns = 3
	// averagedFrames steadies the figures enough to be read.
	averagedFrames = 30
)

var phaseColors = [telemetry.NumPhases]canvas.Color{
	telemetry.PhaseInput:       {240, 228, 110, 255},
	telemetry.PhaseUpload:      {255, 110, 90, 255},
	telemetry.PhaseCull:        {196, 140, 240, 255},
	telemetry.PhaseDegrade:     {240, 140, 200, 255},
	telemetry.PhaseList:        {140, 120, 230, 255},
	telemetry.PhaseTerrain:     {110, 190, 110, 255},
	telemetry.PhaseOpaque:      {232, 170, 84, 255},
	telemetry.PhaseSky:         {150, 210, 255, 255},
	telemetry.PhaseTranslucent: {80, 210, 196, 255},
	telemetry.PhaseUI:          {236, 233, 224, 255},
	telemetry.PhaseSwap:        {78, 122, 190, 255},
	telemetry.PhaseOther:       {120, 126, 138, 255},
}

// Graph draws, in the bottom right corner, the times of the recent frames
// (oldest first) stacked by phase, over a table of the gauges. Where a low
// window or a Help drawn before leaves too little room, the table goes beside it.
func (c *Panels) Graph(frames []telemetry.Frame, gauges []telemetry.Reading) {
	if len(frames) == 0 {
		return
	}
	frames = frames[max(0, len(frames)-plotFrames):]
	area, pad, gap, row := c.SafeArea(), c.Px(paddingPt), c.Px(gapPt), c.LineHeight(canvas.Small)
	legendHeight := row * ceilDiv(int(telemetry.NumPhases), legendColumns)
	height := 2*pad + c.LineHeight(canvas.Bold) + c.Px(plotHeightPt) + legendHeight + 2*row + 3*gap
	room := area.Max.Y - max(area.Min.Y, c.helpBottom+gap) - height - 2*gap
	width := c.Px(graphWidthPt)
	if beside := rect(area.Max.X-2*width-gap, area.Min.Y, width, area.Dy()); len(gauges)*row > room && beside.In(area) {
		c.gaugePanel(beside, gauges)
		gauges = nil
	} else {
		gauges = c.shortlist(gauges, max(0, room/row))
	}
	if len(gauges) > 0 {
		height += 2*gap + len(gauges)*row
	}
	panel := rect(area.Max.X-width, area.Max.Y-height, width, height)
	c.Plate(panel)

	rest := panel.Inset(pad)
	cut := func(height int) image.Rectangle {
		part := rect(rest.Min.X, rest.Min.Y, rest.Dx(), height)
		rest.Min.Y += height + gap
		return part
	}
	c.frameTimes(cut(c.LineHeight(canvas.Bold)), frames)
	c.plot(cut(c.Px(plotHeightPt)), frames)
	c.legend(cut(legendHeight), frames[max(0, len(frames)-averagedFrames):])
	c.frameCounts(cut(2*row), frames)
	if len(gauges) > 0 {
		c.Rect(cut(c.Px(1)), canvas.Etching)
		c.gauges(rest, gauges)
	}
}

func (c *Panels) frameTimes(r image.Rectangle, frames []telemetry.Frame) {
	last, worst := &frames[len(frames)-1], &frames[0]
	for i := range frames {
		if frames[i].Total > worst.Total {
			worst = &frames[i]
		}
	}
	x := c.phrase().milliseconds(last.Median, 1).text(" ms").draw(r.Min.X, r.Min.Y, canvas.Heading)
	y := r.Min.Y + c.Ascent(canvas.Bold) - c.Ascent(canvas.Small)
	c.Text(x, y, canvas.Caption, " median")
	style := canvas.Caption
	if worst.Slow() {
		style.Color = canvas.Alarm
	}
	c.phrase().text("worst ").milliseconds(worst.Total, 1).text(" ms, in ").text(worst.Longest().String()).drawRight(r.Max.X, y, style)
}

// plotCeiling returns the time at the top of the plot: the least power of two
// milliseconds that leaves room for a slow frame. It changes seldom, and one
// long hitch does not flatten the rest.
func plotCeiling(median time.Duration) time.Duration {
	ceiling := 2 * time.Millisecond
	for ceiling < 2*min(median, time.Hour) {
		ceiling *= 2
	}
	return ceiling
}

func (c *Panels) plot(r image.Rectangle, frames []telemetry.Frame) {
	ceiling := plotCeiling(frames[len(frames)-1].Median)
	yOf := func(d time.Duration) int { return r.Max.Y - int(min(d, ceiling)*time.Duration(r.Dy())/ceiling) }
	xOf := func(i int) int { return r.Max.X - (len(frames)-i)*r.Dx()/plotFrames }

	for _, level := range [...]time.Duration{ceiling, ceiling / 2} {
		c.Rect(rect(r.Min.X, yOf(level), r.Dx(), 1), canvas.Etching)
	}
	for i := range frames {
		x, width := xOf(i), xOf(i+1)-xOf(i)
		var below time.Duration
		for p, d := range frames[i].Phases {
			top := yOf(below + d)
			c.Rect(rect(x, top, width, yOf(below)-top), phaseColors[p])
			below += d
		}
		if frames[i].Slow() {
			c.Rect(rect(x, r.Min.Y-c.Px(4), width, c.Px(3)), canvas.Alarm)
		}
	}
	c.phrase().milliseconds(ceiling, 0).text(" ms").draw(r.Min.X, r.Min.Y, canvas.Caption)
}

// legend names the phases, each with its mean time in frames.
func (c *Panels) legend(r image.Rectangle, frames []telemetry.Frame) {
	rows, row, swatch := ceilDiv(int(telemetry.NumPhases), legendColumns), c.LineHeight(canvas.Small), c.Px(6)
	stride := (r.Dx() + c.Px(gapPt)) / legendColumns
	for p := range telemetry.NumPhases {
		var sum time.Duration
		for i := range frames {
			sum += frames[i].Phases[p]
		}
		x, y := r.Min.X+int(p)/rows*stride, r.Min.Y+int(p)%rows*row
		c.Rect(rect(x, y+(row-swatch)/2+c.Px(1), swatch, swatch), phaseColors[p])
		end := c.phrase().milliseconds(sum/time.Duration(len(frames)), 1).drawRight(x+stride-c.Px(gapPt), y, canvas.Figure)
		x += swatch + c.Px(3)
		c.Elided(x, y, end-x, canvas.Caption, p.String())
	}
}

// frameCounts gives the last frame's counts, and under them totals for the whole plot.
func (c *Panels) frameCounts(r image.Rectangle, frames []telemetry.Frame) {
	last := &frames[len(frames)-1]
	var uploaded int64
	var paused time.Duration
	for i := range frames {
		uploaded += int64(frames[i].UploadedBytes)
		paused += frames[i].GCPause
	}
	x, y := r.Min.X, r.Min.Y
	show := func(value phrase, label string) {
		x = c.Text(value.draw(x, y, canvas.Figure), y, canvas.Caption, label) + c.Px(paddingPt)
	}
	show(c.phrase().count(int64(last.Draws)), " draws")
	show(c.phrase().count(int64(last.Instances)), " instances")
	show(c.phrase().count(int64(last.Triangles)), " triangles")
	x, y = r.Min.X, y+c.LineHeight(canvas.Small)
	show(c.phrase().amount(uploaded, telemetry.Bytes).text(" MB"), " uploaded")
	show(c.phrase().milliseconds(paused, 1).text(" ms"), " GC")
	if last.GPU > 0 {
		show(c.phrase().milliseconds(last.GPU, 1).text(" ms"), " GPU")
	}
}
