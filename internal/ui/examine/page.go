package examine

import (
	"math"

	"acdream/internal/ui/canvas"
	"acdream/internal/ui/widget"
	"acdream/messages/play"
)

// In points.
const (
	gapPt = 6
	// barPt is kept free for a scroll bar.
	barPt = 18
)

// A page is an examination broken into lines, once and not in every frame.
type page struct {
	of                *play.Examination
	width, lineHeight int
	lines             []line
}

// A line has a text at the left, at the right, or both.
type line struct {
	left, right           string
	leftStyle, rightStyle canvas.Style
	tip                   string
	gapPt                 int // above it
}

func (p *page) set(c *canvas.Canvas, e *play.Examination, width int) {
	width -= c.Px(barPt)
	height := c.LineHeight(canvas.Regular)
	if e == p.of && width == p.width && height == p.lineHeight {
		return
	}
	*p = page{of: e, width: width, lineHeight: height}
	if c.Measure(canvas.Caps, e.Name) > width-c.Px(2*barPt) { // the title bar cuts it short
		p.paragraph(c, canvas.Heading, e.Name, "", 0)
	}
	if e.ComparedWith != "" {
		p.paragraph(c, canvas.Caption, "Compared with your "+e.ComparedWith, "", 0)
	}
	section := ""
	for i := range e.Facts {
		if s := e.Facts[i].Section; s != section {
			section = s
			p.paragraph(c, canvas.Heading, section, "", gapPt)
		}
		p.fact(c, &e.Facts[i])
	}
	p.paragraph(c, canvas.Body, e.Text, "", gapPt)
	if e.Inscription != "" {
		p.paragraph(c, canvas.Heading, "Inscription", "", gapPt)
		p.paragraph(c, canvas.Body, e.Inscription, "", 0)
	}
	if e.Inscription != "" && e.Scribe != "" {
		p.lines = append(p.lines, line{right: "— " + e.Scribe, rightStyle: canvas.Aside})
	}
}

func (p *page) paragraph(c *canvas.Canvas, style canvas.Style, text, tip string, abovePt int) {
	if len(p.lines) == 0 {
		abovePt = 0
	}
	for _, part := range c.Wrap(nil, style.Font, text, p.width, math.MaxInt) {
		p.lines = append(p.lines, line{left: part, leftStyle: style, tip: tip, gapPt: abovePt})
		abovePt = 0
	}
}

func (p *page) fact(c *canvas.Canvas, f *play.Fact) {
	if f.Value == "" {
		p.paragraph(c, canvas.Body, f.Label, f.Detail, 0)
		return
	}
	l := line{left: f.Label, leftStyle: canvas.Aside, rightStyle: marked(canvas.Body, f.Mark), tip: f.Detail}
	switch f.Mark {
	case play.Better:
		l.tip = "A spell has made this better."
	case play.Worse:
		l.tip = "A spell has made this worse."
	}
	room := max(p.width-c.Measure(canvas.Regular, f.Label)-c.Px(2*gapPt), p.width/3)
	for _, part := range c.Wrap(nil, canvas.Regular, f.Value, room, math.MaxInt) {
		l.right = part
		p.lines = append(p.lines, l)
		l.left = ""
	}
	if f.Worn != "" {
		text := "yours: " + f.Worn
		if f.Against != "" {
			text = string(f.Against) + " than " + text
		}
		p.lines = append(p.lines, line{right: text, rightStyle: marked(canvas.Caption, f.Against), gapPt: -3})
	}
}

func marked(style canvas.Style, mark play.Mark) canvas.Style {
	switch mark {
	case play.Better:
		style.Color = canvas.Gain
	case play.Worse:
		style.Color = canvas.Alarm
	}
	return style
}

func (p *page) heightPt() int {
	height := gapPt // for rounding
	for i := range p.lines {
		height += p.lines[i].gapPt + widget.LinePt
	}
	return height
}

func (p *page) layout(k *widget.Kit, a widget.Area) widget.Area {
	heightPt, top := 0, a.Min.Y
	for i := range p.lines {
		l := &p.lines[i]
		heightPt += l.gapPt + widget.LinePt
		row := a
		row.Max.Y = top + k.Canvas.Px(heightPt)
		row.Min.Y = row.Max.Y - k.Canvas.Px(widget.LinePt)
		a.Min.Y = row.Max.Y
		if !k.Canvas.Shows(row.Rectangle) {
			continue
		}
		if l.tip != "" {
			k.Tooltip(row, l.tip)
		}
		if l.right != "" {
			k.Trailing(&row, l.rightStyle, l.right)
		}
		k.Label(row, l.leftStyle, l.left)
	}
	return a
}
