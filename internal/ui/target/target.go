// Package target is the plaque that names the selection, and the keys and
// clicks that select things and use them.
package target

import (
	"acdream/internal/ui/canvas"
	"acdream/internal/ui/input"
	"acdream/internal/ui/keymap"
	"acdream/internal/ui/widget"
	"acdream/internal/ui/window"
	"acdream/messages/play"
)

// In points.
const (
	heightPt = 50
	healthPt = 8
	gapPt    = 6
)

var healthColor = canvas.Color{196, 48, 44, 255}

type plaque struct {
	clicked play.GUID // by the first of a double click, which may have moved by the second
	hints   []byte
}

// Window returns the plaque. It goes under the vitals, so it is listed after them.
func Window() window.Window {
	p := new(plaque)
	return window.Window{
		Name: "selection", Kind: window.Panel,
		Place: place, Layout: p.layout, Obey: obey, Escape: escape, ClickWorld: p.click,
	}
}

func place(f *window.Frame) (widget.Area, bool) {
	a := f.Home("vitals")
	if a.Dy() > 0 {
		a.Min.Y = a.Max.Y + f.Canvas.Px(gapPt)
	}
	return a.Top(heightPt), f.Views.Target.GUID != 0 && a.Dx() > 0
}

func (p *plaque) layout(f *window.Frame, a widget.Area) {
	c, selected := f.Canvas, f.Views.Target
	c.Plate(a.Rectangle)
	a = a.Pad(4)
	f.Centered(a.Top(18), canvas.Style{Font: canvas.Bold, Color: widget.BlipColor(selected.Blip)}, selected.Name)
	if selected.HasHealth {
		c.Gauge(a.Top(healthPt).Rectangle, selected.Health, healthColor)
	} else {
		a.Top(healthPt / 2)
	}

	switch {
	case selected.Kind != play.KindMonster:
		p.hints = appendHint(p.hints[:0], f.Keys.Hint(keymap.Use), " use")
	case f.Views.Combat.Mode == play.MagicMode:
		p.hints = p.hints[:0]
	default:
		p.hints = appendHint(p.hints[:0], f.Keys.Hint(keymap.AttackMiddle), " attack")
	}
	p.hints = appendHint(p.hints, f.Keys.Hint(keymap.Examine), " examine")
	outer := f.Confine(a)
	c.Bytes(a.Min.X+(a.Dx()-c.MeasureBytes(canvas.Small, p.hints))/2, a.Min.Y, canvas.Caption, p.hints)
	f.Release(outer)
}

func appendHint(hints []byte, key, action string) []byte {
	if key == "" {
		return hints
	}
	if len(hints) > 0 {
		hints = append(hints, "  ·  "...)
	}
	return append(append(hints, key...), action...)
}

func obey(f *window.Frame, command keymap.Command) bool {
	switch command {
	case keymap.SelectNext:
		f.Do(play.SelectNext{})
	case keymap.NearestMonster:
		f.Do(play.SelectNearestMonster{})
	case keymap.NextMonster:
		f.Do(play.SelectNextMonster{})
	case keymap.PreviousMonster:
		f.Do(play.SelectNextMonster{Back: true})
	case keymap.LastAttacker:
		f.Do(play.SelectAttacker{})
	case keymap.Use:
		f.Do(play.Use{})
	default:
		return false
	}
	return true
}

func escape(f *window.Frame) bool {
	if f.Views.Target.GUID == 0 {
		return false
	}
	f.Do(play.Select{})
	return true
}

func (p *plaque) click(f *window.Frame, click window.Click) bool {
	switch {
	case click.Button != input.MouseLeft:
		return false
	case click.Double && isMonster(f.Views.Objects.Find(p.clicked)):
		f.Do(play.Attack{GUID: p.clicked})
	case click.Double && p.clicked != 0:
		f.Do(play.Use{GUID: p.clicked})
	default:
		p.clicked = f.Pick(click.At)
		f.Do(play.Select{GUID: p.clicked})
	}
	return true
}

func isMonster(o *play.Object) bool { return o != nil && o.Kind == play.KindMonster }
