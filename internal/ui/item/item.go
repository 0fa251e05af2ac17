// Package item draws items in slots, so that they look and answer alike in every window.
package item

import (
	"slices"

	"acdream/internal/protocol/names"
	"acdream/internal/ui/canvas"
	"acdream/internal/ui/widget"
	"acdream/internal/ui/window"
	"acdream/messages/play"
)

// Cells draws one window's items. The zero value is ready.
type Cells struct {
	tipOf play.Item
	tip   string
}

// Cell draws an item with its count and tooltip. A press selects it, or uses on it
// what is being aimed, and it can be dragged away as a widget.ItemPayload.
func (c *Cells) Cell(f *window.Frame, a widget.Area, it *play.Item) widget.State {
	return c.CellAs(f, a, it, widget.ItemPayload)
}

// CellAs is Cell with another kind of payload.
func (c *Cells) CellAs(f *window.Frame, a widget.Area, it *play.Item, kind widget.PayloadKind) widget.State {
	inventory := f.Views.Inventory
	s := f.Slot(a, widget.Slot{Key: uint64(it.GUID), Icon: it.Icon, Count: it.Stack, Selected: it.GUID == f.Views.Target.GUID})
	if it.Icon.Image == 0 { // the slot must not look empty
		f.Centered(a.Pad(1), canvas.Figure, it.Name)
	}
	if it.MaxUses > 0 {
		Meter(f, a, it.UsesLeft, it.MaxUses)
	}
	if slices.Contains(inventory.Moving, it.GUID) {
		f.Canvas.Rect(a.Pad(2).Rectangle, canvas.Faded(canvas.Night, 0.6))
	}
	if s.Hover {
		f.Tooltip(a, c.describe(it))
	}
	switch {
	case s.Presses == 0:
	case inventory.Aiming != 0 && inventory.Aiming != it.GUID:
		f.Do(play.UseOn{GUID: inventory.Aiming, Target: it.GUID})
		return widget.State{}
	case s.Presses == 1:
		f.Do(play.Select{GUID: it.GUID})
	}
	dragged := it.Icon
	dragged.Style = play.DraggedIcon
	f.Draggable(s, widget.Payload{Kind: kind, ID: uint32(it.GUID), Icon: dragged})
	return s
}

// Meter draws a thin upright bar at the left of a slot.
func Meter(f *window.Frame, a widget.Area, n, most int) {
	bar := a.Pad(3).Rectangle
	bar.Max.X = bar.Min.X + f.Canvas.Px(3)
	f.Canvas.Rect(bar, canvas.Night)
	bar.Min.Y = bar.Max.Y - bar.Dy()*min(n, most)/most
	f.Canvas.Rect(bar, canvas.Gold)
}

func (c *Cells) describe(it *play.Item) string {
	if *it == c.tipOf {
		return c.tip
	}
	c.tipOf = *it
	titled := *it
	titled.Name = Title(it)
	c.tip = Name(&titled) + "\nValue " + names.Number(it.Value) + " · Burden " + names.Number(it.Burden)
	if it.MaxUses > 0 {
		c.tip += "\nUses left: " + names.Number(it.UsesLeft) + " of " + names.Number(it.MaxUses)
	}
	if it.Retained {
		c.tip += "\nRetained"
	}
	return c.tip
}

// Title returns an item's name with its material, which alone tells bags of salvage apart.
func Title(it *play.Item) string { return names.WithMaterial(names.Material(it.Material), it.Name) }

// Name returns an item's name, with the size of its stack.
func Name(it *play.Item) string {
	switch {
	case it.Stack <= 1:
		return it.Name
	case it.PluralName != "":
		return names.Number(it.Stack) + " " + it.PluralName
	}
	return it.Name + " (" + names.Number(it.Stack) + ")"
}
