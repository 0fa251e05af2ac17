package hud

import (
	"math"

	"acdream/internal/game"
	"acdream/internal/ui/canvas"
	"acdream/internal/ui/widget"
	"acdream/messages/play"
)

// In points.
const (
	reportPt, promptPt = 270, 380
	padPt, linePt      = 12, 19
	scrollbarPt        = 18
	// belowRadarPt clears the radar and its caption.
	belowRadarPt = ColumnPt + 32
)

// text is a server's paragraphs, broken into lines once and not in every frame.
type text struct {
	source            string
	width, lineHeight int
	lines             []string
}

// fit returns the text's height in points. It leaves room for a scrollbar.
func (t *text) fit(c *canvas.Canvas, source string, width int) int {
	width -= c.Px(2*padPt + scrollbarPt)
	if height := c.LineHeight(canvas.Regular); source != t.source || width != t.width || height != t.lineHeight {
		*t = text{source, width, height, c.Wrap(t.lines[:0], canvas.Regular, source, width, math.MaxInt)}
	}
	return len(t.lines) * linePt
}

func (t *text) draw(k *widget.Kit, a *widget.Area) {
	for _, line := range t.lines {
		if row := a.Top(linePt); row.Overlaps(k.Canvas.Screen()) {
			k.Label(row, canvas.Body, line)
		}
	}
}

// window draws a small window, and returns its inside.
func (p *Panels) window(a widget.Area) widget.Area {
	p.kit.Window(a, "")
	return a.Pad(padPt)
}

// layoutReport shows what examining found, at the right, until it is closed.
func (p *Panels) layoutReport(report *play.Examination) {
	const titlePt = 24
	k, c, r := p.kit, p.kit.Canvas, &p.report
	if report == nil || report == r.closed {
		return
	}
	if report != r.shown {
		r.shown, r.scroll = report, widget.Scroll{}
	}
	room := k.Area(c.SafeArea())
	if room.Dy() > c.Px(2*belowRadarPt) {
		room.Top(belowRadarPt)
	}
	room = room.Right(reportPt)
	height := 2*padPt + titlePt + 2*gapPt + len(report.Facts)*linePt + r.text.fit(c, report.Text, room.Dx())
	room.Max.Y = min(room.Max.Y, room.Min.Y+c.Px(height+gapPt))

	inside := p.window(room)
	title := inside.Top(titlePt)
	inside.Top(gapPt)
	if k.Button(title.Right(titlePt), "×") {
		r.closed = report
	}
	k.Label(title, canvas.Heading, report.Name)
	k.Scroll(inside, &r.scroll, func(a widget.Area) widget.Area {
		for _, fact := range report.Facts {
			row := a.Top(linePt)
			k.Label(row, canvas.Aside, fact.Label)
			row.Min.X += c.Measure(canvas.Regular, fact.Label) + c.Px(gapPt)
			k.Trailing(&row, canvas.Body, fact.Value)
		}
		if len(report.Facts) > 0 {
			a.Top(gapPt)
		}
		r.text.draw(k, &a)
		return a
	})
	k.Block(room)
}

func (p *Panels) prompting(s *game.Snapshot) bool {
	return s.Prompt.Number != 0 && s.Prompt.Number != p.prompt.answered
}

// layoutPrompt shows a pop-up or a question. It is not modal: a player may be
// running from something, or typing.
func (p *Panels) layoutPrompt(prompt *play.Prompt) (answer Answer) {
	k, c, s := p.kit, p.kit.Canvas, &p.prompt
	if prompt.Number != s.shown {
		s.shown, s.scroll = prompt.Number, widget.Scroll{}
	}
	room := k.Area(c.SafeArea())
	if room.Dy() > c.Px(2*belowRadarPt) {
		room.Max.Y -= room.Dy() / 4 // the chat's
	}
	room = room.Center(promptPt, 2*padPt+s.text.fit(c, prompt.Text, min(room.Dx(), c.Px(promptPt)))+gapPt+2*widget.GapPt+widget.RowPt)

	inside := p.window(room)
	buttons := inside.Footer()
	k.Scroll(inside, &s.scroll, func(a widget.Area) widget.Area {
		s.text.draw(k, &a)
		return a
	})
	agree := "OK"
	if prompt.Question {
		if agree = "Yes"; k.Button(buttons.Column(1, 3), "No") {
			answer = p.answer(prompt, false)
		}
	}
	if k.Primary(buttons.Column(2, 3), agree) {
		answer = p.answer(prompt, true)
	}
	k.Block(room)
	return answer
}

// answer hides a prompt at once, without waiting for the next snapshot.
func (p *Panels) answer(prompt *play.Prompt, yes bool) Answer {
	p.prompt.answered = prompt.Number
	return Answer{prompt.Number, yes}
}
