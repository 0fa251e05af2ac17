package magic

import (
	"acdream/internal/ui/canvas"
	"acdream/internal/ui/widget"
	"acdream/internal/ui/window"
	"acdream/messages/play"
)

const countPt = 56

// components is the book's list of them, in which their levels are set.
type components struct {
	scroll widget.Scroll
	chosen uint32
	level  widget.NumberField
}

func (l *components) layout(f *window.Frame, a widget.Area) {
	v := f.Views.Magic
	if chosen := v.Component(l.chosen); chosen != nil {
		l.layoutLevel(f, a.Bottom(rowPt), chosen)
	} else {
		f.Label(a.Bottom(rowPt), canvas.Caption, "Click one to set how many /fillcomps buys up to.")
	}
	a.Bottom(gapPt)
	heads := a.Top(linePt)
	f.Trailing(&heads, canvas.Caption, "Carried, and to keep")
	f.Rows(a, &l.scroll, len(v.Components), rowPt, func(i int, row widget.Area) { l.layoutRow(f, row, &v.Components[i]) })
}

func (l *components) layoutRow(f *window.Frame, a widget.Area, c *play.Component) {
	if f.Row(a, uint64(c.ID), c.ID == l.chosen).Clicked {
		l.chosen = c.ID
		l.level = widget.NumberField{Value: c.Wanted}
	}
	f.Icon(a.Left(rowPt).Pad(1), c.Icon)
	f.Number(a.Right(countPt).PadSides(gapPt), canvas.Aside, c.Wanted, "")
	style := canvas.Body
	if c.Count < c.Wanted || c.Count == 0 && c.Needed {
		style.Color = canvas.Alarm
	}
	f.Number(a.Right(countPt), style, c.Count, "")
	f.Label(a, canvas.Body, c.Name)
}

func (l *components) layoutLevel(f *window.Frame, a widget.Area, c *play.Component) {
	button := a.Right(countPt)
	submitted := f.NumberField(a.Right(80), "level", &l.level, 0, play.MaxComponentLevel) == widget.Submitted
	f.Label(a, canvas.Body, "How many to keep")
	f.Disable(!l.level.Valid())
	if f.Button(button, "Set") || submitted {
		f.Do(play.SetComponentLevel{Class: c.Class, Amount: l.level.Value})
	}
	f.Disable(false)
}
