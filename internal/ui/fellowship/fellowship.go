// Package fellowship is the panel of the vitals of the player's fellows.
package fellowship

import (
	"strconv"

	"acdream/internal/ui/canvas"
	"acdream/internal/ui/widget"
	"acdream/internal/ui/window"
	"acdream/messages/play"
)

const (
	widthPt, padPt   = 168, 4
	healthPt, thinPt = 17, 7
	figuresPt        = 84 // left above it for the position and the frame rate
	memberPt         = healthPt + thinPt + padPt
)

type panel struct{ digits []byte }

// Panel returns the panel, at the top left. A click selects a fellow, as for healing.
func Panel() window.Window {
	p := new(panel)
	return window.Window{Name: "fellows", Kind: window.Panel, Place: place, Layout: p.layout}
}

func place(f *window.Frame) (widget.Area, bool) {
	others := len(f.Views.Fellowship.Members) - 1
	a := f.SafeArea()
	heightPt := max(others, 1)*memberPt + padPt
	spareAboveChatPt := f.Canvas.Pt(a.Dy())/2 - heightPt
	a.Top(max(min(figuresPt, spareAboveChatPt), 0))
	a = a.Left(widthPt)
	return a.Top(heightPt), others > 0
}

func (p *panel) layout(f *window.Frame, a widget.Area) {
	v := f.Views.Fellowship
	f.Canvas.Plate(a.Rectangle)
	a = a.Pad(padPt)
	for i := range v.Members {
		if m := &v.Members[i]; m.GUID != f.Views.Objects.Player.GUID {
			p.layoutMember(f, a.Top(healthPt+thinPt), m, m.GUID == v.Leader)
			a.Top(padPt)
		}
	}
}

func (p *panel) layoutMember(f *window.Frame, whole widget.Area, m *play.Fellow, leads bool) {
	c, a := f.Canvas, whole
	if f.Keyed(whole, "fellow", uint64(m.GUID)).Clicked {
		f.Do(play.Select{GUID: m.GUID})
	}
	gauge := func(a widget.Area, v play.Vital, color canvas.Color) {
		c.Gauge(a.Rectangle, float32(v.Current)/float32(max(v.Max, 1)), color)
	}
	bar := a.Top(healthPt)
	gauge(bar, m.Vitals.Health, canvas.Health)
	gauge(a.Column(0, 2), m.Vitals.Stamina, canvas.Stamina)
	gauge(a.Column(1, 2), m.Vitals.Mana, canvas.Mana)
	if m.GUID == f.Views.Target.GUID {
		c.Outline(whole.Rectangle, canvas.Gold)
	}

	bar = bar.PadSides(padPt)
	p.digits = strconv.AppendInt(p.digits[:0], int64(m.Vitals.Health.Current), 10)
	bar.Max.X -= c.MeasureBytes(canvas.Small, p.digits)
	c.Bytes(bar.Max.X, bar.Min.Y+(bar.Dy()-c.LineHeight(canvas.Small))/2, canvas.Figure, p.digits)
	style := canvas.Figure
	if leads {
		style.Color = canvas.Gold
	}
	f.Label(bar, style, m.Name)
}
