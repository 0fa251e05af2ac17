package inventory

import (
	"acdream/internal/protocol/prop"
	"acdream/internal/ui/canvas"
	"acdream/internal/ui/input"
	"acdream/internal/ui/widget"
	"acdream/internal/ui/window"
	"acdream/messages/play"
)

// In points.
const (
	aimWidthPt  = 260
	aimHeightPt = 100
)

// Aim returns the window that asks what to use an item on. It takes the next
// click on the world, so it is listed after the selection.
func Aim() window.Window {
	return window.Window{
		Name: "use on", Place: placeAim, Layout: layoutAim, ClickWorld: clickTarget,
		Close: func(f *window.Frame) { f.Do(play.Aim{}) },
	}
}

func placeAim(f *window.Frame) (widget.Area, bool) {
	a := f.SafeArea()
	a.Max.X = max(a.Max.X-f.Canvas.Px(widthPt), a.Min.X+f.Canvas.Px(aimWidthPt))
	return a.Top(3*aimHeightPt).Center(aimWidthPt, aimHeightPt), f.Views.Inventory.Aiming != 0
}

func layoutAim(f *window.Frame, a widget.Area) {
	it := f.Views.Inventory.Own(f.Views.Inventory.Aiming)
	if it == nil {
		return
	}
	buttons := a.Bottom(widget.RowPt)
	a = a.Top(widget.SlotPt)
	f.Icon(a.Left(widget.IconPt).Center(widget.IconPt, widget.IconPt), it.Icon)
	f.Label(a.Top(widget.SlotPt/2), canvas.Heading, it.Name)
	f.Label(a, canvas.Aside, "Click what to use it on.")
	if it.TargetType&prop.ItemCreature != 0 && it.Usability>>prop.UseTargetShift&prop.UseSelf != 0 {
		if f.Button(buttons.Column(1, 2), "Myself") {
			f.Do(play.UseOn{GUID: it.GUID, Target: f.Views.Objects.Player.GUID})
		}
		buttons = buttons.Column(0, 2)
	}
	if f.Button(buttons, "Cancel") {
		f.Do(play.Aim{})
	}
}

func clickTarget(f *window.Frame, click window.Click) bool {
	aiming := f.Views.Inventory.Aiming
	if aiming == 0 || click.Button != input.MouseLeft {
		return false
	}
	if target := f.Pick(click.At); target != 0 {
		f.Do(play.UseOn{GUID: aiming, Target: target})
	} else {
		f.Do(play.Aim{})
	}
	return true
}
