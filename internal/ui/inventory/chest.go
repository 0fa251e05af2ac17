package inventory

import (
	"image"

	"acdream/internal/ui/widget"
	"acdream/internal/ui/window"
	"acdream/messages/play"
)

// In points.
const (
	chestWidthPt  = 7*widget.SlotPt + 2*window.PadPt
	chestHeightPt = 220
)

// Chest returns the window of an open chest or corpse.
func Chest() window.Window {
	contents := new(packs)
	return window.Window{
		Name: "chest", LeastPt: image.Pt(5*widget.SlotPt, 180),
		Title:  chestName,
		Place:  placeChest,
		Layout: contents.layoutChest,
		Close:  func(f *window.Frame) { f.Do(play.CloseChest{}) },
	}
}

func chestName(f *window.Frame) string {
	if chest := f.Views.Inventory.Chest; len(chest) > 0 {
		return chest[0].Name
	}
	return ""
}

func placeChest(f *window.Frame) (widget.Area, bool) {
	a := f.Screen().Center(chestWidthPt, chestHeightPt)
	overlap := a.Max.X + f.Canvas.Px(widthPt+widget.GapPt) - f.SafeArea().Max.X
	a.Rectangle = a.Sub(image.Pt(max(0, min(overlap, a.Min.X)), 0))
	return a, len(f.Views.Inventory.Chest) > 0
}

func (p *packs) layoutChest(f *window.Frame, a widget.Area) {
	chest := f.Views.Inventory.Chest
	if len(chest) == 0 {
		return
	}
	f.Disable(len(chest) == 1 && len(chest[0].Items) == 0)
	if f.Primary(a.Bottom(widget.RowPt), "Take all") {
		f.Do(play.TakeAll{})
	}
	f.Disable(false)
	a.Bottom(widget.GapPt)
	if len(chest) > 1 {
		p.layoutRow(f, a.Top(widget.SlotPt), chest)
		a.Top(widget.GapPt / 2)
	}
	p.layoutItems(f, a, chest)
}
