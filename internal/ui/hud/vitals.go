package hud

import (
	"strconv"

	"acdream/internal/ui/canvas"
	"acdream/internal/ui/widget"
	"acdream/internal/ui/window"
	"acdream/messages/play"
)

// In points.
const (
	vitalsPt = 190
	barPt    = 18
	jumpPt   = 160
	// A screen narrower than widePt has no room for vitals between the corners.
	widePt = 770
	// helpSparePt more is needed beside the list of keys.
	helpSparePt = 140
)

type vitals struct {
	scene  *Scene
	digits []byte
}

// Vitals is the bars of health, stamina and mana.
func Vitals(scene *Scene) window.Window {
	v := &vitals{scene: scene}
	return window.Window{Name: "vitals", Kind: window.Panel, Place: v.place, Layout: v.layout}
}

// place has no height until a server has told of the vitals, so that what goes under them moves up.
func (v *vitals) place(f *window.Frame) (widget.Area, bool) {
	c := f.Canvas
	a := f.SafeArea().Center(vitalsPt, c.Screen().Dy())
	switch width := c.Screen().Dx(); {
	case v.scene.KeyHelp && width < c.Px(widePt+helpSparePt):
		return widget.Area{}, false
	case width < c.Px(widePt):
		a = radarHome(f)
		a.Min.Y = a.Max.Y + c.Px(pingPt+2)
	}
	if f.Views.Character.Vitals.Health.Max == 0 {
		a.Max.Y = a.Min.Y
		return a, false
	}
	return a.Top(3*barPt + 2*4), true
}

func (v *vitals) layout(f *window.Frame, a widget.Area) {
	now := &f.Views.Character.Vitals
	f.Canvas.Plate(a.Rectangle)
	inside := a.Pad(4)
	v.drawBar(f.Kit, &inside, "Health", now.Health, canvas.Health)
	v.drawBar(f.Kit, &inside, "Stamina", now.Stamina, canvas.Stamina)
	v.drawBar(f.Kit, &inside, "Mana", now.Mana, canvas.Mana)
}

func (v *vitals) drawBar(k *widget.Kit, a *widget.Area, label string, vital play.Vital, color canvas.Color) {
	c := k.Canvas
	bar := a.Top(barPt)
	c.Gauge(bar.Rectangle, float32(vital.Current)/float32(vital.Max), color)
	bar = bar.PadSides(5)
	v.digits = strconv.AppendInt(v.digits[:0], int64(vital.Current), 10)
	v.digits = append(v.digits, " / "...)
	v.digits = strconv.AppendInt(v.digits, int64(vital.Max), 10)
	x := bar.Max.X - c.MeasureBytes(canvas.Small, v.digits)
	c.Bytes(x, bar.Min.Y+(bar.Dy()-c.LineHeight(canvas.Small))/2, canvas.Figure, v.digits)
	bar.Max.X = x
	k.Label(bar, canvas.Figure, label)
}

// Jump is the bar that fills while a jump is charged.
func Jump(scene *Scene) window.Window {
	return window.Window{
		Name: "jump", Kind: window.Panel,
		Place: func(f *window.Frame) (widget.Area, bool) {
			a := f.Screen()
			a.Max.Y /= 2
			a.Min.Y = a.Max.Y * 2 / 3 // above the player's head, and clear of the chat
			return a.Center(jumpPt, 14), scene.JumpCharge > 0
		},
		Layout: func(f *window.Frame, a widget.Area) {
			f.Canvas.Plate(a.Rectangle)
			f.Canvas.Gauge(a.Pad(3).Rectangle, scene.JumpCharge, canvas.Gold)
		},
	}
}
