// Package hotbar is the row of shortcuts to items, and its keys.
package hotbar

import (
	"image"
	"slices"

	"acdream/internal/ui/canvas"
	"acdream/internal/ui/item"
	"acdream/internal/ui/keymap"
	"acdream/internal/ui/widget"
	"acdream/internal/ui/window"
	"acdream/messages/play"
)

const (
	columns  = len(keymap.Shortcuts)
	marginPt = 4
)

// Window returns the hotbar. It goes over the buttons, so it is listed after them.
func Window() window.Window {
	cells := new(item.Cells)
	return window.Window{
		Name: "hotbar", Kind: window.Panel, Place: place, Obey: obey, DropOutside: dropOutside,
		Layout: func(f *window.Frame, a widget.Area) { layout(f, a, cells) },
	}
}

// rows is 2 only if something is in the slots that have no key, as another client may leave it.
func rows(slots []play.Item) int {
	if len(slots) > columns && slices.ContainsFunc(slots[columns:], func(it play.Item) bool { return it.GUID != 0 }) {
		return 2
	}
	return 1
}

func place(f *window.Frame) (widget.Area, bool) {
	c := f.Canvas
	a := f.SafeArea()
	if buttons := f.Home("buttons"); buttons.Dy() > 0 {
		a.Max.Y = buttons.Min.Y - c.Px(marginPt)
	}
	a.Min = a.Max.Sub(image.Pt(columns, rows(f.Views.Hotbar.Slots)).Mul(c.Px(widget.SlotPt))).Sub(image.Pt(2, 2).Mul(c.Px(marginPt)))
	return a, len(f.Views.Inventory.Packs) > 0
}

func layout(f *window.Frame, whole widget.Area, cells *item.Cells) {
	f.Canvas.Plate(whole.Rectangle)
	slots := f.Views.Hotbar.Slots
	side := f.Canvas.Px(widget.SlotPt)
	first := whole.Pad(marginPt).Min
	for i := range min(len(slots), columns*rows(slots)) {
		corner := first.Add(image.Pt(i%columns, i/columns).Mul(side))
		a := f.Area(image.Rectangle{Min: corner, Max: corner.Add(image.Pt(side, side))})
		layoutSlot(f, a, cells, i)
		if i < columns {
			f.Canvas.Shadowed(a.Min.X+f.Canvas.Px(3), a.Min.Y, canvas.Caption, f.Keys.Hint(keymap.Shortcuts[i]))
		}
	}
	f.Block(whole)
}

func layoutSlot(f *window.Frame, a widget.Area, cells *item.Cells, slot int) {
	it := &f.Views.Hotbar.Slots[slot]
	if it.GUID == 0 {
		f.Slot(a, widget.Slot{})
	} else if cells.CellAs(f, a, it, widget.ShortcutPayload).DoubleClicked() {
		f.Do(play.UseShortcut{Slot: slot})
	}
	if it.GUID != 0 && f.RightClicked(a) {
		offerMenu(f, it.GUID, slot)
	}
	if p, ok := f.Drop(a, widget.ItemPayload|widget.ShortcutPayload); ok {
		f.Do(play.SetShortcut{Slot: slot, GUID: play.GUID(p.ID)})
	}
}

func offerMenu(f *window.Frame, guid play.GUID, slot int) {
	f.Menu(
		window.MenuItem{Label: "Examine", Choose: func() { f.Do(play.Examine{GUID: guid}) }},
		window.MenuItem{Label: "Use", Choose: func() { f.Do(play.UseShortcut{Slot: slot}) }},
		window.MenuItem{Label: "Remove the shortcut", Choose: func() { f.Do(play.SetShortcut{Slot: slot}) }},
	)
}

// dropOutside removes the shortcut, and leaves its item alone.
func dropOutside(f *window.Frame, p widget.Payload) {
	if slot := slices.IndexFunc(f.Views.Hotbar.Slots, func(it play.Item) bool { return it.GUID == play.GUID(p.ID) }); slot >= 0 {
		f.Do(play.SetShortcut{Slot: slot})
	}
}

func obey(f *window.Frame, command keymap.Command) bool {
	slot := slices.Index(keymap.Shortcuts[:], command)
	if slots := f.Views.Hotbar.Slots; slot >= 0 && slot < len(slots) && slots[slot].GUID != 0 {
		f.Do(play.UseShortcut{Slot: slot})
	}
	return slot >= 0
}
