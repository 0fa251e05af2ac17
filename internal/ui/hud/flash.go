package hud

import (
	"slices"
	"time"

	"acdream/internal/ui/canvas"
)

const (
	flashTime, flashFadeTime = 4 * time.Second, 500 * time.Millisecond
	// flashTopPt clears the vitals and the selection.
	flashTopPt = 126
)

// flash is the passing notice.
type flash struct {
	text  string
	ends  time.Time
	heard uint64 // the last line of chat that has been looked at
}

// Flash shows a notice for a moment.
func (p *Panels) Flash(text string, now time.Time) {
	p.flash.text, p.flash.ends = text, now.Add(flashTime)
}

func (p *Panels) drawFlash(f *Frame) {
	var latest uint64
	for _, line := range slices.Backward(f.Chat) {
		if latest = max(latest, line.Number); line.Number <= p.flash.heard {
			break
		}
		if line.Urgent {
			p.Flash(line.Text, f.Now)
			break
		}
	}
	p.flash.heard = latest

	left := p.flash.ends.Sub(f.Now)
	if left <= 0 {
		return
	}
	c, opacity := p.kit.Canvas, float32(left)/float32(flashFadeTime)
	a := p.kit.Area(c.SafeArea())
	a.Top(flashTopPt)
	a = a.Top(28)
	spare := max(0, a.Dx()-c.Measure(canvas.Bold, p.flash.text)-2*c.Px(padPt)) / 2
	a.Min.X, a.Max.X = a.Min.X+spare, a.Max.X-spare
	c.Panel(a.Rectangle, canvas.Faded(canvas.Glass, opacity))
	p.kit.Label(a.PadSides(padPt), canvas.Style{Font: canvas.Bold, Color: canvas.Faded(canvas.Gold, opacity)}, p.flash.text)
}
