package hud

import (
	"strconv"

	"acdream/internal/ui/canvas"
	"acdream/internal/ui/widget"
	"acdream/messages/play"
)

// In points.
const (
	vitalsPt, barPt = 190, 16
	jumpPt          = 160
)

var (
	healthColor  = canvas.Color{176, 44, 44, 255}
	staminaColor = canvas.Color{168, 120, 24, 255}
	manaColor    = canvas.Color{44, 92, 188, 255}
)

// drawVitals cuts the three bars off the top of a, if a server has told of them.
func (p *Panels) drawVitals(a *widget.Area, v *play.Vitals) {
	if v.Health.Max == 0 {
		return
	}
	panel := a.Top(3*barPt + 2*2 + 2*4)
	a.Top(gapPt)
	p.kit.Canvas.Panel(panel.Rectangle, canvas.Glass)
	inside := panel.Pad(4)
	p.drawVital(&inside, "Health", v.Health, healthColor)
	p.drawVital(&inside, "Stamina", v.Stamina, staminaColor)
	p.drawVital(&inside, "Mana", v.Mana, manaColor)
}

func (p *Panels) drawVital(a *widget.Area, label string, v play.Vital, color canvas.Color) {
	c, bar := p.kit.Canvas, a.Top(barPt)
	a.Top(2)
	c.Meter(bar.Rectangle, float32(v.Current)/float32(v.Max), color, canvas.Faded(color, 0.2))
	bar = bar.PadSides(5)
	p.digits = strconv.AppendInt(append(strconv.AppendInt(p.digits[:0], int64(v.Current), 10), " / "...), int64(v.Max), 10)
	x := bar.Max.X - c.MeasureBytes(canvas.Small, p.digits)
	c.Bytes(x, bar.Min.Y+(bar.Dy()-c.LineHeight(canvas.Small))/2, canvas.Figure, p.digits)
	bar.Max.X = x
	p.kit.Label(bar, canvas.Figure, label)
}

func (p *Panels) drawJump(charge float32) {
	if charge <= 0 {
		return
	}
	a, c := p.kit.Screen(), p.kit.Canvas
	a.Max.Y /= 2
	a.Min.Y = a.Max.Y * 2 / 3 // above the player's head, and clear of the chat
	a = a.Center(jumpPt, 14)
	c.Panel(a.Rectangle, canvas.Glass)
	c.Meter(a.Pad(4).Rectangle, charge, canvas.Gold, canvas.Etching)
}
